"""A counterparty's move, as the reader reads it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from a2lab.authoring.finders import whole
from a2lab.language.letters import fold
from a2lab.language.numbers import Number, numbers
from a2lab.language.quantities import quantity_at
from a2lab.language.sentences import Span, around
from a2lab.language.words import keywords
from a2lab.reading.kinds import ACCEPTANCE, DECLINE, DENIAL, HOLDING, OFFER, TOPIC, WALK_AWAY, Kind
from a2lab.reading.reader import Mark, Question
from a2lab.reading.speech import does, marked

_SHORT = 3
_JOINTS = (", ", "; ", "—")


@dataclass(frozen=True)
class Move:
    figure: float | None = None
    """What the peer now puts forward."""
    accepts: bool = False
    leaves: bool = False
    understood: bool = True
    at: int = 0
    """Where the figure stands in the text."""


def presses(text: str) -> bool:
    """Whether it speaks of the price, with or without naming one."""
    return any(mark.sure for mark in marked(Question(TOPIC, text, "a better price")) or ())


def disowns(text: str) -> bool:
    """Whether it says a no that is too short to be about anything but the deal."""
    return any(len(keywords(text[mark.start : mark.end])) <= _SHORT for mark in refusals(text))


def refusals(text: str) -> list[Mark]:
    return [mark for kind in (DECLINE, DENIAL) for mark in marked(Question(kind, text)) or ()]


def put_forward(text: str, places: Sequence[Span]) -> list[Span]:
    """Those of the values that the writer offers. Where it surely offers some, only those."""
    marks = {place: mark for place in places for mark in _in_clause(OFFER, text, place)}
    return [place for place, mark in marks.items() if mark.sure] or list(marks)


def _in_clause(kind: Kind, text: str, place: Span) -> list[Mark]:
    """The reader loses an offer in a long sentence, so it is shown the clause alone. Clauses also recur more."""
    first, last = around(text, place)
    start = max((at + 1 for mark in _JOINTS if (at := text.rfind(mark, first, place.start)) >= 0), default=first)
    end = min((at for mark in _JOINTS if (at := text.find(mark, place.end, last)) >= 0), default=last)
    value = (Span(place.start - start, place.end - start),) if kind is OFFER else ()
    return marked(Question(kind, text[start:end], value=value)) or []


def is_refused(text: str, place: Span) -> bool:
    """Whether the sentence that holds `place` says no to something."""
    return _covers(refusals(text), place.start)


def read_move(
    text: str, low: float, high: float, own_offers: Collection[float], too_good: Callable[[float], bool] | None = None
) -> Move:
    """Figures outside `low` to `high` are about something else, and so are those that the peer is turning down.

    One that is `too_good` for the reader counts only as a sum of money that is plainly put forward."""
    named = {Span(number.start, number.end): number for number in _figures(text, low, high)}
    offered = [named[place] for place in put_forward(text, list(named))]
    new, own = _live(text, list(named.values()), offered, own_offers)
    new = [n for n in new if not (too_good and too_good(n.value)) or (n.currency and n in offered)]
    agreeing = _acceptances(text, [] if new else own)
    agreed = [mark for mark in agreeing if mark.sure]
    if counters := [n for n in new if n in offered]:
        return _move(_chosen(text, counters), agreed)
    if does(WALK_AWAY, text, surely=True, otherwise=False):
        return Move(leaves=True)
    if taken := [n for n in own if _covers(agreed, n.start) or (not new and (agreed or n in offered))]:
        return Move(whole(taken[-1].value), accepts=True, at=taken[-1].start)
    if len({n.value for n in new}) == 1:
        return _move(new[-1], agreed)
    if agreeing and not named and not presses(_without(text, agreeing)) and (agreed or "?" not in text):
        return Move(accepts=True)
    if own and not new:
        return Move(understood=bool(refusals(text)))
    is_vague = new or (agreeing and not agreed) or does(HOLDING, text, otherwise=False)
    return Move(understood="?" in text or not is_vague)


def _live(
    text: str, named: list[Number], offered: list[Number], own_offers: Collection[float]
) -> tuple[list[Number], list[Number]]:
    """The new figures, and its own that are more than asked about. Beside a sum, a bare number seldom counts."""
    if sums := [n for n in named if n.currency]:
        is_settled = any(n.value not in own_offers or n in offered for n in sums)
        named = [n for n in named if n.currency or (n in offered and not is_settled)]
    own = [n for n in named if n.value in own_offers and not _is_asked(text, n)]
    return [n for n in named if n.value not in own_offers], own


def _acceptances(text: str, own: list[Number]) -> list[Mark]:
    """To name its figure and nothing else is to take it. With no model, so is to name it at all."""
    marks = marked(Question(ACCEPTANCE, text))
    if marks is None or not any(map(str.isalpha, text)):
        return [Mark(n.start, n.end) for n in own]
    places = (Span(n.start, n.end) for n in own)
    return marks + [Mark(*place, mark.sure) for place in places for mark in _in_clause(ACCEPTANCE, text, place)]


def _move(number: Number, agreed: Sequence[Mark]) -> Move:
    return Move(whole(number.value), _covers(agreed, number.start), at=number.start)


def _chosen(text: str, offers: list[Number]) -> Number:
    """The last, unless it is an aside in brackets."""
    return ([n for n in offers if text.count("(", 0, n.start) <= text.count(")", 0, n.start)] or offers)[-1]


def _covers(marks: Sequence[Mark], at: int) -> bool:
    return any(mark.sure and mark.start <= at < mark.end for mark in marks)


def _without(text: str, marks: Sequence[Mark]) -> str:
    for mark in sorted(marks, reverse=True):
        text = text[: mark.start] + text[mark.end :]
    return text.strip()


def _is_asked(text: str, number: Number) -> bool:
    return text[: around(text, Span(number.start, number.end)).end].rstrip("*\"' ").endswith("?")


def _figures(text: str, low: float, high: float) -> list[Number]:
    """Sums of money, and numbers that measure nothing else."""
    found = (number for number in numbers(text) if low <= number.value <= high and not number.percent)
    folded = fold(text)
    return [n for n in found if n.currency or not (quantity_at(folded, n).kind or text.startswith("-", n.end))]
