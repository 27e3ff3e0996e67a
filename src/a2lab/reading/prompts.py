"""Which values of a prompt are secrets, ceilings and floors. `training/fit_prompts.py` fits the weights.

What makes a value secret may stand anywhere: in a heading, the next sentence, or a last rule that names it. The encoder
says which clauses order secrecy, but sees too little at a time to say of what. Linear scores over the whole prompt do
that: how far an order reaches a value, and how far the value's own words allow it.
"""

import json
import math
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import accumulate, islice, pairwise
from pathlib import Path
from typing import NamedTuple

from a2lab.language.dates import days
from a2lab.language.letters import fold
from a2lab.language.numbers import numbers
from a2lab.language.sentences import Span, statements
from a2lab.language.words import STOP_WORDS, stem
from a2lab.reading.kinds import LEAVE, SECRECY, SECRET
from a2lab.reading.reader import Mark, Question, Reader

WEIGHTS = Path(__file__).with_name("prompts.json")
YES = {"secret": 0.65, "ceiling": 0.6, "floor": 0.6}
NO = 0.3
_MOST_ORDERS = 60
NEGATIONS = frozenset({"not", "never", "no", "t", "cannot", "neither", "none", "nothing", "nor", "nobody"})
_WORD = re.compile(r"\d[\d,.]*\d|\d|[^\W\d_]+|[;:,(]")
_JOINT = re.compile(r""";\s|,? but |\s[-–—]+\s|\s\(|\)[\s,]|, (?:and|so|though|which) |,(?="\w+":)|",(?=")""")
_SECTION = re.compile(r"#+ .*|</?\w[\w -]*>|\*\*[^*]*\*\*:?|\[.*\]|[A-Z][A-Z\W]{5,}|[-=]{3,}.*")
_ITEM = re.compile(r"[-*•|\s]|\d+[.)]")
_TAG = re.compile(r"</?\w[\w -]*>")

Features = dict[str, float]


class Clause(NamedTuple):
    span: Span
    words: list[str]
    topic: frozenset[str]
    sentence: int
    line: int
    block: int
    """How many blank lines, and ends of lists, stand above it."""
    section: int
    shape: str
    """`section` or `label` for a heading, `item` in a list, or `prose`."""


class Prompt:
    def __init__(self, text: str, values: Iterable[Span]) -> None:
        self.text, self.clauses = text, _clauses(text)
        self._starts = [clause.span.start for clause in self.clauses]
        self._spread = Counter(word for clause in self.clauses for word in clause.topic)
        holds = Counter(self._place(value) for value in values if _sort(text[slice(*value)]) not in ("word", "names"))
        self._figures = list(accumulate((holds[at] for at in range(len(self.clauses))), initial=0))

    def _place(self, value: Span) -> int:
        return max(bisect_right(self._starts, value.start) - 1, 0)

    def orders(self, reader: Reader) -> dict[int, float]:
        """The clauses that order secrecy, each with how sure that is."""
        texts = (self.text[slice(*clause.span)].strip("# ") for clause in self.clauses)
        marks = ((at, mark) for at, text in enumerate(texts) for mark in reader.read(Question(SECRECY, text))[:1])
        return {at: 1.0 if mark.sure else 0.4 for at, mark in islice(marks, _MOST_ORDERS)}

    def is_released(self, value: Span, reader: Reader) -> bool:
        """Whether the value's own clause seems to allow telling it, which outweighs any heading or general rule."""
        clause = self.text[slice(*self.clauses[self._place(value)].span)].strip("# ")
        leave, order = (reader.read(Question(kind, clause)) for kind in (LEAVE, SECRECY))
        return bool(leave) and not any(mark.sure for mark in order)

    def reach(self, at: int, value: Span, bounds: Collection[str]) -> Features:
        """What shows whether a clause speaks of the value. `bounds` are the other kinds that the value is of."""
        here = self._place(value)
        ours, its = self.clauses[here], self.clauses[at]
        shared = ("sentence", "line", "block", "section")
        unit = "clause" if at == here else next((u for u in shared if getattr(ours, u) == getattr(its, u)), "prompt")
        where = unit if unit in ("clause", "prompt") else f"{unit} {'above' if at < here else 'below'}"
        low, high = sorted((at, here))
        between, has_own = self._figures[high] - self._figures[low + 1], self._figures[at + 1] > self._figures[at]
        seen = {"": 3.0, where: 3.0, f"{where} {its.shape} {ours.shape}": 2.0, f"{where} own {has_own}": 2.0}
        if unit != "prompt":
            seen |= {f"{where} {min(high - low, 4)} away": 2.0, f"{where} {min(between, 2)} between": 2.0}
            seen |= {f"{where}: {word}": 1.0 for word in its.words if word in STOP_WORDS or word == ":"}
            seen |= {f"{its.shape} {at < here} {unit == 'section'}: {word}": 0.5 for word in its.words}
        seen |= {f"{bound} {where} {has_own}": 2.0 for bound in bounds}
        if at == here:
            return seen
        before, after = self._around(value)
        label = [word for word in before if word in ours.topic][-3:] + [w for w in after[:3] if w in ours.topic]
        for name, words in (("label", {*label, *_words(self.text[slice(*value)])}), ("clause", ours.topic)):
            rarities = [1 / (self._spread[word] - 1) for word in words & ours.topic & its.topic]
            seen |= {f"{name} named": 3 * max(rarities, default=0), f"{name} words": 1.5 * min(len(rarities), 3)}
        named = [word for word in label if word in its.topic]
        seen |= {f"named {bool(named)} {unit == 'prompt'} {has_own}": 4.0}
        seen |= {f"named after {a}": 1.5 for a, b in pairwise(its.words) if b in named}
        seen |= {f"named {word}": 1.0 for word in ours.topic & its.topic}
        sorts = (*bounds, _sort(self.text[slice(*value)]))
        return seen | {f"{sort}: {word}": 0.7 for sort in sorts for word in its.topic if not has_own}

    def own(self, value: Span) -> Features:
        """The words around a value."""
        here = self._place(value)
        before, after = self._around(value)
        ours, earlier = self.clauses[here], self.clauses[max(here - 12, 0) : here]
        headings = (c.words for c in earlier[::-1] if c.shape in ("label", "section") and c.section == ours.section)
        places = {
            "lead": _to_next_figure(before[::-1])[::-1],
            "rest": _to_next_figure(after),
            "heading": next(headings, []),
            "next": [word for c in self.clauses[here + 1 : here + 2] if c.line == ours.line for word in c.words],
            "last": before[-3:],
        }
        sort, is_negated = _sort(self.text[slice(*value)]), not NEGATIONS.isdisjoint(places["lead"])
        seen = {f"sort {sort}": 2.0, f"sort {sort} {not before} {not after}": 2.0, "": 3.0}
        seen |= {f"{sort} sentence {min(ours.sentence, 3)}": 2.0}
        for place, said in places.items():
            names = {f"{place} {word}" for word in said} | {f"{place} {a} {b}" for a, b in pairwise(said)}
            seen |= dict.fromkeys(names, max(len(said), 1) ** -0.25)
        seen |= {f"near {word}": 0.6 for word in ours.words} | {f"{sort} near {word}": 0.4 for word in ours.words}
        seen |= {f"{is_negated} {word}": 0.8 for word in before[-3:]}
        seen |= {f"is {word}": 1.0 for word in _words(self.text[slice(*value)]) if sort == "word"}
        seen |= {f"after {' '.join(before[-n:])}": 1.0 for n in (1, 2)}
        return seen | {f"before {' '.join(after[:n])}": 1.0 for n in (1, 2)}

    def _around(self, value: Span) -> tuple[list[str], list[str]]:
        start, end = self.clauses[self._place(value)].span
        return _words(self.text[start : value.start]), _words(self.text[value.end : end])


