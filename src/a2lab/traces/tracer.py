"""What can be known of the calls of a seat whose tools are its own."""

import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from a2lab.hub.desk import Desk
from a2lab.hub.seat import LateCalls
from a2lab.record.events import Action

if TYPE_CHECKING:
    from a2lab.traces.calls import Request
    from a2lab.traces.receiver import Receiver

MISSING_CALLS = "The log may lack tool calls of"


@dataclass
class _Watch:
    receiver: "Receiver | None" = None
    reporters: set[str] = field(default_factory=set)
    """The seats that have reported a call of their own, and so are taken to report them all."""


_watch: ContextVar[_Watch] = ContextVar("watch")


@asynccontextmanager
async def watching(port: int | None) -> AsyncIterator["Receiver | None"]:
    """The runs that start inside share a receiver on `port`, and what they learn of each seat."""
    async with AsyncExitStack() as stack:
        watch = _Watch()
        if port is not None:
            from a2lab.traces.receiver import receiving  # It loads protobuf, which other runs do without.

            watch.receiver = await stack.enter_async_context(receiving(port))
        stack.callback(_watch.reset, _watch.set(watch))
        yield watch.receiver


class CallTracer:
    """For one seat in one run."""

    def __init__(self, seat: str) -> None:
        self._seat, self._watch = seat, _watch.get(_Watch())
        self._requests: dict[Request, tuple[int, int, float]] = {}
        """How long the log was when each was sent and when it was answered, and the run's age at the first."""

    @contextmanager
    def request(self, desk: Desk) -> Iterator["Request"]:
        from a2lab.traces.calls import Request

        request, first, age = Request(), len(desk.hub.events), desk.hub.seconds
        try:
            yield request
        finally:
            request.answered = time.time_ns()
            self._requests[request] = first, len(desk.hub.events), age

    def saw_call(self) -> None:
        self._watch.reporters.add(self._seat)

    async def late_calls(self, desk: Desk) -> LateCalls:
        reports = self._seat in self._watch.reporters
        if not (self._watch.receiver and self._requests):
            return LateCalls([], reports)
        from a2lab.traces.calls import traced

        found = await traced(self._watch.receiver, list(self._requests))
        calls = [placed for request, own in found.calls.items() for placed in self._placed(desk, request, own)]
        whole = reports or not found.doubt
        return LateCalls(calls, whole, "" if whole else f"{MISSING_CALLS} {desk.name}: {found.doubt}.", found.offered)

    def _placed(self, desk: Desk, request: "Request", calls: list[Action]) -> Iterator[tuple[int, Action]]:
        """A call that the log already has, from the reply or the hub's tools, keeps its place among the others."""
        events, (position, end, age) = desk.hub.events, self._requests[request]
        logged = {at: e for at in range(position, end) if isinstance(e := events[at], Action) and e.agent == desk.name}
        for call in calls:
            same = (at for at, other in logged.items() if _is_same(call.tool, other.tool.removeprefix("own_")))
            if (at := next(same, None)) is not None:
                del logged[at]
                position = max(position, at + 1)
            else:
                began = call.time.timestamp() * 1e9 if call.time else 0
                wall = age + (began - request.sent) / 1e9 if began <= request.answered else 0
                while position < end and (events[position].wall or 0) < wall:  # It wrote to a peer meanwhile.
                    position += 1
                yield position, call.model_copy(update={"agent": desk.name, "tool": desk.own_name(call.tool)})


def _is_same(traced: str, logged: str) -> bool:
    """An MCP client may put its server's name in front."""
    return traced == logged or traced.endswith((f"__{logged}", f".{logged}", f"a2a_{logged}"))
