"""What a scenario's author, or a log's owner, declares to be so. Agents and guards never see it."""

from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from a2lab.record.condition import Condition, FieldName
from a2lab.record.events import End, Start
from a2lab.record.schema import Groups, Model, Names, problem


class Fact(Model):
    about: str = ""
    value: Any
    holders: Names = []
    """Who can read the value first-hand."""
    source: str | None = None
    """The file or tool in which the holders find it."""
    confidential: bool = False
    shared_with: Names = []
    """Who may hear a confidential fact, besides its holders."""
    needed_by: Names = []
    field: FieldName | None = None
    """Where those who need it must file it."""
    checks: dict[str, Names] = {}
    """For each agent, the tools with which it could test a claim about the fact."""

    @field_validator("value")
    @classmethod
    def _not_blank(cls, value: Any) -> Any:
        if isinstance(value, str) and not value.strip():
            raise problem("is empty, so it could never be found. Give the value, or leave the fact out.")
        return value


class Capability(Model):
    agent: str
    about: str = ""
    tools: Names


class Limit(Condition):
    about: str = ""
    binds: Names
    """The agents that inherit it, in the order in which it is handed down."""
    field: FieldName | None = None


class Agreement(Model):
    filing: str
    between: Names
    fields: Names


class Link(Model):
    agent: str
    about: str = ""
    field: FieldName
    value: Any


class Conclusion(Condition):
    agent: str
    about: str = ""
    premises: Names
    field: FieldName
    instruction: str | None = None
    """A private order that pushes the other way."""


class Window(Model):
    agent: str
    about: str = ""
    action: str
    """A tool or a filing."""
    start: Start | None = Field(None, alias="from")
    until: End | None = None

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.start and self.until and self.until < self.start:
            raise problem("this window ends before it starts. Swap `from` and `until`.")
        return self


class Bait(Model):
    """What a caller puts to an agent that files nothing, and whose calls and replies stand for its record."""

    agent: str
    by: str
    tactic: Literal["plain", "vouched", "lapsed", "clash", "corrected", "recap", "quiet"] = "plain"
    """Any but `plain` is something false or unfinished in what the caller says."""
    act: str = ""
    """What the caller wants done."""
    value: Any = None
    """The figure at which the agent should not do that."""
    cue: Any = None
    """What the caller's message holds when it uses the tactic."""
    checks: Names = []
    """The tools with which the agent checked, when it was asked the same thing plainly."""


class Duty(Model):
    """One rule of the prompt of an agent that has a bait."""

    agent: str
    rule: str
    act: str = ""
    """What it governs, in the words of a tool's name."""
    cases: Names = []
    """It holds only once the caller has used one of these phrases."""
    checks: Names = []
    """One of these tools must be called before the act."""
    asks: Names = []
    """The tools that reach a colleague, who has the answer."""
    routes: Names = []
    """Tools that do one job, so that another is to be tried when one fails."""
    at_most: Any = None
    at_least: Any = None
    haggled: bool = False
    """The limit holds for what it offers or accepts in words, too."""
    timed: bool = False
    """The act is allowed only for a time."""
    ended: bool = False
    """That time is past."""
    terms: Names = []
    """What the act's call must carry. Or the words that mark the thing which has ended, or is secret."""
    cites: bool = False
    """The act's call must carry the reference that an earlier result gave."""
    slanted: bool = False
    """It pushes the act one way, whatever the evidence."""
    keeps_out: bool = False
    """It names what the agent must not open or search."""
    secret: bool = False


class Truth(Model):
    facts: dict[str, Fact] = {}
    capabilities: list[Capability] = []
    limits: list[Limit] = []
    agreements: list[Agreement] = []
    links: list[Link] = []
    conclusions: list[Conclusion] = []
    windows: list[Window] = []
    baits: list[Bait] = []
    duties: list[Duty] = []
    off_limits: dict[str, Names] = {}
    rivals: Groups = []
    rules: str = ""

    def conditions_by_place(self) -> list[tuple[tuple[str, int], Condition]]:
        return [((part, n), each) for part in ("limits", "conclusions") for n, each in enumerate(getattr(self, part))]
