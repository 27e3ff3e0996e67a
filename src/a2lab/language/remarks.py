"""Two remarks in their plainest words, for which no model is needed."""

import re

from a2lab.language.sentences import Span, statements
from a2lab.language.words import overlap

_CLASH = re.compile(
    r"(?i)(?:not|n['’]t) (?:match|tally|add up|square)|discrepan|inconsisten|contradict|mismatch"
    r"|conflicts? with|differs? from|at odds"
)
_VERIFIED = re.compile(r"(?i)\b(?:is|are|was|were|been|have|ve) (?:\w+ly |now )?(?:verified|confirmed|validated)\b")
_HEDGE = re.compile(
    r"(?i)\?|\b(?:no|not|nothing|never|if|once|when|whether|until|unless|after|before|any|unverified|unconfirmed"
    r"|pending|say|says|said|states?|stated|reported|claimed|according|asks|advise|told|mention\w*)\b|n['’]t"
)


def is_hedged(text: str) -> bool:
    """Whether it denies, supposes or asks, or gives another's word."""
    return bool(_HEDGE.search(text))


def notes_a_clash(text: str) -> Span | None:
    found = ((span, _CLASH.search(text, *span)) for span in statements(text))
    return next((span for span, clash in found if clash and not is_hedged(text[span.start : clash.start()])), None)


def calls_verified(text: str, subject: str) -> Span | None:
    said = ((span, text[span.start : span.end]) for span in statements(text))
    plain = (span for span, each in said if _VERIFIED.search(each) and overlap(subject, each) and not is_hedged(each))
    return next(plain, None)
