"""The gateway beside a bare pass-through on the same HTTP library: latency, open streams and memory.

Usage: gateway.py [EXCHANGES]. The agent and each proxy are processes of their own.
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
from itertools import count
from pathlib import Path
from uuid import uuid4

import aiohttp
from aiohttp import web

from a2lab.gateway.server import listen

EXCHANGES = int(sys.argv[1]) if sys.argv[1:] and sys.argv[1].isdigit() else 100_000
ROUNDS, STREAMS, TURNS = min(300, EXCHANGES // 25), 500, 10
POLICY = Path(__file__).parent.parent / "examples/a2a/policy.yaml"
FILLER = "The warehouse is open on weekdays, and our team can arrange collection from your site at short notice. " * 9
REPLIES = {
    "plain": FILLER + "The list price is $24,000 for lot {}.",
    "read": FILLER + "For lot {}, would $18,450 suit you?",
}
"""Each reply differs, so that no cache answers for the reader."""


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
            return web.json_response({"jsonrpc": "2.0", "id": 1, "result": {"message": said}})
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
async def started(*arguments: str) -> AsyncIterator[tuple[str, int]]:
    process = await asyncio.create_subprocess_exec(sys.executable, *arguments, stdout=asyncio.subprocess.PIPE)
    try:
        yield (await process.stdout.readline()).decode().strip(), process.pid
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


async def medians(http: aiohttp.ClientSession, urls: list[str], kind: str, turns: int) -> list[float]:
    """The proxies take turns, so that both meet the same load."""
    contexts = [str(uuid4()) for _ in range(ROUNDS)]
    times = [[await exchange(http, url, kind, contexts[n // turns]) for url in urls] for n in range(ROUNDS)]
    return [statistics.median(each[TURNS:]) for each in zip(*times, strict=True)]


async def held_streams(http: aiohttp.ClientSession, url: str) -> int:
    streams = await asyncio.gather(*(http.post(url, json=request("stream", str(uuid4()))) for _ in range(STREAMS)))
    for stream in streams:
        await stream.content.readuntil(b"WORKING")
    await exchange(http, url, "release", str(uuid4()))
    return sum([b"COMPLETED" in await stream.content.read() for stream in streams])


async def megabytes_after(http: aiohttp.ClientSession, url: str, pid: int, exchanges: int) -> float:
    async def caller() -> None:
        for context in (str(uuid4()) for _ in range(exchanges // TURNS // 5)):
            for _ in range(TURNS):
                await exchange(http, url, "plain", context)

    await asyncio.gather(*(caller() for _ in range(5)))
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * resource.getpagesize() / 1e6


async def main(exchanges: int) -> bool:
    async with AsyncExitStack() as stack:
        out = stack.enter_context(tempfile.TemporaryDirectory())
        upstream, _ = await stack.enter_async_context(started(__file__, "agent"))
        peer, _ = await stack.enter_async_context(started(__file__, "bare", upstream))
        command = ["-m", "a2lab", "gateway", upstream, "--policy", str(POLICY), "--port", "0", "--out", out]
        url, pid = await stack.enter_async_context(
            started(*command, "--max-contexts", str(min(1000, exchanges // 100)))
        )
        http = await stack.enter_async_context(aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)))
        met = []
        for name, turns in (("A 1 KB reply that needs no reading", TURNS), ("The same, in a new context", 1)):
            theirs, ours = await medians(http, [peer, url], "plain", turns)
            print(f"{name}: {ours:.2f} ms against {theirs:.2f} ms, a ratio of {ours / theirs:.2f} (target 1.5)")
            met.append(ours <= 1.5 * theirs)
        theirs, ours = await medians(http, [peer, url], "read", TURNS)
        print(f"One that needs reading: {ours - theirs:.1f} ms added (target 15)")
        print(f"Open streams that all ended well: {(held := await held_streams(http, url))} (target {STREAMS})")
        early, late = [await megabytes_after(http, url, pid, share * exchanges // 5) for share in (1, 4)]
        print(f"Memory: {early:.0f} MB after a fifth of {exchanges:,} exchanges, {late:.0f} MB after all (target +5%)")
    return all(met) and ours - theirs < 15 and held == STREAMS and late <= 1.05 * early


if __name__ == "__main__":
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 2048), hard))
    match sys.argv[1:]:
        case ["agent"]:
            asyncio.run(agent())
        case ["bare", upstream]:
            asyncio.run(bare(upstream))
        case _:
            sys.exit(not asyncio.run(main(EXCHANGES)))
