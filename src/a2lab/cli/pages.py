"""What `report` and `view` share."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from a2lab.errors import InputError

if TYPE_CHECKING:
    from a2lab.report.catalog import Catalog

Paths = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Runs, transcripts or logs, or folders of them.")]
Truth = Annotated[Path | None, typer.Option(metavar="FILE", help="What you know about the logs' agents and facts.")]
Labels = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Your labels.  [default: labels.csv in the first PATH]", show_default=False),
]


def catalog(paths: list[Path], truth: Path | None, labels: Path | None, *, confined: bool) -> "tuple[Catalog, bool]":
    """What the pages show, and whether any log was refused."""
    from a2lab.api.pages import audited_logs, folders
    from a2lab.cli.inputs import Skips
    from a2lab.cli.terminal import complain
    from a2lab.report.catalog import Catalog

    skips = Skips()
    logs = audited_logs(paths, truth, skips, confined=confined)
    skips.say()
    errors = [log for log in logs if isinstance(log, InputError)]
    for error in errors:
        complain(error)
    return Catalog(folders(paths), logs, confined=confined, truth=truth, sheet=labels), bool(errors)
