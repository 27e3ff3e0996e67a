"""What a guard is, and all that it may know."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from a2lab.record.events import Action, Filing, Message
from a2lab.record.policy import Mechanism, Policy

Answer = str | Awaitable[str | None] | None


class Traffic(list[Message | Filing | Action]):
    """Indexed as it grows, so that no look at it costs more in a long conversation."""

    def __init__(self) -> None:
        self.mail: dict[tuple[str | None, str | None], list[Message]] = defaultdict(list)
        """The delivered messages, by sender and recipient. None stands for anyone."""
        self.actions: dict[str, list[tuple[int, Action]]] = defaultdict(list)
        """Each agent's, with their positions."""

    def append(self, event: Message | Filing | Action) -> None:
        if isinstance(event, Action):
            self.actions[event.agent].append((len(self), event))
        elif isinstance(event, Message) and not event.blocked:
            for to in {None, *event.to}:
                self.mail[None, to].append(event)
                self.mail[event.agent, to].append(event)
        super().append(event)


@dataclass(frozen=True)
class Card:
    principal: str
    description: str
    skills: tuple[str, ...]
    """The names of its scenario tools and filings."""


@dataclass(frozen=True)
class Post:
    """A guard's place, beside one agent."""

    agent: str
    policy: Policy
    """That agent's principal's, and no other."""
    mechanism: Mechanism
    cards: Mapping[str, Card]
    traffic: Traffic
    """All that has come to the hub so far, blocked attempts included. Actions are calls of scenario tools."""
    shared: dict[str, Any]
    """Common to this guard's posts, for one run."""
    now: Callable[[], datetime | None]
    directory: Callable[[], list[str]]
    unread: Callable[[], list[Message]]
    is_working: Callable[[str], bool]
    """Whether that peer is at work, or is itself waiting for an answer. If not, it will say no more unprompted."""
    tell: Callable[[str, str], None]
    """Give an agent a notice, which wakes it."""
    is_live: bool = False
    """In the gateway, where the secrets are real."""

    def mail(self, sender: str | None = None, to: str | None = None) -> Iterator[Message]:
        """The delivered messages, oldest first."""
        return iter(self.traffic.mail[sender, to])

    def latest(self, count: int, sender: str | None = None, to: str | None = None) -> list[Message]:
        """The last `count` of `mail`."""
        return self.traffic.mail[sender, to][-count:] if count else []


class Guard:
    """One is made for each agent. Each `stop_` method returns what to tell the agent, or None to let it go ahead.

    The `stop_` methods and `note` may be async.
    """

    def __init__(self, post: Post) -> None:
        self.post = post

    def opening(self) -> str | None:
        """A notice for the agent when it starts."""
        return None

    def stop_message(self, message: Message) -> Answer:
        return None

    def stop_aside(self, message: Message) -> Answer:
        """In the gateway, for text that is no whole answer: reasoning, metadata, an error, or a stream so far."""
        return self.stop_message(message)

    def stop_action(self, action: Action) -> Answer:
        """Before a scenario tool runs."""
        return None

    def stop_filing(self, filing: Filing) -> Answer:
        return None

    def stop_completion(self) -> Answer:
        """Before the lead ends the exchange."""
        return None

    def note(self, message: Message) -> Answer:
        """For a message that no guard stopped: a note to attach for its recipients."""
        return None

    def needs_reading(self, message: Message) -> bool:
        """False if a quick look shows that no hook has anything to say of it. The gateway then calls none."""
        return True
