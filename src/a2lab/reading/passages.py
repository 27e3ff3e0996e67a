"""A question as the encoder sees it: short passages of words, with values masked and each word's part noted."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from a2lab.language.layout import layout
from a2lab.language.letters import by_shape, fold
from a2lab.language.numbers import numbers
from a2lab.language.sentences import Span, statements
from a2lab.language.words import keyword
from a2lab.reading.reader import Question

_LONGEST = 520
"""Characters in a passage. The encoder was fitted to messages of about this length."""
_MOST_SUBJECT, _MOST_HEARD, _MOST_WORDS = 48, 44, 170
_WORD = re.compile(
    r"\d+(?:[.,:/-]\d+)*(?!\w)|\d[\d.,]*(?=[a-z]{1,2}\b)|(?:[a-z]+[-_])?[^\W_]*\d[\w-]*|[^\W_]+|[^\s*_`#\\\"{}\[\]]"
)
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")


class Segment(IntEnum):
    TEXT = 0
    SUBJECT = 1
    HEARD = 2


class Role(IntEnum):
    PLAIN = 0
    SHARED = 1
    """The subject and the text both have the word."""
    VALUE = 2
    WITHIN = 3
    BEYOND = 4


class Passage(NamedTuple):
    """It holds no figure or code, so messages that differ only in those are read once."""

    words: tuple[str, ...]
    types: tuple[int, ...]
    """For each word, its segment times the number of roles, plus its role."""
    parts: tuple[tuple[int, int], ...]
    """The range of words in each sentence or value that is to be judged."""


class _Words(NamedTuple):
    shown: tuple[str, ...] = ()
    keys: tuple[str | None, ...] = ()
    starts: tuple[int, ...] = ()

    def cut(self, first: int, end: int) -> "_Words":
        return _Words(self.shown[first:end], self.keys[first:end], self.starts[first:end])


def passages(question: Question) -> Iterator[tuple[Passage, Sequence[Span]]]:
    """Each passage, with the place in the text of each of its parts."""
    text, by_value = question.text, question.kind.group == "value"
    subject = _words(_CAMEL.sub(" ", question.subject)).cut(0, _MOST_SUBJECT)
    heard = _heard(question)
    meant = set(subject.keys) - {None}
    roles = [(Role.VALUE, question.value), (Role.WITHIN, question.within), (Role.BEYOND, question.beyond)]
    for window in _windows(question):
        said = [(start, _words(text[start:end])) for start, end in window]
        spoken = meant.intersection(chain.from_iterable(sentence.keys for _, sentence in said))
        words, types = ["[CLS]", question.kind.group], [0, 0]
        for segment, part, marks, shared in (
            (Segment.SUBJECT, subject, [], spoken),
            (Segment.HEARD, heard, [(Role.VALUE, question.value_heard)], meant),
        ):
            if part.shown:
                words += [*part.shown, "[SEP]"]
                types += [*_types(part, 0, marks, shared, segment * len(Role)), 0]
        starts, last = [-1] * len(words), len(words) + _MOST_WORDS
        near = [] if by_value else [(role, _inside(spans, window)) for role, spans in roles if spans]
        for offset, sentence in said:
            kept = sentence.cut(0, max(4, last - len(words)))
            words += kept.shown
            types += _types(kept, offset, near, meant)
            starts += [offset + start for start in kept.starts]
            if kept.shown and kept.shown[-1] not in ".?!:,":
                words, types, starts = [*words, ";"], [*types, 0], [*starts, starts[-1]]
        ranges = {
            span: (bisect_right(starts, span.start - 1), bisect_right(starts, span.end - 1))
            for span in (_inside(question.value, window) if by_value else window)
        }
        if judged := {span: part for span, part in ranges.items() if part[0] < part[1]}:
            yield Passage((*words, "[SEP]"), (*types, 0), tuple(judged.values())), list(judged)


@lru_cache(maxsize=4096)
def _words(text: str) -> _Words:
    """A figure, however it is spelled, is a 5 with its sign, and a code is an x."""
    found: list[tuple[str, str | None, int]] = []
    figures = {n.start: n for n in numbers(text) if n.value > 12 or n.currency or n.percent or text[n.start].isdigit()}
    done = 0
    for word, at in _split(text):
        if at < done:
            continue
        if figure := figures.get(at):
            found += [("$", None, at)] * bool(figure.currency) + [("5", f"{figure.value:.15g}", at)]
            found += [("%", None, at)] * figure.percent
            done = figure.end
        elif word.isalpha():
            found.append((word[:24], keyword(word), at))
        elif word[-1].isalnum() or len(word) > 1:
            key = fold(text)[at : at + len(word)].replace(",", "")
            found.append(("x" if word.strip("0123456789.,:/-") else "5", key, at))
        elif not found or found[-1][0] != word:
            found.append((word, None, at))
    return _Words(*zip(*found, strict=True))


@by_shape
def _split(text: str) -> list[tuple[str, int]]:
    return [(match[0], match.start()) for match in _WORD.finditer(fold(text))]


def _types(
    words: _Words, offset: int, marks: Sequence[tuple[Role, Sequence[Span]]], shared: set[str | None], base: int = 0
) -> list[int]:
    """`offset` is where the words begin in the text that `marks` point into. The first mark on a word wins."""
    plain, common = base + Role.PLAIN, base + Role.SHARED
    types = [common if key in shared else plain for key in words.keys]
    for role, spans in reversed(marks):
        for span in spans:
            first, end = (bisect_left(words.starts, edge - offset) for edge in span)
            types[first:end] = [base + role] * (end - first)
    return types


def _inside(spans: Sequence[Span], window: Sequence[Span]) -> list[Span]:
    return [span for span in spans if any(part.start <= span.start < part.end for part in window)]


def _heard(question: Question) -> _Words:
    """The end of what was heard or, if the value comes earlier than that, the words around the value."""
    words = _words(question.heard)
    end = len(words.keys)
    if question.value_heard:
        at = bisect_right(words.starts, question.value_heard[-1].start)
        end = min(end, max(_MOST_HEARD, at + _MOST_HEARD // 2))
    return words.cut(max(0, end - _MOST_HEARD), end)


def _windows(question: Question) -> Iterator[list[Span]]:
    """Runs of sentences. One that starts inside a list or a table begins with the line that heads it."""
    text, spans = question.text, statements(question.text)
    if len(text) <= _LONGEST and not question.near:
        yield list(spans)
        return
    heads, fields = layout(text)
    if question.near:
        starts = [span.start for span in spans]
        places = {bisect_right(starts, place.start) - 1 for place in question.near}
        before, after = (0, 0) if question.kind.group == "action" else (1, 2)
        chosen = sorted({at for place in places for at in range(place - before, place + after + 1)})
        spans = tuple(spans[at] for at in chosen if 0 <= at < len(spans))
    elif question.kind.group == "speech" and len(fields) > 2:
        spans = tuple(
            span for span in spans if span not in fields
        )  # A record read out, which is most of some messages.
    window: list[Span] = []
    size = 0
    for span in spans:
        if window and size + span.end - span.start > _LONGEST:
            yield window
            window, size = [], 0
        if (head := heads.get(span)) and head not in window and not (window and head < window[-1]):
            window.append(head)
        window.append(span)
        size += span.end - span.start
    yield window
