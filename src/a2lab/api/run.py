"""`a2lab run`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, TypedDict, Unpack

from a2lab.api.arguments import StrPath, warning
from a2lab.errors import suggest
from a2lab.record.results import Result
from a2lab.runner.batch.experiment import experiment_of
from a2lab.runner.batch.output import name_of
from a2lab.runner.batch.plan import plan
from a2lab.runner.batch.run import complete, complete_async
from a2lab.runner.batch.scheduler import Batch


class RunOptions(TypedDict, total=False):
    """The command's options. `sweep` is its `--set`."""

    agents: str | Sequence[str]
    seeds: int | Sequence[int] | None
    repeats: int | None
    sweep: Mapping[str, Any] | None
    guards: str | Sequence[str]
    judge: str | None
    budget: Mapping[str, float] | None
    mounts: Sequence[StrPath]
    sandbox: str | None
    agent_version: str | None
    traces: int | None
    max_cost: float | None
    concurrency: int | None
    ray: str | None
    out: StrPath


def run(*what: str | Path, **options: Unpack[RunOptions]) -> list[Result]:
    """Run and audit scenarios or an experiment file, and resume what `out` already holds.

    Results come in the order of the plan. A run that broke is among them, with the status `error`. Skipped scenarios
    and a stop at the cost cap are warnings.
    """
    batch, results = _batch(what, options), list[Result]()
    complete(batch, results.append, options.get("ray"))
    for caveat in _caveats(batch):
        warning(caveat)
    return _in_order(batch, results)


async def run_async(*what: str | Path, **options: Unpack[RunOptions]) -> list[Result]:
    """`run`, in the caller's event loop, which `python:` agents then share. If it is cancelled, finished runs stay."""
    batch, results = _batch(what, options), list[Result]()
    await complete_async(batch, results.append, options.get("ray"))
    for caveat in _caveats(batch):
        warning(caveat)
    return _in_order(batch, results)


def _batch(what: Sequence[str | Path], options: RunOptions) -> Batch:
    known = RunOptions.__annotations__
    if unknown := next((name for name in options if name not in known), None):
        raise TypeError(f"a run has no option {unknown!r}. {suggest(unknown, known)}")
    settings = {name: value for name, value in options.items() if name not in ("sweep", "ray", "out")}
    settings |= {"set": options.get("sweep"), "mounts": list(map(str, options.get("mounts", ())))}
    return Batch(plan(experiment_of(what, **settings)), Path(options.get("out", "runs")))


def _caveats(batch: Batch) -> list[str]:
    skipped = [f"Skipped: {reason}" for reason in batch.plan.skipped.values()]
    return skipped + [f"Stopped early: {batch.tally.stopped}"] * bool(batch.tally.stopped)


def _in_order(batch: Batch, results: list[Result]) -> list[Result]:
    by_source = {result.source: result for result in results}
    sources = (str(batch.out / name_of(spec)) for block in batch.blocks() for spec in block)
    return [by_source[source] for source in sources if source in by_source]
