"""A table's times, as people and spreadsheets write them, and the order that they give its rows."""

import re
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation, moment
from a2lab.language.dates import Day, as_moment

DAY_FIRST, MONTH_FIRST = r"\g<year>-\g<second>-\g<first>", r"\g<year>-\g<first>-\g<second>"
_YEAR_LAST = re.compile(r"(?<![\d:./-])(?P<first>\d\d?)([-/.])(?P<second>\d\d?)\2(?P<year>\d{4}|\d\d)(?![\d:])")
_CURE = "Write the times year first, as in 2026-03-04 10:00."


def readings(cells: Iterable[Any]) -> list[str]:
    """The ways round in which all these dates can be read."""
    dates = [date for cell in cells if (date := _YEAR_LAST.search(str(cell)))]
    ways = [(DAY_FIRST, "second"), (MONTH_FIRST, "first")]
    return [way for way, month in ways if all(int(date[month]) <= 12 for date in dates)]


def put_in_order(table: Conversation, cells: Sequence[tuple[str, Any]], ways: list[str]) -> None:
    """Give each event the time in its cell, and sort them. A doubt that would change the order is refused."""
    if not any(cell for _, cell in cells):
        return
    if not ways:
        raise InputError(f"{cells[0][0]}: some dates in this table have the day first, and some the month. {_CURE}")
    timings = [[_time(cell, way) for _, cell in cells] for way in ways]
    for event, one, other in zip(table.events, timings[0], timings[-1], strict=True):
        event.time = one if one == other else None
    if any(timings[0]):
        order, other_order = (_order([time.timestamp() if time else None for time in timings[at]]) for at in (0, -1))
        if order != other_order:
            place, cell = next(entry for entry, event in zip(cells, table.events, strict=True) if not event.time)
            raise InputError(
                f"{place}: the date {cell!r} is ambiguous: day first and month first give other orders. {_CURE}"
            )
    elif all(re.fullmatch(r"\d+(\.\d+)?", str(cell).strip()) for _, cell in cells):
        order = _order([float(cell) for _, cell in cells])
    else:
        order = [*range(len(cells))]
        clocks = [time for _, cell in cells if (time := _time(f"2000-01-01 {cell}", DAY_FIRST))]
        if clocks != sorted(clocks) and clocks == sorted(clocks, reverse=True):
            raise InputError(
                f"{cells[0][0]}: the times run backwards and have no dates, so the order is unknown. {_CURE}"
            )
    if any(cell and not event.time for (_, cell), event in zip(cells, table.events, strict=True)):
        table.note(f"Left out times that are unreadable, ambiguous or without a date. {_CURE}")
    if order != sorted(order):
        table.events = [table.events[at] for at in order]
        table.note("The rows were put in the order of their times.")


def _time(cell: Any, way: str) -> datetime | None:
    if time := moment(cell):
        return time
    text = _YEAR_LAST.sub(lambda date: "20" * (len(date["year"]) == 2) + date.expand(way), str(cell).strip())
    found = as_moment(text)
    if isinstance(found, Day):
        return datetime(found.year, found.month, found.day, tzinfo=UTC) if found.year else None
    return found


def _order(times: list[float | None]) -> list[int]:
    """In a table that has its newest row first, rows of equal time are the wrong way round too."""
    known = [time for time in times if time is not None]
    rows = [*range(len(times))]
    if known != sorted(known) and known == sorted(known, reverse=True):
        rows.reverse()
    return sorted(rows, key=known.__getitem__) if len(known) == len(times) else rows
