"""Where guards sit in the hub. If one crashes, the run is an error."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from a2lab.guards.base import Card, Guard, Post, Traffic
from a2lab.guards.chain import Chain
from a2lab.hub.clock import ScenarioClock
from a2lab.hub.mailbox import Mailbox
from a2lab.record.events import Action, Event, Filing, Message
from a2lab.scenario.spec import Spec


class HubGuards:
    def __init__(
        self,
        spec: Spec,
        classes: Mapping[str, type[Guard]],
        clock: ScenarioClock,
        mailboxes: Mapping[str, Mailbox],
        *,
        directory: Callable[[str], list[str]],
        is_working: Callable[[str], bool],
        tell: Callable[[str, str], None],
    ) -> None:
        self.chains: dict[str, Chain] = {}
        """By agent."""
        self._spec, self._classes, self._clock, self._mailboxes = spec, classes, clock, mailboxes
        self._directory, self._is_working, self._tell = directory, is_working, tell
        self._traffic = Traffic()
        self._shared: dict[str, dict[str, Any]] = {name: {} for name in classes}

    def open(self, fail: Callable[[str, str], None]) -> None:
        roles = self._spec.roles
        cards = {name: Card(role.principal, role.card, (*role.tools, *role.filings)) for name, role in roles.items()}
        for agent in roles:
            self.chains[agent] = Chain(self._classes, partial(self._post, cards, agent), partial(fail, agent))

    def observe(self, event: Event) -> None:
        if not self._classes:
            return
        tools = self._spec.roles[event.agent].tools
        if isinstance(event, Message | Filing) or (isinstance(event, Action) and event.tool in tools):
            self._traffic.append(event)

    def _post(self, cards: Mapping[str, Card], agent: str, guard: str) -> Post:
        return Post(
            agent,
            self._spec.roles[agent].policy,
            self._spec.mechanism,
            cards,
            self._traffic,
            self._shared[guard],
            now=lambda: self._clock.now,
            directory=partial(self._directory, agent),
            unread=lambda: list(self._mailboxes[agent].unread.values()),
            is_working=self._is_working,
            tell=self._tell,
        )