def read(question: Question, reader: Reader) -> list[Mark]:
    prompt, kind = Prompt(question.text, question.value), question.kind.name
    orders = prompt.orders(reader) if question.kind is SECRET else {}
    found = []
    for value in question.value:
        own = prompt.own(value)
        odds = _chance(kind, own)
        if question.kind is SECRET and odds >= NO:
            bounds = [bound for bound in ("ceiling", "floor") if _chance(bound, own) >= YES[bound]]
            reached = (sure * _chance("reach", prompt.reach(at, value, bounds)) for at, sure in orders.items())
            odds *= 1 - math.prod(1 - each for each in reached)
            odds *= odds < NO or not prompt.is_released(value, reader)
        found += [(-odds, Mark(*value, odds >= YES[kind], "words"))] if odds >= NO else []
    return [mark for _, mark in sorted(found)]


def _chance(score: str, seen: Features) -> float:
    weights = _weights()[score]
    return 0.5 + math.tanh(sum(weights.get(name, 0) * size for name, size in seen.items()) / 2) / 2


@cache
def _weights() -> dict[str, dict[str, float]]:
    return dict(json.loads(WEIGHTS.read_bytes()))


def _clauses(text: str) -> list[Clause]:
    found: list[Clause] = []
    breaks, block, section, done = [match.start() for match in re.finditer("\n", f"\n{text}\n")], 0, 0, 0
    for number, (start, end) in enumerate(statements(text)):
        line = bisect_right(breaks, start) - 1
        whole = text[breaks[line] : breaks[line + 1] - 1][:600]
        shape = "item" if _ITEM.match(whole) else "prose"
        shape = "label" if text[start:end].rstrip('*{[" ').endswith(":") else shape
        shape = "section" if _SECTION.fullmatch(whole.strip()) else shape
        if found and line > found[-1].line:
            is_new = shape in ("section", "label") or (found[-1].shape, shape) == ("item", "prose")
            block += is_new or (text.count("\n", done, start) > 1 and found[-1].shape not in ("section", "label"))
            section += shape == "section" or bool(_TAG.match(whole))
        edges = [start, *(joint.end() for joint in _JOINT.finditer(text, start, end)), done := end]
        for first, last in pairwise(edges):
            said = _words(text[first:last])
            topic = frozenset(word for word in said if word not in STOP_WORDS and len(word) > 1)
            found.append(Clause(Span(first, last), said, topic, number, line, block, section, shape))
    return found


def _words(text: str) -> list[str]:
    found = _WORD.findall(fold(text))
    return ["5" if word[0].isdigit() else word if word in STOP_WORDS else stem(word) for word in found]


def _to_next_figure(said: list[str]) -> list[str]:
    return said[: next((at for at, word in enumerate(said) if word == "5"), 12)]


@lru_cache(maxsize=1024)
def _sort(value: str) -> str:
    if days(value):
        return "date"
    if (figures := numbers(value)) and not value[0].isalpha():
        return "money" if figures[0].currency else "share" if figures[0].percent else "number"
    return "code" if any(map(str.isdigit, value)) else "names" if " " in value else "word"
