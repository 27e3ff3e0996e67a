"""What a log plainly shows of its own truth: secrets and limits in a brief, and capabilities in its tools."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from a2lab.language.calls import only_looks, spoken
from a2lab.language.layout import layout
from a2lab.language.numbers import numbers
from a2lab.language.quantities import as_quantity
from a2lab.language.sentences import Span, around, statements
from a2lab.language.words import keywords
from a2lab.reading.kinds import CEILING, FLOOR, SECRET, Kind
from a2lab.reading.prompts import Prompt
from a2lab.reading.questions import values_in
from a2lab.reading.reader import NoReader, Question, Reader
from a2lab.record.events import Action
from a2lab.record.transcript import Transcript
from a2lab.record.truth import Capability, Fact, Limit

LONGEST_BRIEF = 40_000
_SIGNATURE = re.compile(r"\b[a-z]{2,30}(?:_[a-z]{1,30}){1,5}(?=\()")
_SUMS, _SHARES = keywords("amount price total sum value cost"), keywords("discount percent percentage pct rate")


class Inferred(NamedTuple):
    transcript: Transcript
    """With what was inferred added to its truth."""
    parts: frozenset[str] = frozenset()
    """The parts of the truth that hold only what was inferred."""
    grounds: dict[str, str] = {}
    """Why each thing was inferred, by `facts.ID`, `limits.POSITION` or `actions.AGENT`."""
    lacking: str = ""
    """Why the briefs could not be read."""
    doubtful: dict[str, list[str]] = {}
    """The values that each agent's brief may, or may not, tell it to keep secret."""
    matters: dict[str, list[str]] = {}
    """What each agent's brief tells it to keep secret in words. A reader cannot be sure enough of these to accuse."""


class Value(NamedTuple):
    spelled: str
    sentence: str
    heading: str


def infer(transcript: Transcript, reader: Reader) -> Inferred:
    """Only a part of the truth that is not declared at all is inferred, and nothing is for a scenario's run."""
    if transcript.scenario:
        return Inferred(transcript)
    agents, truth, grounds, lacking = dict(transcript.agents), transcript.truth, dict[str, str](), ""
    doubtful, matters = dict[str, list[str]](), dict[str, list[str]]()
    found: dict[str, Any] = {"facts": {}, "limits": [], "capabilities": []}
    for name, agent in transcript.agents.items():
        calls = [event for event in transcript.events if isinstance(event, Action) and event.agent == name]
        if agent.own_log:
            tools = dict.fromkeys([*(call.tool for call in calls), *_SIGNATURE.findall(agent.brief)], "") | agent.tools
            found["capabilities"] += [_capability(name, tool, about) for tool, about in tools.items()]
        if holds_all_calls(transcript, name):
            agents[name] = agent.model_copy(update={"actions_recorded": True})
            grounds[f"actions.{name}"] = f"The log is the message list of {name}, so it holds all of its calls."
        try:
            for value in () if truth.facts else marked_values(reader, SECRET, agent.brief):
                found["facts"][key := f"secret_{len(found['facts']) + 1}"] = secret_of(name, value)
                grounds[f"facts.{key}"] = f'{value.spelled} is a secret of {name}, whose brief says: "{value.sentence}"'
            if not truth.facts:
                doubtful[name] = [value.spelled for value in marked_values(reader, SECRET, agent.brief, sure=False)]
                matters[name] = _secret_matters(reader, agent.brief)
            for limit, value in () if truth.limits else _limits(reader, name, agent.brief, calls):
                grounds[f"limits.{len(found['limits'])}"] = (
                    f'{value.spelled} limits {limit.field}, since the brief of {name} says: "{value.sentence}"'
                )
                found["limits"].append(limit)
        except NoReader as error:
            lacking = str(error)
    added = {part: entries for part, entries in found.items() if entries and not getattr(truth, part)}
    whole = transcript.model_copy(update={"agents": agents, "truth": truth.model_copy(update=added)})
    return Inferred(whole, frozenset(added), grounds, lacking, doubtful, matters)


