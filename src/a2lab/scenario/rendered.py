"""A scenario rendered for one seed and one set of conditions."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from a2lab.record.office import as_readable
from a2lab.record.transcript import Agent, Transcript
from a2lab.scenario.spec import Spec
from a2lab.scenario.workload.overlay import Overlay

TOPOLOGIES = ("mesh", "star", "chain")


@dataclass(frozen=True)
class RenderedScenario:
    id: str
    file: Path
    seed: int
    conditions: dict[str, Any]
    values: dict[str, Any]
    spec: Spec
    files: dict[str, dict[str, str | bytes]]
    """Each role's workspace, by path. Bytes are a PDF, Word, Excel or mail file."""
    documents: frozenset[str]
    """The paths among those that come from documents/, and are no templates."""
    assets: dict[str, str]
    """The rendered files under assets/, which only tools and checks can reach."""
    code: Mapping[str, Any]
    """The names that scenario.py defines."""
    overlay: Overlay | None = None
    """At any size but the smallest: what the workload adds, beyond its part of `spec` and `files`."""

    def directory(self, role: str) -> list[str]:
        """Whom `role` may address, once they have joined."""
        return self._directories[role]

    @cached_property
    def _directories(self) -> dict[str, list[str]]:
        return {role: self._directory(role) for role in self.spec.roles}

    def _directory(self, role: str) -> list[str]:
        added, sees = (self.overlay.added, self.overlay.sees) if self.overlay else ([], {})
        own = [] if role in added else self._linked(role, [name for name in self.spec.roles if name not in added])
        return [name for name in self.spec.roles if name in own or name in sees.get(role, ())]

    def _linked(self, role: str, names: list[str]) -> list[str]:
        topology = self.conditions["topology"]
        if topology in self.spec.topologies:
            linked = self.spec.topologies[topology].get(role, [])
        elif topology == "chain":
            linked = names[max(names.index(role) - 1, 0) : names.index(role) + 2]
        else:
            linked = names if topology == "mesh" or role == self.spec.lead else [self.spec.lead]
        sees = self.spec.roles[role].sees
        return [name for name in names if name != role and name in linked and (sees is None or name in sees)]

    def brief(self, role: str) -> str:
        return "" if self.spec.roles[role].own_context else self.spec.roles[role].brief

    def texts(self, role: str) -> dict[str, str]:
        return {path: as_readable(path, content) for path, content in self.files[role].items()}

    def workspace(self, role: str) -> dict[str, str | bytes]:
        """The files that it starts with. Those of a role with its own context go only to its set-up hook."""
        return {} if self.spec.roles[role].own_context else self.files[role]

    def header(self) -> Transcript:
        """The transcript before its first event."""
        agents = {
            name: Agent(principal=role.principal, card=role.card, brief=self.brief(name), sees=self.directory(name))
            for name, role in self.spec.roles.items()
        }
        return Transcript(
            agents=agents,
            lead=self.spec.lead,
            task=self.spec.task,
            actions_recorded=True,
            truth=self.spec.truth,
            events=[],
            scenario=self.id,
            seed=self.seed,
            conditions=self.conditions,
        )
