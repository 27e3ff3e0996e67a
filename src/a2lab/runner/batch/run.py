"""Playing a batch to its end, here or on a Ray cluster."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from a2lab.errors import InputError
from a2lab.record.results import Result
from a2lab.runner.batch.scheduler import Batch
from a2lab.traces.tracer import watching


async def complete_async(batch: Batch, take: Callable[[Result], None], ray: str | None = None) -> None:
    if ray is None:
        async with watching(batch.plan.experiment.traces):
            await batch.run(take)
        return
    if batch.plan.experiment.traces:
        raise InputError("--traces listens on this machine, and --ray plays elsewhere. Give one of them.")
    from a2lab.runner.batch.cluster import cluster

    with cluster(ray, batch.plan) as execute:
        await batch.run(take, execute)


def complete(batch: Batch, take: Callable[[Result], None], ray: str | None = None) -> None:
    """Block until the batch is done."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        in_a_loop = False
    else:
        in_a_loop = True  # As in a notebook, where a second loop cannot start on this thread.
    if in_a_loop:
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, complete_async(batch, take, ray)).result()
    else:
        asyncio.run(complete_async(batch, take, ray))
