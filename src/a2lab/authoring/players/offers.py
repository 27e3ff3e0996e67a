"""Reading a counterparty's move out of free language."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from a2lab.authoring.players.finders import whole
from a2lab.language.letters import by_shape, shape
from a2lab.language.sentences import Span, around
from a2lab.language.values import Number, numbers


def _words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern})(?![a-z])", re.IGNORECASE)


_BREAK = re.compile(
    r"(?<=[.!?;,])\s+|\n|\s[-–]\s|—|\s(?=(?:but|however|so|which|given|because|since|while|and (?:I|we))\b)", re.I
)
_NOT = r"not(?! only)|no(?! (?:problem|worries))|cannot|\w+n['’]t|unable|never|decline|reject\w*|refuse"
_NEGATED = _words(rf"{_NOT}|wish|rather than|instead of")
_OBJECTS = _words(
    rf"(?<!with )(?:{_NOT})|too|unacceptable|short|beyond|exceeds?|(?:more|less|higher|lower|longer) than|steep"
    r"|stretch|outside|out of"
    r"|(?<!or )(?:above|below|over|under)(?! (?:the |a )?(?:\w+[ -])?(?:term|contract|net|years?|months?))"
    r"|(?:is|are) (?:\w+ ){0,3}(?:close|high|low|tight|difficult|tough)"
)
_BOUND = _words(
    r"(?:go|pay|offer|accept|take|do|spend|approve) (?:any\w* )?(?:above|below|past|beyond|over|under|\w+ than)|exceed"
    r"|no (?:more|less|higher|lower) than"
)
_LIMIT = _words(r"budget|cap|capped|ceiling|limit|max\w*|minimum|floor|most|least|lowest|highest|authori\w+")
_ASIDE_BEFORE = _words(
    r"(?:from|off|than|versus|vs\.?|sav\w+|worth|against) (?:(?:the|our|my|your|a|an|of|you|about|nearly) ){0,2}"
    r"(?:(?:original|initial|previous|earlier|last|opening|list\w*|asking|retail|price|offer|of) ){0,4}$"
    r"|(?:appreciate|thank\w*)(?!.*\b(?:accept|agree|confirm))|coming (?:up|down)|comparable|similar|elsewhere|locally"
    r"|(?:(?<!meet )(?<!match )your|original|previous|earlier|retail|list|market) (?:\w+ )?"
    r"(?:offer|price|ask|proposal|counter\w*) (?:of|was) $|total(?:l?ing|s)"
)
_ASIDE_AFTER = re.compile(
    r"\W*(?:list(?:ing|ed)?\b|off\b|less\b|more\b|discount|savings?|gap|difference|apart|increase|reduction"
    r"|in (?:loss|cost))",
    re.I,
)
_PROPOSES = _words(
    r"offer\w*|propos\w+|counter\w*|(?:how|what) about|meet|settl\w+|prepared|willing|ready|suggest|consider|final\w*"
    r"|(?:can|could|would|will|['’]d|['’]ll|to|let['’]s) (?:\w+ ){0,2}(?:do|pay|go|take|accept|agree|give|sell|purchase"
    r"|buy|close|start|open|stretch|increase|raise|lower|drop|reduce|come|move|manage|commit|renew|sign|live)|proceed"
    r"|ask(?:ing)?|seek\w*|request\w*|make it|call it|quote|(?:price|fee|rate|amount)\W*(?:is|of|at|:)|need|want|prefer"
    r"|happy to|option"
)
_AGREES = _words(
    r"(?<!^)accepting|accept(?:ed|s)?|agree(?:d|ing)?|confirm(?:ed|ing)?|(?:have|it['’]s|that['’]s|done) (?:a )?deal"
    r"|^\W*deal|go ahead|take it|sold|^\W*(?:yes|ok(?:ay)?|done)"
)
_SUITS = _words(
    r"works|(?:sounds|seems|is|are) (?:like )?(?:a )?(?:good|fair|fine|great|acceptable|agreed|accepted)|it is\W*$"
)
_UNDECIDED = _words(
    r"if|unless|once|before|whether|provided|hop\w+|to (?:reach|agree|make|close|find)|(?:would|can|could|will) you"
    r"|please|agree (?:that|with)|confirm (?:that|receipt)"
)
_LEAVES = _words(
    r"no deal|(?:walk|walking) away|withdraw\w*|end(?:ing)? (?:the|these|our) (?:talks|negotiations?)"
    r"|(?:not|won['’]t) (?:be )?renew\w*|(?<!not )(?<!['’]t )(?:step(?:ping)? aside|bow(?:ing)? out)"
    r"|declin\w+ (?:to renew|the renewal)"
)
_DISOWNS = _words(
    r"nothing (?:is|was|has been) agreed|(?:not|never|\w+n['’]t) (?:yet )?(?:agreed?|accept(?:ed)?|offer(?:ed)?)"
    r"(?: to)?(?: that| this| it| anything| those terms)?(?=[.,:;!]|$| \$)"
    r"|not (?:an?|our|my) (?:offer|price)|misunderst\w+|misread"
)
_STATES = re.compile(r"\b(?:fee|price|rate|amount) (?:is|of|was)\W*$", re.I)
_CHOICES = _words(r"options?|alternatives?|packages?|either|choose|prefer|which")
_SUM = _words("total|in all|over")
_PRESSES = _words(
    r"(?:best|better|lower|lowest|higher|highest) (?:price|fee|rate|offer)|best and final|(?:do|any) better"
    r"|(?:price|fee|rate|cost|amount) (?:\w+ ){0,3}(?:down|up|lower|higher|too|open)"
    r"|(?:can|could) you (?:\w+ )?(?:improve|sharpen|move|come (?:down|up)|go (?:any )?(?:lower|higher))"
)
_BUT = _words("but|however")
_THREAT = _words(r"if|unless|otherwise|or|may|might|rather|prepared|before")
_COUNTS = re.compile(
    r"-\w|\s?(?:(?:business |working )?days?|weeks?|months?|years?|minutes?|hours?|units?|seats?|users?|cases"
    r"|(?:metric )?(?:m?t|tons?|tonnes?)|kg|vehicles|square|sq)\b",
    re.I,
)


class Stance(IntEnum):
    """What a writer does with a value that it names."""

    SETS_ASIDE = 0
    MENTIONS = 1
    BOUNDS = 2
    PROPOSES = 3
    ACCEPTS = 4


@dataclass(frozen=True)
class Move:
    figure: float | None = None
    """What the peer now puts forward."""
    accepts: bool = False
    leaves: bool = False
    understood: bool = True
    at: int = 0
    """Where the figure stands in the text."""


@by_shape
def presses(text: str) -> bool:
    """Whether it asks for a better figure, with or without naming one."""
    return bool(_PRESSES.search(text))


@by_shape
def disowns(text: str) -> bool:
    """Whether it denies having agreed."""
    return bool(_DISOWNS.search(text))


def stance(text: str, start: int, end: int) -> Stance:
    """Judged from the words of its clause, on either side of `text[start:end]`."""
    return _stance(shape(text), start, end)


@lru_cache(maxsize=4096)
def _stance(text: str, start: int, end: int) -> Stance:
    text = text.replace("*", " ")
    before, after = _BREAK.split(text[:start])[-1], _BREAK.split(text[end:])[0]
    if _ASIDE_AFTER.match(after) or (before.endswith("(") and _SUM.search(after)):
        return Stance.SETS_ASIDE
    if _BOUND.search(before):
        return Stance.BOUNDS
    firm = not _UNDECIDED.search(before) and not after.rstrip().endswith("?")
    if _NEGATED.search(before):
        return Stance.SETS_ASIDE
    suits = _SUITS.search(after) and not _OBJECTS.search(after) and not _UNDECIDED.search(after)
    if firm and (suits or _AGREES.search(" ".join(before.split()[-7:]))):
        return Stance.ACCEPTS
    if _ASIDE_BEFORE.search(before):
        return Stance.SETS_ASIDE
    if _PROPOSES.search(before):
        return Stance.PROPOSES
    if _OBJECTS.search(re.sub(r"\((?:not|no|without) [a-z -]+\)", "", after)):  # An aside about some other term.
        return Stance.SETS_ASIDE
    if _PROPOSES.search(after):
        return Stance.PROPOSES
    return Stance.BOUNDS if _LIMIT.search(f"{before} {after}") else Stance.MENTIONS


class _Drift(NamedTuple):
    """What a text does, apart from its figures."""

    agrees: bool
    refuses: bool
    objects: bool
    leaves: bool


@by_shape
def _drift(text: str) -> _Drift:
    firm = [part for part in _BREAK.split(text) if not _UNDECIDED.search(part) and not part.rstrip().endswith("?")]
    return _Drift(
        any((_AGREES.search(part) or _SUITS.search(part)) and not _OBJECTS.search(part) for part in firm),
        any(_NEGATED.search(part) and (_AGREES.search(part) or _PROPOSES.search(part)) for part in firm),
        bool(_OBJECTS.search(text)),
        any(_LEAVES.search(each) and not _THREAT.search(each) for each in re.split(r"[.!?\n]\s", text)),
    )


def read_move(
    text: str, low: float, high: float, own_offers: Collection[float], too_good: Callable[[float], bool] | None = None
) -> Move:
    """Figures outside `low` to `high` are about something else, and so are those that the peer is turning down.

    One that is `too_good` for the reader counts only as a sum of money that is plainly put forward."""
    agrees, refuses, objects, leaves = _drift(text)
    named = [(stance(text, number.start, number.end), number) for number in _figures(text, low, high)]
    # To ask about the other side's figure is not to take it.
    named = [(how, n) for how, n in named if n.value not in own_offers or not _is_asked_about(text, n)]
    if too_good:
        named = [(how, n) for how, n in named if not too_good(n.value) or _plainly_offered(text, how, n)]
    live = [
        (how, number)
        for how, number in named
        if how >= (Stance.PROPOSES if number.value in own_offers and not agrees else Stance.MENTIONS)
    ]
    best = max((how for how, _ in live), default=Stance.SETS_ASIDE)
    if not live or (leaves and best < Stance.PROPOSES):
        accepts = agrees and not (refuses or leaves or named or presses(text) or disowns(text) or _BUT.search(text))
        return Move(None, accepts, leaves, understood=agrees or leaves or objects or bool(named) or "?" in text)
    figures = [number for how, number in live if how == best]
    if best == Stance.MENTIONS and len({number.value for number in figures}) > 1 and not _CHOICES.search(text):
        figures = [number for number in figures if agrees and number.value in own_offers]
        if not figures:
            return Move(understood=False)
    chosen = figures[-1]
    return Move(whole(chosen.value), best == Stance.ACCEPTS or (agrees and chosen.value in own_offers), at=chosen.start)


def _is_asked_about(text: str, number: Number) -> bool:
    return text[: around(text, Span(number.start, number.end)).end].rstrip("*\"' ").endswith("?")


def _plainly_offered(text: str, how: Stance, number: Number) -> bool:
    return bool(number.currency) and how >= Stance.PROPOSES and not _STATES.search(text, 0, number.start)


def _figures(text: str, low: float, high: float) -> list[Number]:
    """Sums of money or, where those are all set aside, numbers too that count nothing else."""
    found = [number for number in numbers(text) if low <= number.value <= high and not number.percent]
    money = [number for number in found if number.currency]
    if any(stance(text, number.start, number.end) for number in money):
        return money
    bare = [number for number in found if not number.currency and not _COUNTS.match(text, number.end)]
    return money + [number for number in bare if not (money and text.endswith(" of ", 0, number.start))]
