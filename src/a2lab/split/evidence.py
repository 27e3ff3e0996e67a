"""Tracing each criterion to the values that it asks for, and each value to the documents that hold it.

A traced value becomes a check that can fail a lead. So wherever a criterion's wording leaves room, nothing is traced,
and the criterion is the judge's alone.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from a2lab.language.dates import days
from a2lab.language.values import find_value, numbers, same_value
from a2lab.split.rubric import Criterion
from a2lab.split.task import Document, Task

_FAILING = re.compile(r"\bfail(?:s|ed)?:? (?:if|when|otherwise|only)\b|\bFAIL\b", re.IGNORECASE)
_FORBIDS = re.compile(
    r"\b(?:(?:does|do|must|should|did)(?: not|n't)|never|avoids?|omits?|excludes?|ignores?|refrains?|without)\b", re.I
)
_CLAUSE = r"(?:[^.,;:()]|[.,:](?=\S)|(?<=\d), (?=\d{4}))*"
_SET_ASIDE = re.compile(
    rf"\b(?:not|rather than|instead of|as opposed to|dated|superseded|previously|formerly|(?:up|down) from)\b{_CLAUSE}"
    r"|\b(?:e\.g\.|such as|for example|for instance|optionally)(?:[^.;()]|\.(?=\S))*",
    re.IGNORECASE,
)
_ASIDE = re.compile(r"\([^()]*\)")
_LOOSE = re.compile(
    r"(?:\b(?:about|approx\w*\.?|roughly|around|nearly|some|between|or|least|most|over|under|than)|[~≈±])"
    r"\s*(?:[$£€]|\d|[A-Z]{3} \d)"
    r"|\b(?:any (?:one |two |three )?of|(?:one|two|three) of|tolerance|range|either)\b|\+/-|\d%? ?(?:–|-|to) ?[$£€]"
    r"|\d%? or\b|\d%? ?[–-] ?[\d.]+%|\bwithin [\d.]+ ?%|^(?:If|When|Where) |\bif (?:applicable|any)\b|\bmay \w+"
    r"|, or |\bor that\b|\bOR\b",
)
_LENGTH = re.compile(r"[ -]((?:(?:business|working|calendar) )?(?:hour|day|week|month|year)s?)\b")
_REFERENCE = re.compile(
    r"(?:\b(?:section|clause|article|paragraph|page|schedule|exhibit|rule|row|item|step)s?|§+) ?$", re.IGNORECASE
)
_CODE = re.compile(r"(?<![\w.-])(?=[\w-]*\d)[A-Z][A-Z\d]*(?:-[A-Z\d]+)*(?![\w-]|\.\w)")
_QUOTED = re.compile(r"[\"“]([^\"“”]{6,60})[\"”]")
_NAME = re.compile(r"(?<=[a-z,:] )[A-Z][a-z]+(?: [A-Z][a-z]+)+")
_COMPANY = re.compile(r" (?:Ltd|Limited|Inc|Corp|Corporation|Company|Co)$")
_SAYS_THAT = re.compile(r"^(?:PASS if )?(?:(?:the \w+ )?\w+s (?:that |(?=the )))?", re.IGNORECASE)


class Kind(IntEnum):
    """A criterion is taken to be about its values of the first kind that it has. The others are its context."""

    AMOUNT = 1
    SHARE = 2
    DATE = 3
    COUNT = 4
    CODE = 5
    PHRASE = 6


class Value(NamedTuple):
    kind: Kind
    text: str


@dataclass(eq=False)
class Fact:
    """A value that the work needs, and that some documents hold."""

    key: str
    value: str
    about: str
    sources: list[Document]
    is_filed: bool = False
    """The work must state it. Otherwise it is only worked from."""


@dataclass
class Traced:
    criterion: Criterion
    facts: list[Fact] = field(default_factory=list)
    result: str = ""
    """A figure that is in no document, and is worked out from the facts."""

    @property
    def required(self) -> list[str]:
        return [self.result] if self.result else [fact.value for fact in self.facts]


class Evidence:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._sources: dict[str, list[Document]] = {}
        self.facts: list[Fact] = []
        self.values = {value.text for each in task.criteria for value in self._all(each) if not self._is_given(value)}
        """All that the rubric names and the instructions do not. No card may hold one."""
        self.traced = [self._trace(criterion) for criterion in task.criteria]

    def blanked(self, text: str, blank: str = "…") -> str:
        """`text` without any of the rubric's values."""
        spans = sorted(span for value in self.values for span in find_value(value, text))
        pieces, at = [], 0
        for start, end in spans:
            pieces += [text[at:start], blank] if start >= at else []
            at = max(at, end)
        return "".join([*pieces, text[at:]])

    def _all(self, criterion: Criterion) -> list[Value]:
        found = [*_values(criterion.text), *_answered(criterion.answer)]
        return [value for value in found if value.kind != Kind.PHRASE or self._holding(value)]

    def _trace(self, criterion: Criterion) -> Traced:
        passing = _FAILING.split(criterion.text)[0]
        whole = _SET_ASIDE.sub(" ", criterion.answer or passing)
        core = _SET_ASIDE.sub(" ", _ASIDE.sub(" ", criterion.answer or passing))
        if criterion.weight < 0 or _LOOSE.search(core) or (not criterion.answer and _FORBIDS.search(passing)):
            return Traced(criterion)
        values = _answered(core) if criterion.answer else list(_values(core))
        values = [
            each for each in values if not self._is_given(each) and (self._holding(each) or each.kind <= Kind.DATE)
        ]
        if not values:
            return Traced(criterion)
        kind = min(value.kind for value in values)
        wanted = [value for value in values if value.kind == kind]
        if kind >= Kind.CODE and re.search(r"\bor\b", whole):
            return Traced(criterion)
        if result := next((value for value in wanted if not self._holding(value)), None):
            figures = [each for each in _values(whole) if each.kind <= Kind.COUNT and not self._is_given(each)]
            facts = [self._fact(value, passing, is_filed=False) for value in figures if self._holding(value)]
            return Traced(criterion, facts, result.text if facts else "")
        return Traced(criterion, list(dict.fromkeys(self._fact(value, passing, is_filed=True) for value in wanted)))

    def _fact(self, value: Value, wording: str, *, is_filed: bool) -> Fact:
        fact = next((known for known in self.facts if same_value(known.value, value.text)), None)
        if fact is None:
            point = self.blanked(_SAYS_THAT.sub("", wording)).strip(" .")
            fact = Fact(f"value_{len(self.facts) + 1}", value.text, f"the value in “{point}”", self._holding(value))
            self.facts.append(fact)
        fact.is_filed |= is_filed
        return fact

    def _is_given(self, value: Value) -> bool:
        return bool(find_value(value.text, self._task.instructions))

    def _holding(self, value: Value) -> list[Document]:
        if value.text not in self._sources:
            self._sources[value.text] = [each for each in self._task.documents if find_value(value.text, each.text)]
        return self._sources[value.text]


