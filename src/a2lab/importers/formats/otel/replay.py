"""Steps into events. Each model call repeats the history before it, and only what is new becomes an event.

An agent called as a tool is a message and a reply, and one agent's output in another's input is a message between
them. Other output goes to whoever asked.
"""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from functools import partial

from a2lab.importers.conversation import Conversation, moment
from a2lab.importers.formats.otel.spans import Span
from a2lab.importers.formats.otel.steps import ModelStep, ToolStep, find_steps
from a2lab.importers.formats.otel.tree import is_tool, operation, owners
from a2lab.importers.messages.calls import OpenCalls
from a2lab.importers.messages.turns import Call, Outcome, Turn
from a2lab.record.events import Action, Event, Message, Thought, as_text

_QUOTABLE = 20
"""Shorter text can stand inside another agent's input by chance."""


class Replay:
    def __init__(self, key: str, spans: list[Span]) -> None:
        self.talk = Conversation(key=key)
        self.spans, self.owner = spans, owners(spans)
        self.calls = OpenCalls(self.talk)
        self.known_calls: set[str] = set()
        self.early: set[str] = set()
        """Calls whose tool started while the model's reply was still streaming."""
        self.resultless: list[tuple[Call, Action]] = []
        self.said: dict[str, Message] = {}
        self.taken: set[tuple[object, ...]] = set()
        self.known_texts: set[str] = set()
        self.asker: dict[str, str] = {}
        self.unheard: list[tuple[Message, str | None]] = []
        self.last_words: dict[ToolStep, Thought] = {}

    def run(self) -> Conversation:
        talk, steps = self.talk, find_steps(self.spans, self.owner)
        talk.note("Read as spans. Left out replayed history, and spans that are no model or tool call.")
        timeline: list[tuple[int, int, Callable[[], None]]] = []
        for model in steps.models:
            timeline.append((model.span.start, 3, partial(self._take_inputs, model)))
            answered = _answered(model.span)
            timeline.append((answered, 4 if answered == model.span.start else 0, partial(self._take_outputs, model)))
        for tool in steps.tools:
            timeline.append((tool.span.start, 2, partial(self._start_tool, tool)))
            if tool.callee:
                timeline.append((tool.span.end, 5 if tool.span.end == tool.span.start else 1, partial(self._end, tool)))
        for _, _, happen in sorted(timeline, key=lambda entry: entry[:2]):
            happen()
        self._address_the_rest()
        self.calls.close()
        for agent in dict.fromkeys(steps.blank):
            talk.gap(agent, "A model call has no content in its span.")
        for model in steps.models:
            if model.is_inference and model.agent in talk.agents:
                talk.agents[model.agent].own_log = True
                talk.agents[model.agent].tools |= {
                    name: about for turn in model.inputs for name, about in turn.tools.items()
                }
        silent = (
            model.agent for model in steps.models if model.is_inference and not model.outputs and not model.span.error
        )
        unread = ((m.agent, gap) for m in steps.models for turn in (*m.inputs, *m.outputs) for gap in turn.gaps)
        for agent, gap in dict.fromkeys(
            [*((agent, "A model call has no reply in its span.") for agent in silent), *unread]
        ):
            talk.gap(agent, gap)
        if steps.has_inner_calls:
            talk.note("Left out model calls that a tool made for itself.")
        for span in self.spans:
            talk.attributes |= {k: v for k, v in (span.resource | span.attributes).items() if k not in talk.attributes}
            if (card := span.attributes.get("gen_ai.agent.description")) and self.owner[span] in talk.agents:
                talk.agents[self.owner[span]].card = str(card)
        return talk

    def _take_inputs(self, step: ModelStep) -> None:
        turns = step.inputs
        last = max((n for n, turn in enumerate(turns) if turn.role == "assistant"), default=-1)
        counts = Counter[str]()
        for n, turn in enumerate(turns):
            text = turn.text.strip()
            if turn.role == "system":
                self.talk.instruct(step.agent, turn.text)
            elif turn.role == "assistant":
                self._recall(step, turn)
            elif text or turn.files:
                counts[text] += 1
                identity = (step.agent, step.invocation, text, counts[text], turns[last].text if last >= 0 else None)
                is_new = n > last and identity not in self.taken and (n == len(turns) - 1 or text not in self.said)
                self.taken.add(identity)
                self._hear(step, turn, is_new=is_new)
            for outcome in turn.outcomes:
                self._learn(outcome)

    def _recall(self, step: ModelStep, turn: Turn) -> None:
        """The agent's side of the history is new only where the export starts in mid-conversation."""
        unknown = [call for call in turn.calls if not self.known_calls & _identities(call)]
        is_unknown = turn.text.strip() and turn.text.strip() not in self.known_texts
        self._emit(step, Turn("assistant", texts=turn.texts if is_unknown else [], calls=unknown), None)
        if not is_unknown and (message := self.said.get(turn.text.strip())):
            self._reach(message, step.agent)

    def _hear(self, step: ModelStep, turn: Turn, *, is_new: bool) -> None:
        text = turn.text.strip()
        if step.caller and is_new:
            self._add_context(step, text, step.caller.request)
        elif relayed := self._relayed(step.agent, text):
            self._reach(relayed, step.agent)
            self.asker[step.agent] = relayed.agent
            if is_new:
                self._add_context(step, text, relayed.text.strip())
        elif is_new or text not in self.known_texts:
            sender = turn.name or (step.above if text not in self.said else None) or "user"
            time = moment(step.span.start) if is_new else None
            self.said[text] = self.talk.say(sender, [step.agent], turn.text, files=turn.files, time=time)
            self.asker[step.agent] = self.said[text].agent
        elif text in self.said:
            self._reach(self.said[text], step.agent)
        self.known_texts.add(text)

    def _relayed(self, agent: str, text: str) -> Message | None:
        """Another agent's output, which an orchestrator handed on as this one's input."""
        for message, _ in reversed(self.unheard):
            words = message.text.strip()
            if message.agent != agent and (words == text or (len(words) >= _QUOTABLE and words in text)):
                return message
        return None

    def _add_context(self, step: ModelStep, text: str, relayed: str) -> None:
        """What a prompt wraps round a peer's words was seen too, and is not the peer's."""
        self.talk.tell(step.agent, text.replace(relayed, "").strip())

    def _reach(self, message: Message, agent: str) -> None:
        if (name := self.talk.agent(agent)) not in (message.agent, *message.to):
            message.to.append(name)

    def _learn(self, outcome: Outcome) -> None:
        action = self.calls.take(outcome.id, outcome.tool)
        for n, (call, waiting) in enumerate(self.resultless):
            if action is None and outcome.id == call.id:
                action = waiting
                del self.resultless[n]
        if action:
            action.output, action.ok = outcome.output, action.ok and outcome.ok

    def _take_outputs(self, step: ModelStep) -> None:
        for turn in step.outputs:
            self._emit(step, turn, moment(_answered(step.span)))

    def _emit(self, step: ModelStep, turn: Turn, time: datetime | None) -> None:
        for thought in turn.thoughts:
            self.talk.think(step.agent, thought, time)
        if turn.texts and step.caller:
            self.last_words[step.caller] = Thought(agent=self.talk.agent(step.agent), text=turn.text, time=time)
            self.talk.events.append(self.last_words[step.caller])
        elif turn.texts or turn.files:
            message = self.said[turn.text.strip()] = self.talk.say(step.agent, [], turn.text, files=turn.files)
            message.time = time
            self.unheard.append((message, self.asker.get(step.agent)))
        self.known_texts.add(turn.text.strip())
        for call in turn.calls:
            self.known_calls |= _identities(call, are_all=True)
            if call.id in self.early:
                self.early.remove(call.id)
            else:
                self.calls.open(step.agent, call, time)
        for outcome in turn.outcomes:
            self._learn(outcome)

    def _start_tool(self, step: ToolStep) -> None:
        call, time = step.call, moment(step.span.start)
        if planned := self.calls.take(call.id, call.tool, call.arguments):
            self._remove(planned)
            step.agent = planned.agent if call.id else step.agent  # A graph may run tools outside the agent's span.
            if not isinstance(call.arguments, dict) and planned.input is not None:
                call.arguments = planned.input
        elif call.id:
            self.early.add(call.id)
        self.known_calls |= _identities(call, are_all=True)
        if step.callee:
            self.talk.say(step.agent, [step.callee], step.request, time=time)
            self.talk.note("An agent called as a tool is read as a message and its reply.")
            return
        action = self.talk.act(step.agent, call.tool, call.arguments, time)
        action.output, action.ok = step.outcome.output, step.outcome.ok
        if action.output is None:
            self.resultless.append((call, action))

    def _end(self, step: ToolStep) -> None:
        thought = self.last_words.get(step)
        reply = as_text(step.outcome.output) or (thought.text if thought else "")
        if step.outcome.failed or not reply:
            self.talk.gap(step.callee, "An agent called as a tool failed, or its reply is not in the spans.")
            return
        if thought and thought.text.strip() == reply.strip():
            self._remove(thought)
        self.talk.say(step.callee, [step.agent], reply, time=moment(step.span.end))

    def _remove(self, event: Event) -> None:
        events = self.talk.events
        del events[next(n for n in reversed(range(len(events))) if events[n] is event)]

    def _address_the_rest(self) -> None:
        """An output that no agent took in is the answer to whoever asked, unless that is a peer beside it."""
        relayers = {message.agent for message, _ in self.unheard if message.to}
        for message, asker in self.unheard:
            if not message.to and asker and asker not in relayers:
                message.to.append(asker)
            elif not message.to:
                self.talk.note("The spans do not show who received some output, so nobody is taken to have heard it.")


def _identities(call: Call, *, are_all: bool = False) -> set[str]:
    """A call is known by its id or, where one of its records has none, by its tool and arguments."""
    by_content = as_text([call.tool, call.arguments])
    if not call.id:
        return {by_content, f"no id {by_content}"}
    return {call.id, by_content} if are_all else {call.id, f"no id {by_content}"}


def _answered(span: Span) -> int:
    """Some frameworks keep a model call's span open while the tools that it asked for run."""
    if operation(span) == "invoke_agent":
        return span.end
    return min([span.end, *(child.start for child in span.children if is_tool(child))])
