from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli.flags import Truth
from a2lab.cli.statistics import Folders
from a2lab.errors import InputError


class Form(StrEnum):
    tables = "tables"
    atif = "atif"


def command(
    paths: Folders,
    out: Annotated[
        Path, typer.Option("--out", "-o", metavar="PATH", help="A .csv or .parquet file, or a folder for every table.")
    ],
    table: Annotated[
        str | None, typer.Option(metavar="NAME", help="agents (a file's default), runs, verdicts or findings.")
    ] = None,
    form: Annotated[
        Form,
        typer.Option("--format", case_sensitive=False, help="With atif, a trajectory for each agent. Takes logs too."),
    ] = Form.tables,
    truth: Truth = None,
) -> None:
    """Write runs as tables, in CSV and Parquet, or as ATIF trajectories."""
    if form == Form.atif:
        if table or out.is_file() or (out.suffix and not out.is_dir()):
            raise InputError("ATIF is a file for each agent. Give a folder as --out, and no --table.")
        raise typer.Exit(_write_trajectories(paths, truth, out))
    if truth:
        raise InputError("tables are made of stored runs. Store logs first: a2lab audit LOGS --truth FILE --out DIR")
    from a2lab.analysis.export import FORMATS, TABLES, export
    from a2lab.cli.terminal import say

    table = table and table.lower()
    if out.suffix.lower()[1:] in FORMATS and not out.is_dir():
        files = {out: table or "agents"}
    elif (out.suffix and not out.is_dir()) or out.is_file():
        raise InputError(f"{out}: is neither a .csv file, a .parquet file nor a folder. Give one of those.")
    else:
        files = {out / f"{name}.{suffix}": name for name in ([table] if table else TABLES) for suffix in FORMATS}
    stored = export(paths, files)
    for reason in (*(f"{path}: did not finish." for path in stored.torn), *stored.unreadable):
        say(f"Left out: {reason}", "yellow", stderr=True)
    for file in files:
        say(file)


def _write_trajectories(paths: list[Path], truth: Path | None, out: Path) -> int:
    import json

    from a2lab.analysis.atif import trajectories
    from a2lab.analysis.phrases import counted
    from a2lab.atomic import replace_text
    from a2lab.cli.inputs import Conversations
    from a2lab.cli.terminal import say
    from a2lab.record.names import file_name

    if inside := next((path for path in paths if out.resolve().is_relative_to(path.resolve())), None):
        raise InputError(f"{out}: is inside {inside}, where it would be read as logs. Give a folder beside it.")
    conversations, count = Conversations(paths, truth), 0
    for transcript in conversations:
        session = file_name(Path(transcript.source).name, str(Path(transcript.source).absolute()))
        for agent, trajectory in trajectories(transcript, session):
            replace_text(
                out / session / f"{file_name(agent)}.json", json.dumps(trajectory, indent=1, ensure_ascii=False)
            )
            count += 1
    say(f"Wrote {counted(count, 'ATIF file')} in {out}")
    return conversations.status
