"""Dates and instants as people write them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta, timezone
from functools import lru_cache
from typing import NamedTuple

from a2lab.language.letters import by_shape


class Date(NamedTuple):
    value: date
    start: int
    end: int


class Day(NamedTuple):
    """A date that may lack its year."""

    year: int | None
    month: int
    day: int
    start: int
    end: int
    either_way: bool = False
    """It is written like 03/04/2026, so that its day and month may be the other way round."""

    def falls_on(self, other: "date | Day") -> bool:
        swaps = self.either_way != (isinstance(other, Day) and other.either_way)
        same_year = None in (self.year, other.year) or self.year == other.year
        readings = [(self.month, self.day), *([(self.day, self.month)] if swaps else [])]
        return same_year and (other.month, other.day) in readings


_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|(?-i:May|MAY)|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_DAY_NUMBERS = {word: number for number, word in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30}
_ORDINAL = rf"(?:twenty-|thirty-)?(?:{'|'.join(_DAY_NUMBERS)})"
_DATE = re.compile(
    rf"""(?<![\w/])(?<!\w[-.])(?:
      (?P<y1>\d{{4}})(?P<s1>[-/.])(?P<m1>\d\d?)(?P=s1)(?P<d1>\d\d?)(?!\d|-\w)
    | (?P<d2>\d\d?)(?P<s2>[-/.])(?P<m2>\d\d?)(?P=s2)(?P<y2>\d{{4}})(?!\d)
    | (?P<d3>\d\d?|{_ORDINAL})(?:st|nd|rd|th)?(?:\ of\ |[ -])(?P<m3>{_MONTH})(?:\.?,?[ -](?P<y3>(?:19|20)\d\d)\b)?
    | (?P<m4>{_MONTH})\.?\ (?:the\ )?(?P<d4>\d\d?|(?<=the\ ){_ORDINAL})(?:st|nd|rd|th)?(?![\w%]|[.,:]\d\d?\b|,\d{{3}}\b)
      (?:,?\ ?(?P<y4>(?:19|20)\d\d)\b)?
    )""",
    re.IGNORECASE | re.VERBOSE,
)
_PERIOD = re.compile(
    rf"(?:the )?(?:(?P<month>{_MONTH})|q(?P<q>[1-4])|(?P<nth>{_ORDINAL}) quarter)(?: of|,)? (?P<year>\d{{4}})", re.I
)
_HINT = re.compile(rf"\d[-/.]\d\d?[-/.]\d|{_MONTH.replace('(?-i:May|MAY)', 'may')}")
_ZONES = {"z": 0, "utc": 0, "gmt": 0, "bst": 1, "cet": 1, "cest": 2, "eet": 2, "eest": 3, "ist": 5.5, "sgt": 8,
          "hkt": 8, "jst": 9, "aest": 10, "aedt": 11, "est": -5, "edt": -4, "cst": -6, "cdt": -5, "mst": -7,
          "mdt": -6, "pst": -8, "pdt": -7}  # fmt: skip
_CLOCK = re.compile(
    r"(?<![\d:])(\d\d?)(?::(\d\d)(?::(\d\d)(?:\.\d+)?)?|(?= ?[ap]\.?m\b)) ?(?:([ap])\.?m\b\.?)? ?"
    rf"\(?(?:({'|'.join(_ZONES)})\b)? ?(?:([-+])(\d\d?):?(\d\d)?)?\)?",
    re.IGNORECASE,
)
_FILLER = re.compile(r"\b(?:t|at|on|the|of|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)\b|\W", re.I)


@by_shape
def _may_hold_a_date(text: str) -> bool:
    return bool(_HINT.search(text.lower()))


@lru_cache(maxsize=1024)
def days(text: str) -> tuple[Day, ...]:
    """Every date in `text`, with or without a year. `03/04/2026` is read month first, `03.04.2026` day first."""
    if not _may_hold_a_date(text):
        return ()
    found = []
    for match in _DATE.finditer(text):
        form = next(n for n in "1234" if match[f"d{n}"])
        year, name, day = match[f"y{form}"], match[f"m{form}"], _day_number(match[f"d{form}"])
        month = int(name) if name.isdigit() else _MONTHS.index(name[:3].casefold()) + 1
        if form == "2" and day <= 12 and (match["s2"] != "." or month > 12):
            month, day = day, month
        with suppress(ValueError):
            date(int(year or 2000), month, day)
            found.append(
                Day(int(year) if year else None, month, day, *match.span(), form == "2" and match["s2"] != ".")
            )
    return tuple(found)


def _day_number(day: str) -> int:
    tens, _, units = day.casefold().rpartition("-")
    return int(day) if day.isdigit() else {"twenty": 20, "thirty": 30}.get(tens, 0) + _DAY_NUMBERS.get(units, 0)


def dates(text: str) -> list[Date]:
    """The dates in `text` that have a year."""
    return [Date(date(d.year, d.month, d.day), d.start, d.end) for d in days(text) if d.year]


def in_periods(text: str) -> str:
    """A month or a quarter of a year in one spelling, and any other text as it is."""
    if not (period := _PERIOD.fullmatch(text.strip())):
        return text
    if period["month"]:
        return f"{period['year']}-{_MONTHS.index(period['month'][:3].casefold()) + 1:02}"
    return f"Q{period['q'] or _day_number(period['nth'])} {period['year']}"


def mentions_time(text: str, instant: datetime) -> bool:
    """Whether `text` names the day of an instant, the day that ends at it, or its time of day."""
    eve = instant - timedelta(seconds=1)
    named = any(day.falls_on(instant) or day.falls_on(eve) for day in days(text))
    return named or (instant.hour not in (0, 23) and f"{instant:%H:%M}" in text)


def as_moment(value: object) -> Day | datetime | None:
    """`value` as an instant or a day, if that is all that it holds. An instant with no zone is in UTC."""
    text = value.isoformat() if isinstance(value, date) else value
    if not isinstance(text, str) or len(text) > 60 or len(found := days(text)) != 1:
        return None
    day = found[0]
    rest = f"{text[: day.start]} {text[day.end :]}"
    clock = _CLOCK.search(rest)
    if _FILLER.sub("", rest.replace(clock[0], " ") if clock else rest):
        return None
    if not clock or not day.year:
        return day
    hour, minute, second, half, zone, sign, hours, minutes = clock.groups()
    offset = timedelta(hours=int(hours or 0), minutes=int(minutes or 0)) * (-1 if sign == "-" else 1)
    offset += timedelta(hours=_ZONES.get((zone or "z").casefold(), 0))
    hour = int(hour) % 12 + 12 * (half.lower() == "p") if half else int(hour)
    try:
        local = datetime(day.year, day.month, day.day, hour, int(minute or 0), int(second or 0))
        return local.replace(tzinfo=timezone(offset) if offset else UTC)
    except ValueError:
        return None
