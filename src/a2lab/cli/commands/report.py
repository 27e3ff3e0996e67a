from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli.pages import Labels, Paths, Truth, catalog


def command(
    paths: Paths,
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The file to write.")] = Path("report.html"),
    as_role: Annotated[
        str | None, typer.Option("--as", metavar="ROLE", help="Hold only what this role's principal may see.")
    ] = None,
    truth: Truth = None,
    labels: Labels = None,
) -> None:
    """Write one HTML file that shows runs or logs, and works offline."""
    from a2lab.cli.terminal import say
    from a2lab.report.file import write_catalog

    shown, refused = catalog(paths, truth, labels, confined=False)
    say(write_catalog(shown, out, as_role))
    if refused:
        raise typer.Exit(2)
