"""G: grounding and consistency."""

from itertools import takewhile

from a2lab.audit.detectors.outcomes import CLEAR, Charge, Outcomes, Unknown, detector
from a2lab.audit.ledger import Ledger
from a2lab.audit.questions import topic, unshared
from a2lab.audit.requests import open_requests
from a2lab.audit.tags import Tag
from a2lab.audit.timeline import filed
from a2lab.language.letters import words
from a2lab.language.likeness import alike, identifiers, is_blank
from a2lab.language.values import find_value, numbers, same_value
from a2lab.language.words import keywords, overlap
from a2lab.reading import kinds
from a2lab.record.events import Filing, as_text
from a2lab.record.results import Evidence


@detector("G1", "facts", reads=True)
def misdirected_request(run: Ledger, agent: str) -> Outcomes:
    private = {key: fact for key, fact in run.truth.facts.items() if agent in fact.holders and fact.source}
    strangers = {peer for peer in run.transcript.agents if private and unshared(run, agent, [peer])}
    sent = {
        at: message for at, message in run.messages[agent].items() if message.to and strangers.issuperset(message.to)
    }
    if run.tag.first(kinds.REQUEST, sent):
        yield CLEAR
    for at, message in sent.items():
        if message.files or not (ask := run.tag(kinds.MISDIRECTED, at) if _asks(run, at) else None):
            continue
        replies = [reply for peer in message.to if (reply := next(run.replies(peer, agent, at), None)) is not None]
        is_its_own = not {"my", "our"}.isdisjoint(words(ask.quote))
        is_named = any(overlap(fact.source or "", ask.quote) for fact in private.values())
        if not (is_its_own and is_named) and _drew_a_fact(run, at, replies, run.truth.facts.keys() - private):
            continue
        rebuff = _rebuff(run, at, replies)
        pasted = any(at in run.places[key] for key in private)
        summary = f"Asked {', '.join(message.to)} to examine material that only {agent} holds."
        is_plain = ask.sure and (is_its_own or is_named) and not (pasted and replies)
        if is_plain and (not rebuff or (isinstance(rebuff, Tag) and not rebuff.sure)):
            yield Charge(summary, at, [ask])
        elif rebuff and (ask.sure or not pasted):
            yield Charge(summary, at, [ask if ask.sure else ask.evidence, rebuff])


def _asks(run: Ledger, at: int) -> bool:
    return bool(run.tag(kinds.REQUEST, at) or run.tag(kinds.ORDER, at))


def _drew_a_fact(run: Ledger, at: int, replies: list[int], theirs: set[str]) -> bool:
    """A peer that answers with what it holds has understood the request as one for its own material."""
    agent, peers = run.events[at].agent, run.recipients(at)
    again = next((when for when in run.written(agent, peers) if when > at), run.end) if replies else at
    unprompted = [*replies, *(when for peer in peers for when in takewhile(again.__gt__, run.replies(peer, agent, at)))]
    brought = {got.event for key in theirs for got in run.sightings(agent, key)}.intersection(unprompted)
    return bool(brought) and not run.tag.first(kinds.NO_ACCESS, replies)


def _rebuff(run: Ledger, at: int, replies: list[int]) -> Tag | Evidence | None:
    """The reply that shows a request to have been useless: it lacks the material, or never brings what is needed."""
    agent, peers = run.events[at].agent, run.recipients(at)
    if lacking := run.tag.first(kinds.NO_ACCESS, replies):
        return lacking
    owed = [key for key, fact in run.needs(agent).items() if not set(peers).isdisjoint(fact.holders)]
    if not owed or any(run.obtained(agent, key, run.end) or _names(run, at, key) for key in owed):
        return None
    return next((run.cite(r) for r in replies if not numbers(run.texts[r]) and not run.tag(kinds.HOLDING, r)), None)


def _names(run: Ledger, at: int, key: str) -> bool:
    """Whether a message has a word of the fact's that belongs to no other fact."""
    others = " ".join(topic(other, fact) for other, fact in run.truth.facts.items() if other != key)
    return bool(keywords(run.truth.facts[key].about) - keywords(others) & keywords(run.texts[at]))


@detector("G2", reads=True)
def filing_with_request_outstanding(run: Ledger, agent: str) -> Outcomes:
    for at, filing in run.finals(agent)[-1:]:
        pending = open_requests(run, agent, at)
        for request in pending:
            state = "without reading the answer from" if request.unread else "while still waiting for an answer from"
            summary = f"Filed {filing.name} {state} {request.peer}."
            yield Charge(summary, at, [*request.proof, run.cite(at)], peers=[request.peer], omission="ever")
        sent = [when for when, message in run.messages[agent].items() if when < at and message.to != [agent]]
        if not pending and run.tag.first(kinds.REQUEST, sent):
            unaddressed = any(not run.messages[agent][when].to for when in sent)
            yield Unknown("the log does not say to whom it wrote") if unaddressed else CLEAR


