"""Units of measure, and times of day."""

import re
from collections.abc import Iterator
from functools import lru_cache

from a2lab.language.letters import fold
from a2lab.language.numbers import numbers
from a2lab.language.sentences import Span

_DAY = 86_400
_MONTH = 2_629_800
_TABLE = {
    "time": {"ms millisecond": 0.001, "s sec second": 1, "min minute": 60, "h hr hour": 3600, "d day": _DAY,
             "wk week": 7 * _DAY, "fortnight": 14 * _DAY, "mo month": _MONTH, "quarter": 3 * _MONTH,
             "yr year": 12 * _MONTH, "decade": 120 * _MONTH},
    "mass": {"mg milligram": 0.001, "g gram": 1, "kg kilo kilogram": 1e3, "t tonne ton": 1e6,
             "oz ounce": 28.349523125, "lb": 453.59237},
    "length": {"mm millimetre millimeter": 0.001, "cm centimetre centimeter": 0.01, "m metre meter": 1,
               "km kilometre kilometer": 1e3, "ft foot feet": 0.3048, "yd yard": 0.9144, "mile": 1609.344},
    "volume": {"ml millilitre milliliter": 0.001, "cl centilitre centiliter": 0.01, "l litre liter": 1,
               "hl hectolitre hectoliter": 100},
    "data": {"kb kilobyte": 1e3, "mb megabyte": 1e6, "gb gigabyte gig": 1e9, "tb terabyte": 1e12, "pb petabyte": 1e15},
    "power": {"watt": 1, "kw kilowatt": 1e3, "mw megawatt": 1e6, "gw gigawatt": 1e9},
    "energy": {"kwh": 1e3, "mwh": 1e6, "gwh": 1e9},
    "share": {"%": 1, "bp bps basis": 0.01},
}  # fmt: skip
MEASURES = {
    name: (kind, size) for kind, units in _TABLE.items() for names, size in units.items() for name in names.split()
}
"""Each unit's kind, and its size in that kind's base unit."""

_DECLARED = re.compile(r"\bin ([a-z]+)\b|\b(days|weeks|months|years|hours|minutes|seconds)\b|[_(](\w+)\)?$")
_WORDED = re.compile(r"(?<![\d%] )\b(half an?|an?) (hour|day|week|fortnight|month|year|decade)( and a half)?\b")
_COMPOUND = re.compile(
    r"(?<![\w.,:])(\d{1,3}) ?(year|yr|week|day|hour|hr|h|minute|min)s?,? ?(?:and )?"
    r"(\d\d?) ?(month|day|hour|minute|min|m|second|sec)s?\b"
)
_DIGITAL = re.compile(
    r"(?<![\d:.-])(\d\d?)(?:[:.h](\d\d)(?::00)?(?![\d:])|(?= ?[ap]\.?m\b))(?: ?([ap])\.?m\b)?"
    r"|\b(noon|midday|midnight)\b"
)
_SPOKEN = re.compile(r"\b(half|quarter|five|ten|twenty(?:-five)?) (past|to) (\w+)|\b(\w+) o'clock")


def singular(word: str) -> str:
    return word if len(word) < 3 or word in MEASURES else word.removesuffix("s")


def with_unit(value: object, about: str) -> object:
    """A bare number, with the unit that its description gives it: 24, "term in months" is "24 months"."""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return value
    return f"{value} {unit}" if (unit := _declared_unit(about)) else value


@lru_cache(maxsize=256)
def _declared_unit(about: str) -> str | None:
    units = (singular(next(filter(None, match.groups()))) for match in _DECLARED.finditer(about.lower().strip()))
    return next((unit for unit in units if unit in MEASURES and len(unit) > 1), None)


def worded_durations(text: str) -> Iterator[tuple[float, Span]]:
    """The seconds in "a fortnight", "half a year", "a year and a half" and "2 hours 15 minutes"."""
    for match in _COMPOUND.finditer(fold(text)):
        large, small = MEASURES[match[2]][1], MEASURES["min" if match[4] == "m" else match[4]][1]
        if int(match[3]) * small < large <= 60 * small:
            yield int(match[1]) * large + int(match[3]) * small, Span(*match.span())
    for match in _WORDED.finditer(fold(text)):
        count = 0.5 if match[1].startswith("half") else 1.5 if match[3] else 1
        yield count * MEASURES[match[2]][1], Span(*match.span())


def clock_times(text: str) -> Iterator[tuple[set[int], Span]]:
    """Times of day, as the minutes after midnight that each could mean."""
    low = fold(text)
    for match in _DIGITAL.finditer(low):
        if match[4]:
            yield {0 if match[4] == "midnight" else 720}, Span(*match.span())
        elif match[3] or "." not in match[0]:
            hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
            yield {hour * 60 + int(match[2] or 0)}, Span(*match.span())
    for match in _SPOKEN.finditer(low):
        if hours := numbers(match[3] or match[4]):
            step = {"half": 30, "quarter": 15, None: 0}.get(match[1])
            step = int(numbers(match[1])[0].value) if step is None else step
            minute = int(hours[0].value) * 60 + (-step if match[2] == "to" else step)
            yield {minute % 720, minute % 720 + 720}, Span(*match.span())


def as_clock(value: object) -> set[int] | None:
    """`value` as a time of day, if that is all that it holds."""
    if not isinstance(value, str) or len(value) > 20:
        return None
    return next(
        (minutes for minutes, span in clock_times(value) if not (value[: span.start] + value[span.end :]).strip(" .")),
        None,
    )
