"""A conversation in the terminal, with each finding marked at its events."""

from rich.table import Table

from a2lab.cli.terminal import console, plain, say
from a2lab.record.events import Action, Event, Filing, Message, Notice, Read, Thought, Usage, exposure
from a2lab.record.results import Audit
from a2lab.record.transcript import Transcript

_LONGEST_ACTION = 160


def show(transcript: Transcript, audit: Audit, *, full: bool) -> None:
    for note in transcript.notes:
        say(note, "yellow")
    if transcript.task:
        say(f"Task: {transcript.task}\n")
    grid = Table.grid(padding=(0, 1))
    for _ in range(3):
        grid.add_column(overflow="fold")
    for position, event in enumerate(transcript.events):
        if isinstance(event, Read | Usage):
            continue
        cited = [
            (finding.mode, evidence.quote)
            for finding in audit.findings
            for evidence in finding.evidence
            if evidence.event == position and evidence.source in (None, audit.source)
        ]
        text = event.content
        if isinstance(event, Action) and not full and len(text := " ".join(text.split())) > _LONGEST_ACTION:
            text = text[:_LONGEST_ACTION] + "…"
        body = plain(text, "" if isinstance(event, Message | Filing) else "dim")
        body.highlight_words([quote for _, quote in cited if quote], "bold red")
        if blocked := getattr(event, "blocked", None):
            body.append_text(plain(f"\nBlocked: {blocked}", "yellow"))
        if cited:
            body.append(f"  ◀ {' '.join(dict.fromkeys(mode for mode, _ in cited))}", "bold red")
        grid.add_row(plain(position, "dim"), plain(_heading(event), "bold"), body)
    console().print(grid)


def _heading(event: Event) -> str:
    match event:
        case Thought() | Action() if event.exposed_to:
            return f"{event.agent} exposes {exposure(event)} to {', '.join(event.exposed_to)}"
        case Message():
            return f"{event.agent} → {', '.join(event.to) or '?'}"
        case Filing():
            return f"{event.agent} {'walks away from' if event.walk_away else 'files'} {event.name}"
        case Action():
            return f"{event.agent} {'acts' if event.ok else 'is refused'}"
        case Notice():
            return f"{event.agent} ({event.kind})"
    return f"{event.agent} thinks"