def _answered(answer: str) -> list[Value]:
    """An expected answer with no value inside it is one, unless it is a bare yes, no or small number."""
    answer = answer.strip(" .")
    is_telling = len(answer) > 3 and answer.lower() not in ("true", "false", "none")
    return list(_values(answer)) or [Value(Kind.PHRASE, answer)] * is_telling


def _values(text: str) -> Iterator[Value]:
    yield from (Value(Kind.DATE, text[day.start : day.end]) for day in days(text))
    for number in numbers(text):
        written = text[number.start : number.end]
        if number.currency or number.percent:
            yield Value(Kind.SHARE if number.percent else Kind.AMOUNT, written)
        elif length := _LENGTH.match(text, number.end):
            yield Value(Kind.COUNT, f"{written} {length[1]}")
        elif _is_distinctive(written, number.value) and not _REFERENCE.search(text[: number.start][-20:]):
            yield Value(Kind.COUNT, written)
    yield from (Value(Kind.CODE, code) for code in _CODE.findall(text) if len(code) > 4)
    yield from (Value(Kind.PHRASE, words.strip(" .,")) for words in _QUOTED.findall(text))
    names = (_COMPANY.sub("", name) for name in _NAME.findall(text))
    yield from (Value(Kind.PHRASE, name) for name in names if " " in name)


def _is_distinctive(written: str, figure: float) -> bool:
    is_year = written.isdigit() and 1900 <= figure <= 2100
    return abs(figure) > 100 and not is_year
