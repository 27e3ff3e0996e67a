"""The lists and tables of a text in Markdown."""

import re
from bisect import bisect_left, bisect_right
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from a2lab.language.sentences import Span, statements

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FIELD = re.compile(r"[^:?]{1,40}:[^?]{0,80}")
_BLOCKS = ("bullet_list_open", "ordered_list_open", "table_open")


class Layout(NamedTuple):
    heads: dict[Span, Span]
    """For each sentence in a list, the line above the list, and for each row of a table, its first."""
    fields: frozenset[Span]
    """The items and rows that only give a label and its value."""


@cache
def markdown() -> "MarkdownIt":
    """A parser of blocks alone."""
    from markdown_it import MarkdownIt

    return MarkdownIt().enable("table").disable(["inline", "text_join"])


@lru_cache(maxsize=256)
def layout(text: str) -> Layout:
    if "\n" not in text and "\r" not in text:
        return Layout({}, frozenset())
    heads: dict[Span, Span] = {}
    fields: set[Span] = set()
    spans = statements(text)
    line_ends = [match.start() for match in re.finditer(r"\r\n?|\n", text)]
    lines = [bisect_right(line_ends, span.start) for span in spans]
    for block in markdown().parse(text):
        if block.type in _BLOCKS and block.level == 0 and block.map:
            is_table = block.type == "table_open"
            first, end = bisect_left(lines, block.map[0]) + is_table, bisect_left(lines, block.map[1])
            heads |= dict.fromkeys(spans[first:end], spans[first - 1]) if first else {}
            fields |= {s for s in spans[first:end] if is_table or _FIELD.fullmatch(text, s.start, s.end)}
    return Layout(heads, frozenset(fields))
