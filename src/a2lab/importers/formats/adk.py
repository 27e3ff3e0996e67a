"""Google ADK: a session, or its events alone, with keys in either spelling."""

from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import LogFile, first, shaped
from a2lab.importers.messages.chats import Placed, fill
from a2lab.importers.messages.entries import read_turns
from a2lab.importers.messages.lists import MessageList, converted, entries_of, message_lists
from a2lab.importers.messages.turns import Turn

NAME = "a Google ADK session"
_KEYS = ("events",)


def recognises(record: Any) -> bool:
    is_session = isinstance(record, dict) and "events" in record and bool(first(record, "app_name", "appName"))
    return is_session or any(map(_is_event, entries_of(record, _KEYS)[1][:5]))


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    return converted(message_lists(log.records(), _KEYS, log.group_by), _conversation)


def _is_event(event: Any) -> bool:
    if not isinstance(event, dict) or "author" not in event:
        return False
    content = event.get("content")
    return "invocation_id" in event or "invocationId" in event or (isinstance(content, dict) and "parts" in content)


def _conversation(found: MessageList) -> Conversation:
    chat = found.conversation()
    chat.note(f"Read as {NAME}, which holds neither the agents' instructions nor their tools' definitions.")
    turns: list[Placed] = []
    chunks: dict[str, tuple[str, dict[str, Any]]] = {}
    for place, event in found.entries:
        with shaped(place, "an ADK event"):
            if event.get("partial"):
                chunks[event["author"]] = place, event
            else:
                chunks.pop(event["author"], None)
                turns += [(place, turn) for turn in _turns(event)]
    gap = "A streamed reply has no final event, so its chunks were left out."
    fill(chat, [*turns, *((place, Turn("assistant", author, gaps=[gap])) for author, (place, _) in chunks.items())])
    for _, turn in turns:  # A remote agent's calls are not in the session, so only one that shows a call is known.
        if turn.calls:
            chat.agents[chat.agent(turn.name)].own_log = True
    return chat


def _turns(event: dict[str, Any]) -> list[Turn]:
    author, content = event["author"], event.get("content")
    heard = first(event, "input_transcription", "inputTranscription", "output_transcription", "outputTranscription")
    if error := first(event, "error_message", "errorMessage", "error_code", "errorCode"):
        gaps = [f"A model call failed: {error}"]
    elif not (content or heard):
        return []
    else:
        gaps = []
    role = "user" if author == "user" else "assistant"
    turns = read_turns(
        {"role": role, "name": author, "content": content or (heard or {}).get("text"), "time": event.get("timestamp")}
    )
    turns[-1].gaps += gaps
    return turns
