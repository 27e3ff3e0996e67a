"""The text of PDF, Word, Excel and mail files. Each library is imported when its kind is first read."""

import logging
import re
import warnings
from collections.abc import Callable, Iterator
from datetime import datetime, time
from functools import lru_cache
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any
from zipfile import ZipFile

from a2lab.errors import InputError

MAX_FILE_BYTES = 8 * 2**20
MAX_UNPACKED_BYTES = 32 * 2**20
MAX_PAGES = 1000
MAX_CELLS = 1_000_000
MAX_CHARACTERS = 8_000_000

_SAVE_AS = {".doc": ".docx", ".odt": ".docx", ".xls": ".xlsx", ".ods": ".xlsx", ".msg": ".eml"}
_SAVE_AS |= {".ppt": ".pdf", ".pptx": ".pdf"}
_MIME = re.compile(rb"^content-(?:type|transfer-encoding):", re.IGNORECASE | re.MULTILINE)
_LOCKED_OR_OLD = b"\xd0\xcf\x11\xe0"


class _Unreadable(Exception):
    """Why, and the cure."""


def is_office_file(name: str, content: bytes) -> bool:
    """Plain text that only bears such a name, as an agent's own `memo.docx` may, is not one."""
    suffix = _suffix(name)
    if suffix == ".eml":
        return bool(_MIME.search(content))
    return (suffix in _READERS or suffix in _SAVE_AS) and (b"\0" in content or b"%PDF-" in content[:1024])


def office_text(name: str, content: bytes) -> str:
    try:
        return _text(_suffix(name), content)
    except _Unreadable as error:
        raise InputError(f"{name}: {error}") from None


def as_readable(name: str, content: str | bytes) -> str:
    """A file's text or, where it has none, the reason."""
    try:
        return content if isinstance(content, str) else office_text(name, content)
    except InputError as error:
        return f"[{error}]"


@lru_cache(maxsize=1024)
def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


@lru_cache(maxsize=64)
def _text(suffix: str, content: bytes) -> str:
    if suffix in _SAVE_AS:
        raise _Unreadable(f"is of a kind that cannot be read. Save it as {_SAVE_AS[suffix]}.")
    if content.startswith(_LOCKED_OR_OLD):
        raise _Unreadable(f"has a password, or is in an old format. Save it as {suffix}, with no password.")
    lines, length = [], 0
    try:
        with warnings.catch_warnings(action="ignore"):
            for line in _READERS[suffix](content):
                lines.append(line)
                length += len(line) + 1
                _limit(length, MAX_CHARACTERS, "characters")
    except _Unreadable:
        raise
    except Exception as error:  # noqa: BLE001 - each parser fails in ways of its own on a damaged file
        raise _Unreadable(f"is damaged, or is no {suffix} file ({str(error)[:80]}). Save it again.") from None
    if not (text := "\n".join(lines).strip()):
        raise _Unreadable("holds no text. If it is a scan or a picture, put it through OCR first.")
    return text.encode(errors="replace").decode()


def _limit(count: int, most: int, unit: str) -> None:
    if count > most:
        raise _Unreadable(f"holds more than {most:,} {unit}. Divide it into smaller files.")


def _archive(content: bytes) -> BytesIO:
    with ZipFile(BytesIO(content)) as archive:
        _limit(sum(member.file_size for member in archive.infolist()), MAX_UNPACKED_BYTES, "bytes once unpacked")
    return BytesIO(content)


def _pdf(content: bytes) -> Iterator[str]:
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    reader = PdfReader(BytesIO(content))
    if reader.is_encrypted and not reader.decrypt(""):
        raise _Unreadable("has a password. Save a copy without one.")
    _limit(len(reader.pages), MAX_PAGES, "pages")
    held: list[str] = []  # Pages with no text wait here, so that a file of nothing else yields nothing.
    has_text = False
    for number, page in enumerate(reader.pages, 1):
        text = page.extract_text().strip()
        held.append(f"{text}\n" if text else f"[Page {number} has no text: it is blank or scanned.]\n")
        if has_text := has_text or bool(text):
            yield from held
            held.clear()


