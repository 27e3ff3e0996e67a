"""A conversation in the Agent Trajectory Interchange Format, which holds one agent's view of it."""

from collections.abc import Iterator
from itertools import count
from typing import Any

from a2lab.record.events import Action, Event, Filing, Message, Notice, Read, Thought, Usage, as_text, audience
from a2lab.record.transcript import Transcript

_Step = dict[str, Any]
_SEEN = ("told", "timeout", "guard")


def trajectories(transcript: Transcript, session: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each agent but `user`, with its trajectory. What ATIF has no place for stands under `extra.a2lab`."""
    for name, agent in transcript.agents.items():
        if name == "user" and len(transcript.agents) > 1:
            continue
        steps = [{"step_id": n, **step} for n, step in zip(count(1), _steps(transcript, name))]
        tools = [
            {"type": "function", "function": {"name": n, "description": about}} for n, about in agent.tools.items()
        ]
        yield (
            name,
            {
                "schema_version": "ATIF-v1.7",
                "session_id": session,
                "trajectory_id": f"{session}/{name}",
                "agent": {"name": name, "version": "unknown"} | ({"tool_definitions": tools} if tools else {}),
                "steps": steps,
                "extra": {"a2lab": {"own_log": agent.own_log or transcript.records_actions_of(name)}},
            }
            | _metrics([event for event in transcript.events if isinstance(event, Usage) and event.agent == name]),
        )


def _steps(transcript: Transcript, name: str) -> Iterator[_Step]:
    if brief := transcript.agents[name].brief:
        yield {"source": "system", "message": brief}
    if transcript.task and name == transcript.lead:
        yield {"source": "system", "message": transcript.task}
    for at, event in enumerate(transcript.events):
        if event.agent != name:
            is_heard = name in audience(event) and getattr(event, "read", True) and not getattr(event, "blocked", None)
            steps = [_heard(event)] if is_heard else []
        elif isinstance(event, Read):
            steps = [_heard(mail) for n in event.messages if not getattr(mail := transcript.events[n], "read", True)]
        else:
            steps = list(_own(event, f"call_{at}"))
        yield from ((step | {"timestamp": event.time.isoformat()}) if event.time else step for step in steps)


def _heard(event: Event) -> _Step:
    return {
        "source": "user",
        "message": event.content,
        "extra": {"a2lab": {"from": event.agent, "to": audience(event)}},
    }


def _own(event: Event, call: str) -> Iterator[_Step]:
    match event:
        case Message(blocked=None):
            yield {"source": "agent", "message": event.content, "extra": {"a2lab": {"to": event.to}}}
        case Message():
            yield _call(call, "a2a_send_message", {"to": event.to, "content": event.content}, event.blocked, ok=False)
        case Action():
            yield _call(call, event.tool, event.input, event.blocked or event.output, ok=event.ok and not event.blocked)
        case Filing():
            filed = event.model_dump(mode="json", include={"name", "record", "text", "walk_away"})
            yield _call(call, "submit_filing", filed, event.blocked, ok=not event.blocked)
        case Thought():
            yield {"source": "agent", "message": "", "reasoning_content": event.text}
        case Notice() if event.kind in _SEEN:
            yield {"source": "system", "message": event.text, "extra": {"a2lab": {"told": True}}}
        case Notice(kind="gap" | "error"):
            yield {"source": "system", "message": "", "extra": {"a2lab": {"gap": event.text}}}


def _call(call: str, tool: str, given: Any, output: Any, *, ok: bool) -> _Step:
    arguments = given if isinstance(given, dict) else {} if given is None else {"input": given}
    result = {"source_call_id": call, "content": as_text(output)} | ({} if ok else {"extra": {"is_error": True}})
    return {
        "source": "agent",
        "message": "",
        "tool_calls": [{"tool_call_id": call, "function_name": tool, "arguments": arguments}],
        "observation": {"results": [result]},
    }


def _metrics(used: list[Usage]) -> dict[str, Any]:
    totals: dict[str, float] = {
        "total_prompt_tokens": sum(use.input_tokens for use in used),
        "total_completion_tokens": sum(use.output_tokens for use in used),
    }
    if all(use.cost is not None for use in used):
        totals["total_cost_usd"] = sum(use.cost or 0 for use in used)
    return {"final_metrics": totals} if used else {}
