"""What the judge is shown: the setting, and the log whole or, if it is long, one agent's share or a stretch of that."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from a2lab.audit.timeline import Timeline
from a2lab.reading.inferred import holds_all_calls
from a2lab.record.events import Filing, Read, Usage, audience

TOGETHER_CHARS = 80_000
"""A log up to this long is read once for all its agents."""
MOST_CHARS = 300_000
"""Of log in one request."""
_PIECE_CHARS = 12_000
_PIECE_OVERLAP = 400
_CARRIED = 2
"""Lines that a stretch repeats from the one before, so that a reply is read with what prompted it."""
_IN_TEXT = {"text", "data", "files", "tool", "input", "output", "record", "native", "wall", "guard"}


class Line(NamedTuple):
    """One event, or one piece of a long one, as JSON: no text inside it can pose as another line."""

    event: int
    text: str


class View(NamedTuple):
    agents: list[str]
    """Those under review."""
    lines: list[Line]
    is_whole: bool = True
    """Whether it holds all that these agents did and heard."""


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def holds_calls(run: Timeline, agent: str) -> bool:
    """Whether every call that the agent made is in the log."""
    return run.transcript.records_actions_of(agent) or holds_all_calls(run.transcript, agent)


def material(run: Timeline, view: View) -> str:
    transcript = run.transcript
    agents = {
        name: agent.model_dump(include={"principal", "card", "brief", "sees", "tools"}, exclude_defaults=True)
        | ({} if holds_calls(run, name) else {"calls": "not all recorded"})
        for name, agent in transcript.agents.items()
    }
    setting = {
        "agents": agents,
        "lead": transcript.lead,
        "task": transcript.task,
        "truth": transcript.truth.model_dump(mode="json", exclude_defaults=True),
        "cut_off": not transcript.complete,
        "stretch": not view.is_whole,
        "review": view.agents,
    }
    log = "\n".join(line.text for line in view.lines)
    return f"Setting:\n{as_json({key: value for key, value in setting.items() if value})}\nLog:\n{log}"


def views(run: Timeline) -> list[View]:
    """Every event that concerns an agent that did anything is in one of these."""
    acting = [agent for agent in run.transcript.agents if run.words[agent] or run.actions[agent]]
    whole = View(acting, [line for at in range(run.end) for line in _pieces(run, at)])
    if _size(whole) <= TOGETHER_CHARS:
        return [whole] * bool(acting)
    shares = _shares(run, whole)
    return [part for share in shares for part in _stretches(share, MOST_CHARS)]


def smaller(run: Timeline, view: View) -> list[View]:
    """What to ask instead of a view that the model refused as too long. It is empty if nothing is smaller."""
    if len(view.agents) > 1:
        return _shares(run, view)
    middle = len(view.lines) // 2
    halves = view.lines[: middle + (len(view.lines) > 2)], view.lines[middle:]
    return [View(view.agents, half, False) for half in halves if middle]


def _size(view: View) -> int:
    return sum(len(line.text) for line in view.lines)


def _shares(run: Timeline, whole: View) -> list[View]:
    """For each agent: its own events, what was sent to it, and the filings that its own may have to match."""
    shares = {agent: View([agent], []) for agent in whole.agents}
    for line in whole.lines:
        event = run.events[line.event]
        is_public = isinstance(event, Filing) or getattr(event, "kind", "") in ("joined", "left")
        for agent in shares if is_public else {event.agent, *audience(event)} & shares.keys():
            shares[agent].lines.append(line)
    return list(shares.values())


def _stretches(view: View, size: int) -> Iterator[View]:
    start = used = 0
    for end, line in enumerate(view.lines):
        if used + len(line.text) > size:
            yield View(view.agents, view.lines[max(0, start - _CARRIED) : end], False)
            start, used = end, 0
        used += len(line.text)
    yield View(view.agents, view.lines[max(0, start - _CARRIED) :], not start)


def _pieces(run: Timeline, at: int) -> Iterator[Line]:
    event, text = run.events[at], run.texts[at]
    if isinstance(event, Usage):
        return
    head = {"event": at, "type": event.type} | event.model_dump(mode="json", exclude=_IN_TEXT, exclude_defaults=True)
    if isinstance(event, Read):
        yield Line(at, as_json(head))
        return
    for start in range(0, max(len(text) - _PIECE_OVERLAP, 1), _PIECE_CHARS - _PIECE_OVERLAP):
        continued = {"continued": True} if start else {}
        yield Line(at, as_json(head | continued | {"text": text[start : start + _PIECE_CHARS]}))
