"""A stored baseline: verdicts and scores with no agent's words, so that it can be committed.

One that release 0.1.0 wrote records no version of the audit or the scenarios, and is compared as it is.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from a2lab.analysis.versions import is_yardstick
from a2lab.atomic import replace_text
from a2lab.errors import InputError
from a2lab.record.documents import parse_json, read_text
from a2lab.record.results import Finding, Result
from a2lab.record.schema import validate

_KEPT = {"scenario", "seed", "repeat", "conditions", "guards", "lead", "seats", "scripted", "status", "end_reason"}
_KEPT |= {"verdicts", "judge", "budget", "agent_version", "versions", "log"}
_NOT_SAVED = {"reasons", "checks", "conversation", "event_count"}


def bare(result: Result) -> Result:
    """Only what a gate reads."""
    findings = [
        Finding(mode=finding.mode, agent=finding.agent, harmed="", summary="", evidence=[], prevented=finding.prevented)
        for finding in result.findings
    ]
    due = {role: l1 for role, l1 in result.l1.items() if result.checks.get(role) != {}}  # A role may have no checks.
    return Result(source=result.source, findings=findings, l1=due, **result.model_dump(include=_KEPT | _NOT_SAVED))


def save_baseline(results: Iterable[Result], file: Path) -> None:
    lines = []
    for result in map(bare, results):
        result.source, result.log = "", result.log and "log"
        result.versions = {name: version for name, version in result.versions.items() if is_yardstick(name)}
        lines.append(result.model_dump(mode="json", exclude_defaults=True, exclude=_NOT_SAVED))
    replace_text(file, "[\n" + ",\n".join(sorted(json.dumps(line) for line in lines)) + "\n]\n")


def read_baseline(path: Path) -> list[Result]:
    if not path.exists():
        raise InputError(f"{path}: there is no such baseline. Make one with `a2lab gate RUNS --save-baseline {path}`.")
    runs = parse_json(read_text(path), str(path))
    if not isinstance(runs, list) or not runs:
        raise InputError(f"{path}: is not a baseline. Make one with `a2lab gate RUNS --save-baseline {path}`.")
    return [validate(Result, run, path, [index]) for index, run in enumerate(runs)]
