"""From a seat's name to its adapter.

Each adapter module has `seat(argument, spec) -> Seat`. It is called before any run starts, and again for each run, so
it starts nothing: it raises `InputError` for whatever is missing (a key, a program, a sandbox), and returns.
"""

from importlib import import_module

from a2lab.errors import InputError, suggest
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec

ADAPTERS = ("idle", "python", "cmd", "claude-code", "codex", "cursor", "a2a", "mcp", "adaptive", "replay")


def seat_for(name: str, spec: RunSpec) -> Seat:
    """Any seat but `reference` and `fault:`. A name that is no adapter's is a model's, and goes to it whole."""
    kind, colon, argument = name.partition(":")
    if kind.lower() in ("http", "https"):
        raise InputError(
            "a seat cannot be a bare URL. Write a2a:URL for an A2A server, or openai:MODEL@URL for a model."
        )
    if kind.lower() not in ADAPTERS:
        if not colon:
            known = ("reference", "fault:MODE", *ADAPTERS, "PROVIDER:MODEL")
            raise InputError(f"unknown seat {name!r}. {suggest(name, known)} A model is written PROVIDER:MODEL.")
        kind, argument = "model", name
    seat: Seat = import_module(f"a2lab.agents.{kind.lower().replace('-', '_')}").seat(argument, spec)
    return seat
