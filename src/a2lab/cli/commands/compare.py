from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from a2lab.cli.flags import Json
from a2lab.cli.statistics import Filters, Folders, Generalise, Population, filters, print_json, say_scope

if TYPE_CHECKING:
    from a2lab.analysis import Contrast


def command(
    paths: Folders,
    by: Annotated[
        str, typer.Option(metavar="KEY", help="A condition, guard, seat, seat.ROLE, agent_version, judge or folder.")
    ],
    baseline: Annotated[str | None, typer.Option(metavar="VALUE", help="The value to compare the others with.")] = None,
    measure: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Only these: l1, a mode, messages, cost or a metric.")
    ] = None,
    where: Filters = None,
    over: Generalise = Population.scenarios,
    json: Json = False,
) -> None:
    """Compare runs that differ in one setting, pair by pair."""
    from a2lab.api.statistics import compare
    from a2lab.cli.terminal import say, warn

    rows = compare(
        paths, by=by, baseline=baseline, measures=measure or (), where=filters(where), over=over.value, warn=warn
    )
    if json:
        print_json(map(asdict, rows))
        return
    for level in dict.fromkeys(row.level for row in rows):
        _show([row for row in rows if row.level == level], in_full=bool(measure))
    if not any(row.pairs for row in rows):
        say("These logs have no pairs, so a difference may come from the traffic and not from the agent.", "yellow")
    say_scope((row.difference for row in rows), any(row.scripted for row in rows))


def _show(rows: "list[Contrast]", *, in_full: bool) -> None:
    from a2lab.analysis import phrases
    from a2lab.analysis.contrasts import NO_PAIR_DIFFERED
    from a2lab.cli.terminal import console, plain, say, table

    alike = [row for row in rows if row.reason == NO_PAIR_DIFFERED and row.measure != "l1" and not in_full]
    cells = [
        (
            "task score (l1)" if row.measure == "l1" else row.measure,
            f"{phrases.number(row.baseline_mean)} → {phrases.number(row.level_mean)}",
            phrases.with_interval(row.difference, "+"),
            f"{row.pairs:,}" + f" (+{row.unpaired:,})" * bool(row.unpaired),
            row.difference.clusters if row.difference.over == "scenarios" else "-",
            plain(phrases.reading(row), "bold" if row.reading in ("higher", "lower") else ""),
        )
        for row in rows
        if row not in alike
    ]
    say(f"{rows[0].key}: {rows[0].baseline} → {rows[0].level}", "bold")
    console().print(table(("measure", "means", "difference", "pairs (+unpaired)", "scenarios", "reading"), cells))
    if alike:
        console().print(plain(f"No pair differed in: {', '.join(row.measure for row in alike)}.", "dim"))
    say("")
