"""Estimates in words, the same in every table."""

from a2lab.analysis.contrasts import Contrast
from a2lab.analysis.intervals import Estimate


def percent(share: float) -> str:
    """Never rounds a failure away to 0%, or a success up to 100%."""
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def number(value: float, sign: str = "") -> str:
    return format(
        value, f"{sign},.0f" if abs(value) >= 1000 else f"{sign}.4f" if 0 < abs(value) < 0.005 else f"{sign}.2f"
    )


def share_with_interval(estimate: Estimate | None) -> str:
    if estimate is None or estimate.low is None or estimate.high is None:
        return "-"
    return f"{percent(estimate.value)} ({percent(estimate.low)} to {percent(estimate.high)})"


def with_interval(estimate: Estimate, sign: str = "") -> str:
    if estimate.low is None or estimate.high is None:
        return number(estimate.value, sign)
    return f"{number(estimate.value, sign)} ({number(estimate.low, sign)} to {number(estimate.high, sign)})"


def reading(contrast: Contrast) -> str:
    words = {"same": "the same, within 0.05", "cannot_tell": f"cannot tell: {contrast.reason}"}
    return words.get(contrast.reading, contrast.reading)


def counted(count: int, noun: str) -> str:
    plural = noun[:-1] + "ies" if noun.endswith("ty") else noun + "s"
    return f"{count:,} {noun if count == 1 else plural}"
