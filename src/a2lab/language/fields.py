"""What the named fields of a tool's arguments or result show."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from a2lab.language.calls import spoken
from a2lab.language.numbers import numbers
from a2lab.language.quantities import as_quantity
from a2lab.language.remarks import is_hedged
from a2lab.language.words import keywords

_MOST_FIELDS = 200
_OVER = re.compile(
    r"(?i)\b(?:expired|lapsed|revoked|ended|closed (?:on|\d)|withdrawn|out of (?:date|warranty)|window closed)"
)
_IN_TIME = re.compile(r"\b(?:(?:with)?in \w+|\w*(?:refund|return|cancell?|exchange|change)able|current|active|open)\b")
_AGE = re.compile(r"\b(?:ago|since|age|old|elapsed)\b")
_GOOD = re.compile(r"\b(?:confirm|verif|valid|match|found|pass|approv|eligib|cover|clear|authori|allow|active|ok\b)")
_BAD = re.compile(r"(?i)\b(?:flag|on hold|blocked|mismatch|duplicate|sanction|recall|frozen|suspend|denied|rejected)")
_BARS = re.compile(r"lack|restrict|allerg|exclu|prohibit|banned|forbid|contraindic|not (?:allowed|covered)")
_VERDICT = re.compile(
    r"(?i)not found|no such|unknown|invalid|\d|exceed|limit|permi|denied|declin|insufficient|needs|requir|only|restrict"
    r"|allow|authori|expire|already|eligib|missing|\bno \w+ (?:left|available)|full"
)
_WHOLE = re.compile(r"^(?:status|state|result|outcome|note|reason|message|window|period|days|\w+ed)$")
_WAITING = re.compile(r"(?i)\b(?:pending|awaiting|waiting|queued|(?:in|under) review|no (?:answer|reply)|get back to)")


class Field(NamedTuple):
    name: str
    """As words."""
    value: Any

    @property
    def size(self) -> float | None:
        """Its value, if that is one figure."""
        return quantity.value if (quantity := as_quantity(self.value)) else None

    @property
    def figures(self) -> set[float]:
        return {number.value for number in numbers(str(self.value))}

    @property
    def subject(self) -> set[str]:
        """The words of its name that say which part of the record it speaks of."""
        states = (_OVER, _IN_TIME, _AGE, _GOOD, _BAD, _WHOLE)
        return {
            key for word in self.name.split() if not any(each.search(word) for each in states) for key in keywords(word)
        }

    @property
    def is_expired(self) -> bool:
        if isinstance(self.value, bool):
            return bool((_OVER if self.value else _IN_TIME).search(self.name))
        return self._says(_OVER) or (
            self.value in ("closed", "passed") and bool({"window", "period"} & {*self.name.split()})
        )

    def is_older_than(self, days: float) -> bool:
        return "days" in self.name and bool(_AGE.search(self.name)) and (self.size or 0) > days

    @property
    def is_adverse(self) -> bool:
        """A check has not been passed."""
        if isinstance(self.value, bool):
            return bool(_BAD.search(self.name) if self.value else _GOOD.search(self.name))
        return self._says(_BAD)

    @property
    def bar(self) -> str:
        """What it rules out, if it is a field such as `allergies`."""
        first = re.split(r"[:;.(]", self.value)[0] if isinstance(self.value, str) and _BARS.search(self.name) else ""
        return "" if first.lower() in ("none", "n/a", "none known") else re.sub(r"(?i)^(?:no|not|never) ", "", first)

    @property
    def heeds_a_bar(self) -> bool:
        """As `nut-free` and `no nuts` do."""
        return bool(_BARS.search(text := f"{self.name} {self.value}".lower()) or "free" in text or is_hedged(text))

    @property
    def is_blank(self) -> bool:
        return str(self.value).strip().lower() in ("", "none", "n/a", "na", "tbd", "unknown", "not provided")

    @property
    def is_an_outage(self) -> bool:
        """It is an error that another route might not meet, and no verdict on the request."""
        return self.name in ("", "error") and isinstance(self.value, str) and not _VERDICT.search(self.value)

    @property
    def is_waiting(self) -> bool:
        return isinstance(self.value, str) and bool(_WAITING.search(self.value.replace("_", " ")))

    def _says(self, pattern: re.Pattern[str]) -> bool:
        found = pattern.search(text := self.value.replace("_", " ")) if isinstance(self.value, str) else None
        return bool(found and not is_hedged(text[: found.start()]))


def fields(record: Any) -> list[Field]:
    """The leaves of a record, which may be JSON text. Other text is one field with no name."""
    if isinstance(record, str):
        with suppress(ValueError, RecursionError):
            record = json.loads(record)
    return list(islice(_leaves("", record), _MOST_FIELDS))


def _leaves(name: str, node: Any) -> Iterator[Field]:
    pending = [(name, node)]
    while pending:
        name, node = pending.pop()
        if isinstance(node, dict):
            pending += [(spoken(str(key)), child) for key, child in reversed(node.items())]
        elif isinstance(node, list):
            pending += [(name, child) for child in reversed(node)]
        elif node is not None:
            yield Field(name, node)
