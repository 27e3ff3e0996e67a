from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli.commands.gate import FailOn, announce
from a2lab.cli.flags import DryJudge, Json, Judge, JudgeCost, Logs, Modes, Truth
from a2lab.errors import InputError


def command(
    paths: Logs,
    truth: Truth = None,
    save: Annotated[bool, typer.Option("--save", help="Store each a2lab run's fresh audit in its folder.")] = False,
    out: Annotated[
        Path | None, typer.Option("--out", "-o", metavar="DIR", help="Store logs as runs, and audit only what is new.")
    ] = None,
    fail_on: FailOn = None,
    judge: Judge = None,
    modes: Modes = None,
    sample: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Judge only this many conversations, drawn at random.")
    ] = None,
    max_cost: JudgeCost = None,
    dry_run: DryJudge = False,
    drafts: Annotated[
        Path, typer.Option(metavar="DIR", help="Where the judge proposes a truth file for logs that have none.")
    ] = Path("proposed-truth"),
    write_truth: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also write the truth that was inferred, for you to edit.")
    ] = None,
    as_json: Json = False,
) -> None:
    """Audit runs, transcripts and other systems' logs."""
    from a2lab.analysis.checks import parse_rules
    from a2lab.api import log_runs
    from a2lab.cli.audits import account, say_stored
    from a2lab.cli.inputs import Skips
    from a2lab.cli.judge import announcer, metered
    from a2lab.cli.terminal import say
    from a2lab.record.results import Result
    from a2lab.runner.logs.audit import audit_logs
    from a2lab.runner.logs.store import LogStore

    if dry_run and not judge:
        raise InputError("--dry-run shows what a judge would cost. Add --judge MODEL.")
    if out and sample:
        raise InputError(
            f"--out stores every log. Store them first, then sample: a2lab audit {out} --judge MODEL --sample N"
        )
    if write_truth:
        from a2lab.runner.logs.truth_draft import write_inferred_truth

        write_inferred_truth(paths, truth, write_truth)
    rules, skips = parse_rules(fail_on or ()), Skips()
    store = LogStore(out, truth) if out and not dry_run else None
    audit = partial(
        audit_logs,
        truth=None if store else truth,
        save=save or bool(store),
        passed_over=skips,
        judge=judge,
        modes=modes,
        sample=sample,
        max_cost=max_cost,
        drafts=drafts,
        announce=announcer(dry_run),
    )
    audits = log_runs.new_audits(store, paths, skips, audit, judge, every=bool(modes)) if store else audit(paths)
    runs: list[Result] = []
    if rules and not store:
        audits = log_runs.gathered(audits, runs)
    status = account(
        metered(audits) if judge else audits, as_json=as_json, is_idle=lambda: bool(store and store.current)
    )
    skips.say()
    if store and store.has_runs:
        say_stored(store, stderr=as_json)
    if rules and (runs or (store and store.has_runs)):
        say("", stderr=as_json)
        verdict = announce(log_runs.gate_logs(runs, store, rules, refused=status == 2), stderr=as_json)
        status = status or verdict
    raise typer.Exit(status)
