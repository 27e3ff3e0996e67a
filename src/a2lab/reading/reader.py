"""The seam between wording and everything that acts on it."""

from collections.abc import Hashable
from typing import NamedTuple, Protocol

from a2lab.errors import Breakage
from a2lab.language.sentences import Span
from a2lab.reading.kinds import Kind


class Question(NamedTuple):
    """Which sentences of `text` are of this kind?"""

    kind: Kind
    text: str
    subject: str = ""
    heard: str = ""
    """What the text answers."""
    value: tuple[Span, ...] = ()
    """Where the text spells the subject's value. For a kind that is about single values, those to be judged."""
    value_heard: tuple[Span, ...] = ()
    within: tuple[Span, ...] = ()
    """The figures of the text that keep within the subject's limit."""
    beyond: tuple[Span, ...] = ()
    near: tuple[Span, ...] = ()
    """If given, only these places and the sentences around them need be read."""


class Mark(NamedTuple):
    """Words for which the answer is yes or, if not `sure`, may be. The answer no is the absence of a mark."""

    start: int
    end: int
    sure: bool = True
    source: str = "literal"


class NoReader(Breakage):
    """The reader's model cannot be had. The message gives the cure."""


class Reader(Hashable, Protocol):
    def read(self, question: Question) -> list[Mark]:
        """The marks, the surest first. Raises `NoReader` if it cannot answer at all."""
