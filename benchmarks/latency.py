"""How long a message takes to reach a waiting peer, what two commands and a scripted run take, and what cores gain."""

import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from typing import Any

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client
from negotiation.workload import measure

import a2lab
from a2lab.hub.desk import Desk
from a2lab.hub.hub import Hub
from a2lab.hub.mcp import PATH, McpFace
from a2lab.hub.seat import Seat
from a2lab.hub.serve import serve_unix
from a2lab.record.runs import EventLog
from a2lab.scenario.catalog import list_scenarios, load, resolve

WARM_UP, MESSAGES = 20, 300
SEEDS, BATCH, GAIN = 20, 800, 1.7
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


def batch_command(what: str, seeds: int, out: str) -> list[str]:
    return [sys.executable, "-m", "a2lab", "run", what, "--json", "--seeds", str(seeds), "--out", out]


def run_cost(family: str, scenarios: int) -> float:
    """Milliseconds of CPU, child processes included, that each further seed adds to a scenario's first."""
    if any(scenario.default.spec.needs for scenario in resolve(family)):
        return own_run_cost(family, scenarios)
    with tempfile.TemporaryDirectory() as folder:
        first, more = (
            measure(*batch_command(family, seeds, f"{folder}/{seeds}"), "--concurrency", 1).cpu
            for seeds in (1, 1 + SEEDS)
        )
    return 1000 * (more - first) / (SEEDS * scenarios)


def own_run_cost(family: str, scenarios: int) -> float:
    """The same in this process alone, which leaves out the programs that the players run in their sandboxes."""
    with tempfile.TemporaryDirectory() as folder:
        a2lab.run(family, seeds=1, concurrency=1, out=folder)
        start = time.process_time()
        a2lab.run(family, seeds=range(1, 1 + SEEDS), concurrency=1, out=folder)
        return 1000 * (time.process_time() - start) / (SEEDS * scenarios)


def batch_time(cores: list[int]) -> float:
    """Seconds for the whole command, start-up included."""
    with tempfile.TemporaryDirectory() as folder:
        command, start = batch_command("contracts/sla-settlement", BATCH, folder), time.perf_counter()
        subprocess.run(command, check=True, capture_output=True, preexec_fn=lambda: os.sched_setaffinity(0, cores))
        return time.perf_counter() - start


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        figures = [
            ("message to a waiting peer, in process", asyncio.run(delivery(in_process, Path(folder))), 1),
            ("message to a waiting peer, over MCP", asyncio.run(delivery(over_mcp, Path(folder))), 10),
            ("a2lab --help", command_time("--help"), 300),
            ("a2lab list", command_time("list"), 300),
        ]
    families = Counter(scenario.id.partition("/")[0] for scenario in list_scenarios())
    figures += [(f"a scripted {name} run, CPU", run_cost(name, count), 50) for name, count in families.items()]
    for name, figure, target in figures:
        print(f"{name}: {figure:.2f} ms (target: under {target} ms){'' if figure < target else '  MISSED'}")
    cores = sorted(os.sched_getaffinity(0))
    gain = batch_time(cores[:1]) / batch_time(cores[:2])
    print(f"{BATCH} runs on two cores: {gain:.2f} times as fast (target: {GAIN}){'' if gain >= GAIN else '  MISSED'}")
    return int(gain < GAIN or any(figure >= target for _, figure, target in figures))


if __name__ == "__main__":
    sys.exit(main())
