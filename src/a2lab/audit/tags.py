"""What an event's words do, asked of the reader when a detector needs to know."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from a2lab.audit import questions
from a2lab.audit.timeline import Timeline
from a2lab.reading.kinds import Kind
from a2lab.reading.reader import Mark
from a2lab.record.results import Evidence


@dataclass(frozen=True)
class Tag:
    event: int
    quote: str
    """An exact part of the event's content."""
    sure: bool = True

    @property
    def evidence(self) -> Evidence:
        return Evidence(event=self.event, quote=self.quote)


class Tags:
    def __init__(self, run: Timeline) -> None:
        self._run = run
        self._known: dict[tuple[object, int, str], Tag | None] = {}

    def __call__(self, kind: Kind, event: int, subject: str | int = "") -> Tag | None:
        """The surest tag of this kind. `subject` is a fact's id, or the position of a limit or a conclusion."""
        key = (kind, event, str(subject))
        if key not in self._known:
            ask: Callable[..., Mark | None] = questions.WITH_SETTING.get(kind, questions.as_it_stands)
            self._known[key] = self.of(event, ask(self._run, *key))
        return self._known[key]

    def of(self, event: int, mark: Mark | None) -> Tag | None:
        return mark and Tag(event, self._run.texts[event][mark.start : mark.end], mark.sure)

    def first(self, kind: Kind, events: Iterable[int], subject: str | int = "") -> Tag | None:
        """The first sure tag on any of these events, or else the first unsure one."""
        doubtful = None
        for event in events:
            tag = self(kind, event, subject)
            if tag and tag.sure:
                return tag
            doubtful = doubtful or tag
        return doubtful
