"""A program's saved stream as a log format: one conversation for each session in the file."""

from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import LogFile, shaped
from a2lab.importers.streams.claude_code import ClaudeCodeStream
from a2lab.importers.streams.codex import CodexStream
from a2lab.importers.streams.cursor import CursorStream
from a2lab.importers.streams.stream import AGENT, USER, Stream

NAME = "an agent program's event stream"
_KINDS: tuple[type[Stream], ...] = (CursorStream, CodexStream, ClaudeCodeStream)


def recognises(record: Any) -> bool:
    return isinstance(record, dict) and any(kind.recognises(record) for kind in _KINDS)


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    records = [(place, record) for place, record in log.records() if isinstance(record, dict)]
    kind = next(kind for kind in _KINDS if any(kind.recognises(record) for _, record in records))
    sessions: dict[str, list[tuple[str, dict[str, Any]]]] = {}
    key = ""
    for place, record in records:
        key = str(record.get("session_id") or record.get("thread_id") or key)
        sessions.setdefault(key, []).append((place, record))
    for key, lines in sessions.items():
        if key or len(sessions) == 1:
            try:
                yield _conversation(kind(), key, lines, whole=not log.faults)
            except InputError as error:
                yield error


def _conversation(stream: Stream, key: str, lines: list[tuple[str, dict[str, Any]]], *, whole: bool) -> Conversation:
    session = Conversation(key=key, viewer=AGENT)
    session.agent(USER)
    session.agent(AGENT)
    session.note(f"Read as the event stream of {stream.program}, which does not hold the prompt.")
    for place, record in lines:
        with shaped(place, f"an event of {stream.program}"):
            session.events += stream.feed(record)
    if stream.open:
        session.events += stream.unanswered()
        session.gap(AGENT, "A tool call has no result in the log, so its outcome is unknown.")
    session.complete = whole and stream.finished and not stream.failure
    session.agents[AGENT].actions_recorded = whole
    session.agents[AGENT].own_log, session.agents[AGENT].tools = True, stream.tools
    return session
