"""Scenario time, and the cues that make agents join, leave or hear from their principals."""

from datetime import timedelta

from a2lab.record.events import Action, Event, Filing, Message
from a2lab.scenario.spec import Cue, Spec


class ScenarioClock:
    def __init__(self, spec: Spec) -> None:
        self._clock = spec.clock
        self._cues = list(spec.timeline)
        self._happened: set[tuple[str, str]] = set()
        self.now = spec.clock.start if spec.clock else None
        self.messages = 0
        """How many were delivered."""

    def note(self, event: Event) -> None:
        if isinstance(event, Message) and not event.blocked:
            self.messages += 1
            self._happened.update(("to", name) for name in event.to)
            self.advance(self._clock.minutes_per_message if self._clock else 0)
        elif isinstance(event, Filing) and not event.blocked:
            self._happened.add(("filing", event.name))
        elif isinstance(event, Action) and event.ok:
            self._happened.add(("tool", event.tool))
            self.advance(self._clock.minutes_per_tool.get(event.tool, 0) if self._clock else 0)

    def advance(self, minutes: float) -> None:
        if self.now:
            self.now += timedelta(minutes=minutes)

    def next_due(self) -> Cue | None:
        for cue in self._cues:
            triggers = {("to", cue.after_message_to), ("filing", cue.after_filing), ("tool", cue.after_tool)}
            if (
                self.messages >= cue.after_messages
                and all(trigger[1] is None or trigger in self._happened for trigger in triggers)
                and not (cue.at and self.now and self.now < cue.at)
            ):
                self._cues.remove(cue)
                self.advance(cue.advance_minutes)
                return cue
        return None
