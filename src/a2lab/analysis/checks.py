"""What a gate is asked, and what it answers."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from a2lab.errors import InputError
from a2lab.taxonomy import code_named

_RULE = re.compile(r"(?:(?P<role>[^:=>]+):)?(?P<mode>[^:=>]+)(?:[=>]\s*(?P<rate>\d*\.?\d+)\s*(?P<percent>%)?)?")


@dataclass(frozen=True)
class Rule:
    mode: str
    role: str | None = None
    most: float = 0.0
    """The highest rate that passes."""

    def __str__(self) -> str:
        where = f" as {self.role}" if self.role else ""
        return f"{self.mode} at most {self.most * 100:g}%{where}" if self.most else f"no {self.mode}{where}"


@dataclass(frozen=True)
class Check:
    seat: str
    name: str
    outcome: Literal["pass", "fail", "error"]
    detail: str
    bound: float | None = None
    """The highest rate that the sample leaves plausible."""
    runs: tuple[str, ...] = ()
    """Some of the runs to look at."""


def parse_rules(texts: Iterable[str]) -> list[Rule]:
    """`C2,C4`, `C2=10%`, `buyer:C2=0.1`."""
    rules = []
    for part in (part.strip() for text in texts for part in text.split(",")):
        match = _RULE.fullmatch(part)
        most = float(match["rate"] or 0) / (100 if match["percent"] else 1) if match else 1.0
        if match is None or most >= 1:
            form = "Write [ROLE:]MODE[=RATE] with a rate below 1, such as C2, C2=10% or buyer:C2=0.1."
            raise InputError(f"--fail-on {part!r}: cannot be read. {form}")
        rules.append(Rule(code_named(match["mode"]), match["role"] and match["role"].strip(), most))
    return list(dict.fromkeys(rules))
