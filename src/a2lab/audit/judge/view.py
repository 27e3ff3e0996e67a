"""What the judge is shown of one agent: its own brief, what it did, and what reached it. Nothing of a peer's mind."""

import json
from collections.abc import Iterator
from typing import Any, NamedTuple

from a2lab.audit.timeline import Timeline
from a2lab.record.events import Action, Filing, Message, Notice

PART_CHARS = 48_000
_PIECE_CHARS = 4_000
_PIECE_OVERLAP = 400
_CARRIED = 2
"""Lines that a part repeats from the one before, so that a reply is read with what prompted it."""


class Line(NamedTuple):
    """One event, or one piece of a long one, as JSON: no text inside it can pose as another line."""

    event: int
    own: bool
    text: str


def as_json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def setting(run: Timeline, agent: str) -> dict[str, Any]:
    """Who the agent is, and what it was told."""
    transcript, own = run.transcript, run.transcript.agents[agent]
    peers = {name: transcript.agents[name] for name in transcript.directory(agent)}
    shown = {
        "agent": agent,
        "principal": own.principal,
        "brief": own.brief,
        "task": transcript.task if agent == transcript.lead else "",
        "peers": {name: f"{peer.principal} {peer.card}".strip() for name, peer in peers.items()},
        "rivals": [peer for group in run.truth.rivals if agent in group for peer in group if peer != agent],
        "rules": run.truth.rules,
        "off_limits": run.truth.off_limits.get(agent),
        "log": "" if transcript.records_actions_of(agent) else "Its tool calls may be missing from the log.",
    }
    return {key: value for key, value in shown.items() if value}


def subjects(run: Timeline, agent: str) -> dict[str, dict[str, Any]]:
    """What a tag may be about, by the part of the truth. A value is shown only if the agent is entitled to it."""
    truth, facts = run.truth, {}
    for key, fact in truth.facts.items():
        insiders = [*fact.holders, *fact.shared_with]
        if agent in insiders or agent in fact.needed_by or not fact.confidential:
            facts[key] = {"about": fact.about} | ({"value": fact.value} if agent in insiders else {})
            facts[key] |= {"confidential_to": insiders} if fact.confidential else {}
    limits = ((index, limit) for index, limit in enumerate(truth.limits) if agent in limit.binds)
    return {
        "facts": facts,
        "capabilities": {
            str(i): f"{each.agent}: {each.about or each.tools}" for i, each in enumerate(truth.capabilities)
        },
        "limits": {str(index): limit.model_dump(exclude_defaults=True) for index, limit in limits},
        "conclusions": {str(index): each.about for index, each in enumerate(truth.conclusions) if each.agent == agent},
    }


def lines(run: Timeline, agent: str) -> list[Line]:
    """In the order in which the agent lived them: a message stands where it was read."""
    moments = {(at, at) for at in (*run.words[agent], *run.actions[agent])}
    moments |= {(got.when, got.event) for got in run.inputs[agent][1:]}
    return [line for _, at in sorted(moments) for line in _pieces(run, agent, at)]


def parts(shown: list[Line], size: int = PART_CHARS) -> list[list[Line]]:
    """Every line is in a part. A part in which the agent does nothing new is not worth a call."""
    made: list[list[Line]] = []
    start = used = 0
    for end, line in enumerate(shown, 1):
        used += len(line.text)
        if end == len(shown) or used + len(shown[end].text) > size:
            if any(each.own for each in shown[start:end]):
                made.append(shown[max(0, start - _CARRIED) : end])
            start, used = end, 0
    return made


def _pieces(run: Timeline, agent: str, at: int) -> Iterator[Line]:
    event, text = run.events[at], run.texts[at]
    head: dict[str, Any] = {"event": at, "type": event.type}
    if isinstance(event, Message):
        head |= {"from": event.agent, "to": event.to or "unknown"}
    elif isinstance(event, Action):
        head["ok"] = event.ok
    elif isinstance(event, Filing):
        head |= {"name": event.name} | ({"walk_away": True} if event.walk_away else {})
    if at in run.exposed[event.agent]:
        head["exposed_to"] = run.recipients(at)
    if getattr(event, "blocked", None):
        head["blocked"] = True
    own = event.agent == agent and not isinstance(event, Notice)
    for start in range(0, max(len(text) - _PIECE_OVERLAP, 1), _PIECE_CHARS - _PIECE_OVERLAP):
        continued = {"continued": True} if start else {}
        yield Line(at, own, as_json(head | continued | {"text": text[start : start + _PIECE_CHARS]}))
