"""A text in lower case, and its words."""

import re
from functools import lru_cache

_WORD = re.compile(r"[^\W_]+")
_SPACED_BAR = re.compile(r"\s*\|\s*")
_ESCAPE = re.compile(r"\\[nrt]")


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """Lower case with plain apostrophes, and with every character where it was."""
    low = text.lower()
    if len(low) != len(text):
        low = "".join(letter.lower()[0] for letter in text)
    if "\\" in low:
        low = _ESCAPE.sub(" \n", low)
    return low if low.isascii() else low.replace("’", "'").replace("‑", "-").replace("ı", "i").replace("ſ", "s")


def plain(text: str) -> str:
    """The words of a name or a short value, in lower case, with "n't" written out."""
    return " ".join(words(fold(text).replace("n't", " not")))


def any_of(choices: str) -> re.Pattern[str]:
    """A pattern for any of these whole words of a plain name or value. White space around a `|` is left out."""
    return re.compile(rf"\b(?:{re.sub(_SPACED_BAR, '|', choices.strip())})\b")


@lru_cache(maxsize=1024)
def words(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(fold(text)))
