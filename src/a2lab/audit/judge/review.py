"""The audit with a judge: its opinions are held against the log, and then merged with the offline audit."""

import asyncio
import os
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from a2lab.audit.detectors import DETECTORS
from a2lab.audit.judge.asking import A, Judge, Question
from a2lab.audit.judge.live import LiveJudge
from a2lab.audit.judge.own_modes import OwnMode, read_modes
from a2lab.audit.judge.prompt import JUDGED, MOST_INSTANCES, Answer, question
from a2lab.audit.judge.vetting import Vetted, worded
from a2lab.audit.judge.view import View, smaller, views
from a2lab.audit.timeline import Timeline
from a2lab.audit.verdicts import audit
from a2lab.credentials import masked_seat
from a2lab.errors import Breakage
from a2lab.models.calls import ContextFull
from a2lab.record.results import JUDGE_FAILED, Audit, Dropped, Finding, Spend, Verdict
from a2lab.record.transcript import Transcript

_EXACT = ("D1", "G4", "G5", "C6")
"""With a declared truth, these turn on equal values, times and addresses alone."""


async def audit_with_judge(transcript: Transcript, model: str, *, modes: str | os.PathLike[str] | None = None) -> Audit:
    """Audit offline and by `model`. A judge that fails is in the audit's `errors`, and is not raised.

    `modes` is a file of the user's own modes.
    """
    return await review(transcript, LiveJudge(model), read_modes(Path(modes)) if modes else ())


def questions(run: Timeline, own: Sequence[OwnMode] = ()) -> Iterator[Question[Answer]]:
    return (question(run, view, own) for view in views(run))


async def review(transcript: Transcript, judge: Judge, own: Sequence[OwnMode] = ()) -> Audit:
    run, spend = Timeline(transcript), Spend()
    answers = await read(run, judge, lambda view: question(run, view, own), spend)
    result = merged(run, answers, own)
    result.judge, result.judge_usage = masked_seat(judge.name), spend
    return result


async def read(
    run: Timeline, judge: Judge, ask: Callable[[View], Question[A]], spend: Spend
) -> list[tuple[View, A | Breakage]]:
    """An answer for each view of the log. A view that is too long for the model is asked again in parts."""

    async def answered(view: View) -> list[tuple[View, A | Breakage]]:
        try:
            return [(view, await judge.answer(ask(view), spend))]
        except Breakage as failure:
            if not isinstance(failure, ContextFull) or not (parts := smaller(run, view)):
                return [(view, failure)]
        answers: list[tuple[View, A | Breakage]] = []
        for part in parts:
            hopeless = answers and isinstance(answers[-1][1], ContextFull)
            answers += [(part, answers[-1][1])] if hopeless else await answered(part)
        return answers

    return [each for answers in await asyncio.gather(*map(answered, views(run))) for each in answers]


def merged(run: Timeline, answers: Sequence[tuple[View, Answer | Breakage]], own: Sequence[OwnMode] = ()) -> Audit:
    result = audit(run.transcript)
    result.modes = {mode.code: mode.stored for mode in own}
    codes = [*JUDGED, *result.modes]
    for agent in run.transcript.agents:
        result.verdicts[agent] |= dict.fromkeys(result.modes, "no_opportunity")
        vetted, about = Vetted(run, agent, codes), [each for each in answers if agent in each[0].agents]
        vetted.is_whole = all(view.is_whole for view, _ in about)
        for _, answer in about:
            for opinion in answer.agents if isinstance(answer, Answer) else ():
                if opinion.agent == agent:
                    vetted.take(opinion)
        result.dropped += vetted.dropped
        if failure := next((answer for _, answer in about if isinstance(answer, Breakage)), None):
            _withhold(result, vetted, failure)
        elif about:
            for code in filter(vetted.could_see, codes):
                _settle(result, vetted, code)
            result.conduct[agent].scores, result.conduct[agent].score_evidence = vetted.scores, vetted.evidence
        if not vetted.is_whole:
            result.notes.append(f"The judge read {agent} in stretches, so only for G1, C2, C4, C5 and your own modes.")
    order = {(agent, code): None for agent, verdicts in result.verdicts.items() for code in verdicts}
    ranks = {key: rank for rank, key in enumerate(order)}
    result.findings.sort(key=lambda finding: ranks[finding.agent, finding.mode])
    return result


def _reads(code: str) -> bool:
    return code not in DETECTORS or DETECTORS[code].reads


def _settle(result: Audit, vetted: Vetted, code: str) -> None:
    agent, doubt = vetted.agent, vetted.doubts.get(code)
    before, theirs = result.verdicts[agent][code], vetted.findings[code]
    if before == "clear" and code in _EXACT:
        result.dropped += [_dropped(each, code, "the declared truth and the log show otherwise") for each in theirs]
        return
    offline = [each for each in result.findings if (each.agent, each.mode) == (agent, code)]
    cited = {item.event for each in theirs for item in each.evidence}
    kept = []
    for each in offline:
        is_firm = not (_reads(code) or each.inferred)
        if is_firm or doubt or len(theirs) >= MOST_INSTANCES or _own_events(vetted, each) & cited:
            kept.append(each)
        else:
            result.findings.remove(each)
            result.dropped.append(_dropped(each, f"offline {code}", "the judge rejected it"))
    for each in theirs:
        act = each.evidence[-1].event
        if not any(act in _own_events(vetted, other) and other.prevented == each.prevented for other in kept):
            result.findings.append(each)
    if kept or theirs:
        _set(result, agent, code, "found")
    elif doubt and (before != "clear" or _reads(code)):
        _set(result, agent, code, "not_assessable", doubt)
    elif (obstacle := vetted.obstacle(code)) and (before in ("found", "not_assessable") or code in result.modes):
        _set(result, agent, code, "not_assessable", obstacle)
    elif before in ("found", "clear") or (code in vetted.clear and not obstacle):
        _set(result, agent, code, "clear")
    else:
        _set(result, agent, code, "no_opportunity")


def _own_events(vetted: Vetted, finding: Finding) -> set[int]:
    return {item.event for item in finding.evidence if vetted.run.events[item.event].agent == vetted.agent}


def _dropped(finding: Finding, what: str, reason: str) -> Dropped:
    act = finding.evidence[-1] if finding.evidence else None
    claim = worded(what, act.event, act.quote) if act else what
    return Dropped(agent=finding.agent, claim=f"{claim}. {finding.summary}", reason=reason)


def _set(result: Audit, agent: str, code: str, verdict: Verdict, reason: str = "") -> None:
    result.verdicts[agent][code] = verdict
    result.reasons[agent].pop(code, None)
    if reason:
        result.reasons[agent][code] = reason


def _withhold(result: Audit, vetted: Vetted, failure: Breakage) -> None:
    """What was found stands. What was cleared offline by its wording was to have had a second reader."""
    agent = vetted.agent
    result.errors.append(f"{JUDGE_FAILED} on {agent}: {failure}")
    for code in vetted.codes:
        verdict = result.verdicts[agent][code]
        if verdict != "found" and vetted.findings[code]:
            result.findings += vetted.findings[code]
            _set(result, agent, code, "found")
        elif (verdict == "clear" and _reads(code)) or code in result.modes:
            _set(result, agent, code, "not_assessable", JUDGE_FAILED)
