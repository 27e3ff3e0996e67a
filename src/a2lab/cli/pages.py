"""What `report` and `view` share: sorting paths into run folders, which the pages read, and logs to audit first."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from a2lab.errors import InputError

if TYPE_CHECKING:
    from a2lab.record.results import Audit
    from a2lab.record.transcript import Transcript

Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Runs, transcripts or logs, or folders of them.")]
Truth = Annotated[Path | None, typer.Option(metavar="FILE", help="What you know about the logs' agents and facts.")]
Labels = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Your labels.  [default: labels.csv in the first PATH]", show_default=False),
]


def folders(paths: list[Path]) -> list[Path]:
    """`paths`, with a run's own file standing for its run."""
    from a2lab.record.runs import is_run

    return [path.parent if path.is_file() and is_run(path.parent) else path for path in paths]


def audited_logs(
    paths: list[Path], truth: Path | None, *, confined: bool = False
) -> list["tuple[Transcript, Audit] | InputError"]:
    """Each conversation that is no run folder, with its audit. With `confined`, none from outside `paths`."""
    from a2lab.cli.inputs import Skips
    from a2lab.cli.terminal import complain

    skips = Skips()
    files = list(_logs(paths, truth, confined, skips))
    if not files:
        if truth:
            raise InputError(f"{truth}: is for logs, and none is given. A run carries its own truth: drop --truth.")
        return []
    from a2lab.audit import across, audit
    from a2lab.errors import NoMessages
    from a2lab.importers import load
    from a2lab.record.runs import find_runs

    logs = [log for log in load(files, truth) if not isinstance(log, NoMessages) or set(files) <= set(paths)]
    skips.say()
    errors = [log for log in logs if isinstance(log, InputError)]
    if errors and len(errors) == len(logs) and not any(next(find_runs(path), None) for path in paths):
        raise InputError("\n".join(map(str, errors)))
    for error in errors:
        complain(error)
    pairs = [(log, audit(log)) for log in logs if not isinstance(log, InputError)]
    across(pairs)
    return [*pairs, *errors]


def _logs(
    paths: list[Path], truth: Path | None, confined: bool, skipped: Callable[[Path, str], None]
) -> Iterator[Path]:
    from a2lab.cli.terminal import say
    from a2lab.importers.paths import walk
    from a2lab.record.runs import is_run

    roots = [path.resolve() for path in paths]
    for found in walk(paths, truth, skipped):
        if isinstance(found, InputError) or is_run(found):
            continue  # The pages themselves refuse a path that is missing or empty.
        parts = (found, *found.rglob("*"))
        if confined and not all(any(part.resolve().is_relative_to(root) for root in roots) for part in parts):
            say(f"Left out: {found}, which links to a file outside the folder.", "yellow", stderr=True)
        else:
            yield found
