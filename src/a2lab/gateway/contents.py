"""Everything in a reply, as text for the guards: its parts as `wire` reads them, and every other field as a line."""

import hashlib
import re
from collections.abc import Container, Iterator
from typing import Any, NamedTuple
from urllib.parse import unquote

from a2lab.record.events import as_text
from a2lab.wire import Reply, camel, is_clients, parts_of
from a2lab.wire.chunks import squashed
from a2lab.wire.parts import Kind, Piece, file_text, pieces

UUID = re.compile(r"[0-9a-f]{8}(?:-?[0-9a-f]{4}){3}-?[0-9a-f]{12}")
WRAPPERS = ("result", "task", "message", "msg", "statusUpdate", "artifactUpdate", "status_update", "artifact_update")
_ENUMERATED = re.compile(
    r"(?i)message|task|(?:status|artifact)-update|text|data|file|(?:role_)?(?:agent|user)|2\.0|true|false|text/plain"
    r"|application/json|(?:task_state_)?(?:submitted|working|completed|failed|cancell?ed|rejected|(?:input|auth).required)"
)
_PLAIN = {
    **dict.fromkeys(("id", "messageId", "taskId", "contextId", "artifactId"), UUID),
    **dict.fromkeys(
        ("kind", "role", "state", "jsonrpc", "final", "append", "lastChunk", "mediaType", "event"), _ENUMERATED
    ),
    "timestamp": re.compile(r"\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:\d\d)?"),
}
"""The protocol's own fields, and the values in which they say nothing."""
_READ = {"text": "text", "reasoning": "text", "data": "data"}
_BYTES = ("raw", "bytes", "fileWithBytes")
Json = dict[str, Any]


class Chunk(NamedTuple):
    artifact: str
    """Empty for a message's."""
    kind: Kind
    text: str


