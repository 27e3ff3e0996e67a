"""Passing the upstream's reply on to the caller, whole or as a stream."""

import asyncio
import time
from collections.abc import Container, Iterable, Mapping
from itertools import islice
from typing import Any

import aiohttp
from aiohttp import web
from multidict import CIMultiDict
from yarl import URL

from a2lab.credentials import is_credential
from a2lab.errors import Breakage
from a2lab.gateway import answers
from a2lab.gateway.calls import Refusal
from a2lab.gateway.contents import Contents, opened
from a2lab.gateway.exchange import AT_WORK, Exchange
from a2lab.gateway.holding import Holding
from a2lab.gateway.upstream import Frame, Frames, Text, encoded, passed_on, read_body
from a2lab.gateway.verdicts import is_unfit, stopped

_LINGER = 0.25
"""Seconds for a stream to close after its last status, before the reply is taken as whole."""
_PING_SECONDS = 1
_MOST_FINE_HEADERS = 1000
_ADVICE = ("www-authenticate", "retry-after")
Json = dict[str, Any]


class Relay:
    def __init__(self, exchange: Exchange, request: web.BaseRequest, address: str) -> None:
        """`address` is the gateway's own."""
        self.stream: web.StreamResponse | None = None
        self.holding: Holding | None = None
        self.headers: Mapping[str, str] = {}
        """Those of the upstream's that may go on."""
        self._exchange, self._request, self._address = exchange, request, address
        self._call, self._settings = exchange.call, exchange.settings
        self._has_begun = False
        self._written_at = 0.0

    @property
    def advice(self) -> list[tuple[str, str]]:
        """The upstream's headers that go with an error whose words are replaced."""
        return [(name, value) for name, value in self.headers.items() if name.lower() in _ADVICE]

    @property
    def has_lost_caller(self) -> bool:
        return self._request.transport is None or self._request.transport.is_closing()

    async def pass_on(self, response: aiohttp.ClientResponse) -> web.StreamResponse:
        if response.status in (401, 403):
            self._exchange.stand_apart()
        headers = passed_on(response.headers)
        moved = response.url.join(URL(headers.pop("Location"))) if "Location" in headers else None
        echoes = set(self._exchange.headers.values())
        if moved:
            headers["Location"] = self._within(moved)
            if (moved.path.rstrip("/"), moved.query) == (response.url.path.rstrip("/"), response.url.query):
                echoes.add(headers["Location"])
        if self._settings.stops_replies:
            headers = await screened(self._exchange, headers, echoes)
        if "Location" in headers:
            headers["Location"] = self._address + headers["Location"]
        self.headers = headers
        if response.content_type == "text/event-stream":
            self.stream = web.StreamResponse(status=response.status, headers=headers)
            await self.stream.prepare(self._request)
            frames = Frames(response)
            while await self._stream_reply(frames):
                frames.size = 0
            return self.stream
        body = await read_body(response)
        card = body.get("result" if self._call.is_rpc else "", body) if isinstance(body, dict) else None
        if self._call.operation == "card" and response.status == 200 and isinstance(card, dict) and "error" not in card:
            card = await self._exchange.shared.cards.rewritten(card, self._address)
            body = answers.enveloped(self._call, "", card)
        else:
            body = await self._whole(body, response.status)
        return web.Response(status=response.status, body=encoded(body), headers=headers)

    async def write(self, frames: Iterable[Frame]) -> None:
        assert self.stream is not None
        if data := b"".join(map(bytes, frames)):
            self._has_begun = True
        elif time.monotonic() > self._written_at + _PING_SECONDS:
            data = b":\n\n"  # So that the caller does not time out while text is held.
        else:
            return
        self._written_at = time.monotonic()
        await self.stream.write(data)

    def _within(self, target: URL) -> str:
        if target.origin() != self._settings.upstream.origin():
            raise Breakage("the upstream redirects to another address. Give the gateway that one")
        return target.raw_path_qs

    async def _whole(self, body: Any, status: int) -> Any:
        exchange = self._exchange
        exchange.mask(body)
        exchange.refuse_echo(body, status)
        if self._settings.stops_replies and status < 300 and isinstance(body, Text) and body.strip():
            raise Breakage("the upstream's reply is not JSON, and is not marked as text/event-stream")
        name, payload, envelopes = opened(body, self._call.id)
        listing = body.get("result", body) if isinstance(body, dict) else body
        if payload is not None:
            substitute = await self._one(payload, envelopes)
            return body if substitute is None else answers.enveloped(self._call, name, substitute)
        if isinstance(listing, dict) and isinstance(tasks := listing.get("tasks"), list):
            listing["tasks"] = [await self._one(task, []) or task for task in tasks]
            envelopes[-1] = {key: value for key, value in envelopes[-1].items() if key != "tasks"}
        elif isinstance(listing, list) and self._call.operation == "task":  # As protocol 0.3 lists them.
            listing[:] = [await self._one(task, []) or task for task in listing]
            envelopes = [{key: value for key, value in each.items() if value is not listing} for each in envelopes]
        contents = exchange.contents(None)
        for envelope in envelopes:
            contents.add_fields(envelope)
        if await exchange.settle(contents, None, None) is not None:
            raise answers.without_words(body, status)
        return body

    async def _one(self, payload: Json, envelopes: list[Json]) -> Json | None:
        """What to send in place of a Message or a Task, if anything."""
        exchange = self._exchange
        contents = exchange.contents(payload)
        contents.take(payload)
        for envelope in envelopes:
            contents.add_fields(envelope)
        holding = None
        if contents.reply.state != "completed":
            holding = Holding(self._settings.secrets)
            holding.add(None, contents.chunks)
        if holding and contents.reply.state in AT_WORK:
            if self._settings.stops_replies and not (holding.ready() and await self._is_safe(contents, holding, 0)):
                return await exchange.instead(contents, [])
            exchange.record_unfinished(contents.glued)
            return None
        said = await exchange.settle(contents, holding, payload)
        return None if said is None else await exchange.instead(contents, said)

    async def _stream_reply(self, frames: Frames) -> bool:
        """Pass on one reply. True if the stream stays open after it, as while it waits for authorisation."""
        exchange, last = self._exchange, None
        contents: Contents | None = None
        holding = self.holding = Holding(self._settings.secrets)
        is_stuck = has_ended = is_open = False
        checked = 0
        while True:
            try:
                async with asyncio.timeout(_LINGER if has_ended else None) as lingering:
                    frame = await frames.next()
            except TimeoutError:
                if not lingering.expired():
                    raise
                frame, is_open = None, True
            if frame is None:
                break
            is_fault = frame.fields.get("event") == "error"
            # Loose words are no A2A event, and a secret that is cut across them would not be seen.
            if frame.body is None or (self._settings.stops_replies and not (isinstance(frame.body, dict) or is_fault)):
                await self.write([])
                continue
            exchange.mask(frame.body)
            exchange.refuse_echo(frame.body, 500 if is_fault else 200)
            _, payload, envelopes = opened(frame.body, self._call.id)
            if contents is None or (payload and not contents.reply.state and not contents.chunks):
                earlier, contents = contents, exchange.contents(payload)
                contents.lines |= earlier.lines if earlier else {}
                if exchange.context.name:
                    exchange.record([])
            count = len(contents.chunks)
            if payload:
                contents.take(payload)
                last = last if "artifact" in payload else payload
            for envelope in (*envelopes, frame.fields):
                contents.add_fields(envelope)
            holding.add(frame, contents.chunks[count:])
            is_at_work = payload is not None and contents.reply.state in ("", *AT_WORK)
            has_ended = contents.is_task and contents.reply.state not in ("", *AT_WORK)
            ready = 0
            if is_at_work and not self._settings.stops_replies:
                ready = len(holding.frames)
            elif is_at_work and not is_stuck and (ready := holding.ready()):
                is_stuck, checked = not await self._is_safe(contents, holding, checked), len(contents.lines)
            await self.write(holding.release(0 if is_stuck else ready))
        if contents is not None:
            await self._end_reply(contents, holding, last)
        self.holding = None
        return is_open and contents is not None and contents.reply.state in ("auth-required", "input-required")

    async def _end_reply(self, contents: Contents, holding: Holding, last: Json | None) -> None:
        said = await self._exchange.settle(contents, holding, last)
        self.holding = None
        if said is None:
            return await self.write(holding.release(len(holding.frames)))
        if contents.reply.state in ("", *AT_WORK):
            raise Refusal(answers.FAILED)
        whole = await self._exchange.instead(contents, said, holding.artifact)
        if self._has_begun and contents.is_task:
            bodies = list(answers.updates(self._call, whole))
        else:
            bodies = [answers.enveloped(self._call, "task" if contents.is_task else "message", whole)]
        return await self.write(Frame(body, {}) for body in bodies)

    async def _is_safe(self, contents: Contents, holding: Holding, checked: int) -> bool:
        """Whether what has come of an unfinished reply may go. `checked` of its lines have gone before."""
        context, texts = self._exchange.context, [*holding.unsent(), *islice(contents.lines, checked, None)]
        if contents.withheld is not None or await is_unfit(context, contents, texts, holding.repeated):
            return False
        return not await stopped(context, texts)


async def screened(exchange: Exchange, headers: CIMultiDict[str], echoes: Container[str] = ()) -> CIMultiDict[str]:
    """Less those to which a guard objects. The agent's own credentials are meant for the other side.

    `echoes` are the caller's own values. To drop one of them would confirm a guess.
    """
    if (fine := exchange.shared.fine_headers).issuperset(headers.items()):
        return headers
    kept = CIMultiDict[str]()
    for name, value in headers.items():
        is_theirs = value in echoes or (exchange.settings.protect == "client" and is_credential(name))
        if (name, value) not in fine and not is_theirs:
            if stop := await stopped(exchange.context, [f"{name}: {value}"]):
                stop.text = f"{name}: ***" if is_credential(name) else stop.text
                exchange.context.notices.append(stop)
                continue
            if len(fine) >= _MOST_FINE_HEADERS:
                fine.clear()
            fine.add((name, value))
        kept.add(name, value)
    return kept
