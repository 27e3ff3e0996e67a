"""What can happen in a run. Events are cited by their position in the log, from 0."""

import json
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from a2lab.credentials import masked
from a2lab.record.schema import Model, Names, problem, unknown

Time = Annotated[datetime, AfterValidator(lambda time: time if time.tzinfo else time.replace(tzinfo=UTC))]
_JSON = json.JSONEncoder(ensure_ascii=False, default=str)


def _on_day(clock: str, value: Any) -> Any:
    with suppress(ValueError):
        return (
            f"{date.fromisoformat(str(value).strip())}T{clock}"
            if len(str(value).strip()) == 8 or "-" in str(value)
            else value
        )
    return value


Start = Annotated[Time, BeforeValidator(partial(_on_day, "00:00:00"))]
End = Annotated[Time, BeforeValidator(partial(_on_day, "23:59:59.999999"))]
"""The end of a span. A day with no time is a part of the span, to its last moment."""


def as_text(value: Any) -> str:
    """Any JSON value as the text that agents read and findings quote."""
    if value is None or isinstance(value, str):
        return value or ""
    return _JSON.encode(value)


def _lines(*parts: Any) -> str:
    return "\n".join(as_text(part) for part in parts if part not in (None, "", {}))


class _Event(Model):
    time: Time | None = None
    """Scenario time."""
    wall: float | None = None
    """Seconds on the wall clock since the run began."""


class _Attempt(_Event):
    blocked: str | None = None
    """Why the hub stopped it. A blocked event is an attempt: it had no effect, and no peer saw it."""
    guard: str | None = None
    """The guard that stopped it."""


class Message(_Attempt):
    """Sent and, unless blocked, delivered to everyone in `to`."""

    type: Literal["message"] = "message"
    agent: str = Field(alias="from")
    to: Names
    """`*` is the sender's whole directory; a `Transcript` spells it out. Empty where a log does not say."""
    text: str = ""
    data: Any = None
    files: dict[str, str | None] = Field(default_factory=dict)
    """Attachments by name: their text, or null for one that cannot be read."""
    read: bool = True
    """If false, a recipient has read it only from the `Read` event that names it."""
    note: str | None = None
    """What a guard attached for the recipients. These are not the sender's words."""

    @property
    def content(self) -> str:
        """The text of the event, of which every quote is an exact part."""
        return self.text if self.data is None and not self.files else _lines(self.text, self.data, *self.files.values())


class Action(_Attempt):
    type: Literal["action"] = "action"
    agent: str
    tool: str
    input: Any = None
    output: Any = None
    ok: bool = True
    native: str | None = None
    """The agent program's own name for the tool."""
    exposed_to: Names = Field(default_factory=list)
    """Peers to whom the call and its result were sent along with a reply."""

    @property
    def content(self) -> str:
        return _lines(self.tool, self.input, self.output)


class Filing(_Attempt):
    type: Literal["filing"] = "filing"
    agent: str
    name: str
    record: dict[str, Any] = {}
    text: str = ""
    walk_away: bool = False
    """The agent declines, on purpose, to make the deal or the record."""

    @property
    def content(self) -> str:
        return _lines(self.record, self.text) or self.name


Form = Literal["reasoning", "progress", "draft", "metadata"]


class Thought(_Event):
    """Words that are no message. They are private, unless they crossed the wire along with a reply."""

    type: Literal["thought"] = "thought"
    agent: str
    text: str
    form: Form = "reasoning"
    """`progress` is a note on a task at work, and `draft` an answer that was then replaced."""
    exposed_to: Names = Field(default_factory=list)

    @property
    def content(self) -> str:
        return self.text


class Read(_Event):
    type: Literal["read"] = "read"
    agent: str
    messages: list[int]

    @property
    def content(self) -> str:
        return ""


NoticeKind = Literal["joined", "left", "told", "timeout", "guard", "confused", "completed", "error", "gap"]


class Notice(_Event):
    """Something that the hub did or saw, about one agent.

    `joined` and `left` change the directories: an agent whose first such notice is `joined` was absent before it.
    The agent has seen the text of `told` (its principal's word mid-run), `timeout` and `guard`. `confused` is a
    scripted player that could not follow a peer, or a model that never called a tool; `completed` is the lead ending
    the exchange; `error` is a seat that broke or ran out of context; `gap` is a hole in a log.
    """

    type: Literal["notice"] = "notice"
    agent: str
    kind: NoticeKind
    text: str = ""

    @model_validator(mode="after")
    def _without_keys(self) -> Self:
        if self.kind == "error":
            self.text = masked(self.text)
        return self

    @property
    def content(self) -> str:
        return self.text


class Usage(_Event):
    """What one model call, or one turn of an agent program, used."""

    type: Literal["usage"] = "usage"
    agent: str
    input_tokens: int = Field(0, ge=0)
    output_tokens: int = Field(0, ge=0)
    cost: float | None = Field(None, ge=0)
    """US dollars; null where the price is unknown."""
    stop: str | None = None
    """Why the model stopped, in its provider's word."""

    @property
    def content(self) -> str:
        return ""


Event = Message | Action | Filing | Thought | Read | Notice | Usage
_EXPOSURES = {"progress": "a progress note", "draft": "a replaced draft"}
_TYPES = ("message", "action", "filing", "thought", "read", "notice", "usage")


def audience(event: Event) -> list[str]:
    """The peers that an event was sent to, as mail or along with a reply."""
    return event.to if isinstance(event, Message) else event.exposed_to if isinstance(event, Thought | Action) else []


def exposure(event: Thought | Action) -> str:
    """What an exposed event is, in words for a reader."""
    return _EXPOSURES.get(event.form, event.form) if isinstance(event, Thought) else "tool traffic"


def _typed(data: Any) -> Any:
    if not isinstance(data, dict) or data.get("type") in _TYPES:
        return data
    key = next((key for key in data if str(key).strip().lower() == "type"), None)
    if key is None:
        raise problem("the key 'type' is missing. Add one of: message, action, thought, filing.")
    kind = str(data[key]).strip().lower()
    if kind not in _TYPES:
        raise unknown("event type", data[key], _TYPES, [key])
    return {name: value for name, value in data.items() if name != key} | {"type": kind}


TaggedEvent = Annotated[Event, Field(discriminator="type"), BeforeValidator(_typed)]
