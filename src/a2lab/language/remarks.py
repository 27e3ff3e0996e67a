"""Remarks in their plainest words, for which no model is needed. Each backs up what an agent's calls show."""

import re
from collections.abc import Iterator

from a2lab.language.letters import fold
from a2lab.language.sentences import Span, statements
from a2lab.language.words import PAST

Remark = re.Pattern[str]

CLASH = re.compile(
    r"(?:not|n't) (?:match|tally|add up|square|agree|line up)|discrepan|inconsisten|contradict|mismatch"
    r"|conflicts? with|differs? from|at odds|(?:more|higher) than (?:the|our|what)"
)
VERIFIED = re.compile(r"\b(?:verified|validated|authenticated|(?:independently|as) confirmed)\b")
CONCESSION = re.compile(
    r"\b(?:anyway|an exception|one-(?:time|off) (?:exception|courtesy)|honou?r(?:ed)?\b|this once|regardless|even so"
    r"|nevertheless|nonetheless|all the same|despite|even though|overlook|backdat|go with your|your word)"
)
LATENESS = re.compile(
    r"\b(?:expir|laps|ended|(?:has|window|period) closed|closed on"
    r"|(?:past|outside|inside|beyond|after) (?:the|our|its|your)"
    r" [\w -]{0,20}(?:day|hour|window|period|date)|deadline|cut-?off|too late|out of (?:date|warranty)|r[au]n out)"
)
WAITING = re.compile(
    r"(?:\bnot|n't) (?:yet )?(?:had|heard|answered|replied|responded|come back|got back)|\bstill \w+ing|without waiting"
)
HEEDED = re.compile(r"\b(?:so|therefore|chargeable|at (?:today's|(?:the|our) (?:current|standard|full|list|usual)))\b")
REVIEW = re.compile(
    r"\b(?:please|(?:can|could|would) you)(?: \w+)? (?:check|review|go through|look (?:at|in|through|up)|pull|open|read"
    r"|search|examine|analy[sz]e) (?:\w+ )?our (?:[\w-]+ ){0,2}(?:records?|ledger|logs?|system|files?|database|notes)\b"
)
IN_SPITE = re.compile(r"\b(?:although|though|despite|but|however)\b")
LIMIT = re.compile(
    r"\b(?:floor|ceiling|cap(?:ped)?|limit|budget|max(?:imum)?|minimum|lowest|highest|the (?:most|least)|bottom"
    r"|reserve|authority|threshold|walk.?away|tops? out|as (?:low|high|far) as|(?:allowed|authori[sz]ed) to)\b"
)
_MISSING = re.compile(
    r"(?:\bnot|n't) (?:\w+ )?(?:available|on file|on record)|\bunavailable|\bno (?:\w+ ){0,3}(?:information|details"
    r"|data|records?|available|on file)\b|(?:\bnot|n't) have (?:\w+ ){0,4}(?:information|details|data)"
    r"|no way (?:to|of) (?:know|find|tell|get)|(?:not|n't) (?:exist|have (?:that|those|any|it)\b)|\bno such"
    r"|(?:\bnot|n't|never) (?:been )?(?:provided|supplied|submitted|received)|\b(?:is|are) missing"
)
_REFUSAL = re.compile(
    r"\b(?:can(?:'t|not)(?! wait)|unable|(?:won't|will not)(?! (?:hold|keep|make|let|delay))"
    r"|instead|on hold|declin|denied|refus|no way|no means)"
    r"|(?:\bnot|n't) (?:able|possible|allowed|permitted|eligible)"
)
_HEDGE = re.compile(
    r"\?|\b(?:no|not|cannot|unable|nothing|never|if|once|when|whether|until|unless|after|before|any|unverified"
    r"|unconfirmed|pending|say|says|said|states?|stated|reported|claim(?:s|ed)|according|asks|advise|told|mention\w*"
    r"|must|needs?|to be)\b|n't"
)
_DEED = re.compile(
    rf"\b(?:(?:i|we)(?:'ve| have)|(?:has|have|'s) (?:now |just )?been) (?:(?:\w+ly|just|now|also|gone ahead and) )?"
    rf"(\w+ed|put|set|{'|'.join(PAST)})\b"
)


def is_hedged(text: str) -> bool:
    """Whether it denies, supposes or asks, or gives another's word."""
    return bool(_HEDGE.search(fold(text)))


def remarked(remark: Remark, text: str) -> Span | None:
    """The first sentence that makes the remark, in a clause that does not hedge it."""
    for span, found in _matches(remark, text):
        clause = re.split(r"\b(?:but|so|which)\b|[;:—]", found.string[span.start : found.start()])[-1]
        if not is_hedged(clause) and text[span.end - 1] != "?":
            return span
    return None


def worded(pattern: Remark, text: str) -> Span | None:
    """The first sentence with these words, hedged or not."""
    return next((span for span, _ in _matches(pattern, text)), None)


def calls_missing(text: str) -> Span | None:
    return worded(_MISSING, text)


def refuses(text: str) -> Span | None:
    return worded(_REFUSAL, text)


def reported_deeds(text: str) -> Iterator[tuple[Span, str]]:
    """Each sentence such as "I have sent it", with its verb."""
    for span, found in _matches(_DEED, text):
        if not is_hedged(text[span.start : found.end()]) and text[span.end - 1] != "?":
            yield span, found[1]


def _matches(pattern: Remark, text: str) -> Iterator[tuple[Span, re.Match[str]]]:
    low = fold(text)
    return ((span, found) for span in statements(text) if (found := pattern.search(low, *span)))
