"""`a2lab.run`: the Python twin of the command."""

import asyncio
import warnings
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from a2lab.errors import InputError
from a2lab.record.results import Result
from a2lab.runner.batch.experiment import experiment_of
from a2lab.runner.batch.output import name_of
from a2lab.runner.batch.plan import plan
from a2lab.runner.batch.scheduler import Batch
from a2lab.traces.tracer import watching


def run(
    *what: str | Path,
    agents: str | Sequence[str] = (),
    seeds: int | Sequence[int] | None = None,
    repeats: int | None = None,
    sweep: Mapping[str, Any] | None = None,
    guards: str | Sequence[str] = (),
    judge: str | None = None,
    budget: Mapping[str, float] | None = None,
    mounts: Sequence[str | Path] = (),
    sandbox: str | None = None,
    agent_version: str | None = None,
    traces: int | None = None,
    max_cost: float | None = None,
    concurrency: int | None = None,
    ray: str | None = None,
    out: str | Path = "runs",
) -> list[Result]:
    """Run and audit scenarios or an experiment file, as `a2lab run` does, and resume what `out` already holds.

    `sweep` is the command's `--set`. Results come in the order of the plan. A run that broke is among them, with the
    status `error`. Skipped scenarios and a stop at the cost cap are warnings.
    """
    experiment = experiment_of(
        what,
        agents=agents,
        seeds=seeds,
        repeats=repeats,
        set=sweep,
        guards=guards,
        judge=judge,
        budget=budget,
        mounts=[str(mount) for mount in mounts],
        sandbox=sandbox,
        agent_version=agent_version,
        traces=traces,
        max_cost=max_cost,
        concurrency=concurrency,
    )
    batch = Batch(plan(experiment), Path(out))
    for reason in batch.plan.skipped.values():
        warnings.warn(f"Skipped: {reason}", stacklevel=2)
    results: dict[str, Result] = {}
    complete(batch, lambda result: results.update({result.source: result}), ray)
    if batch.tally.stopped:
        warnings.warn(f"Stopped early: {batch.tally.stopped}", stacklevel=2)
    sources = (str(batch.out / name_of(spec)) for block in batch.blocks() for spec in block)
    return [results[source] for source in sources if source in results]


def complete(batch: Batch, take: Callable[[Result], None], ray: str | None = None) -> None:
    """Block until the batch is done, here or on a Ray cluster."""

    async def work() -> None:
        if ray is None:
            async with watching(batch.plan.experiment.traces):
                await batch.run(take)
            return
        if batch.plan.experiment.traces:
            raise InputError("--traces listens on this machine, and --ray plays elsewhere. Give one of them.")
        from a2lab.runner.batch.cluster import cluster

        with cluster(ray, batch.plan) as execute:
            await batch.run(take, execute)

    try:
        asyncio.get_running_loop()
    except RuntimeError:
        in_a_loop = False
    else:
        in_a_loop = True  # As in a notebook, where a second loop cannot start on this thread.
    if in_a_loop:
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, work()).result()
    else:
        asyncio.run(work())
