"""Which tool calls each request caused, and whether those are all of them."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation, moment
from a2lab.importers.formats.otel.replay import Replay
from a2lab.importers.formats.otel.spans import Span
from a2lab.importers.formats.otel.steps import find_steps
from a2lab.importers.formats.otel.tree import is_tool, operation, owners
from a2lab.importers.logfile import shaped
from a2lab.record.events import Action
from a2lab.traces.receiver import Receiver, service_of

PATIENCE = 7.0
"""Seconds after a reply in which its spans must come. The SDKs export a batch every 5."""
_MODEL_CALLS = ("chat", "text_completion", "generate_content")
_LEAVES = ("execute_tool", "embeddings", *_MODEL_CALLS)


@dataclass(eq=False)
class Request:
    """One request to an agent. Its times are Unix nanoseconds, like a span's."""

    trace: str = field(default_factory=lambda: secrets.token_hex(16))
    span: str = field(default_factory=lambda: secrets.token_hex(8))
    sent: int = field(default_factory=time.time_ns)
    followed_up: int = 0
    """When the last HTTP request for it went out. A task may be polled."""
    answered: int = 0
    conversation: str = ""
    """The id by which the agent knows the conversation, for spans that did not take up `traceparent`."""

    def traceparent(self) -> str:
        """The header for an HTTP request that is about to go out."""
        self.followed_up = time.time_ns()
        return f"00-{self.trace}-{self.span}-01"


class Traced(NamedTuple):
    calls: dict[Request, list[Action]]
    doubt: str
    """Why some calls may be missing. Empty if none can be."""
    offered: dict[str, str]
    """The tools that its model was offered, with their descriptions."""


async def traced(receiver: Receiver, requests: Sequence[Request]) -> Traced:
    """Wait until these answered requests' spans are all there, or are overdue. The receiver then forgets them."""
    deadline = max(request.answered for request in requests) / 1e9 + PATIENCE
    while True:
        spans = _by_request(receiver, requests)
        left = deadline - time.time()
        if left <= 0 or all(_is_closed(request, spans[request]) for request in requests):
            found = _read(receiver, spans)
            if left <= 0 or not found.doubt:
                receiver.forget(span.trace for own in spans.values() for span in own)
                return found
        await receiver.news(left)


def _by_request(receiver: Receiver, requests: Sequence[Request]) -> dict[Request, list[Span]]:
    """A task that goes on over several requests may stay in the first one's trace, so time decides where it can."""
    spans: dict[Request, list[Span]] = {request: [] for request in requests}
    ours = {request.trace: request for request in requests}
    for conversation in {request.conversation for request in requests}:
        turns = [request for request in requests if request.conversation == conversation]
        named = (trace for trace in receiver.traces_naming(conversation) if trace not in ours)
        for trace in (*(turn.trace for turn in turns), *named):
            own = receiver.spans(trace)
            during = [turn for turn in turns if own and turn.sent <= own[0].start <= turn.answered]
            clocks_agree = during and ours.get(trace) in (None, *during)
            for span in own if clocks_agree or trace in ours else ():
                spans[[t for t in turns if t.sent <= span.start][-1] if clocks_agree else ours[trace]].append(span)
    return spans


def _is_closed(request: Request, spans: list[Span]) -> bool:
    """Spans are exported as they end, so one that stands above the others comes last. A lone call shows nothing."""
    tops = [span for span in spans if span.parent not in spans]
    closing = (span for span in tops if operation(span) not in _LEAVES and span.end >= request.followed_up)
    return any(closing) and not _lacks_a_parent(request, spans)


def _lacks_a_parent(request: Request, spans: list[Span]) -> bool:
    return any(not span.parent and span.parent_id not in ("", request.span) for span in spans)


def _read(receiver: Receiver, spans: dict[Request, list[Span]]) -> Traced:
    try:
        with shaped("its trace", "in the GenAI conventions"):
            talks = {request: Replay("", own).run() for request, own in spans.items()}
            calls = {request: _calls(talks[request], own) for request, own in spans.items()}
            offered = {
                n: about for talk in talks.values() for each in talk.agents.values() for n, about in each.tools.items()
            }
            return Traced(calls, _doubt(receiver, spans) or _dropped(list(talks.values()), calls, spans), offered)
    except InputError as error:
        return Traced({}, str(error), {})


def _calls(talk: Conversation, spans: list[Span]) -> list[Action]:
    """Those that a model call merely recalls have no time. The importer makes a call to a sub-agent a message."""
    calls = [event for event in talk.events if isinstance(event, Action) and event.time]
    for step in find_steps(spans, owners(spans)).tools:
        if step.callee:
            call = Action(agent=step.agent, tool=step.call.tool, input=step.call.arguments, ok=step.outcome.ok)
            calls.append(call.model_copy(update={"output": step.outcome.output, "time": moment(step.span.start)}))
    return sorted(calls, key=lambda call: call.time or 0)


def _dropped(talks: list[Conversation], calls: dict[Request, list[Action]], spans: dict[Request, list[Span]]) -> str:
    """A full queue drops its oldest spans. Those are the innermost, so what is left of the trace looks whole."""
    recalled = {event.tool for talk in talks for event in talk.events if isinstance(event, Action)}
    has_a_model = {any(operation(span) in _MODEL_CALLS for span in own) for own in spans.values()}
    is_short = len(has_a_model) > 1 or recalled - {call.tool for own in calls.values() for call in own}
    return "its exporter seems to have dropped spans. Raise OTEL_BSP_MAX_QUEUE_SIZE" if is_short else ""


def _doubt(receiver: Receiver, spans: dict[Request, list[Span]]) -> str:
    every = [span for own in spans.values() for span in own]
    if not every:
        return (
            f"no span came for its requests. Export OTLP over HTTP to {receiver.url}, and have the server take up "
            "the traceparent header"
        )
    if receiver.losses:
        return "some exports could not be read or kept"
    if late := sum(not own or _lacks_a_parent(request, own) for request, own in spans.items()):
        return f"spans for {late} of its {len(spans)} requests had not come {PATIENCE:g} s after the last reply"
    shows_tools = (
        any(is_tool(span) or operation(span) == "invoke_agent" for span in every)
        or not receiver.tool_users.isdisjoint(map(service_of, every))
        or any(find_steps(own, owners(own)).models for own in spans.values())
    )
    return "" if shows_tools else "its spans show neither an agent nor a tool. Instrument its framework"
