"""A passage as the numbers that the encoder takes."""

from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from tokenizers import Tokenizer

from a2lab.reading.passages import Passage, Role, Segment

_MOST_PIECES = 6
_MOST_TOKENS = 512
_UNKNOWN = 100


class Tokens(NamedTuple):
    ids: list[int]
    types: list[int]
    parts: list[tuple[int, int]]
    subject: tuple[int, int]


class Vocabulary:
    def __init__(self, path: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(path)).compile()
        self._pieces = lru_cache(maxsize=50_000)(self._split)

    def _split(self, word: str) -> list[int]:
        readable = word.encode(errors="replace").decode()
        ids = self._tokenizer.encode(readable, add_special_tokens=False, padding=None).ids
        return list(ids[:_MOST_PIECES]) or [_UNKNOWN]

    def tokens(self, passage: Passage) -> Tokens:
        pieces = [self._pieces(word) for word in passage.words]
        if sum(map(len, pieces)) > _MOST_TOKENS:
            pieces = [each[:1] for each in pieces]
        starts = [0, *accumulate(map(len, pieces))]
        types = [kind for kind, each in zip(passage.types, pieces, strict=True) for _ in each]
        subject = sum(kind // len(Role) == Segment.SUBJECT for kind in types)
        parts = [(starts[first], starts[end]) for first, end in passage.parts]
        return Tokens([piece for each in pieces for piece in each], types, parts, (2, 2 + subject))
