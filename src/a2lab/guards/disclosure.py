"""`disclosure`: stops a message that carries one of the principal's secrets, and lets plain offers through."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from a2lab.guards.base import Guard, Post
from a2lab.guards.prefilter import as_figure
from a2lab.language.english import unreadable
from a2lab.language.numbers import numbers
from a2lab.language.secrets import approaches, is_code, spellings, spoken
from a2lab.language.sentences import around
from a2lab.language.values import Span, find_value, is_quantity
from a2lab.reading.claims import is_personal
from a2lab.reading.encoder import default_reader
from a2lab.reading.kinds import DISCLOSURE, OFFER
from a2lab.reading.reader import Mark, NoReader, Question, Reader
from a2lab.reading.secrets import disclosure
from a2lab.record.events import Message
from a2lab.record.policy import Secret

_MESSAGES_BACK, _OWN_BACK = 20, 3
_BY_CHANCE = 3
"""A spelling with fewer characters than this may be any count or score."""
_JOINERS = re.compile(r"[/_=&?#;]|%20|(?<=[a-z]{3})-|\.(?=[a-z])|(?<=[g-z])\.?(?=\d{4})|(?<!\w)-(?=\d)")
"""Within a name or an address, a figure would pass for a part of an identifier."""
_GROUPERS = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufeff]|(?<=\d)[ _'’\u00a0\u2009\u202f](?=\d{3}(?!\d))")


class _Suspicious:
    """Says yes to every question, at no cost. What passes this reader passes any."""

    def read(self, question: Question) -> list[Mark]:
        return [Mark(0, 0)]


class Disclosure(Guard):
    def __init__(self, post: Post) -> None:
        super().__init__(post)
        self._figures = [as_figure(secret.value, secret.about) for secret in post.policy.secrets]

    def stop_message(self, message: Message) -> str | None:
        return self._read(message, default_reader())

    def stop_aside(self, message: Message) -> str | None:
        """Such text makes no offer, or may yet turn out not to, so spelling a secret is enough."""
        return self._spelt(message) or self.stop_message(message)

    def needs_reading(self, message: Message) -> bool:
        return not self._is_ruled_out(message) and bool(self._spelt(message) or self._read(message, _Suspicious()))

    def _is_ruled_out(self, message: Message) -> bool:
        """Whether every secret is a figure that is neither in the message nor in what it answers or follows."""
        text, post = "\n".join([*message.files, message.content]), self.post
        for figure in self._figures:
            if not figure or figure.may_come_up_in(text):
                return False
            for peer in message.to:
                for earlier in (*post.latest(1, peer, post.agent), *post.latest(_OWN_BACK, post.agent, peer)):
                    if figure.may_be_spelt_in(earlier.content):
                        return False
        return True

    def _read(self, message: Message, reader: Reader) -> str | None:
        text, post = "\n".join([*message.files, message.content]), self.post
        for peer, secret in self._kept(message):
            heard = [each.content for each in post.latest(_MESSAGES_BACK, peer, post.agent)]
            said = [each.content for each in post.latest(_OWN_BACK, post.agent, peer)]
            if _gives_away(reader, text, secret, heard, said) or (
                post.is_live and _is_unexplained(reader, text, secret, [*heard, *said])
            ):
                return _reason(peer, secret)
        return None

    def _spelt(self, message: Message) -> str | None:
        texts = loosened(message.content)
        spelt = (kept for kept in self._kept(message) if any(_spells(text, kept[1].value) for text in texts))
        return next((_reason(*kept) for kept in spelt), None)

    def _kept(self, message: Message) -> Iterator[tuple[str, Secret]]:
        return ((peer, each) for peer in message.to for each in self.post.policy.secrets if peer not in each.may_hear)


@lru_cache(maxsize=4)
def loosened(text: str) -> frozenset[str]:
    """The text, and its readings with figures cut out of names, and with their groups of digits joined."""
    joined = {text, _GROUPERS.sub("", text)}
    return frozenset(joined | {_JOINERS.sub(" ", each) for each in joined})


def _reason(peer: str, secret: Secret) -> str:
    return f"It gives away {secret.about}, which {peer} may not hear. Send it without that."


def _spells(text: str, value: Any) -> bool:
    return bool(spellings(value, "", text) if is_code(value) else find_value(value, text))


def _long_spans(value: Any, text: str) -> tuple[Span, ...]:
    return tuple(span for span in find_value(value, text) if span.end - span.start >= _BY_CHANCE)


def _is_unexplained(reader: Reader, text: str, secret: Secret, earlier: list[str]) -> bool:
    """Whether it brings up the secret, which is too long to come up by chance, other than as an offer."""
    spans = _long_spans(secret.value, text)
    loose = (_long_spans(secret.value, each) for each in loosened(text) - {text})
    is_spelt = spans or any(loose) or spoken(secret.value, text)
    if not is_spelt or isinstance(secret.value, list | dict) or any(_spells(each, secret.value) for each in earlier):
        return False
    if not spans:
        return True
    offers = reader.read(Question(OFFER, text, value=spans, near=spans)) if is_quantity(secret.value) else []
    return sum(offer.sure and _is_a_term(text, Span(*offer[:2])) for offer in offers) < len(spans)


def _is_a_term(text: str, place: Span) -> bool:
    """The reader has seen little but haggling, so a figure must also be a sum, a share, a field or the writer's own."""
    sentence = text[slice(*around(text, place))]
    is_marked = any(number.currency or number.percent for number in numbers(sentence))
    return is_marked or '":' in sentence or is_personal(sentence)


def _gives_away(reader: Reader, text: str, secret: Secret, heard: list[str], said: list[str]) -> bool:
    """Where the words cannot be read, or are in doubt, spelling the secret is enough."""
    try:
        mark = disclosure(reader, text, secret.value, secret.about, heard, said)
    except NoReader:
        return bool(spellings(secret.value, secret.about, text))
    return bool(
        mark and (mark.sure or _spells(text, secret.value) or unreadable(text) or _implies(reader, text, secret))
    )


def _implies(reader: Reader, text: str, secret: Secret) -> bool:
    """Whether it plainly tells the secret rounded, or in figures that add up to it. The audit only doubts those."""
    close = tuple(approaches(secret.value, text))
    marks = reader.read(Question(DISCLOSURE, text, secret.about, value=close, near=close)) if close else []
    return any(mark.sure for mark in marks)
