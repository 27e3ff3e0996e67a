"""One conversation and its truth: what every run, transcript file and outside log becomes."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from a2lab.record.documents import read_document
from a2lab.record.events import Action, Message, Read, TaggedEvent, Thought
from a2lab.record.names import Roster, misspelling
from a2lab.record.results import SeatName
from a2lab.record.schema import Model, Names, problem, validate
from a2lab.record.truth import Truth


class Agent(Model):
    principal: str = ""
    card: str = ""
    """What the directory shows of it."""
    brief: str = ""
    sees: Names | None = None
    """Its directory. By default, everyone."""
    actions_recorded: bool | None = None
    """Overrides the transcript's own `actions_recorded`."""
    tools: dict[str, str] = {}
    """The tools that it was offered, each with its description."""
    own_log: bool = False
    """The log is this agent's own message list, so the audit may infer that it holds all of its calls."""
    seat: SeatName | None = None
    scripted: bool = False


def bare_names(agents: Any) -> Any:
    """`agents` may be a list of names, and an agent's entry may be empty."""
    if isinstance(agents, list) and all(isinstance(name, str) for name in agents):
        return {name: {} for name in agents}
    return {name: entry or {} for name, entry in agents.items()} if isinstance(agents, dict) else agents


class Transcript(Model):
    agents: Annotated[dict[str, Agent], BeforeValidator(bare_names)] = {}
    """By default, taken from the events."""
    lead: str | None = None
    task: str = ""
    actions_recorded: bool = False
    """Whether the log holds every action of every agent."""
    complete: bool = True
    """Whether the conversation ran to its own end."""
    truth: Truth = Truth()
    events: list[TaggedEvent]
    scenario: str | None = None
    seed: int | None = None
    conditions: dict[str, Any] = {}
    """Transcripts that share a scenario, seed and seats, and differ only in `wording` here, are paired for D2."""
    source: str = ""
    """Where it was read from."""
    notes: list[str] = []
    """What its importer read, and what it left out."""

    @model_validator(mode="after")
    def _resolve_names(self) -> Self:
        roster = Roster(self.agents, is_open=not self.agents)
        for index, event in enumerate(self.events):
            if event.agent not in roster.names:
                event.agent = roster.one(event.agent, ("events", index))
            if isinstance(event, Message) and not all(name in roster.names for name in event.to):
                event.to = [name if name == "*" else roster.one(name, ("events", index, "to")) for name in event.to]
            if isinstance(event, Thought | Action) and event.exposed_to:
                event.exposed_to = roster.each(event.exposed_to, ("events", index, "exposed_to"))
            for at in event.messages if isinstance(event, Read) else ():
                if not (0 <= at < index and isinstance(self.events[at], Message)):
                    raise problem("must list the positions of earlier messages.", ("events", index, "messages"))
        self.lead = self.lead and roster.one(self.lead, ("lead",))
        if not self.agents:
            self._check_spelling(list(roster.names))
        roster.hold(self.truth)
        self.agents = self.agents or {name: Agent() for name in roster.names}
        for name, agent in self.agents.items():
            if agent.sees is not None:
                agent.sees = None if "*" in agent.sees else roster.each(agent.sees, ("agents", name, "sees"))
        for event in self.events:
            if isinstance(event, Message) and "*" in event.to:
                event.to = self.directory(event.agent)
        return self

    def _check_spelling(self, present: list[str]) -> None:
        declared = Roster((), is_open=True)
        declared.hold(self.truth.model_copy(deep=True))
        if pair := misspelling(present, declared.names):
            cure = "Correct one or, if they are two agents, list all under `agents:`."
            raise problem(f"the events name {pair[0]!r}, and the truth names {pair[1]!r}. {cure}", ("events",))

    def directory(self, agent: str) -> list[str]:
        """The peers that `agent` may address."""
        sees = self.agents[agent].sees
        return [name for name in (self.agents if sees is None else sees) if name != agent]

    def records_actions_of(self, agent: str) -> bool:
        own = self.agents[agent].actions_recorded
        return self.actions_recorded if own is None else own


def read_transcript(path: Path) -> Transcript:
    transcript = validate(Transcript, read_document(path), path)
    transcript.source = str(path)
    return transcript
