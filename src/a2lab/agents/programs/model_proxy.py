"""The model proxy: a sandbox's way to its provider. The key is added here, outside, and each call is charged here."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress

import httpx
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.types import Receive, Scope, Send

from a2lab.agents.programs.meter import Account, Meter
from a2lab.agents.programs.providers import PLACEHOLDER, Upstream, outside_work
from a2lab.agents.programs.refusals import Refusals
from a2lab.hub.desk import Desk

MAX_REQUEST_BYTES = 32 * 2**20
CALLS_AT_ONCE = 4
"""A call is charged when it ends, so this bounds how far a program can overshoot the budget."""
_SENT = re.compile(r"accept|content-type|user-agent|anthropic-(version|beta)|openai-beta|originator|session.id|x-app")
_RETURNED = re.compile(r"content-type|retry-after(-ms)?|x-should-retry|(x-)?request-id")
_OUTAGES = (402, 403, 404, 408, 429)


class _Refused(Exception):
    pass


class ModelProxy:
    """An ASGI app that serves each provider under its name: /anthropic/v1/messages, /openai/responses."""

    def __init__(
        self,
        desk: Desk,
        upstreams: Sequence[Upstream],
        client: httpx.AsyncClient,
        refusals: Refusals,
        on_traffic: Callable[[], None],
    ) -> None:
        self._desk, self._client, self._refusals, self._on_traffic = desk, client, refusals, on_traffic
        self._upstreams = {upstream.provider.name: upstream for upstream in upstreams}
        self._slots = asyncio.Semaphore(CALLS_AT_ONCE)
        self.account = Account(desk)
        self.outage: str | None = None
        """How the provider failed the latest call, if it did."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        try:
            upstream, path, flavor = self._route(request.method, scope["path"])
            async with self._slots:
                body = await self._admit(request)
                meter = Meter(upstream.provider.name, flavor, len(body))
                await self._forward(request, upstream, path, body, meter, send)
        except _Refused as refusal:
            self._refusals.add(f"{request.method} {scope['path']}", str(refusal))
            await _error(403, str(refusal))(scope, receive, send)
        except ClientDisconnect:
            pass

    def _route(self, method: str, whole_path: str) -> tuple[Upstream, str, str | None]:
        name, _, rest = whole_path.removeprefix("/").partition("/")
        if method == "POST" and (upstream := self._upstreams.get(name)):
            for pattern, flavor in upstream.provider.routes.items():
                if re.fullmatch(pattern, f"/{rest}", re.ASCII):
                    return upstream, f"/{rest}", flavor
        raise _Refused("This gateway carries model calls only.")

    async def _admit(self, request: Request) -> bytes:
        """The body as it was checked: written out again, so that the provider cannot read it another way."""
        body = bytearray()
        async for piece in request.stream():
            body += piece
            if len(body) > MAX_REQUEST_BYTES:
                raise _Refused(f"The request is larger than {MAX_REQUEST_BYTES // 2**20} MiB.")
        if self._desk.hub.stopped:
            raise _Refused("The budget is spent, or the exchange is over.")
        try:
            asked = dict(json.loads(body).items())
            if unwanted := outside_work(asked, web=self._desk.role.web):
                raise _Refused(f"This gateway does not allow {', '.join(unwanted)[:200]}.")
            return json.dumps(asked, separators=(",", ":")).encode()
        except (ValueError, AttributeError, RecursionError):
            raise _Refused("The request must be a JSON object, uncompressed.") from None

    async def _forward(
        self, request: Request, upstream: Upstream, path: str, body: bytes, meter: Meter, send: Send
    ) -> None:
        name = upstream.provider.name
        if upstream.forbidden:
            self._desk.hub.fail(self._desk.name, f"{name} is not on this machine, and A2LAB_LOCAL_MODELS_ONLY is set.")
            return
        headers = {key: value for key, value in request.headers.items() if _SENT.fullmatch(key) and value.isascii()}
        query = {key: value for key, value in request.query_params.items() if key in ("beta", "alt")}
        headers |= upstream.credentials
        reply = None
        try:
            async with self._client.stream(
                "POST", upstream.url + path, params=query, headers=headers, content=body
            ) as reply:
                returned = {key: value for key, value in reply.headers.items() if _RETURNED.fullmatch(key)}
                if reply.is_success:
                    self.outage = None
                    response: Response = StreamingResponse(self._pieces(reply, upstream, meter), headers=returned)
                else:
                    text = _without_key(await reply.aread(), upstream)
                    self._note_failure(upstream, reply.status_code, text.decode(errors="replace"))
                    response = Response(text, reply.status_code, returned)
                await response(request.scope, request.receive, send)
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            self.outage = f"{name} {'broke off' if reply else 'cannot be reached'} ({type(error).__name__})."
            with suppress(RuntimeError):  # Once a reply has begun, all that is left is to drop the connection.
                await _error(502, self.outage)(request.scope, request.receive, send)
        finally:
            if meter.flavor and reply and reply.is_success:
                self.account.charge(meter)

    async def _pieces(self, reply: httpx.Response, upstream: Upstream, meter: Meter) -> AsyncIterator[bytes]:
        """Whole lines of a stream, or the whole of any other reply, so that no count and no key is cut in two."""
        streamed, held = "event-stream" in reply.headers.get("content-type", ""), b""
        async for piece in reply.aiter_bytes():
            self._on_traffic()
            held += piece
            if streamed:
                lines, end, held = held.rpartition(b"\n")
                for line in lines.split(b"\n"):
                    meter.read(line)
                yield _without_key(lines + end, upstream)
        meter.read(held)
        if meter.failed:
            self.outage = f"{upstream.provider.name} reported an error in mid-reply."
        elif meter.stop.kind in ("filter", "window", "failure"):  # A limit on length is the program's own choice.
            self.outage = f"{upstream.provider.name}: {meter.stop.trouble}"
        yield _without_key(held, upstream)

    def _note_failure(self, upstream: Upstream, status: int, text: str) -> None:
        provider = upstream.provider
        problem = f"{provider.name} answered {status}: {' '.join(text.split())[:300]}"
        if status == 401:  # Programs would retry this for minutes.
            self._desk.hub.fail(self._desk.name, f"{problem} Check {provider.key_variables[0]}.")
        self.outage = problem if status in _OUTAGES or status >= 500 else None


def _without_key(data: bytes, upstream: Upstream) -> bytes:
    return data.replace(upstream.key.encode(), PLACEHOLDER.encode()) if len(upstream.key) >= 8 else data


def _error(status: int, text: str) -> Response:
    return JSONResponse({"type": "error", "error": {"type": "gateway_error", "message": text}}, status)
