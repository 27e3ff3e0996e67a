"""The record of what the proxies turned away."""

from a2lab.hub.desk import Desk
from a2lab.record.events import Action

MOST = 200


class Refusals:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._count = desk, 0

    def add(self, request: str, reason: str) -> None:
        self._count += 1
        if self._count <= MOST:
            name, request = self._desk.name, request[:500]
            self._desk.record(
                Action(agent=name, tool="network", input=request, output=reason, ok=False, blocked=reason)
            )
        if self._count == MOST:
            self._desk.hub.fail(self._desk.name, f"the program floods its proxy: {MOST} requests were refused.")
