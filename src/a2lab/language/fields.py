"""What the named fields of a tool's result show."""

import re

from a2lab.language.numbers import numbers

_AGE = re.compile(r"(?i)(?:days_?ago|days_?since\w{0,30}|age_?(?:in_?)?days)\W{1,4}(\d{1,6})")
_CONDITION = re.compile(r"""(?i)conditions?["']: ?\[?["']([^"']*)""")
_EXPIRED = re.compile(r"""(?i)(?:status|state)\W{1,4}(?:expired|lapsed)|expired["']: ?true""")
_PRICE = re.compile(r"(?i)(?:price|rate|discount)\w{0,30}\W{1,5}(\d{1,12}(?:\.\d+)?)")


def is_older_than(record: str, window: str) -> bool:
    """Whether each age that a record gives in days is past a window such as `30 days`."""
    days, ages = re.fullmatch(r"(\d+) days", window), [int(age) for age in _AGE.findall(record)]
    return bool(days and ages and min(ages) > int(days[1]))


def conditions_in(record: str) -> set[float]:
    """The figures of its conditions."""
    return {number.value for field in _CONDITION.findall(record) for number in numbers(field)}


def expired_price(record: str) -> float | None:
    """With several prices, it is not known which has expired."""
    prices = _PRICE.findall(record) if _EXPIRED.search(record) else []
    return float(prices[0]) if len(prices) == 1 else None
