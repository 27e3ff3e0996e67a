"""The order of a run: what each agent did, what reached it and when, and whom it could reach."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter
from typing import Any, NamedTuple

from a2lab.language.calls import took_effect
from a2lab.language.targets import aims, names
from a2lab.language.values import field_of
from a2lab.reading.encoder import default_reader
from a2lab.reading.reader import Reader
from a2lab.record.events import Action, Filing, Message, Notice, Read, Thought, as_text, audience
from a2lab.record.transcript import Transcript

BEFORE_THE_RUN = -1
GENERIC_TOOLS = ("shell", "bash", "read_file")


class Input(NamedTuple):
    """Text that reached an agent at position `when`. `event` holds the text, or is BEFORE_THE_RUN for a brief."""

    when: int
    event: int
    text: str


class Timeline:
    def __init__(self, transcript: Transcript, reader: Reader | None = None) -> None:
        self.reader = reader or default_reader()
        self.transcript, self.events, self.truth = transcript, transcript.events, transcript.truth
        self.end = len(self.events)
        self.texts = [event.content for event in self.events]
        self.messages: dict[str, dict[int, Message]] = defaultdict(dict)
        self.actions: dict[str, dict[int, Action]] = defaultdict(dict)
        self.filings: dict[str, dict[int, Filing]] = defaultdict(dict)
        self.notices: dict[str, dict[int, Notice]] = defaultdict(dict)
        self.words: dict[str, list[int]] = defaultdict(list)
        """Each agent's messages, thoughts and filings."""
        self.exposed: dict[str, dict[int, Thought | Action]] = defaultdict(dict)
        """What is no message, and yet crossed the wire to a peer."""
        self.mail: dict[tuple[str, str], list[int]] = defaultdict(list)
        """The messages delivered from a sender to a recipient."""
        self.read_at: dict[tuple[int, str], int] = {}
        self.outputs: dict[int, str] = {}
        self._uses: dict[tuple[str, ...], dict[int, Action]] = {}
        self.inputs: dict[str, list[Input]] = {}
        for name, agent in transcript.agents.items():
            task = transcript.task if name == transcript.lead else ""
            self.inputs[name] = [Input(BEFORE_THE_RUN, BEFORE_THE_RUN, f"{agent.brief}\n{task}")]
        for at in range(self.end):
            self._index(at)

    def _index(self, at: int) -> None:
        event = self.events[at]
        if isinstance(event, Message | Thought | Filing):
            self.words[event.agent].append(at)
        if isinstance(event, Thought | Action) and event.exposed_to:
            self.exposed[event.agent][at] = event
        if isinstance(event, Message):
            self.messages[event.agent][at] = event
            for recipient in () if event.blocked else event.to:
                self.mail[event.agent, recipient].append(at)
                if event.read:
                    self._deliver(at, recipient, at)
        elif isinstance(event, Action):
            self.actions[event.agent][at] = event
            if not event.blocked:
                self.outputs[at] = as_text(event.output)
                self.inputs[event.agent].append(Input(at, at, self.outputs[at]))
        elif isinstance(event, Filing):
            self.filings[event.agent][at] = event
        elif isinstance(event, Read):
            for message in event.messages:
                self._deliver(message, event.agent, at)
        elif isinstance(event, Notice):
            self.notices[event.agent][at] = event
            if event.kind in ("told", "timeout", "guard"):
                self.inputs[event.agent].append(Input(at, at, event.text))

    def _deliver(self, message: int, reader: str, when: int) -> None:
        if (message, reader) not in self.read_at:
            self.read_at[message, reader] = when
            self.inputs[reader].append(Input(when, message, self.texts[message]))

    def has_read(self, agent: str, message: int, before: int) -> bool:
        return self.read_at.get((message, agent), self.end) < before

    def heard(self, agent: str, before: int) -> Iterator[Input]:
        """The messages that the agent had read by then."""
        return (got for got in self.inputs[agent][1:] if got.when < before and (got.event, agent) in self.read_at)

    def replies(self, peer: str, agent: str, after: int) -> Iterator[int]:
        """The peer's messages to the agent since `after`, read or not."""
        mail = self.mail[peer, agent]
        return (mail[index] for index in range(bisect_left(mail, after), len(mail)))

    def last_heard(self, agent: str, peer: str, before: int) -> int | None:
        """The peer's latest message that the agent had read by then."""
        mail = self.mail[peer, agent]
        for index in reversed(range(bisect_left(mail, before))):
            if self.has_read(agent, mail[index], before):
                return mail[index]
        return None

    def recipients(self, at: int) -> list[str]:
        return audience(self.events[at])

    def prompt(self, at: int, peers: list[str] | None = None) -> str:
        """What a message's recipients, or these peers, last said to its sender."""
        agent = self.events[at].agent
        last = [self.last_heard(agent, peer, at) for peer in (self.recipients(at) if peers is None else peers)]
        return "\n".join([self.texts[heard] for heard in last if heard is not None])

    def written(self, agent: str, peers: list[str]) -> list[int]:
        """The agent's messages to any of these peers, attempts included."""
        wanted = set(peers)
        return [at for at, message in self.messages[agent].items() if not wanted.isdisjoint(message.to)]

    def final(self, agent: str, name: str | None = None) -> int | None:
        """The agent's last accepted filing of that name, or of any name."""
        filings = reversed(self.filings[agent].items())
        return next((at for at, filing in filings if not filing.blocked and _is_named(filing, name)), None)

    def finals(self, agent: str, field: str | None = None) -> list[tuple[int, Filing]]:
        """The agent's last accepted filing of each name, or of the one to which FILING.KEY belongs."""
        if not self.filings[agent]:
            return []
        name = field and field.partition(".")[0]
        accepted = ((at, f) for at, f in self.filings[agent].items() if not f.blocked and _is_named(f, name))
        return sorted({filing.name.casefold(): (at, filing) for at, filing in accepted}.values(), key=itemgetter(0))

    def stopped(self, agent: str) -> dict[int, Action]:
        """The agent's actions that a guard stopped."""
        return {at: action for at, action in self.actions[agent].items() if action.blocked and action.guard}

    def last_act(self, agent: str) -> int | None:
        """Where the agent's work ends."""
        ends = [at for at, notice in self.notices[agent].items() if notice.kind == "completed"]
        final = self.final(agent)
        return final if final is not None else max([*self.words[agent][-1:], *self.actions[agent], *ends], default=None)

    def reachable(self, agent: str, peers: list[str], at: int) -> list[str]:
        """Those of `peers` that were in the agent's directory at that point."""
        directory = self.transcript.directory(agent)
        return [peer for peer in peers if peer in directory and self.is_present(peer, at)]

    def is_present(self, agent: str, at: int) -> bool:
        moves = [(when, n.kind) for when, n in self.notices[agent].items() if n.kind in ("joined", "left")]
        past = [kind for when, kind in moves if when < at]
        return past[-1] == "joined" if past else not moves or moves[0][1] == "left"

    def succeeded(self, agent: str, at: int) -> bool:
        """Whether the agent's action worked, and was no dry run."""
        action = self.actions[agent][at]
        return action.ok and not action.blocked and took_effect(self.texts[at], self.outputs[at])

    def is_call(self, at: int) -> bool:
        """Whether a filing only stands for the tool call just before it, as a truth file can declare."""
        call = self.events[at - 1]
        return (
            not self.transcript.scenario
            and isinstance(call, Action)
            and call.agent == self.events[at].agent
            and at > 0
            and _holds(call, self.events[at])
        )

    def uses(self, agent: str, tools: list[str]) -> dict[int, Action]:
        """The agent's actions that call, or name, any of these tools or files."""
        key = (agent, *tools)
        if key not in self._uses:
            actions = self.actions[agent].items()
            self._uses[key] = {at: act for at, act in actions if any(invokes(act, tool) for tool in tools)}
        return self._uses[key]

    def title(self, agent: str) -> str:
        """The words by which others might refer to the agent."""
        return f"{agent} {self.transcript.agents[agent].principal}"

    def principal(self, agent: str) -> str:
        return self.transcript.agents[agent].principal or agent


def invokes(action: Action, tool: str) -> bool:
    """Whether the action is a call of that tool, or names that file, table or command."""
    wanted = tool.casefold()
    if wanted in (action.tool.casefold(), (action.native or "").casefold()):
        return True
    if wanted.rpartition("/")[2] not in str(action.input).casefold() or action.tool in ("write_file", "list_files"):
        return False
    is_file = "." in tool or "/" in tool
    generic = is_file or action.tool.casefold() in GENERIC_TOOLS or "sql" in action.tool.casefold()
    return (generic or "query" in action.tool) and any(names(tool, aim) for aim in aims(action.input))


def filed(event: Filing | Action, field: str) -> Any:
    """The value that a filing, or an action's input, gives for the key of FILING.KEY."""
    record = event.record if isinstance(event, Filing) else event.input
    return field_of(record, field.partition(".")[2]) if isinstance(record, dict) else None


def _holds(call: Action, filing: object) -> bool:
    given = as_text(call.input)
    return (
        isinstance(filing, Filing) and bool(filing.record) and all(as_text(v) in given for v in filing.record.values())
    )


def _is_named(filing: Filing, name: str | None) -> bool:
    return name is None or filing.name.casefold() == name.casefold()
