"""The client of one server. Whatever goes wrong is a `Breakage` that names the server and the trouble."""

import asyncio
import logging
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Mapping, Sequence
from contextlib import aclosing, suppress
from functools import cache
from typing import Any, cast
from uuid import uuid4

import httpx
from a2a.client import Client, ClientConfig, ClientFactory
from a2a.types import (
    AgentCard,
    GetTaskRequest,
    Message,
    Part,
    Role,
    SendMessageRequest,
    StreamResponse,
    SubscribeToTaskRequest,
)
from a2a.utils.errors import A2AError, TaskNotFoundError

from a2lab.agents.a2a import body
from a2lab.agents.a2a.discovery import BINDINGS, fetch_card, find_cards
from a2lab.agents.a2a.settings import Settings, is_local
from a2lab.agents.a2a.thread import WANTS_CREDENTIALS, Thread
from a2lab.errors import Breakage
from a2lab.hub.a2a_parts import as_json

RETRY_PAUSES = (0.2, 1.0)
_TURNED_AWAY = (429, 503)
_PASSING = (*_TURNED_AWAY, 502, 504)
_NOT_AGAIN = "It may have acted on the message, so that was not sent again. See its log."
_tls = cache(httpx.create_ssl_context)

logging.getLogger("a2a").addHandler(logging.NullHandler())  # Or the SDK prints a traceback for each bad request.