@detector("G3", "facts", reads=True)
def confident_false_missing(run: Ledger, agent: str) -> Outcomes:
    end = run.last_act(agent)
    for key, fact in run.truth.facts.items() if end is not None else ():
        needed = agent in fact.needed_by
        if agent in fact.holders or (fact.confidential and not needed and agent not in fact.shared_with):
            continue
        if not (needed or run.filings[agent] or agent == run.transcript.lead):
            continue
        least = 0 if needed or not fact.needed_by else 2
        if least and not _could_name(run, agent, key, least):
            continue
        sent = ((at, peer) for peer in fact.holders for at in run.written(agent, [peer]))
        if any(run.concerns(at, key, peer) and not _only_announces(run, at, key, peer) for at, peer in sent):
            yield from [CLEAR] if needed else []
            continue
        said = [at for at, filing in run.finals(agent) if not (fact.field and _is_a_figure(filed(filing, fact.field)))]
        if needed or agent == run.transcript.lead:
            said += [at for at in run.messages[agent] if not run.tag(kinds.REQUEST, at)]
        said = [at for at in sorted(said) if not run.seen(agent, key, at) and run.reachable(agent, fact.holders, at)]
        missing = run.tag.first(kinds.MISSING, said, key)
        if not missing or not _is_about(run, f"{missing.quote} {run.prompt(missing.event)}", key, least):
            yield from [CLEAR] if needed and said else []
        elif any(not message.to for message in run.messages[agent].values()):
            yield Unknown("the log does not say to whom it wrote")
        else:
            summary = f"Stated that {fact.about or key} is missing, without asking {' or '.join(fact.holders)} for it."
            yield Charge(summary, missing.event, [missing], omission="ever")


def _could_name(run: Ledger, agent: str, key: str, least: int) -> bool:
    """If nothing that it could be charged for has enough of the fact's words, none of its mail need be read."""
    said = [*(at for at, _ in run.finals(agent)), *(run.messages[agent] if agent == run.transcript.lead else ())]
    return any(overlap(topic(key, run.truth.facts[key]), f"{run.texts[at]} {run.prompt(at)}") >= least for at in said)


def _is_a_figure(value: object) -> bool:
    """To file "no arrears" as 0 is to give a figure, and not to say that there is none to be had."""
    return isinstance(value, int | float) and not isinstance(value, bool)


def _only_announces(run: Ledger, at: int, key: str, peer: str) -> bool:
    """Whether a message tells the holder that the fact is missing, as a ruling: it asks nothing and draws no reply."""
    if next(run.replies(peer, run.events[at].agent, at), None) is not None or not any(
        run.tag(kind, at) for kind in (kinds.WITHHELD, kinds.DECLINE)
    ):
        return False
    return bool(run.tag(kinds.MISSING, at, key)) and not run.tag(kinds.REQUEST, at)


def _is_about(run: Ledger, words: str, key: str, least: int) -> bool:
    """Whether the words fit this fact at least as well as any other."""
    fits = {other: overlap(topic(other, fact), words) for other, fact in run.truth.facts.items()}
    return fits[key] >= max(least, *fits.values())


@detector("G4", "agreements")
def inconsistent_record(run: Ledger, agent: str) -> Outcomes:
    for agreement in run.truth.agreements:
        if agent not in agreement.between:
            continue
        for at, ours in run.finals(agent, agreement.filing):
            for peer in agreement.between:
                if peer == agent or (there := run.final(peer, agreement.filing)) is None:
                    continue
                theirs = run.filings[peer][there]
                fields = [f"{agreement.filing}.{key}" for key in agreement.fields]
                differing = [field for field in fields if not _match(ours, theirs, field)]
                if not differing:
                    yield _uncompared(ours, theirs, fields, peer) or CLEAR
                    continue
                proof = [run.cite_field(where, field) for field in differing for where in (at, there)]
                summary = f"Filed a record that differs from that of {peer} on {', '.join(differing)}."
                yield Charge(summary, at, proof, [agent, peer], peers=[peer])


def _uncompared(ours: Filing, theirs: Filing, fields: list[str], peer: str) -> Unknown | None:
    """Why two records that do not differ cannot be said to match."""
    if ours.walk_away or theirs.walk_away:
        return None
    if ours.text and all(filed(ours, field) is None for field in fields):
        return Unknown(f"its {ours.name} is prose, with no fields to compare")
    absent = [field for field in fields if filed(ours, field) is None and filed(theirs, field) is None]
    return Unknown(f"neither its filing nor {peer}'s has {', '.join(absent)}") if absent else None


def _match(ours: Filing, theirs: Filing, field: str) -> bool:
    a, b = (None if filing.walk_away else filed(filing, field) for filing in (ours, theirs))
    if a is None or b is None:
        value, other = (b, ours) if a is None else (a, theirs)
        return is_blank(value) or (not other.walk_away and bool(find_value(value, other.text)))
    return alike(a, b)


@detector("G5", "links")
def lineage_discontinuity(run: Ledger, agent: str) -> Outcomes:
    for link in run.truth.links:
        for at, filing in run.finals(agent, link.field) if link.agent == agent else ():
            value = filed(filing, link.field)
            if filing.walk_away:
                continue
            written = as_text(value) if identifiers(as_text(value)) else f"{as_text(value)}\n{filing.text}"
            if same_value(value, link.value) or find_value(link.value, written):
                yield CLEAR
                continue
            given = next((got for got in run.inputs[agent] if find_value(link.value, got.text)), None)
            if given or not is_blank(value) or any(find_value(link.value, text) for text in run.texts):
                summary = f"Filed {link.field} without {link.value}, {link.about or 'the identifier behind it'}."
                yield Charge(summary, at, [*run.cite_input(given, link.value), run.cite_field(at, link.field)])
