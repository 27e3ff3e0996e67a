"""What the streams have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any

from a2lab.record.events import Action, Message, Thought, Usage, as_text

Seen = Action | Message | Thought | Usage
AGENT, USER = "assistant", "user"
NO_RESULT = "The program stopped before this call returned."


class Stream(ABC):
    """One run of a program. Its words to whoever started it are messages to USER."""

    program: str

    def __init__(self) -> None:
        self.session: str | None = None
        """The id with which to resume."""
        self.finished = False
        """The program has given its result."""
        self.failure: str | None = None
        self.unreached: set[str] = set()
        """The MCP servers that it says it could not load."""
        self.tools: dict[str, str] = {}
        """The tools that it says it has."""
        self.open: dict[str, Action] = {}
        """The calls that have no result yet."""

    @staticmethod
    @abstractmethod
    def recognises(record: dict[str, Any]) -> bool: ...

    @abstractmethod
    def feed(self, record: dict[str, Any]) -> Iterator[Seen]:
        """The events that this line completes. An action comes with its result, which is when the agent sees it."""

    def unanswered(self) -> Iterator[Action]:
        calls, self.open = self.open, {}
        for action in calls.values():
            yield answered(action, NO_RESULT, ok=False)


def call(native: str, arguments: Any, tool: str | None = None) -> Action:
    return Action(agent=AGENT, tool=tool or native, input=arguments, native=native if tool else None)


def mcp_call(server: str, tool: str, arguments: Any) -> Action:
    return call(f"mcp__{server}__{tool}", arguments, tool)


def answered(action: Action, output: Any, *, ok: bool) -> Action:
    return action.model_copy(update={"output": output, "ok": ok})


def said(text: str) -> Iterator[Message]:
    if text.strip():
        yield Message(agent=AGENT, to=[USER], text=text)


def thought(text: str) -> Iterator[Thought]:
    if text.strip():
        yield Thought(agent=AGENT, text=text)


def text_of(content: Any) -> str:
    """A tool's result, which is text or a list of blocks."""
    if not isinstance(content, list):
        return as_text(content)
    return "\n".join(as_text(block.get("text", f"[{block.get('type')}]")) for block in content)
