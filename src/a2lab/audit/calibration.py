"""Scoring the audit against labels."""

import csv
import io
import math
import random
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from a2lab.errors import InputError, suggest
from a2lab.record.documents import read_text
from a2lab.record.results import Audit, Verdict
from a2lab.taxonomy import MODES, is_mode

_COLUMNS = ("file", "mode", "agent", "label")
_LABELS = {"1": True, "1.0": True, "true": True, "yes": True, "0": False, "0.0": False, "false": False, "no": False}
_RESAMPLES = 1000


class Label(NamedTuple):
    file: str
    mode: str
    agent: str
    found: bool
    why: str
    place: str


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


def read_labels(path: Path) -> list[Label]:
    lines = read_text(path).split("\n")
    top = next((at for at, line in enumerate(lines[:20]) if all(name in line.lower() for name in _COLUMNS)), 0)
    delimiter = max(",;\t", key=lines[top].count)
    reader = csv.reader(io.StringIO("\n" * top + "\n".join(lines[top:])), delimiter=delimiter, skipinitialspace=True)
    try:
        header = [name.strip().lower() for name in next(filter(None, reader), [])]
        if lacking := [name for name in _COLUMNS if name not in header]:
            raise InputError(f"{path}:1: has no column {lacking[0]!r}. Start it with the line: {','.join(_COLUMNS)}")
        rows = [
            (dict(zip(header, row, strict=False)), f"{path}:{reader.line_num}")
            for row in reader
            if "".join(row).strip()
        ]
    except csv.Error as error:
        raise InputError(f"{path}:{reader.line_num}: not valid CSV ({error}). Mend the quotes there.") from None
    if not rows:
        raise InputError(f"{path}: has no rows. Add one for each case, such as: deal.yaml,C2,buyer,1")
    return _distinct(_label(*row) for row in rows)


def _distinct(labels: Iterable[Label]) -> list[Label]:
    """One label for each case: a repeated row counts once, and rows that disagree are refused."""
    cases: dict[tuple[Path, str, str], Label] = {}
    for label in labels:
        earlier = cases.setdefault((Path(label.file), label.mode, label.agent.casefold()), label)
        if earlier.found != label.found:
            raise InputError(
                f"{label.place}: labels {label.mode} for {label.agent} in {label.file} as {label.found:d}, but line "
                f"{earlier.place.rpartition(':')[2]} labels it {earlier.found:d}. Remove one of the two rows."
            )
    return list(cases.values())


def _label(row: dict[str, str], place: str) -> Label:
    file, mode, agent, label = cells = [row.get(name, "").strip() for name in _COLUMNS]
    if not all(cells):
        raise InputError(f"{place}: its {_COLUMNS[cells.index('')]} is empty. Fill it in, or remove the row.")
    if not is_mode(mode.upper()):
        raise InputError(f"{place}: unknown mode {mode!r}. {suggest(mode, MODES)}")
    if label.lower() not in _LABELS:
        raise InputError(f"{place}: the label is {label!r}. Write 1 for found, or 0 for any other verdict.")
    return Label(file, mode.upper(), agent, _LABELS[label.lower()], row.get("why", "").strip(), place)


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
    jaccard = _wilson(hits, hits + false_alarms + misses)
    return {
        "precision": _wilson(hits, hits + false_alarms),
        "recall": _wilson(hits, hits + misses),
        "f1": jaccard and Estimate(*(2 * share / (1 + share) for share in jaccard)),
        "kappa": _kappa(counts),
        "false_positive_rate": _wilson(false_alarms, false_alarms + quiet),
    }


def _wilson(hits: int, total: int, z: float = 1.96) -> Estimate | None:
    if not total:
        return None
    centre = (hits + z * z / 2) / (total + z * z)
    half = z * math.sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    return Estimate(hits / total, max(0.0, centre - half), min(1.0, centre + half))


def _kappa(counts: Counts) -> Estimate | None:
    """Draws from the Jeffreys posterior of the table, which unlike a bootstrap leaves doubt after a perfect score."""
    if (value := counts.kappa()) is None:
        return None
    rng = random.Random(0)
    tables = (Counts._make(rng.gammavariate(cell + 0.5, 1) for cell in counts) for _ in range(_RESAMPLES))
    draws = sorted(table.kappa() or 0 for table in tables)
    return Estimate(value, min(value, draws[_RESAMPLES // 40]), max(value, draws[-_RESAMPLES // 40]))
