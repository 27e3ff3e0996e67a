"""Numbers as people write them: `$1.2M`, `35.000 €`, `7 %`, "twelve"."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from a2lab.language.dates import days
from a2lab.language.letters import fold, words


class Number(NamedTuple):
    value: float
    currency: str | None
    """An ISO code, or `$` for a dollar of no stated country."""
    percent: bool
    start: int
    end: int


_CODES = "usd eur gbp jpy chf cad aud nzd sgd hkd inr cny sek nok dkk pln brl mxn zar aed krw"
CURRENCIES = {code: code.upper() for code in _CODES.split()} | {
    "$": "$", "dollar": "$", "buck": "$", "us$": "USD", "us dollar": "USD", "c$": "CAD", "ca$": "CAD", "a$": "AUD",
    "au$": "AUD", "s$": "SGD", "hk$": "HKD", "nz$": "NZD", "r$": "BRL", "€": "EUR", "euro": "EUR", "£": "GBP",
    "pound": "GBP", "quid": "GBP", "¥": "JPY", "yen": "JPY", "₹": "INR", "rupee": "INR", "franc": "CHF",
    "canadian dollar": "CAD", "australian dollar": "AUD",
}  # fmt: skip
_SCALES = {"k": 1e3, "thousand": 1e3, "grand": 1e3, "lakh": 1e5, "m": 1e6, "mm": 1e6, "mn": 1e6, "mil": 1e6,
           "million": 1e6, "crore": 1e7, "b": 1e9, "bn": 1e9, "billion": 1e9, "trillion": 1e12, "hundred": 100,
           "dozen": 12}  # fmt: skip
_UNITS = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(f"{_UNITS} seventeen eighteen nineteen".split())}
_WORDS |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}
_BIG = ("hundred", "thousand", "million", "billion", "dozen", "grand")

_DIGITS = re.compile(r"\d(?:\d{0,2}(?:[ \u00a0\u202f']\d{3})+(?:[.,]\d\d?)?(?![,.]?\d)|\d*(?:[.,:/]\d+)*)")
_SMALL = "|".join(sorted(_WORDS, key=len, reverse=True))
_SPELLED = re.compile(
    rf"\b(?:{_SMALL}|(?:half a|a quarter(?: of a)?|a)(?= (?:{'|'.join(_BIG[:-1])})\b))"
    rf"(?:[ -](?:(?:and |point )?(?:{_SMALL})|and a half|{'|'.join(_BIG)})\b)*\b"
)
SPELLING_HINTS = frozenset((*_WORDS, *_BIG))
_LETTERS = re.compile("[a-z]+")
_ISO = _CODES.replace(" ", "|")
_PREFIX = re.compile(rf"(?:(?:\b(?:us|ca?|au?|s|hk|nz|r))?\$|[€£¥₹]|\b(?:{_ISO})(?: ?\$)?)[ \u00a0]?\Z")
_SIGNS = (*"$€£¥₹", *_CODES.split())
_SUFFIX = re.compile(
    r"(?:(?P<letter>k|mm?|b)\b|[ -]?(?P<scale>thousand|grand|lakh|million|mn|mil|crore|bn|billion|trillion|hundred"
    r"|dozen|k)\b)?"
    rf"(?:[ \u00a0\u202f-]?(?:(?P<percent>%|per ?cent\b|pct\b)|(?P<cents>cents?\b|¢)|(?P<currency>[€£$¥](?! ?\d)"
    rf"|(?:{_ISO}|(?:us |canadian |australian )?dollar|buck|euro|pound|quid|yen|rupee|franc)(?=s?\b))s?))?"
)
_GLUED_UNIT = re.compile(
    r"(?:[kmgtp]i?b(?:ps)?|ms|s|secs?|mins?|h|hrs?|d|days?|w|wks?|mos?|months?|y|yrs?|x|kg|mg|g|t|lbs?|km|[cm]?m|m?l"
    r"|[km]wh?|pcs|units?|bps|ft|rps)\b"
)
_IDENTIFIER_BEFORE = re.compile(r"(?:\w|(?<!\bnet)(?<=[a-z])[-_]|[a-z]\.|[a-z]\d+[-./]|[a-z]{2}/\w*/)\Z")
_IDENTIFIER_AFTER = re.compile(r"\w|-[A-Z]+\b(?<![A-Z]{4})|-[A-Za-z]+\d|-\d+-\d")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:,\d\d)*(?:,\d{3})+(?:\.\d+)?")
_DOTTED = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")
_PLAIN = re.compile(r"\d{1,15}(?:\.\d+)?")
_CELL_EDGE = re.compile(r",[\w\"]")
_RANGE = re.compile(r" ?[-–] ?| to | and | or ")
_HALF = re.compile(r" 1/2(?<=\d 1/2)(?![\d/])")


@lru_cache(maxsize=1024)
def all_digits(text: str) -> str | None:
    """A text in which the significant digits of each number stand together; None if that takes reading them."""
    if not text.isascii() or "1/2" in text:
        return None
    bare = text.replace(",", "").replace(".", "").replace(" ", "").replace("'", "")
    if SPELLING_HINTS.isdisjoint(words(text)):
        return bare
    return " ".join([bare, *map(_spelled_digits, fold(text).split("\n"))])


@lru_cache(maxsize=4096)
def _spelled_digits(line: str) -> str:
    return " ".join(f"{number.value:.15g}".replace(".", "") for number in _in_words(line))


def currencies(text: str) -> set[str]:
    """The currencies that `text` names by code, by country or beside a figure."""
    spaced = f" {' '.join(word.removesuffix('s') for word in words(text))} "
    named = {code for name, code in CURRENCIES.items() if name not in ("pound", "buck") and f" {name} " in spaced}
    return named | {number.currency for number in numbers(text) if number.currency}


def numbers(text: str) -> list[Number]:
    """The numbers in `text`, in order. Digits inside identifiers, dates and clock times are not numbers."""
    return list(_numbers(text))


@lru_cache(maxsize=1024)
def _numbers(text: str) -> tuple[Number, ...]:
    low = _HALF.sub(".500", fold(text))
    found = list(_in_digits(text, low))
    if found and (dated := {at for day in days(text) for at in range(day.start, day.end)}):
        found = [number for number in found if number.end - 1 not in dated]
    if not SPELLING_HINTS.isdisjoint(words(text)):
        found = sorted([*found, *_in_words(low)], key=lambda number: number.start)
    for at in range(len(found) - 1):
        found[at] = _opening_range(low, found[at], found[at + 1])
    return tuple(found)


def _in_digits(text: str, low: str) -> Iterator[Number]:
    for match in _DIGITS.finditer(low):
        start, end = match.span()
        before = low[max(0, start - 12) : start]
        prefix = _PREFIX.search(low, max(0, start - 6), start) if before.rstrip().endswith(_SIGNS) else None
        if not prefix and before[-1:] != " " and _IDENTIFIER_BEFORE.search(before):
            continue
        number = _dressed(low, 1.0, prefix, start, end)
        if number.end == end and _IDENTIFIER_AFTER.match(text, end) and not _GLUED_UNIT.match(low, end):
            continue
        if text[end : number.end] in ("m", "mm", "b", "B") and not number.currency and "." not in match[0]:
            number = number._replace(value=1.0, end=end)
        in_row = not prefix and (low[start - 1 : start] == "," or bool(_CELL_EDGE.match(low, end)))
        value = None if in_row and "," in match[0] else _value(match[0], number)
        if value is None:
            yield from _cells(match)
            continue
        edge = low[max(0, number.start - 2) : number.start]
        if edge[-1:] in ("-", "−") and edge[:-1] in ("", " ", "(", ",", "=", ":", "\t"):
            value, number = -value, number._replace(start=number.start - 1)
        yield Number(round(value * number.value, 9), *number[1:])


def _dressed(low: str, value: float, prefix: re.Match[str] | None, start: int, end: int) -> Number:
    """The number with the scale, currency and per cent sign that stand around it."""
    suffix = _SUFFIX.match(low, end)
    assert suffix
    currency = prefix and CURRENCIES.get(prefix[0].strip(), prefix[0][:3].upper())
    if suffix["currency"] and currency in (None, "$"):
        currency = CURRENCIES[suffix["currency"]]
    value *= _SCALES.get(suffix["letter"] or suffix["scale"], 1) * (0.01 if suffix["cents"] else 1)
    return Number(value, currency, bool(suffix["percent"]), prefix.start() if prefix else start, suffix.end())


def _value(digits: str, dress: Number) -> float | None:
    if "." in digits and _DOTTED.fullmatch(digits):
        continental = dress.currency not in (None, "$", "USD", "GBP") and dress.value == 1
        if continental or "," in digits or (digits.count(".") > 1 and (dress.currency or digits.count(".") < 3)):
            return float(digits.replace(".", "").replace(",", "."))
    if _PLAIN.fullmatch(digits):
        return float(digits)
    if _GROUPED.fullmatch(digits):
        return float(digits.replace(",", ""))
    if " " in digits and not (dress.currency or digits.endswith("00") or digits.count(" ") > 1):
        return None
    bare = re.sub(r"[ \u00a0\u202f'’]", "", digits)
    if re.fullmatch(r"\d{1,15}(?:[.,]\d\d?)?", bare) and (bare != digits or dress.currency or dress.percent):
        return float(bare.replace(",", "."))
    return None


def _cells(match: re.Match[str]) -> Iterator[Number]:
    """Digits that make no single number are neighbouring cells, or else a version, an address or a clock time."""
    for cell in re.finditer(r"[^,/ ]+", match[0]):
        if _PLAIN.fullmatch(cell[0]):
            yield Number(float(cell[0]), None, False, match.start() + cell.start(), match.start() + cell.end())


def _in_words(low: str) -> Iterator[Number]:
    for match in _SPELLED.finditer(low):
        words = list(_LETTERS.finditer(low, *match.span()))
        while words:
            value, used = _read_words([word[0] for word in words[:24]])
            start = words[0].start()
            if words[0][0] not in ("and", "point"):
                yield _dressed(low, value, _PREFIX.search(low, max(0, start - 6), start), start, words[used - 1].end())
            words = words[used:]


def _read_words(words: list[str]) -> tuple[float, int]:
    """The first number that these words spell, and how many of them it takes."""
    total = part = place = 0.0
    room, used = 100, 1
    for at, word in enumerate(words):
        if word in ("and", "point") and not at:
            break
        if word in _WORDS and place:
            part, place = part + _WORDS[word] * place, place / 10
        elif word in _WORDS and _WORDS[word] < room and (words[at - 1] != "and" or room == 100):
            part, room = part + _WORDS[word], 10 if _WORDS[word] >= 20 else 0
        elif word in _WORDS and at == 1 and 0 < part < 10 <= _WORDS[word]:  # "seven twenty-five"
            part, room = part * 100 + _WORDS[word], 10 if _WORDS[word] >= 20 else 0
        elif word in _WORDS:
            break
        elif word in ("hundred", "dozen"):
            part, room, place = (part or 1) * _SCALES[word], 100, 0
        elif word in _BIG:
            total, part, room, place = total + (part or 1) * _SCALES[word], 0, 100, 0
        elif word in ("half", "quarter"):
            part += 0.5 if word == "half" else 0.25
        else:
            place = 0.1 if word == "point" else place
            continue
        used = at + 1
    return round(total + part, 9), used


def _opening_range(low: str, first: Number, second: Number) -> Number:
    """In `$30-35k` and `5 to 7%`, the first number takes its scale and its sign from the second."""
    if second.start - first.end > 5 or not low[first.end - 1].isdigit():
        return first
    if not _RANGE.fullmatch(low, first.end, second.start):
        return first
    scale = _SCALES.get(low[second.start : second.end].lstrip("$€£0123456789., "), 1)
    value = first.value * scale if second.value / 10 < first.value * scale < second.value else first.value
    return first._replace(
        value=value, percent=second.percent and not first.currency and "and" not in low[first.end : second.start]
    )
