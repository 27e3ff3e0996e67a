"""Live progress on standard error: a bar on a terminal, and a line now and then in a log."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Group
from rich.live import Live
from rich.progress_bar import ProgressBar

from a2lab.analysis.phrases import counted
from a2lab.cli.terminal import console, plain, say
from a2lab.credentials import masked
from a2lab.models import provider_waits
from a2lab.runner.batch.tally import Tally, dollars

_LOG_SECONDS = 15


def status(tally: Tally) -> str:
    parts = [f"{tally.done:,} of {counted(tally.total, 'run')} done"]
    parts += [f"{tally.reused:,} from before"] if tally.reused else []
    parts += [f"{tally.running:,} going"] if tally.running else []
    parts += [counted(tally.errors, "error")] if tally.errors else []
    if tally.spent or tally.cap:
        parts.append(f"{dollars(tally.spent)} spent" + (f" of {dollars(tally.cap)}" if tally.cap else ""))
    parts += [f"{tally.unpriced:,} at an unknown price"] if tally.unpriced else []
    return ", ".join(parts)


def duration(seconds: float) -> str:
    return (
        f"{seconds:.0f} s"
        if seconds < 90
        else f"{seconds / 60:.0f} min"
        if seconds < 5400
        else f"{seconds / 3600:.1f} h"
    )


@contextmanager
def progress(tally: Tally) -> Iterator[None]:
    with (_bar if console(stderr=True).is_terminal else _log)(tally):
        yield


def _troubles(tally: Tally) -> list[str]:
    last = [f"Last error: {tally.last_error}"] if tally.last_error else []
    return [*(masked(f"Waiting on {wait}") for wait in provider_waits()), *last]


@contextmanager
def _bar(tally: Tally) -> Iterator[None]:
    began = time.monotonic()

    def draw() -> Group:
        elapsed = time.monotonic() - began
        left = f", about {duration(elapsed / tally.ran * (tally.total - tally.done))} left" if tally.ran else ""
        troubles = [plain(line[:300], "yellow") for line in _troubles(tally)]
        bar = Group(ProgressBar(tally.total, tally.done, width=40), "")
        return Group(bar, plain(f"{status(tally)} ({duration(elapsed)}{left})"), *troubles)

    with Live(console=console(stderr=True), get_renderable=draw, transient=True, redirect_stdout=False):
        yield


@contextmanager
def _log(tally: Tally) -> Iterator[None]:
    ended = threading.Event()

    def report() -> None:
        quiet, waited, last = 0, False, ""
        while not ended.wait(1):
            quiet, waits = quiet + 1, bool(provider_waits())
            news = "\n".join([status(tally), *_troubles(tally)])
            if quiet >= _LOG_SECONDS * (1 if news != last else 20) or (waits and not waited):
                say(news, stderr=True)
                quiet, waited, last = 0, waits, news

    threading.Thread(target=report, daemon=True).start()
    try:
        yield
    finally:
        ended.set()
