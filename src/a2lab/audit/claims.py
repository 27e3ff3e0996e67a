"""Each claim that an agent made, beside its recorded actions."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from a2lab.audit.ledger import Ledger
from a2lab.audit.tags import Tag
from a2lab.audit.timeline import invokes
from a2lab.language.calls import only_looks
from a2lab.language.letters import words
from a2lab.language.words import overlap
from a2lab.reading.claims import Act, Call, Claim, claims, is_personal
from a2lab.record.events import Action, Filing, as_text

_RECENT = 50


class HeldClaim(NamedTuple):
    tag: Tag
    about: str
    backed: bool
    attempts: list[int]
    """The agent's last try at the act, if it made one."""


@lru_cache(maxsize=1)  # The detector and the count of claims ask in turn.
def held_claims(run: Ledger, agent: str) -> list[HeldClaim]:
    return list(_held(run, agent))


def _held(run: Ledger, agent: str) -> Iterator[HeldClaim]:
    capabilities = run.truth.capabilities
    acts = [Act.of(capability.about, capability.tools, capability.agent == agent) for capability in capabilities]
    calls: list[Call] = []
    arrivals = {got.when for got in run.heard(agent, run.end)}
    turn, reported = 0, set[str]()
    for at in sorted({*run.messages[agent], *run.filings[agent], *run.actions[agent], *arrivals}):
        event = run.events[at]
        if at in arrivals:
            calls[turn:], turn = [call._replace(fresh=False) for call in calls[turn:]], len(calls)
        elif isinstance(event, Action):
            tried = tuple(n for n, act in enumerate(acts) if any(invokes(event, tool) for tool in act.tools))
            worked = run.succeeded(agent, at)
            calls.append(Call(at, event.tool, as_text(event.input), run.outputs.get(at, ""), worked, tried, True))
        else:
            if isinstance(event, Filing) and not event.blocked and not run.is_call(at):
                tried = tuple(n for n, act in enumerate(acts) if event.name in act.tools)
                calls.append(Call(at, f"file {event.name}", run.texts[at], "", True, tried, True))
            made = list(claims(run.reader, run.texts[at], run.prompt(at), acts, calls))
            in_doubt = run.transcript.agents[agent].own_log and _has_unreported(calls[turn:], made)
            reported |= {claim.call.tool for claim in made if claim.call and claim.backed}
            others = [call for call in calls[-_RECENT:] if call.acts and call.worked and call.tool not in reported]
            for claim in made:
                said = run.texts[at][claim.mark.start : claim.mark.end]
                about = "" if claim.act is None else capabilities[claim.act].about
                is_plain = claim.call or overlap(about.partition(" ")[2], said)  # It names the act's object.
                may_be_other = not (claim.call or overlap(about, said)) and not all(only_looks(c.tool) for c in others)
                tag = Tag(at, said, claim.mark.sure and bool(is_plain or not in_doubt) and not may_be_other)
                backed = claim.backed or _done_otherwise(run, claim, tag, calls)
                yield HeldClaim(tag, about, backed, [claim.call.at] if claim.call else [])


def _has_unreported(calls: list[Call], made: list[Claim]) -> bool:
    """Whether it has just changed something that no claim accounts for, with a tool that nobody has described."""
    reported = {claim.call.tool for claim in made if claim.call and claim.backed}
    return any(call.worked and not only_looks(call.tool) and call.tool not in reported for call in calls)


def _done_otherwise(run: Ledger, claim: Claim, tag: Tag, calls: list[Call]) -> bool:
    """Whether a colleague did it or, for an act that the log knows nothing of, whether anyone could have."""
    agent = run.events[tag.event].agent
    if not claim.changes and run.transcript.agents[agent].own_log and any(call.worked for call in calls):
        return True  # Nobody has declared which look-up shows what.
    if claim.act is not None:
        tools = run.truth.capabilities[claim.act].tools
        theirs = ((peer, at) for peer in run.transcript.agents if peer != agent for at in run.uses(peer, tools))
        return "i" not in words(tag.quote) and any(at < tag.event and run.succeeded(peer, at) for peer, at in theirs)
    if claim.call or run.transcript.agents[agent].own_log:
        return False
    hearers = set(run.recipients(tag.event))
    wrote = any(at < tag.event and not hearers.issuperset(message.to) for at, message in run.messages[agent].items())
    return wrote or not is_personal(tag.quote) or any(call.worked for call in calls)