def _word(content: bytes) -> Iterator[str]:
    from docx2python import docx2python

    with docx2python(_archive(content), duplicate_merged_cells=False) as document:
        for table in document.document:
            for row in table:
                cells = [[paragraph for paragraph in cell if paragraph.strip()] for cell in row]
                yield "\n\n".join(cells[0]) if len(cells) == 1 else " | ".join(" ".join(cell) for cell in cells)
            yield ""
        for passage, author, _, comment in document.comments:
            yield f'Comment{f" by {author}" if author else ""} on "{passage.strip()}": {comment}'


def _excel(content: bytes) -> Iterator[str]:
    from openpyxl import load_workbook

    values, formulas = (load_workbook(_archive(content), read_only=True, data_only=only) for only in (True, False))
    cells = 0
    for sheets in zip(values.worksheets, formulas.worksheets, strict=True):
        for sheet in sheets:
            sheet.reset_dimensions()  # Some programs state a wrong size.
        heading = [f"\nSheet: {sheets[0].title}"]
        for row, written in zip(sheets[0].iter_rows(), sheets[1].iter_rows(values_only=True), strict=True):
            _limit(cells := cells + len(row), MAX_CELLS, "cells")
            if line := " | ".join(map(_cell, row, written)).rstrip(" |"):
                yield from [*heading, line]
                heading = []


def _cell(cell: Any, written: Any) -> str:
    """A formula whose result was never saved is shown as it was written."""
    value = written if cell.value is None else cell.value
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if type(value) in (int, float):
        return f"{value * 100:.13g}%" if cell.number_format.endswith("%") else f"{value:.15g}"
    return "" if value is None else " ".join(str(value).split())


def _mail(content: bytes) -> Iterator[str]:
    from email import message_from_bytes, policy

    return _message(message_from_bytes(content, policy=policy.default))


def _message(message: Any) -> Iterator[str]:
    from markdownify import markdownify

    if message.get_content_maintype() == "multipart" and not message.is_multipart():
        raise ValueError("its parts cannot be found")
    yield from (f"{name}: {value}" for name, value in message.items() if not name.lower().startswith(_TRANSPORT))
    if (body := message.get_body(("plain", "html"))) is not None:
        text = _part_text(body)
        is_html = body.get_content_subtype() == "html"
        yield "\n" + (markdownify(text, escape_underscores=False, escape_asterisks=False) if is_html else text)
    for part in _attachments(message) if body is not None or message.is_multipart() else [message]:
        name = part.get_filename() or part.get_content_type()
        yield f"\nAttached: {name}"
        if part.get_content_type() == "message/rfc822":
            yield from _message(part.get_content())
        elif is_office_file(name, attached := part.get_payload(decode=True) or b""):
            yield as_readable(name, attached)
        else:
            yield _part_text(part) if part.get_content_maintype() == "text" else "[It has no text.]"


def _attachments(message: Any) -> Iterator[Any]:
    """Those of nested parts too, where Apple Mail and signed mail put them."""
    for part in message.iter_parts():
        if part.get_content_maintype() == "multipart":
            yield from _attachments(part)
        elif part.get_filename() or part.is_attachment() or part.get_content_maintype() == "message":
            yield part


def _part_text(part: Any) -> str:
    text: str = part.get_payload(decode=True).decode(part.get_content_charset("utf-8"), errors="replace")
    return text.replace("\r\n", "\n").strip()


_TRANSPORT = ("content-", "mime-", "x-", "arc-", "dkim-", "thread-")
_READERS: dict[str, Callable[[bytes], Iterator[str]]] = {
    ".pdf": _pdf,
    ".docx": _word,
    ".xlsx": _excel,
    ".xlsm": _excel,
    ".eml": _mail,
}
