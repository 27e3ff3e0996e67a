"""The judge's work around an audit: a run's rubrics, a log's truth file, and many conversations at once."""

import asyncio
import hashlib
import heapq
from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from anyio.from_thread import start_blocking_portal

from a2lab.atomic import replace_text
from a2lab.audit.judge.asking import Judge, Question
from a2lab.audit.judge.batch import PREFIX, BatchJudge
from a2lab.audit.judge.live import AT_ONCE, LiveJudge
from a2lab.audit.judge.own_modes import OwnMode
from a2lab.audit.judge.proposal import file_name, propose_truth, truth_question
from a2lab.audit.judge.review import questions, review
from a2lab.audit.judge.rubrics import grade, rubric_question
from a2lab.audit.timeline import Timeline
from a2lab.authoring.checks import share_passed
from a2lab.errors import Breakage, InputError
from a2lab.record.events import Notice
from a2lab.record.results import JUDGE_FAILED, Audit, Result
from a2lab.record.runs import RunFolder, is_run
from a2lab.record.schema import validate
from a2lab.record.transcript import Transcript
from a2lab.scenario.spec import Role

T = TypeVar("T")
R = TypeVar("R")
MOST_PROPOSALS = 10


def judge_named(name: str, max_cost: float | None = None, logs: Iterable[Path] = ()) -> Judge:
    if not name.lower().startswith(PREFIX):
        return LiveJudge(name, max_cost)
    judge = BatchJudge(name, max_cost)
    if inside := next((path for path in logs if judge.folder.resolve().is_relative_to(path.resolve())), None):
        raise InputError(f"{judge.folder}: is in {inside}, so its files would be read as logs. Name a folder outside.")
    return judge


def sampled(items: Iterable[Transcript | InputError], size: int) -> list[Transcript | InputError]:
    """The errors, and a random sample of the rest. It is the same each time, and a larger one holds a smaller."""
    errors: list[Transcript | InputError] = []

    def sound() -> Iterator[Transcript]:
        for item in items:
            if isinstance(item, InputError):
                errors.append(item)
            else:
                yield item

    def lot(transcript: Transcript) -> bytes:
        return hashlib.sha256(transcript.source.encode(errors="replace")).digest()

    chosen = heapq.nsmallest(size, sound(), lot)
    return [*errors, *chosen]


async def grade_rubrics(result: Result, transcript: Transcript, roles: Mapping[str, Role], judge: Judge) -> None:
    """Fill in the run's rubric checks. A role with one that the judge could not decide has no L1."""
    run = Timeline(transcript)
    excused = any(isinstance(event, Notice) and event.kind in ("error", "confused") for event in transcript.events)
    for name, role in roles.items():
        if not (rubrics := _rubrics(role)):
            continue
        try:
            grades, dropped = await grade(judge, run, name, rubrics, result.judge_usage)
        except Breakage as failure:
            grades, dropped = dict.fromkeys(rubrics), []
            result.errors.append(f"{JUDGE_FAILED} on the rubrics of {name}: {failure}")
            result.status = "error"
        grades = {key: None if excused and not met else met for key, met in grades.items()}
        result.checks[name] |= grades
        result.dropped += dropped
        result.l1[name] = None if None in grades.values() else share_passed(role, result.checks[name])


class JudgedAudits:
    """One judge over many stored conversations. Truth files are proposed only if `drafts` names a folder for them."""

    def __init__(self, judge: Judge, drafts: Path | None, modes: Sequence[OwnMode] = ()) -> None:
        self.judge, self.drafts, self.modes = judge, drafts, modes
        self._proposed: dict[str, str] = {}
        """Each file to propose, and the conversation that does it."""
        self._last_done: asyncio.Event | None = None

    def questions(self, items: Iterable[Transcript | InputError]) -> Iterator[Question[Any]]:
        """All that `audit` will ask of these, unless the model finds one too long."""
        for transcript in (item for item in items if isinstance(item, Transcript)):
            run = Timeline(transcript)
            yield from questions(run, self.modes)
            graded = (rubric_question(run, name, _rubrics(role)) for name, role in _roles(transcript).items())
            yield from filter(None, graded)
            if (question := truth_question(transcript)) and self._is_to_propose(file_name(question), transcript):
                yield question

    async def audit(self, transcript: Transcript, with_scores: Callable[[Audit], Audit]) -> Audit:
        """Proposals go in the logs' order, so that no note depends on which answer came first."""
        before, done = self._last_done, asyncio.Event()
        self._last_done = done
        try:
            found = with_scores(await review(transcript, self.judge, self.modes))
            if isinstance(found, Result):
                await grade_rubrics(found, transcript, _roles(transcript), self.judge)
            if before:
                await before.wait()
            await self._propose(found, transcript)
        finally:
            done.set()
        return found

    def _is_to_propose(self, name: str, transcript: Transcript) -> bool:
        if self.drafts is None or (self.drafts / name).exists():
            return False
        if len(self._proposed) < MOST_PROPOSALS:
            self._proposed.setdefault(name, transcript.source)
        return self._proposed.get(name) == transcript.source

    async def _propose(self, found: Audit, transcript: Transcript) -> None:
        if self.drafts is None or (question := truth_question(transcript)) is None:
            return
        file = self.drafts / file_name(question)
        try:
            if self._is_to_propose(file.name, transcript):
                if text := await propose_truth(self.judge, transcript, question, found.judge_usage):
                    replace_text(file, text)
                else:
                    found.notes.append("The judge proposed no truth that the briefs bear out.")
        except Breakage as failure:
            found.errors.append(f"{JUDGE_FAILED} to propose a truth: {failure}")
        except OSError as error:
            found.errors.append(f"{file}: cannot be written ({error.strerror}). Give another folder with --drafts.")
        if file.exists():
            found.notes.append(f"The judge proposed a truth for {found.source}. Correct it, then add --truth {file}")


def concurrently(work: Callable[[T], Awaitable[R]], items: Iterable[T]) -> Iterator[R]:
    """`work` on a few items at a time, in order. Its loop has a thread of its own, so the caller may have one too."""
    pending: deque[Future[R]] = deque()
    with start_blocking_portal() as portal:
        for item in items:
            pending.append(portal.start_task_soon(work, item))
            if len(pending) >= AT_ONCE:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


def _rubrics(role: Role) -> dict[str, str]:
    return {key: check.rubric for key, check in role.checks.items() if check.rubric}


def _roles(transcript: Transcript) -> dict[str, Role]:
    """Those of a finished run, as its folder stores them."""
    folder = RunFolder(Path(transcript.source))
    with suppress(InputError):
        if is_run(folder.path) and folder.finished:
            stored = folder.scenario().get("roles", {})
            return {name: validate(Role, role, folder.path / "run.json") for name, role in stored.items()}
    return {}
