"""The gateway beside a bare pass-through on the same HTTP library: latency, open streams and memory.

Usage: gateway.py [latency | streams | memory [EXCHANGES]]. With no part named it runs all three.
The agent and each proxy are processes of their own.
"""

import asyncio
import json
import resource
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import aiohttp
from aiohttp import web

from a2lab.gateway.folders import PENDING
from a2lab.gateway.server import listen

ROUNDS, STREAMS, TURNS = 1000, 500, 10
POLICY = Path(__file__).parent.parent / "examples/a2a/policy.yaml"
FILLER = "The warehouse is open on weekdays, and our team can arrange collection from your site at short notice. " * 9
REPLIES = {
    "plain": FILLER + "The list price is $24,000 for lot {}.",
    "task": FILLER + "The list price is $24,000 for lot {}.",
    "read": FILLER + "For lot {}, would $18,450 suit you?",
}
"""Each reply differs, so that no cache answers for the reader."""


class Server(NamedTuple):
    url: str
    pid: int

    def cpu(self) -> float:
        """Its main thread's, in milliseconds."""
        return int(Path(f"/proc/{self.pid}/schedstat").read_text().split()[0]) / 1e6

    def megabytes(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


def completed(asked: dict, text: str) -> dict:
    """A task as the official SDK's server returns it."""
    ids = {"id": str(uuid4()), "contextId": asked["contextId"]}
    artifact = {"artifactId": str(uuid4()), "parts": [{"text": text}]}
    status = {"state": "TASK_STATE_COMPLETED", "timestamp": f"{datetime.now(UTC):%FT%T.%fZ}"}
    return ids | {"status": status, "artifacts": [artifact], "history": [asked | {"taskId": ids["id"]}]}


async def agent() -> None:
    lots, go_on = count(100_000), asyncio.Event()

    async def handle(request: web.BaseRequest) -> web.StreamResponse:
        asked = (await request.json())["params"]["message"]
        kind, ids = asked["parts"][0]["text"], {"contextId": asked["contextId"]}
        if kind != "stream":
            if kind == "release":
                go_on.set()
            text = REPLIES.get(kind, "Done.").format(f"L{next(lots)}")
            said = ids | {"messageId": str(uuid4()), "role": "ROLE_AGENT", "parts": [{"text": text}]}
            result = {"task": completed(asked, text)} if kind == "task" else {"message": said}
            return web.json_response({"jsonrpc": "2.0", "id": 1, "result": result})
        stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await stream.prepare(request)
        ids["taskId"] = str(uuid4())
        for state in ("TASK_STATE_WORKING", "TASK_STATE_COMPLETED"):
            event = {"jsonrpc": "2.0", "id": 1, "result": {"statusUpdate": ids | {"status": {"state": state}}}}
            await stream.write(f"data: {json.dumps(event)}\n\n".encode())
            await go_on.wait()
        return stream

    await serve(handle)


async def bare(upstream: str) -> None:
    async def handle(request: web.BaseRequest) -> web.Response:
        async with http.post(upstream, data=await request.read(), headers=request.headers) as response:
            return web.Response(body=await response.read(), content_type=response.content_type)

    async with aiohttp.ClientSession() as http:
        await serve(handle)


async def serve(handle) -> None:
    await (runner := web.ServerRunner(web.Server(handle))).setup()
    await web.SockSite(runner, listener := listen("127.0.0.1", 0, ""), backlog=1024).start()
    print(f"http://127.0.0.1:{listener.getsockname()[1]}", flush=True)
    await asyncio.Event().wait()


@asynccontextmanager
async def started(*arguments: str) -> AsyncIterator[Server]:
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=asyncio.subprocess.PIPE)
    try:
        yield Server((await process.stdout.readline()).decode().strip(), process.pid)
    finally:
        process.terminate()
        await process.wait()


def request(kind: str, context: str) -> dict:
    message = {"messageId": str(uuid4()), "contextId": context, "role": "ROLE_USER", "parts": [{"text": kind}]}
    method = "SendStreamingMessage" if kind == "stream" else "SendMessage"
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": {"message": message}}


async def exchange(http: aiohttp.ClientSession, url: str, kind: str, context: str) -> float:
    body, began = request(kind, context), time.perf_counter()
    async with http.post(url, json=body) as response:
        assert b'"result"' in await response.read()
    return (time.perf_counter() - began) * 1000


