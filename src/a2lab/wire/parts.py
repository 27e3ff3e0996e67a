"""What each part of a message or an artifact is: speech, an attachment, reasoning or tool traffic."""

import base64
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from a2lab.record.events import Action, Thought, as_text

Json = Mapping[str, Any]
Aside = Thought | Action
"""What came with an answer and is no part of it. Whoever records one fills in `agent` and `exposed_to`."""
Kind = Literal["text", "data", "file", "link", "reasoning", "call", "result"]

_SNAKE_CASE = re.compile(r"(message|context|task|artifact)_id|(status|artifact)_update|(media|mime)_type")
_BASE64 = re.compile(rb"(?:[A-Za-z0-9+/]{4})*+(?:[A-Za-z0-9+/]{3}=|[A-Za-z0-9+/]{2}==)?")
_MARKS: dict[str, Kind] = {
    **dict.fromkeys(("thought", "thinking", "reasoning"), "reasoning"),
    **dict.fromkeys(("function_call", "tool_call", "executable_code"), "call"),
    **dict.fromkeys(("function_response", "tool_response", "tool_result", "code_execution_result"), "result"),
}
"""The protocol has no such kinds. ADK writes `adk_thought: true` or `adk_type: KIND`, and fasta2a `type: KIND`."""


class Piece(NamedTuple):
    kind: Kind
    value: Any
    name: str = ""
    """Of a file or a tool."""
    call: str = ""
    """What ties a tool's result to its call."""
    appended: bool = False
    """The server said that it goes on from the piece before."""

    @property
    def text(self) -> str:
        return as_text(file_text(self.value) or self.name if self.kind == "file" else self.value)


@dataclass
class Said:
    text: str = ""
    data: list[Any] = field(default_factory=list)
    files: dict[str, bytes] = field(default_factory=dict)
    links: dict[str, str] = field(default_factory=dict)
    """The files that were given by their address, which is never fetched."""

    def __bool__(self) -> bool:
        return bool(self.text or self.data or self.files or self.links)

    def attach(self, piece: Piece) -> None:
        if piece.kind == "data":
            self.data.append(piece.value)
        elif piece.kind in ("file", "link"):
            taken = piece.name in self.files or piece.name in self.links
            name = f"{len(self.files) + len(self.links)}-{piece.name}" if taken else piece.name
            (self.files if piece.kind == "file" else self.links)[name] = piece.value


def camel(data: Json) -> dict[str, Any]:
    """The Python SDK dumps its objects in snake case."""
    if "_" not in "".join(data):
        return dict(data)
    return {
        re.sub("_(.)", lambda match: match[1].upper(), key) if _SNAKE_CASE.fullmatch(key) else key: value
        for key, value in data.items()
    }


def is_clients(message: Json) -> bool:
    return str(message.get("role")).lower() in ("user", "role_user", "1")


def parts_of(holder: Json) -> Any:
    """The REST binding of 0.3 calls them `content`."""
    return holder.get("parts", holder.get("content"))


def pieces(holder: Json) -> Iterator[Piece]:
    """The parts of a message or an artifact. A mark on the whole holds for each part that has none."""
    for part in (part.get("root") or part for part in parts_of(holder) or []):
        mark = _mark(part) or _mark(holder)
        if part.get("text") is not None:
            yield Piece("reasoning" if mark == "reasoning" else "text", as_text(part["text"]))
        elif part.get("data") is not None:
            yield _data(_whole(part["data"]), mark, part.get("metadata") or {})
        elif file := part.get("file") or ((part.get("raw") or part.get("url")) and part):
            address = file.get("uri") or file.get("url") or file.get("fileWithUri")
            name = file.get("name") or file.get("filename") or address or "attachment"
            encoded = file.get("bytes") or file.get("raw") or file.get("fileWithBytes") or ""
            content = _decoded(encoded)
            if file.get("fileWithBytes") and _BASE64.fullmatch(content):  # The Python SDK encodes these twice.
                content = _decoded(content.decode())
            yield Piece("link", address, name) if address else Piece("file", content, name)


def file_text(content: bytes) -> str | None:
    try:
        return None if b"\0" in content or content.startswith(b"%PDF") else content.decode() or None
    except ValueError:
        return None


def _mark(part: Json) -> Kind | None:
    for key, value in (part.get("metadata") or {}).items():
        word = key.rpartition("_")[2]
        if mark := _MARKS.get(word if value is True else str(value) if word == "type" else ""):
            return mark
    return None


def _data(data: Any, mark: Kind | None, metadata: Json) -> Piece:
    if mark == "reasoning":
        return Piece(mark, as_text(data))
    if mark and isinstance(data, dict):
        rest = {key: value for key, value in data.items() if key not in ("name", "id")}
        value = next(iter(rest.values())) if rest.keys() in ({"args"}, {"response"}) else rest
        name = data.get("name") or ("code" if data.keys() & {"code", "outcome"} else "tool")
        return Piece(mark, value, str(name), str(data.get("id") or name))
    is_typed_output = "json_schema" in metadata and isinstance(data, dict) and data.keys() == {"result"}  # fasta2a's
    return Piece("data", data["result"] if is_typed_output else data)


def _decoded(encoded: str) -> bytes:
    try:
        return base64.urlsafe_b64decode(encoded + "==")
    except ValueError:
        return b""


def _whole(value: Any) -> Any:
    """Protobuf makes every number a float."""
    if isinstance(value, dict):
        return {key: _whole(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_whole(item) for item in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value
