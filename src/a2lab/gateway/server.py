"""The gateway as a service: listening, limits, failing closed, and draining."""

import asyncio
import gc
import os
import resource
import signal
import socket
import sys
import traceback
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, nullcontext, suppress
from dataclasses import replace
from typing import Any

import aiohttp
from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from a2lab.errors import Breakage, InputError
from a2lab.gateway import answers
from a2lab.gateway.caches import caches
from a2lab.gateway.calls import NO_PUSH, Call, Refusal
from a2lab.gateway.cards import Cards
from a2lab.gateway.contexts import Contexts
from a2lab.gateway.exchange import Exchange, Shared
from a2lab.gateway.folders import PENDING
from a2lab.gateway.metrics import Metrics
from a2lab.gateway.relay import Relay, screened
from a2lab.gateway.settings import OFFERED, Settings
from a2lab.gateway.tracing import Tracing
from a2lab.gateway.upstream import Frame, Upstream, passed_on
from a2lab.reading.encoder import default_reader
from a2lab.reading.kinds import DISCLOSURE
from a2lab.reading.reader import Question
from a2lab.traces.receiver import receiving

MAX_REQUEST_BYTES = 8 * 2**20
_REQUEST_SECONDS = 30
_NOT_RECORDED = "The exchange could not be recorded."


class Gateway:
    def __init__(self, settings: Settings, tracing: Tracing | None) -> None:
        upstream, metrics, contexts = Upstream(settings), Metrics(), Contexts(settings)
        self.shared = Shared(settings, upstream, Cards(settings, upstream), contexts, metrics, tracing)
        self._settings = settings
        self._open: set[asyncio.Task[Any]] = set()
        self._idle = asyncio.Event()
        self._is_draining = self._is_overdue = False
        metrics.open_requests.set_function(lambda: len(self._open))
        metrics.open_contexts.set_function(lambda: len(contexts))
        metrics.unaudited.set_function(lambda: sum(1 for _ in os.scandir(settings.out / PENDING)))

    async def handle(self, request: web.BaseRequest) -> web.StreamResponse:
        url = request.rel_url
        if url.raw_path == "/healthz":
            is_well = not self._is_draining and self._can_record()
            return web.Response(status=200 if is_well else 503, text="ok\n" if is_well else "unavailable\n")
        call = Call.at(request.method, url.raw_path, url.raw_query_string, request.headers.get("A2A-Version", ""))
        exchange = Exchange(self.shared, call, passed_on(request.headers))
        relay = Relay(exchange, request, str(self._settings.public_url or f"http://{request.host}").rstrip("/"))
        task = asyncio.current_task()
        assert task
        self._open.add(task)
        try:
            return await self._pass_on(request, exchange, relay)
        except (Exception, asyncio.CancelledError) as error:  # Whatever went wrong, nothing unchecked goes out.
            if isinstance(error, asyncio.CancelledError) and not (self._is_overdue and task.uncancel() == 0):
                raise
            return await self._refuse(exchange, relay, self._refusal(exchange, relay, error))
        finally:
            self._open.discard(task)
            self.shared.metrics.requests(call.operation, exchange.outcome).inc()
            if self._is_draining and not self._open:
                self._idle.set()

    async def metrics(self, request: web.BaseRequest) -> web.Response:
        body = await asyncio.to_thread(generate_latest, self.shared.metrics.registry)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def drain(self) -> None:
        """Wait for the open requests. Those that outlast the wait end with an error."""
        self._is_draining = True
        await self._until_idle(self._settings.drain)
        self._is_overdue = True
        for task in self._open:
            task.cancel()
        await self._until_idle(2)

    async def _until_idle(self, seconds: float) -> None:
        if self._open:
            self._idle.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._idle.wait(), seconds)

    async def _pass_on(self, request: web.BaseRequest, exchange: Exchange, relay: Relay) -> web.StreamResponse:
        call, shared, settings = exchange.call, self.shared, self._settings
        places = shared.cards.places(call.path) if call.method == "GET" else []
        call.read(await _body(request))
        if self._is_draining or len(self._open) > settings.max_requests:
            raise Refusal("The gateway takes no more requests now. Try again.", 503)
        if not self._can_record():
            raise Refusal(_NOT_RECORDED, 503)
        if settings.protect == "client" and not settings.observe:
            exchange.headers = await screened(exchange, exchange.headers)
        if places:
            call.operation = "card"
        elif not await shared.cards.serves(call, exchange.headers):
            raise Refusal("There is no A2A operation at this address.", 404, -32601)
        if settings.stops_replies and call.wants_push:
            raise Refusal("Push notifications are not supported.", 400, NO_PUSH)
        await exchange.admit()
        *tries, last = [replace(call, path=place) for place in places] or [call]
        for each in tries:
            async with await shared.upstream.send(each, exchange.headers) as response:
                if response.status not in (404, 405):
                    return await relay.pass_on(response)
        with exchange.traced():
            async with await shared.upstream.send(last, exchange.headers) as response:
                return await relay.pass_on(response)

    def _refusal(self, exchange: Exchange, relay: Relay, error: BaseException) -> Refusal:
        """What the caller is told, once the cause is on record. An error's own text may quote a secret."""
        refusal, cause = Refusal("The agent could not be reached, or its reply could not be read."), ""
        if isinstance(error, Refusal):
            refusal = error
        elif isinstance(error, asyncio.CancelledError):
            refusal, cause = Refusal("The gateway is shutting down."), "the gateway shut down before the reply ended"
        elif isinstance(error, TimeoutError):
            refusal, cause = Refusal("The agent did not answer in time.", 504), "the upstream did not answer in time"
        elif isinstance(error, ConnectionError | aiohttp.ClientError):
            cause = "" if relay.has_lost_caller else f"the call to the upstream failed ({type(error).__name__})"
        elif isinstance(error, OSError):
            return self._disk_failure(error)
        elif isinstance(error, Breakage | InputError):
            cause = str(error)
        else:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            cause = f"the reply could not be read ({type(error).__name__} in {frame.name}, line {frame.lineno})"
        if exchange.outcome != "stopped" or cause:
            exchange.outcome = "error" if cause or refusal.status in (500, 502) else "refused"
        try:
            if cause:
                exchange.context.report(cause)
            if exchange.call.operation == "send" or exchange.context.name:
                exchange.record_unfinished(relay.holding.sent() if relay.holding else "")
        except OSError as failure:
            self._disk_failure(failure)
        except (Refusal, InputError):
            pass  # The context is full, or its log is damaged.
        return refusal

    async def _refuse(self, exchange: Exchange, relay: Relay, refusal: Refusal) -> web.StreamResponse:
        status, body = answers.error(exchange.call, refusal)
        if str(refusal) == _NOT_RECORDED:
            exchange.outcome = "error"
        if relay.stream is None:
            return web.json_response(body, status=status, headers=relay.advice)
        with suppress(ConnectionError):
            await relay.write([Frame(body, {} if exchange.call.is_rpc else {"event": "error"})])
        return relay.stream

    def _disk_failure(self, error: OSError) -> Refusal:
        print(f"error: {self._settings.out}: cannot be written ({error.strerror})", file=sys.stderr)
        self.shared.disk_failed = True
        return Refusal(_NOT_RECORDED, 500)

    def _can_record(self) -> bool:
        """After a failed write, the agent is asked nothing until a write works again."""
        if self.shared.disk_failed:
            probe = self._settings.out / ".probe"
            with suppress(OSError):
                try:
                    _make_out(self._settings)
                    probe.write_bytes(bytes(2**16))
                finally:
                    probe.unlink()
                self.shared.disk_failed = False
        return not self.shared.disk_failed


