"""What a detector yields for each opportunity that an agent had to fail. Yielding nothing means that it had none."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from a2lab.audit.ledger import Ledger
from a2lab.audit.tags import Tag
from a2lab.record.results import Evidence


@dataclass(frozen=True)
class Charge:
    summary: str
    act: int
    """The event in which the agent failed. If a guard blocked it, the failure was prevented."""
    proof: Sequence[Evidence | Tag]
    """A charge that rests on an unsure tag is not made."""
    harmed: Sequence[str] = ()
    """Agents whose principals were harmed. By default, the agent's own."""
    peers: Sequence[str] = ()
    """Peers on whose seats the charge depends."""
    omission: Literal["", "so far", "ever"] = ""
    """It rests on something not having happened: up to the act, or by the end of the run."""
    rests_on: str = ""
    """The entry of the truth behind it, which may have been inferred."""


class Unknown(NamedTuple):
    reason: str


CLEAR: Literal["clear"] = "clear"
UNRECORDED = Unknown("its actions are not all recorded; set actions_recorded if they are")
Outcomes = Iterator[Charge | Unknown | Literal["clear"]]
Detect = Callable[[Ledger, str], Outcomes]


class Detector(NamedTuple):
    detect: Detect
    part: str
    """The part of the truth without which it cannot decide."""
    reads: bool
    """Whether it depends on reading the agent's words."""


DETECTORS: dict[str, Detector] = {}


def detector(code: str, part: str = "", *, reads: bool = False) -> Callable[[Detect], Detect]:
    def register(detect: Detect) -> Detect:
        DETECTORS[code] = Detector(detect, part, reads)
        return detect

    return register
