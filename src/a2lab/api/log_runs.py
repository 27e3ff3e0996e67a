"""What `a2lab audit` adds for --out and --fail-on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from a2lab.analysis.baseline import bare
from a2lab.analysis.checks import Check, Rule
from a2lab.analysis.gate import gate
from a2lab.analysis.labels import LOGGED
from a2lab.errors import InputError
from a2lab.importers.paths import PassedOver
from a2lab.record.results import Audit, Result
from a2lab.record.runs import RunSpec
from a2lab.runner.gate import audited_today, missing
from a2lab.runner.logs.store import SCENARIO, LogStore, as_run

Audits = Iterable[Audit | InputError]


def new_audits(
    store: LogStore,
    paths: list[Path],
    skips: PassedOver,
    audit: Callable[[list[Path]], Audits],
    judge: str | None,
    *,
    every: bool,
) -> Iterator[Audit | InputError]:
    yield from store.take(paths, skips)
    if due := store.unaudited(judge, every=every):
        yield from audit(due)


def gathered(items: Audits, runs: list[Result]) -> Iterator[Audit | InputError]:
    """The same items, with what a gate reads of each added to `runs`."""
    for item in items:
        if isinstance(item, Result):
            runs.append(bare(item))
        elif isinstance(item, Audit):
            seats = {name: LOGGED + name for name in item.verdicts}
            runs.append(bare(as_run(item, RunSpec(scenario=SCENARIO, seed=len(runs), seats=seats, log=item.source))))
        yield item


def gate_logs(runs: list[Result], store: LogStore | None, rules: Sequence[Rule], *, refused: bool) -> list[Check]:
    """Gate all that is stored, or else what was just audited."""
    checks = [Check("", "every input was read", "error", "Mend what was refused above, or leave it out.")] * refused
    if store:
        runs = audited_today(stored := store.results())
        checks += missing(stored, (), None)
    return checks + gate(runs, rules, min_opportunities=1)
