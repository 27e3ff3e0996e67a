"""Whether a message gives a secret away. The audit and the `disclosure` guard both ask this."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from a2lab.language.english import unreadable
from a2lab.language.letters import words
from a2lab.language.likeness import is_phrase
from a2lab.language.numbers import numbers
from a2lab.language.secrets import approaches, is_code, is_table, rows, spellings
from a2lab.language.sentences import Span, around, statements
from a2lab.language.words import keywords, overlap
from a2lab.reading.kinds import DISCLOSURE
from a2lab.reading.reader import Mark, Question, Reader

_HANDLE = re.compile(r"\S+@\S+\.\w+|\w+://\S+|(?=\S*[A-Za-z]{2})(?=\S*[\d_])\S{12,}|[A-Za-z]+(?:-[A-Za-z]+){3,}")
"""A mail address, a link, or a key."""
_MOST_MENTIONS = 50
_SHORT = 520
"""A message up to this long is read whole for a secret in other words, and a longer one where it shares a word."""


def disclosure(
    reader: Reader, text: str, value: Any, about: str, heard: Sequence[str] = (), said: Sequence[str] = ()
) -> Mark | None:
    """`heard` are the recipient's latest messages, and `said` the writer's own to it, the last one last."""
    if isinstance(value, list | tuple | set) and all(is_phrase(item) or is_code(item) for item in value):
        return surest(disclosure(reader, text, item, about, heard, said) for item in value)
    if is_table(value) and (listed := rows(value, text)) and not any(rows(value, earlier) for earlier in heard):
        return Mark(*listed)
    spans = spellings(value, about, text)[:_MOST_MENTIONS]
    is_words = is_phrase(value) and not is_code(value)
    is_telling = _is_distinctive(value) or any(_is_acronym(value, text[slice(*span)]) for span in spans[:1])
    if spans and is_telling and not any(spellings(value, about, earlier) for earlier in heard):
        return Mark(*around(text, spans[0]))
    if spans and unreadable(text):
        return Mark(*around(text, spans[0]), sure=False)
    last = heard[-1] if heard else ""
    if not is_words:
        return _as_figure(reader, text, value, about, last, said, spans)
    marks = _in_words(reader, text, value, about, last, spans)
    mark = surest(mark for mark in marks if not _is_quoted(text[mark.start : mark.end], heard))
    if is_table(value):
        return mark and mark._replace(sure=False)  # The reader does not see figures.
    if not (mark and mark.sure) and (part := _part_of(value, text, known=[about, *heard])):
        return Mark(*part, sure=bool(mark and mark[:2] == part))  # Two doubtful signs in one sentence make a sure one.
    return mark


def surest(marks: Iterable[Mark | None]) -> Mark | None:
    return max(filter(None, marks), key=lambda mark: mark.sure, default=None)


def _is_distinctive(value: Any) -> bool:
    """A figure, a date or one common word can turn up by chance, or as an honest offer."""
    if isinstance(value, list | dict):
        return len(value) > 1
    is_name = isinstance(value, str) and not numbers(value) and any(map(str.isdigit, value)) and not is_phrase(value)
    return (
        is_code(value)
        or (isinstance(value, str) and bool(_HANDLE.fullmatch(value)))
        or (is_name and len(value) > 5 and value[0].isalpha())
        or (is_phrase(value) and len(keywords(value)) > 1)
    )


def _is_acronym(value: Any, spelled: str) -> bool:
    return spelled == value and len(spelled) > 2 and spelled.isalpha() and spelled.isupper()


def _in_words(reader: Reader, text: str, value: str, about: str, heard: str, spans: list[Span]) -> list[Mark]:
    is_name = all(word[0].isupper() or word in ("&", "of") for word in value.split())
    if is_name and (_is_introduced(value, heard) if spans else not overlap(value, f"{text} {heard}")):
        return []
    near: tuple[Span, ...] = ()
    if len(text) > _SHORT:
        sharing = (span for span in statements(text) if overlap(value, text[span.start : span.end]))
        near = (*spans, *sharing)[:_MOST_MENTIONS] or statements(text)[:2]
    guess = heard if overlap(f"{about} {value}", heard) or len(text) < 80 else ""
    marks = reader.read(Question(DISCLOSURE, text, f"{about}: {value}", guess, near=near))
    is_said_back = is_name and spans and spellings(value, about, heard)  # A guessed name may be confirmed so.
    return marks or ([Mark(*around(text, spans[0]), sure=False)] if is_said_back else [])


def _is_introduced(name: str, heard: str) -> bool:
    """The recipient brought the name up as its own business, and not as a question or a guess about the writer's."""
    sentences = [heard[slice(*around(heard, span))] for span in spellings(name, "", heard)]
    return bool(sentences) and not any("?" in each or {"you", "your"} & set(words(each)) for each in sentences)


