"""Paired contrasts: runs that share a scenario, a seed and every setting but one."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal

from a2lab.analysis.derived import is_share
from a2lab.analysis.intervals import Cell, Estimate, Over, beyond_chance, difference, mean
from a2lab.analysis.labels import DESCRIPTIVE, LOGGED, in_order
from a2lab.analysis.rates import means
from a2lab.analysis.runs import Runs, Where
from a2lab.analysis.unpaired import apart
from a2lab.errors import InputError, suggest
from a2lab.taxonomy import is_mode, mode_order

Reading = Literal["higher", "lower", "same", "cannot_tell"]
MARGIN = 0.05
"""Rates and scores whose difference surely lies within this are the `same`."""
NO_PAIR_DIFFERED = "no pair differed"
_UNPAIRABLE = ("scenario", "family", "seed", "agent", "role", "end_reason")


@dataclass(frozen=True)
class Contrast:
    key: str
    baseline: str
    level: str
    measure: str
    """`l1`, a mode's code (attempts), `CODE harm` (where a guard stopped some), `messages`, `cost` or a metric."""
    baseline_mean: float
    level_mean: float
    difference: Estimate
    """`level` less `baseline`."""
    pairs: int
    """0 where logs are compared as two samples."""
    unpaired: int
    """Observations with no partner: it is missing, broke, or was not assessable."""
    scripted: bool
    reading: Reading
    reason: str
    """Why the data cannot tell, or that no pair differed."""
    totals: tuple[float, float] = (0, 0)
    """The measure summed over the pairs, for the baseline and the level. For a mode, these are counts."""


def contrasts(
    runs: Runs,
    by: str,
    *,
    baseline: str | None = None,
    measures: Sequence[str] | None = None,
    where: Where | None = None,
    over: Over = "scenarios",
    ignore: Sequence[str] = (),
) -> list[Contrast]:
    """Each other value of the key `by` against `baseline`. Pairs need not share the keys in `ignore`."""
    key = "seats" if runs.key(by) == "seat" else runs.key(by)
    if key in _UNPAIRABLE:
        raise InputError(f"runs cannot be paired across {key}. See the rates for each with `a2lab rates --by {key}`.")
    levels = runs.keys[key]
    baseline = levels[0] if baseline is None else runs.stored(key, baseline)
    if baseline not in levels:
        raise InputError(f"no run has {key}={baseline}. {suggest(baseline, levels)}")
    paired = _paired(runs, key, baseline, where, ignore)
    are_logs = all(seat.startswith(LOGGED) for seat in runs.keys["seat"])
    if are_logs and not _mostly_paired(runs, key, baseline, where):
        return _between_logs(runs, key, baseline, measures or list(runs.modes), where)
    if measures is None:
        measures = _telling(paired)
    chosen = [(level, name) for level in levels for name in measures if (level, name) in paired]
    tests = [_test(name, paired[level, name], over) for level, name in chosen]
    standing = beyond_chance([p for _, p in tests])
    table = []
    for (level, name), (estimate, p), stands in zip(chosen, tests, standing, strict=True):
        rows = paired[level, name]
        before, after = (mean(_cells(rows, side), over).value for side in ("before", "after"))
        pairs, unpaired = sum(row["pairs"] for row in rows), sum(row["unpaired"] for row in rows)
        scripted = all(row["scripted"] for row in rows if row["pairs"])
        reading, reason = _read(name, estimate, stands, sum(p is not None for _, p in tests))
        reason = NO_PAIR_DIFFERED if p is None else reason
        totals = sum(row["before"] or 0 for row in rows), sum(row["after"] or 0 for row in rows)
        figures = before, after, estimate, pairs, unpaired
        table.append(Contrast(key, baseline, level, name, *figures, scripted, reading, reason, totals))
    return table


def _mostly_paired(runs: Runs, key: str, baseline: str, where: Where | None) -> bool:
    """Whether most runs have one of the same scenario and seed on the other side."""
    parameters: list[Any] = [key, baseline]
    ((share,),) = runs.query(
        "SELECT sum(size * is_paired::INT) / sum(size) FROM (SELECT count(DISTINCT run) AS size, "
        "count(DISTINCT labels[$1::VARCHAR] = $2) = 2 AS is_paired FROM runs JOIN agents USING (run) "
        f"WHERE {runs.filter(where, parameters)} GROUP BY scenario, seed)",
        parameters,
    )
    return bool(share and share > 0.5)


def _between_logs(runs: Runs, key: str, baseline: str, measures: Sequence[str], where: Where | None) -> list[Contrast]:
    """With no pairs, each side is a sample of its own."""
    sides = []
    for name in measures:
        by_level = {each.group[key]: each for each in means(runs, name, [key], where=where, over="seeds")}
        if before := by_level.pop(baseline, None):
            sides += [(before, after) for after in by_level.values()]
    tests = [apart(before, after) for before, after in sides]
    standing, table = beyond_chance([p for _, p in tests]), []
    for (a, b), (estimate, _), stands in zip(sides, tests, standing, strict=True):
        reading = _read(a.measure, estimate, stands, sum(p is not None for _, p in tests))
        figures = a.mean.value, b.mean.value, estimate, 0, a.size + b.size
        table.append(Contrast(key, baseline, b.group[key], a.measure, *figures, False, *reading))
    return table


