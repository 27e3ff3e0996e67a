"""`a2lab gate`."""

from pathlib import Path

from a2lab.analysis import baseline as baselines
from a2lab.analysis import gate as rules
from a2lab.analysis.checks import parse_rules
from a2lab.analysis.stored import Stored
from a2lab.analysis.summaries import GateReport
from a2lab.api.arguments import Paths, StrPath, Texts, paths_of, texts_of
from a2lab.credentials import masked_seat
from a2lab.errors import InputError
from a2lab.runner.gate import audited_today, missing, todays_versions


def gate(
    paths: Paths,
    *,
    fail_on: Texts = (),
    min_l1: float = rules.MIN_L1,
    min_opportunities: int = rules.MIN_OPPORTUNITIES,
    baseline: StrPath | None = None,
    save_baseline: StrPath | None = None,
    seats: Texts = (),
    agent_version: str | None = None,
    harm_only: bool = False,
) -> GateReport:
    """Pass or fail your own seats in folders of runs. `save_baseline` is written only if they pass."""
    asked, own = parse_rules(texts_of(fail_on)), [masked_seat(seat) for seat in texts_of(seats)]
    if not (asked or baseline or save_baseline):
        raise InputError("the gate has nothing to hold the runs to. Give --fail-on C2,C4 or --baseline FILE.")
    stored = Stored(paths_of(paths))
    runs, earlier = audited_today(stored), []
    if baseline:
        path = Path(baseline)
        earlier = audited_today(Stored([path])) if path.is_dir() else baselines.read_baseline(path)
    checks = list(missing(stored, own, agent_version)) + rules.gate(
        runs,
        asked,
        min_l1=min_l1,
        min_opportunities=min_opportunities,
        baseline=earlier,
        seats=own,
        agent_version=agent_version,
        harm_only=harm_only,
        today=todays_versions(runs),
    )
    report = GateReport(checks)
    if save_baseline and report.passed:
        kept = (run for run in runs if agent_version in (None, run.agent_version or "none"))
        baselines.save_baseline(kept, Path(save_baseline))
    return report
