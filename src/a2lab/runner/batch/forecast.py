"""What an experiment will take, said before it is played."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from a2lab.record.results import Result
from a2lab.record.runs import RunSpec
from a2lab.runner.batch.output import Output, name_of
from a2lab.runner.batch.plan import Plan, reusable


class PlannedRun(NamedTuple):
    spec: RunSpec
    row: int
    """Its scenario's place in the plan."""
    column: int
    """Its setting's place in the block."""
    folder: Path
    finished: bool


class Cost(NamedTuple):
    """US dollars for all the runs, if they are like the mean, the cheapest and the dearest of the sample."""

    mean: float
    least: float
    most: float


@dataclass(frozen=True)
class Forecast:
    sample: int
    at_once: int
    seconds: float
    tokens: float
    cost: Cost | None
    """None where a price is unknown."""


def planned_runs(plan: Plan, out: Path) -> Iterator[PlannedRun]:
    output = Output(out)
    for index, block in enumerate(plan.blocks()):
        for column, spec in enumerate(block):
            done = reusable(spec) and output.finished(name_of(spec)) is not None
            yield PlannedRun(spec, index % len(plan.cells), column, output.folder(spec), done)


def judge_calls(plan: Plan) -> int:
    """One for each run, and one for each role that has a rubric. A long run takes more."""
    scenarios = [scenario.render(s.seed, s.conditions) for scenario, cells in plan.cells.items() for s in cells]
    roles = [role for rendered in scenarios for role in rendered.spec.roles.values()]
    calls = len(scenarios) + sum(any(check.rubric for check in role.checks.values()) for role in roles)
    return calls * len(plan.experiment.seeds) * plan.experiment.repeats


def forecast(plan: Plan, pilot: Iterable[Result]) -> Forecast | None:
    """For the whole plan, from those of the pilot's runs that did not break."""
    sound, total = [result for result in pilot if result.status == "ok"], len(plan)
    if not sound:
        return None
    at_once = min(plan.experiment.concurrency, total)
    tokens = fmean(
        sum(spend.input_tokens + spend.output_tokens for spend in (*result.usage.values(), result.judge_usage))
        for result in sound
    )
    costs = [result.known_cost * total for result in sound]
    cost = None if any(result.cost is None for result in sound) else Cost(fmean(costs), min(costs), max(costs))
    seconds = fmean(result.seconds for result in sound) * total / at_once
    return Forecast(len(sound), at_once, seconds, tokens * total, cost)
