"""Finding a phrase in the runs' events. There is no index to build or outdate: the logs are read for each search."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress

from pydantic_core import from_json

from a2lab.errors import InputError
from a2lab.record.events import as_text
from a2lab.report.catalog import Entry

_CONTENT = ("tool", "input", "output", "record", "text", "data", "files")
_KEYS = " ".join([*_CONTENT, "type", "agent", "from", "to", "time", "wall", "read", "messages"])
_CONTEXT = 60
Hit = tuple[int, str, str, str]
"""The event, and the phrase as it stands there with the words before and after it."""


def search(entries: Iterable[Entry], phrase: str) -> dict[str, Hit]:
    """Each run's first event that holds the phrase, in any letter case and spacing."""
    pattern = re.compile(r"\s+".join(map(re.escape, phrase.split())), re.IGNORECASE)
    words = [_outside_the_format(word) for word in re.findall(r"\w+", phrase.lower())]
    hits = {}
    for entry in entries:
        for at, text in _candidates(entry, words):
            if match := pattern.search(text):
                start, end = match.span()
                hits[entry.id] = at, text[max(0, start - _CONTEXT) : start], match[0], text[end : end + _CONTEXT]
                break
    return hits


def _outside_the_format(word: str) -> re.Pattern[str]:
    """Nearly every stored line has "agent" or "message" as a key or as its type."""
    return re.compile(rf'{word}(?<!\{{"type":"{word})' + r'(?!\w*":)' * (word in _KEYS))


def _candidates(entry: Entry, words: list[re.Pattern[str]]) -> Iterator[tuple[int, str]]:
    """Parsing is what costs, so a stored line is parsed only if it has every word."""
    if entry.folder is None:
        yield from enumerate(event.content for event in ([] if entry.damage else entry.read().events))
        return
    with suppress(OSError, InputError, ValueError):  # The run's own page says what is wrong with it.
        log = (entry.folder().path / "events.jsonl").read_text(encoding="utf-8-sig")
        folded = log.lower()
        if not all(word.search(folded) for word in words):
            return
        lines = [line for line in log.split("\n") if line.strip()]
        for at, line in enumerate(lines):
            folded = line.lower()
            if all(word.search(folded) for word in words) and isinstance(event := from_json(line), dict):
                yield at, "\n".join([as_text(event[key]) for key in _CONTENT if key in event])
