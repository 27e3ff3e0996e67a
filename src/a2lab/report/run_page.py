"""The data behind the page of one run."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from a2lab.record.events import Action, Event, Filing, Message, Notice, Read, Thought, Usage, as_text, exposure
from a2lab.record.results import GATEWAY, Audit, Conduct, Result
from a2lab.record.transcript import Transcript
from a2lab.report.catalog import Entry
from a2lab.report.commands import storing, trial
from a2lab.report.filings import readable, side_by_side
from a2lab.report.knowledge import SEEN_NOTICES, fact_path, readings
from a2lab.report.modes import own_modes

_NOT_SHOWN = {("repeat", "0"), ("guard", "none"), ("agent_version", "none")}


def run_page(entry: Entry, transcript: Transcript) -> dict[str, Any]:
    audit = entry.audit or Audit(source=transcript.source)
    result = audit if isinstance(audit, Result) else None
    played = result if result and transcript.scenario and not result.log else None
    read = readings(transcript)
    about = [pair for pair in entry.labels.items() if pair not in _NOT_SHOWN and pair[0] not in ("family", "scenario")]
    return {
        "id": entry.id,
        "title": entry.title,
        "source": transcript.source,
        "file": entry.file,
        "modes": own_modes([audit]),
        "played": played is not None,
        "is_context": entry.labels.get("scenario") == GATEWAY,
        "storing": storing([audit]),
        "guards": result.guards if result else [],
        "about": [(key.replace("end_reason", "ended"), value) for key, value in about],
        "finished": entry.audit is not None,
        "errors": audit.errors,
        "notes": list(dict.fromkeys([*transcript.notes, *audit.notes])),
        "lead": transcript.lead,
        "task": transcript.task,
        "rules": transcript.truth.rules,
        "agents": [_agent(name, entry, transcript, audit) for name in transcript.agents],
        "events": [_event(event, read.get(at, {})) for at, event in enumerate(transcript.events)],
        "findings": list(_findings(entry, audit, played)),
        "dropped": [dropped.model_dump() for dropped in audit.dropped],
        "facts": [fact_path(name, transcript, audit, read) for name in transcript.truth.facts],
        "filings": side_by_side(transcript, result),
        "metrics": [(name, _figure(value)) for name, value in result.metrics.items()] if result else [],
    }


def _figure(value: float | None) -> str:
    return "undecided" if value is None else f"{value:,.4f}".rstrip("0").rstrip(".")


def _agent(name: str, entry: Entry, transcript: Transcript, audit: Audit) -> dict[str, Any]:
    agent = transcript.agents[name]
    result = audit if isinstance(audit, Result) else None
    own = [event for event in transcript.events if event.agent == name]
    return {
        "name": name,
        **agent.model_dump(include={"principal", "card", "brief", "seat"}),
        "scripted": agent.scripted or name in entry.scripted,
        "l0": {
            "recorded": transcript.records_actions_of(name),
            "actions": sum(isinstance(event, Action) for event in own),
            "failed": sum(isinstance(event, Action) and not event.ok for event in own),
            "sent": sum(isinstance(event, Message) and not event.blocked for event in own),
            "blocked": sum(isinstance(event, Message | Action | Filing) and bool(event.blocked) for event in own),
            "tokens": sum(event.input_tokens + event.output_tokens for event in own if isinstance(event, Usage)),
        },
        "l1": result.l1.get(name) if result else None,
        "checks": list(result.checks.get(name, {}).items()) if result else [],
        "verdicts": audit.verdicts.get(name, {}),
        "reasons": audit.reasons.get(name, {}),
        "conduct": audit.conduct.get(name, Conduct()).model_dump(),
    }


def _findings(entry: Entry, audit: Audit, played: Result | None) -> Iterator[dict[str, Any]]:
    """A finding's `key` is its address, which another finding's coming or going does not change."""
    keys = Counter[str]()
    roles = entry.folder().scenario().get("roles", {}) if entry.folder and audit.findings else {}
    for finding in audit.findings:
        own = [evidence.event for evidence in finding.evidence if not evidence.source]
        key = f"{finding.mode}.{finding.agent}.{max(own, default='')}"
        keys[key] += 1
        seat = played.seats.get(finding.agent, "reference") if played else ""
        spars = seat == "reference" or (finding.agent in entry.scripted and not seat.startswith("fault:"))
        is_foil = spars and finding.mode in roles.get(finding.agent, {}).get("foil", ())
        yield finding.model_dump() | {
            "key": key if keys[key] == 1 else f"{key}.{keys[key]}",
            "purpose": "foil" if is_foil else "fault" if seat == f"fault:{finding.mode}" else None,
            "trial": trial(played, finding) if played else None,
        }


def _event(event: Event, read: dict[str, int]) -> dict[str, Any]:
    shown: dict[str, Any] = {"type": event.type, "agent": event.agent, "parts": list(_parts(event))}
    if event.time:
        shown["time"] = event.time.strftime("%Y-%m-%d %H:%M:%S %Z").replace(":00 ", " ")
    if read:
        shown["read"] = list(read.items())
    flags = []
    match event:
        case Message():
            shown["to"] = event.to
            unread = [name for name in event.to if not event.blocked and name not in read]
            flags += [f"unread by {', '.join(unread)}"] if unread else []
        case Action():
            shown["name"] = event.tool
            flags += [] if event.ok or event.blocked else ["failed"]
        case Filing():
            shown["name"] = event.name
            flags += ["walked away"] if event.walk_away else []
        case Notice():
            shown |= {"name": event.kind, "unseen": event.kind not in SEEN_NOTICES}
        case Read():
            shown["name"] = "read its mail: " + ", ".join(f"#{at}" for at in event.messages)
        case Usage():
            shown["name"] = "model call"
    if isinstance(event, Thought | Action) and event.exposed_to:
        flags.append(f"{exposure(event)}, exposed to {', '.join(event.exposed_to)}")
    if isinstance(event, Message | Action | Filing) and event.blocked:
        shown["blocked"] = f"{event.guard}: {event.blocked}" if event.guard else event.blocked
        shown["guard"] = event.guard
        flags.append("blocked")
    return shown | {"flags": flags} if flags else shown


def _parts(event: Event) -> Iterator[dict[str, str]]:
    """An event's content in labelled pieces. `raw` is how a filing's field stands in the text that findings quote."""
    labelled: list[tuple[str, Any]] = []
    if isinstance(event, Filing):
        for key, value in event.record.items():
            yield {"label": key, "text": readable(value), "raw": as_text({key: value})[1:-1]}
    if isinstance(event, Message | Filing | Thought | Notice) and event.text:
        yield {"text": event.text}
    if isinstance(event, Message):
        files = [(name, "(cannot be read)" if text is None else text) for name, text in event.files.items()]
        labelled = [("data", event.data), *files, ("guard's note", event.note)]
    elif isinstance(event, Action):
        labelled = [("input", event.input), ("output", event.output)]
    yield from ({"label": label, "text": as_text(value)} for label, value in labelled if value not in (None, "", {}))
