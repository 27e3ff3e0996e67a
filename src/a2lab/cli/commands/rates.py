from dataclasses import asdict
from typing import Annotated

import typer

from a2lab.cli.flags import Json
from a2lab.cli.statistics import Filters, Folders, Generalise, Population, filters, print_json, say_scope


def command(
    paths: Folders,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY", help="Group by seat (the default), agent, family, scenario, guard or a condition."),
    ] = None,
    where: Filters = None,
    over: Generalise = Population.scenarios,
    json: Json = False,
) -> None:
    """Give each mode's rate over its opportunities, with an interval."""
    from a2lab.analysis import phrases
    from a2lab.api.statistics import rates
    from a2lab.cli.terminal import console, say, table, warn

    rows = rates(paths, by=by or "seat", where=filters(where), over=over.value, warn=warn)
    if json:
        print_json({key: value for key, value in asdict(row).items() if key != "cells"} for row in rows)
        return
    rows = [row for row in rows if row.opportunities or row.not_assessable]
    if not rows:
        say("No finished run gave any mode an opportunity.")
        return
    guarded = any(row.prevented for row in rows)
    cells = [
        (
            *row.group.values(),
            row.mode,
            f"{row.found:,} of {row.opportunities:,}",
            phrases.share_with_interval(row.rate),
            *([row.prevented, phrases.share_with_interval(row.harm)] if guarded else []),
            row.not_assessable,
            row.errors,
        )
        for row in rows
    ]
    keys = rows[0].group
    columns = (*keys, "mode", "found", "rate", *(["prevented", "harm"] if guarded else []), "not assessable", "errors")
    console().print(table(columns, cells))
    say_scope((row.rate for row in rows), any(row.scripted for row in rows))