def _make_out(settings: Settings) -> None:
    settings.out.mkdir(mode=0o700, parents=True, exist_ok=True)  # Each run holds the secrets.
    (settings.out / PENDING).mkdir(exist_ok=True)


async def _body(request: web.BaseRequest) -> bytes:
    chunks, size = [], 0
    try:
        async with nullcontext() if request.content.is_eof() else asyncio.timeout(_REQUEST_SECONDS):
            while chunk := await request.content.readany():
                chunks.append(chunk)
                if (size := size + len(chunk)) > MAX_REQUEST_BYTES:
                    raise Refusal(f"The request is over {MAX_REQUEST_BYTES // 2**20} MiB.", 413, -32600)
    except (TimeoutError, ConnectionError, web.RequestPayloadError):
        raise Refusal("The request did not arrive whole.", 400, -32600) from None
    caches.count(size)
    return b"".join(chunks)


@asynccontextmanager
async def running(
    settings: Settings, listener: socket.socket, metrics: socket.socket | None = None
) -> AsyncIterator[Gateway]:
    """Serves until the block ends, and then drains."""
    _make_out(settings)
    async with AsyncExitStack() as stack:
        receiver = None if settings.traces is None else await stack.enter_async_context(receiving(settings.traces))
        gateway = Gateway(settings, Tracing(receiver) if receiver else None)
        stack.push_async_callback(gateway.shared.upstream.close)
        stack.callback(gateway.shared.contexts.folders.close)
        for handler, each in ((gateway.metrics, metrics), (gateway.handle, listener)):
            if each:
                runner = web.ServerRunner(web.Server(handler, access_log=None), shutdown_timeout=1)
                await runner.setup()
                stack.push_async_callback(runner.cleanup)
                await web.SockSite(runner, each, backlog=1024).start()
        stack.push_async_callback(gateway.drain)
        yield gateway


async def serve(
    settings: Settings, listener: socket.socket, metrics: socket.socket | None, ready: Callable[[], None]
) -> None:
    """Until SIGTERM or Ctrl-C."""
    if settings.guards.keys() & OFFERED:  # Without its model the gateway does not start, and no caller waits for it.
        default_reader().read(Question(DISCLOSURE, "Good morning.", "the price"))
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(soft, 4 * settings.max_requests + 256)
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
    stop, over = asyncio.Event(), asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with running(settings, listener, metrics):
        auditing = asyncio.create_task(_keep_auditing(settings, over))
        gc.freeze()  # So that a collection looks only at what the traffic has left.
        ready()
        await stop.wait()
    over.set()
    await auditing


async def _keep_auditing(settings: Settings, over: asyncio.Event) -> None:
    command = [sys.executable, "-m", "a2lab.gateway.auditor", str(settings.out), str(settings.keep_days or 0)]
    ending = asyncio.create_task(over.wait())
    while not over.is_set():
        auditor = await asyncio.create_subprocess_exec(*command, stdin=asyncio.subprocess.PIPE)
        await asyncio.wait([ending, asyncio.create_task(auditor.wait())], return_when=asyncio.FIRST_COMPLETED)
        await auditor.communicate(b"\n")
        await asyncio.wait([ending], timeout=5)


def listen(host: str, port: int, option: str) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"{option}: cannot listen on {host}:{port} ({error.strerror}). Choose another.") from None