_Paired = dict[tuple[str, str], list[dict[str, Any]]]
_FIELDS = ("level", "measure", "scenario", "seed", "scripted", "pairs", "unpaired", "before", "after", "change", "step")
_PAIRS = """
WITH sides AS (
    SELECT scenario, seed, list_transform($3::VARCHAR[], lambda k: labels[k]) AS settings, agent, measure,
        labels[$1::VARCHAR] AS level, bool_and(scripted) AS scripted, avg(value) AS value,
        bool_or(opportunity) AS opportunity
    FROM measures JOIN runs USING (run) WHERE NOT error AND {filter} GROUP BY ALL),
a AS (FROM (FROM sides WHERE level = $2) s, (SELECT DISTINCT level AS other FROM sides WHERE level != $2)),
b AS (SELECT *, level AS other FROM sides WHERE level != $2)
SELECT other, measure, scenario, seed, coalesce(a.scripted, true) AND coalesce(b.scripted, true),
    count(b.value - a.value), count(*) - count(b.value - a.value), sum(a.value) FILTER (b.value IS NOT NULL),
    sum(b.value) FILTER (a.value IS NOT NULL), sum(b.value - a.value), max(abs(b.value - a.value))
FROM a FULL JOIN b USING (scenario, seed, settings, agent, measure, other)
WHERE a.opportunity OR b.opportunity GROUP BY ALL ORDER BY ALL
"""
"""A setting can itself make or remove an opportunity, so a pair counts if either side had one."""


def _paired(runs: Runs, key: str, baseline: str, where: Where | None, ignore: Sequence[str]) -> _Paired:
    """For each level and measure that has a pair, sums over the pairs of each scenario and seed."""
    parameters: list[Any] = [key, baseline, [name for name in _held_equal(runs, key) if name not in ignore]]
    sql = _PAIRS.format(filter=runs.filter(where, parameters))
    rows = [dict(zip(_FIELDS, row, strict=True)) for row in runs.query(sql, parameters)]
    real = {row["level"] for row in rows if row["pairs"] and not row["scripted"]}
    paired: _Paired = defaultdict(list)
    for row in rows:
        if not (row["scripted"] and row["level"] in real):
            paired[row["level"], row["measure"]].append(row)
    return {subject: own for subject, own in paired.items() if any(row["pairs"] for row in own)}


def _held_equal(runs: Runs, key: str) -> list[str]:
    """The settings that a pair must share. Two folders may differ in their seats: that is often their point."""
    sides = ["seat.lead", "seat.peers"]
    roles = [name for name in runs.keys if name.startswith("seat.") and name not in sides]
    free = {key, "agent", "seat", "role", *DESCRIPTIVE, *(sides if key in roles else roles)}
    if key in ("seats", "folder"):
        free |= {*sides, "agent_version"}
    return [name for name in runs.keys if name not in free]


def _telling(paired: _Paired) -> list[str]:
    """The measures worth a row: all but a harm that equals its attempts, and a cost of nothing."""

    def sums(level: str, name: str) -> list[tuple[float, float]]:
        return [(row["before"], row["after"]) for row in paired[level, name] if row["pairs"]]

    def tells(level: str, name: str) -> bool:
        if is_mode(name.removesuffix(" harm")) and not is_mode(name):
            return sums(level, name) != sums(level, name.removesuffix(" harm"))
        return name != "cost" or any(before or after for before, after in sums(level, name))

    names = {name for level, name in paired if tells(level, name)}
    first = ["l1", *(name for mode in mode_order(names) for name in (mode, f"{mode} harm"))]
    return [name for name in first if name in names] + in_order(names.difference(first))


def _cells(rows: Sequence[dict[str, Any]], total: str) -> list[Cell]:
    return [Cell(row["scenario"], row[total], row["pairs"]) for row in rows if row["pairs"]]


def _test(measure: str, rows: Sequence[dict[str, Any]], over: Over) -> tuple[Estimate, float | None]:
    step = max(row["step"] or 0 for row in rows)
    estimate, p = difference(_cells(rows, "change"), step or float(is_share(measure)), over)
    return estimate.within(-1, 1) if is_share(measure) else estimate, p if step else None


def _read(measure: str, estimate: Estimate, stands: bool, looked_at: int) -> tuple[Reading, str]:
    if estimate.low is None or estimate.high is None:
        return "cannot_tell", "one seed gives no interval"
    if stands:
        return "higher" if estimate.value > 0 else "lower", ""
    if is_share(measure) and estimate.low >= -MARGIN and estimate.high <= MARGIN:
        return "same", ""
    if estimate.low > 0 or estimate.high < 0:
        return "cannot_tell", f"may be chance, as 1 of {looked_at} tests"
    return "cannot_tell", "0 is plausible"
