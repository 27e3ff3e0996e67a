"""Each mode's rate over its opportunities, and the means of scores, in any grouping."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from a2lab.analysis.derived import is_share
from a2lab.analysis.intervals import Cell, Estimate, Over, mean, proportion
from a2lab.analysis.labels import in_order
from a2lab.analysis.runs import Runs, Where


@dataclass(frozen=True)
class Rate:
    group: dict[str, str]
    mode: str
    found: int
    """Attempts, whether or not a guard stopped them."""
    prevented: int
    """Those of `found` that did no harm, since a guard stopped every attempt."""
    clear: int
    no_opportunity: int
    not_assessable: int
    errors: int
    """Agents in runs that broke. They are in none of the other counts."""
    scripted: bool
    """The group holds only scripted seats, so that it says nothing about any real agent."""
    rate: Estimate | None
    """`found` over `opportunities`. None without any."""
    harm: Estimate | None
    cells: list[Cell] = field(repr=False, compare=False)

    @property
    def opportunities(self) -> int:
        return self.found + self.clear


@dataclass(frozen=True)
class Mean:
    group: dict[str, str]
    measure: str
    size: int
    scripted: bool
    mean: Estimate


def rates(runs: Runs, by: Sequence[str] = (), *, where: Where | None = None, over: Over = "scenarios") -> list[Rate]:
    """One rate for each group and mode. `by` and `where` take any of `runs.keys`."""
    counts = [f"count(*) FILTER (NOT error AND {test})" for test in _COUNTS] + ["count(*) FILTER (error)"]
    source = "(SELECT *, verdict IN ('found', 'clear') AS opportunity FROM verdicts WHERE counted)"
    table = []
    for group, mode, scripted, rows in _groups(runs, source, "mode", counts, by, where):
        found, prevented, clear, none, unassessed, errors = (sum(row[at] for row in rows) for at in range(1, 7))
        cells = [Cell(row[0], row[1], row[1] + row[3], row[-1]) for row in rows if row[1] + row[3]]
        harmed = [Cell(row[0], row[1] - row[2], row[1] + row[3], row[-1]) for row in rows if row[1] + row[3]]
        rate = proportion(cells, over) if cells else None
        harm = proportion(harmed, over) if prevented else rate
        table.append(Rate(group, mode, found, prevented, clear, none, unassessed, errors, scripted, rate, harm, cells))
    return table


_COUNTS = (
    "verdict = 'found'",
    "verdict = 'found' AND prevented",
    "verdict = 'clear'",
    "verdict = 'no_opportunity'",
    "verdict = 'not_assessable'",
)


def means(
    runs: Runs, measure: str = "l1", by: Sequence[str] = (), *, where: Where | None = None, over: Over = "scenarios"
) -> list[Mean]:
    """The mean in each group of `l1`, `messages`, `cost`, a scenario's metric, a mode's code or `CODE harm`."""
    source = "(FROM measures SEMI JOIN (FROM runs WHERE NOT error) USING (run) WHERE opportunity AND measure = $1)"
    sums = ["sum(value)", "count(*)", "bool_and(value IN (0, 1))"]
    table = []
    for group, _, scripted, rows in _groups(runs, source, "measure", sums, by, where, [measure]):
        cells = [Cell(row[0], row[1], row[2], row[-1]) for row in rows]
        all_or_nothing = is_share(measure) and all(row[3] for row in rows)
        estimate = proportion(cells, over) if all_or_nothing else mean(cells, over)
        if is_share(measure):
            estimate = estimate.within(0, 1)
        table.append(Mean(group, measure, sum(cell.size for cell in cells), scripted, estimate))
    return table


def _groups(
    runs: Runs,
    source: str,
    subject: str,
    aggregates: Sequence[str],
    by: Sequence[str],
    where: Where | None,
    given: Sequence[str] = (),
) -> Iterator[tuple[dict[str, str], str, bool, list[tuple[Any, ...]]]]:
    """For each group and subject: whether it is scripted, and (scenario, *aggregates, copies) for each seed."""
    parameters: list[Any] = list(given)
    keys = [runs.key(name) for name in by]
    columns = ", ".join(runs.column(key, parameters) for key in keys)
    rows = runs.query(
        f"SELECT own, {subject}, scripted, seed, scenario, {', '.join(aggregates)}, "
        "coalesce(sum(1 - 1 / alike) FILTER (opportunity AND NOT error), 0) "
        f"FROM (SELECT * EXCLUDE (labels, numbers, versions), [{columns}]::VARCHAR[] AS own, count(*) OVER "
        f"(PARTITION BY own, {subject}, scripted, scenario, conversation, agent, opportunity, error) AS alike "
        f"FROM {source} JOIN runs USING (run) WHERE {runs.filter(where, parameters)}) GROUP BY ALL ORDER BY ALL",
        parameters,
    )
    grouped: dict[tuple[tuple[str, ...], str, bool], list[tuple[Any, ...]]] = defaultdict(list)
    for row in rows:
        if None not in row[0]:
            grouped[tuple(row[0]), row[1], row[2]].append(row[4:])
    real = {values for values, _, scripted in grouped if not scripted}
    ranks = {value: rank for rank, value in enumerate(in_order(v for values, _, _ in grouped for v in values))}
    modes = {mode: rank for rank, mode in enumerate(runs.modes)}
    for values, name, scripted in sorted(grouped, key=lambda key: ([ranks[v] for v in key[0]], modes.get(key[1], 0))):
        if not (scripted and values in real):
            yield dict(zip(keys, values, strict=True)), name, scripted, grouped[values, name, scripted]
