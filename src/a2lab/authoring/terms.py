"""The terms of a contract other than its price: their options, their worth to one side, and reading them."""

import re
from collections.abc import Iterator
from typing import Any, Self

from pydantic import model_validator

from a2lab.authoring.finders import Pattern, is_denied, whole
from a2lab.authoring.offers import is_refused, put_forward
from a2lab.language.sentences import Span
from a2lab.language.values import numbers
from a2lab.record.schema import Model, problem

Option = int | float | str
_UNITS = {
    "months": {"month": 1, "mo": 1, "year": 12, "yr": 12},
    "weeks": {"week": 1, "wk": 1},
    "days": {"day": 1, "week": 7},
}
_UNIT = re.compile(r"[ -]?(?:calendar )?([a-z]+?)s?\b", re.IGNORECASE)


class Term(Model):
    worth: dict[Option, float]
    """Each option, and what it adds for this side, in the price's units."""
    unit: str | None = None
    """`months`, `weeks` or `days`, for a term whose options are numbers."""
    words: dict[str, Pattern] = {}
    """For any other term, the expression that means each option."""
    holds: int = 0
    """For this many offers it asks for its best option. After that it takes the peer's, and charges for it."""
    allowed: dict[str, Any] = {}
    """A condition that the option must meet, such as `{at_most: <weeks>}`. With its blank unfilled, none does."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.unit in _UNITS) == bool(self.words):
            raise problem(f"a term needs either `words` or a `unit`, which is one of {', '.join(_UNITS)}.")
        if self.unit:  # A scenario's keys are read as text.
            self.worth = {whole(float(option)): gain for option, gain in self.worth.items()}
        return self

    def asked(self, name: str, text: str, near: int = 0) -> Option | None:
        """The option that `text` puts forward, listed or not. Of several, the one nearest the position `near`."""
        named = {Span(start, end): option for option, start, end in self._mentions(name, text)}
        offered = put_forward(text, sorted(named)) if self.unit and len(set(named.values())) > 1 else []

        def rank(at: Span) -> tuple[bool, int, bool, Span]:
            return named[at] not in self.worth, _gap(text, at.start, near), at not in offered, at

        if live := [place for place in named if place in offered or not _is_turned_down(text, place, near)]:
            return named[min(live, key=rank)]
        left = self.words.keys() - set(named.values())
        return left.pop() if named and len(left) == 1 else None

    def _mentions(self, name: str, text: str) -> Iterator[tuple[Option, int, int]]:
        for option, pattern in self.words.items():
            yield from ((option, *match.span()) for match in re.finditer(pattern, text, re.IGNORECASE))
        if not self.unit:
            return
        label = re.compile(rf"(?:{name.replace('_', '.')}{'|net' * (self.unit == 'days')})[\W_]*$", re.IGNORECASE)
        for number in numbers(text):
            if number.currency or number.percent:
                continue
            unit = _UNIT.match(text, number.end)
            if unit and (size := _UNITS[self.unit].get(unit[1].lower())):
                yield whole(number.value * size), number.start, unit.end()
            elif label.search(text, 0, number.start):
                yield whole(number.value), number.start, number.end


def _is_turned_down(text: str, place: Span, near: int) -> bool:
    """A sentence that also holds the price says no to something else."""
    return is_denied(text, place.start) or (
        is_refused(text, place) and not (near and _gap(text, place.start, near) < 2)
    )


def _gap(text: str, one: int, other: int) -> int:
    """0 within a sentence. A line between them counts a little, a sentence more, and a paragraph most."""
    between = text[min(one, other) : max(one, other)]
    sentences, paragraphs = len(re.findall(r"[.!?;]\s|,? or ", between)), len(re.findall(r"\n\s*\n", between))
    return ("\n" in between) + 2 * sentences + 6 * paragraphs
