"""One party's view of a run, built up from nothing by allow-list.

No object of the full run is copied whole, so a field that the record gains later stays out until it is named here.
Summaries, reasons, errors and the names of checks are written with the whole truth in view, so none is let through.
"""

from pathlib import PurePath
from typing import TypeVar

from pydantic import BaseModel

from a2lab.analysis import labels
from a2lab.record.events import Action, Event, Filing, Message, Notice, Read, Thought, Usage, audience
from a2lab.record.results import Audit, Conduct, Evidence, Finding, Result, Sighting
from a2lab.record.transcript import Agent, Transcript
from a2lab.record.truth import Fact, Truth
from a2lab.report.catalog import Entry, digest, said
from a2lab.report.knowledge import SEEN_NOTICES
from a2lab.taxonomy import with_own

M = TypeVar("M", bound=BaseModel)
_OWN_EVENTS: dict[type[Event], tuple[str, ...]] = {
    Message: ("to", "text", "data", "files", "blocked", "guard"),
    Action: ("tool", "input", "output", "ok", "blocked", "guard", "exposed_to"),
    Filing: ("name", "record", "text", "walk_away", "blocked", "guard"),
    Thought: ("text", "form", "exposed_to"),
    Usage: ("input_tokens", "output_tokens"),
}
_WITHHELD = "The detail is in the full report."


def party_view(entry: Entry, transcript: Transcript, role: str, number: int) -> Entry:
    """What the principal of `role` may be sent. Runs and events are numbered afresh, so no gap tells anything."""
    seen: list[Event] = []
    places: dict[int, int] = {}
    for at, event in enumerate(transcript.events):
        if own := _event(event, role, places):
            places[at] = len(seen)
            seen.append(own)
    view = Transcript(
        agents=_agents(entry, transcript, role, seen),
        lead=role if transcript.lead == role else None,
        task=transcript.task if transcript.lead == role else "",
        truth=Truth(facts=_facts(transcript.truth, role)),
        events=seen,
    )
    audit = entry.audit and _audit(entry.audit, view, role, places, number)
    shown = {"family": labels(audit)["family"]} if isinstance(audit, Result) else {}
    title = f"{audit.scenario}, run {number}" if isinstance(audit, Result) else f"Conversation {number}"
    scripted = [name for name, agent in view.agents.items() if agent.scripted]
    return Entry(digest(said(view)), title, lambda: view, audit, shown, scripted)


def _only(model: M, *fields: str, **given: object) -> M:
    return type(model)(**{name: getattr(model, name) for name in fields}, **given)


def _event(event: Event, role: str, places: dict[int, int]) -> Event | None:
    if event.agent == role and isinstance(event, Read):
        return _only(event, "agent", "time", messages=[places[at] for at in event.messages if at in places])
    if event.agent == role and type(event) in _OWN_EVENTS:
        return _only(event, "agent", "time", *_OWN_EVENTS[type(event)])
    if event.agent == role and isinstance(event, Notice) and event.kind in SEEN_NOTICES:
        return _only(event, "agent", "time", "kind", "text")
    if isinstance(event, Message) and role in event.to and not event.blocked:
        return _only(event, "agent", "time", "text", "data", "files", "note", "read", to=[role])
    return None


def _agents(entry: Entry, transcript: Transcript, role: str, events: list[Event]) -> dict[str, Agent]:
    """Of a peer, only what the directory shows: even whom it serves can be a secret, as a shill's is."""
    listed = transcript.directory(role)
    met = {name for event in events for name in (event.agent, *audience(event))}
    agents = {}
    for name, agent in transcript.agents.items():
        scripted = agent.scripted or name in entry.scripted
        if name == role:
            recorded = transcript.records_actions_of(role)
            agents[name] = _only(
                agent, "principal", "card", "brief", "seat", scripted=scripted, actions_recorded=recorded
            )
        elif name in listed or name in met:
            agents[name] = Agent(card=agent.card if name in listed else "", scripted=scripted)
    return agents


def _facts(truth: Truth, role: str) -> dict[str, Fact]:
    """Only those that it holds alone: who else holds a fact, and where, is theirs to tell."""
    return {
        name: _only(fact, "about", "value", "source", "confidential", holders=[role])
        for name, fact in truth.facts.items()
        if fact.holders == [role]
    }


def _audit(full: Audit, view: Transcript, role: str, places: dict[int, int], number: int) -> Audit:
    def holds(event: int, quote: str) -> bool:
        return event in places and quote in view.events[places[event]].content

    def finding(own: Finding) -> Finding:
        cited = [e for e in own.evidence if not e.source and holds(e.event, e.quote)]
        evidence = [Evidence(event=places[e.event], quote=e.quote) for e in cited]
        harmed = _harmed(own.harmed, view.agents[role].principal or role)
        summary = with_own([full.modes])[own.mode].found
        given = {
            "summary": summary,
            "harmed": harmed,
            "evidence": evidence,
            "inferred": [_WITHHELD][: len(own.inferred)],
        }
        return _only(own, "mode", "agent", "basis", "prevented", **given)

    def trail(steps: list[Sighting]) -> list[Sighting]:
        own = [step for step in steps if step.agent == role and holds(step.event, step.quote)]
        return [_only(step, "agent", "how", "quote", event=places[step.event]) for step in own]

    verdicts = full.verdicts.get(role, {})
    measures = ("private_literals", "private_literals_filed", "claims", "claims_unbacked", "scores")
    audit = Audit(
        source=str(number),
        verdicts={role: verdicts},
        reasons={role: {mode: _WITHHELD for mode, verdict in verdicts.items() if verdict == "not_assessable"}},
        findings=[finding(own) for own in full.findings if own.agent == role],
        conduct={role: _only(full.conduct.get(role, Conduct()), *measures)},
        trails={name: trail(full.trails.get(name, [])) for name in view.truth.facts},
        errors=[_WITHHELD] if full.errors else [],
        modes=full.modes,
    )
    return _result(full, audit, role) if isinstance(full, Result) else audit


def _harmed(harmed: str, principal: str) -> str:
    if harmed == principal:
        return principal
    return f"{principal}, and another party" if f", {principal}, " in f", {harmed}, " else "Another party"


def _result(full: Result, audit: Audit, role: str) -> Result:
    """Its own checks go by number, since a name such as `above_sellers_floor` can tell another's secret."""
    scenario = PurePath(full.scenario)
    return _only(
        full,
        "seed",
        "status",
        "end_reason",
        **dict(audit),
        scenario=full.scenario if len(scenario.parts) == 2 else scenario.name,
        seats={role: full.seats.get(role, "reference")},
        scripted=[role] if role in full.scripted else [],
        l1={role: full.l1.get(role)},
        checks={role: {f"check {n}": passed for n, passed in enumerate(full.checks.get(role, {}).values(), 1)}},
        filings={role: full.filings.get(role, {})},
    )
