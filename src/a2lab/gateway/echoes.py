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

_DIGITS = re.compile(r"\b[0-9]{1,18}\b")
_QUICK_LENGTH, _MOST_UNREAD = 4000, 2**16
_MOST_WORDS = 200
_STOCK = re.compile(
    r"a|an|the|is|be|to|of|in|on|at|for|or|and|no|not|it|this|has|can|cannot|must|found|error|code|status|message|data"
    r"|details|type|googleapis|com|google|rpc|reason|domain|a2a|protocol|org|metadata|task|id|method|params|request"
    r"|agent|content|version|json|jsonrpc|context|parts|role|text|state"
)
"""Words that requests and errors share by chance."""


class Guesses:
    """The caller's figures, in one context, that have as many digits as some secret."""

    def __init__(self, sizes: Iterable[float]) -> None:
        self._lengths = set(map(_length, sizes))
        self._figures: set[float] = set()
        self._unread: list[str] = []
        self._unread_size = 0
        self._reading = asyncio.Lock()

    def hear(self, texts: Iterable[str]) -> None:
        if self._lengths:
            self._unread.append(text := "\n".join(texts))
            self._unread_size += len(text) + 64

    @property
    def is_behind(self) -> bool:
        """Whether so much waits unread that the next `come_back_in` reads it."""
        return self._unread_size > _MOST_UNREAD

    async def come_back_in(self, texts: Sequence[str]) -> bool:
        if not self._lengths:
            return False
        told = await self._among(texts)
        async with self._reading:
            if told or self.is_behind:
                unread, self._unread, self._unread_size = self._unread, [], 0
                self._figures |= await self._among(unread)
        return not told.isdisjoint(self._figures)

    async def _among(self, texts: Sequence[str]) -> set[float]:
        text = "\n".join(texts)
        found = _figures(text) if len(text) <= _QUICK_LENGTH else await asyncio.to_thread(_figures, text)
        return {figure for figure in found if _length(figure) in self._lengths}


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
