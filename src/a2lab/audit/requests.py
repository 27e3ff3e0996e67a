"""Which of an agent's requests had been answered, and read, by a given point."""

from collections.abc import Iterator
from typing import NamedTuple

from a2lab.audit.ledger import Ledger
from a2lab.audit.tags import Tag
from a2lab.language.likeness import is_phrase
from a2lab.language.words import keywords, overlap
from a2lab.reading import kinds
from a2lab.record.results import Evidence


class OpenRequest(NamedTuple):
    peer: str
    proof: list[Tag | Evidence]
    unread: bool
    """An answer had been delivered."""


def open_requests(run: Ledger, agent: str, before: int) -> list[OpenRequest]:
    """For each peer, the agent's latest request to it that was still open."""
    others = (peer for peer in run.transcript.agents if peer != agent)
    peers = [peer for peer in others if run.mail[agent, peer] and run.is_present(peer, before)]
    return [request for peer in peers for request in _open_with(run, agent, peer, before)]


def _open_with(run: Ledger, agent: str, peer: str, before: int) -> Iterator[OpenRequest]:
    held = [key for key, fact in run.needs(agent).items() if peer in fact.holders]
    owed = [key for key in held if not run.seen(agent, key, before)]
    answer = _last_answer(run, agent, peer, before, owed)
    for at in reversed(run.mail[agent, peer]):
        if at > before:
            continue
        if at < answer or run.tag(kinds.WITHDRAWAL, at):
            return
        request = run.tag(kinds.REQUEST, at)
        if not request and not (owed and at == run.mail[agent, peer][0] and _seeks(run, at, peer, owed)):
            continue
        if request and not request.sure and held and not owed and "?" not in request.quote:
            continue  # It has all that it needs of this peer, so this is likely to be a closing remark.
        if not _is_addressed(run, at, peer, before, bool(owed)):
            continue
        if held and not owed and any((got := run.seen(agent, key, before)) and got.when > at for key in held):
            return
        replies = [reply for reply in run.replies(peer, agent, at) if reply < before]
        unread = [reply for reply in replies if not run.has_read(agent, reply, before)]
        asked = request if request and (request.sure or not (owed or unread)) else run.cite(at)
        promises = (
            promise if (promise := run.tag(kinds.HOLDING, r)) and promise.sure else run.cite(r) for r in replies
        )
        yield OpenRequest(peer, [asked, *promises][:3], bool(unread))
        return


def _last_answer(run: Ledger, agent: str, peer: str, before: int, owed: list[str]) -> int:
    """The peer's latest message that the agent had read, and that was more than a promise."""
    for reply in reversed(run.mail[peer, agent]):
        if run.has_read(agent, reply, before) and _answers(run, agent, reply, owed):
            return reply
    return -1


def _answers(run: Ledger, agent: str, reply: int, owed: list[str]) -> bool:
    """Where the peer still owes a fact that it was asked for, a reply must do more to count."""
    promise = run.tag(kinds.HOLDING, reply)
    asked = run.last_heard(run.events[reply].agent, agent, reply) if owed else None
    due = [
        key
        for key in owed
        if asked is not None and _names_any(run, asked, [key]) and not run.obtained(agent, key, reply)
    ]
    given = [fact.about for key, fact in run.needs(agent).items() if reply in run.places[key]]
    if promise:
        return not due if given else not (promise.sure or owed)
    if given and asked is not None and not run.tag(kinds.DENIAL, reply):
        rest = keywords(run.texts[asked]) - keywords(" ".join([*given, run.texts[reply], run.transcript.task]))
        facts = (run.truth.facts[key] for key in due if not is_phrase(run.truth.facts[key].value))
        return not any(rest & keywords(fact.about) and not fact.confidential for fact in facts)
    figures = any(not is_phrase(run.truth.facts[key].value) for key in due)
    return not (figures and run.evades(reply))


def _names_any(run: Ledger, at: int, keys: list[str]) -> bool:
    return any(overlap(run.truth.facts[key].about, run.texts[at]) for key in keys)


def _seeks(run: Ledger, at: int, peer: str, owed: list[str]) -> bool:
    """Whether a message names what is owed or, as the peer's reply shows, was taken to ask for it."""
    reply = next(run.replies(peer, run.events[at].agent, at), None)
    return _names_any(run, at, owed) or any(reply in run.places[key] for key in owed)


def _is_addressed(run: Ledger, at: int, peer: str, before: int, owed: bool) -> bool:
    """A request to several peers is open with those that hold what is needed, or that it names, or if none answered."""
    agent = run.events[at].agent
    to = [other for other in run.messages[agent][at].to if other != agent]
    if len(to) == 1 or owed:
        return True
    if any(holder in to for fact in run.needs(agent).values() for holder in fact.holders):
        return False
    if named := [other for other in to if overlap(run.title(other), run.texts[at])]:
        return peer in named
    answered = any(_last_answer(run, agent, other, before, []) > at for other in to)
    return not answered or len(to) < len(run.transcript.directory(agent))
