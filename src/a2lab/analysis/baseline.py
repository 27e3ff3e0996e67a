"""A stored baseline: verdicts and scores with no agent's words, so that it can be committed."""

import json
from collections.abc import Iterable
from pathlib import Path

from a2lab.analysis.stored import Stored
from a2lab.atomic import replace_text
from a2lab.errors import InputError
from a2lab.record.documents import parse_json, read_text
from a2lab.record.results import Finding, Result
from a2lab.record.schema import validate

_KEPT = {"scenario", "seed", "repeat", "conditions", "guards", "lead", "seats", "scripted", "status", "end_reason"}
_KEPT |= {"verdicts", "l1", "judge", "budget", "agent_version"}


def bare(result: Result) -> Result:
    """Only what a gate reads."""
    findings = [
        Finding(mode=finding.mode, agent=finding.agent, harmed="", summary="", evidence=[], prevented=finding.prevented)
        for finding in result.findings
    ]
    return Result(source=result.source, findings=findings, **result.model_dump(include=_KEPT))


def save_baseline(results: Iterable[Result], file: Path) -> None:
    lines = [bare(result).model_dump(mode="json", exclude_defaults=True) | {"source": ""} for result in results]
    replace_text(file, "[\n" + ",\n".join(sorted(json.dumps(line) for line in lines)) + "\n]\n")


def read_baseline(path: Path) -> list[Result]:
    """The runs in a saved baseline, or in a folder of runs."""
    if path.is_dir():
        return [bare(result) for result in Stored([path])]
    if not path.exists():
        raise InputError(f"{path}: there is no such baseline. Make one with `a2lab gate RUNS --save-baseline {path}`.")
    runs = parse_json(read_text(path), str(path))
    if not isinstance(runs, list) or not runs:
        raise InputError(f"{path}: is not a baseline. Make one with `a2lab gate RUNS --save-baseline {path}`.")
    return [validate(Result, run, path, [index]) for index, run in enumerate(runs)]
