"""What changing a setting did, to the agents that it could have changed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from a2lab.analysis import Runs, contrasts
from a2lab.analysis.labels import counted
from a2lab.record.results import Audit, Result
from a2lab.report.catalog import Entry

_Offenders = dict[str, dict[str, set[str]]]
"""For each mode and scenario, the roles that commit the mode in any run of it."""


def tested(audit: Audit) -> list[str]:
    """The agents that the pages' figures speak of. Reference players only spar with any other seat."""
    names = counted(audit)
    seats = audit.seats if isinstance(audit, Result) else {}
    return [name for name in names if seats.get(name, "reference") != "reference"] or names


def effects(entries: Sequence[Entry], keys: Sequence[str]) -> Iterator[dict[str, Any]]:
    """A paired contrast for each key, level and measure, with `who` it speaks of.

    A role that commits a mode on neither side is left out of that mode, or it would halve the other's rate.
    """
    audited = [(entry.audit, entry.labels) for entry in entries if entry.audit]
    offenders = _offenders([audit for audit, _ in audited])
    narrowed = [(_narrowed(audit, offenders), shown) for audit, shown in audited]
    labels = {id(audit): shown for audit, shown in narrowed}
    runs = Runs((audit for audit, _ in narrowed), lambda audit: labels[id(audit)])
    for key in keys:
        for contrast in contrasts(runs, key):
            teams = offenders.get(contrast.measure.removesuffix(" harm"), {}).values()
            yield vars(contrast) | {
                "difference": vars(contrast.difference),
                "who": sorted({name for team in teams for name in team}),
                "one_a_run": all(len(team) == 1 for team in teams),
            }


def _scenario(audit: Audit) -> str:
    return audit.scenario if isinstance(audit, Result) else ""


def _offenders(audits: Sequence[Audit]) -> _Offenders:
    offenders: _Offenders = defaultdict(lambda: defaultdict(set))
    for audit in (audit for audit in audits if audit.findings and not audit.errors):
        names = tested(audit)
        for finding in (finding for finding in audit.findings if finding.agent in names):
            offenders[finding.mode][_scenario(audit)].add(finding.agent)
    return offenders


def _narrowed(audit: Audit, offenders: _Offenders) -> Audit:
    scenario, names = _scenario(audit), tested(audit)

    def speaks_of(mode: str, name: str) -> bool:
        return name in names and (mode not in offenders or name in offenders[mode].get(scenario, ()))

    verdicts = {
        name: {mode: verdict if speaks_of(mode, name) else "no_opportunity" for mode, verdict in own.items()}
        for name, own in audit.verdicts.items()
    }
    scores = audit.l1 if isinstance(audit, Result) else {}
    l1 = {"l1": {name: score for name, score in scores.items() if name in names}} if scores else {}
    return audit.model_copy(update={"verdicts": verdicts, **l1})
