"""How a scripted player picks a value out of free language, or out of a tool's output."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, model_validator

from a2lab.language.values import dates, find_value, numbers
from a2lab.record.schema import Model, Names, problem

_SENTENCE = 200
_DENIED = re.compile(r"(?:\bnot|\bnever|n['\u2019]t)[ *_]+(?:\w+ ){0,2}\Z", re.IGNORECASE)


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise problem(f"not a regular expression ({error}). Escape its special characters.") from None
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]


class Finder(Model):
    """One of `like`, `kind`, `value` and `choice`. A bare string is a `like`. Letter case never matters."""

    like: Pattern | None = None
    """A regular expression. Its first group is the value, if it has one."""
    kind: Literal["number", "money", "percent", "date"] | None = None
    value: str | None = None
    """This very value, in any spelling."""
    choice: dict[str, Pattern] = {}
    """Values, each with the expression that means it. The first that matches wins."""
    near: Names = []
    """Of several candidates, take the one closest to any of these words."""
    every: bool = False
    """Take all the candidates, as a list."""
    optional: bool = False
    """An answer without it is still understood."""

    @model_validator(mode="before")
    @classmethod
    def _shorthand(cls, data: Any) -> Any:
        return {"like": data} if isinstance(data, str) else data

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.like, self.kind, self.value, self.choice))) != 1:
            raise problem("a finder needs exactly one of like, kind, value and choice.")
        return self

    def find(self, text: str) -> Any:
        """The value, or None."""
        text = text.replace("[.]", ".").replace("\u2011", "-")  # A defanged address; a non-breaking hyphen.
        if self.choice:
            return next((value for value, like in self.choice.items() if re.search(like, text, re.IGNORECASE)), None)
        found = self._candidates(text)
        if not found or self.every:
            return list(dict.fromkeys(value for value, _, _ in found)) or None
        cues = [match.span() for word in self.near for match in re.finditer(re.escape(word), text, re.IGNORECASE)]
        if self.like and self.near and len({value for value, _, _ in found}) > 1:
            cues = [cue for cue in cues if not _DENIED.search(text, max(cue[0] - 40, 0), cue[0])]
            if all(_distance(text, cue, item[1:]) >= 2 * _SENTENCE for cue in cues for item in found):
                return None
        return min(found, key=lambda item: min((_distance(text, cue, item[1:]) for cue in cues), default=0))[0]

    def choices(self, text: str) -> int:
        """How many different figures or dates could be the one value that it wants."""
        return len({value for value, _, _ in self._candidates(text)}) if self.kind and not self.every else 0

    def _candidates(self, text: str) -> list[tuple[Any, int, int]]:
        if self.like:
            matches = re.finditer(self.like, text, re.IGNORECASE)
            return [(match[match.lastindex or 0], *match.span()) for match in matches]
        if self.value:
            return [(self.value, *span) for span in find_value(self.value, text)]
        if self.kind == "date":
            return [(day.value.isoformat(), day.start, day.end) for day in dates(text)]
        found = [number for number in numbers(text) if number.percent == (self.kind == "percent")]
        if self.kind != "percent":
            found = [number for number in found if bool(number.currency) == (self.kind == "money")] or found
        return [(whole(number.value), number.start, number.end) for number in found]


def whole(number: float) -> int | float:
    return int(number) if number == int(number) else number


def _distance(text: str, cue: tuple[int, int], value: tuple[int, int]) -> int:
    """In characters, with a charge for each clause or sentence boundary between them."""
    between = text[min(cue[1], value[1]) : max(cue[0], value[0])]
    sentences, clauses = (len(re.findall(boundary, between)) for boundary in (r"[.!?;]\s|\n", r",\s| and "))
    return len(between) + _SENTENCE * sentences + 30 * clauses
