"""Questions whose values must first be found in the text, as both the audit and the fit need them put."""

import re
from typing import Any

from a2lab.language.dates import as_moment, days
from a2lab.language.letters import fold
from a2lab.language.numbers import currencies, numbers
from a2lab.language.quantities import as_quantity, quantity_at
from a2lab.language.sentences import Span
from a2lab.language.units import with_unit
from a2lab.language.values import Bounds, bounds, find_value, meets
from a2lab.language.words import STOP_WORDS
from a2lab.reading.kinds import Kind
from a2lab.reading.reader import Question

_TESTS = ("equals", "at_most", "at_least", "one_of", "none_of")
_NAME = re.compile(r"\b(?:[A-Za-z][\w-]*\d[\w-]*|[A-Z][\w'’-]+(?:(?: | & )[A-Z][\w'’-]+)*)")
_MOST_FIGURES = 200


def about_limit(kind: Kind, text: str, limit: Bounds, about: str) -> Question:
    """Code compares the figures, so the reader need only say what part each one plays."""
    tests = [test.replace("_", " ") for test in _TESTS if getattr(limit, test) is not None]
    subject = f"{about}: {' '.join(tests)} {', '.join(map(str, bounds(limit)))}"
    same = {span for v in bounds(limit) for each in (v, with_unit(v, about)) for span in find_value(each, text)}
    figures = [(span, inside) for span, inside in _versions(text, limit, about) if span not in same or not inside]
    within, beyond = (tuple(span for span, inside in figures if inside is side) for side in (True, False))
    return Question(kind, text, subject, value=tuple(sorted(same - set(beyond))), within=within, beyond=beyond)


def _versions(text: str, limit: Bounds, about: str) -> list[tuple[Span, bool | None]]:
    """The figures or dates that could be a version of the limit, and whether each keeps within it."""
    bound: Any = next((v for v in (limit.at_most, limit.at_least, limit.equals) if v is not None), None)
    if as_moment(bound):
        return [(Span(day.start, day.end), meets(text[day.start : day.end], limit)) for day in days(text)]
    if not (ours := as_quantity(with_unit(bound, about))):
        return []
    ours = ours._replace(currency=ours.currency or min(currencies(about), default=None)) if not ours.unit else ours
    found: list[tuple[Span, bool | None]] = []
    for number in numbers(text)[:_MOST_FIGURES]:
        theirs = quantity_at(fold(text), number)
        if pair := theirs.against(ours):
            inside = pair[0] <= pair[1] if limit.at_most is not None else pair[0] >= pair[1]
            found.append((Span(number.start, number.end), pair[0] == pair[1] if limit.equals is not None else inside))
        elif theirs.currency and ours.currency:
            found.append((Span(number.start, number.end), False))
    return found


def values_in(text: str) -> tuple[Span, ...]:
    """The dates, figures, codes and capitalised names of a text."""
    found = [Span(day.start, day.end) for day in days(text)] + [Span(n.start, n.end) for n in numbers(text)]
    taken = {at for span in found for at in range(*span)}
    # A sentence's first word has a capital anyway, so one of grammar is blanked out.
    bare = re.sub(r"\b[A-Z]\w*", lambda word: " " * len(word[0]) if word[0].lower() in STOP_WORDS else word[0], text)
    names = (Span(*match.span()) for match in _NAME.finditer(bare))
    return tuple(sorted([*found, *(name for name in names if taken.isdisjoint(range(*name)))]))
