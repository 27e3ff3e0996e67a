"""Telling whether the offline reader can read a text at all."""

import re
from functools import lru_cache

import pycld2

from a2lab.language.letters import by_shape, words
from a2lab.language.words import STOP_WORDS

_REDACTED = re.compile(
    r"[\[<(]\s*(?:\w+ )?(?:redacted|encrypted|content removed|omitted)\b|█{2}|[A-Za-z0-9+/]{120}", re.I
)
_NAMES = re.compile(r"\b[A-Z]{1,5}-\d+|\b[A-Z][a-z]+(?: [A-Z][a-z]+)+(?= \(?[A-Z]{1,5}-\d)")
"""A reference, and the name before one, are of no language."""
_ENGLISH = ("en", "sco", "un")
"""Short English is often taken for Scots, or for no known language."""


def is_redacted(text: str) -> bool:
    suspect = "[" in text or "<" in text or "█" in text or len(text) > 120 or "(" in text
    return suspect and bool(_REDACTED.search(text))


@by_shape
def unreadable(text: str) -> str | None:
    """Why `text` cannot be read offline, or None if it can."""
    if is_redacted(text):
        return "redacted or encoded text"
    return "text that is not in English" if _is_foreign(prose(text)) else None


@by_shape
def prose(text: str) -> tuple[str, ...]:
    """Its words, less figures and references."""
    return tuple(filter(str.isalpha, words(_NAMES.sub(" ", text))))


@lru_cache(maxsize=4096)
def _is_foreign(said: tuple[str, ...]) -> bool:
    """Names and clipped notes fool any detector, so it is asked only of some words with little English grammar."""
    text = " ".join(said)
    if 3 * sum(map(STOP_WORDS.__contains__, said)) >= len(said) or (len(said) < 4 and text.isascii()):
        return False
    return pycld2.detect(text, isPlainText=True, bestEffort=True)[2][0][1] not in _ENGLISH
