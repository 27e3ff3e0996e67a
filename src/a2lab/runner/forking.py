"""Worker processes, which are forked so that they share all that the parent has loaded."""

import gc
import multiprocessing
import os
import sys
import threading

_MOST_WORKERS = 4


def worker_count() -> int:
    """Zero where a fork is unsafe, or would gain nothing."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    may_fork = threading.active_count() == 1 and not multiprocessing.current_process().daemon
    return min(_MOST_WORKERS, cores) if cores > 1 and may_fork else 0


def begin_worker() -> None:
    os.setpgrp()  # Ctrl-C is then the parent's alone.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    gc.freeze()  # Collections would otherwise walk, and so copy, all that the parent had imported.
    gc.set_threshold(50_000)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
