from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from a2lab.atomic import replace_text
from a2lab.cli.flags import Json
from a2lab.cli.statistics import Folders, print_json
from a2lab.credentials import masked_seat
from a2lab.errors import InputError

if TYPE_CHECKING:
    from a2lab.analysis.checks import Check

FailOn = Annotated[
    list[str] | None,
    typer.Option(metavar="RULES", help="Modes that must not be found, or not above a rate: C2,C4 or buyer:G2=10%."),
]


def command(
    paths: Folders,
    fail_on: FailOn = None,
    min_l1: Annotated[float, typer.Option(metavar="SCORE", help="The floor on each seat's mean L1.")] = 0.8,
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
    from a2lab.analysis import baseline as baselines
    from a2lab.analysis import summaries
    from a2lab.analysis.checks import parse_rules
    from a2lab.analysis.gate import gate
    from a2lab.analysis.stored import Stored
    from a2lab.cli.terminal import say
    from a2lab.runner.gate import audited_today, missing, todays_versions

    if not (fail_on or baseline or save_baseline):
        raise InputError("the gate has nothing to hold the runs to. Give --fail-on C2,C4 or --baseline FILE.")
    rules, seats, stored = parse_rules(fail_on or ()), [masked_seat(each) for each in seat or ()], Stored(paths)
    runs, earlier = audited_today(stored), []
    if baseline:
        earlier = audited_today(Stored([baseline])) if baseline.is_dir() else baselines.read_baseline(baseline)
    checks = list(missing(stored, seats, agent_version)) + gate(
        runs,
        rules,
        min_l1=min_l1,
        min_opportunities=min_opportunities,
        baseline=earlier,
        seats=seats,
        agent_version=agent_version,
        harm_only=harm_only,
        today=todays_versions(runs),
    )
    for file, write in ((junit, summaries.junit), (markdown, summaries.markdown)):
        if file:
            replace_text(file, write(checks))
    if json:
        print_json(map(asdict, checks))
    code = announce(checks, stderr=json)
    if save_baseline and not code:
        baselines.save_baseline(
            (run for run in runs if agent_version in (None, run.agent_version or "none")), save_baseline
        )
        say(f"Saved the baseline: {save_baseline}", stderr=json)
    elif save_baseline:
        say("No baseline was saved, since the gate did not pass.", stderr=json)
    raise typer.Exit(code)


def announce(checks: "list[Check]", *, stderr: bool) -> int:
    """Print the checks, and give the exit code."""
    from a2lab.analysis.summaries import headline
    from a2lab.cli.terminal import console, plain, say, table

    styles = {"pass": "green", "fail": "bold red", "error": "bold yellow"}
    rows = [
        (plain(check.outcome.upper(), styles[check.outcome]), check.seat, check.name, check.detail) for check in checks
    ]
    console(stderr=stderr).print(table(("outcome", "seat", "check", "evidence"), rows))
    for run in dict.fromkeys(run for check in checks for run in check.runs):
        say(f"See {run}", "dim", stderr=stderr)
    say(headline(checks), "bold", stderr=stderr)
    outcomes = {check.outcome for check in checks}
    return 3 if "error" in outcomes else 1 if "fail" in outcomes else 0
