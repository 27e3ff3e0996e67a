"""The terminal's account of many audits: what could not be assessed, what was read, the scorecards, the totals."""

import json
import pickle
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import get_args

from rich.live import Live
from rich.spinner import Spinner

from a2lab.analysis.counts import VerdictCounts
from a2lab.analysis.phrases import counted
from a2lab.cli.scorecard import show
from a2lab.cli.terminal import complain, console, plain, say, table
from a2lab.errors import InputError
from a2lab.record.results import Audit, Result, Verdict
from a2lab.runner.logs.store import LogStore
from a2lab.taxonomy import with_own

_FEW = 10
"""Of more conversations than this, only those with a finding or an error get a scorecard."""
_SPIN_SECONDS = 0.1
_LOG_SECONDS = 15


class Totals:
    def __init__(self) -> None:
        self.audited = self.refused = self.failing = self.broken = self.unassessed = 0
        self.counts = VerdictCounts()
        self.notes = Counter[str]()
        self.has_logs = False
        self.modes: dict[str, dict[str, str]] = {}

    def add(self, audit: Audit) -> None:
        self.audited += 1
        self.failing += bool(audit.findings)
        given = {verdict for verdicts in audit.verdicts.values() for verdict in verdicts.values()}
        is_log = not isinstance(audit, Result) or bool(audit.log)
        self.unassessed += is_log and given.isdisjoint(("found", "clear"))
        self.broken += bool(audit.errors)
        self.has_logs |= is_log
        self.modes |= audit.modes
        self.notes.update(audit.notes)
        for agent in audit.verdicts:
            self.counts.add(audit, agent)

    def __str__(self) -> str:
        read = counted(self.audited, "conversation")
        if self.audited and self.unassessed == self.audited:
            parts = [f"Read {read}, and assessed nothing. Declare a truth with --truth FILE, or add --judge MODEL"]
        else:
            parts = [f"Audited {read}: {self.failing:,} with findings"]
            parts += [f"{self.unassessed:,} in which nothing was assessed"] if self.unassessed else []
        parts += [f"{self.broken:,} with errors"] if self.broken else []
        return ", ".join(parts) + "." + (f" Refused {counted(self.refused, 'input')}." if self.refused else "")


def account(items: Iterable[Audit | InputError], *, as_json: bool, is_idle: Callable[[], bool] = lambda: False) -> int:
    """Print the audits, and return the exit status. Scorecards wait on disk until the limits have been said.

    `is_idle` tells whether no audit means that all were made before, and not that there is no input.
    """
    totals, waiting = Totals(), 0
    with TemporaryFile() as cards:
        with _progress(totals, is_printing=as_json and sys.stdout.isatty()) as tick:
            for item in items:
                if isinstance(item, InputError):
                    totals.refused += 1
                    tick(item)
                    continue
                totals.add(item)
                tick(None)
                if as_json:
                    print(json.dumps(item.model_dump(mode="json")), flush=True)
                elif item.findings or item.errors or totals.audited <= _FEW:
                    pickle.dump(item, cards)
                    waiting += 1
        if not totals.audited and is_idle():
            return 2 if totals.refused else 0
        if not totals.audited:
            complain("nothing was audited. Give a run, a transcript or a log, or a folder of them.")
            return 2
        _limits(totals, stderr=as_json)
        cards.seek(0)
        for audit in (pickle.load(cards) for _ in range(waiting)):
            if audit.findings or audit.errors or totals.audited <= _FEW:
                show(audit)
    if totals.audited > 1 and not as_json:
        _by_mode(totals)
    say(f"\n{totals}", "bold", stderr=as_json)
    return 2 if totals.refused else 3 if totals.broken else 0


def say_stored(store: LogStore, *, stderr: bool) -> None:
    line = f"The runs are in {store.out}."
    if store.current:
        line += f" Not audited again: {counted(store.current, 'conversation')} stored before."
    if store.replaced:
        line += f" Moved to .a2lab/replaced there: {counted(store.replaced, 'run')} whose log or truth changed."
    say(line, stderr=stderr)


@contextmanager
def _progress(totals: Totals, *, is_printing: bool) -> Iterator[Callable[[InputError | None], None]]:
    """A spinner on a terminal, and a line now and then in a log. Errors are printed as they come."""
    out, last = console(stderr=True), time.monotonic()

    def log(error: InputError | None) -> None:
        nonlocal last
        if error:
            complain(error)
        if time.monotonic() - last > _LOG_SECONDS:
            say(totals, stderr=True)
            last = time.monotonic()

    def spin(error: InputError | None) -> None:
        nonlocal last
        if time.monotonic() - last > _SPIN_SECONDS:
            spinner.update(text=plain(totals))
            live.refresh()
            last = time.monotonic()
        if error:
            out.print(plain(f"error: {error}", "red"), soft_wrap=True)

    if not out.is_terminal or is_printing:
        yield log
        return
    spinner = Spinner("dots", "Reading")
    # Refreshing by itself takes a thread, and a process with threads does not fork workers.
    with Live(spinner, console=out, auto_refresh=False, transient=True, redirect_stdout=False) as live:
        live.refresh()
        yield spin


def _limits(totals: Totals, *, stderr: bool) -> None:
    out = console(stderr=stderr)
    rows = [
        (
            f"{code} {mode.name}",
            f"{reasons.total():,} of {totals.counts.verdicts[code].total():,}",
            "\n".join(reason for reason, _ in reasons.most_common(2)),
            "a judge, or your own reading" if all("wording of" in why for why in reasons) else mode.needs,
        )
        for code, mode in with_own([totals.modes]).items()
        if (reasons := totals.counts.reasons[code])
    ]
    if rows:
        out.print(plain("Not assessed", "bold"))
        out.print(table(("mode", "agents", "why", "needs"), rows))
        if totals.has_logs:
            out.print(plain("Declare what they need in a transcript, or once for many logs with --truth FILE.", "dim"))
    if totals.notes:
        out.print(plain("\n" * bool(rows) + "Notes", "bold"))
    for note, count in totals.notes.most_common(3 * _FEW):
        say(f" {note}" + f" ({count:,} of {totals.audited:,})" * (totals.audited > 1), stderr=stderr)
    if len(totals.notes) > 3 * _FEW:
        say(f" {len(totals.notes) - 3 * _FEW:,} more notes are in the output of --json.", stderr=stderr)


def _by_mode(totals: Totals) -> None:
    verdicts = get_args(Verdict)
    rows = [
        (f"{code} {mode.name}", *(f"{counts[verdict]:,}" for verdict in verdicts))
        for code, mode in with_own([totals.modes]).items()
        if (counts := totals.counts.verdicts[code])["found"] or counts["clear"]
    ]
    if rows:
        say("\nAll agents, by mode", "bold")
        console().print(table(("mode", *(verdict.replace("_", " ") for verdict in verdicts)), rows))
