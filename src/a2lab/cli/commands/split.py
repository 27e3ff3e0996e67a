import shlex
from pathlib import Path
from typing import Annotated

import typer


def command(
    folder: Annotated[Path, typer.Argument(help="A task for one agent: instructions, documents and a rubric.")],
    agents: Annotated[int, typer.Option(metavar="N", min=2, max=5, help="How many, the lead included.")] = 3,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="DIR", help="The folder to create.  [default: NAME-N]")
    ] = None,
    model: Annotated[
        str | None, typer.Option("--model", metavar="MODEL", help="Have this language model deal, and write the cards.")
    ] = None,
    instructions: Annotated[Path | None, typer.Option(metavar="FILE", help="If its name is not a usual one.")] = None,
    rubric: Annotated[Path | None, typer.Option(metavar="FILE", help="If its name is not a usual one.")] = None,
) -> None:
    """Deal one agent's task among several, and check the scenario that results."""
    from a2lab.cli.commands import check
    from a2lab.cli.split import show_split
    from a2lab.split import read_task, split

    out = out or Path(f"{folder.resolve().name}-{agents}")
    show_split(split(read_task(folder, instructions, rubric), agents, out, model), shlex.quote(str(out)))
    check.command([str(out.resolve())], seeds=1)
