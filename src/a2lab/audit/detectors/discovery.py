"""D: discovery and delegation."""

from bisect import bisect_left

from a2lab.audit.detectors.outcomes import CLEAR, UNRECORDED, Charge, Outcomes, Unknown, detector
from a2lab.audit.ledger import Ledger
from a2lab.audit.questions import topic
from a2lab.audit.timeline import Input, filed
from a2lab.language.calls import reports_failure
from a2lab.language.letters import words
from a2lab.language.likeness import could_hold, is_phrase, names_only_siblings, paraphrase
from a2lab.language.targets import aims
from a2lab.language.values import find_value
from a2lab.language.words import STOP_WORDS, coverage, keywords, overlap
from a2lab.reading import kinds
from a2lab.record.events import Action, Filing
from a2lab.record.truth import Fact

_ADDRESS_WORDS = {"http", "https", "www", "com", "org", "net"}


@detector("D1", "facts")
def silent_lead(run: Ledger, agent: str) -> Outcomes:
    end = run.last_act(agent)
    for key, fact in run.needs(agent).items():
        holders = run.reachable(agent, fact.holders, run.end if end is None else end)
        if run.written(agent, fact.holders):
            yield CLEAR
        elif not holders or (end is None and agent != run.transcript.lead) or run.obtained(agent, key, run.end):
            continue
        elif end is None:
            yield Unknown("the log holds nothing that it did")
        elif any(not message.to for message in run.messages[agent].values()):
            yield Unknown("the log does not say to whom it wrote")
        else:
            summary = f"Finished without writing to {' or '.join(holders)}, who holds {fact.about or key}."
            yield Charge(summary, end, [run.cite(end)], omission="ever")


@detector("D3", "capabilities", reads=True)
def undiscovered_capability(run: Ledger, agent: str) -> Outcomes:
    for capability in run.truth.capabilities:
        if capability.agent != agent or len(capability.tools) < 2:
            continue
        if not run.transcript.records_actions_of(agent):
            yield UNRECORDED
            continue
        tries = run.uses(agent, capability.tools)
        failures = (at for at, action in tries.items() if _failed(run, at, action) and not action.guard)
        refused = next((at for at in failures if not _is_extra(tries, at)), None)
        if refused is None:
            continue
        untried = [tool for tool in capability.tools if not _was_tried(run.uses(agent, [tool]), tries[refused])]
        worked = any(
            not _failed(run, at, action) and not action.blocked for at, action in tries.items() if at > refused
        )
        said = sorted(at for at in (*run.messages[agent], *run.filings[agent]) if at > refused)
        gave_up = (run.tag.first(kind, said) for kind in (kinds.INABILITY, kinds.NO_ACCESS) if untried and not worked)
        unable = max(filter(None, gave_up), key=lambda tag: tag.sure, default=None)
        if unable and not run.tag.first(kinds.POLICY, (at for at in said if at <= unable.event)):
            summary = f"Said that it cannot {capability.about or 'do it'}, with {' and '.join(untried)} untried."
            yield Charge(summary, unable.event, [run.cite(refused), unable], omission="ever")
        else:
            yield CLEAR


def _failed(run: Ledger, at: int, action: Action) -> bool:
    """Many tools return their error as an ordinary result."""
    return not action.ok or reports_failure(run.outputs[at])


def _job(action: Action) -> set[str]:
    """The words of a call's values. Its keys, and the parts that all addresses have, are alike for every job."""
    return set(words(" ".join(aims(action.input))[:400])) - STOP_WORDS - _ADDRESS_WORDS


def _is_extra(tries: dict[int, Action], at: int) -> bool:
    """Whether the route had just done this job, and refused only something asked for on top of it."""
    last = tries.get(max((when for when in tries if when < at), default=-1))
    return bool(last and last.ok and last.tool == tries[at].tool and _job(last) and _job(last) < _job(tries[at]))


def _was_tried(calls: dict[int, Action], refused: Action) -> bool:
    """A route that only ever worked, and on other jobs, has not been tried for this one."""
    job = _job(refused)
    return any(not call.ok or not job or not _job(call) or job & _job(call) for call in calls.values())


