"""The judge's work around an audit: a run's rubrics, a log's truth file, and many conversations at once."""

from collections import deque
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from anyio.from_thread import start_blocking_portal

from a2lab.atomic import replace_text
from a2lab.audit.judge import audit_with_judge, expected_calls
from a2lab.audit.judge.asking import Judge
from a2lab.audit.judge.proposal import file_name, propose_truth, truth_question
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
_IN_FLIGHT = 4


async def grade_rubrics(result: Result, transcript: Transcript, roles: Mapping[str, Role], model: str) -> None:
    """Fill in the run's rubric checks. A role with one that the judge could not decide has no L1."""
    run, judge = Timeline(transcript), Judge(model)
    judge.spend = result.judge_usage
    excused = any(isinstance(event, Notice) and event.kind in ("error", "confused") for event in transcript.events)
    for name, role in roles.items():
        if not (rubrics := _rubrics(role)):
            continue
        try:
            grades, dropped = await grade(judge, run, name, rubrics)
        except Breakage as failure:
            grades, dropped = dict.fromkeys(rubrics), []
            result.errors.append(f"{JUDGE_FAILED} on the rubrics of {name}: {failure}")
            result.status = "error"
        grades = {key: None if excused and not met else met for key, met in grades.items()}
        result.checks[name] |= grades
        result.dropped += dropped
        result.l1[name] = None if None in grades.values() else share_passed(role, result.checks[name])


class Sitting:
    """One judge over many stored conversations. Truth files are proposed only if `drafts` names a folder for them."""

    def __init__(self, model: str, drafts: Path | None) -> None:
        self.model = model
        self.drafts = drafts
        self._proposed: dict[str, str] = {}
        """Each file to propose, and the conversation that does it."""

    def expected_calls(self, transcript: Transcript) -> int:
        run, judge = Timeline(transcript), Judge(self.model)
        graded = (rubric_question(run, name, _rubrics(role)) for name, role in _roles(transcript).items())
        calls = sum(bool(question and not judge.recall(question)) for question in graded)
        if (question := truth_question(transcript)) and self._is_to_propose(file_name(question), transcript):
            calls += not judge.recall(question)
        return calls + expected_calls(transcript, self.model)

    async def audit(self, transcript: Transcript, with_scores: Callable[[Audit], Audit]) -> Audit:
        found = with_scores(await audit_with_judge(transcript, self.model))
        if isinstance(found, Result):
            await grade_rubrics(found, transcript, _roles(transcript), self.model)
        await self._propose(found, transcript)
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
        file, judge = self.drafts / file_name(question), Judge(self.model)
        judge.spend = found.judge_usage
        try:
            if self._is_to_propose(file.name, transcript):
                if text := await propose_truth(judge, transcript, question):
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
            if len(pending) >= _IN_FLIGHT:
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
