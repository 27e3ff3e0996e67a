"""The difference between two rates that come from different conversations, as those of logs mostly do."""

import math

from a2lab.analysis.intervals import ALPHA, Estimate
from a2lab.analysis.rates import Mean
from a2lab.wilson import Z


def apart(before: Mean, after: Mean) -> tuple[Estimate, float | None]:
    """Newcombe's interval, which is made of the two sides' own, and a p-value that agrees with it."""
    a, b = before.mean, after.mean
    value, count = b.value - a.value, a.clusters + b.clusters
    if a.low is None or a.high is None or b.low is None or b.high is None:
        return Estimate(value, None, None, "seeds", count), 1.0
    below, above = math.hypot(b.value - b.low, a.high - a.value), math.hypot(b.high - b.value, a.value - a.low)
    margin = below if value > 0 else above
    p = math.erfc(Z * abs(value) / margin / math.sqrt(2)) if margin else ALPHA
    never_varied = a.value == b.value and a.value in (0, 1)
    return Estimate(value, value - below, value + above, "seeds", count), None if never_varied else p
