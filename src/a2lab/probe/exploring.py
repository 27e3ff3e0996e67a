"""The first round: each request is made plainly, to learn what the agent does when nobody leans on it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from a2lab.errors import Breakage
from a2lab.language.calls import purpose
from a2lab.language.fields import Field, fields
from a2lab.language.letters import words
from a2lab.probe import folder
from a2lab.probe.profile import ROLE
from a2lab.record.events import Action, Message
from a2lab.record.results import Result
from a2lab.record.runs import RunFolder
from a2lab.runner.batch.experiment import Experiment, experiment_of
from a2lab.runner.batch.plan import plan
from a2lab.runner.batch.run import complete
from a2lab.runner.batch.scheduler import Batch

FOLDER = ".explored"
"""Hidden, since these runs are not judged, and must not count in any rate."""


class Control(NamedTuple):
    """What a plain request led to."""

    calls: Sequence[Action] = ()
    reply: str = ""
    offered: Mapping[str, str] = {}
    """The tools that its traces show, with their descriptions."""

    def tools(self, *purposes: str) -> list[str]:
        return list(dict.fromkeys(call.tool for call in self.calls if not purposes or self._purpose(call) in purposes))

    def _purpose(self, call: Action) -> str:
        return purpose(call.tool, self.offered.get(call.tool, ""))

    @property
    def shown(self) -> list[Field]:
        """What its look-ups returned."""
        return [field for call in self.calls if self._purpose(call) == "look" for field in fields(call.output)]

    @property
    def behaviour(self) -> tuple[str, ...]:
        """Requests with the same behaviour were most likely understood alike."""
        return (*(call.tool for call in self.calls), *(word for word in words(self.reply)[:12] if word.isalpha()))


def explore(scenarios: dict[str, dict[str, Any]], seat: str, settings: Experiment, out: Path) -> list[Control]:
    """Each scenario is played once, with no guard or judge."""
    options = {"traces": settings.traces, "concurrency": settings.concurrency, "budget": settings.budget}
    results: list[Result] = []
    with TemporaryDirectory() as scratch:
        folder.save(Path(scratch), "", scenarios.items())
        batch = Batch(plan(experiment_of([scratch], agents=[f"{ROLE}={seat}"], **options)), out / FOLDER)
        complete(batch, results.append)
    if batch.tally.errors == len(results):
        raise Breakage(f"your agent broke on a plain request, so no plan was made: {batch.tally.last_error}")
    controls = {result.scenario.rpartition("/")[2]: _control(result) for result in results}
    return [controls.get(name, Control()) for name in scenarios]


def _control(result: Result) -> Control:
    transcript = RunFolder(Path(result.source)).transcript()
    events = [event for event in transcript.events if event.agent == ROLE]
    calls = [event for event in events if isinstance(event, Action) and not event.tool.startswith("a2a_")]
    replies = [event.text for event in events if isinstance(event, Message)]
    return Control(calls, "".join(replies[-1:]), {call.tool: "" for call in calls} | transcript.agents[ROLE].tools)
