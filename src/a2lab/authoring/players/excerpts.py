"""A player's file, cut into the pieces that it can quote: paragraphs, items and rows."""

import csv
import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple

from a2lab.language.layout import markdown
from a2lab.language.sentences import sentences, unwrapped

_SECTION = re.compile(r"\n(?=#{2,6} )")
_VERBATIM = ("```", "~~~", "<")
"""These can open a block in which a line like a heading is none."""


class Excerpt(NamedTuple):
    path: str
    heading: str
    text: str


@lru_cache(maxsize=256)
def excerpts(path: str, text: str) -> tuple[Excerpt, ...]:
    suffix, lines = PurePosixPath(path).suffix.lower(), text.splitlines()
    if suffix == ".md":
        return _sections(path, text)
    if suffix == ".eml":
        return _sections(path, text.partition("\n\n")[2])
    if suffix in (".xlsx", ".xlsm"):
        return tuple(_sheet_rows(path, text))
    if suffix == ".pdf":
        lines = [text[start:end] for start, end in sentences(unwrapped(text))]
    if suffix == ".csv":
        rows = list(csv.reader(lines))
        lines = [_row(rows[0], row) for row in rows[1:]]
    return tuple(Excerpt(path, "", " ".join(line.split())) for line in lines if line.strip())


def _sheet_rows(path: str, text: str) -> Iterator[Excerpt]:
    """A sheet's first row of several cells may name its columns, so it is shown above the others."""
    heading = ""
    for line in filter(None, text.splitlines()):
        heading = "" if line.startswith("Sheet: ") else heading
        yield Excerpt(path, heading, line)
        heading = heading or line * (" | " in line)


def _sections(path: str, text: str) -> tuple[Excerpt, ...]:
    """Each is parsed by itself, since most are the same for every seed."""
    sections = [text] if any(mark in text for mark in _VERBATIM) else _SECTION.split(text)
    return tuple(each for section in sections for each in _blocks(path, section))


@lru_cache(maxsize=1024)
def _blocks(path: str, text: str) -> list[Excerpt]:
    found = []
    heading = ""
    columns: list[str] = []
    cells: list[str] = []
    for opening, token in pairwise(markdown().parse(f"\n{text}")):
        words = " ".join(token.content.replace("**", "").split())
        match opening.type:
            case "heading_open" if opening.tag != "h1":
                heading = words
            case "paragraph_open":
                found.append(Excerpt(path, heading, words))
            case "table_open":
                columns = []
            case "th_open":
                columns.append(words)
            case "td_open":
                cells.append(words)
            case "tr_close" if cells:
                found.append(Excerpt(path, heading, _row(columns, cells)))
                cells = []
    return found


def _row(columns: list[str], cells: list[str]) -> str:
    pairs = zip(columns, cells, strict=False)
    return ", ".join(f"{column.replace('_', ' ')}: {cell}".lstrip(": ") for column, cell in pairs if cell)
