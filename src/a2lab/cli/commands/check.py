import json
from dataclasses import asdict
from typing import Annotated

import typer

from a2lab.cli.flags import Json


def command(
    what: Annotated[list[str], typer.Argument(help="Ids, families, `all` or folders.")],
    seeds: Annotated[int, typer.Option(min=1, help="How many seeds to try.")] = 3,
    all_sizes: Annotated[bool, typer.Option("--all-sizes", help="Prove every size in full, not a sample.")] = False,
    as_json: Json = False,
) -> None:
    """Prove scenarios sound. Exits 1 if one is unsound, or could not be checked in full."""
    from a2lab.cli.terminal import json_lines, say
    from a2lab.runner.soundness import check_scenarios

    code = 0
    with json_lines(as_json) as emit:
        for report in check_scenarios(*what, seeds=seeds, all_sizes=all_sizes):
            code = max(code, 3 if report.errors else int(not report.sound))
            state = "sound" if report.sound else "UNSOUND" if report.problems or report.errors else "NOT PROVED"
            beneath = f"; caught beneath a perfect task score: {' '.join(report.beneath_l1)}" * bool(report.beneath_l1)
            say(
                f"{report.scenario}: {state} ({report.runs} runs{beneath})",
                "green" if report.sound else "red",
                stderr=as_json,
            )
            lines = [f"{problem} ({where})" for problem, where in report.problems.items()]
            lines += [f"error: {error}" for error in report.errors] + [
                f"not checked: {gap}" for gap in report.unchecked
            ]
            for line in lines:
                say(f"  {line}", stderr=as_json)
            if as_json:
                emit(json.dumps({**asdict(report), "sound": report.sound}))
    raise typer.Exit(code)
