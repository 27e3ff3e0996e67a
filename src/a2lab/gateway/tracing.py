"""The agent's own tool calls, from the spans that it exports while it answers a message."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from a2lab.gateway.settings import AGENT
from a2lab.record.events import Action
from a2lab.traces.calls import Request, traced
from a2lab.traces.receiver import Receiver


class Tracing:
    def __init__(self, receiver: Receiver) -> None:
        self.url = receiver.url
        self._receiver = receiver
        self._open: dict[Request, None] = {}

    @contextmanager
    def request(self) -> Iterator[Request]:
        """Spans that no open request could have caused, such as a health check's, are then dropped."""
        self._open[request := Request()] = None
        try:
            yield request
        finally:
            del self._open[request]
            self._receiver.forget_before(next((each.sent for each in self._open), time.time_ns()))
            if not self._open:
                self._receiver.losses = 0

    async def calls(self, request: Request, context: str) -> tuple[list[Action], str]:
        """Waits for the spans. With the calls comes why some may be missing, if any may be."""
        request.answered, request.conversation = time.time_ns(), context
        found = await traced(self._receiver, [request])
        return [call.model_copy(update={"agent": AGENT}) for call in found.calls.get(request, [])], found.doubt
