"""What `a2lab audit` adds for --out and --fail-on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from a2lab.analysis.baseline import bare
from a2lab.analysis.checks import Check, Rule
from a2lab.analysis.gate import gate
from a2lab.analysis.labels import LOGGED
from a2lab.analysis.phrases import counted
from a2lab.cli.commands.gate import announce
from a2lab.cli.inputs import Skips
from a2lab.cli.terminal import say
from a2lab.errors import InputError
from a2lab.record.results import Audit, Result
from a2lab.record.runs import RunSpec
from a2lab.runner.gate import audited_today, missing
from a2lab.runner.logs.store import SCENARIO, LogStore, as_run

Audits = Iterable[Audit | InputError]


def new_audits(
    store: LogStore,
    paths: list[Path],
    skips: Skips,
    audit: Callable[[list[Path]], Audits],
    judge: str | None,
    *,
    every: bool,
) -> Iterator[Audit | InputError]:
    yield from store.take(paths, skips)
    if due := store.unaudited(judge, every=every):
        yield from audit(due)


def say_stored(store: LogStore, *, stderr: bool) -> None:
    line = f"The runs are in {store.out}."
    if store.current:
        line += f" Not audited again: {counted(store.current, 'conversation')} stored before."
    if store.replaced:
        line += f" Moved to .a2lab/replaced there: {counted(store.replaced, 'run')} whose log or truth changed."
    say(line, stderr=stderr)


def gathered(items: Audits, runs: list[Result]) -> Iterator[Audit | InputError]:
    """The same items, with what a gate reads of each added to `runs`."""
    for item in items:
        if isinstance(item, Result):
            runs.append(bare(item))
        elif isinstance(item, Audit):
            seats = {name: LOGGED + name for name in item.verdicts}
            runs.append(bare(as_run(item, RunSpec(scenario=SCENARIO, seed=len(runs), seats=seats, log=item.source))))
        yield item


def hold(runs: list[Result], store: LogStore | None, rules: Sequence[Rule], *, refused: bool, stderr: bool) -> int:
    """Gate all that is stored, or else what was just audited, and give the exit code."""
    checks = [Check("", "every input was read", "error", "Mend what was refused above, or leave it out.")] * refused
    if store:
        runs = audited_today(stored := store.results())
        checks += missing(stored, (), None)
    say("", stderr=stderr)
    return announce(checks + gate(runs, rules, min_opportunities=1), stderr=stderr)
