"""Working through a large folder of logs on every core."""

import multiprocessing
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, islice
from multiprocessing.pool import Pool
from pathlib import Path
from typing import TypeVar

from a2lab.errors import InputError, NoMessages
from a2lab.importers import load
from a2lab.importers.loader import NO_MESSAGES, Loaded
from a2lab.importers.paths import PassedOver, walk
from a2lab.runner.forking import begin_worker, worker_count

T = TypeVar("T")
_FEWEST_FILES = 200
_BATCH = 16
"""The first batch is worked on before the fork, which loads the reader once for all the workers."""


def spread(
    work: Callable[[Loaded], T], named: list[Path], truth: Path | None, passed_over: PassedOver | None = None
) -> Iterator[T]:
    """`work` on each conversation, in order. A truth file is checked against all the logs, so one core loads them."""
    skipped: list[tuple[Path, str]] = []
    found = [] if truth or not worker_count() else list(walk(named, truth, lambda *skip: skipped.append(skip)))
    if len(found) < _FEWEST_FILES:
        yield from _each(work, load(named, truth, passed_over))
        return
    given = set(named)
    jobs = ((each, each in given) for each in found)
    first = [_work_on(work, job) for job in islice(jobs, _BATCH)]
    with _pool() as pool:
        for each, results in zip(found, chain(first, pool.imap(partial(_work_on, work), jobs, _BATCH)), strict=True):
            if not results and isinstance(each, Path):
                skipped.append((each, NO_MESSAGES))
            yield from results
    for path, why in skipped:
        if passed_over:
            passed_over(path, why)


def _each(work: Callable[[Loaded], T], items: Iterator[Loaded]) -> Iterator[T]:
    yield from map(work, islice(items, _BATCH if worker_count() else None))
    if batch := list(islice(items, 4 * _BATCH)):
        with _pool() as pool:
            while batch:
                results = pool.imap(work, batch)
                batch = list(islice(items, 4 * _BATCH))
                yield from results


def _pool() -> Pool:
    return multiprocessing.get_context("fork").Pool(worker_count() or 1, begin_worker)


def _work_on(work: Callable[[Loaded], T], job: tuple[Path | InputError, bool]) -> list[T]:
    found, is_named = job
    items = [found] if isinstance(found, InputError) else load([found])
    return [work(item) for item in items if is_named or not isinstance(item, NoMessages)]
