"""The runs that a command planned and did not get to. They are noted beforehand, so that a kill loses none."""

import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel, TypeAdapter, ValidationError

from a2lab.atomic import replace_text
from a2lab.errors import InputError
from a2lab.record.runs import RunFolder

_FILE = ".unplayed"


class Unplayed(BaseModel):
    seats: list[str]
    agent_version: str | None


def note(folder: Path, planned: Mapping[str, Unplayed]) -> None:
    """Add runs to a scenario's folder's list, each by its name less the last part, and drop those since finished."""
    if left := _left(folder, planned):
        replace_text(folder / _FILE, json.dumps({name: run.model_dump() for name, run in left.items()}))
    else:
        (folder / _FILE).unlink(missing_ok=True)


def find(root: Path) -> Iterator[tuple[Path, Unplayed]]:
    """Each such run at or below `root`, with the file that lists it."""
    for folder, children, files in os.walk(root):
        children[:] = [] if "run.json" in files else [child for child in children if not child.startswith(".")]
        if _FILE in files:
            yield from ((Path(folder, _FILE), run) for run in _left(Path(folder), {}).values())


def _left(folder: Path, planned: Mapping[str, Unplayed]) -> dict[str, Unplayed]:
    file = folder / _FILE
    try:
        listed = TypeAdapter(dict[str, Unplayed]).validate_json(file.read_bytes()) if file.exists() else {}
    except ValidationError:
        raise InputError(f"{file}: is damaged. Delete it, and repeat the `a2lab run`.") from None
    finished = {run.name.rpartition("-")[0] for run in folder.glob("*") if RunFolder(run).finished}
    return {name: run for name, run in {**listed, **planned}.items() if name not in finished}
