"""a2lab's own transcript format: one to a file, or many as a list or as JSON Lines."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.logfile import LogFile
from a2lab.importers.truth.file import check_bounds
from a2lab.record.schema import validate
from a2lab.record.transcript import Transcript
from a2lab.record.truth import Truth

NAME = "an a2lab transcript"


def recognises(record: Any) -> bool:
    """One that has a truth and misnames its events must be refused, not read as a table without its truth."""
    keys = {key.strip().lower(): value for key, value in record.items()} if isinstance(record, dict) else {}
    truth = keys.get("truth")
    return "events" in keys or (isinstance(truth, dict) and not truth.keys().isdisjoint(Truth.model_fields))


def resembles(record: Any) -> bool:
    """Whether it was meant as a transcript, so that the reader's own complaint is the most useful one."""
    keys = ("events", "agents", "truth")
    return isinstance(record, dict) and any(get_close_matches(key.lower(), keys, cutoff=0.7) for key in record)


def read(log: LogFile) -> Iterator[Transcript | InputError]:
    for place, record in log.records():
        try:
            transcript = validate(Transcript, record, place)
            check_bounds(transcript.truth, place, ("truth",))
            yield transcript
        except InputError as error:
            yield error