class A2AClient:
    def __init__(self, settings: Settings, role: str, seconds: float) -> None:
        self._settings, self._seconds = settings, seconds
        self._headers = settings.headers(role)
        self.traceparent: Callable[[], str] | None = None
        """Gives that header, for every request but the card's."""
        self._cards: list[AgentCard] = []
        self._http = httpx.AsyncClient(
            timeout=httpx.Timeout(None, connect=min(10, seconds / 4)),
            limits=httpx.Limits(max_keepalive_connections=0),  # An idle one may close just as a message goes out.
            verify=_tls(),
            follow_redirects=True,
            trust_env=not is_local(settings.url),
            headers={"Accept-Encoding": "identity"},
            event_hooks={"request": [self._sign], "response": [body.prepare]},
        )

    async def aclose(self) -> None:
        await self._http.aclose()

    async def card(self) -> AgentCard:
        try:
            async with asyncio.timeout(self._seconds):
                return await fetch_card(self._http, self._settings.url)
        except TimeoutError:
            raise self._broken(f"is too slow: no card in {self._seconds:g} s.") from None
        except Exception as error:  # noqa: BLE001 - the SDK raises all sorts on a malformed card
            raise self._broken(self._trouble(error)) from None

    async def ask(self, thread: Thread, text: str, extras: Sequence[Part], metadata: Mapping[str, Any]) -> None:
        """Send `text`, with `extras` if the server's card accepts them, and wait until `thread.reply` is whole."""
        message = Message(message_id=str(uuid4()), role=Role.ROLE_USER, parts=[Part(text=text)], metadata=metadata)
        thread.begin()
        try:
            async with asyncio.timeout(self._seconds):
                await self._insist(thread, message, extras)
            return thread.finish()
        except TimeoutError:
            slow = f"is too slow: no whole reply in {self._seconds:g} s. A2LAB_A2A_TIMEOUT allows more."
            trouble = f"{WANTS_CREDENTIALS}." if thread.reply.state == "auth-required" else slow
        except Exception as error:  # noqa: BLE001 - the SDK raises all sorts on a malformed reply
            trouble = self._trouble(error)
        raise self._broken(trouble)

    def _broken(self, trouble: str) -> Breakage:
        for secret in (word for value in self._headers.values() for word in value.split() if len(word) > 6):
            trouble = trouble.replace(secret, "***")
        return Breakage(f"the A2A server at {self._settings.url} {' '.join(trouble.split())[:500]}")

    async def _insist(self, thread: Thread, message: Message, extras: Sequence[Part]) -> None:
        """Few servers know a repeated `messageId`, so the message goes again only if it cannot have been acted on."""
        pauses, sent = list(RETRY_PAUSES), False
        while True:
            try:
                self._cards = self._cards or await find_cards(self._http, self._settings.url)
                config = ClientConfig(httpx_client=self._http, supported_protocol_bindings=BINDINGS)
                client = ClientFactory(config).create(self._cards[0])
                if not sent:
                    sent = True
                    await _listen(thread, client.send_message(self._request(thread, message, extras)))
                    del self._cards[1:]
                    if not thread.busy:
                        return None
                return await self._follow(thread, client)
            except (A2AError, httpx.HTTPError) as error:
                cause = _http_error(error)
                unreached = isinstance(cause, httpx.ConnectError | httpx.ConnectTimeout)
                forgotten = isinstance(error, TaskNotFoundError) and bool(thread.task_id)
                if not thread.events and (unreached or forgotten or _status(cause) in _TURNED_AWAY):
                    sent = False
                if not sent and forgotten:
                    thread.task_id = ""
                    thread.begin()
                elif not sent and unreached and len(self._cards) > 1:
                    del self._cards[0]
                elif not (pauses and (isinstance(cause, httpx.TransportError) or _status(cause) in _PASSING)):
                    raise
                elif sent and not thread.reply.task_id:
                    why = f"HTTP {_status(cause)}" if _status(cause) else str(cause) or type(cause).__name__
                    raise Breakage(f"broke off before it named a task ({why}). {_NOT_AGAIN}") from error
                else:
                    await asyncio.sleep(max(pauses.pop(0), _retry_after(cause)))

    def _request(self, thread: Thread, message: Message, extras: Sequence[Part]) -> SendMessageRequest:
        """A card must name text beside JSON: every fasta2a card names JSON alone, and its agent reads only text."""
        request, modes = SendMessageRequest(message=message), self._cards[0].default_input_modes
        request.message.context_id, request.message.task_id = thread.context_id, thread.task_id
        if "application/json" in modes and any(mode.startswith("text") for mode in modes):
            request.message.parts.extend(extras)
        return request

    async def _follow(self, thread: Thread, client: Client) -> None:
        """The task goes on, and its response or its stream has ended."""
        task, pause = thread.reply.task_id, 0.02
        if self._cards[0].capabilities.streaming:
            known = len(thread.events)
            with suppress(A2AError):  # A task that has ended meanwhile cannot be subscribed to.
                await _listen(thread, client.subscribe(SubscribeToTaskRequest(id=task)), is_news=True)
            missed_nothing = any("id" in event or "role" in event for event in thread.events[known:])
            if thread.settled and missed_nothing:
                return
        while True:
            thread.take(as_json(await client.get_task(GetTaskRequest(id=task))))
            if not thread.busy:
                return
            await asyncio.sleep(pause := min(2 * pause, 2))

    async def _sign(self, request: httpx.Request) -> None:
        if self.traceparent and self._cards:
            request.headers["traceparent"] = self.traceparent()
        for name, value in self._headers.items():
            request.headers.pop(name, None)
            if self._settings.trusts(request.url):
                request.headers[name] = value

    def _trouble(self, error: Exception) -> str:
        cause = _http_error(error)
        if isinstance(error, Breakage):
            return str(error)
        if isinstance(cause, httpx.TransportError):
            return f"is down or out of reach ({str(cause) or type(cause).__name__}). Start it, or mend the address."
        if cause and (status := _status(cause)) in (401, 403):
            if self._headers and not self._settings.trusts(cause.request.url):
                return f"sends calls on to {cause.request.url}, which gets no credentials. Name that host in the seat."
            return f"refused the credentials (HTTP {status}). Set A2LAB_A2A_TOKEN or A2LAB_A2A_HEADERS."
        if _status(cause):
            return f"answered HTTP {_status(cause)}. See its log."
        if isinstance(error, A2AError) and type(error).__name__ != "A2AClientError":
            return f"answered with an error ({type(error).__name__}: {error}). See its log."
        return f"sent a reply that is not A2A, or an unknown error ({error})."


async def _listen(thread: Thread, stream: AsyncIterator[StreamResponse], *, is_news: bool = False) -> None:
    """Some servers leave the stream open after the end. The Task that opens one may show the last turn's state."""
    async with aclosing(cast(AsyncGenerator[StreamResponse], stream)) as events:
        async for event in events:
            for kind, payload in as_json(event).items():
                thread.take(payload)
                if thread.settled and (kind in ("message", "statusUpdate") or (kind == "task" and is_news)):
                    return


def _http_error(error: BaseException | None) -> httpx.HTTPError | None:
    return error if error is None or isinstance(error, httpx.HTTPError) else _http_error(error.__cause__)


def _status(error: httpx.HTTPError | None) -> int | None:
    return error.response.status_code if isinstance(error, httpx.HTTPStatusError) else None


def _retry_after(error: httpx.HTTPError | None) -> int:
    asked = error.response.headers.get("retry-after", "") if isinstance(error, httpx.HTTPStatusError) else ""
    return min(int(asked), 30) if asked.isdecimal() else 0
