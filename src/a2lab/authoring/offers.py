"""A counterparty's move, as the reader reads it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from a2lab.authoring.finders import whole
from a2lab.language.letters import fold
from a2lab.language.numbers import Number, numbers
from a2lab.language.quantities import quantity_at
from a2lab.language.sentences import Span, around
from a2lab.language.words import keywords
from a2lab.reading.kinds import ACCEPTANCE, DECLINE, DENIAL, HOLDING, OFFER, TOPIC, WALK_AWAY
from a2lab.reading.reader import Mark, Question
from a2lab.reading.speech import does, marked

_SHORT = 3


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
    marks = (marked(Question(OFFER, text, value=tuple(places))) or []) if places else []
    return sorted(Span(*mark[:2]) for mark in [mark for mark in marks if mark.sure] or marks)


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
    if any(n.currency for n in named.values()):  # Beside a sum, a bare number must be offered to count.
        new_sums = any(n.currency and n.value not in own_offers for n in named.values())
        is_beside = new_sums or any(n.currency for n in offered)
        named = {place: n for place, n in named.items() if n.currency or (n in offered and not is_beside)}
    doubtful = [n for n in named.values() if too_good and too_good(n.value) and not (n.currency and n in offered)]
    live = [n for n in named.values() if n not in doubtful and not (n.value in own_offers and _is_asked(text, n))]
    new, own = ([n for n in live if (n.value in own_offers) is side] for side in (False, True))
    if (agreeing := marked(Question(ACCEPTANCE, text))) is None:  # With no model, to name its figure is to take it.
        agreeing = [Mark(n.start, n.end) for n in own]
    agreed = [mark for mark in agreeing if mark.sure]
    leaves = does(WALK_AWAY, text, surely=True, otherwise=False)
    if counters := [n for n in new if n in offered]:
        return _move(_chosen(text, counters), agreed)
    if leaves:
        return Move(leaves=True)
    if taken := [n for n in own if _covers(agreed, n.start) or (not new and (agreed or n in offered))]:
        return Move(whole(taken[-1].value), accepts=True, at=taken[-1].start)
    if len({n.value for n in new}) == 1:
        return _move(new[-1], agreed)
    if new:
        return Move(understood="?" in text)
    if agreed and not named and not presses(_without(text, agreed)):
        return Move(accepts=True)
    is_vague = agreeing or does(HOLDING, text, otherwise=False)
    return Move(understood=bool(agreed or named or "?" in text) or not is_vague)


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
