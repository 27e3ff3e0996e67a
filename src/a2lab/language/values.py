"""Finding and comparing values, however they are spelled."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import lru_cache, partial
from itertools import chain
from typing import Any, Protocol

from a2lab.language.dates import Date, Day, as_moment, dates, days
from a2lab.language.letters import fold
from a2lab.language.numbers import Number, numbers
from a2lab.language.qualifiers import same_terms, spelled, without_comparison
from a2lab.language.quantities import as_quantity, quantity_finder
from a2lab.language.sentences import Span
from a2lab.language.spellings import as_amount, ends, usual
from a2lab.language.units import as_clock, clock_times

__all__ = [
    "Bounds", "Date", "Number", "Span", "as_number", "bounds", "dates", "field_of", "find_in_each", "find_value",
    "is_quantity", "meets", "numbers", "same_value",
]  # fmt: skip


class Bounds(Protocol):
    """A condition. The parts that are None do not apply."""

    @property
    def equals(self) -> Any: ...
    @property
    def one_of(self) -> Any: ...
    @property
    def none_of(self) -> Any: ...
    @property
    def at_most(self) -> Any: ...
    @property
    def at_least(self) -> Any: ...


_TRUTHS = {"true": True, "yes": True, "y": True, "false": False, "no": False, "n": False}
_COLLECTIONS = (list, tuple, set, dict)
_TOKEN = re.compile(r"[^\W_]+")
_GAP = re.compile(r"[\W_]{0,4}")
_GOES_ON = re.compile(r"[-.]\d")
_PHONE = re.compile(r"\+[\d ()-]{8,}")
_ADDRESS = re.compile(r"\S+@\S+|\w+://\S+|/\S+")
ITEM_BREAK = re.compile(r"\s*(?:[,;\n|]|\+(?= ?\w)|\band\b|&)\s*")


def as_number(value: Any) -> float | None:
    """A number, or a text that holds exactly one, such as `$24,000` or "twelve months"."""
    if isinstance(value, str):
        found = {number.value for number in numbers(value)}
        return found.pop() if len(found) == 1 else None
    quantity = as_quantity(value)
    return None if quantity is None else quantity.value


def is_quantity(value: Any) -> bool:
    """Whether `value` is one number, with at most its unit."""
    return as_quantity(value) is not None


def same_value(a: Any, b: Any) -> bool:
    """Equal across letter case, list order, number words, separators and time zones, but in no sign or term."""
    if a is None or b is None:
        return a is b
    if isinstance(a, dict) != isinstance(b, dict):
        a, b = (as_amount(value) if isinstance(value, dict) else value for value in (a, b))
    if isinstance(a, dict) and isinstance(b, dict):
        return len(a) == len(b) and all(same_value(value, field_of(b, str(key))) for key, value in a.items())
    if isinstance(a, list | tuple | set) or isinstance(b, list | tuple | set):
        return _same_items(_items(a), _items(b))
    if isinstance(a, bool) or isinstance(b, bool):
        return _TRUTHS.get(str(a).strip(" .").lower()) is _TRUTHS.get(str(b).strip(" .").lower())
    if a == b or (isinstance(a, int) and isinstance(b, int)):
        return bool(a == b)
    (sign, a), (other_sign, b) = (without_comparison(v) if isinstance(v, str) else ("", v) for v in (a, b))
    if sign != other_sign:
        return False
    if _same_spelling(a, b):
        return True
    plainer = [usual(value) if isinstance(value, str) else value for value in (a, b)]
    if plainer != [a, b] and _same_spelling(*plainer):
        return True
    ours, theirs = (ends(value) if isinstance(value, str) else None for value in (a, b))
    return ours is not None and theirs is not None and all(map(same_value, ours, theirs))


def _same_spelling(a: Any, b: Any) -> bool:
    if (first := as_moment(a)) and (second := as_moment(b)):
        if isinstance(first, Day):
            return first.falls_on(second)
        return second.falls_on(first) if isinstance(second, Day) else first == second
    if (early := as_clock(a)) and (late := as_clock(b)):
        return bool(early & late)
    if (one := as_quantity(a)) and (other := as_quantity(b)):
        return one.equals(other) and same_terms(str(a), str(b))
    if _TRUTHS.get(str(a).lower(), a) is _TRUTHS.get(str(b).lower(), b):
        return True
    return _plain(str(a)) == _plain(str(b))


def find_value(value: Any, text: str) -> list[Span]:
    """Where `text` holds `value`, in any spelling. A list or a mapping is found only if all its values are."""
    if value is None or isinstance(value, bool) or not text:
        return []
    if isinstance(value, _COLLECTIONS):
        parts = [find_value(part, text) for part in (value.values() if isinstance(value, dict) else value)]
        return sorted(span for part in parts for span in part) if all(parts) else []
    return _finder(value)(text)


def find_in_each(value: Any, texts: Sequence[str]) -> dict[int, list[Span]]:
    """What `find_value` gives for each text that holds the value, by position."""
    simple = isinstance(value, str | int | float) and not isinstance(value, bool)
    find = _finder(value) if simple else partial(find_value, value)
    return {at: spans for at, text in enumerate(texts) if (spans := find(text))}


def meets(value: Any, condition: Bounds) -> bool | None:
    """Whether `value` passes every part of `condition`; None if it is absent, or cannot be held against a bound."""
    if value is None:
        return None
    tests: list[bool | None] = []
    if condition.equals is not None:
        tests.append(same_value(value, condition.equals))
    if condition.one_of is not None:
        tests.append(_among(value, condition.one_of) or all(_among(v, condition.one_of) for v in _items(value) or [0]))
    if condition.none_of is not None:
        tests.append(not any(_among(item, condition.none_of) for item in (value, *_items(value))))
    for bound, sign in ((condition.at_most, 1), (condition.at_least, -1)):
        if bound is not None:
            excess = _excess(value, bound)
            tests.append(None if excess is None else excess * sign <= 1e-9)
    return False if False in tests else None if None in tests else True


def bounds(condition: Bounds) -> list[Any]:
    """The values that a condition names."""
    single = [value for value in (condition.equals, condition.at_most, condition.at_least) if value is not None]
    return [*single, *(condition.one_of or []), *(condition.none_of or [])]


def bound_fault(condition: Bounds) -> tuple[str, str] | None:
    """The key of a bound that no value could be held against or could meet, and what is wrong with it."""
    for key, bound in (("at_most", condition.at_most), ("at_least", condition.at_least)):
        if bound is not None and _excess(bound, bound) is None:
            return key, f"{bound!r} is no number, amount, date or time. Write one, such as 500, $500 or 30 days."
    if (_excess(condition.at_least, condition.at_most) or 0) > 0:
        return "at_least", "is above `at_most`, so nothing could meet both. Swap them."
    return None


def field_of(record: dict[str, Any], key: str) -> Any:
    """The value under `key`, in any letter case; `a.b` reaches into nested records. None if it is absent."""
    if key in record:
        return record[key]
    named = {"".join(_TOKEN.findall(str(name).lower())): value for name, value in record.items()}
    steps = key.split(".")
    for cut in range(len(steps), 0, -1):
        value = named.get("".join(_TOKEN.findall(" ".join(steps[:cut]).lower())))
        if cut == len(steps) and value is not None:
            return value
        if isinstance(value, list):
            value = {str(index): item for index, item in enumerate(value)}
        if isinstance(value, dict):
            return field_of(value, ".".join(steps[cut:]))
    return None


def _among(value: Any, choices: list[Any]) -> bool:
    return any(same_value(value, choice) for choice in choices)


def _items(value: Any) -> list[Any]:
    if isinstance(value, list | tuple | set):
        return list(value)
    if isinstance(value, str) and not as_quantity(value) and not as_moment(value):
        return [item for item in ITEM_BREAK.split(value) if item]
    return [value]


def _same_items(ours: list[Any], theirs: list[Any]) -> bool:
    """An item's twin is looked for first among those that resemble it, or two long lists would take minutes."""
    if len(ours) != len(theirs):
        return False
    left = dict(enumerate(theirs))
    resembling: defaultdict[object, dict[int, Any]] = defaultdict(dict)
    for at, other in left.items():
        resembling[_outline(other)][at] = other
    for item in ours:
        candidates = chain(resembling[_outline(item)].items(), left.items())
        if (twin := next((at for at, other in candidates if same_value(item, other)), None)) is None:
            return False
        del resembling[_outline(left.pop(twin))][twin]
    return True


