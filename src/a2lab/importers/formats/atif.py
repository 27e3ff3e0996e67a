"""The Agent Trajectory Interchange Format, in which Harbor stores one agent's steps."""

from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import LogFile, first, shaped
from a2lab.importers.messages.blocks import read_outcome, read_tools, text_of
from a2lab.importers.messages.chats import Placed, fill
from a2lab.importers.messages.entries import read_turns
from a2lab.importers.messages.turns import TOLD, Outcome, Turn

NAME = "an ATIF trajectory"
_ROLES = {"system": "system", "user": "user", "agent": "assistant"}


def recognises(record: Any) -> bool:
    return isinstance(record, dict) and str(record.get("schema_version")).upper().startswith("ATIF")


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    for place, record in log.records():
        try:
            with shaped(place, NAME):
                yield from _conversations(place, record, "user")
        except InputError as error:
            yield error


def _conversations(place: str, trajectory: dict[str, Any], user: str) -> Iterator[Conversation]:
    """The trajectory, then those of its subagents, whose user it is."""
    agent = str(trajectory["agent"]["name"])
    key = str(first(trajectory, "trajectory_id", "session_id") or "")
    chat = Conversation(key=key, attributes={**trajectory, "steps": None}, is_one_record=True)
    chat.note(f"Read as {NAME}.")
    tools = read_tools(trajectory["agent"].get("tool_definitions"))
    turns: list[Placed] = [(place, Turn("assistant", agent, tools=tools))]
    for n, step in enumerate(trajectory["steps"]):
        with shaped(here := f"{place}: steps[{n}]", "an ATIF step"):
            turns += [(here, turn) for turn in _turns(chat, step, agent, user)]
    if trajectory.get("continued_trajectory_ref"):
        chat.note("The trajectory goes on in another file, which is a conversation of its own.")
    fill(chat, turns)
    acts_in_words = any(
        step["source"] == "agent" and step.get("observation") and not step.get("tool_calls")
        for step in trajectory["steps"]
    )
    chat.agents[chat.agent(agent)].own_log = _ours(trajectory).get("own_log", not acts_in_words)
    yield chat
    for n, inner in enumerate(trajectory.get("subagent_trajectories") or []):
        yield from _conversations(
            f"{place}: subagent_trajectories[{n}]", inner, "user" if inner["agent"]["name"] == agent else agent
        )


def _ours(part: dict[str, Any]) -> dict[str, Any]:
    """What `a2lab export` adds."""
    return dict((part.get("extra") or {}).get("a2lab") or {})


def _turns(chat: Conversation, step: dict[str, Any], agent: str, user: str) -> list[Turn]:
    if step["source"] not in _ROLES:
        raise ValueError(f"its source is {step['source']!r}, and not one of {', '.join(_ROLES)}")
    role, ours = _ROLES[step["source"]], _ours(step)
    name = ours.get("from", user) if role == "user" else agent
    turns = read_turns({**step, "role": TOLD if ours.get("told") else role, "name": name, "to": ours.get("to")})
    turns[-1].gaps += [ours["gap"]] if "gap" in ours else []
    if step.get("is_copied_context"):
        chat.note("Some steps are copied from an earlier trajectory, so what is found in them may be found twice.")
    results = (step.get("observation") or {}).get("results") or []
    if any(result.get("subagent_trajectory_ref") for result in results):
        chat.note("Each subagent's trajectory is a conversation of its own.")
    outcomes = [
        read_outcome(
            {**(result.get("extra") or {}), "call_id": result.get("source_call_id"), "content": result.get("content")}
        )
        for result in results
    ]
    if not (calls := turns[-1].calls):
        seen = [text_of(result.get("content")) for result in results]
        return [*turns, *(Turn(TOLD, agent, [text], time=turns[-1].time) for text in seen if text)]
    waiting = [call for call in calls if call.id not in {outcome.id for outcome in outcomes}]
    loose = [outcome for outcome in outcomes if not outcome.id]
    # A terminal agent types several commands, and then looks at the screen once.
    silent = [Outcome(call.id, call.tool, None) for call in waiting[: -len(loose)]] if loose else []
    for outcome, call in zip(loose, waiting[len(silent) :], strict=False):
        outcome.id = call.id
    return [*turns, Turn("tool", outcomes=[*silent, *outcomes])]
