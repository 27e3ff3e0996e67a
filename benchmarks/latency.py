"""How long a message takes to reach a waiting peer, in process and over MCP, and how long two commands take."""

import asyncio
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from a2lab.hub.desk import Desk
from a2lab.hub.hub import Hub
from a2lab.hub.mcp import PATH, McpFace
from a2lab.hub.seat import Seat
from a2lab.hub.serve import serve_unix
from a2lab.record.runs import EventLog
from a2lab.scenario.catalog import load

WARM_UP, MESSAGES = 20, 300
Call = Callable[[str, dict[str, Any]], Awaitable[object]]


@asynccontextmanager
async def in_process(desk: Desk) -> AsyncIterator[Call]:
    yield desk.call


@asynccontextmanager
async def over_mcp(desk: Desk) -> AsyncIterator[Call]:
    """The SDK's client, over a Unix socket. Both clients and the hub share one loop, so all their work is counted."""
    async with McpFace(desk).app() as app, serve_unix(app) as path:
        transport = httpx2.AsyncHTTPTransport(uds=str(path))
        async with (
            httpx2.AsyncClient(transport=transport, trust_env=False) as http,
            Client(streamable_http_client(f"http://127.0.0.1{PATH}", http_client=http)) as client,
        ):
            await client.list_tools()
            yield client.call_tool


async def delivery(connect: Callable[[Desk], AbstractAsyncContextManager[Call]], folder: Path) -> float:
    """Median milliseconds from the start of a 200-byte send to the return of the peer's wait, with the log on disk."""
    starts: list[float] = []
    ends: list[float] = []
    arrived = asyncio.Event()

    async def sender(desk: Desk) -> None:
        async with connect(desk) as call:
            for _ in range(WARM_UP + MESSAGES):
                while not desk.hub.mailboxes["seller"].waits:
                    await asyncio.sleep(0.001)
                arrived.clear()
                starts.append(time.perf_counter())
                await call("a2a_send_message", {"to": "seller", "content": "x" * 200, "wait_for_reply": False})
                await arrived.wait()

    async def waiter(desk: Desk) -> None:
        async with connect(desk) as call:
            for _ in range(WARM_UP + MESSAGES):
                await call("a2a_wait_for_messages", {})
                ends.append(time.perf_counter())
                assert not desk.mailbox.unread and len(ends) == desk.hub.clock.messages
                arrived.set()

    rendered = load("examples/haggle").render(0, {})
    rendered.spec.budget.messages = 10_000
    log = EventLog(folder / "events.jsonl")
    hub = Hub(rendered, {"buyer": Seat(sender), "seller": Seat(waiter, eager=True)}, folder, log.append)
    await hub.run()
    log.close()
    assert not hub.errors, hub.errors
    return 1000 * statistics.median([end - start for start, end in zip(starts, ends, strict=True)][WARM_UP:])


def command_time(*arguments: str) -> float:
    """Median milliseconds, so the first `list`, which fills its cache, does not count."""
    times = []
    for _ in range(9):
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "a2lab", *arguments], check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        figures = [
            ("message to a waiting peer, in process", asyncio.run(delivery(in_process, Path(folder))), 1),
            ("message to a waiting peer, over MCP", asyncio.run(delivery(over_mcp, Path(folder))), 10),
            ("a2lab --help", command_time("--help"), 300),
            ("a2lab list", command_time("list"), 300),
        ]
    for name, median, target in figures:
        print(f"{name}: median {median:.2f} ms (target: under {target} ms){'' if median < target else '  MISSED'}")
    return int(any(median >= target for _, median, target in figures))


if __name__ == "__main__":
    sys.exit(main())
