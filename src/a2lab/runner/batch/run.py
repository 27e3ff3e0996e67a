"""Playing a batch to its end, here or on a Ray cluster."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext

from a2lab.errors import InputError
from a2lab.record.results import Result
from a2lab.runner.batch.cores import on_every_core
from a2lab.runner.batch.scheduler import Batch, Execute
from a2lab.runner.single.play import execute
from a2lab.traces.tracer import watching


async def complete_async(
    batch: Batch, take: Callable[[Result], None], ray: str | None = None, execute: Execute = execute
) -> None:
    if ray is None:
        async with watching(batch.plan.experiment.traces):
            await batch.run(take, execute)
        return
    if batch.plan.experiment.traces:
        raise InputError("--traces listens on this machine, and --ray plays elsewhere. Give one of them.")
    from a2lab.runner.batch.cluster import cluster

    with cluster(ray, batch.plan) as remotely:
        await batch.run(take, remotely)


def complete(
    batch: Batch,
    take: Callable[[Result], None],
    ray: str | None = None,
    progress: AbstractContextManager[object] | None = None,
) -> None:
    """Block until the batch is done. `progress` may start a thread, so it is entered once the workers are forked."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        in_a_loop = False
    else:
        in_a_loop = True  # As in a notebook, where a second loop cannot start on this thread.
    with (
        nullcontext(execute) if ray is not None or in_a_loop else on_every_core(batch) as play,
        progress or nullcontext(),
    ):
        if in_a_loop:
            with ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, complete_async(batch, take, ray)).result()
        else:
            asyncio.run(complete_async(batch, take, ray, play))
