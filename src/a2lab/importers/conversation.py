"""A transcript while an importer builds it."""

import re
import unicodedata
from datetime import UTC, datetime
from typing import Any

from pydantic import Field

from a2lab.credentials import KnownKeys, held_in
from a2lab.importers.logfile import decoded
from a2lab.record.events import Action, Message, Notice, TaggedEvent, Thought
from a2lab.record.names import name_key
from a2lab.record.schema import validate
from a2lab.record.transcript import Agent, Transcript

WHOLE_FILE = "file"
"""As `group_by`: the file is one conversation."""
CONVERSATION_KEYS = ("conversation_id", "conversation", "session_id", "session", "thread_id", "thread", "chat_id")


class Conversation(Transcript):
    """Unlike a written transcript, it is incomplete until its source shows otherwise."""

    complete: bool = False
    events: list[TaggedEvent] = Field(default_factory=list)
    key: str = ""
    """What tells it from the others in its file."""
    attributes: dict[str, Any] = Field(default_factory=dict)
    """What the log says about it, for a truth file to look values up in."""
    viewer: str | None = None
    """The agent whose own view this is, where the log shows one side only."""
    is_one_record: bool = False
    """Whether it stands in one record of its file, so that no other line can be a part of it."""

    def agent(self, name: object) -> str:
        """Enrol an agent. Names that have one `name_key` are one."""
        spelling = unicodedata.normalize("NFKC", str(name)).strip()
        if spelling not in self.agents:
            spelling = next((known for known in self.agents if name_key(known) == name_key(spelling)), spelling)
            self.agents.setdefault(spelling, Agent())
        return spelling

    def say(self, sender: object, to: list[str], text: str, **more: Any) -> Message:
        speaker = self.agent(sender)
        hearers = [name if name == "*" else self.agent(name) for name in to]
        message = Message.model_validate({"from": speaker, "to": hearers, "text": text, **more})
        self.events.append(message)
        return message

    def act(self, agent: object, tool: str, arguments: Any, time: datetime | None = None) -> Action:
        action = Action(agent=self.agent(agent), tool=tool, input=arguments, time=time)
        self.events.append(action)
        return action

    def think(self, agent: object, text: str, time: datetime | None = None) -> None:
        self.events.append(Thought(agent=self.agent(agent), text=text, time=time))

    def tell(self, agent: object, text: str, time: datetime | None = None) -> None:
        if text.strip():
            self.events.append(Notice(agent=self.agent(agent), kind="told", text=text, time=time))

    def gap(self, agent: object, text: str) -> None:
        self.events.append(Notice(agent=self.agent(agent), kind="gap", text=text))
        self.note(text)

    def instruct(self, agent: object, text: str) -> None:
        """Add to an agent's brief or, once it is at work, tell it."""
        name = self.agent(agent)
        entry = self.agents[name]
        if text.strip() in entry.brief:
            return
        if entry.brief and any(event.agent == name for event in self.events):
            self.tell(name, text)
        else:
            entry.brief = f"{entry.brief}\n\n{text}".strip()

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)

    def transcript(self) -> Transcript:
        for event in self.events:
            if isinstance(event, Thought) and event.form == "metadata":  # Where clients often put their keys.
                declared = self.truth.model_dump_json(include={"facts"})
                keys = KnownKeys(declared=declared, given=held_in(decoded(event.text)))
                event.text = keys.mask(event.text.encode(errors="replace")).decode()
        return validate(Transcript, {name: getattr(self, name) for name in Transcript.model_fields}, self.source)


def moment(value: Any) -> datetime | None:
    """An ISO 8601 time, or Unix time in any unit from seconds to nanoseconds. Anything else is no time."""
    text = str(value).strip()
    if re.fullmatch(r"\d{9,19}(\.\d+)?", text):
        seconds = float(text)
        while seconds > 1e11:
            seconds /= 1000
        return datetime.fromtimestamp(seconds, UTC)
    try:
        time = datetime.fromisoformat(re.sub(r"^(\d{4})/(\d\d)/", r"\1-\2-", text).removesuffix(" UTC"))
    except ValueError:
        return None
    return time if time.tzinfo else time.replace(tzinfo=UTC)
