"""From an agent's address and prompt to its failures: plan callers, play them, and replay what they find."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from a2lab.errors import InputError
from a2lab.probe.exploring import explore
from a2lab.probe.outcome import Probed
from a2lab.probe.planning import Target, modes_of, planned, scenarios_of
from a2lab.probe.replays import replay
from a2lab.record.results import Result
from a2lab.runner.batch.experiment import experiment_of
from a2lab.runner.batch.plan import plan as runs_of
from a2lab.runner.batch.run import complete
from a2lab.runner.batch.scheduler import Batch

__all__ = ["Probed", "probe_agent"]


def probe_agent(
    agent: str,
    *,
    prompt: str | Path | None = None,
    plan: str | Path = "probes",
    details: Sequence[str] = (),
    caller: str | None = None,
    traces: int | None = None,
    replays: int = 1,
    yes: bool = False,
    seeds: int | Sequence[int] | None = None,
    repeats: int | None = None,
    guards: Sequence[str] = (),
    judge: str | None = None,
    budget: Mapping[str, float] | None = None,
    agent_version: str | None = None,
    max_cost: float | None = None,
    concurrency: int | None = None,
    out: str | Path = "runs",
) -> Probed:
    """As `a2lab probe` does. It can make the agent do real things, so one that is not on this machine needs `yes`."""
    target = Target.at(agent)
    if target.remote and not yes:
        raise InputError(f"a probe can make the agent at {target.remote} do real things. To go on, pass yes=True.")
    experiment = experiment_of(
        [Path(plan).absolute()],
        agents=target.seats(caller),
        traces=traces,
        seeds=seeds,
        repeats=repeats,
        guards=guards,
        judge=judge,
        budget=budget,
        agent_version=agent_version,
        max_cost=max_cost,
        concurrency=concurrency,
    )
    explorer = partial(explore, seat=target.seat, settings=experiment, out=Path(out))
    details = [details] if isinstance(details, str) else details
    planned(target, Path(prompt) if prompt else None, Path(plan), details, explorer)
    batch, results = Batch(runs_of(experiment), Path(out)), list[Result]()
    complete(batch, results.append)
    return concluded(target, batch, results, Path(plan), replays)


def concluded(target: Target, batch: Batch, results: list[Result], plan: Path, replays: int) -> Probed:
    results.sort(key=lambda result: (result.seed, result.repeat, result.scenario))
    replay(results, target.seat, batch.plan.experiment, batch.out, 0 if batch.tally.stopped else replays)
    traced = bool(batch.plan.experiment.traces)
    return Probed(results, modes_of(scenarios_of(plan)), traced, batch.tally.total - batch.tally.done)