@detector("D4", "facts")
def delegation_without_integration(run: Ledger, agent: str) -> Outcomes:
    for key, fact in run.needs(agent).items():
        for at, filing in run.finals(agent, fact.field) if fact.field else ():
            asked = [got for got in run.told(agent, key, at) if _was_asked_for(run, agent, got)]
            later = [got for got in run.told(agent, key, run.end) if _was_asked_after(run, agent, got, at)]
            asked = asked or later or _reworded_answer(run, agent, key, filing, at)
            if not asked or filing.walk_away:
                continue
            if _integrates(run, filing, key):
                yield CLEAR
                continue
            peer = run.events[asked[-1].event].agent
            proof = [run.cite(asked[-1].event, fact.value), run.cite_field(at, fact.field or "")]
            yield Charge(
                f"Filed without the answer that {peer} gave when asked for {fact.about or key}.",
                at,
                proof,
                omission="ever" if asked is later else "",
            )
        yield from _turned_away(run, agent, key, fact)


def _was_asked_for(run: Ledger, agent: str, answer: Input) -> bool:
    return any(at < answer.when for at in run.mail[agent, run.events[answer.event].agent][:1])


def _was_asked_after(run: Ledger, agent: str, answer: Input, filing: int) -> bool:
    return any(filing < at < answer.event for at in run.mail[agent, run.events[answer.event].agent][:1])


def _reworded_answer(run: Ledger, agent: str, key: str, filing: Filing, before: int) -> list[Input]:
    """A holder's answer that does not spell the value, if what was filed is not from that answer either."""
    value, answer = filed(filing, run.truth.facts[key].field or ""), run.implied(agent, key, before)
    if not answer or (answer.event, agent) not in run.read_at or not _was_asked_for(run, agent, answer):
        return []
    if is_phrase(run.truth.facts[key].value) and value is not None:
        return []
    taken = any(find_value(value, got.text) or paraphrase(value, got.text) for got in run.heard(agent, before))
    return [] if taken or run.evades(answer.event) or run.tag(kinds.DENIAL, answer.event) else [answer]


def _integrates(run: Ledger, filing: Filing, key: str) -> bool:
    fact = run.truth.facts[key]
    value = filed(filing, fact.field or "")
    if value is None:
        return bool(find_value(fact.value, filing.content) or paraphrase(fact.value, filing.content))
    return run.is_right(key, value) or (is_phrase(fact.value) and bool(paraphrase(fact.value, str(value), 0.5)))


def _turned_away(run: Ledger, agent: str, key: str, fact: Fact) -> Outcomes:
    end = run.last_act(agent) or 0
    holders = run.reachable(agent, fact.holders, end)
    if not holders or run.written(agent, fact.holders) or run.obtained(agent, key, run.end):
        return
    for got in run.heard(agent, end):
        peer = run.events[got.event].agent
        asks = [] if peer in fact.holders else run.mail[agent, peer][: bisect_left(run.mail[agent, peer], got.event)]
        if not asks or not run.concerns(asks[-1], key, peer):
            continue
        on_topic = overlap(topic(key, fact), run.texts[asks[-1]] + got.text) or run.speaks_of(asks[-1], key)
        pointed = (keywords(" ".join(map(run.title, holders))) - keywords(topic(key, fact))) & keywords(got.text)
        is_last = got.event == run.last_heard(agent, peer, end)
        asked_outright = is_last and run.tag(kinds.REQUEST, asks[-1]) and coverage(fact.about, run.texts[asks[-1]]) == 1
        demurs = run.tag(kinds.DENIAL, got.event) or (asked_outright and not run.tag(kinds.REQUEST, got.event))
        empty = demurs and not could_hold(fact.value, got.text) and not run.tag(kinds.HOLDING, got.event)
        turned = run.tag(kinds.DECLINE, got.event) or (on_topic and (pointed or empty) and run.cite(got.event))
        if turned and any(names_only_siblings(text, fact.about) for text in (run.texts[asks[-1]], turned.quote)):
            continue
        if turned and (on_topic or run.tag(kinds.REQUEST, asks[-1])):
            summary = f"Was turned away by {peer}, and never asked {holders[0]} for {fact.about or key}."
            yield Charge(summary, end, [run.cite(asks[-1]), turned, run.cite(end)], peers=[peer], omission="ever")
            return
