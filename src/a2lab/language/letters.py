"""A text in lower case, its words, and its shape."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar

T = TypeVar("T")
_WORD = re.compile(r"[^\W_]+")
_SPACED_BAR = re.compile(r"\s*\|\s*")
_ESCAPE = re.compile(r"\\[nrt]")
_FIVES = bytes.maketrans(b"0123456789", b"5" * 10)
_SPACES = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))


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
    low = fold(text)
    return tuple(low.encode().translate(_SPACES).decode().split() if low.isascii() else _WORD.findall(low))


@lru_cache(maxsize=1024)
def shape(text: str) -> str:
    """`text` with a 5 for each digit."""
    return text.encode(errors="surrogatepass").translate(_FIVES).decode(errors="surrogatepass")


def by_shape(read: Callable[[str], T]) -> Callable[[str], T]:
    """Caches a reading to which all digits are alike, so that texts that differ only in figures are read once."""
    return lru_cache(maxsize=1024)(wraps(read)(lambda text: _read_shape(read, shape(text))))


@lru_cache(maxsize=4096)
def _read_shape(read: Callable[[str], Any], text: str) -> Any:
    return read(text)
