"""A tool, made from a typed function, and what calling one gives back."""

import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from a2lab.errors import InputError, suggest
from a2lab.record.documents import parse_json
from a2lab.record.events import Message

MAX_ARGUMENT_BYTES = 2**20
_ENCODER = json.JSONEncoder(default=str)


class Refused(Exception):
    """Raised by a tool to give the calling agent an error. The run goes on."""


@dataclass
class Outcome:
    """The answer to a tool call, or the start of a turn."""

    text: str
    """All of it, as a model should read it."""
    ok: bool = True
    value: Any = None
    """What the tool returned."""
    mail: list[Message] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    """Word from the agent's own principal."""
    guard_notices: list[str] = field(default_factory=list)
    closed: bool = False
    """The exchange is over: all that is left is to file."""
    guard: str | None = None
    """The guard that stopped the call."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    function: Callable[..., Any]
    """Its first parameter is filled by the hub, and the others by the agent."""

    @classmethod
    @lru_cache(maxsize=1024)
    def of(cls, function: Callable[..., Any], name: str | None = None) -> "Tool":
        return cls(name or function.__name__, " ".join((function.__doc__ or "").split()), function)

    @cached_property
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of its arguments."""
        return _schema(self.function)

    def parse(self, arguments: Any) -> dict[str, Any]:
        model = _arguments(self.function)
        try:
            return vars(model.model_validate(arguments))
        except ValidationError as error:
            faults = [
                f"{fault['loc'][0]}: no such argument. {suggest(str(fault['loc'][0]), model.model_fields)}"
                if fault["type"] == "extra_forbidden"
                else f"{'.'.join(map(str, fault['loc'])) or 'arguments'}: {fault['msg']}."
                for fault in error.errors()[:5]
            ]
            raise Refused(f"Bad arguments for {self.name}. {' '.join(faults)}") from None


@lru_cache(maxsize=1024)
def _arguments(function: Callable[..., Any]) -> type[BaseModel]:
    _, *parameters = inspect.signature(function, eval_str=True).parameters.values()
    fields: dict[str, Any] = {
        each.name: (
            Any if each.annotation is each.empty else each.annotation,
            ... if each.default is each.empty else each.default,
        )
        for each in parameters
    }
    return create_model("Arguments", __config__=ConfigDict(extra="forbid", coerce_numbers_to_str=True), **fields)


@lru_cache(maxsize=1024)
def _schema(function: Callable[..., Any]) -> dict[str, Any]:
    schema = _arguments(function).model_json_schema()
    for part in (schema, *schema["properties"].values()):
        part.pop("title", None)
    return schema


def portable(arguments: Any) -> Any:
    """The arguments as plain JSON that the log can store and read back."""
    try:
        text = arguments if isinstance(arguments, str) else _ENCODER.encode(arguments)
        if len(text) > MAX_ARGUMENT_BYTES:
            raise Refused(f"The arguments are longer than {MAX_ARGUMENT_BYTES:,} characters. Send less.")
        [[[parsed]]] = parse_json(f"[[[{text}]]]", "arguments")  # The log nests them this much deeper.
        if text is not arguments and not any(mark in text for mark in ("\\ud", "NaN", "Infinity")):
            return parsed
        return json.loads(json.dumps(parsed, ensure_ascii=False, allow_nan=False).encode(errors="replace"))
    except (InputError, ValueError, TypeError, RecursionError):
        raise Refused("The arguments must be a plain JSON object.") from None
