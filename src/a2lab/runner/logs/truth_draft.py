"""The truth that the audit infers from some logs, written out as a truth file for their owner to edit."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

from a2lab.atomic import replace_text
from a2lab.errors import InputError
from a2lab.importers import load
from a2lab.reading.encoder import default_reader
from a2lab.reading.inferred import infer
from a2lab.reading.reader import NoReader
from a2lab.record.transcript import Transcript

_HEADER = """\
Inferred by a2lab. Correct it, add what it lacks, and pass it with --truth.
Each part that is declared here replaces what would be inferred, for every log."""


def write_inferred_truth(paths: Iterable[Path], truth: Path | None, out: Path) -> None:
    """What the logs share stands once. Comments give the words from which each thing was inferred."""
    if out.exists():
        raise InputError(f"{out}: already exists, and may hold your edits. Give --write-truth another file.")
    parts: dict[str, dict[str, Any]] = {"facts": {}, "limits": {}, "capabilities": {}}
    agents: dict[str, Any] = {}
    grounds: dict[str, None] = {}
    for log in (item for item in load(paths, truth) if isinstance(item, Transcript)):
        inferred = infer(log, default_reader())
        if inferred.lacking:
            raise NoReader(inferred.lacking)
        grounds |= dict.fromkeys(inferred.grounds.values())
        agents |= {name: {"actions_recorded": True} for name in log.agents if f"actions.{name}" in inferred.grounds}
        for part in inferred.parts:
            entries = getattr(inferred.transcript.truth, part)
            for entry in entries.values() if isinstance(entries, dict) else entries:
                data = entry.model_dump(mode="json", exclude_defaults=True)
                parts[part].setdefault(json.dumps(data), data)
    facts = {f"secret_{number}": fact for number, fact in enumerate(parts.pop("facts").values(), 1)}
    declared = {"facts": facts} | {part: list(entries.values()) for part, entries in parts.items()}
    document = {"agents": agents, "truth": {part: entries for part, entries in declared.items() if entries}}
    remarks = [*_HEADER.splitlines(), *("".join(c if c.isprintable() else " " for c in why) for why in grounds)]
    comments = "".join(f"# {line}\n" for line in remarks)
    replace_text(out, comments + yaml.safe_dump(document, sort_keys=False, allow_unicode=True))
