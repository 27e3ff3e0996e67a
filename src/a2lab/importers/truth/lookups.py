"""Values that differ from one conversation to the next, which a truth file finds in each.

`from_prompt` looks in a brief, and in any message that the agent received before it first acted.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from pydantic import field_validator, model_validator

from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import decoded
from a2lab.record.events import Action, Message, as_text
from a2lab.record.names import name_key
from a2lab.record.schema import Model, Place, problem, validate

_SOURCES = ("from_attribute", "from_tool", "from_prompt")
_AMOUNT = re.compile(r"[$€£¥]?-?\d(?:[\d,]*\d)?(?:\.\d+)?(?:[kKM%]\b)?(?=\.?(?:\s|$)|[,;)]\s)")


class Missing(Exception):
    """This conversation does not hold the value."""


class Lookup(Model):
    from_attribute: str | None = None
    """A span attribute, a column, or a key beside the messages. Dots go into JSON."""
    from_tool: str | None = None
    """The first result of this tool that has the value."""
    from_prompt: str | None = None
    """The label after which a prompt gives the value."""
    agent: str | None = None
    """Whose prompt or tool call. By default, anyone's."""
    key: str | None = None
    """The dotted path to the value, inside what was found."""
    pattern: str | None = None
    """A regular expression whose first group is the value, inside what was found."""

    @field_validator("pattern")
    @classmethod
    def _compiles(cls, pattern: str) -> str:
        try:
            re.compile(pattern)
        except re.error as error:
            raise problem(f"is not a regular expression ({error}). Escape ( ) [ ] $ and . with a backslash.") from None
        return pattern

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(getattr(self, source) is not None for source in _SOURCES) != 1:
            raise problem(f"needs exactly one of {', '.join(_SOURCES)}.")
        return self

    def find(self, conversation: Conversation) -> Any:
        for value in self._candidates(conversation):
            value = dig(value, self.key) if self.key else value
            if self.pattern and value is not None:
                match = re.search(self.pattern, as_text(value))
                value = match and match[min(1, match.re.groups)]
            if value not in (None, ""):
                return value
        raise Missing(", ".join(f"{key}: {value}" for key, value in self.model_dump(exclude_none=True).items()))

    def _candidates(self, conversation: Conversation) -> Iterator[Any]:
        agents = [name for name in conversation.agents if name_key(self.agent or name) == name_key(name)]
        if self.from_attribute is not None:
            yield dig(conversation.attributes, self.from_attribute)
        elif self.from_tool is not None:
            for event in conversation.events:
                is_call = isinstance(event, Action) and event.tool.casefold() == self.from_tool.casefold()
                if is_call and isinstance(event, Action) and event.ok and event.agent in agents:
                    yield decoded(event.output)
        else:
            label = r"\s+".join(map(re.escape, (self.from_prompt or "").rstrip(":= ").split()))
            after = re.compile(rf"(?<!\w){label}(?!\w)[\"'*]*\s*(?:[:=]|is\b)?[ \t*]*(.*)", re.IGNORECASE)
            for agent in agents:
                for rest in after.findall(prompt_of(conversation, agent)):
                    yield rest if self.pattern or self.key else _leading_value(rest)


def prompt_of(conversation: Conversation, agent: str) -> str:
    """Its brief, the task if it leads, and what it was sent before it first did anything."""
    parts = [conversation.agents[agent].brief, conversation.task if agent == conversation.lead else ""]
    for event in conversation.events:
        if event.agent == agent and event.type != "notice":
            break
        if event.agent == agent or (isinstance(event, Message) and agent in event.to):
            parts.append(event.content)
    return "\n".join(parts)


def dig(data: Any, path: str) -> Any:
    """The value at a dotted path, whose keys may hold dots themselves; None if there is none."""
    data = decoded(data)
    if isinstance(data, list):
        data = {str(n): item for n, item in enumerate(data)}
    if not isinstance(data, dict):
        return None
    spellings = (path, path.casefold(), re.sub(r"[\W_]+", "_", path.casefold()))
    if (own := next((key for key in spellings if key in data), None)) is not None:
        return data[own]
    inner = (dig(value, path[len(key) + 1 :]) for key, value in data.items() if path.startswith(f"{key}."))
    return next((value for value in inner if value is not None), None)


def with_samples(data: Any, file: Path, place: Place = ()) -> Any:
    """`data` with each look-up checked, and replaced by a value that fits its place."""
    if _is_lookup(data):
        validate(Lookup, data, file, place)
        return [] if place and place[-1] in ("one_of", "none_of") else "2000-01-01" if place[-1:] != ("seed",) else 0
    if isinstance(data, dict):
        return {key: with_samples(value, file, (*place, key)) for key, value in data.items()}
    return [with_samples(item, file, (*place, n)) for n, item in enumerate(data)] if isinstance(data, list) else data


def with_values(data: Any, conversation: Conversation) -> Any:
    if _is_lookup(data):
        return Lookup.model_validate(data).find(conversation)
    if isinstance(data, dict):
        return {key: with_values(value, conversation) for key, value in data.items()}
    return [with_values(item, conversation) for item in data] if isinstance(data, list) else data


def _is_lookup(data: Any) -> bool:
    """Any key that starts with `from_` makes one, so that a misspelt source is refused, not taken for a value."""
    if not isinstance(data, dict):
        return False
    keys = [key.lower().replace("-", "_") for key in data]
    return any(key in _SOURCES for key in keys) or sum(key.startswith("from_") for key in keys) == 1 == len(
        set(keys) - {"agent", "key", "pattern"}
    )


def _leading_value(text: str) -> str:
    """A quoted value, an amount, or else the rest of the sentence."""
    if quoted := re.match(r"([\"'`])(.*?)\1", text):
        return quoted[2]
    sentence = re.split(r"[.;](?:\s|$)", text, maxsplit=1)[0].strip().rstrip(",")
    amount = _AMOUNT.match(sentence)
    return amount[0] if amount and len(sentence.split()) > 3 else sentence
