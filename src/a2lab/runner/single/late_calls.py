"""Tool calls that come to light only after the run, put where they happened."""

from bisect import bisect_right

from a2lab.hub.hub import Hub
from a2lab.record.events import Action, Event, Read
from a2lab.record.transcript import Transcript


async def join_late_calls(hub: Hub, transcript: Transcript) -> bool:
    """Amends the transcript, whose events are the hub's, and says whether anything changed."""
    calls: list[tuple[int, Action]] = []
    changed = False
    for name, desk in hub.desks.items():
        seat = hub.seats[name]
        if seat.tracer and not seat.is_recorded(desk.role):
            late = await seat.tracer.late_calls(desk)
            calls += late.calls
            transcript.notes += filter(None, [late.note])
            transcript.agents[name].tools |= late.offered
            if late.whole:
                transcript.agents[name].actions_recorded = None
                transcript.agents[name].own_log = desk.role.own_context
            changed = changed or any(late)
    transcript.events = _inserted(transcript.events, sorted(calls, key=lambda call: call[0]))
    return changed


def _inserted(events: list[Event], calls: list[tuple[int, Action]]) -> list[Event]:
    """Each call takes the times of the event before it. A `Read` names positions, which move."""
    if not calls:
        return events
    places = [position for position, _ in calls]
    merged: list[Event] = [
        event.model_copy(update={"messages": [at + bisect_right(places, at) for at in event.messages]})
        if isinstance(event, Read)
        else event
        for event in events
    ]
    for position, call in reversed(calls):
        times = events[max(position - 1, 0)].model_dump(include={"time", "wall"}) if events else {}
        merged.insert(position, call.model_copy(update=times))
    return merged
