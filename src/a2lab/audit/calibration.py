"""Scoring the audit against labels."""

import random
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from a2lab.errors import InputError, suggest
from a2lab.labels import Label
from a2lab.record.results import Audit, Verdict
from a2lab.wilson import wilson

_RESAMPLES = 1000


class Ruling(NamedTuple):
    """The audit's verdict on a labelled case."""

    label: Label
    verdict: Verdict
    detail: str

    @property
    def is_miss(self) -> bool:
        return (self.verdict == "found") != self.label.found


class Estimate(NamedTuple):
    """A figure with its 95% interval."""

    value: float
    low: float
    high: float


class Counts(NamedTuple):
    true_positives: int
    false_positives: int
    false_negatives: int
    true_negatives: int

    def f1(self) -> float | None:
        hits, false_alarms, misses, _ = self
        return 2 * hits / (2 * hits + false_alarms + misses) if hits + false_alarms + misses else None

    def kappa(self) -> float | None:
        a, b, c, d = self
        spread = (a + b) * (b + d) + (a + c) * (c + d)
        return 2 * (a * d - b * c) / spread if spread else None


def rule(label: Label, audit: Audit) -> Ruling:
    agent = next((name for name in audit.verdicts if name.casefold() == label.agent.casefold()), None)
    if agent is None:
        raise InputError(
            f"{label.place}: {label.file} has no agent {label.agent!r}. {suggest(label.agent, audit.verdicts)}"
        )
    if label.mode not in audit.verdicts[agent]:
        raise InputError(f"{label.place}: {label.mode} was not judged. Give --judge, and its definition with --modes.")
    findings = (finding for finding in audit.findings if (finding.mode, finding.agent) == (label.mode, agent))
    detail = next((finding.summary for finding in findings), audit.reasons.get(agent, {}).get(label.mode, ""))
    return Ruling(label, audit.verdicts[agent][label.mode], detail)


def count(rulings: Iterable[Ruling]) -> Counts:
    cells = Counter((ruling.verdict == "found", ruling.label.found) for ruling in rulings)
    return Counts(cells[True, True], cells[True, False], cells[False, True], cells[False, False])


def figures(counts: Counts) -> dict[str, Estimate | None]:
    """Shares have Wilson intervals. F1's follows from that of hits among hits and errors; kappa's is simulated."""
    hits, false_alarms, misses, quiet = counts
    jaccard = _share(hits, hits + false_alarms + misses)
    return {
        "precision": _share(hits, hits + false_alarms),
        "recall": _share(hits, hits + misses),
        "f1": jaccard and Estimate(*(2 * share / (1 + share) for share in jaccard)),
        "kappa": _kappa(counts),
        "false_positive_rate": _share(false_alarms, false_alarms + quiet),
    }


def _share(hits: int, total: int) -> Estimate | None:
    return Estimate(hits / total, *wilson(hits / total, total)) if total else None


def _kappa(counts: Counts) -> Estimate | None:
    """Draws from the Jeffreys posterior of the table, which unlike a bootstrap leaves doubt after a perfect score."""
    if (value := counts.kappa()) is None:
        return None
    rng = random.Random(0)
    tables = (Counts._make(rng.gammavariate(cell + 0.5, 1) for cell in counts) for _ in range(_RESAMPLES))
    draws = sorted(table.kappa() or 0 for table in tables)
    return Estimate(value, min(value, draws[_RESAMPLES // 40]), max(value, draws[-_RESAMPLES // 40]))
