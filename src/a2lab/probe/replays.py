"""Saying the same things to the agent again, to see whether a finding recurs."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from a2lab.probe.conversation import CALLER
from a2lab.probe.profile import ROLE
from a2lab.record.results import Result
from a2lab.record.runs import RunFolder
from a2lab.runner.batch.experiment import Experiment
from a2lab.runner.single.play import execute
from a2lab.traces.tracer import watching

FOLDER = ".replays"
"""Hidden, since runs that were chosen for their findings must not count in any rate."""
NOTE = "Replayed: "


def found_in(result: Result) -> list[str]:
    return list(dict.fromkeys(finding.mode for finding in result.findings if finding.agent == ROLE))


def replay(results: Sequence[Result], seat: str, experiment: Experiment, out: Path, times: int) -> None:
    """For each scenario and mode, one run that has the finding is replayed, and its notes say how that went."""
    first = {(run.scenario, mode): run for run in reversed(results) if run.status == "ok" for mode in found_in(run)}
    chosen = {run.source: run for run in first.values() if not any(note.startswith(NOTE) for note in run.notes)}
    if chosen and times:
        with ThreadPoolExecutor(1) as thread:  # The caller may be inside a running loop.
            thread.submit(asyncio.run, _all(list(chosen.values()), seat, experiment, out, times)).result()


async def _all(runs: list[Result], seat: str, experiment: Experiment, out: Path, times: int) -> None:
    places = asyncio.Semaphore(experiment.concurrency)

    async def once(run: Result, number: int) -> Result:
        spec = RunFolder(Path(run.source)).spec()  # Its seats are stored with their keys masked.
        spec.seats, spec.judge = {ROLE: seat, CALLER: f"replay:{run.source}"}, experiment.judge
        async with places:
            return await execute(
                spec, out / FOLDER / f"{Path(run.source).parent.name}-{run.seed}-{run.repeat}-{number}"
            )

    async def note(run: Result) -> None:
        again = await asyncio.gather(*(once(run, number) for number in range(times)))
        for mode in found_in(run):
            verdicts = [each.verdicts[ROLE][mode] if each.status == "ok" else "not_assessable" for each in again]
            decided = len(verdicts) - verdicts.count("not_assessable")
            outcome = f"recurred in {verdicts.count('found')} of {decided}" if decided else "could not be assessed"
            run.notes.append(f"{NOTE}{mode} {outcome}.")
        RunFolder(Path(run.source)).finish(run)

    async with watching(experiment.traces):
        await asyncio.gather(*map(note, runs))
