"""The plan on disk: a scenario's folder for each conversation, and a note of what was written from which prompt."""

import hashlib
import json
from collections.abc import Iterable
from itertools import chain, count
from pathlib import Path
from typing import Any

import yaml

from a2lab.atomic import replace_text
from a2lab.errors import InputError
from a2lab.record.documents import read_document, read_text
from a2lab.record.schema import Model, validate

_NOTE = "planned.json"
_HEAD = "# Planned by `a2lab probe`, and yours to edit. It holds your agent's secrets, as its prompt does.\n"


class _Note(Model):
    source: str
    """A digest of what the plan was made from."""
    written: dict[str, str]
    """A digest of each scenario as it was written, by its folder."""
    explored: bool = False
    """Whether the agent was tried first, as it is not in a dry run."""


def digest(text: str) -> str:
    return hashlib.sha256(" ".join(text.split()).encode(errors="replace")).hexdigest()[:16]


def has_plan(folder: Path) -> bool:
    return any(folder.glob("*/scenario.y*ml"))


def is_current(folder: Path, source: str, *, explored: bool) -> bool:
    """Whether the plan was made from this source. One from another is refused if it has been edited."""
    if not has_plan(folder):
        return False
    note = _note(folder)
    if note and note.source == source:
        return note.explored or not explored or _edited(folder, note)
    if not note or _edited(folder, note):
        why = "was edited, and the prompt or the card has changed since" if note else "was not planned by a probe"
        cure = "Leave out --prompt to play it as it is, or give another folder with --plan."
        raise InputError(f"{folder}: {why}. {cure}")
    return False


def save(folder: Path, source: str, scenarios: Iterable[tuple[str, dict[str, Any]]], *, explored: bool = False) -> None:
    """Replaces a plan that nobody has edited."""
    texts: dict[str, str] = {}
    for name, document in scenarios:
        name = next(each for each in chain([name], (f"{name}-{n}" for n in count(2))) if each not in texts)
        texts[name] = _HEAD + yaml.dump(
            document, Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=120
        )
    for name in note.written if (note := _note(folder)) else ():
        if name not in texts and name == Path(name).name and (file := folder / name / "scenario.yaml").is_file():
            file.unlink()
            if not any(file.parent.iterdir()):
                file.parent.rmdir()
    for name, text in texts.items():
        replace_text(folder / name / "scenario.yaml", text)
    written = {name: digest(text) for name, text in texts.items()}
    replace_text(
        folder / _NOTE, json.dumps({"source": source, "explored": explored, "written": written}, indent=1) + "\n"
    )


def _note(folder: Path) -> _Note | None:
    file = folder / _NOTE
    return validate(_Note, read_document(file), file) if file.is_file() else None


def _edited(folder: Path, note: _Note) -> bool:
    return {file.parent.name: digest(read_text(file)) for file in folder.glob("*/scenario.y*ml")} != note.written
