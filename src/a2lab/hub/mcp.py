"""The hub's MCP face. Each one serves a single desk, so whoever reaches it can act as that agent and no other."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from a2lab.hub import texts
from a2lab.hub.desk import Desk
from a2lab.hub.tools import Outcome

SERVER = "a2a"
PATH = "/mcp"
LONGEST_WAIT = 50
"""Many MCP clients give up on a call after 60 s."""
BRIEF = types.Tool(
    name="read_brief",
    description="Read who you are, whom you act for and what you are to do. Call this first.",
    input_schema={"type": "object", "properties": {}},
)


class McpFace:
    """Stateless, with streamed replies: only then is a wait cancelled when its client goes away, sparing the mail."""

    def __init__(
        self,
        desk: Desk,
        *,
        token: str | None = None,
        briefs: bool = True,
        hidden: Collection[str] = (),
        on_answer: Callable[[Outcome], None] = lambda outcome: None,
    ) -> None:
        """Without a `token`, serve it only where nobody else can reach. `briefs` offers the brief as a tool."""
        self.desk = desk
        self.reached = False
        """A client has listed the tools, or called one."""
        self._token, self._briefs, self._on_answer = token, briefs, on_answer
        self._tools = {BRIEF.name: BRIEF} if briefs else {}
        for name, tool in desk.tools.items():
            if name not in hidden:
                self._tools[name] = types.Tool(name=name, description=tool.description, input_schema=tool.schema)
        server: Server[Any] = Server(
            SERVER,
            version="1",
            instructions=self.brief if briefs else None,
            get_tool_input_schema=lambda name: self._tools[name].input_schema if name in self._tools else None,
            on_list_tools=self._list,
            on_call_tool=self._call,
        )
        self._sessions = StreamableHTTPSessionManager(server, stateless=True)

    @property
    def brief(self) -> str:
        return f"{self.desk.brief}\n\n{self.desk.hub.scenario.spec.task}" if self.desk.leads else self.desk.brief

    @asynccontextmanager
    async def app(self) -> AsyncIterator[ASGIApp]:
        started, over = asyncio.Event(), asyncio.Event()

        async def keep() -> None:  # In a task of its own, or its task group would wrap the caller's exceptions.
            async with self._sessions.run():
                started.set()
                await over.wait()

        keeper = asyncio.create_task(keep())
        try:
            await started.wait()
            yield self._handle
        finally:
            over.set()
            await keeper

    async def _handle(self, scope: Scope, receive: Receive, send: Send) -> None:
        given = Headers(scope=scope).get("authorization", "").rpartition(" ")[2]
        if scope["path"].rstrip("/") != PATH:
            await PlainTextResponse(f"The MCP endpoint is {PATH}.", 404)(scope, receive, send)
        elif self._token and not secrets.compare_digest(given.encode(), self._token.encode()):
            await PlainTextResponse("Send this seat's token: Authorization: Bearer TOKEN", 401)(scope, receive, send)
        else:
            await self._sessions.handle_request(scope, receive, send)

    async def _list(self, context: object, parameters: object) -> types.ListToolsResult:
        self.reached = True
        return types.ListToolsResult(tools=list(self._tools.values()))

    async def _call(self, context: object, request: types.CallToolRequestParams) -> types.CallToolResult:
        self.reached = True
        if self._briefs and request.name == BRIEF.name:
            outcome = Outcome(self.brief)
        else:
            outcome = await self._outcome(request.name, request.arguments)
        self._on_answer(outcome)
        return types.CallToolResult(content=[types.TextContent(text=outcome.text)], is_error=not outcome.ok)

    async def _outcome(self, tool: str, arguments: Any) -> Outcome:
        try:
            return await self.desk.call(tool, arguments)
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            return Outcome(texts.CLOSED, ok=False, closed=True)  # The hub has dismissed this agent.
