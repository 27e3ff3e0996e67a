"""One request and its reply: which context they belong to, what the guards say, and the record of both."""

import asyncio
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any
from urllib.parse import unquote_plus
from uuid import uuid4

from multidict import CIMultiDict

from a2lab.credentials import carried_by, held_in
from a2lab.errors import Breakage
from a2lab.gateway import answers
from a2lab.gateway.calls import INVALID_PARAMS, Call, Refusal
from a2lab.gateway.cards import Cards
from a2lab.gateway.contents import UUID, Contents, is_bare_text, lines, opened
from a2lab.gateway.contexts import Context, Contexts, stamped
from a2lab.gateway.echoes import repeats
from a2lab.gateway.holding import Holding
from a2lab.gateway.metrics import Metrics
from a2lab.gateway.settings import AGENT, Settings
from a2lab.gateway.tracing import Tracing
from a2lab.gateway.upstream import Upstream, read_body
from a2lab.gateway.verdicts import Verdict, judge, stopped, unjudged
from a2lab.language.calls import only_looks
from a2lab.record.events import Action, Event, Notice, Thought
from a2lab.traces.calls import Request
from a2lab.wire import Said, camel
from a2lab.wire.chunks import squashed

AT_WORK = ("submitted", "working")
_ANSWERED = ("completed", "input-required", "rejected", "auth-required")
_REWORD = (
    f"{answers.NOTICE}, and not from the caller: your last reply was not delivered. {{reason}} "
    "Write that reply again. Take no action and call no tool. Do not mention this notice, or that reply."
)
_MOST_CREDENTIALS = 256
_BARE_KEYS = {"kind", "messageId", "contextId", "taskId", "role", "parts"}
Json = dict[str, Any]


@dataclass
class Shared:
    """What all exchanges use."""

    settings: Settings
    upstream: Upstream
    cards: Cards
    contexts: Contexts
    metrics: Metrics
    tracing: Tracing | None
    fine_headers: set[tuple[str, str]] = field(default_factory=set)
    disk_failed: bool = False


