"""What the hub needs to know of whatever sits in a role."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from a2lab.hub.desk import Desk
from a2lab.record.events import Action
from a2lab.scenario.spec import Role


class LateCalls(NamedTuple):
    calls: list[tuple[int, Action]]
    """Those that the log lacks, each with the position before which it belongs."""
    whole: bool
    """With them, the log holds every call."""
    note: str = ""
    offered: dict[str, str] = {}
    """The tools that its model was offered, with their descriptions."""


class CallTracer(Protocol):
    def saw_call(self) -> None:
        """The seat has reported a call of one of its own tools."""

    async def late_calls(self, desk: Desk) -> LateCalls:
        """Called once the run has ended."""


@dataclass(frozen=True)
class Seat:
    play: Callable[[Desk], Awaitable[None]]
    """Called once a run, when the role first has work, and cancelled when the run ends.

    It usually loops over `desk.turns()`. To report a failure that is not the agent's, it raises `Breakage`.
    """
    scripted: bool = False
    """Scripted seats take turns in a fixed order, and their time-outs never read the wall clock."""
    eager: bool = False
    """Start with the run, not on the first message."""
    actions_recorded: bool = True
    """Whether the log will hold all that the agent does."""
    tracer: CallTracer | None = None
    """For an agent that may have tools of its own."""
    sandboxed: bool = False
    """Its workspace is mounted in a sandbox, so it needs a path that gives nothing away."""

    def is_recorded(self, role: Role) -> bool:
        """An agent with its own context has its own tools too. A briefed one can do a role's work only at the hub."""
        if self.tracer and role.own_context:
            return False
        return self.actions_recorded or bool(self.tracer and role.tools)
