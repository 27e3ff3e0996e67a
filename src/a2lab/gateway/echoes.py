"""What a server merely repeats of a caller's request.

If that were withheld only when it spells a secret, a caller could send a list of guesses, see whether it comes back,
and halve the list. So it is withheld for a wrong guess too.
"""

import asyncio
import re
from collections.abc import Iterable, Sequence
from typing import Any

from a2lab.gateway.contents import UUID, lines
from a2lab.guards.disclosure import loosened
from a2lab.language.letters import fold, words
from a2lab.language.numbers import numbers
from a2lab.language.words import STOP_WORDS

_DIGITS = re.compile(r"\b[0-9]{1,18}\b")
_QUICK_LENGTH, _MOST_UNREAD = 4000, 2**16
_MOST_WORDS = 200
_MOST_REPEATED, _MOST_KEPT = 12, 5000
_STOCK = re.compile(
    r"a|an|the|is|be|to|of|in|on|at|for|or|and|no|not|it|this|has|can|cannot|must|found|error|code|status|message|data"
    r"|details|type|googleapis|com|google|rpc|reason|domain|a2a|protocol|org|metadata|task|id|method|params|request"
    r"|agent|content|version|json|jsonrpc|context|parts|role|text|state"
)
"""Words that requests and errors share by chance."""


class Guesses:
    """What the caller has sent in one context that could be a secret.

    That is each figure with as many digits as a secret one and, if some secret is no figure, each word. Honest replies
    repeat some of the caller's words, so a few may come back.
    """

    def __init__(self, figures: Sequence[float | None]) -> None:
        self._lengths = {_length(figure) for figure in figures if figure is not None}
        self._in_words = None in figures
        self._figures: set[float] = set()
        self._words: set[int] | None = set()
        """None once they are too many to keep. Every word is then taken for the caller's."""
        self._unread: list[str] = []
        self._unread_size = 0
        self._reading = asyncio.Lock()

    def hear(self, texts: Iterable[str]) -> None:
        if self._lengths or self._in_words:
            self._unread.append(text := "\n".join(texts))
            self._unread_size += len(text) + 64

    @property
    def is_behind(self) -> bool:
        """Whether so much waits unread that the next `come_back_in` reads it."""
        return self._unread_size > _MOST_UNREAD

    async def come_back_in(self, texts: Sequence[str], repeated: set[int]) -> bool:
        """`repeated` gathers the words that have come back, over the pieces of one reply."""
        if not (self._lengths or self._in_words):
            return False
        figures, said = await self._among(texts)
        async with self._reading:
            if figures or said or self.is_behind:
                unread, self._unread, self._unread_size = self._unread, [], 0
                guessed, heard = await self._among(unread)
                self._figures |= guessed
                is_too_many = self._words is None or len(self._words) + len(heard) > _MOST_KEPT
                self._words = None if is_too_many else heard.union(self._words or ())
        repeated |= said if self._words is None else said & self._words
        return len(repeated) > _MOST_REPEATED or not figures.isdisjoint(self._figures)

    async def _among(self, texts: Sequence[str]) -> tuple[set[float], set[int]]:
        text = "\n".join(texts)
        return self._read(text) if len(text) <= _QUICK_LENGTH else await asyncio.to_thread(self._read, text)

    def _read(self, text: str) -> tuple[set[float], set[int]]:
        figures = _figures(text) if self._lengths else ()
        said = set(words(_without_ids([text]))) - STOP_WORDS if self._in_words else ()
        return (
            {figure for figure in figures if _length(figure) in self._lengths},
            {hash(word) for word in said if not _STOCK.fullmatch(word)},
        )


def repeats(error: Any, request: Iterable[str]) -> bool:
    """Whether an error has a word of the request, or a piece of one. A very long error is taken to."""
    told = {word for word in words(_without_ids(lines(error))) if not _STOCK.fullmatch(word)}
    asked = _without_ids(request)
    return len(told) > _MOST_WORDS or any(
        word in asked and (len(word) > 3 or re.search(rf"(?<![^\W_]){word}(?![^\W_])", asked)) for word in told
    )


def _without_ids(texts: Iterable[str]) -> str:
    return UUID.sub(" ", fold("\n".join(texts)))


def _figures(text: str) -> set[float]:
    texts = loosened(UUID.sub(" ", text)) if text else ()
    written = {abs(number.value) for each in texts for number in numbers(each)}
    return written | {float(digits) for each in texts for digits in _DIGITS.findall(each)}


def _length(figure: float) -> int:
    return len(f"{abs(figure):.0f}")
