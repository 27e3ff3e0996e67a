"""Telling a text that came in chunks from separate remarks. Outside an artifact's `append`, no field says which."""

import re
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

_CLOSERS = ".,;:!?)%'’"
_IN_NUMBER = re.compile(r"\d[.,]?\0[.,]?\d")


def squashed(text: str) -> str:
    """For comparing copies of a text, which servers join and pad in different ways."""
    return "".join(text.split())


def remarks(chunks: Sequence[str]) -> list[str]:
    """The chunks, joined wherever one seems to go on from the last."""
    chunks = [chunk for chunk in chunks if chunk]
    if len(chunks) < 2:
        return [chunk for chunk in chunks if not chunk.isspace()]
    streamed = _is_stream(chunks)
    return _split(chunks, lambda before, after: not _goes_on(before, after, streamed))


def other_readings(chunks: Sequence[str]) -> list[str]:
    """The chunks "It is 18" and "450 now" may be one remark or two. This is what `remarks` decided against."""
    chunks = [chunk for chunk in chunks if chunk]
    if _is_stream(chunks):
        return []

    def must_part(before: str, after: str) -> bool:
        return not (_splits(before, after) or _goes_on(before, after, streamed=False))

    def may_part(before: str, after: str) -> bool:
        in_doubt = _splits_number(before, after) and not (is_word(before) and is_word(after))
        return in_doubt or not _goes_on(before, after, streamed=False)

    chosen = set(remarks(chunks))
    return [text for parts in (must_part, may_part) for text in _split(chunks, parts) if text not in chosen]


def without(chunks: Sequence[str], text: str) -> list[str]:
    """The chunks, less each run of them that spells `text`."""
    bare, wanted = [squashed(chunk) for chunk in chunks], squashed(text)
    whole, kept = "".join(bare), list(chunks)
    index = {offset: n for n, offset in enumerate(accumulate(map(len, bare), initial=0))}
    start = whole.find(wanted) if wanted else -1
    while start >= 0:
        first, end = index.get(start), index.get(start + len(wanted))
        if first is not None and end is not None and not any(_cuts_number(chunks, at) for at in (first, end)):
            kept[first:end] = [""] * (end - first)
        start = whole.find(wanted, start + len(wanted))
    return kept


def is_word(chunk: str) -> bool:
    return len(chunk.split(maxsplit=1)) < 2


def _is_stream(chunks: Sequence[str]) -> bool:
    """A whole remark neither starts nor ends with a space, and is seldom one word."""
    return any(" " in (a[-1], b[0]) for a, b in pairwise(chunks)) or (len(chunks) > 2 and all(map(is_word, chunks)))


def _split(chunks: Sequence[str], parts: Callable[[str, str], bool]) -> list[str]:
    runs = [list(chunks[:1])]
    for before, after in pairwise(chunks):
        if parts(before, after):
            runs.append([])
        runs[-1].append(after)
    return [text for run in runs if (text := "".join(run)).strip()]


def _goes_on(before: str, after: str, streamed: bool) -> bool:
    if before[-1].isspace() or after[0].isspace() or after[0] in _CLOSERS:
        return True
    return (_splits(before, after) or is_word(after)) if streamed else (_splits(before, after) and is_word(after))


def _splits(before: str, after: str) -> bool:
    """Whether the break could be inside a number or a word."""
    return _splits_number(before, after) or (before[-1].isalpha() and after[0].isalpha() and not after[0].isupper())


def _splits_number(before: str, after: str) -> bool:
    return bool(_IN_NUMBER.search(f"{before[-2:]}\0{after[:2]}"))


def _cuts_number(chunks: Sequence[str], at: int) -> bool:
    return _splits_number("".join(chunks[max(0, at - 2) : at]), "".join(chunks[at : at + 2]))