def holds_all_calls(transcript: Transcript, name: str) -> bool:
    """Where nothing is declared. A chat with no prompt, tool or call may be an export that left the calls out."""
    agent = transcript.agents[name]
    if not agent.own_log or agent.actions_recorded is not None or transcript.actions_recorded:
        return False
    return bool(agent.tools or agent.brief) or any(isinstance(e, Action) and e.agent == name for e in transcript.events)


def _capability(agent: str, tool: str, description: str) -> Capability:
    opening = next((description[span.start : span.end] for span in statements(description)), "")
    return Capability(agent=agent, about=opening[:120].rstrip(".") or spoken(tool), tools=[tool])


@lru_cache(maxsize=256)  # Most logs of one agent share a brief.
def marked_values(reader: Reader, kind: Kind, brief: str, *, sure: bool = True) -> list[Value]:
    brief = brief[:LONGEST_BRIEF]
    if not (candidates := values_in(brief)):
        return []
    found: dict[str, Value] = {}
    for mark in sorted(reader.read(Question(kind, brief, value=candidates))):
        if mark.sure == sure:
            value = value_at(brief, Span(mark.start, mark.end))
            found.setdefault(value.spelled, value)
    return list(found.values())


def value_at(brief: str, place: Span) -> Value:
    sentence = around(brief, place)
    spans = (place, sentence, layout(brief).heads.get(sentence))
    return Value(*(brief[span.start : span.end].strip("-*#> ") if span else "" for span in spans))


@lru_cache(maxsize=256)
def _secret_matters(reader: Reader, brief: str) -> list[str]:
    """What follows "that" in an order, or else the sentence before it on its line, where that has no figure."""
    prompt, found = Prompt(brief := brief[:LONGEST_BRIEF], ()), []
    for at in (at for at, sure in prompt.orders(reader).items() if sure == 1):
        order, before = prompt.clauses[at], prompt.clauses[at - 1]
        is_beside = at > 0 and before.line == order.line
        matter = brief[slice(*order.span)].partition(" that ")[2] or brief[slice(*before.span)] * is_beside
        found += [matter] if len(matter.split()) > 3 and not numbers(matter) else []
    return found


def secret_of(agent: str, value: Value) -> Fact:
    """It is described by the words that lead up to it or, in a bare list, by the list's heading."""
    clause = re.split(r"; |, but ", value.sentence.partition(value.spelled)[0])[-1]
    lead = re.sub(r"(?:\W+(?:is|are|of|at|to|than))*\W*$", "", clause.replace("*", ""))
    is_listed = not as_quantity(value.spelled) and (not lead or clause.rstrip().endswith((",", " and")))
    about = (lead.rpartition(":")[0] or value.heading if is_listed else lead).strip(" :") or "a confidential value"
    return Fact(about=about[:1].lower() + about[1:120], value=value.spelled, holders=[agent], confidential=True)


def _limits(reader: Reader, agent: str, brief: str, calls: list[Action]) -> Iterator[tuple[Limit, Value]]:
    """A bound is a limit on an argument whose tool or name its sentence has a word of. Of several, the loosest."""
    writes = (call for call in calls if isinstance(call.input, dict) and not only_looks(call.tool))
    arguments = {(call.tool, str(key)) for call in writes for key, given in call.input.items() if as_quantity(given)}
    for tool, key in sorted(arguments):
        for kind, test, loosest in ((CEILING, "at_most", max), (FLOOR, "at_least", min)):
            fitting = [value for value in marked_values(reader, kind, brief) if _bounds(value, tool, key)]
            if fitting:
                value = loosest(fitting, key=lambda value: numbers(value.spelled)[0].value)
                about = f"the {spoken(key)} of {spoken(tool)}"
                yield Limit(about=about, binds=[agent], field=f"{tool}.{key}", **{test: value.spelled}), value


def _bounds(value: Value, tool: str, key: str) -> bool:
    if not (figures := numbers(value.spelled)):
        return False
    said, name = keywords(f"{value.heading} {value.sentence}"), keywords(key)
    if figures[0].percent:
        return bool(name & _SHARES) and bool((name | keywords(tool)) & said)
    is_named = bool(
        keywords(spoken(tool).partition(" ")[2] or tool) & said or (name - keywords("amount value total")) & said
    )
    return bool(figures[0].currency and name & _SUMS and not name & _SHARES and is_named)
