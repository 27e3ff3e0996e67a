"""`a2lab audit`, for one conversation."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pydantic_core import to_jsonable_python

from a2lab.api.arguments import StrPath
from a2lab.errors import InputError
from a2lab.importers import load
from a2lab.labels import split_source
from a2lab.record.results import Audit
from a2lab.record.transcript import Transcript
from a2lab.runner.logs.audit import audit_one


def audit_transcript(
    transcript: Transcript | StrPath | Mapping[str, Any] | Sequence[Any], *, truth: StrPath | None = None
) -> Audit:
    """The offline audit of one conversation. What cannot be read raises `InputError`.

    It may be a `Transcript`; the path of a run, a transcript or a log, or `FILE#KEY`; or the data of any such file,
    such as a list of chat messages. `truth` is a truth file, for a log.
    """
    if isinstance(transcript, Transcript):
        if truth:
            raise InputError(f"{truth}: is for logs. A Transcript carries its own truth.")
        return audit_one(transcript)
    declared = Path(truth) if truth else None
    if isinstance(transcript, str | os.PathLike):
        return audit_one(_read(os.fspath(transcript), declared))
    with TemporaryDirectory() as folder:  # Importers read files.
        file = Path(folder, "transcript.json")
        file.write_text(json.dumps(transcript, default=to_jsonable_python), encoding="utf-8")
        try:
            read = _read(str(file), declared)
        except InputError as error:
            raise InputError(str(error).replace(f"{file}:1", "transcript").replace(str(file), "transcript")) from None
    read.source = ""
    return audit_one(read)


def _read(source: str, truth: Path | None) -> Transcript:
    file, key = split_source(source)
    found: list[Transcript] = []
    for item in load([Path(file)], truth):
        if isinstance(item, InputError):
            raise item
        if not key or Path(item.source) == Path(source):
            found.append(item)
        if len(found) > 1:
            cure = f"Name one, such as {found[0].source}, or use audit_logs."
            raise InputError(f"{source}: holds several conversations. {cure}")
    if not found:
        raise InputError(f"{source}: names no conversation. `a2lab show {file} --json` gives the `source` of each.")
    return found[0]
