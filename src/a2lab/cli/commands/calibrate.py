"""`a2lab calibrate`: the audit's accuracy on labelled transcripts."""

from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli.flags import Json, Judge, Modes, Truth


def command(
    folder: Annotated[
        Path, typer.Argument(help="Transcripts or runs, with a labels.csv of file,mode,agent,label (1 or 0).")
    ],
    judge: Judge = None,
    modes: Modes = None,
    truth: Truth = None,
    as_json: Json = False,
) -> None:
    """Score the audit against labels, and list its misses."""
    from a2lab.cli.calibration import calibrate

    raise typer.Exit(calibrate(folder, judge, modes, truth, as_json=as_json))
