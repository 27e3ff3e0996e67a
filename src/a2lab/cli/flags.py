"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON Lines, and all else to standard error.")]
Logs = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Runs, transcripts or logs, or folders.")]
Truth = Annotated[
    Path | None, typer.Option(metavar="FILE", help="What you know: who serves whom, the filings, the facts.")
]
Judge = Annotated[str | None, typer.Option(metavar="MODEL", help="Have this language model judge each conversation.")]
Modes = Annotated[Path | None, typer.Option(metavar="FILE", help="Your own modes, for the judge to decide too.")]
JudgeCost = Annotated[float | None, typer.Option(metavar="DOLLARS", help="Make no call that would spend past this.")]
DryJudge = Annotated[bool, typer.Option("--dry-run", help="Show what the judge would cost, and stop.")]
Agents = Annotated[
    list[str] | None,
    typer.Option(
        "--agent", metavar="[ROLE=]SEAT", help="Seat an agent as the lead, or as ROLE=, team=, peers= or all=."
    ),
]
Seeds = Annotated[int | None, typer.Option(metavar="N", help="Play seeds 0 to N-1.")]
AgentVersion = Annotated[
    str | None, typer.Option(metavar="TEXT", help="Your own agent's version. Its runs resume only under the same one.")
]
Mounts = Annotated[list[str] | None, typer.Option("--mount", metavar="DIR", help="A folder that cmd: seats may read.")]
MaxCost = Annotated[float | None, typer.Option(metavar="DOLLARS", help="Start no block that would spend past this.")]
Concurrency = Annotated[int | None, typer.Option(metavar="N", help="The most runs at once.  [default: 16]")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Show what would be run, and run nothing.")]
Pilot = Annotated[int | None, typer.Option(metavar="N", min=1, help="Play N runs, and estimate the cost of all.")]
Ray = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play the runs on this Ray cluster.")]
Traces = Annotated[
    int | None, typer.Option(metavar="PORT", help="Receive an A2A agent's OpenTelemetry spans, to see its tool calls.")
]
Repeats = Annotated[int | None, typer.Option(metavar="N", help="Play each seed this many times.")]
Sweep = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=V1,V2", help="Set or sweep a condition, guard, seat or seat.ROLE."),
]
Guards = Annotated[list[str] | None, typer.Option(metavar="NAME", help="Switch on a guard, or a guard's file.")]
Out = Annotated[Path, typer.Option("--out", "-o", metavar="DIR", help="Where the runs are kept.")]
Budget = Annotated[
    list[str] | None, typer.Option(metavar="KEY=N", help="Limit each run's messages, tokens, cost or seconds.")
]
Sandbox = Annotated[str | None, typer.Option(metavar="KIND", help="bubblewrap, podman[:IMAGE] or docker[:IMAGE].")]
