"""Playing scripted runs on every core. They wait for nothing, so one process would leave the others idle."""

import asyncio
import multiprocessing
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory

from a2lab.errors import Breakage
from a2lab.record.results import Result
from a2lab.record.runs import RunSpec
from a2lab.runner.batch.output import name_of
from a2lab.runner.batch.plan import Plan
from a2lab.runner.batch.scheduler import Batch, Execute
from a2lab.runner.forking import begin_worker, worker_count
from a2lab.runner.single.play import execute
from a2lab.runner.versions import is_scripted
from a2lab.scenario.workload.spec import SIZES

_FEWEST_RUNS = 50
_MOST_IN_A_JOB = 4
_Runs = list[tuple[RunSpec, Path]]


@contextmanager
def on_every_core(batch: Batch) -> Iterator[Execute]:
    """A function that plays one run: in a worker if that pays, and otherwise in this process."""
    workers = min(worker_count(), batch.plan.experiment.concurrency)
    new = (spec for block in batch.blocks() for spec in block if not os.path.exists(batch.out / name_of(spec)))
    if workers < 2 or not _only_computes(batch.plan) or len(first := list(islice(new, _FEWEST_RUNS))) < _FEWEST_RUNS:
        yield execute
        return
    with TemporaryDirectory() as scratch:  # What a first run loads, the reader above all, is then loaded only once.
        asyncio.run(execute(first[0], Path(scratch, "run")))
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("fork"), begin_worker)
    try:
        pool.submit(int)  # The first job forks them all, which must come before any thread or lock.
        yield _Jobs(pool, min(_MOST_IN_A_JOB, batch.plan.experiment.concurrency // (2 * workers))).execute
    finally:
        pool.shutdown(cancel_futures=True)


class _Jobs:
    """Small runs that start together make one job, since each job wakes several threads."""

    _job: asyncio.Task[list[Result]]

    def __init__(self, pool: ProcessPoolExecutor, most: int) -> None:
        self._pool, self._most = pool, most
        self._waiting: _Runs = []

    async def execute(self, spec: RunSpec, folder: Path) -> Result:
        is_large = spec.conditions.get("size") in SIZES[1:]  # Ctrl-C waits for the jobs that have begun.
        if is_large or not 0 < len(self._waiting) < self._most:
            self._waiting = []
            self._job = asyncio.create_task(self._send(self._waiting))
        place = len(self._waiting)
        self._waiting.append((spec, folder))
        return (await self._job)[place]

    async def _send(self, runs: _Runs) -> list[Result]:
        if runs is self._waiting:
            self._waiting = []
        try:
            return await asyncio.wrap_future(self._pool.submit(_play, runs))
        except BrokenProcessPool:
            raise Breakage("a worker process died. Finished runs are safe; repeat the command to go on.") from None


def _only_computes(plan: Plan) -> bool:
    """A user's own code may wait on a service, or keep state in this process."""
    specs = [spec for cells in plan.cells.values() for spec in cells]
    has_own_code = any(
        (Path(spec.scenario).is_absolute() and Path(spec.scenario, "scenario.py").is_file())
        or any(guard.lower().endswith(".py") for guard in spec.guards)
        for spec in specs
    )
    all_scripted = all(is_scripted(seat) for spec in specs for seat in spec.seats.values())
    return all_scripted and not (has_own_code or plan.experiment.judge or plan.experiment.traces is not None)


def _play(runs: _Runs) -> list[Result]:
    async def together() -> list[Result]:
        return await asyncio.gather(*(execute(*run) for run in runs))

    return asyncio.run(together())
