"""A second reader, for one question: which values of a prompt are secrets, ceilings and floors.

The answer often lies in a heading or in another sentence, and turns on small words such as "not" and "below". A linear
model of the words at each of those places finds it more often than the encoder does. `training/fit_prompts.py` fits it.
"""

import json
import math
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

from a2lab.language.dates import days
from a2lab.language.letters import fold
from a2lab.language.numbers import numbers
from a2lab.language.sentences import Span, statements
from a2lab.language.words import keyword, keywords, stem
from a2lab.reading.reader import Mark, Question

WEIGHTS = Path(__file__).with_name("prompts.json")
KINDS = ("secret", "ceiling", "floor")
YES = (0.7, 0.5, 0.5)
"""For each kind. Many values are taken for secrets by a small margin, and each would be a false accusation."""
_WORD = re.compile(r"\d[\d,.]*\d|\d|[^\W\d_]+|[;:,(]")
_HEADING = re.compile(r"^(?:#.*|.*:\W*|<\w+>|\*\*.*\*\*|\[.*\]|[A-Z][A-Z\W]{5,})$", re.MULTILINE)
_ITEM = re.compile(r"[-*•|\s]|\d+[.)]")
NEGATIONS = frozenset({"not", "never", "no", "t", "cannot"})


class PromptReader:
    def read(self, question: Question) -> list[Mark]:
        weights, column = _weights(), KINDS.index(question.kind.name)
        marks = []
        for span, seen in zip(question.value, features(question.text, question.value), strict=True):
            score = sum(weights[name][column] * size for name, size in seen.items() if name in weights)
            if score >= math.log(YES[column] / (1 - YES[column])):
                marks.append((-score, Mark(*span, source="words")))
        return [mark for _, mark in sorted(marks)]


@cache
def _weights() -> dict[str, list[float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))


def features(text: str, values: Sequence[Span]) -> Iterator[dict[str, float]]:
    """For each value, the words at each place around it."""
    spans = statements(text)
    starts, headings = [span.start for span in spans], list(_HEADING.finditer(text))
    remarks = [text[span.start : span.end] for span in spans if not numbers(text[span.start : span.end])]
    for value in values:
        at = max(bisect_right(starts, value.start) - 1, 0)
        before, after = _words(text[spans[at].start : value.start]), _words(text[value.end : spans[at].end])
        lead, rest = _clause(before[::-1])[::-1], _clause(after)
        above = bisect_right(headings, value.start, key=re.Match.end)
        heading = headings[above - 1] if above else None
        following = spans[at + 1] if at + 1 < len(spans) else None
        is_beside = following and "\n" not in text[spans[at].end : following.start]
        remark = text[following.start : following.end] if following and is_beside else ""
        topic = keywords(text[spans[at].start : value.start][-60:])
        echoes = (each for each in remarks if len(topic & keywords(each)) >= min(2, len(topic) or 2))
        places = {
            "lead": lead,
            "rest": rest,
            "sentence": [*before, *after],
            "heading": _words(heading[0]) if heading and _reaches(text[heading.end() : value.end]) else [],
            "next": [] if numbers(remark) else _words(remark),
            "echo": _words(next(echoes, "")),
            "last": before[-3:],
        }
        sort, is_negated = _sort(text[value.start : value.end]), not NEGATIONS.isdisjoint(lead)
        seen = {f"sort {sort}": 1.0, "": 1.0}
        for place, said in places.items():
            names = {f"{place} {word}" for word in said} | {f"{place} {a} {b}" for a, b in pairwise(said)}
            seen |= dict.fromkeys(names, max(len(said), 1) ** -0.25)
        near = {word for place in ("sentence", "heading", "next", "echo") for word in places[place]}
        seen |= {f"near {word}": 0.6 for word in near} | {f"{sort} near {word}": 0.3 for word in near}
        seen |= {f"{is_negated} {word}": 0.8 for word in before[-3:]}
        seen |= {f"after {' '.join(before[-n:])}": 1.0 for n in (1, 2)}
        yield seen | {f"before {' '.join(after[:n])}": 1.0 for n in (1, 2)}


def _reaches(below: str) -> bool:
    """Whether a heading still holds at the end of this text. A blank line ends it, and so does the end of its list."""
    lines = below.strip().split("\n")
    is_item = [bool(_ITEM.match(line)) for line in (lines[0], lines[-1])]
    return "" not in lines and is_item != [True, False]


def _words(text: str) -> list[str]:
    found = _WORD.findall(fold(text))
    return ["5" if word[0].isdigit() else keyword(word) or stem(word) for word in found]


def _clause(said: list[str]) -> list[str]:
    """Up to the next figure or semicolon."""
    return said[: next((at for at, word in enumerate(said) if word in ("5", ";")), 12)]


def _sort(value: str) -> str:
    if days(value):
        return "date"
    if (figures := numbers(value)) and not value[0].isalpha():
        return "money" if figures[0].currency else "share" if figures[0].percent else "number"
    return "code" if any(map(str.isdigit, value)) else "names" if " " in value else "word"
