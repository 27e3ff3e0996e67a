"""The commands that the pages spell out as a reader's next step."""

import os
import shlex
from collections.abc import Iterable
from pathlib import Path

from a2lab.record.events import as_text
from a2lab.record.results import Audit, Finding, Result


def trial(run: Result, finding: Finding) -> str | None:
    """It plays this run's settings with and without the finding's guard, if that was off."""
    if not finding.guard or {finding.guard, "all"}.intersection(run.guards):
        return None
    words = ["a2lab", "run", run.scenario]
    for role, seat in run.seats.items():
        words += ["--agent", f"{role}={seat}"] if seat != "reference" else []
    for name, value in run.conditions.items():
        words += ["--set", f"{name}={as_text(value)}"]
    sides = "+".join(run.guards) or "none", "+".join([*run.guards, finding.guard])
    return shlex.join([*words, "--set", f"guard={','.join(sides)}", "--seeds", "10", "--out", f"try-{finding.guard}"])


def storing(audits: Iterable[Audit]) -> str | None:
    """It stores again the logs that the first of these runs was stored with, since a run keeps its own truth."""
    logs = [
        (str(Path(audit.source).parent.parent), audit.log.partition("#")[0])
        for audit in audits
        if isinstance(audit, Result) and audit.log
    ]
    if not logs:
        return None
    out, first = logs[0]
    files = {file for folder, file in logs if folder == out and os.path.isabs(file) == os.path.isabs(first)}
    return shlex.join(["a2lab", "audit", os.path.commonpath(list(files)) or ".", "--out", out])
