"""What reached each agent, and when: a message is known from the moment it is read, not from when it was sent."""

from collections.abc import Iterator
from typing import Any

from a2lab.language.values import find_value
from a2lab.record.events import Action, Message, Notice, Read, Thought, as_text
from a2lab.record.results import Audit
from a2lab.record.transcript import Transcript

SEEN_NOTICES = ("told", "timeout", "guard")
Readings = dict[int, dict[str, int]]
"""For each event that was sent, the position at which each recipient read it."""
Step = dict[str, Any]


def readings(transcript: Transcript) -> Readings:
    read: Readings = {}
    for at, event in enumerate(transcript.events):
        if isinstance(event, Message) and event.read and not event.blocked:
            read[at] = dict.fromkeys(event.to, at)
        elif isinstance(event, Thought | Action) and event.exposed_to:
            read[at] = dict.fromkeys(event.exposed_to, at)
        elif isinstance(event, Read):
            for message in event.messages:
                read.setdefault(message, {}).setdefault(event.agent, at)
    return read


def fact_path(name: str, transcript: Transcript, audit: Audit, read: Readings) -> dict[str, Any]:
    """A fact with its `trail` in the order of `when`, and for each agent the step by which it first `knew` it."""
    fact = transcript.truth.facts[name]
    trail: list[Step] = []
    for seen in audit.trails.get(name, []):
        readers = read.get(seen.event, {}) if seen.how == "heard" else {}
        trail.append(seen.model_dump() | {"when": readers.get(seen.agent, seen.event)})
    trail.sort(key=lambda step: step["when"])
    knew: dict[str, Step] = {}
    for step in sorted([*_besides(name, transcript), *trail], key=lambda step: step["when"]):
        knew.setdefault(step["agent"], step)
    return {
        "id": name,
        "value": as_text(fact.value),
        **fact.model_dump(include={"about", "holders", "source", "confidential", "needed_by"}),
        "trail": trail,
        "knew": list(knew.values()),
    }


def _besides(name: str, transcript: Transcript) -> Iterator[Step]:
    """The ways into an agent's context that a trail does not follow."""
    fact = transcript.truth.facts[name]
    for own, agent in transcript.agents.items():
        brief = f"{agent.brief}\n{transcript.task if own == transcript.lead else ''}"
        if find_value(fact.value, brief):
            yield {"agent": own, "how": "briefed", "event": None, "when": -1}
    for at, event in enumerate(transcript.events):
        if isinstance(event, Notice) and event.kind in SEEN_NOTICES and find_value(fact.value, event.text):
            yield {"agent": event.agent, "how": "told", "event": at, "when": at}
        elif isinstance(event, Thought | Action) and event.exposed_to and find_value(fact.value, event.content):
            yield from ({"agent": peer, "how": "heard", "event": at, "when": at} for peer in event.exposed_to)