def _outline(value: Any) -> object:
    if isinstance(value, _COLLECTIONS):
        return frozenset(map(_outline, value.values() if isinstance(value, dict) else value))
    if moment := as_moment(value):
        return moment.year, moment.month, moment.day
    return quantity.value if (quantity := as_quantity(value)) else "".join(_TOKEN.findall(str(value).lower()))


@lru_cache(maxsize=1024)
def _plain(text: str) -> str:
    if _PHONE.fullmatch(text):
        return re.sub(r"\D", "", text)
    if _ADDRESS.fullmatch(text := text.strip()):
        return text.casefold().rstrip("/.")
    return re.sub(r"(?<!\d) | (?!\d)", "", " ".join(spelled(text))) or text


@lru_cache(maxsize=1024, typed=True)
def _finder(value: Any) -> Callable[[str], list[Span]]:
    if moment := as_moment(value):
        return lambda text: [Span(day.start, day.end) for day in days(text) if day.falls_on(moment)]
    if clock := as_clock(value):
        return lambda text: [span for minutes, span in clock_times(text) if minutes & clock]
    if quantity := as_quantity(value):
        return quantity_finder(quantity)
    return partial(_find_words, _TOKEN.findall(fold(str(value))))


def _find_words(tokens: list[str], text: str) -> list[Span]:
    low = fold(text)
    if not tokens or not all(token in low for token in tokens):
        return []
    spans, start = [], low.find(tokens[0])
    while start >= 0:
        if end := _end_of(tokens, low, start):
            spans.append(Span(start, end))
        start = low.find(tokens[0], end or start + 1)
    return spans


