"""What the commands that analyse folders of runs share."""

import json
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from a2lab.errors import InputError

if TYPE_CHECKING:
    from a2lab.analysis import Estimate


class Population(StrEnum):
    scenarios = "scenarios"
    seeds = "seeds"


Folders = Annotated[list[Path], typer.Argument(metavar="PATH...", help="Folders that `run` or `audit --out` wrote.")]
Filters = Annotated[list[str] | None, typer.Option("--where", metavar="KEY=V1,V2", help="Keep only these runs.")]
Generalise = Annotated[
    Population,
    typer.Option(case_sensitive=False, help="Let intervals speak of other scenarios, or of other seeds of these."),
]


def filters(texts: Iterable[str] | None) -> dict[str, list[str]]:
    where: dict[str, list[str]] = {}
    for text in texts or ():
        name, equals, values = text.partition("=")
        if not equals:
            raise InputError(f"--where {text}: has no value. Write KEY=VALUE, such as family=legal.")
        where.setdefault(name, []).append(values)
    return where


def print_json(lines: Iterable[dict[str, Any]]) -> None:
    for line in lines:
        print(json.dumps(line))


def say_scope(estimates: Iterable["Estimate | None"], scripted: bool) -> None:
    from a2lab.cli.terminal import say

    known = [estimate for estimate in estimates if estimate]
    across = [estimate.clusters for estimate in known if estimate.over == "scenarios"]
    if across:
        narrow = " Few scenarios make them wide: `--over seeds` speaks of these alone." if min(across) < 5 else ""
        single = " A row with one scenario speaks of that one alone." if len(across) < len(known) else ""
        say(f"Intervals are 95%, and speak of other scenarios like these.{single}{narrow}", "dim")
    elif known:
        say("Intervals are 95%, and speak only of other seeds of these scenarios.", "dim")
    if scripted:
        say("Figures for scripted seats test the set-up, and say nothing about any model.", "yellow")
