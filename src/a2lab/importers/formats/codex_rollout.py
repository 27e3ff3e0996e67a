"""The rollout files that Codex keeps under `~/.codex/sessions`: Responses items, each in an envelope."""

import re
from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import LogFile, first, shaped
from a2lab.importers.messages.blocks import read_tools, text_of
from a2lab.importers.messages.chats import Placed, fill
from a2lab.importers.messages.entries import is_entry, read_turns
from a2lab.importers.messages.lists import MessageList, converted
from a2lab.importers.messages.turns import TOLD, Turn
from a2lab.record.events import as_text

NAME = "a Codex rollout"
_ENVELOPES = ("session_meta", "response_item", "event_msg", "turn_context", "compacted")
_INSTRUCTIONS = re.compile(r"\s*(<user_instructions>|# AGENTS\.md instructions)")
_INSERTED = re.compile(r"\s*<(environment_context|turn_aborted|user_shell_command|skill|subagent_notification)>")
_EXIT = re.compile(r'(?:\A|\n)(?:Exit code:|Process exited with code) (-?\d+)\n|"metadata": ?\{"exit_code": ?(-?\d+)')


def recognises(record: Any) -> bool:
    if not isinstance(record, dict):
        return False
    return (record.get("type") in _ENVELOPES and "payload" in record) or record.get("record_type") == "state"


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    sessions: list[MessageList] = []
    for place, line in log.records():
        with shaped(place, f"a line of {NAME}"):
            is_head = line.get("type") == "session_meta" or ("type" not in line and "id" in line)
            head = line.get("payload", line) if is_head else {}
            if not sessions or (is_head and sessions[-1].entries and head.get("id") != sessions[-1].key):
                sessions.append(MessageList(place, str(head.get("id") or ""), attributes=head))
            if not is_head and "record_type" not in line:
                sessions[-1].entries.append((place, line))
    return converted(sessions, _conversation)


def _conversation(found: MessageList) -> Conversation:
    chat = found.conversation()
    chat.note(f"Read as {NAME}. Left out the events that repeat its items for the screen.")
    with shaped(found.place, NAME):
        prompts = [text_of(found.attributes.get(key)) for key in ("base_instructions", "instructions")]
        tools = read_tools(found.attributes.get("dynamic_tools"))
    turns: list[Placed] = [(found.place, Turn("system", texts=[text], tools=tools)) for text in prompts]
    for place, line in found.entries:
        with shaped(place, f"a line of {NAME}"):
            turns += [(place, turn) for turn in _turns(chat, line)]
    return fill(chat, turns)


def _turns(chat: Conversation, line: dict[str, Any]) -> Iterator[Turn]:
    kind, item = line["type"], line.get("payload", line)
    if kind == "compacted":
        yield Turn(TOLD, texts=[item.get("message") or ""])
    elif kind != "response_item" and not is_entry(line):
        if kind not in _ENVELOPES:
            chat.note(f"Left out lines of type {kind!r}.")
    elif item["type"] not in ("ghost_snapshot", "compaction"):  # A commit's id, and a summary that is encrypted.
        for turn in read_turns({**item, "timestamp": first(line, "timestamp")}):
            for outcome in turn.outcomes:
                code = _EXIT.search(as_text(outcome.output))
                outcome.failed |= bool(code and int(code[1] or code[2]))
            for role, opening in (("system", _INSTRUCTIONS), (TOLD, _INSERTED)) if turn.role == "user" else ():
                yield from (Turn(role, texts=[text], time=turn.time) for text in turn.texts if opening.match(text))
                turn.texts = [text for text in turn.texts if not opening.match(text)]
            yield turn