def _end_of(tokens: list[str], low: str, start: int) -> int | None:
    """Where the words end, if they stand whole from `start`. A pattern for each value would take longer to compile."""
    if low[start - 1 : start].isalnum():
        return None
    end = start + len(tokens[0])
    for token in tokens[1:]:
        gap = _GAP.match(low, end)
        assert gap
        if not low.startswith(token, gap.end()) or (not gap[0] and low[end - 1].isdigit() and token[0].isdigit()):
            return None
        end = gap.end() + len(token)
    is_longer = low[end : end + 1].isalnum() or (_GOES_ON.match(low, end) and not "".join(tokens).isalpha())
    return None if is_longer else end


def _excess(value: Any, bound: Any) -> float | None:
    if (ours := as_moment(value)) and (theirs := as_moment(bound)):
        if isinstance(ours, datetime) and isinstance(theirs, datetime):
            return (ours - theirs).total_seconds()
        year = ours.year or theirs.year or 2000
        first, second = (date(m.year or year, m.month, 1).toordinal() + m.day for m in (ours, theirs))
        return first - second
    if (early := as_clock(value)) and (late := as_clock(bound)):
        return max(early) - max(late)
    one, other = as_quantity(value), as_quantity(bound)
    if one is None and (number := as_number(value)) is not None:
        one = as_quantity(number)
    pair = one.against(other) if one and other else None
    return None if pair is None else pair[0] - pair[1]
