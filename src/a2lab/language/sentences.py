"""Places in a text, and cutting it into sentences."""

import re
from itertools import pairwise
from typing import NamedTuple

from a2lab.language.letters import by_shape


class Span(NamedTuple):
    start: int
    end: int


_BREAK = re.compile(r"[.!?…]{1,6}[\"'”’)\]*_]{0,6}(?=\s)|\n|\\n")
_ABBREVIATION = re.compile(
    r"(?:\b(?:mrs?|ms|dr|prof|st|vs|approx|ca|incl|excl|e\.g|i\.e|cf|dept|u\.s)|^\s*\d{1,2})\.$", re.IGNORECASE
)
_WEAK_ABBREVIATION = re.compile(
    r"\b(?:inc|ltd|co|corp|etc|no|ref|sec|art|est|max|min|[ap]\.m|jan|feb|mar|apr|ju[nl]|aug|sept?|oct|nov|dec)\.$",
    re.IGNORECASE,
)
_GOES_ON = re.compile(r" +[a-z\d$€£(]")
_JSON_KEY = re.compile(r'(?<=[,{ ])"[^"\n]{1,60}": ')
_WRAP = re.compile(r"(?<=[^\s.:!?])\n(?=[a-z$£€])|(?<=[a-z,])\n(?=\d+[^\d.)])")
_LONGEST = 500


def unwrapped(text: str) -> str:
    """`text` with a space for each line end in mid-sentence, so that every place in it stays the same."""
    return _WRAP.sub(" ", text)


@by_shape
def sentences(text: str) -> tuple[Span, ...]:
    """The sentences of `text`, without the space around them. A line end also ends a sentence."""
    spans: list[Span] = []
    start = 0
    for stop in _BREAK.finditer(text):
        end = stop.end()
        if stop[0] == ".":
            tail = text[max(start, end - 9) : end]
            if _ABBREVIATION.search(tail) or (_GOES_ON.match(text, end) and _WEAK_ABBREVIATION.search(tail)):
                continue
        _keep(spans, text, start, stop.start() if stop[0] == "\\n" else end)
        start = end
    _keep(spans, text, start, len(text))
    return tuple(spans)


@by_shape
def statements(text: str) -> tuple[Span, ...]:
    """The sentences that are more than markup. In JSON each key starts a new one. A very long one comes in pieces."""
    found = []
    for start, end in sentences(text):
        keys = (key.start() for key in _JSON_KEY.finditer(text, start + 2, end)) if '": ' in text else ()
        for first, last in pairwise([start, *keys, end]):
            pieces = ((at, text[at : min(last, at + _LONGEST)].rstrip(", ")) for at in range(first, last, _LONGEST))
            found += [Span(at, at + len(piece)) for at, piece in pieces if piece.strip('-|:=*_#`{}[]", ')]
    return tuple(found)


def _keep(spans: list[Span], text: str, start: int, end: int) -> None:
    piece = text[start:end].lstrip()
    if piece:
        start = end - len(piece)
        spans.append(Span(start, start + len(piece.rstrip())))


def around(text: str, place: Span, reach: int = 160) -> Span:
    """The sentence that holds `place`, cut to `reach` characters on either side."""
    offset = max(0, place.start - reach)
    near = [s for s in sentences(text[offset : place.end + reach]) if s.end + offset > place.start]
    last = next((s for s in near if s.end + offset >= place.end), None)
    return Span(near[0].start + offset, last.end + offset) if last else place
