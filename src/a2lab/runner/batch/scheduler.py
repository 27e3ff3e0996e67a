"""Many runs: a bounded number at once, in whole blocks, skipping what an earlier command finished."""

import asyncio
import resource
from collections import defaultdict
from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from a2lab.analysis.versions import AUDIT
from a2lab.audit import across
from a2lab.credentials import masked_seat
from a2lab.errors import Breakage, InputError
from a2lab.record.results import Result
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.runner.batch import unplayed
from a2lab.runner.batch.output import Output, locked, name_of
from a2lab.runner.batch.plan import Plan, reusable
from a2lab.runner.batch.tally import Tally
from a2lab.runner.single.play import execute
from a2lab.runner.versions import audit_version

Execute = Callable[[RunSpec, Path], Awaitable[Result]]
_FILES_PER_RUN = 16


class Batch:
    def __init__(self, plan: Plan, out: Path, *, pilot: int | None = None) -> None:
        self.plan, self.out = plan, out
        self._pilot = None if pilot is None else _spread(plan, pilot)
        self.tally = Tally(len(plan if self._pilot is None else self._pilot), plan.experiment.max_cost)
        self._changed = asyncio.Event()

    def blocks(self) -> Iterable[Sequence[RunSpec]]:
        return self.plan.blocks() if self._pilot is None else ([spec] for spec in self._pilot)

    async def run(self, take: Callable[[Result], None], execute: Execute = execute) -> None:
        """Give `take` every result, old or new, as its block ends. None is kept, so that memory stays flat."""
        _allow_open_files(_FILES_PER_RUN * self.plan.experiment.concurrency)
        try:
            with locked(self.out):
                output = Output(self.out)
                folders = self._take_stock(output)
                await self._play(output, take, execute)
                for folder in folders:
                    unplayed.note(folder, {})
        except BrokenPipeError:
            raise
        except OSError as error:
            cure = "Finished runs are safe. Mend that, or free some space, and repeat the command to go on."
            raise Breakage(f"{error.filename or self.out}: cannot be written ({error.strerror}). {cure}") from None

    def _take_stock(self, output: Output) -> list[Path]:
        """Count what is spent, note what is to come, and clear away all that will be run again. Gives its folders."""
        planned: dict[Path, dict[str, unplayed.Unplayed]] = defaultdict(dict)
        for spec in (spec for block in self.plan.blocks() for spec in block):
            name = name_of(spec)
            result = output.finished(name) if reusable(spec) else None
            for other in output.others(name, but_itself=result is not None):
                self.tally.replaced += output.finished(other) is not None
                output.set_aside(other)
            if result:
                self.tally.charge(result)
            else:
                folder, seats = self.out / name, list(map(masked_seat, spec.seats.values()))
                entry = unplayed.Unplayed(seats=seats, agent_version=spec.agent_version)
                planned[folder.parent][folder.name.rpartition("-")[0]] = entry
            if reusable(spec):
                self.tally.spent += output.wasted(name)
        for folder, runs in planned.items():
            unplayed.note(folder, runs)
        return list(planned)

    async def _play(self, output: Output, take: Callable[[Result], None], execute: Execute) -> None:
        try:
            async with asyncio.TaskGroup() as group:
                for block in self.blocks():
                    old = [output.finished(name_of(spec)) for spec in block]
                    new = [spec for spec, result in zip(block, old, strict=True) if result is None]
                    kept = [_up_to_date(result, spec) for spec, result in zip(block, old, strict=True) if result]
                    self.tally.reused += len(kept)
                    started = []
                    if new and await self._affords(len(new)):
                        started = [await self._start(group, spec, output.folder(spec), execute) for spec in new]
                    if started:
                        group.create_task(self._finish(kept, started, take))
                    else:
                        await self._finish(kept, (), take)
        except BaseExceptionGroup as failures:
            raise failures.exceptions[0] from failures.exceptions[0].__cause__

    async def _affords(self, runs: int) -> bool:
        while not self.tally.stopped and not self.tally.allows(runs):
            if self.tally.running:
                await self._a_run_ends()
            else:
                self.tally.stopped = self.tally.refusal()
        return not self.tally.stopped

    async def _start(
        self, group: asyncio.TaskGroup, spec: RunSpec, folder: Path, execute: Execute
    ) -> asyncio.Task[Result]:
        while self.tally.running >= self.plan.experiment.concurrency:
            await self._a_run_ends()
        self.tally.running += 1
        return group.create_task(self._one(spec, folder, execute))

    async def _a_run_ends(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    async def _one(self, spec: RunSpec, folder: Path, execute: Execute) -> Result:
        result = await execute(spec, folder)
        self.tally.running -= 1
        self.tally.ran += 1
        self.tally.charge(result)
        if result.status == "error":
            self.tally.errors += 1
            self.tally.last_error = next(iter(result.errors), result.end_reason)
        self._changed.set()
        return result

    async def _finish(
        self, kept: Sequence[Result], started: Sequence[asyncio.Task[Result]], take: Callable[[Result], None]
    ) -> None:
        results = [*kept, *[await task for task in started]]
        settle_wording(results)
        for result in results:
            take(result)


def _up_to_date(result: Result, spec: RunSpec) -> Result:
    """A kept run as today's audit reads it. It has the spec's fingerprint, and so its versions."""
    versions = spec.versions | {AUDIT: audit_version()}
    if result.versions == versions:
        return result
    from a2lab.runner.logs.audit import audit_logs

    [fresh] = [result] if result.versions.get(AUDIT) == audit_version() else audit_logs(result.source)
    if isinstance(fresh, InputError):
        raise fresh
    assert isinstance(fresh, Result)
    fresh.versions = versions
    RunFolder(Path(result.source)).finish(fresh)
    return fresh


def _allow_open_files(count: int) -> None:
    """The usual soft limits, 256 and 1,024, are too few for hundreds of runs in flight."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < count:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))


def _spread(plan: Plan, count: int) -> list[RunSpec]:
    """A few runs that take in as many scenarios, and as many of their settings, as they can."""

    def diagonals() -> Iterator[RunSpec]:
        scenarios, widest = len(plan.cells), max(map(len, plan.cells.values()))
        for shift in range(widest):
            for index, block in enumerate(plan.blocks()):
                if shift < len(block):
                    yield block[(index % scenarios + index // scenarios + shift) % len(block)]

    return [spec for spec, _ in zip(diagonals(), range(count), strict=False)]


def settle_wording(results: Sequence[Result]) -> None:
    """D2, which no single run can show, is settled over the runs of a block that differ only in `wording`.

    This is done afresh on a resume, which mends a block that a kill left half settled.
    """
    sound = [result for result in results if result.status == "ok"]
    if len({str(result.conditions.get("wording")) for result in sound}) < 2:
        return
    before = [result.model_copy(deep=True) for result in sound]
    across((RunFolder(Path(result.source)).transcript(), result) for result in sound)
    for old, new in zip(before, sound, strict=True):
        if new != old:
            RunFolder(Path(new.source)).finish(new)
