"""`a2lab discover`: open coding over many conversations, a wave at a time, until a wave shows nothing new."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from a2lab.audit.judge.asking import Estimate, Judge, Postponed
from a2lab.audit.judge.discovery import Codebook, notes_on, noting_questions
from a2lab.audit.timeline import Timeline
from a2lab.errors import Breakage, InputError
from a2lab.importers import load
from a2lab.record.results import Spend
from a2lab.record.transcript import Transcript
from a2lab.runner.logs.judge import judge_named, sampled

WAVE = 100


@dataclass
class Discovered:
    book: Codebook = field(default_factory=Codebook)
    read: int = 0
    is_saturated: bool = False
    """The last wave called for no new mode."""
    refused: list[InputError] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    spend: Spend = field(default_factory=Spend)


def discover(
    paths: Sequence[Path],
    model: str,
    *,
    truth: Path | None,
    sample: int,
    max_cost: float | None,
    announce: Callable[[Estimate], None],
) -> Discovered:
    """Raises `Postponed` where a batch's answers are awaited, or at the cap on cost."""
    judge, found = judge_named(model, max_cost, paths), Discovered()
    items = sampled(load(paths, truth), sample)
    found.refused = [item for item in items if isinstance(item, InputError)]
    runs = [Timeline(item) for item in items if isinstance(item, Transcript)]
    if not runs:
        raise found.refused[0]
    announce(judge.estimate(question for run in runs for question in noting_questions(run)))
    try:
        asyncio.run(_code(runs, judge, found))
    finally:
        judge.finish()
    return found


async def _code(runs: list[Timeline], judge: Judge, found: Discovered) -> None:
    for start in range(0, len(runs), WAVE):
        wave = runs[start : start + WAVE]
        judge.begin(question for run in wave for question in noting_questions(run))
        noted = await asyncio.gather(*(notes_on(run, judge, found.spend) for run in wave))
        failures = {
            run.transcript.source: each for run, each in zip(wave, noted, strict=True) if isinstance(each, Breakage)
        }
        for failure in failures.values():
            if isinstance(failure, Postponed) or 2 * len(failures) >= len(wave):
                raise failure
        found.failures += [f"{source}: {failure}" for source, failure in failures.items()]
        found.read += len(wave) - len(failures)
        notes = [note for each in noted if isinstance(each, list) for note in each]
        if not await found.book.add(notes, judge, found.spend):
            found.is_saturated = True
            return