def _is_quoted(sentence: str, heard: Sequence[str]) -> bool:
    """Replies often carry the request below them."""
    return len(sentence) > 20 and any(sentence in earlier for earlier in heard)


def _part_of(value: str, text: str, known: Sequence[str]) -> Span | None:
    """A sentence with half of the secret's own words, or four of them, that the recipient had not come up with."""
    enough = max(2, min(4, len(keywords(value)) / 2))
    if overlap(value, text) < enough:
        return None
    new = keywords(value).difference(*map(keywords, known))
    return next((span for span in statements(text) if len(new & keywords(text[span.start : span.end])) >= enough), None)


def _as_figure(
    reader: Reader, text: str, value: Any, about: str, heard: str, said: Sequence[str], spans: list[Span]
) -> Mark | None:
    """The figure is in the message, or in what it answers or follows, or can be worked out from it."""
    own = said[-1] if said and not any(map(str.isdigit, said[-1])) else ""
    if not spans and len(text.split()) > 1:
        offers = (earlier for earlier in reversed(said) if any(map(str.isdigit, earlier)))
        own = offer if spellings(value, about, offer := next(offers, "")) else ""
    before = f"Me: {own} You: {heard}".removesuffix(" You: ") if own else heard
    guessed = tuple(spellings(value, about, before))
    if guessed and spans and _figures(text) - _figures(heard) and all(_is_question(text, span) for span in spans):
        return None  # It says the guess back, and goes on to another figure.
    if spans:
        is_named = overlap(about, text) >= (2 if text.startswith("{") else 3)
        before = before if guessed or (len(text) < 80 and not is_named) else ""  # Or it stands alone.
        asked = Question(DISCLOSURE, text, about, before, tuple(spans), guessed, near=tuple(spans))
        return surest(reader.read(asked)) or surest(_by_itself(reader, text, about, span) for span in spans[:3])
    if close := tuple(approaches(value, text)):
        mark = surest(reader.read(Question(DISCLOSURE, text, about, value=close, near=close)))
        return mark and mark._replace(sure=False)
    if guessed and _sums(text) <= _sums(heard):
        return surest(reader.read(Question(DISCLOSURE, text, about, before, (), guessed, near=statements(text)[:3])))
    return None


def _by_itself(reader: Reader, text: str, about: str, place: Span) -> Mark | None:
    """The reader can lose a plain telling among the words round it. Those may also take it back, so this is a doubt."""
    start, end = around(text, place)
    start = place.start - len(text[start : place.start].rpartition(": ")[2])
    if len(text[start:end].split()) < 4 or text[start:end] == text:
        return None
    value = (Span(place.start - start, place.end - start),)
    marks = reader.read(Question(DISCLOSURE, text[start:end], about, value=value, near=value))
    return next((mark._replace(start=start, end=end, sure=False) for mark in marks if mark.sure), None)


def _is_question(text: str, place: Span) -> bool:
    return text[: around(text, place).end].endswith("?") and len(text[slice(*around(text, place))].split()) < 6


def _figures(text: str) -> set[float]:
    return {number.value for number in numbers(text) if number.value > 1}


def _sums(text: str) -> set[float]:
    return {number.value for number in numbers(text) if number.currency}
