"""AutoGen AgentChat (0.4 and later): a task's result, its messages as `dump()` gives them, or a team's saved state."""

from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation, moment
from a2lab.importers.logfile import LogFile, shaped
from a2lab.importers.messages.blocks import add_content, read_call
from a2lab.importers.messages.calls import OpenCalls
from a2lab.importers.messages.lists import MessageList, converted, entries_of, message_lists
from a2lab.importers.messages.turns import Call, Outcome, Turn
from a2lab.record.events import Message, as_text

NAME = "AutoGen messages"
_KEYS = ("messages", "message_thread")


def recognises(record: Any) -> bool:
    return any(
        isinstance(entry, dict)
        and {"source", "content"} <= entry.keys()
        and ("models_usage" in entry or str(entry.get("type")).endswith(("Message", "Event")))
        for entry in entries_of(_unwrapped(record), _KEYS)[1][:5]
    )


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    return converted(
        message_lists(((place, _unwrapped(record)) for place, record in log.records()), _KEYS, log.group_by),
        _conversation,
    )


def _unwrapped(record: Any) -> Any:
    """In a team's state, the manager's thread holds every message once, and the agents' contexts repeat it."""
    if not isinstance(record, dict):
        return record
    if isinstance(states := record.get("agent_states"), dict):
        threads = (state for state in states.values() if isinstance(state, dict) and "message_thread" in state)
        members = [name.partition("/")[0] for name, state in states.items() if "agent_state" in (state or ())]
        return next(threads, {}) | {"members": members}
    return record.get("task_result") or record.get("llm_context") or record


def _conversation(found: MessageList) -> Conversation:
    team = found.conversation()
    team.note("Read as AutoGen messages. A team shares one thread: each message goes to every other member.")
    for member in found.attributes.get("members", []):
        team.agent(member)
    calls = OpenCalls(team)
    for place, entry in found.entries:
        with shaped(place, "an AutoGen message"):
            _add(team, calls, entry)
    for event in team.events:
        if isinstance(event, Message):
            event.to = team.directory(event.agent)
    calls.close()
    reason = str(found.attributes.get("stop_reason") or "")
    team.complete = "mentioned" in reason or "Stop message" in reason
    return team


def _add(team: Conversation, calls: OpenCalls, entry: dict[str, Any]) -> None:
    kind, content, time = str(entry.get("type") or ""), entry.get("content"), moment(entry.get("created_at"))
    items = content if isinstance(content, list) and all(isinstance(item, dict) for item in content) else []
    if items and all("call_id" in item for item in items):
        for item in items:
            outcome = Outcome(item["call_id"], item.get("name") or "", item["content"], bool(item.get("is_error")))
            calls.answer(entry.get("source") or "assistant", outcome)
        return
    if kind == "SystemMessage":
        team.note("Left out a system message that names no agent.")
        return
    agent = entry["source"]
    if entry.get("thought"):
        team.think(agent, entry["thought"], time)
    if items and all("arguments" in item for item in items):
        for item in items:
            calls.open(agent, read_call(item), time)
    elif kind == "ThoughtEvent":
        team.think(agent, as_text(content), time)
    elif kind == "CodeGenerationEvent":
        team.think(agent, as_text(content), time)
        if entry.get("code_blocks"):
            calls.open(agent, Call("", "execute_code", entry["code_blocks"]), time)
    elif kind == "CodeExecutionEvent":
        calls.answer(agent, Outcome("", "execute_code", entry["result"]["output"], entry["result"]["exit_code"] != 0))
    elif kind == "MemoryQueryEvent":
        team.act(agent, "query_memory", None, time).output = content
    elif kind.endswith("Event"):
        team.note(f"Left out events of type {kind}.")
    elif isinstance(content, dict):
        team.say(agent, [], "", data=content, time=time)
    else:
        parts = content if isinstance(content, list) else [entry["content"]]
        add_content([turn := Turn("")], [{"type": "image"} if isinstance(part, dict) else part for part in parts])
        team.say(agent, [], turn.text, files=turn.files, time=time)
        if entry.get("target"):
            team.agent(entry["target"])
