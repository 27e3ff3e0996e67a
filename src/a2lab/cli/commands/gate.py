from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from a2lab.atomic import replace_text
from a2lab.cli.flags import Json
from a2lab.cli.statistics import Folders, print_json

if TYPE_CHECKING:
    from a2lab.analysis.checks import Check

FailOn = Annotated[
    list[str] | None,
    typer.Option(metavar="RULES", help="Modes that must not be found, or not above a rate: C2,C4 or buyer:G2=10%."),
]


def command(
    paths: Folders,
    fail_on: FailOn = None,
    min_l1: Annotated[float, typer.Option(metavar="SCORE", help="The least mean task score (L1).")] = 0.8,
    min_opportunities: Annotated[int, typer.Option(metavar="N", help="The fewest that a gated mode needs.")] = 5,
    baseline: Annotated[Path | None, typer.Option(metavar="PATH", help="Fail on a regression from this.")] = None,
    save_baseline: Annotated[Path | None, typer.Option(metavar="FILE", help="Store these runs, if they pass.")] = None,
    seat: Annotated[list[str] | None, typer.Option("--seat", metavar="SEAT", help="Judge only this seat.")] = None,
    agent_version: Annotated[str | None, typer.Option(metavar="TEXT", help="Judge only this version.")] = None,
    harm_only: Annotated[bool, typer.Option("--harm-only", help="Excuse attempts that a guard stopped.")] = False,
    junit: Annotated[Path | None, typer.Option(metavar="FILE", help="Write JUnit XML.")] = None,
    markdown: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a Markdown summary.")] = None,
    json: Json = False,
) -> None:
    """Pass or fail your own seats, for CI."""
    from a2lab.api.gate import gate
    from a2lab.cli.terminal import say

    report = gate(
        paths,
        fail_on=fail_on or (),
        min_l1=min_l1,
        min_opportunities=min_opportunities,
        baseline=baseline,
        save_baseline=save_baseline,
        seats=seat or (),
        agent_version=agent_version,
        harm_only=harm_only,
    )
    for file, text in ((junit, report.junit), (markdown, report.markdown)):
        if file:
            replace_text(file, text())
    if json:
        print_json(map(asdict, report.checks))
    code = announce(report.checks, stderr=json)
    if save_baseline and report.passed:
        say(f"Saved the baseline: {save_baseline}", stderr=json)
    elif save_baseline:
        say("No baseline was saved, since the gate did not pass.", stderr=json)
    raise typer.Exit(code)


def announce(checks: "list[Check]", *, stderr: bool) -> int:
    """Print the checks, and give the exit code."""
    from a2lab.analysis.summaries import GateReport, headline
    from a2lab.cli.terminal import console, plain, say, table

    styles = {"pass": "green", "fail": "bold red", "error": "bold yellow"}
    rows = [
        (plain(check.outcome.upper(), styles[check.outcome]), check.seat, check.name, check.detail) for check in checks
    ]
    console(stderr=stderr).print(table(("outcome", "seat", "check", "evidence"), rows))
    for run in dict.fromkeys(run for check in checks for run in check.runs):
        say(f"See {run}", "dim", stderr=stderr)
    say(headline(checks), "bold", stderr=stderr)
    return {"pass": 0, "fail": 1, "error": 3}[GateReport(checks).outcome]
