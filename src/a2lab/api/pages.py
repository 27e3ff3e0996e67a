"""What `a2lab report` and `a2lab view` are given: run folders, which the pages read, and logs to audit first."""

from pathlib import Path
from typing import TYPE_CHECKING

from a2lab.errors import InputError, NoMessages
from a2lab.importers.paths import PassedOver, walk
from a2lab.record.runs import find_runs, is_run

if TYPE_CHECKING:
    from a2lab.runner.logs.audit import Audited


def folders(paths: list[Path]) -> list[Path]:
    """`paths`, with a run's own file standing for its run."""
    return [path.parent if path.is_file() and is_run(path.parent) else path for path in paths]


def audited_logs(
    paths: list[Path], truth: Path | None, passed_over: PassedOver, *, confined: bool = False
) -> "list[Audited]":
    """Each conversation that is no run folder, with its audit. With `confined`, none from outside `paths`."""
    roots, files = [path.resolve() for path in paths], []
    for found in walk(paths, truth, passed_over):
        if isinstance(found, InputError) or is_run(found):
            continue  # The pages themselves refuse a path that is missing or empty.
        parts = (found, *found.rglob("*"))
        if confined and not all(any(part.resolve().is_relative_to(root) for root in roots) for part in parts):
            passed_over(found, "linked to a file outside the folder")
        else:
            files.append(found)
    if not files:
        if truth:
            raise InputError(f"{truth}: is for logs, and none is given. A run carries its own truth: drop --truth.")
        return []
    from a2lab.runner.logs.audit import audited_offline  # Runs alone need no audit loaded.

    are_named = set(files) <= set(paths)
    logs = [
        log
        for log in audited_offline(files, truth, None, with_events=True)
        if are_named or not isinstance(log, NoMessages)
    ]
    if logs and all(isinstance(log, InputError) for log in logs) and not any(next(find_runs(p), None) for p in paths):
        raise InputError("\n".join(map(str, logs)))
    return logs
