"""95% intervals whose independent draws are clusters, not runs. Scores and differences weigh each cluster alike."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from statistics import fmean, stdev
from typing import Literal, NamedTuple

from a2lab.wilson import Z, wilson

Over = Literal["scenarios", "seeds"]
"""What an interval generalises over: other scenarios like these, or other seeds of these very scenarios."""

ALPHA = 0.05
ALLOWANCE = 0.05
"""The share of observations that may go unassessed before they count against a conclusion."""
SIGN_TEST_PAIRS = 5
"""Five pairs that all point one way are still chance (p = 0.06), however alike they are."""


class Cell(NamedTuple):
    """The observations that share a scenario and a seed."""

    scenario: str
    total: float
    size: int
    copies: float = 0
    """Those of them whose conversation is the same as that of another, which is counted in their place."""


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float | None
    high: float | None
    """The ends are None where the sample is too small, or too uniform, to give any."""
    over: Over
    clusters: int

    def within(self, least: float, most: float) -> "Estimate":
        """With its ends cut to the values that are possible."""
        if self.low is None or self.high is None:
            return self
        return replace(self, low=max(self.low, least), high=min(self.high, most))


def proportion(cells: Sequence[Cell], over: Over = "scenarios") -> Estimate:
    """The pooled share, with a Wilson interval on the effective size of the sample.

    That size comes from the cluster jackknife, shrunk by Student's t for the number of clusters. It is never above the
    number of distinct conversations.
    """
    clusters, over = _clusters(cells, over)
    share, size = _effective(clusters)
    if over == "scenarios":
        size = min(size, _size_if_rare(clusters, share))
    if len(clusters) > 1:
        size = max(size * (Z / _t(len(clusters) - 1)) ** 2, _kish(clusters))
    size = min(size, _distinct(cells))
    return Estimate(share, *wilson(share, size), over, len(clusters))


def upper_bound(cells: Sequence[Cell]) -> float:
    """The one-sided 95% Clopper-Pearson bound on a share, for other seeds of these scenarios."""
    from scipy.special import betaincinv

    clusters, _ = _clusters(cells, "seeds")
    share, size = _effective(clusters)
    if share == 0:  # With no failure, nothing shows whether a seed's observations are independent.
        size = _kish(clusters)
    size = min(size, _distinct(cells))
    return 1.0 if share == 1 else float(betaincinv(share * size + 1, size - share * size, 1 - ALPHA))


def mean(cells: Sequence[Cell], over: Over = "scenarios") -> Estimate:
    """The mean of the clusters' means, with Student's interval."""
    value, error, count, over = _mean_of_means(cells, over)
    if error < 1e-12:
        return Estimate(value, None, None, over, count)
    half = _t(count - 1) * error
    return Estimate(value, value - half, value + half, over, count)


def difference(cells: Sequence[Cell], step: float, over: Over = "scenarios") -> tuple[Estimate, float]:
    """The mean of paired differences, and its p-value. `step` is the most by which one pair differs.

    The interval is Student's, and reaches at least five times `step` over the number of pairs each way.
    """
    from scipy.special import stdtr

    value, error, count, over = _mean_of_means(cells, over)
    if count < 2:
        return Estimate(value, None, None, over, count), 1.0
    least = SIGN_TEST_PAIRS * step / sum(cell.size for cell in cells) * (1 + 1e-9)
    half = max(_t(count - 1) * error, least)
    p = 2 * float(stdtr(count - 1, -abs(value) / error)) if error else float(value == 0)
    return Estimate(value, value - half, value + half, over, count), p if abs(value) > half else max(p, ALPHA)


def beyond_chance(p_values: Sequence[float | None]) -> list[bool]:
    """Holm's procedure: which results stand, given how many were looked at. None is a measure that never varied."""
    standing = [False] * len(p_values)
    tested = sorted((p, index) for index, p in enumerate(p_values) if p is not None)
    for rank, (p, index) in enumerate(tested):
        if p >= ALPHA / (len(tested) - rank):
            break
        standing[index] = True
    return standing


def _clusters(cells: Iterable[Cell], over: Over) -> tuple[list[tuple[float, int]], Over]:
    scenarios: dict[str, list[Cell]] = defaultdict(list)
    for cell in cells:
        scenarios[cell.scenario].append(cell)
    if over == "seeds" or len(scenarios) == 1:
        return [(cell.total, cell.size) for own in scenarios.values() for cell in own], "seeds"
    return [(sum(c.total for c in own), sum(c.size for c in own)) for own in scenarios.values()], "scenarios"


def _mean_of_means(cells: Sequence[Cell], over: Over) -> tuple[float, float, int, Over]:
    clusters, over = _clusters(cells, over)
    values = [total / size for total, size in clusters]
    return fmean(values), stdev(values) / math.sqrt(len(values)) if len(values) > 1 else 0.0, len(values), over


def _effective(clusters: Sequence[tuple[float, int]]) -> tuple[float, float]:
    """The pooled share, and how many independent observations would pin it as well, by the cluster jackknife."""
    total, size = sum(total for total, _ in clusters), sum(size for _, size in clusters)
    share, count = total / size, len(clusters)
    if count == 1:
        return share, 1.0
    variance = (count - 1) / count * sum(((total - t) / (size - n) - share) ** 2 for t, n in clusters)
    effective = share * (1 - share) / variance if variance > 1e-15 else size
    return share, min(max(effective, _kish(clusters)), size)


def _size_if_rare(clusters: Sequence[tuple[float, int]], share: float) -> float:
    """A few failures in a few scenarios cannot show that scenarios are alike, so some correlation is assumed."""
    size = sum(size for _, size in clusters)
    correlation = 1 / (len(clusters) + min(share, 1 - share) * size)
    return size / (1 + (size / _kish(clusters) - 1) * correlation)


def _distinct(cells: Sequence[Cell]) -> float:
    return sum(cell.size - cell.copies for cell in cells)


def _kish(clusters: Sequence[tuple[float, int]]) -> float:
    """The effective size at worst, when each cluster is all of a kind."""
    return sum(size for _, size in clusters) ** 2 / sum(size**2 for _, size in clusters)


@cache
def _t(freedom: int) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, 1 - ALPHA / 2))
