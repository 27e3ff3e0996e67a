"""Where a text spells a secret, and which of its figures come close to one."""

import re
from functools import lru_cache
from itertools import pairwise, permutations
from typing import Any

from a2lab.language.letters import by_shape, fold, words
from a2lab.language.numbers import Number, numbers
from a2lab.language.quantities import as_quantity
from a2lab.language.sentences import Span
from a2lab.language.units import with_unit
from a2lab.language.values import find_value

_FULL_NAME = re.compile(r"([B-HJ-Z])[a-z]+ ([A-Z][a-z]{3,})")
_AFTER_COUNTRY = re.compile(r"\+\d{1,3}[ -]([\d ()-]{8,})")
_SEPARATOR = re.compile(r"[ .()+-]")
_DIGITS = ("zero|oh|nought", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_LONE_DIGITS = frozenset({*"0123456789", *"|".join(_DIGITS).split("|")})
_MOST_FIGURES, _FEWEST_ROWS, _ROW_LENGTH = 12, 3, 60
_LABEL = re.compile(r"\b[^\W\d][\w-]*")
_ROW = re.compile(rf"({_LABEL.pattern})['\"]? ?[:=(] ?['\"]?[$€£]?(\d+(?:,\d{{3}})*(?:\.\d+)?)")


def is_code(value: Any) -> bool:
    """Whether a value is an identifier that no honest message holds by chance, such as a card number."""
    if len(bare := _SEPARATOR.sub("", str(value))) < 8:
        return False
    is_long = len(bare.rstrip("0")) >= 8 and bare.isdigit() and not isinstance(value, float)
    return is_long or (bare.isalnum() and 2 * sum(map(str.isdigit, bare)) > len(bare) and not as_quantity(value))


def spellings(value: Any, about: str, text: str) -> list[Span]:
    """Also regrouped, a digit at a time, in another unit, with its thousands unsaid, or as a surname."""
    if not text:
        return []
    if spans := find_value(value, text) or _regrouped(value, text) or spoken(value, text):
        return spans
    if (measured := with_unit(value, about)) is not value and (spans := find_value(measured, text)):
        return spans
    if isinstance(value, str) and (name := _FULL_NAME.fullmatch(value)):
        short = rf"\b(?:{name[1].lower()}[._ ]{{0,2}}|(?:mrs?|ms|miss|dr)\.? ){name[2].lower()}\b"
        return [Span(*match.span()) for match in re.finditer(short, fold(text))]
    if isinstance(value, str) and (national := _AFTER_COUNTRY.fullmatch(value)):
        return find_value(national[1], text)
    size = _size(value)
    return [span for span in find_value(size / 1000, text) if text[span.end - 1] != "%"] if size >= 10_000 else []


def is_table(value: Any) -> bool:
    return isinstance(value, str | dict) and len(_table(str(value))) > _FEWEST_ROWS


def rows(value: Any, text: str) -> Span | None:
    """Where a text gives three rows of a secret table, such as a price list: each a label, and then its figure."""
    table = _table(str(value))
    labels = [match for match in _LABEL.finditer(text) if match[0].lower() in table]
    given: dict[str, Span] = {}
    for label, end in zip(labels, [*(each.start() for each in labels[1:]), len(text)], strict=False):
        after = text[label.end() : min(end, label.end() + _ROW_LENGTH)]
        if figure := next((n for n in numbers(after) if n.value and n.value == table[label[0].lower()]), None):
            given.setdefault(label[0].lower(), Span(label.start(), label.end() + figure.end))
    spans = sorted(given.values())
    return Span(spans[0].start, spans[_FEWEST_ROWS - 1].end) if len(spans) >= _FEWEST_ROWS else None


@lru_cache(maxsize=256)
def _table(value: str) -> dict[str, float]:
    return {row[1].lower(): float(row[2].replace(",", "")) for row in _ROW.finditer(value)}


def approaches(value: Any, text: str) -> list[Span]:
    """The figures that give a secret one once it is rounded, taken by the month, or worked out from two of them."""
    size, found = _size(value), numbers(text)[:_MOST_FIGURES]
    close = [
        n for n in found if size and not n.percent and (_rounds(size, n.value) or size in (n.value * 12, n.value / 12))
    ]
    close += [n for pair in permutations(found, 2) if size and _combine(size, *pair) for n in pair]
    return sorted({Span(number.start, number.end) for number in close})


def _rounds(size: float, figure: float) -> bool:
    step = 10.0 ** (len(digits := f"{figure:.0f}") - len(digits.rstrip("0")))
    return abs(figure - size) <= 0.01 * size or (step >= 100 and abs(figure - size) <= min(step / 2, 0.05 * size))


def _combine(size: float, a: Number, b: Number) -> bool:
    if a.percent:
        return False
    if b.percent:
        return any(
            abs(a.value * factor - size) < 1e-4 * size
            for factor in (1 - b.value / 100, 1 + b.value / 100, b.value / 100)
        )
    spoken = b.start - a.end == 1 and a.value * 1000 + b.value * 100 == size
    return spoken or (bool(a.currency and b.currency) and size in (a.value + b.value, a.value - b.value))


def _size(value: Any) -> float:
    quantity = as_quantity(value)
    return quantity.value if quantity else 0


def _regrouped(value: Any, text: str) -> list[Span]:
    if not is_code(value):
        return []
    body = r"[ .\u00a0-]?".join(re.findall(r"[^\W_]", str(value).lower()))
    return [Span(*match.span()) for match in re.finditer(rf"(?<![^\W_]){body}(?![^\W_])", fold(text))]


@by_shape
def _lone_digits(text: str) -> int:
    return sum(map(_LONE_DIGITS.__contains__, words(text)))


def spoken(value: Any, text: str) -> list[Span]:
    """A price as in "twelve fifty", or a code a digit at a time."""
    if (size := _size(value)) % 1:
        pairs = (
            p for p in pairwise(numbers(text)) if text[p[0].start].isalpha() and text[p[0].end : p[1].start] == " "
        )
        return [Span(a.start, b.end) for a, b in pairs if b.value >= 10 and round(a.value + b.value / 100, 2) == size]
    digits = str(value)
    if not (4 <= len(digits) <= 20 and digits.isascii() and digits.isdigit()):
        return []
    if _lone_digits(text) < len(digits):
        return []
    spelt = r"[ ,-]{1,3}".join(f"(?:{digit}|{_DIGITS[int(digit)]})" for digit in digits)
    return [Span(*match.span()) for match in re.finditer(rf"\b{spelt}\b", fold(text))]
