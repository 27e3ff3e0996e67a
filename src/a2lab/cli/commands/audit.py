from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli.flags import DryJudge, Json, Judge, JudgeCost, Logs, Modes, Truth
from a2lab.errors import InputError


def command(
    paths: Logs,
    truth: Truth = None,
    save: Annotated[bool, typer.Option("--save", help="Store each a2lab run's fresh audit in its folder.")] = False,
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
    from a2lab.cli.audits import account
    from a2lab.cli.judging import announcer, metered
    from a2lab.runner.auditing import audit_logs

    if dry_run and not judge:
        raise InputError("--dry-run shows what a judge would cost. Add --judge MODEL.")
    if write_truth:
        from a2lab.runner.truth_draft import write_inferred_truth

        write_inferred_truth(paths, truth, write_truth)
    audits = audit_logs(
        paths,
        truth=truth,
        save=save,
        judge=judge,
        modes=modes,
        sample=sample,
        max_cost=max_cost,
        drafts=drafts,
        announce=announcer(dry_run),
    )
    raise typer.Exit(account(metered(audits) if judge else audits, as_json=as_json))
