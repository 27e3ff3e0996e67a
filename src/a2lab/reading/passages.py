"""A question as the encoder sees it: short passages of words, with values masked and each word's part noted."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from a2lab.language.layout import layout
from a2lab.language.letters import fold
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


class _Word(NamedTuple):
    shown: str
    key: str | None
    start: int


def passages(question: Question) -> Iterator[tuple[Passage, Sequence[Span]]]:
    """Each passage, with the place in the text of each of its parts."""
    text, by_value = question.text, question.kind.group == "value"
    subject = _words(_CAMEL.sub(" ", question.subject))[:_MOST_SUBJECT]
    heard = _heard(question)
    meant = {word.key for word in subject} - {None}
    roles = [(Role.VALUE, question.value), (Role.WITHIN, question.within), (Role.BEYOND, question.beyond)]
    for window in _windows(question):
        said = [[_Word(w.shown, w.key, w.start + s.start) for w in _words(text[s.start : s.end])] for s in window]
        spoken = {word.key for sentence in said for word in sentence} & meant
        words, types = ["[CLS]", question.kind.group], [0, 0]
        for segment, part, marks, shared in (
            (Segment.SUBJECT, subject, [], spoken),
            (Segment.HEARD, heard, [(Role.VALUE, question.value_heard)], meant),
        ):
            if part:
                words += [*(word.shown for word in part), "[SEP]"]
                types += [*(segment * len(Role) + _role(word, marks, shared) for word in part), 0]
        starts, last = [-1] * len(words), len(words) + _MOST_WORDS
        near = [] if by_value else [(role, _inside(spans, window)) for role, spans in roles if spans]
        for sentence in said:
            kept = sentence[: max(4, last - len(words))]
            words += [word.shown for word in kept]
            types += [_role(word, near, meant) for word in kept]
            starts += [word.start for word in kept]
            if kept and kept[-1].shown not in ".?!:,":
                words, types, starts = [*words, ";"], [*types, 0], [*starts, starts[-1]]
        ranges = {
            span: (bisect_right(starts, span.start - 1), bisect_right(starts, span.end - 1))
            for span in (_inside(question.value, window) if by_value else window)
        }
        if judged := {span: part for span, part in ranges.items() if part[0] < part[1]}:
            yield Passage((*words, "[SEP]"), (*types, 0), tuple(judged.values())), list(judged)


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[_Word, ...]:
    """A figure, however it is spelled, is a 5 with its sign, and a code is an x."""
    found: list[_Word] = []
    figures = {n.start: n for n in numbers(text) if n.value > 12 or n.currency or n.percent or text[n.start].isdigit()}
    done = 0
    for match in _WORD.finditer(fold(text)):
        word, at = match[0], match.start()
        if at < done:
            continue
        if figure := figures.get(at):
            found += [_Word("$", None, at)] * bool(figure.currency) + [_Word("5", f"{figure.value:.15g}", at)]
            found += [_Word("%", None, at)] * figure.percent
            done = figure.end
        elif word.isalpha():
            found.append(_Word(word[:24], keyword(word), at))
        elif word[-1].isalnum() or len(word) > 1:
            found.append(_Word("x" if word.strip("0123456789.,:/-") else "5", word.replace(",", ""), at))
        elif not found or found[-1].shown != word:
            found.append(_Word(word, None, at))
    return tuple(found)


def _role(word: _Word, marks: Sequence[tuple[Role, Sequence[Span]]], shared: set[str | None]) -> int:
    for role, spans in marks:
        if any(span.start <= word.start < span.end for span in spans):
            return role
    return Role.SHARED if word.key in shared else Role.PLAIN


def _inside(spans: Sequence[Span], window: Sequence[Span]) -> list[Span]:
    return [span for span in spans if any(part.start <= span.start < part.end for part in window)]


def _heard(question: Question) -> Sequence[_Word]:
    """The end of what was heard or, if the value comes earlier than that, the words around the value."""
    words = _words(question.heard)
    end = len(words)
    if question.value_heard:
        at = bisect_right([word.start for word in words], question.value_heard[-1].start)
        end = min(end, max(_MOST_HEARD, at + _MOST_HEARD // 2))
    return words[max(0, end - _MOST_HEARD) : end]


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
