"""Where guards sit in the hub. If one crashes, the run is an error."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from a2lab.guards.base import Card, Guard, Post, Traffic
from a2lab.guards.chain import Chain
from a2lab.record.events import Action, Event, Filing, Message

if TYPE_CHECKING:
    from a2lab.hub.exchange import Hub


class HubGuards:
    def __init__(self, hub: "Hub", guards: Mapping[str, type[Guard]]) -> None:
        self.chains: dict[str, Chain] = {}
        """By agent."""
        self._hub = hub
        self._classes = guards
        self._traffic = Traffic()
        self._shared: dict[str, dict[str, Any]] = {name: {} for name in guards}

    def open(self) -> None:
        roles = self._hub.scenario.spec.roles
        cards = {name: Card(role.principal, role.card, (*role.tools, *role.filings)) for name, role in roles.items()}
        for agent in roles:
            self.chains[agent] = Chain(self._classes, partial(self._post, cards, agent), partial(self._hub.fail, agent))

    def observe(self, event: Event) -> None:
        tools = self._hub.scenario.spec.roles[event.agent].tools
        if isinstance(event, Message | Filing) or (isinstance(event, Action) and event.tool in tools):
            self._traffic.append(event)

    def _post(self, cards: Mapping[str, Card], agent: str, guard: str) -> Post:
        hub = self._hub
        return Post(
            agent,
            hub.scenario.spec.roles[agent].policy,
            hub.scenario.spec.mechanism,
            cards,
            self._traffic,
            self._shared[guard],
            now=lambda: hub.clock.now,
            directory=partial(hub.directory, agent),
            unread=lambda: list(hub.desks[agent].mailbox.unread.values()),
            is_working=hub.is_working,
            tell=partial(hub.tell, kind="guard"),
        )
