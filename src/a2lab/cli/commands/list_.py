import gc
import json
from typing import Annotated

import typer

from a2lab.cli.flags import Json


def command(
    what: Annotated[str, typer.Argument(help="A family, an id or a folder.")] = "all", as_json: Json = False
) -> None:
    """List the scenarios."""
    from a2lab.cli.terminal import console, json_lines, table
    from a2lab.scenario.listing import listing

    with json_lines(as_json) as emit:
        entries = listing(what)
        if as_json:
            for entry in entries:
                emit(json.dumps({key: value for key, value in entry.items() if key != "own_conditions"}))
            return
    rows = []
    for entry in entries:
        roles = ", ".join(dict.fromkeys([entry["lead"], *entry["roles"]]))
        rows.append(
            [entry["id"], entry["about"], roles, " ".join(entry["targets"]), ", ".join(entry["own_conditions"])]
        )
    shown = table(["scenario", "about", "roles (lead first)", "targets", "conditions"], rows)
    shown.columns[0].no_wrap = True
    console().print(shown)
    gc.freeze()  # The collection at exit would take a fifth of the command's time.
