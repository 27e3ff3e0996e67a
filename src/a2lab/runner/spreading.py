"""Working through a large folder of logs on every core."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import TypeVar

from a2lab.errors import InputError, NoMessages
from a2lab.importers import load
from a2lab.importers.loading import Loaded
from a2lab.importers.walking import walk

T = TypeVar("T")
_FEWEST_FILES = 200
_BATCH = 16
_MOST_WORKERS = 4


def spread(work: Callable[[Loaded], T], named: list[Path], truth: Path | None) -> Iterator[T]:
    """`work` on each conversation, in order. A truth file is checked against all the logs, so it keeps to one core."""
    found = [] if truth or not _can_fork() else list(walk(named, truth))
    if len(found) < _FEWEST_FILES:
        yield from map(work, load(named, truth))
        return
    workers = min(_MOST_WORKERS, len(os.sched_getaffinity(0)))
    with multiprocessing.get_context("fork").Pool(workers, _begin) as pool:
        for results in pool.imap(partial(_work_on, work, frozenset(named)), found, _BATCH):
            yield from results


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # Collections would otherwise walk, and so copy, all that the parent had imported.
    gc.set_threshold(50_000)


def _can_fork() -> bool:
    return sys.platform == "linux" and threading.active_count() == 1 and len(os.sched_getaffinity(0)) > 1


def _work_on(work: Callable[[Loaded], T], named: frozenset[Path], found: Path | InputError) -> list[T]:
    items = [found] if isinstance(found, InputError) else load([found])
    return [work(item) for item in items if found in named or not isinstance(item, NoMessages)]
