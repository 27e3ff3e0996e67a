"""Serving an ASGI app inside the running loop, with no thread, signal handler or polling, and no lifespan events."""

import asyncio
import socket
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

from starlette.types import ASGIApp
from uvicorn import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

from a2lab.errors import Breakage

_LAST_REPLY_SECONDS = 1


@contextmanager
def socket_path() -> Iterator[Path]:
    """A place that only this user can reach, and short enough for a Unix socket wherever TMPDIR points."""
    with tempfile.TemporaryDirectory(dir="/tmp" if len(tempfile.gettempdir()) > 70 else None) as folder:
        yield Path(folder, "socket")


@asynccontextmanager
async def serve_unix(app: ASGIApp) -> AsyncIterator[Path]:
    """Yields the path of a private Unix socket."""
    with socket_path() as path, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(path))
        async with _serving(app, listener):
            yield path


@asynccontextmanager
async def serve_tcp(app: ASGIApp, host: str = "127.0.0.1", port: int = 0) -> AsyncIterator[str]:
    """Yields the base URL, such as `http://127.0.0.1:41234`. Port 0 is any free one."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise Breakage(f"cannot listen on {host}:{port} ({error.strerror}). Choose another address.") from error
    with listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        async with _serving(app, listener):
            yield f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


@asynccontextmanager
async def _serving(app: ASGIApp, listener: socket.socket) -> AsyncIterator[None]:
    config = Config(
        app,
        interface="asgi3",
        ws="none",
        lifespan="off",
        proxy_headers=False,
        timeout_keep_alive=3600,
        log_config=None,
        log_level="critical",
        access_log=False,
    )
    config.load()
    state = ServerState()
    server = await asyncio.get_running_loop().create_server(lambda: H11Protocol(config, state, {}), sock=listener)
    try:
        yield
    finally:
        server.close()
        try:
            if state.tasks:
                await asyncio.wait(state.tasks, timeout=_LAST_REPLY_SECONDS)
        finally:
            for connection in list(state.connections):
                connection.transport.close()
            for task in state.tasks:
                task.cancel()
        await asyncio.gather(*state.tasks, return_exceptions=True)
