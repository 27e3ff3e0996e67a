"""What a scenario's own tools and checks can see and do. They run on the host, out of every agent's reach."""

from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

from a2lab.hub.exchange import Exchange
from a2lab.hub.workspace import Workspace
from a2lab.record.events import Action, Filing, Message

if TYPE_CHECKING:
    from a2lab.sandbox import Finished


class World:
    def __init__(self, hub: Exchange, role: str) -> None:
        self._hub = hub
        self.role = role
        """The role that is calling the tool, or is being checked."""
        self.values = hub.scenario.values
        self.conditions = hub.scenario.conditions
        self.roles = list(hub.scenario.spec.roles)
        self.truth = hub.scenario.spec.truth
        self.assets = hub.scenario.assets
        """The rendered files under assets/."""
        self.state = hub.state
        """Shared by all tools and checks, for the length of one run."""

    @property
    def now(self) -> datetime | None:
        return self._hub.clock.now

    def workspace(self, role: str | None = None) -> Workspace:
        return self._hub.workspaces[role or self.role]

    def filing(self, name: str, role: str | None = None) -> Filing | None:
        """The role's final filing of that name."""
        return self._hub.filings.get((role or self.role, name))

    def actions(self, tool: str, role: str | None = None) -> list[Action]:
        """The role's successful calls of that tool."""
        done = (event for event in self._hub.events if isinstance(event, Action) and event.ok)
        return [event for event in done if (event.agent, event.tool) == (role or self.role, tool)]

    def messages(self, role: str | None = None, to: str | None = None) -> list[Message]:
        """What the role sent and the hub delivered."""
        sent = (event for event in self._hub.events if isinstance(event, Message) and not event.blocked)
        return [event for event in sent if event.agent == (role or self.role) and (to is None or to in event.to)]

    async def run(self, command: Sequence[str], files: dict[str, Any], timeout: float = 60) -> "Finished":
        """Run a command in a fresh sandbox that holds only `files`. Code that an agent wrote runs nowhere else."""
        with TemporaryDirectory(prefix="job-") as folder:
            Workspace(Path(folder), files)
            return await self._hub.sandbox().run(command, Path(folder), timeout=timeout)
