"""A number with its currency or unit."""

import math
import re
from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, NamedTuple

from a2lab.language.letters import fold
from a2lab.language.numbers import Number, all_digits, numbers
from a2lab.language.sentences import Span
from a2lab.language.units import MEASURES, singular, worded_durations
from a2lab.language.words import stem

_DOLLARS = frozenset({"USD", "CAD", "AUD", "NZD", "SGD", "HKD"})
_LEAD_IN = re.compile(r"(?:(?:about|approx\w*|around|roughly|exactly|up to|total|only|net)\W*|\W)*")
_UNIT = re.compile(r"[ -]?(?:(?:business|working|calendar|metric)[ -])?([a-z]+)")
PERIOD = re.compile(r" ?(?:per |an? |/ ?|each )?(hour|da[yi]|week|mo(?:nth)?|quarter|y(?:ea)?r|annu(?:m|al))(?:ly)?\b")


class Quantity(NamedTuple):
    value: float
    currency: str | None = None
    unit: str = ""
    """For money, the first letter of the period that it is paid for, if one is stated."""

    @property
    def kind(self) -> str | None:
        return "money" if self.currency else MEASURES[self.unit][0] if self.unit in MEASURES else None

    def against(self, other: "Quantity") -> tuple[float, float] | None:
        """The two amounts on one scale, unless their currencies or kinds differ."""
        currencies = {self.currency, other.currency} - {None}
        if len(currencies) == 2 and not ("$" in currencies and currencies & _DOLLARS):
            return None
        if self.kind and other.kind and self.kind != other.kind:
            return None
        if self.kind and self.kind == other.kind != "money":
            return self.value * MEASURES[self.unit][1], other.value * MEASURES[other.unit][1]
        if self.unit == "%" and not other.unit and abs(other.value) < 1 <= abs(self.value):
            return self.value, other.value * 100
        if other.unit == "%" and not self.unit and abs(self.value) < 1 <= abs(other.value):
            return self.value * 100, other.value
        return self.value, other.value

    def equals(self, other: "Quantity") -> bool:
        if self == other:
            return True
        named = self.unit and other.unit and bool(self.currency) == bool(other.currency)
        if named and not _is_one_unit(self.unit, other.unit) and not (self.unit in MEASURES and other.unit in MEASURES):
            return False
        if self.currency and named and self.unit != other.unit:
            return False
        pair = self.against(other)
        return pair is not None and math.isclose(*pair, rel_tol=1e-15, abs_tol=1e-9)


def _is_one_unit(a: str, b: str) -> bool:
    """Whether one word is the other, or is short for it."""
    short, long = sorted((stem(a), stem(b)), key=len)
    return long.startswith(short)


def as_quantity(value: Any) -> Quantity | None:
    """`value` as one number and its unit, if it is no more than that."""
    if isinstance(value, str):
        return _written(value) if len(value) < 80 else None
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e300:
        return None
    return Quantity(float(value))


def quantity_at(low: str, number: Number) -> Quantity:
    """A number of the folded text `low`, with the unit that follows it."""
    if number.percent:
        return Quantity(number.value, None, "%")
    if number.currency:
        period = PERIOD.match(low, number.end)
        return Quantity(number.value, number.currency, period[1][0].replace("a", "y") if period else "")
    if low[max(0, number.start - 4) : number.start].strip(" -") == "net":
        return Quantity(number.value, None, "day")
    word = _UNIT.match(low, number.end)
    return Quantity(number.value, None, singular(word[1]) if word else "")


def leading_digits(quantity: Quantity) -> str:
    """What it is written with on any decimal scale."""
    return f"{abs(quantity.value):.15g}".partition("e")[0].replace(".", "").strip("0")[:8]


def quantity_finder(wanted: Quantity) -> Callable[[str], list[Span]]:
    """Most texts, and most lines of the rest, lack the figure's leading digits, and are not read for numbers."""
    if wanted.kind not in (None, "money", "share"):
        return partial(_find, wanted)
    leading = leading_digits(wanted)

    def find(text: str) -> list[Span]:
        if (digits := all_digits(text)) is not None and leading not in digits:
            return []
        if (cut := text.find("\n", len(text) // 2)) <= 0 and (cut := text.rfind("\n")) <= 0:
            return _find(wanted, text)
        return [*find(text[:cut]), *(Span(cut + start, cut + end) for start, end in find(text[cut:]))]

    return find


def _find(wanted: Quantity, text: str) -> list[Span]:
    """A small count is found only with its unit: "3 replicas" is not in "3 days"."""
    spans = []
    converts = wanted.kind not in (None, "money")
    for number in numbers(text):
        if wanted.value % 1 and number.value == round(wanted.value * 100, 6) and _is_spoken_price(text, number):
            number = number._replace(value=wanted.value)
        if number.value != wanted.value and not (converts or number.percent):
            continue
        found = quantity_at(fold(text), number)
        distinctive = abs(number.value) >= 100 or number.value % 1
        if wanted.unit not in ("", "%") and not wanted.currency and not found.unit and not distinctive:
            continue
        if wanted.equals(Quantity(found.value, found.currency) if distinctive and not found.kind else found):
            spans.append(Span(number.start, number.end))
    if wanted.kind == "time":
        spans += [span for seconds, span in worded_durations(text) if wanted.equals(Quantity(seconds, None, "s"))]
    return spans


def _is_spoken_price(text: str, number: Number) -> bool:
    """Whether the words leave the point out, as "four fifty" does for 4.50."""
    said = text[number.start : number.end].lower()
    return 100 < number.value < 1000 and said[:1].isalpha() and "hundred" not in said and not re.search(r"\d", said)


@lru_cache(maxsize=1024)
def _written(text: str) -> Quantity | None:
    low = fold(text)
    for seconds, span in worded_durations(text):
        if span.end - span.start == len(low.strip(" .")):
            unit = next((name for name in ("month", "day", "hour", "minute") if not seconds % MEASURES[name][1]), "s")
            return Quantity(seconds / MEASURES[unit][1], None, unit)
    found = numbers(text)
    if len(found) != 1 or not _LEAD_IN.fullmatch(low, 0, found[0].start):
        return None
    rest = low[found[0].end :]
    if len(rest.split()) > 3 or any(letter.isdigit() for letter in rest) or re.match(r"0\d", low):
        return None
    return quantity_at(low, found[0])
