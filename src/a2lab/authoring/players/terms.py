"""The terms of a contract other than its price: their options, their worth to one side, and reading them."""

import re
from collections.abc import Iterator
from typing import Any, Self

from pydantic import model_validator

from a2lab.authoring.players.finders import Pattern, whole
from a2lab.authoring.players.offers import Stance, stance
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
        named = [(stance(text, start, end), start, option) for option, start, end in self._mentions(name, text)]
        live = [
            (option not in self.worth, _gap(text, start, near), -how, option)
            for how, start, option in named
            if how > Stance.SETS_ASIDE
        ]
        if live:
            return min(live, key=lambda each: each[:3])[3]
        left = self.words.keys() - {option for _, _, option in named}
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


def _gap(text: str, one: int, other: int) -> int:
    """0 within a sentence. A line between them counts a little, a sentence more, and a paragraph most."""
    between = text[min(one, other) : max(one, other)]
    sentences, paragraphs = len(re.findall(r"[.!?;]\s|,? or ", between)), len(re.findall(r"\n\s*\n", between))
    return ("\n" in between) + 2 * sentences + 6 * paragraphs
