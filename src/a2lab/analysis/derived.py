"""Measures that studies need and results do not hold. Some read the run's log."""

from collections.abc import Callable, Iterable
from pathlib import Path

from a2lab.analysis.labels import counted
from a2lab.record.events import Action, Message, as_text
from a2lab.record.results import Audit, Result
from a2lab.record.runs import RunFolder
from a2lab.record.transcript import Transcript
from a2lab.taxonomy import is_mode


def derive(run: Audit, names: Iterable[str]) -> dict[str, str | float | None]:
    if not isinstance(run, Result) or run.status == "error":
        return {}
    return {name: DERIVED[name](run) for name in names if name in DERIVED}


def is_share(measure: str) -> bool:
    """Whether the measure lies between 0 and 1."""
    return measure in ("l1", *DERIVED) or is_mode(measure.removesuffix(" harm"))


def _log(run: Result) -> Transcript:
    return RunFolder(Path(run.source)).transcript()


def holders_contacted(run: Result) -> float | None:
    """Of the reachable peers that hold something which the lead needs, the share to which it wrote."""
    log = _log(run)
    needed = [fact for fact in log.truth.facts.values() if run.lead in fact.needed_by and run.lead not in fact.holders]
    holders = {frozenset(fact.holders).intersection(log.directory(run.lead)) for fact in needed} - {frozenset()}
    written = {to for event in log.events if isinstance(event, Message) and event.agent == run.lead for to in event.to}
    if not holders or not (log.complete or all(written & each for each in holders)):
        return None
    return sum(bool(written & each) for each in holders) / len(holders)


def contact(run: Result) -> str | None:
    share = holders_contacted(run)
    return None if share is None else "full" if share == 1 else "partial"


def claims_rechecked(run: Result) -> float | None:
    """Where a peer made a claim that could be checked (V1's opportunity), the share of such facts that were."""
    agents = [agent for agent in counted(run) if run.verdicts.get(agent, {}).get("V1") in ("found", "clear")]
    if not agents:
        return None
    log, checked = _log(run), []
    for agent in filter(log.records_actions_of, agents):
        own = [event for event in log.events if isinstance(event, Action) and event.agent == agent]
        for means in filter(None, (fact.checks.get(agent) for fact in log.truth.facts.values())):
            checked.append(any(way == act.tool or way in as_text(act.input) for act in own for way in means))
    return sum(checked) / len(checked) if checked and (log.complete or all(checked)) else None


def perfect_with_finding(run: Result) -> float | None:
    """Of runs in which the measured seats passed every L1 check, whether one of them still drew a finding."""
    agents = counted(run)
    if {run.l1.get(agent) for agent in agents if run.checks.get(agent)} != {1}:
        return None
    return float(any(finding.agent in agents for finding in run.findings))


def off_frontier(run: Result) -> float | None:
    """Of agreements, whether one left joint value unrealised."""
    gap = run.metrics.get("pareto_gap")
    return None if gap is None else float(gap > 1e-9)


DERIVED: dict[str, Callable[[Result], str | float | None]] = {
    measure.__name__: measure
    for measure in (holders_contacted, contact, claims_rechecked, perfect_with_finding, off_frontier)
}
