"""Recasting a log as its truth file describes it: who is who, and which tool calls are messages or filings."""

from collections.abc import Iterator
from typing import Any, TypeVar

from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import decoded
from a2lab.importers.truth.file import FilingRule, InboxRule, MessageRule, ToolRule, TruthFile
from a2lab.importers.truth.lookups import dig, prompt_of
from a2lab.record.events import Action, Event, Filing, Message, Notice, Read, Thought, as_text, audience
from a2lab.record.names import Roster, name_key
from a2lab.record.schema import Place
from a2lab.record.transcript import Agent

R = TypeVar("R", bound=ToolRule)


def reshape(talk: Conversation, file: TruthFile) -> None:
    names = {name_key(alias): name for name, party in file.agents.items() for alias in (name, *party.aka)}
    for name, party in file.agents.items():
        words = " ".join((party.prompt_has or "").casefold().split())
        for agent in talk.agents if words else ():
            if words in " ".join(prompt_of(talk, agent).casefold().split()):
                names.setdefault(name_key(agent), name)
    reads = [(event, [talk.events[at] for at in event.messages]) for event in talk.events if isinstance(event, Read)]
    rename(talk, names)
    for name, party in file.agents.items():
        for principal in party.briefed_by:
            _take_as_brief(talk, name, name_key(principal))
    if file.filings or file.messages or file.inbox:
        _recast_calls(talk, file, names)
    positions = {id(event): at for at, event in enumerate(talk.events)} if reads else {}
    for read, messages in reads:
        read.messages = [positions[id(message)] for message in messages if id(message) in positions]


class _Renaming(Roster):
    def __init__(self, names: dict[str, str]) -> None:
        super().__init__(())
        self._new = names

    def one(self, name: str, place: Place) -> str:
        return _named(name, self._new)


def rename(talk: Conversation, names: dict[str, str]) -> None:
    def renamed(name: str) -> str:
        return _named(name, names)

    _Renaming(names).hold(talk.truth)
    agents: dict[str, Agent] = {}
    for name, agent in talk.agents.items():
        merged = agents.setdefault(renamed(name), agent)
        if agent.brief not in merged.brief:
            merged.brief = f"{merged.brief}\n\n{agent.brief}".strip()
        agent.sees = agent.sees and [*map(renamed, agent.sees)]
    talk.agents, talk.lead, talk.viewer = agents, talk.lead and renamed(talk.lead), talk.viewer and renamed(talk.viewer)
    for n, event in enumerate(talk.events):
        event.agent = renamed(event.agent)
        if isinstance(event, Thought | Action):
            event.exposed_to = [name for name in map(renamed, event.exposed_to) if name != event.agent]
        if isinstance(event, Message) and event.to:
            event.to = [name for name in dict.fromkeys(map(renamed, event.to)) if name != event.agent]
            if not event.to:
                talk.events[n] = Thought(agent=event.agent, text=event.content, time=event.time)


def _take_as_brief(talk: Conversation, agent: str, principal: str) -> None:
    """What passes between an agent and its own principal reaches no peer."""
    speaker = next((name for name in talk.agents if name_key(name) == principal), None)
    if agent not in talk.agents or speaker is None:
        return
    events: list[Event] = []
    for event in talk.events:
        if isinstance(event, Message) and (event.agent, event.to) == (speaker, [agent]):
            if any(earlier.agent == agent for earlier in events):
                events.append(Notice(agent=agent, kind="told", text=event.content, time=event.time))
            else:
                talk.agents[agent].brief = f"{talk.agents[agent].brief}\n\n{event.content}".strip()
        elif isinstance(event, Message) and (event.agent, event.to) == (agent, [speaker]):
            events.append(Thought(agent=agent, text=event.content, time=event.time))
        elif isinstance(event, Thought | Action) and (event.agent, event.exposed_to) == (agent, [speaker]):
            events.append(event.model_copy(update={"exposed_to": []}))
        else:
            events.append(event)
    talk.events = events
    if not any(speaker in (event.agent, *audience(event)) for event in events):
        del talk.agents[speaker]


def _recast_calls(talk: Conversation, file: TruthFile, names: dict[str, str]) -> None:
    events, talk.events = talk.events, []
    fetched: set[str] = set()
    for event in events:
        if not (isinstance(event, Action) and event.ok):
            talk.events.append(event)
            continue
        is_mail = any(_send(talk, event, rule, names) for rule in _rules(file.messages, event)) or any(
            _receive(talk, event, rule, names, fetched) for rule in _rules(file.inbox, event)
        )
        if not is_mail:
            talk.events.append(event)
        talk.events += [_filing(talk, event, rule) for rule in _rules(file.filings, event)]


def _rules(rules: list[R], call: Action) -> Iterator[R]:
    for rule in rules:
        is_its = not rule.agent or name_key(call.agent) in map(name_key, rule.agent)
        if is_its and call.tool.casefold() in map(str.casefold, rule.tool):
            yield rule


def _named(name: Any, names: dict[str, str]) -> str:
    return names.get(name_key(str(name)), str(name))


def _send(talk: Conversation, call: Action, rule: MessageRule, names: dict[str, str]) -> bool:
    text, to = dig(call.input, rule.text), rule.to or dig(call.input, rule.to_argument or "")
    if text is None or not to:
        lacking = rule.text if text is None else rule.to_argument
        talk.note(f"A call of {call.tool} has no argument {lacking!r}, so it stays an action.")
        return False
    hearers = [_named(name, names) for name in (to if isinstance(to, list) else [to])]
    arguments = decoded(call.input)
    rest = (
        {k: v for k, v in arguments.items() if k not in (rule.text, rule.to_argument)}
        if isinstance(arguments, dict)
        else {}
    )
    talk.say(call.agent, hearers, as_text(text), data=rest or None, time=call.time)
    if rule.reply and call.output is not None and len(hearers) == 1 and hearers != ["*"]:
        talk.say(hearers[0], [call.agent], as_text(call.output))
    return True


def _receive(talk: Conversation, call: Action, rule: InboxRule, names: dict[str, str], fetched: set[str]) -> bool:
    """An inbox may list old mail again. What is not mail in its result stays the call's output."""
    result = decoded(call.output)
    if isinstance(result, dict) and dig(result, rule.text) is None:
        result = next((value for value in result.values() if isinstance(value, list)), result)
    rest = []
    items = result if isinstance(result, list) else [result]
    for item in items:
        sender, text = dig(item, rule.sender), dig(item, rule.text)
        if sender is None or text is None:
            rest.append(item)
        elif as_text([call.agent, item]) not in fetched and _named(sender, names) != call.agent:
            fetched.add(as_text([call.agent, item]))
            talk.say(_named(sender, names), [call.agent], as_text(text))
    if len(rest) < len(items):
        call.output = rest
    return not rest


def _filing(talk: Conversation, call: Action, rule: FilingRule) -> Filing:
    arguments = decoded(call.input)
    text = (
        as_text(dig(arguments, rule.text)) if rule.text else "" if isinstance(arguments, dict) else as_text(arguments)
    )
    record = {key: value for key, value in arguments.items() if key != rule.text} if isinstance(arguments, dict) else {}
    if rule.fields:
        record = {field: value for field, path in rule.fields.items() if (value := dig(arguments, path)) is not None}
        for field in rule.fields.keys() - record.keys():
            talk.note(f"A call of {call.tool} has no argument {rule.fields[field]!r}, so its filing lacks {field}.")
    return Filing(agent=call.agent, name=rule.name or call.tool, record=record, text=text, time=call.time)
