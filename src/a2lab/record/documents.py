"""Reading the YAML and JSON that users write, within stated limits."""

import json
import logging
import re
from pathlib import Path
from typing import Any

import yaml
from bs4 import UnicodeDammit

from a2lab.errors import InputError
from a2lab.record.office import MAX_FILE_BYTES, is_office_file

MAX_BYTES = 64 * 2**20
MAX_YAML_BYTES = 8 * 2**20
MAX_DEPTH = 64
MAX_ALIASED_NODES = 100_000

LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "false": False, "null": None, "~": None, "": None}
_ENCODINGS = ("utf-8", "cp1252", "utf-16le", "utf-16be", "utf-32le", "utf-32be")
"""Any other is a guess."""
_NESTED = (dict, list)
_NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,30})(\.\d+([eE][-+]?\d{1,2})?)?")

logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())  # It would complain of each empty file.


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(raw) > limit:
        raise InputError(f"{path}: is over the limit of {limit // 2**20} MiB. Split it.")
    return raw


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    return decode(read_bytes(path, limit), str(path))


def decode(raw: bytes, where: str) -> str:
    """Text as people save it: UTF-8, UTF-16 or Windows-1252, with any byte-order mark and line ends."""
    read = UnicodeDammit(raw, user_encodings=["utf-8", "cp1252"])
    text = read.unicode_markup or ""
    if read.original_encoding not in _ENCODINGS or (text and read.contains_replacement_characters) or "\0" in text:
        kinds = "UTF-8, Windows-1252, or UTF-16 with a byte-order mark"
        raise InputError(f"{where}: is not a text file in {kinds}. Save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_content(path: Path) -> str | bytes:
    """A PDF, Word, Excel or mail file as it is, and any other as text."""
    raw = read_bytes(path, MAX_FILE_BYTES)
    return raw if is_office_file(path.name, raw) else read_text(path)


def read_document(path: Path) -> Any:
    """The data in a JSON file or, under any other suffix, a YAML file."""
    if path.suffix.lower() == ".json":
        return parse_json(read_text(path), str(path))
    return parse_yaml(read_text(path, MAX_YAML_BYTES), str(path))


def parse_json(text: str, where: str, first_line: int = 1) -> Any:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"{where}:{error.lineno + first_line - 1}:{error.colno}"
        raise InputError(f"{place}: not valid JSON ({error.msg}). Mend the syntax there.") from None
    except RecursionError:
        raise _too_deep(where) from None
    except ValueError:
        raise InputError(f"{where}: holds a number with too many digits. Put it in quotes.") from None
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return data
    level: list[Any] = [[data]]
    for _ in range(MAX_DEPTH + 1):
        members = (node.values() if type(node) is dict else node for node in level)
        if not (level := [child for children in members for child in children if type(child) in _NESTED]):
            return data
    raise _too_deep(where)


def parse_yaml(text: str, where: str) -> Any:
    """YAML in which only true, false, null and plain decimals are not text, so `no`, `007` and `09:10` survive."""
    builder = _Builder(where)
    try:
        for event in yaml.parse(text, LOADER):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        place = f"{where}:{mark.line + 1}:{mark.column + 1}" if mark else where
        if "nesting depth" in str(error.problem):
            raise _too_deep(place) from None
        cure = "Check the indentation (spaces, not tabs), and quote text that holds ': ', '#' or braces."
        if text.lstrip().startswith("```"):
            cure = "Remove the ``` lines around it."
        elif odd := re.search(r"^ *\xa0|:\xa0", text, re.MULTILINE):
            line = text.count("\n", 0, odd.end()) + 1
            cure = f"Line {line} has a no-break space, as in text from a web page. Replace it with a plain one."
        raise InputError(f"{place}: not valid YAML ({error.problem}). {cure}") from None
    except yaml.YAMLError as error:
        raise InputError(f"{where}: not valid YAML ({error}). Remove that character.") from None
    if len(builder.documents) > 1:
        raise InputError(f"{where}: holds {len(builder.documents)} YAML documents. Put each in a file of its own.")
    return builder.documents[0] if builder.documents else None


def _too_deep(where: str) -> InputError:
    return InputError(f"{where}: is nested more than {MAX_DEPTH} levels deep. Flatten it.")


class _Builder:
    """Builds data from parser events, so that a limit stops the parser before any work is wasted."""

    def __init__(self, where: str) -> None:
        self.where = where
        self.documents: list[Any] = []
        self.open: list[tuple[Any, list[Any], int]] = []
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.nodes = self.aliased = 0

    def take(self, event: Any) -> None:
        if isinstance(event, yaml.ScalarEvent):
            self.nodes += 1
            self.add(event, _plain(event.value) if event.implicit[0] else event.value, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            if len(self.open) >= MAX_DEPTH:
                raise _too_deep(self.place(event))
            self.open.append((event, [], self.nodes))
            self.nodes += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            start, items, before = self.open.pop()
            is_map = isinstance(event, yaml.MappingEndEvent)
            self.add(start, self.mapping(start, items) if is_map else items, self.nodes - before)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise InputError(f"{self.place(event)}: *{event.anchor} names no anchor above it. Quote it.")
            value, size = self.anchors[event.anchor]
            self.nodes += size
            self.aliased += size
            if self.aliased > MAX_ALIASED_NODES:
                raise InputError(f"{self.place(event)}: aliases expand past {MAX_ALIASED_NODES:,} values. Use fewer.")
            self.add(event, value, size)

    def add(self, event: Any, value: Any, size: int) -> None:
        if event.anchor:
            self.anchors[event.anchor] = value, size
        (self.open[-1][1] if self.open else self.documents).append(value)

    def mapping(self, start: Any, items: list[Any]) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in zip(items[::2], items[1::2], strict=True):
            if isinstance(key, dict | list):
                raise InputError(f"{self.place(start)}: a value starts with braces. Put it in quotes.")
            name = key if isinstance(key, str) else json.dumps(key)
            if name == "<<" and isinstance(value, dict):
                merged |= value
            elif name in own:
                raise InputError(f"{self.place(start)}: the key {name!r} stands twice here. Remove or rename one.")
            else:
                own[name] = value
        return merged | own

    def place(self, event: Any) -> str:
        return f"{self.where}:{event.start_mark.line + 1}"


def _plain(text: str) -> Any:
    if _NUMBER.fullmatch(text):
        return float(text) if "." in text else int(text)
    return _WORDS.get(text.lower(), text)