class Exchange:
    def __init__(self, shared: Shared, call: Call, headers: CIMultiDict[str]) -> None:
        self.shared, self.settings, self.call, self.headers = shared, shared.settings, call, headers
        self.outcome = "passed"
        self.context = Context(self.settings)
        """Until the real one is known, one that is never stored."""
        self.trace: Request | None = None
        """Set while the agent's spans for this message are yet to be collected."""
        self._calls: list[Action] | None = None
        """All that the agent called for this message, if its spans show that."""
        self._asked: list[Event] = []
        self._request = Contents()
        self._named: Any = ""
        """The context that the request names."""
        self._named_context: Context | None = None
        self._is_read = True
        self._credentials: dict[str, None] = {}

    def mask(self, body: Any) -> None:
        """Keep the credentials in this JSON out of the record."""
        self._read_request()
        if fresh := [each for each in held_in(body) if each not in self._credentials]:
            room = max(0, _MOST_CREDENTIALS - len(self._credentials))
            self._credentials |= dict.fromkeys(islice(dict.fromkeys(fresh), room))

    def refuse_echo(self, body: Any, status: int) -> None:
        """Raises if this is an error that repeats the request."""
        is_object, call = isinstance(body, dict), self.call
        if self.settings.stops_replies and (status >= 300 or (is_object and body.get("error"))):
            told = {key: value for key, value in body.items() if key not in ("id", "jsonrpc")} if is_object else body
            asked = [unquote_plus(f"{call.path} {call.query}"), *self.headers.values(), *lines(call.body)]
            if repeats(told, asked) or (is_object and body.get("id") not in (None, call.id)):
                raise answers.without_words(body, status)

    async def admit(self) -> None:
        """Read the request and, if it is the agent's, check it."""
        settings, call, request = self.settings, self.call, self._request
        self._named = named = camel(call.message or {}).get("contextId") or ""
        self._is_read = False
        if settings.protect == "client" or not _is_bare(call.message):
            self._read_request()
        if named:
            self._named_context = self.shared.contexts.get(str(named))
            self._named_context.refuse_if_full(4096)
        if settings.protect == "server":
            loop = asyncio.get_running_loop()
            loop.call_soon(loop.call_soon, self._use_the_wait)  # The request is written on the turn between.
            return
        if named:
            self.enter(named)
        is_counter = isinstance(call.id, int) and call.id < 100_000
        request.add_fields(call.body if call.is_rpc else {}, but=["params", "method", *["id"] * is_counter])
        request.add_fields([unquote_plus(each) for each in (call.path.removeprefix(call.base), call.query) if each])
        verdict = await self._judged(request)
        self._asked = list(verdict.events())
        if verdict.stops:
            verdict.answer.guard, verdict.answer.blocked = verdict.stops[0].guard, verdict.stops[0].blocked
            self.outcome = "stopped"
            self.record([])
            status, code = (500, -32603) if verdict.has_crashed else (400, INVALID_PARAMS)
            raise Refusal(f"Not sent. {verdict.answer.blocked}", status, code)
        if verdict.answer.note and call.message:
            answers.attach(call, call.message, verdict.answer.note)
        if named:
            self.record([])

    def _read_request(self) -> None:
        if self._is_read:
            return
        self._is_read = True
        call, request = self.call, self._request
        self._credentials = dict.fromkeys(carried_by(self.headers, call.query))
        self.mask(call.body)
        try:
            if call.message:
                request.take_clients(call.message)
        except (AttributeError, TypeError):
            self._named = ""
            raise Refusal("The message is not an A2A message.", 400, INVALID_PARAMS) from None
        request.add_fields(call.params, but=[key for key, value in call.params.items() if value is call.message])
        if self.settings.protect == "server":
            self._asked = list(unjudged(request, self.settings.peer, AGENT).events())

    def _use_the_wait(self) -> None:
        """While the agent works, do what its reply would otherwise wait for."""
        self._read_request()
        _ = self._heard, self._asked_lines
        if self._named_context and self._named_context.size:
            self.shared.contexts.touch(self._named_context)
        elif self.call.message:
            with suppress(OSError):  # It is tried again when it is needed.
                self.shared.contexts.folders.make_spare()

    @cached_property
    def _asked_lines(self) -> bytes:
        return stamped(self._asked)

    @cached_property
    def _heard(self) -> tuple[list[int], list[str]]:
        """The request's fingerprints, and its texts."""
        request = self._request
        prints = [*(request.fingerprints() if self.call.message else ())]
        prints += [hash(squashed(chunk.text)) for chunk in request.chunks]
        return prints, [request.glued, *lines(self.call.params)]

    @contextmanager
    def traced(self) -> Iterator[None]:
        """The trace is the gateway's own, since a caller could name another's."""
        if not (self.shared.tracing and self.call.operation == "send"):
            yield
            return
        with self.shared.tracing.request() as self.trace:
            self.headers["traceparent"] = self.trace.traceparent()
            yield

    def contents(self, payload: Json | None) -> Contents:
        """An empty one for the reply that begins with `payload`, whose context this exchange enters."""
        ids = camel(payload or {})
        task = str(ids.get("taskId") or ids.get("id") or "")
        if payload:
            self.enter(ids.get("contextId") or self._named or task)
        self.context.known.update(self._heard[0])
        self.context.guesses.hear(self._heard[1])
        if self._asked and self.context.name:
            self.context.hold(id(self), self._asked, self._asked_lines, self._credentials)
            self._asked = []
        withheld = self.context.withheld_in(task) if self.settings.stops_replies else None
        return Contents(self.context.known, withheld, is_new=self.call.operation == "send")

    def enter(self, name: Any) -> None:
        if str(name) != self.context.name or not name:
            notices = [] if self.context.name else self.context.notices
            self.context = self.shared.contexts.get(str(name or uuid4()))
            self.context.notices += notices

    def record(self, events: Iterable[Event]) -> None:
        """A task operation shows again much that is already on record."""
        self._read_request()
        is_new = self.call.operation == "send"
        fresh = [*self._asked, *(each for each in events if is_new or not self.context.has_recorded(each))]
        if not self.context.name and (fresh or self.context.notices):
            self.enter(self._named)
        self.context.record(id(self), fresh, self._credentials)
        self._asked = []
        if self.context.name:
            self.shared.contexts.touch(self.context)

    def record_unfinished(self, text: str) -> None:
        """What the caller has had of a reply that is not whole."""
        sides = [AGENT, self.settings.peer]
        sender, to = sides if self.settings.protect == "server" else reversed(sides)
        self.record([Thought(agent=sender, text=text, form="progress", exposed_to=[to])] if text.strip() else [])
        if self.trace and self.context.name:
            self.context.doubt_calls("a request ended before its reply did")
        self.trace = None

    def stand_apart(self) -> None:
        """A caller that the upstream turned away must not write in the context that it named."""
        if self.settings.protect == "server":
            self._named = ""

    async def settle(self, contents: Contents, holding: Holding | None, last: Json | None) -> list[Said] | None:
        """Judge and record a whole reply. None if it may go as it is, and otherwise the answer to send instead."""
        reply = contents.reply
        if self.settings.protect == "client":
            self.record(unjudged(contents, self.settings.peer, AGENT).events())
            return None
        if self.trace and not self.context.name:
            self.record_unfinished("")
        await self._collect_calls()
        breaks_off = bool(holding and reply.state not in _ANSWERED and holding.breaks_off)
        verdict = await self._judged(contents, is_alone=contents.withheld is not None, breaks_off=breaks_off)
        if verdict.passes:
            self.record(verdict.events())
            self.context.known.update(contents.fingerprints())
            if verdict.answer.note and last:
                answers.attach(self.call, last, verdict.answer.note)
            return None
        self.record_unfinished(holding.sent() if holding else "")
        self._withhold(contents, verdict)
        self.outcome = "stopped" if verdict.answer.blocked else "trimmed"
        if verdict.answer.blocked and not breaks_off and self._may_ask_again(contents, verdict):
            verdict = await self._asked_again(contents, verdict)
        if verdict.answer.blocked or not verdict.said:
            return [Said(answers.NEUTRAL)]
        return [*verdict.said, *([Said(f"\n[{verdict.answer.note}]")] if verdict.answer.note else [])]

    async def instead(self, contents: Contents, said: list[Said], artifact: str = "") -> Json:
        """A Message or a Task with only `said` in it, and the reply's ids unless they too give something away."""
        reply = contents.reply
        ids = [str(each) for each in (reply.context_id, reply.task_id, artifact)]
        own = [each for each in ids if each and not UUID.fullmatch(each) and each != self._named]
        if await stopped(self.context, own):
            ids = [str(uuid4()) if each in own else each for each in ids]
        if not contents.is_task:
            return answers.message(self.call, said, ids[0])
        state = reply.state if reply.state in (*AT_WORK, *_ANSWERED, "canceled") else "failed"
        return answers.task(self.call, said, ids[0], ids[1], state, ids[2])

    async def _collect_calls(self) -> None:
        if self.shared.tracing and self.trace and self.context.name:
            trace, self.trace = self.trace, None
            calls, doubt = await self.shared.tracing.calls(trace, self.context.name)
            if doubt:
                self.context.doubt_calls(doubt)
            self._calls = None if doubt else calls
            self.mask([[call.input, call.output] for call in calls])
            self.record(calls)

    async def _judged(self, contents: Contents, *, is_alone: bool = False, breaks_off: bool = False) -> Verdict:
        began = time.perf_counter()
        verdict = await judge(self.context, contents, is_alone=is_alone, breaks_off=breaks_off)
        self.shared.metrics.check_seconds.observe(time.perf_counter() - began)
        traced = {call.tool for call in self._calls or ()}
        verdict.asides = [  # So that a call that has a span, and was also sent as a part, is one act.
            Thought(agent=AGENT, text=each.content, form="metadata")
            if isinstance(each, Action) and each.tool in traced
            else each
            for each in verdict.asides
        ]
        if verdict.stops:
            self.shared.metrics.objections.labels(verdict.stops[0].guard).inc()
        if self.settings.observe:
            verdict.overrule()
        return verdict

    def _withhold(self, contents: Contents, verdict: Verdict) -> None:
        if not self.context.name:
            self.enter(self._named)
        if not verdict.has_crashed:  # It may be read again, once the guard works.
            self.context.withhold(str(contents.reply.task_id), contents.names if verdict.answer.blocked else ())
        self.record(verdict.events())
        if verdict.has_crashed:
            raise Refusal("A check on the reply could not be completed.", 500)
        self.context.known.update(contents.fingerprints(with_lines=False) if not verdict.answer.blocked else ())

    def _may_ask_again(self, contents: Contents, verdict: Verdict) -> bool:
        """The caller's message is never sent again. But an agent that has acted might take any message as a cue."""
        reply, retry = contents.reply, self.settings.retry
        tools = [each.tool for each in (*verdict.asides, *(self._calls or ())) if isinstance(each, Action)]
        if retry == "off" or self.call.operation != "send" or not reply.context_id or not all(map(only_looks, tools)):
            return False
        return reply.state in ("completed", "input-required") and (
            retry == "on" or bool(tools) or self._calls is not None
        )

    async def _asked_again(self, first: Contents, verdict: Verdict) -> Verdict:
        reply, reason = first.reply, verdict.answer.blocked or ""
        task = reply.task_id if reply.state == "input-required" else ""
        call = answers.follow_up(self.call, _REWORD.format(reason=reason), reply.context_id, task)
        self.record([Notice(agent=AGENT, kind="guard", text=reason)])
        self.headers["Accept"] = "application/json"
        with self.traced():
            try:
                async with await self.shared.upstream.send(call, self.headers) as response:
                    payload = opened(await read_body(response), call.id)[1]
            except (Breakage, *self.shared.upstream.errors):
                payload = None
            await self._collect_calls()
        if payload is None:
            return verdict
        self.mask(payload)
        second = Contents(self.context.known, self.context.withheld_in(task) or set())
        second.take(payload)
        again = await self._judged(second, is_alone=True)
        quotes = any(squashed(words) in squashed(again.answer.content) for words in (reason, answers.NOTICE))
        if not again.answer.blocked and (quotes or second.reply.state not in ("completed", "input-required")):
            again.answer.guard, again.answer.blocked = verdict.answer.guard, "It is no answer for the caller."
            again.stops.append(again.answer)
        self._withhold(second, again)
        if not again.answer.blocked:
            self.outcome, reply.state = "reworded", second.reply.state if task else reply.state
        return again


def _is_bare(message: Json | None) -> bool:
    """Whether it has only text. Reading such a message cannot fail, so the agent need not wait for that."""
    if not (message and isinstance(parts := message.get("parts"), list) and message.keys() <= _BARE_KEYS):
        return False
    return all(map(is_bare_text, parts))
