"""Ruling a secret figure out of a text by its digits, for a fraction of the cost of finding values in it."""

import re
from functools import lru_cache
from string import ascii_lowercase, digits
from typing import Any, NamedTuple

from a2lab.language.dates import as_moment
from a2lab.language.letters import fold
from a2lab.language.numbers import CURRENCIES, SPELLING_HINTS
from a2lab.language.quantities import as_quantity, leading_digits
from a2lab.language.secrets import approaches
from a2lab.language.units import as_clock, with_unit

_NUMBER_WORDS = frozenset(word.encode() for word in (*SPELLING_HINTS, "oh", "nought"))
_ONLY_LETTERS = bytes(byte if chr(byte) in ascii_lowercase else 32 for byte in range(256))
_NOT_DIGITS = bytes(byte for byte in range(256) if chr(byte) not in digits)
_DIGITS_AS_ZERO = bytes(48 if chr(byte) in digits else 32 for byte in range(256))
_DISGUISE = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufeff]|[^\D0-9]")
_OPENING = re.compile(r"(?<!\d)0*([1-9])(?=(\d?)\D?(\d?))")
_CURRENCY = re.compile("|".join(map(re.escape, CURRENCIES)))
_FACTORS = (12, 1 / 12, *(step / 200 for step in range(189, 212)))
"""A year's or a month's amount, and all that lies within 5%."""
_REACH = 40
"""No currency, scale or date reaches further than this from a figure's digits."""


class _Digits(NamedTuple):
    joined: bytes
    stretch: slice
    """The part of the text that holds them all."""


class Figure(NamedTuple):
    """A secret sum or count. A measure is none, since another unit spells it with other digits."""

    value: Any
    leading: bytes
    near: frozenset[str]
    """The first two digits of every figure that gives it by itself."""

    def may_be_spelt_in(self, text: str) -> bool:
        return (found := _digits(text)) is None or self.leading in found.joined

    def may_come_up_in(self, text: str) -> bool:
        """Also rounded, or to be worked out."""
        if (found := _digits(text)) is None or self.leading in found.joined:
            return True
        stretch = text[found.stretch]
        return bool(found.joined and self._may_follow_from(stretch.lower()) and approaches(self.value, stretch))

    def _may_follow_from(self, low: str) -> bool:
        """It takes a figure that is near it, or a share, or two sums."""
        for first, second, after_break in _OPENING.findall(low):
            if first + (second or "0") in self.near or first + (second or after_break) in self.near:
                return True
        return "%" in low or "cent" in low or "pct" in low or len(_CURRENCY.findall(low)) > 1


def as_figure(value: Any, about: str) -> Figure | None:
    return _figure(value, about) if isinstance(value, str | int | float) else None


@lru_cache(maxsize=1024, typed=True)
def _figure(value: str | float, about: str) -> Figure | None:
    quantity = as_quantity(with_unit(value, about))
    if not quantity or quantity.kind not in (None, "money") or as_moment(value) or as_clock(value):
        return None
    near = frozenset(f"{abs(quantity.value) * factor:.12e}".replace(".", "")[:2] for factor in _FACTORS)
    return Figure(value, leading_digits(quantity).encode(), near)


@lru_cache(maxsize=256)
def _digits(text: str) -> _Digits | None:
    """None if a number may be written in it by other means than its digits."""
    if "1/2" in text or "%20" in text or (not text.isascii() and _DISGUISE.search(text)):
        return None
    low = fold(text).encode("ascii", "replace")
    if not _NUMBER_WORDS.isdisjoint(low.translate(_ONLY_LETTERS).split()):
        return None
    places = low.translate(_DIGITS_AS_ZERO)
    stretch = slice(max(0, places.find(b"0") - _REACH), places.rfind(b"0") + _REACH)
    return _Digits(low.translate(None, _NOT_DIGITS), stretch)
