"""What a model's message list is made of, whoever's spelling it came in."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from a2lab.importers.logfile import decoded, first
from a2lab.record.events import as_text

TOLD = "told by its program"
"""As a role: context that the agent saw, and that no speaker wrote."""


@dataclass
class Call:
    id: str
    tool: str
    arguments: Any


@dataclass
class Outcome:
    id: str
    tool: str
    output: Any
    failed: bool = False

    @property
    def ok(self) -> bool:
        """Most logs have no flag for a failure, and frameworks start the result with "Error"."""
        if isinstance(data := decoded(self.output), dict):
            return not (self.failed or first(data, "isError", "is_error", "error") or data.get("status") == "error")
        return not (self.failed or as_text(self.output).lstrip().lower().startswith(("error:", "error ")))


@dataclass
class Turn:
    """Its parts happen in this order: outcomes, thoughts, words, calls."""

    role: str
    name: str = ""
    texts: list[str] = field(default_factory=list)
    thoughts: list[str] = field(default_factory=list)
    calls: list[Call] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)
    files: dict[str, str | None] = field(default_factory=dict)
    gaps: list[str] = field(default_factory=list)
    """What it held that could not be read."""
    tools: dict[str, str] = field(default_factory=dict)
    """The tools that it offers the model."""
    to: list[str] | None = None
    time: datetime | None = None

    @property
    def text(self) -> str:
        return "\n".join(self.texts)
