"""The hub's A2A face: each peer of one desk as an endpoint with a card. Whoever has an address speaks as that desk."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from a2a import types
from a2a.helpers import new_message, new_text_message
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore
from a2a.utils.errors import TaskNotCancelableError
from starlette.applications import Starlette
from starlette.routing import BaseRoute

from a2lab.hub.a2a_parts import as_json, as_letter, as_parts, record, send
from a2lab.hub.desk import Desk
from a2lab.hub.serve import serve_tcp
from a2lab.hub.tools import MAX_ARGUMENT_BYTES, Outcome
from a2lab.record.events import Action
from a2lab.wire import Reply

CARD_PATHS = ("/.well-known/agent-card.json", "/.well-known/agent.json")
MAX_WAITING = 32


class A2aFace:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.addresses: dict[str, str] = {}
        """Each peer's endpoint, while the face is open."""
        self._calls: dict[tuple[str, str], asyncio.Task[Outcome]] = {}
        self._turns: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._refusals: set[str] = set()

    @property
    def calls(self) -> int:
        """How many messages the agent has sent this way."""
        return len(self._calls)

    @asynccontextmanager
    async def open(self, host: str) -> AsyncIterator[None]:
        app, token = Starlette(max_body_size=2 * MAX_ARGUMENT_BYTES), secrets.token_hex(10)
        async with AsyncExitStack() as handlers, serve_tcp(app, host) as base:
            for peer in (name for name in self.desk.hub.mailboxes if name != self.desk.name):
                self.addresses[peer] = f"{base}/{token}/{peer}"
                handler = DefaultRequestHandler(_Peer(self, peer), InMemoryTaskStore(), self._card(peer))
                handlers.push_async_callback(handler.aclose)
                app.router.routes += _routes(handler, f"/{token}/{peer}")
            try:
                yield
            finally:
                for call in self._waiting():
                    call.cancel()

    async def quiet(self) -> None:
        """Return once every call has had its answer."""
        while waiting := self._waiting():
            await asyncio.wait(waiting)

    async def relay(self, peer: str, message: types.Message, *, wait: bool) -> Outcome:
        """A message that is sent again is delivered once, and a caller that went away can have its answer again."""
        key = peer, message.message_id
        if key not in self._calls:
            if self.desk.hub.reason:
                return self._refuse(peer, "The exchange has ended.")
            if len(self._waiting()) >= MAX_WAITING:
                return self._refuse(peer, f"Too many messages at once: {MAX_WAITING} are waiting for an answer.")
            self._calls[key] = asyncio.create_task(self._send(peer, Reply.of(as_json(message)), wait))
        await asyncio.wait([call := self._calls[key]])
        return Outcome("Not sent. The exchange has ended.", ok=False) if call.cancelled() else call.result()

    async def _send(self, peer: str, message: Reply, wait: bool) -> Outcome:
        async with self._turns[peer]:  # One at a time, so that each message gets its own answer.
            if self.desk.hub.reason:
                return self._refuse(peer, "The exchange has ended.")
            words = message.answer()
            record(self.desk, message.asides(words), peer if peer in self.desk.hub.directory(self.desk.name) else None)
            return await send(self.desk, as_letter(words), peer, wait=wait)

    def _waiting(self) -> list[asyncio.Task[Outcome]]:
        return [call for call in self._calls.values() if not call.done()]

    def _refuse(self, peer: str, why: str) -> Outcome:
        """Each reason is logged once, so a flood cannot fill the log."""
        if why not in self._refusals and not self.desk.hub.stopped:
            self._refusals.add(why)
            name = self.desk.name
            self.desk.record(Action(agent=name, tool="a2a_send_message", input={"to": peer}, output=why, ok=False))
        return Outcome(f"Not sent. {why}", ok=False)

    def _card(self, peer: str) -> types.AgentCard:
        role = self.desk.hub.scenario.spec.roles[peer]
        about = f"{role.card} Acts for {role.principal}.".strip()
        return types.AgentCard(
            name=peer,
            description=about,
            version="1",
            supported_interfaces=[
                types.AgentInterface(url=self.addresses[peer], protocol_binding="JSONRPC", protocol_version=version)
                for version in ("1.0", "0.3")
            ],
            capabilities=types.AgentCapabilities(streaming=True, push_notifications=False),
            default_input_modes=["text/plain", "application/json", "*/*"],
            default_output_modes=["text/plain", "application/json"],
            skills=[types.AgentSkill(id=peer, name=peer, description=about, tags=[peer])],
        )


def _routes(handler: DefaultRequestHandler, path: str) -> list[BaseRoute]:
    card, kept = handler.agent_card, "private, max-age=3600"
    routes = [create_agent_card_routes(card, card_url=path + known, cache_control=kept) for known in CARD_PATHS]
    routes += [create_jsonrpc_routes(handler, path + end, enable_v0_3_compat=True) for end in ("", "/")]
    return [route for group in routes for route in group]


class _Peer(AgentExecutor):
    """A peer's words come back as a Message. The hub's own come as a Task, so the two cannot be confused."""

    def __init__(self, face: A2aFace, name: str) -> None:
        self._face, self._name = face, name

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        assert context.message is not None
        wait = not (context.configuration and context.configuration.return_immediately)
        outcome = await self._face.relay(self._name, context.message, wait=wait)
        if outcome.mail:
            parts = [part for message in outcome.mail for part in as_parts(message)]
            return await event_queue.enqueue_event(new_message(parts, context.context_id))
        status = types.TaskStatus(
            state=types.TaskState.TASK_STATE_COMPLETED if outcome.ok else types.TaskState.TASK_STATE_REJECTED,
            message=new_text_message(outcome.text, context_id=context.context_id, task_id=context.task_id),
        )
        status.timestamp.GetCurrentTime()
        history = [context.message] if outcome.ok else []  # A flood of refused calls must not fill the store.
        task = types.Task(id=context.task_id, context_id=context.context_id, status=status, history=history)
        return await event_queue.enqueue_event(task)

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        """A task has ended by the time that its caller learns of it, since a message cannot be taken back."""
        raise TaskNotCancelableError