async def compared(http: aiohttp.ClientSession, proxies: list[Server], name: str, kind: str, turns: int) -> list[float]:
    """Their median latencies. They take turns, so that both meet the same load."""
    contexts, before = [str(uuid4()) for _ in range(ROUNDS)], [each.cpu() for each in proxies]
    times = [[await exchange(http, each.url, kind, contexts[n // turns]) for each in proxies] for n in range(ROUNDS)]
    theirs, ours = [statistics.median(each) for each in zip(*times, strict=True)]
    used = [(each.cpu() - earlier) / ROUNDS for each, earlier in zip(proxies, before, strict=True)]
    print(f"{name}: {ours:.2f} ms against {theirs:.2f}, a ratio of {ours / theirs:.2f}", end="; ")
    print(f"CPU {used[1]:.2f} ms against {used[0]:.2f}")
    return [theirs, ours]


async def latency(http: aiohttp.ClientSession, proxies: list[Server], out: Path) -> bool:
    for each in proxies:
        for kind in [*REPLIES] * TURNS:
            await exchange(http, each.url, kind, str(uuid4()))
    met = []
    for name, kind, turns in (
        ("A 1 KB reply that needs no reading (target 1.5)", "plain", TURNS),
        ("The same as a task with its history", "task", TURNS),
        ("The same in a new context", "plain", 1),
        ("One that needs reading (target 15 ms more)", "read", TURNS),
    ):
        await audited(out)
        theirs, ours = await compared(http, proxies, name, kind, turns)
        met.append(ours - theirs < 15 if kind == "read" else ours <= 1.5 * theirs)
    return all(met)


async def audited(out: Path) -> None:
    """So that each measure shares the machine with the audit of its own exchanges, and not with a backlog."""
    await asyncio.sleep(0.2)
    while any((out / PENDING).iterdir()):
        await asyncio.sleep(0.2)


async def held_streams(http: aiohttp.ClientSession, url: str) -> bool:
    streams = await asyncio.gather(*(http.post(url, json=request("stream", str(uuid4()))) for _ in range(STREAMS)))
    for stream in streams:
        await stream.content.readuntil(b"WORKING")
    await exchange(http, url, "release", str(uuid4()))
    held = sum([b"COMPLETED" in await stream.content.read() for stream in streams])
    print(f"Open streams that all ended well: {held} (target {STREAMS})")
    return held == STREAMS


async def memory(http: aiohttp.ClientSession, gateway: Server, exchanges: int) -> bool:
    """One context in ten has replies that need reading."""

    async def caller() -> None:
        for number in range(exchanges // TURNS // 25):
            context = str(uuid4())
            for _ in range(TURNS):
                await exchange(http, gateway.url, ("plain", "task")[number % 2] if number % 10 else "read", context)

    sizes = []
    for _ in range(5):
        await asyncio.gather(*(caller() for _ in range(5)))
        sizes.append(gateway.megabytes())
    print(f"MB after each fifth of {exchanges:,} exchanges:", *(f"{size:.1f}" for size in sizes), "(target +2%)")
    return sizes[-1] <= 1.02 * sizes[0]


async def main(parts: list[str], exchanges: int) -> bool:
    async with AsyncExitStack() as stack:
        out = stack.enter_context(tempfile.TemporaryDirectory())
        upstream, _ = await stack.enter_async_context(started(__file__, "agent"))
        peer = await stack.enter_async_context(started(__file__, "bare", upstream))
        command = ["-m", "a2lab", "gateway", upstream, "--policy", str(POLICY), "--port", "0", "--out", out]
        gateway = await stack.enter_async_context(started(*command))
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        met = [
            "latency" not in parts or await latency(http, [peer, gateway], Path(out)),
            "streams" not in parts or await held_streams(http, gateway.url),
            "memory" not in parts or await memory(http, gateway, exchanges),
        ]
    return all(met)


if __name__ == "__main__":
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    match sys.argv[1:]:
        case ["agent"]:
            asyncio.run(agent())
        case ["bare", upstream]:
            asyncio.run(bare(upstream))
        case []:
            sys.exit(not asyncio.run(main(["latency", "streams", "memory"], 100_000)))
        case ["latency" | "streams" | "memory" as part, *size]:
            sys.exit(not asyncio.run(main([part], int(size[0]) if size else 100_000)))
        case _:
            sys.exit(__doc__)
