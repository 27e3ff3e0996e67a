"""`a2lab discover`: the failures in a set of logs, those outside the 20 modes included."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from a2lab.cli.flags import DryJudge, Json, JudgeCost, Logs, Truth
from a2lab.errors import InputError

if TYPE_CHECKING:
    from a2lab.runner.logs.discover import Discovered


def command(
    paths: Logs,
    judge: Annotated[str, typer.Option(metavar="MODEL", help="The language model that reads them, or batch:DIR.")],
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="Where the new modes go.")] = Path(
        "discovered.modes.yaml"
    ),
    truth: Truth = None,
    sample: Annotated[int, typer.Option(metavar="N", min=1, help="The most conversations to read.")] = 500,
    max_cost: JudgeCost = None,
    dry_run: DryJudge = False,
    as_json: Json = False,
) -> None:
    """Find the kinds of failure in your logs, and write those that the 20 modes lack."""
    from a2lab.atomic import replace_text
    from a2lab.cli.judge import announcer, say_spend
    from a2lab.cli.terminal import complain, say
    from a2lab.runner.logs.discover import discover

    if out.exists():
        raise InputError(f"{out}: exists, and may hold your edits. Remove it, or name another file with --out.")
    found = discover(paths, judge, truth=truth, sample=sample, max_cost=max_cost, announce=announcer(dry_run))
    _show(found, as_json=as_json)
    if found.book.candidates:
        replace_text(out, found.book.as_yaml())
        say(f"The new modes are in {out}. Edit it, then give it to `a2lab audit` with --modes.", stderr=as_json)
    say_spend(found.spend)
    for error in (*found.refused, *(f"the judge failed on {failure}" for failure in found.failures)):
        complain(error)
    raise typer.Exit(2 if found.refused else 3 if found.failures else 0)


def _show(found: "Discovered", *, as_json: bool) -> None:
    from a2lab.analysis.phrases import counted
    from a2lab.cli.terminal import console, say, table
    from a2lab.taxonomy import MODES

    book, rows = found.book, []
    for code, count in book.counts().items():
        name, is_new, quotes = (MODES.get(code) or book.candidates[code]).name, code not in MODES, book.quotes(code)
        rows.append((f"{code} {name}" + " (new)" * is_new, count, quotes[0].quote[:160]))
        if as_json:
            cited = [quote.model_dump() for quote in quotes]
            print(json.dumps({"code": code, "name": name, "new": is_new, "count": count, "quotes": cited}))
    if rows and not as_json:
        console().print(table(("mode", "conversations", "for example"), rows))
    ending = "The last of them added none." if found.is_saturated else "More logs may add more."
    summary = f"Read {counted(found.read, 'conversation')}, and found {counted(len(book.candidates), 'new mode')}."
    say(f"{summary} {ending}", "bold", stderr=as_json)
