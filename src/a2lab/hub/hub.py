"""One run's hub: an exchange, with a desk and a seat for each role."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from a2lab.guards.base import Guard
from a2lab.hub.desk import Desk
from a2lab.hub.exchange import Exchange
from a2lab.hub.seat import Seat
from a2lab.hub.toolbox import toolbox
from a2lab.record.events import Event
from a2lab.scenario.rendered import RenderedScenario


class Hub(Exchange):
    def __init__(
        self,
        rendered: RenderedScenario,
        seats: Mapping[str, Seat],
        workspaces: Path,
        store: Callable[[Event], None] = lambda event: None,
        sandbox: str | None = None,
        guards: Mapping[str, type[Guard]] | None = None,
    ) -> None:
        super().__init__(rendered, workspaces, store, sandbox, guards or {})
        self.seats = seats
        self.desks: dict[str, Desk] = {}
        for name in rendered.spec.roles:
            seat = seats[name]
            desk = self.desks[name] = Desk(self, name, toolbox, seat.tracer.saw_call if seat.tracer else None)
            self.admit(name, partial(desk.play, seat.play), scripted=seat.scripted, eager=seat.eager)
