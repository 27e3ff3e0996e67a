"""Auditing what is already on disk: a2lab's runs, transcripts, and other systems' logs."""

import os
import pickle
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile
from typing import TYPE_CHECKING

from a2lab.analysis.versions import AUDIT
from a2lab.audit import across, audit
from a2lab.errors import InputError
from a2lab.importers import load
from a2lab.importers.paths import PassedOver
from a2lab.record.results import JUDGE_FAILED, Audit, Result
from a2lab.record.runs import RunFolder, is_run
from a2lab.record.transcript import Transcript
from a2lab.runner.logs.parallel import spread
from a2lab.runner.logs.store import as_run
from a2lab.runner.versions import audit_version, conversation

if TYPE_CHECKING:
    from a2lab.audit.judge.asking import Estimate
    from a2lab.runner.logs.judge import JudgedAudits

StrPath = str | os.PathLike[str]
Audited = tuple[Transcript, Audit] | InputError


def audit_logs(
    paths: StrPath | Iterable[StrPath],
    *,
    truth: StrPath | None = None,
    save: bool = False,
    judge: str | None = None,
    drafts: StrPath | None = None,
    modes: StrPath | None = None,
    sample: int | None = None,
    max_cost: float | None = None,
    announce: "Callable[[Estimate], None] | None" = None,
    passed_over: PassedOver | None = None,
    only: Container[Path] | None = None,
) -> Iterator[Audit | InputError]:
    """A fresh audit of each conversation in these files and folders, one at a time.

    A finished a2lab run gives a `Result`, with its L1 scores, which `save` stores in the run's folder. What cannot
    be read is yielded as an `InputError`, and the rest goes on. Runs with a `wording` condition come last, since
    D2 needs them side by side. `passed_over` is told of each file in a folder that is not read, and why.

    With a `judge`, `announce` is first given an estimate, `modes` is a file of the user's own modes, and `sample` and
    `max_cost` bound the work. For a log that declares no truth, one is proposed in the folder `drafts`. It is asked
    about `only` the conversations with these sources, if any are given.
    """
    if not judge and (modes or sample or max_cost is not None):
        raise InputError("--modes, --sample and --max-cost are for a judge. Add --judge MODEL.")
    if save and truth:
        raise InputError("--save stores what follows from a run's own truth. Leave out --save or --truth.")
    named = [Path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    declared = Path(truth) if truth else None
    loading = partial(load, named, declared, passed_over)
    if judge:
        from a2lab.audit.judge.own_modes import read_modes  # These load pydantic-ai.
        from a2lab.runner.logs.judge import JudgedAudits, judge_named

        own = read_modes(Path(modes)) if modes else ()
        audits = JudgedAudits(judge_named(judge, max_cost, named), Path(drafts) if drafts else None, own)
        audited = _paired(_judged(lambda: _among(loading(), only), audits, sample, announce))
    else:
        audited = audited_offline(named, declared, passed_over, with_events=False)
    for item in audited:
        found = item if isinstance(item, InputError) else item[1]
        if save and isinstance(found, Result):
            _save(found)
        yield found


def audit_one(transcript: Transcript) -> Audit:
    """Offline. A finished run gives a `Result`, with its scores."""
    return _with_scores(transcript, audit(transcript))


def audited_offline(
    paths: list[Path], truth: Path | None, passed_over: PassedOver | None, *, with_events: bool
) -> Iterator[Audited]:
    """Events are costly to send back from a worker, so a transcript keeps them only if they are needed."""
    return _paired(spread(partial(_by_rule, with_events), paths, truth, passed_over))


def _among(items: Iterable[Transcript | InputError], only: Container[Path] | None) -> Iterator[Transcript | InputError]:
    return (item for item in items if only is None or isinstance(item, InputError) or Path(item.source) in only)


def _by_rule(with_events: bool, item: Transcript | InputError) -> Audited:
    try:
        if isinstance(item, InputError):
            return item
        found = audit_one(item)
    except InputError as error:
        return error
    return item if with_events or "wording" in item.conditions else Transcript(events=[]), found


def _judged(
    loading: Callable[[], Iterable[Transcript | InputError]],
    audits: "JudgedAudits",
    sample: int | None,
    announce: "Callable[[Estimate], None] | None",
) -> Iterator[Audited]:
    from a2lab.runner.logs.judge import concurrently, sampled

    async def judged(item: Transcript | InputError) -> Audited:
        try:
            return (
                item if isinstance(item, InputError) else (item, await audits.audit(item, partial(_with_scores, item)))
            )
        except InputError as error:
            return error

    if sample:
        loading = sampled(loading(), sample).copy
    if announce:
        announce(audits.judge.estimate(audits.questions(loading())))
    audits.judge.begin(audits.questions(loading()))
    try:
        yield from concurrently(judged, loading())
    finally:
        audits.judge.finish()


def _paired(audited: Iterable[Audited]) -> Iterator[Audited]:
    """Those held back wait on disk, so that memory holds one scenario and seed at a time."""
    blocks: dict[tuple[str | None, int | None], list[int]] = defaultdict(list)
    with TemporaryFile() as held:
        for item in audited:
            if not isinstance(item, InputError) and "wording" in item[0].conditions:
                blocks[item[0].scenario, item[0].seed].append(held.tell())
                pickle.dump(item, held)
            else:
                yield item
        for offsets in blocks.values():
            pairs = []
            for offset in offsets:
                held.seek(offset)
                pairs.append(pickle.load(held))
            across(pairs)
            yield from pairs


def _with_scores(transcript: Transcript, found: Audit) -> Audit:
    folder = RunFolder(Path(found.source))
    if not is_run(folder.path):
        return found
    if not folder.finished:
        return as_run(found, folder.spec(), transcript) if folder.is_log() else found
    stored = folder.result()
    if stored.judge and not found.judge:
        found.notes.append(f"The stored audit was judged by {stored.judge}, and this one is by rule alone.")
    standing = [
        error for error in stored.errors if not (stored.log or (found.judge and error.startswith(JUDGE_FAILED)))
    ]
    errors = list(dict.fromkeys([*standing, *found.errors]))
    stamps = {"versions": stored.versions | {AUDIT: audit_version()}, "conversation": conversation(transcript.events)}
    return Result(**dict(stored) | dict(found) | stamps | {"errors": errors, "status": "error" if errors else "ok"})


def _save(result: Result) -> None:
    folder = RunFolder(Path(result.source))
    if folder.finished and folder.result().judge and not result.judge:
        result.notes.append("This audit was not saved, which would have erased the judge's.")
    elif result.judge and any(error.startswith(JUDGE_FAILED) for error in result.errors):
        result.notes.append("This audit was not saved, since the judge did not finish it.")
    else:
        folder.finish(result)
        result.notes.append("This audit was saved in the run's result.json.")
