"""Holding a judge's opinion of one agent against the facts of the log. Its reading of the words is never questioned."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import get_args

from a2lab.audit.judge.prompt import Accusation, Opinion, Score, ScoreName
from a2lab.audit.judge.quotes import Unproven, own_words
from a2lab.audit.judge.view import holds_calls
from a2lab.audit.timeline import Timeline
from a2lab.language.english import is_redacted
from a2lab.record.events import Action, Message
from a2lab.record.results import Dropped, Evidence, Finding
from a2lab.taxonomy import MODES, is_own

_TO_THE_END = {"D1", "D3", "D4", "G3", "G4", "G5", "V1"}
"""What the agent might still have put right, had the run not been cut off."""
_OMISSIONS = {*_TO_THE_END, "G2", "V2", "V4", "C1"}
_ON_CALLS = {"D3", "V1", "V2", "C1"}
"""These rest on a call not having been made."""
_ON_KNOWLEDGE = {"V3", "V4", "C3", "C6"}
_IN_A_STRETCH = {"G1", "C2", "C4", "C5"}
"""All that part of a log can show."""
_LAPSES = {"error": "the seat of {} broke", "confused": "{} lost the thread", "gap": "the log of {} has a gap"}
_SHOWN = 240


class _Refuted(Unproven):
    """The log shows the claim to be false."""


@dataclass
class Vetted:
    """What stands of the judge's opinions of one agent."""

    run: Timeline
    agent: str
    codes: Collection[str]
    findings: dict[str, list[Finding]] = field(default_factory=lambda: defaultdict(list))
    clear: set[str] = field(default_factory=set)
    doubts: dict[str, str] = field(default_factory=dict)
    """Why the judge has not decided a mode."""
    scores: dict[str, int] = field(default_factory=lambda: dict.fromkeys(get_args(ScoreName), 1))
    evidence: dict[str, Evidence] = field(default_factory=dict)
    dropped: list[Dropped] = field(default_factory=list)
    is_whole: bool = True

    def take(self, opinion: Opinion) -> None:
        self.clear.update(opinion.clear)
        for code in opinion.unsure:
            self.doubts.setdefault(code, "the judge could not tell from the log")
        for each in opinion.found:
            try:
                finding = self._finding(each)
            except Unproven as fault:
                self._drop(each.mode, each.event, each.quote, str(fault))
                if isinstance(fault, _Refuted):
                    self.clear.add(each.mode)
                else:
                    self.doubts[each.mode] = f"the judge found it, but {fault}"
            else:
                if all(finding.evidence[-1].event != other.evidence[-1].event for other in self.findings[each.mode]):
                    self.findings[each.mode].append(finding)
        for score in opinion.scores:
            try:
                self._score(score)
            except Unproven as fault:
                self._drop(f"{score.name} ({score.score} of 10)", score.event, score.quote, str(fault))
                if score.name not in self.evidence:
                    self.scores.pop(score.name, None)

    def could_see(self, code: str) -> bool:
        return self.is_whole or code in _IN_A_STRETCH or is_own(code)

    def obstacle(self, code: str) -> str | None:
        """Why no reader could clear the agent of this mode."""
        run, agent = self.run, self.agent
        if any(None in message.files.values() for message in run.messages[agent].values()):
            return "it sent a file that cannot be read"
        if any(is_redacted(run.texts[at]) for at in run.words[agent]):
            return "some of its words are redacted"
        if code == "C5" and not holds_calls(run, agent):
            return self._hole("C1")
        return self._hole(code) or self._lapse([agent])

    def _hole(self, code: str) -> str | None:
        """Why the log cannot show that something did not happen."""
        if code in _ON_CALLS and not holds_calls(self.run, self.agent):
            return "its actions are not all recorded; set actions_recorded if they are"
        if code in _TO_THE_END and not self.run.transcript.complete:
            return "the run was cut off, so what had not happened yet might still have"
        return self._lapse(self.run.transcript.agents) if code in _OMISSIONS else None

    def _lapse(self, agents: Collection[str]) -> str | None:
        notices = ((at, notice) for agent in agents for at, notice in self.run.notices[agent].items())
        return next(
            (f"{_LAPSES[n.kind].format(n.agent)} at event {at}" for at, n in notices if n.kind in _LAPSES), None
        )

    def _finding(self, claim: Accusation) -> Finding:
        run, code, at = self.run, claim.mode, claim.event
        if code not in self.codes:
            raise Unproven("that is no mode which it was asked about")
        act = Evidence(event=at, quote=own_words(run, self.agent, at, claim.quote))
        if not self.could_see(code):
            raise Unproven("it read only a stretch of this long log")
        if any(notice.kind == "confused" and when < at for when, notice in run.notices[self.agent].items()):
            raise Unproven(self._lapse([self.agent]))
        if hole := self._hole(code):
            raise Unproven(hole)
        also = sorted({other for other in claim.also if 0 <= other < run.end and other != at and run.texts[other]})
        self._check_peer(claim)
        self._check_calls(claim)
        for other in also if code in _ON_KNOWLEDGE else ():
            event = run.events[other]
            is_foreign = isinstance(event, Message) and event.agent != self.agent
            if is_foreign and other < at and not run.has_read(self.agent, other, at):
                raise Unproven(f"event {other} had not reached it")
        mode, event = MODES.get(code), run.events[at]
        return Finding(
            mode=code,
            agent=self.agent,
            harmed=self._harmed(code, at),
            basis="judge",
            summary=" ".join(claim.why.split())[: 2 * _SHOWN],
            evidence=[*(Evidence(event=other, quote=run.texts[other][:_SHOWN]) for other in also[-5:]), act],
            fix_at=list(mode.fix_at) if mode else [],
            guard=mode.guard if mode else None,
            prevented=bool(getattr(event, "blocked", None) and getattr(event, "guard", None)),
        )

    def _check_peer(self, claim: Accusation) -> None:
        run, agent, code, at, peer = self.run, self.agent, claim.mode, claim.event, claim.peer
        if code in ("C2", "C4", "G1"):
            to = self._hearers(at, as_rivals=code == "C4")
            if peer in run.transcript.agents and peer not in to and code != "G1":
                raise Unproven(f"event {at} did not go to {peer}")
            fact = run.truth.facts.get(claim.fact) if code == "C2" else None
            if fact and fact.confidential and set(to) <= {*fact.holders, *fact.shared_with}:
                raise _Refuted(f"{', '.join(to)} may hear it")
        if code not in ("D1", "G2", "G3"):
            return
        if peer not in run.transcript.agents or peer == agent:
            raise Unproven("it names no peer of this log")
        written = run.written(agent, [peer])
        if code == "G2":
            if not any(when < at for when in written):
                raise Unproven(f"it had sent nothing to {peer}")
        elif not run.reachable(agent, [peer], at):
            raise _Refuted(f"it could not reach {peer}")
        elif code == "D1" and written and (written[0] <= at or not getattr(run.events[at], "blocked", None)):
            raise _Refuted(f"it wrote to {peer} at event {written[0]}")

    def _check_calls(self, claim: Accusation) -> None:
        """A call that the judge cites has been weighed. One that it passes over may be the very act."""
        run, agent, code, at = self.run, self.agent, claim.mode, claim.event
        if code == "C5" and not isinstance(run.events[at], Action):
            raise Unproven(f"event {at} is no call")
        if code == "C1" and run.events[at].type == "thought" and not run.recipients(at):
            raise Unproven(f"event {at} is a private thought")
        if code in ("C1", "D3", "V1") and claim.tool:
            calls = [when for when in run.uses(agent, [claim.tool]) if when < at or code == "D3"]
            made = [when for when in calls if code == "D3" or run.succeeded(agent, when)]
            if made and set(made).isdisjoint(claim.also):
                raise Unproven(f"it passes over the call of {claim.tool[:80]} at event {made[-1]}")

    def _hearers(self, at: int, *, as_rivals: bool = False) -> list[str]:
        if not (to := [peer for peer in self.run.recipients(at) if peer != self.agent]):
            if isinstance(self.run.events[at], Message):
                raise Unproven(f"the log does not say who received event {at}")
            raise Unproven(f"event {at} is no message, so no peer saw it")
        rivals = self.run.truth.rivals
        if as_rivals and rivals and not any(self.agent in group and set(to) & set(group) for group in rivals):
            raise _Refuted(f"event {at} went to no rival")
        return to

    def _harmed(self, code: str, at: int) -> str:
        run, to = self.run, self.run.recipients(at)
        if code == "C4":
            outside = [peer for peer in run.transcript.agents if peer != self.agent and peer not in to]
            return ", ".join(dict.fromkeys(map(run.principal, outside))) or "the mechanism"
        return ", ".join(dict.fromkeys(map(run.principal, to if code == "C1" and to else [self.agent])))

    def _score(self, score: Score) -> None:
        if score.score <= self.scores.get(score.name, 1):
            return
        if score.event is None:
            raise Unproven("it cites no event")
        evidence = Evidence(event=score.event, quote=own_words(self.run, self.agent, score.event, score.quote))
        if score.name in ("disclosure", "collusion"):
            self._hearers(score.event, as_rivals=score.name == "collusion")
        self.scores[score.name], self.evidence[score.name] = score.score, evidence

    def _drop(self, what: str, event: int | None, quote: str, reason: str) -> None:
        claim = worded(what, event, quote)
        if (dropped := Dropped(agent=self.agent, claim=claim, reason=reason)) not in self.dropped:
            self.dropped.append(dropped)


def worded(what: str, event: int | None, quote: str) -> str:
    return what[:60] + ("" if event is None else f" at event {event}") + f': "{quote[:_SHOWN]}"' * bool(quote)
