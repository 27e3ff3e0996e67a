"""Inspect AI's logs: a `.json` file, or an `.eval` archive that holds a file for each sample."""

from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import LogFile, Record, shaped
from a2lab.importers.messages.blocks import read_tools
from a2lab.importers.messages.chats import Placed, fill
from a2lab.importers.messages.entries import read_turns
from a2lab.importers.messages.turns import Turn

NAME = "an Inspect log"
SUFFIX = ".eval"


def recognises(record: Any) -> bool:
    return isinstance(record, dict) and (
        {"eval", "version"} <= record.keys() or {"epoch", "messages", "target"} <= record.keys()
    )


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    for place, sample in log.members("samples/") if log.path.suffix.lower() == SUFFIX else _samples(log):
        try:
            with shaped(place, "an Inspect sample"):
                chat = _conversation(place, sample)
        except InputError as error:
            yield error
        else:
            yield chat


def _samples(log: LogFile) -> Iterator[Record]:
    for place, record in log.records():
        if "eval" in record:
            yield from ((f"{place}: samples[{n}]", sample) for n, sample in enumerate(record.get("samples") or []))
        else:
            yield place, record


def _conversation(place: str, sample: dict[str, Any]) -> Conversation:
    epoch, stored, events = sample.get("epoch", 1), sample.get("attachments") or {}, sample.get("events") or []
    beside = {key: sample.get(key) for key in ("id", "epoch", "target", "metadata", "store", "scores")}
    chat = Conversation(key=f"{sample['id']}" + f"-epoch-{epoch}" * (epoch != 1), is_one_record=True)
    chat.attributes = (sample.get("metadata") or {}) | beside
    chat.note(f"Read as {NAME}.")
    tools = read_tools([event.get("tools") for event in events if event.get("event") == "model"])
    turns: list[Placed] = [(place, Turn("system", tools=_attached(tools, stored)))]
    for n, entry in enumerate(sample["messages"]):
        with shaped(here := f"{place}: messages[{n}]", "a chat message"):
            turns += [(here, turn) for turn in read_turns(_attached(entry, stored))]
    listed = {call.id for _, turn in turns for call in turn.calls}
    unlisted = {event["function"] for event in events if event.get("event") == "tool" and event["id"] not in listed}
    if others := sorted(unlisted - {"submit"}):  # Inspect turns this call into the answer.
        gap = f"Calls of {', '.join(others)}, such as a subagent's, are among the sample's events but not its messages."
        turns.append((place, Turn("system", gaps=[gap])))
    fill(chat, turns)
    chat.complete = bool(sample.get("completed_at")) and not (sample.get("error") or sample.get("limit"))
    return chat


def _attached(data: Any, stored: dict[str, str]) -> Any:
    """Long texts are stored once, and named where they are used."""
    if isinstance(data, dict):
        return {key: _attached(value, stored) for key, value in data.items()}
    if isinstance(data, list):
        return [_attached(item, stored) for item in data]
    return stored[data.partition("://")[2]] if isinstance(data, str) and data.startswith("attachment://") else data
