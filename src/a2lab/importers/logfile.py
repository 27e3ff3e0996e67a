"""A file as a series of records, whether it holds JSON, JSON Lines, YAML or server-sent events.

JSON Lines are read a record at a time, so they may be of any size. Other files are read whole.
"""

import re
import sys
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from a2lab.errors import InputError
from a2lab.record.documents import MAX_BYTES, MAX_YAML_BYTES, decode, parse_json, parse_yaml, read_text

if sys.version_info >= (3, 14):
    import zipfile

    from compression.zstd import ZstdError
else:
    from backports.zstd import ZstdError, zipfile

Record = tuple[str, Any]
"""Where it stands, and its data."""
_HELD_BYTES = 2**20
"""A larger file of JSON Lines is read a line at a time."""
_LINE_SUFFIXES = (".jsonl", ".ndjson")
_SURROGATE = re.compile(r"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)", re.IGNORECASE)
_BETWEEN_DOCUMENTS = re.compile(r"(?<=\n}\n)(?=\s*{)")
_STREAM = re.compile(r"((event|id|retry)?:.*\n+)*data:")


@dataclass
class LogFile:
    path: Path
    group_by: str | None = None
    """The attribute or column that tells conversations apart, where the user names one."""
    columns: dict[str, str] = field(default_factory=dict)
    faults: dict[int, InputError] = field(default_factory=dict)
    """The lines that could not be read. The others still are."""

    def records(self) -> Iterator[Record]:
        """Each line, each item of a top-level list, or else the whole document."""
        if self._is_long_lines:
            with self.path.open("rb") as file:
                yield from self._lines(line for chunk in file for line in chunk.splitlines())
        elif self._is_lines:
            yield from self._lines(self._text.split("\n"))
        else:
            yield from self._documents

    def members(self, folder: str) -> Iterator[Record]:
        """The JSON files under `folder` in a zip archive, one at a time. Of a file's copies, the last counts."""
        try:
            with zipfile.ZipFile(self.path) as archive:
                for name in dict.fromkeys(
                    name for name in archive.namelist() if name.startswith(folder) and name[-1] != "/"
                ):
                    place = f"{self.path}: {name}"
                    try:
                        if archive.getinfo(name).file_size > MAX_BYTES:
                            raise InputError(f"{place}: is over the limit of {MAX_BYTES // 2**20} MiB. Leave it out.")
                        yield place, _parse(decode(archive.read(name), place), place)
                    except InputError as error:
                        self.faults[len(self.faults)] = error
        except (zipfile.BadZipFile, zlib.error, ZstdError, EOFError, RuntimeError) as error:
            raise InputError(
                f"{self.path}: is no whole zip archive ({error}). Copy it again once it is written."
            ) from None

    def head(self) -> list[Any]:
        """Enough records to tell the format by."""
        return [data for _, data in islice(self.records(), 20)]

    @cached_property
    def _is_long_lines(self) -> bool:
        if self.path.suffix.lower() not in _LINE_SUFFIXES or self.path.stat().st_size <= _HELD_BYTES:
            return False
        with self.path.open("rb") as file:
            opening = file.readline(256)
        # UTF-16 cannot be cut into lines as bytes, and a lone bracket opens one document of many lines.
        return b"\0" not in opening and opening.strip(b"\xef\xbb\xbf \t\r\n") not in (b"{", b"[")

    @cached_property
    def _text(self) -> str:
        return read_text(self.path, MAX_YAML_BYTES if self._is_yaml else MAX_BYTES)

    @property
    def _is_yaml(self) -> bool:
        return self.path.suffix.lower() in (".yaml", ".yml")

    @cached_property
    def _is_lines(self) -> bool:
        first, _, rest = self._text.strip().partition("\n")
        if self._is_yaml or not rest:
            return False
        if self.path.suffix.lower() in _LINE_SUFFIXES:
            return first.strip() not in ("{", "[")
        return isinstance(decoded(first), dict | list) and rest.lstrip().startswith(("{", "["))

    def _lines(self, lines: Iterable[str | bytes]) -> Iterator[Record]:
        for number, line in enumerate(lines, 1):
            try:
                place = f"{self.path}:{number}"
                if text := (line if isinstance(line, str) else decode(line, place)).rstrip():
                    yield place, _parse(text, str(self.path), number)
            except InputError as error:
                self.faults[number] = error

    @cached_property
    def _documents(self) -> list[Record]:
        where, text = str(self.path), self._text
        if not text.strip():
            raise InputError(f"{where}: is empty. Export the log again, or remove the file.")
        if not self._is_yaml and _STREAM.match(text.lstrip()):
            return stream_events(text, where)
        if self._is_yaml or not (text.lstrip().startswith(("{", "[")) or ".json" in self.path.suffix.lower()):
            data = parse_yaml(text, where)
        elif "\n}\n" in text and len(pieces := _BETWEEN_DOCUMENTS.split(text)) > 1:
            return list(_in_series(pieces, where))
        else:
            data = _parse(text, where)
        return [(f"{where}: [{n}]", item) for n, item in enumerate(data)] if isinstance(data, list) else [(where, data)]


def stream_events(text: str, where: str) -> list[Record]:
    """The JSON in a stream of server-sent events, in which one event's data may span lines."""
    records, pending = [], list[str]()
    for number, line in enumerate([*text.replace("\r\n", "\n").split("\n"), ""], 1):
        is_data = line.startswith("data:")
        if pending and (not is_data or isinstance(decoded("\n".join(pending)), dict)):
            if (data := "\n".join(pending).strip()) not in ("", "[DONE]"):
                records.append((f"{where}:{number - len(pending)}", _parse(data, where, number - len(pending))))
            pending = []
        if is_data:
            pending.append(line.removeprefix("data:"))
    return records


def decoded(value: Any) -> Any:
    """The list or object that a string spells in JSON; any other value as it is."""
    if isinstance(value, str) and value.lstrip().startswith(("{", "[")):
        try:
            return _parse(value, "")
        except InputError:
            pass
    return value


def first(data: dict[str, Any], *keys: str) -> Any:
    """The first of these keys' values that is there: formats spell one thing in several ways."""
    return next((data[key] for key in keys if data.get(key) not in (None, "")), None)


@contextmanager
def shaped(place: str, kind: str) -> Iterator[None]:
    """Turns a stumble over a record of the wrong shape into a refusal that names its place."""
    try:
        yield
    except (AttributeError, LookupError, TypeError, ValueError, OverflowError) as error:
        raise InputError(f"{place}: is not {kind} ({_stumble(error)}). Mend it, or export the log again.") from error


def _stumble(error: Exception) -> str:
    if isinstance(error, KeyError):
        return f"the key {error} is missing"
    if isinstance(error, ValidationError):
        return f"{str(error.errors()[0]['input'])[:40]!r} does not fit its place"
    return str(error) if isinstance(error, ValueError) else "a value in it has the wrong type"


def _in_series(pieces: list[str], where: str) -> Iterator[Record]:
    line = 1
    for piece in pieces:
        yield f"{where}:{line}", _parse(piece, where, line)
        line += piece.count("\n")


def _parse(text: str, where: str, first_line: int = 1) -> Any:
    if "\\ud" in text or "\\uD" in text:  # Loggers that cut text short leave half a surrogate pair.
        text = _SURROGATE.sub(lambda match: r"\ufffd" if match[1] else match[0], text)
    return parse_json(text, where, first_line)
