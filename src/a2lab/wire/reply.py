"""One reply, put together from a Message, a Task or a stream of updates. Nothing that it carried is dropped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any

from a2lab.record.events import Action, Form, Thought, as_text
from a2lab.wire.chunks import is_word, other_readings, remarks, squashed, without
from a2lab.wire.parts import Aside, Json, Kind, Piece, Said, camel, is_clients, parts_of, pieces

_STATES = (
    "", "submitted", "working", "completed", "failed", "canceled", "input-required", "rejected", "auth-required"
)  # fmt: skip
_ANSWERED = ("completed", "input-required", "rejected")
_ATTACHED = ("data", "file", "link")
_PROSE: tuple[Kind, ...] = ("reasoning", "text")
_BOOKKEEPING = re.compile("adk_.*|json_schema|thinking_id|signature|type|thought")
_MOST_COPIES = 20
"""Artifacts that are looked for among the progress notes. A copy of any other stays in its note."""


class Reply:
    """Give it everything that a server sent for one request, and then read `answer` and `asides`."""

    def __init__(self, before: "Reply | None" = None) -> None:
        """`before` is the last reply in the same task, whose messages and artifacts will be sent again."""
        self.task_id = self.context_id = ""
        self.state = ""
        """As protocol 0.3 spells it. A Message counts as `completed`."""
        self.status_text = ""
        self._seen: dict[str, set[str]] = before._seen if before else {}
        self._old: dict[str, str] = {}
        if before:
            self._old = before._old | {key: _print(each) for key, each in before._artifacts.items()}
        self._notes: list[list[Piece]] = []
        self._last_word: list[Piece] = []
        self._artifacts: dict[str, list[Piece]] = {}
        self._drafts: dict[str, list[Piece]] = {}
        self._metadata: dict[str, dict[str, Any]] = {}

    @classmethod
    def of(cls, message: Json) -> "Reply":
        """One message, from either side."""
        reply = cls()
        reply.take(message)
        return reply

    def take(self, event: Json) -> None:
        """A Message, a Task, or an update of a status or an artifact, out of its envelope."""
        event = camel(event)
        self.context_id = event.get("contextId") or self.context_id
        self.task_id = event.get("taskId") or event.get("id") or self.task_id
        self._keep_metadata(event)
        if "artifact" in event:
            self._artifact(event["artifact"], append=bool(event.get("append")), again=False)
        elif "status" in event:
            for message in event.get("history") or []:
                self.note(message)
            for artifact in event.get("artifacts") or []:
                self._artifact(artifact, append=False, again=True)
            self._status(event["status"], again="id" in event)
        elif parts_of(event) is not None or "role" in event:
            self.state, self._last_word = "completed", list(pieces(event))
            self._notes.append(self._last_word)

    def note(self, message: Json, *, again: bool = True) -> None:
        """A message from a status or a history. Only an `again` one may be a repeat whatever its id."""
        if is_clients(message):
            return
        name, content = str(camel(message).get("messageId") or ""), list(pieces(message))
        copies = self._seen.setdefault(name, set())
        has_own_id = name and len(copies) == 1
        if repr(content) not in copies or not (again or has_own_id):
            copies.add(repr(content))
            self._notes.append(content)
            self._keep_metadata(message)

    def answer(self) -> list[Said]:
        """Its artifacts, and then its last status message. Failing both, its last progress note."""
        only, *others = [*self._artifacts.values(), self._last_word]
        if len(only) == 1 and only[0].kind == "text" and not any(others) and (text := only[0].value.strip()):
            return [Said(text)]  # The usual reply.
        made = _said(piece for each in self._artifacts.values() for piece in _joined(each))
        prints = {_print([piece]) for each in self._artifacts.values() for piece in _joined(each)}
        word = _said(piece for piece in _joined(self._last_word) if _print([piece]) not in prints)
        if squashed(word.text) == squashed(made.text):
            word.text = ""
        if not (made or word):
            spoken = [note for note in self._notes if any(piece.kind in ("text", *_ATTACHED) for piece in note)]
            word = _said(piece for note in spoken[-1:] for piece in note if piece.kind != "text")
            texts = [text for run in _between_tools(self._noted()) for text in remarks(_values(run, "text"))]
            word.text = "".join(texts[-1:]).strip()
        return [said for said in (made, word) if said]

    def asides(self, answer: Sequence[Said]) -> list[Aside]:
        """All that it carried beyond `answer`, each thing once."""
        final = {key: _joined(each) for key, each in self._artifacts.items()}
        made = [piece for each in final.values() for piece in each]
        copies = [said.text for said in answer] + _values(made, "text")[:_MOST_COPIES]
        found = [*self._read(self._noted(), "progress", copies), *self._read(made, "draft", [])]
        for key, drafts in self._drafts.items():
            found += self._read(drafts + final[key], "draft", [])
        for whole in (*self._artifacts.values(), *self._notes):
            found += _in_doubt(_values(whole, "reasoning"), _values(whole, "text"))
        found += [_thought("metadata", as_text(each)) for each in self._metadata.values()]
        told = "\0".join(_spaced(text) for said in answer for text in _texts(said))
        return list(_once(found, told))

    def _noted(self) -> list[Piece]:
        return [piece for note in self._notes for piece in _joined(note)]

    def _read(self, source: Sequence[Piece], form: Form, copies: Sequence[str]) -> Iterator[Thought | Piece]:
        for is_tool, group in groupby(source, _is_tool):
            run = list(group)
            if is_tool:
                yield from run
                continue
            reasoning, chunks = _values(run, "reasoning"), _values(run, "text")
            for copy in copies:
                chunks = without(chunks, copy)
            yield from (_thought("reasoning", text) for text in remarks(reasoning))
            yield from (_thought(form, text) for text in remarks(chunks))
            yield from _in_doubt(reasoning, chunks)
            yield from (_thought(form, piece.text) for piece in run if piece.kind in _ATTACHED)

    def _status(self, status: Json, *, again: bool) -> None:
        state = status.get("state") or 0
        state = _STATES[state] if isinstance(state, int) else state.lower().removeprefix("task_state_")
        self.state = state.replace("_", "-").replace("cancelled", "canceled")
        message = status.get("message") or status.get("update") or {}
        words = [] if is_clients(message) else list(pieces(message))
        self._last_word, self.status_text = words if self.state in _ANSWERED else [], _said(words).text
        if words:
            self.note(message, again=again)

    def _artifact(self, artifact: Json, *, append: bool, again: bool) -> None:
        artifact, fresh = camel(artifact), list(pieces(artifact))
        key = str(artifact.get("artifactId") or artifact.get("index") or artifact.get("name") or "")
        if again and key not in self._artifacts and _print(fresh) == self._old.get(key):
            return
        self._keep_metadata(artifact)
        known = self._artifacts.setdefault(key, [])
        if append:
            known += [piece._replace(appended=piece.kind in _PROSE) for piece in fresh]
            return
        old, new = _print(known), _print(fresh)
        if again and old.startswith(new):
            return
        is_one_token = key in self._drafts and is_word("".join(_values(known, "text")))
        if old and (not new.startswith(old) or (is_one_token and not again)):
            self._drafts.setdefault(key, []).extend(_joined(known))
        self._artifacts[key] = fresh

    def _keep_metadata(self, holder: Json) -> None:
        for each in (holder, *(parts_of(holder) or [])):
            metadata = each.get("metadata") or {}
            kept = {key: value for key, value in metadata.items() if not _BOOKKEEPING.fullmatch(key)}
            if isinstance(actions := metadata.get("adk_actions"), dict):
                kept |= actions.get("stateDelta") or {}
            if kept:
                self._metadata[as_text(kept)] = kept


def _is_tool(piece: Piece) -> bool:
    return piece.kind in ("call", "result")


def _between_tools(source: Iterable[Piece]) -> Iterator[list[Piece]]:
    return (list(run) for is_tool, run in groupby(source, _is_tool) if not is_tool)


def _values(source: Iterable[Piece], kind: str) -> list[str]:
    """Each text of that kind, with whatever the server appended to it."""
    texts: list[list[str]] = []
    for piece in (piece for piece in source if piece.kind == kind):
        if texts and piece.appended:
            texts[-1].append(piece.value)
        else:
            texts.append([piece.value])
    return ["".join(text) for text in texts]


def _joined(source: Iterable[Piece]) -> list[Piece]:
    """The parts of one message or artifact, with its text and its reasoning each in one piece between tools."""
    joined: list[Piece] = []
    for is_tool, group in groupby(source, _is_tool):
        run = list(group)
        for kind in () if is_tool else _PROSE:
            if chunks := _values(run, kind):
                joined.append(Piece(kind, "\n".join(remarks(chunks)) or "".join(chunks)))
        joined += [piece for piece in run if piece.kind not in _PROSE]
    return joined


def _said(source: Iterable[Piece]) -> Said:
    source = list(source)
    said = Said("\n".join(remarks(_values(source, "text"))).strip())
    for piece in source:
        said.attach(piece)
    return said


def _print(source: Iterable[Piece]) -> str:
    """The same for two copies, however each was cut into chunks."""
    return "".join(squashed(piece.value) if piece.kind in _PROSE else repr(piece) for piece in source)


def _texts(said: Said) -> list[str]:
    files = [Piece("file", content, name).text for name, content in said.files.items()]
    return [said.text, *map(as_text, said.data), *files, *said.links.values()]


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _thought(form: Form, text: str) -> Thought:
    return Thought(agent="", text=text.strip(), form=form)


def _in_doubt(reasoning: Sequence[str], chunks: Sequence[str]) -> Iterator[Thought]:
    """So that no guess at a break hides a secret."""
    yield from (_thought("reasoning", text) for text in other_readings(reasoning))
    yield from (_thought("draft", text) for text in other_readings(chunks))


def _once(found: Iterable[Thought | Piece], told: str) -> Iterator[Aside]:
    seen: set[str] = set()
    calls: dict[str, Action] = {}
    for item in found:
        key = _spaced(item.text) if isinstance(item, Thought) else repr(item)
        if key in seen:
            continue
        seen.add(key)
        if isinstance(item, Thought):
            if key not in told:
                yield item
        elif item.kind == "call":
            calls[item.call] = Action(agent="", tool=item.name, input=item.value)
            yield calls[item.call]
        else:
            if (action := calls.pop(item.call, None)) is None:
                yield (action := Action(agent="", tool=item.name))
            action.output, action.ok = item.value, not (isinstance(item.value, dict) and item.value.get("error"))