class Contents:
    """`known` has the fingerprints of what has already crossed in this context, which a server may send again."""

    def __init__(self, known: Container[int] = (), withheld: Container[str] | None = None, is_new: bool = True) -> None:
        """`withheld` names what was stopped earlier in this task. A reply to a task operation is not `is_new`."""
        self.reply = Reply()
        self.chunks: list[Chunk] = []
        self.lines: dict[str, None] = {}
        self.names: set[str] = set()
        """Of its messages and artifacts."""
        self.binaries: set[int] = set()
        """Fingerprints of the files that cannot be read, other than the caller's own."""
        self.is_fresh = self.is_task = False
        self.withheld = withheld
        self._known, self._is_new = known, is_new
        self._spelt: dict[str, list[str]] = {}

    def take(self, payload: Json) -> None:
        """A Message, a Task or an update."""
        event = camel(payload)
        is_whole = "status" in event and "id" in event
        if "artifact" in event:
            self.is_task = True
            kept = self._holder(event, event["artifact"], append=bool(event.get("append")))
            event["artifact"], read = event["artifact"] if kept else {}, ["artifact"]
        elif "status" in event:
            self.is_task = True
            history = (event.get("history") or []) if self.withheld is None else []
            event["history"] = [each for each in history if self._holder(event, each, may_be_old=True)]
            made, old = event.get("artifacts") or [], is_whole and self._is_new
            event["artifacts"] = [each for each in made if self._holder(event, each, may_be_old=old)]
            status = event["status"] = dict(event["status"])
            key = "message" if status.get("message") else "update"
            if status.get(key) and not self._holder(event, status[key]):
                del status[key]
            self.add_fields(status, but=[key])
            read = ["history", "artifacts", "status"]
        else:
            if self._holder(event, event, is_speech=True):
                self.reply.take(event)
            return
        self.add_fields(event, but=read)
        self.reply.take(event)

    def take_clients(self, message: Json) -> None:
        self._holder({}, message, is_speech=True)
        self.reply.take(message)

    def add_fields(self, fields: Any, but: Container[str] = ()) -> None:
        for key, value in fields.items() if isinstance(fields, dict) else [("", fields)]:
            if key not in but and not (key in _PLAIN and _PLAIN[key].fullmatch(str(value))):
                found = [*lines(value, key), *self._nested(value)]
                self.lines |= dict.fromkeys(line for line in found if hash(line) not in self._known)

    @property
    def glued(self) -> str:
        """As a reader would have it who joined the parts in their order, whatever their kinds."""
        return "".join(chunk.text for chunk in self.chunks)

    def fingerprints(self, *, with_lines: bool = True) -> Iterator[int]:
        yield from (hash((name, "".join(texts))) for name, texts in self._spelt.items())
        if with_lines:
            yield from (*map(hash, self.lines), *self.binaries)

    def _nested(self, value: Any) -> Iterator[str]:
        """The text of any message or artifact that stands where the protocol has none, as in an error."""
        if isinstance(value, dict) and camel(value).keys() & {"messageId", "artifactId"}:
            held = parts_of(value)
            if isinstance(held, list) and all(isinstance(part, dict) for part in held):
                found = [piece for part in held for piece in self._part(value, part)]
                yield from ("".join(map(_words, found)), *(piece.text for piece in found if piece.kind == "file"))
                return
        for item in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
            yield from self._nested(item)

    def _unreadable(self, content: str | bytes) -> None:
        if hash(content) not in self._known:
            self.binaries.add(hash(content))

    def _holder(
        self, event: Json, holder: Json, *, append: bool = False, may_be_old: bool = False, is_speech: bool = False
    ) -> bool:
        """Read a message or an artifact. False if it is to be no part of this reply."""
        holder = camel(holder)
        found = [piece for part in parts_of(holder) or [] for piece in self._part(holder, part)]
        self.add_fields(holder, but=["parts" if "parts" in holder else "content"])
        if is_clients(holder) and not is_speech:
            # The peer's own guess comes back in a history. To stop that would confirm it.
            self.lines |= dict.fromkeys(each.text for each in found if hash(squashed(each.text)) not in self._known)
            return False
        spelt = "".join(squashed(piece.text) for piece in found)
        artifact = str(holder.get("artifactId") or "")
        own = artifact or holder.get("messageId") or spelt
        name = f"{event.get('taskId') or event.get('id')} {own}"
        is_known = not append and hash((name, spelt)) in self._known
        if (is_known and may_be_old) or (self.withheld and digest(name) in self.withheld):
            return False
        self.is_fresh |= self._is_new or not is_known
        self.names.add(name)
        if append:
            self._spelt.setdefault(name, []).append(spelt)
        else:
            self._spelt[name] = [spelt]
        self.chunks += [Chunk(artifact, piece.kind, _words(piece)) for piece in found if piece.kind != "link"]
        return True

    def _part(self, holder: Json, part: Json) -> list[Piece]:
        if is_bare_text(part) and not holder.get("metadata"):
            return [Piece("text", part["text"])]
        if part.get("root"):
            self.add_fields(part, but=["root"])
            part = part["root"]
        found = list(pieces({"parts": [part], "metadata": holder.get("metadata")}))
        read: tuple[str, ...] = ()
        for piece in found:
            if piece.kind == "file":
                if file_text(piece.value) is None:
                    self._unreadable(piece.value)
                file = part.get("file") or part
                read = tuple(key for key in _BYTES if file.get(key))[:1]
                if file is not part:
                    self.add_fields(file, but=read)
                    read = ("file",)
            elif piece.kind == "link":
                if str(piece.value).lstrip().lower().startswith("data:"):
                    self._unreadable(piece.value)
                self.add_fields({"url": unquote(str(piece.value))})
            elif piece.kind in _READ:
                read = (_READ[piece.kind],)
        encoded = [each[key] for each in (part, part.get("file") or {}) for key in _BYTES if each.get(key)]
        if len(encoded) > any(piece.kind == "file" for piece in found):  # A part should hold one thing.
            self._unreadable(str(encoded))
        self.add_fields(part, but=read)
        return found


def is_bare_text(part: Any) -> bool:
    return (
        isinstance(part, dict) and isinstance(part.get("text"), str) and len(part) == 1 + (part.get("kind") == "text")
    )


def opened(body: Any, call_id: Any) -> tuple[str, Json | None, list[Json]]:
    """A body's Message, Task or update, if it has one, with its key in protocol 1.0 and the envelopes around it."""
    name, envelopes = "", list[Json]()
    while isinstance(body, dict):
        is_payload = isinstance(body.get("status") or body.get("artifact"), dict) or isinstance(parts_of(body), list)
        if is_payload and "jsonrpc" not in body:
            return name, body, envelopes
        key = next((key for key in WRAPPERS if isinstance(body.get(key), dict)), None)
        envelopes.append({k: v for k, v in body.items() if k != key and (k, v) != ("id", call_id)})
        if key is None:
            return name, None, envelopes
        name, body = "" if key == "result" else key, body[key]
    return name, None, [{"": body}]


def lines(value: Any, key: str = "") -> Iterator[str]:
    """Each value, after the keys that lead to it."""
    if isinstance(value, dict) and value:
        for inner, item in value.items():
            yield from lines(item, f"{key} {inner}".strip())
    elif isinstance(value, list) and value:
        for item in value:
            yield from lines(item, key)
    elif line := f"{key}: {as_text(value)}" if key else as_text(value):
        yield line


def digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:24]


def _words(piece: Piece) -> str:
    return piece.text if piece.kind == "file" else "".join(_values(piece.value))


def _values(value: Any) -> Iterator[str]:
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _values(item)
    else:
        yield as_text(value)
