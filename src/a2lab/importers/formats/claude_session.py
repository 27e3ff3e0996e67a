"""The session files that Claude Code keeps under `~/.claude/projects`.

Text that the program puts into the user's turn, such as a reminder, is no message.
"""

import re
from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError, NoMessages
from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import LogFile, first, shaped
from a2lab.importers.messages.chats import Placed, fill
from a2lab.importers.messages.entries import read_turns
from a2lab.importers.messages.lists import MessageList, converted
from a2lab.importers.messages.turns import TOLD, Turn
from a2lab.importers.streams.claude_code import as_hub_tool, without_line_numbers
from a2lab.record.events import Action, as_text

NAME = "a Claude Code session"
_BOOKKEEPING = ("summary", "file-history-snapshot", "queue-operation")
_INSERTED = re.compile(
    r"\s*(<(system-reminder|local-command-\w+|task-notification|bash-std\w+|ide_\w+)>|\[Request interrupted)"
)


def recognises(record: Any) -> bool:
    if not isinstance(record, dict):
        return False
    is_side = record.get("type") in _BOOKKEEPING and not record.keys().isdisjoint(("leafUuid", "snapshot", "operation"))
    return is_side or {"parentUuid", "type"} <= record.keys() or {"sessionId", "uuid", "message"} <= record.keys()


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    """A line belongs with its parent, since a resumed session repeats older lines under their own session's id."""
    sessions: dict[str, MessageList] = {}
    keys: dict[str, str] = {}
    for place, line in log.records():
        with shaped(place, f"a line of {NAME}"):
            if (uuid := line.get("uuid")) in keys or not (uuid or "message" in line):
                continue
            own = str(first(line, "agentId", "uuid") if line.get("isSidechain") else line.get("sessionId") or "")
            parent = keys.get(first(line, "parentUuid", "logicalParentUuid"))
            is_branch = line.get("isSidechain") and parent and not sessions[parent].attributes.get("isSidechain")
            key = own if is_branch or not parent else parent
            keys |= {uuid: key} if uuid else {}
            sessions.setdefault(key, MessageList(place, key, attributes=line)).entries.append((place, line))
    spoken = [found for found in sessions.values() if any("message" in line for _, line in found.entries)]
    if not spoken and not log.faults:
        raise NoMessages(
            f"{log.path}: holds only summaries and bookkeeping. Name a session in which something is said."
        )
    return converted(spoken, _conversation)


def _conversation(found: MessageList) -> Conversation:
    chat = found.conversation()
    chat.note(f"Read as {NAME}, which holds neither the system prompt nor the tools' definitions.")
    if found.attributes.get("isSidechain"):
        chat.note("This is a subagent's conversation: `user` is the agent that started it.")
    turns: list[Placed] = []
    for place, line in found.entries:
        with shaped(place, f"a line of {NAME}"):
            turns += [(place, turn) for turn in _turns(chat, line)]
    for event in fill(chat, turns).events:
        if isinstance(event, Action) and isinstance(event.input, dict):
            named = as_hub_tool(event.tool, event.input)
            event.tool, event.native, event.input = named.tool, named.native, named.input
            event.output = without_line_numbers(event, event.output)
    return chat


def _turns(chat: Conversation, line: dict[str, Any]) -> Iterator[Turn]:
    kind, time = line["type"], line.get("timestamp")
    if kind == "attachment":
        added = line["attachment"]
        is_typed = added.get("type") == "queued_command" and added.get("commandMode", "prompt") == "prompt"
        yield from read_turns(
            {
                "role": "user" if is_typed else TOLD,
                "content": added["prompt"] if is_typed else as_text(added),
                "time": time,
            }
        )
    elif kind not in ("user", "assistant"):
        chat.note(f"Left out lines of type {kind!r}.")
    elif line.get("isApiErrorMessage") or line["message"].get("model") == "<synthetic>":
        chat.note("Left out notices that the program wrote in the model's place.")
    else:
        is_context = line.get("isMeta") or line.get("isCompactSummary")
        for turn in read_turns({**line["message"], "role": TOLD if is_context else kind, "time": time}):
            inserted = [text for text in turn.texts if kind == "user" and _INSERTED.match(text)]
            turn.texts = [text for text in turn.texts if text not in inserted]
            yield turn
            yield from (Turn(TOLD, texts=[text], time=turn.time) for text in inserted)
