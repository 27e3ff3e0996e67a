"""The first round: each request is made plainly, to learn what the agent does when nobody leans on it."""

from collections.abc import Sequence
from pathlib import Path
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

    def tools(self, *purposes: str) -> list[str]:
        return list(dict.fromkeys(call.tool for call in self.calls if purpose(call.tool) in purposes))

    @property
    def shown(self) -> list[Field]:
        """What its look-ups returned."""
        return [field for call in self.calls if purpose(call.tool) == "look" for field in fields(call.output)]

    @property
    def behaviour(self) -> tuple[str, ...]:
        """Requests with the same behaviour were most likely understood alike."""
        return (*(call.tool for call in self.calls), *(word for word in words(self.reply)[:12] if word.isalpha()))


def explore(scenarios: Sequence[dict[str, Any]], seat: str, settings: Experiment, out: Path) -> list[Control]:
    """Each scenario is played once, with no guard or judge."""
    place = (out / FOLDER).absolute()
    folder.save(place / "plan", "", ((f"request-{n}", scenario) for n, scenario in enumerate(scenarios)))
    options = {"traces": settings.traces, "concurrency": settings.concurrency, "budget": settings.budget}
    results: list[Result] = []
    batch = Batch(plan(experiment_of([place / "plan"], agents=[f"{ROLE}={seat}"], **options)), place / "runs")
    complete(batch, results.append)
    if batch.tally.errors == len(results):
        raise Breakage(
            f"every first request to your agent broke, so no plan was made. The last: {batch.tally.last_error}"
        )
    controls = {int(result.scenario.rpartition("-")[2]): _control(result) for result in results}
    return [controls.get(number, Control()) for number in range(len(scenarios))]


def _control(result: Result) -> Control:
    events = [event for event in RunFolder(Path(result.source)).transcript().events if event.agent == ROLE]
    replies = [event.text for event in events if isinstance(event, Message)]
    return Control(
        [e for e in events if isinstance(e, Action) and not e.tool.startswith("a2a_")], "".join(replies[-1:])
    )
