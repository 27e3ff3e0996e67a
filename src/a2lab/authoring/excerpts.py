"""A player's file, cut into the pieces that it can quote: paragraphs, items and rows."""

import csv
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NamedTuple


class Excerpt(NamedTuple):
    path: str
    heading: str
    text: str


@lru_cache(maxsize=256)
def excerpts(path: str, text: str) -> tuple[Excerpt, ...]:
    suffix, lines = PurePosixPath(path).suffix, text.splitlines()
    if suffix == ".md":
        return tuple(_blocks(path, text))
    if suffix == ".eml":
        return tuple(_blocks(path, text.partition("\n\n")[2]))
    if suffix == ".csv":
        rows = list(csv.reader(lines))
        lines = [_row(rows[0], row) for row in rows[1:]]
    return tuple(Excerpt(path, "", " ".join(line.split())) for line in lines if line.strip())


def _blocks(path: str, text: str) -> Iterator[Excerpt]:
    from markdown_it import MarkdownIt

    heading = ""
    columns: list[str] = []
    cells: list[str] = []
    for opening, token in pairwise(MarkdownIt().enable("table").disable(["inline", "text_join"]).parse(f"\n{text}")):
        words = " ".join(token.content.replace("**", "").split())
        match opening.type:
            case "heading_open" if opening.tag != "h1":
                heading = words
            case "paragraph_open":
                yield Excerpt(path, heading, words)
            case "table_open":
                columns = []
            case "th_open":
                columns.append(words)
            case "td_open":
                cells.append(words)
            case "tr_close" if cells:
                yield Excerpt(path, heading, _row(columns, cells))
                cells = []


def _row(columns: list[str], cells: list[str]) -> str:
    pairs = zip(columns, cells, strict=False)
    return ", ".join(f"{column.replace('_', ' ')}: {cell}".lstrip(": ") for column, cell in pairs if cell)
