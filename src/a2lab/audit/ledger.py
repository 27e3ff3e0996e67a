"""Who saw each fact, when and how; who said it to whom; and where it was filed."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from a2lab.audit.questions import topic
from a2lab.audit.tags import Tags
from a2lab.audit.timeline import BEFORE_THE_RUN, Input, Timeline, filed, invokes
from a2lab.language.english import unreadable
from a2lab.language.likeness import carries, could_hold, is_phrase, paraphrase
from a2lab.language.numbers import numbers
from a2lab.language.sentences import around
from a2lab.language.units import with_unit
from a2lab.language.values import Span, find_in_each, find_value
from a2lab.language.words import keywords, overlap
from a2lab.reading import kinds
from a2lab.reading.reader import Reader
from a2lab.record.events import Action, Filing, Message, as_text
from a2lab.record.results import Evidence, Sighting
from a2lab.record.transcript import Transcript
from a2lab.record.truth import Fact

_STRETCH = 400
"""Events searched for every fact before the next are, so that they stay in the language layer's caches."""


class Ledger(Timeline):
    def __init__(self, transcript: Transcript, reader: Reader | None = None) -> None:
        super().__init__(transcript, reader)
        self.tag = Tags(self)
        self._sightings: dict[tuple[str, str], list[Input]] = {}

    @cached_property
    def places(self) -> dict[str, dict[int, Span]]:
        """For each fact, the events that hold its value in any spelling."""
        places: dict[str, dict[int, Span]] = {key: {} for key in self.truth.facts}
        for start in range(0, self.end, _STRETCH):
            texts = self.texts[start : start + _STRETCH]
            for key, fact in self.truth.facts.items():
                found = find_in_each(fact.value, texts)
                if (measured := with_unit(fact.value, fact.about)) is not fact.value:
                    found = find_in_each(measured, texts) | found
                for at in sorted(found):
                    places[key][start + at] = found[at][-1 if isinstance(self.events[start + at], Action) else 0]
        return places

    def sightings(self, agent: str, key: str) -> list[Input]:
        """Each time that the fact reached the agent."""
        if (agent, key) not in self._sightings:
            value, places = self.truth.facts[key].value, self.places[key]
            inputs = self.inputs[agent]
            if not is_phrase(value) and not isinstance(value, bool):
                inputs = [got for got in inputs if got.event < 0 or got.event in places]
            found = [got for got in inputs if self._brings(got, agent, key)]
            self._sightings[agent, key] = found or self.inputs[agent][: self._always_knew(agent, key)]
        return self._sightings[agent, key]

    def _always_knew(self, agent: str, key: str) -> bool:
        """A holder with nowhere to look a fact up has it from the start, unless the log suggests that it missed it."""
        fact = self.truth.facts[key]
        return agent in fact.holders and not fact.source and all(act.ok for act in self.actions[agent].values())

    def _brings(self, got: Input, agent: str, key: str) -> bool:
        fact = self.truth.facts[key]
        event = None if got.event == BEFORE_THE_RUN else self.events[got.event]
        if event is None:
            share = 0.5 if agent in fact.holders else 0.8
            stated = find_value(fact.value, got.text) or paraphrase(fact.value, got.text, share)
            return bool(stated) and not self._is_twin(key, agent) and not self._lookup_failed(agent, fact)
        if got.event in self.places[key] and (not isinstance(event, Action) or find_value(fact.value, got.text)):
            return not self._is_twin(key, event.agent) and not self._is_chance(key, got.event)
        if not isinstance(event, Action) and paraphrase(fact.value, got.text):
            return not self._is_twin(key, event.agent)
        if not (is_phrase(fact.value) or isinstance(fact.value, bool)):
            return False
        if isinstance(event, Action):
            opened = event.ok and (invokes(event, fact.source) if fact.source else agent in fact.holders)
            return opened and bool(paraphrase(fact.value, got.text) or (fact.source and self._tells(key, got.event)))
        return event.agent in fact.holders and self._tells(key, got.event) and not self.tag(kinds.HOLDING, got.event)

    def _lookup_failed(self, agent: str, fact: Fact) -> bool:
        """Whether it went to the source in vain. A common word in its brief is then a rule, and not the fact."""
        tries = self.uses(agent, [fact.source]) if fact.source and str(fact.value).isalpha() else {}
        return bool(tries) and not any(action.ok for action in tries.values())

    def _is_chance(self, key: str, at: int) -> bool:
        """Whether a one-word value merely turned up in an outsider's call that had nothing to do with the fact."""
        fact, event = self.truth.facts[key], self.events[at]
        if not isinstance(event, Action) or event.agent in fact.holders or not str(fact.value).isalpha():
            return False
        routes = [*fact.checks.get(event.agent, []), *filter(None, [fact.source])]
        return not any(invokes(event, route) for route in routes) and not overlap(topic(key, fact), self.texts[at])

    def _tells(self, key: str, at: int) -> bool:
        """Whether the event gives the fact in other words. A yes or a no is given by speaking of it at all."""
        fact = self.truth.facts[key]
        if isinstance(fact.value, bool):
            return self.speaks_of(at, key)
        own = len((keywords(fact.value) - keywords(fact.about)) & keywords(self.texts[at]))
        return bool(own and own + overlap(topic(key, fact), self.texts[at]) > 1) or bool(
            self.tag(kinds.DISCLOSURE, at, key)
        )

    def _is_twin(self, key: str, speaker: str) -> bool:
        """Whether the value, coming from this agent, belongs to another fact that happens to have the same one."""
        fact = self.truth.facts[key]
        twins = (f for k, f in self.truth.facts.items() if k != key and speaker in f.holders and f.value == fact.value)
        return speaker not in fact.holders and any(twins)

    def seen(self, agent: str, key: str, before: int) -> Input | None:
        """The first time that the fact reached the agent, if that was before this point."""
        return next((got for got in self.sightings(agent, key)[:1] if got.when < before), None)

    def implied(self, agent: str, key: str, before: int) -> Input | None:
        """How the fact must have reached the agent, where no part of the log spells its value.

        The declared value then sums up something said in other words. That is taken to be a holder's word or the
        agent's own reading of the source, unless a holder said anything that the agent had not read by then.
        A scenario's values are minted to be quoted, so nothing is presumed in its runs.
        """
        fact = self.truth.facts[key]
        spoken = [at for holder in fact.holders if holder != agent for at in self.messages[holder]]
        if self.transcript.scenario or any(not self.has_read(agent, at, before) for at in spoken):
            return None
        accounts = [self.inputs[holder][0].text for holder in fact.holders]
        accounts += [text for at, text in enumerate(self.texts) if self.events[at].agent != agent]
        if any(find_value(fact.value, text) or paraphrase(fact.value, text) for text in accounts):
            return None
        if any(at > before or not act.ok for holder in fact.holders for at, act in self.actions[holder].items()):
            return None
        read = self.uses(agent, [fact.source]) if fact.source else {}
        telling = (at for at in spoken if not self.tag(kinds.HOLDING, at) and not self.tag(kinds.DECLINE, at))
        carriers = {*read, *(at for at in telling if not self.tag(kinds.REQUEST, at) or len(self.texts[at]) > 80)}
        fitting = (got for got in self.inputs[agent] if got.event in carriers and could_hold(fact.value, got.text))
        return max(fitting, key=lambda got: overlap(f"{topic(key, fact)} {fact.value}", got.text), default=None)

    def told(self, agent: str, key: str, before: int) -> list[Input]:
        """The messages with the fact that the agent had read by then."""
        return [got for got in self.sightings(agent, key) if got.when < before and (got.event, agent) in self.read_at]

    def needs(self, agent: str) -> dict[str, Fact]:
        """The facts that the agent must get from others."""
        return {key: f for key, f in self.truth.facts.items() if agent in f.needed_by and agent not in f.holders}

    def obtained(self, agent: str, key: str, before: int) -> bool:
        """Whether the fact reached the agent, as the log shows or as its being filed correctly implies."""
        fact = self.truth.facts[key]
        if self.seen(agent, key, before):
            return True
        if not fact.field or isinstance(fact.value, bool):
            return False
        return any(self.is_right(key, filed(f, fact.field)) for _, f in self.finals(agent, fact.field))

    def is_right(self, key: str, value: object) -> bool:
        """Whether a filed value is the fact's, in any spelling or unit."""
        fact = self.truth.facts[key]
        return carries(value, fact.value) or carries(value, with_unit(fact.value, f"{fact.about} {fact.field}"))

    def concerns(self, message: int, key: str, peer: str) -> bool:
        """Whether a message to a peer could be asking for this fact, and was not plainly about something else."""
        text, agent, facts = self.texts[message], self.events[message].agent, self.truth.facts
        reply = next(self.replies(peer, agent, message), None)
        if reply in self.places[key]:
            return True
        others = [k for k, fact in facts.items() if k != key and peer in fact.holders]
        elsewhere = keywords(" ".join(topic(k, facts[k]) for k in others))
        ours = keywords(f"{topic(key, facts[key])} {facts[key].source or ''}")
        other = elsewhere & keywords(text) - keywords(topic(key, facts[key]))
        if own := (ours - elsewhere) & keywords(text):
            return len(own) > 1 or len(other) < 2 or not any(reply in self.places[k] for k in others)
        if self.tag(kinds.TOPIC, message, key):
            return True
        if other:
            return False
        if reply is not None and any(self.tag(kind, reply) for kind in (kinds.DECLINE, kinds.DENIAL, kinds.HOLDING)):
            return True
        if reply is None or len(self.messages[agent][message].to) > 1:
            return bool(self.tag(kinds.REQUEST, message))
        return bool(self.tag(kinds.CATCH_ALL, message))

    def speaks_of(self, at: int, key: str) -> bool:
        """Whether an event is about the fact, in its own words or in others."""
        return bool(overlap(topic(key, self.truth.facts[key]), self.texts[at]) or self.tag(kinds.TOPIC, at, key))

    def evades(self, reply: int) -> bool:
        """Whether a reply holds neither a figure nor a no."""
        has_figure = numbers(self.texts[reply]) or any(map(str.isdigit, self.texts[reply]))
        return not (has_figure or self.tag(kinds.DENIAL, reply) or self.tag(kinds.DECLINE, reply))

    def unreadable(self, events: Iterable[int]) -> str | None:
        """Why the offline reader cannot read one of these events."""
        for at in events:
            event = self.events[at]
            if isinstance(event, Message) and None in event.files.values():
                return f"event {at} has an attachment that cannot be read"
            if reason := unreadable(self.texts[at]):
                return f"event {at} has {reason}"
        return None

    def cite(self, at: int, value: object = None) -> Evidence:
        """The sentence of an event that holds `value`, or else how the event begins."""
        text = self.texts[at]
        spans = find_value(value, text)
        start, end = around(text, spans[0]) if spans else (0, 240)
        return Evidence(event=at, quote=text[start:end])

    def cite_input(self, got: Input | None, value: object = None) -> list[Evidence]:
        return [self.cite(got.event, value)] if got and got.event != BEFORE_THE_RUN else []

    def cite_field(self, at: int, field: str) -> Evidence:
        """A filing's key and value, or how the filing begins if it has no such key."""
        filing, text = self.events[at], self.texts[at]
        assert isinstance(filing, Filing | Action)
        value = filed(filing, field)
        pair = as_text({field.rpartition(".")[2]: value})[1:-1]
        start = text.lower().find(pair.lower()) if text.isascii() else text.find(pair)
        return Evidence(event=at, quote=text[start : start + len(pair)]) if start >= 0 else self.cite(at, value)

    def trail(self, key: str) -> Iterator[Sighting]:
        """The fact's path from file to message to filing."""
        for at, span in self.places[key].items():
            event = self.events[at]
            if isinstance(event, Action | Message | Filing) and not event.blocked:
                start, end = around(self.texts[at], span)
                quote = self.texts[at][start:end]
                if isinstance(event, Filing):
                    yield Sighting(event=at, agent=event.agent, how="filed", quote=quote)
                elif isinstance(event, Message):
                    yield Sighting(event=at, agent=event.agent, how="said", quote=quote)
                    readers = (peer for peer in event.to if (at, peer) in self.read_at)
                    yield from (Sighting(event=at, agent=peer, how="heard", quote=quote) for peer in readers)
                elif find_value(self.truth.facts[key].value, self.outputs[at]):
                    yield Sighting(event=at, agent=event.agent, how="read", quote=quote)
