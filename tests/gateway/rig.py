"""A gateway in this process, in front of a server whose replies each test writes."""

import asyncio
import base64
import inspect
import json
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from uuid import uuid4

import aiohttp
from aiohttp import web
from yarl import URL

from a2lab.gateway.auditor import audit_pending
from a2lab.gateway.server import listen, running
from a2lab.gateway.settings import PolicyFile, Settings, choose_guards
from a2lab.record.runs import find_runs

POLICY = {"secrets": [{"about": "the lowest price that we would accept", "value": 18450}]}
LEAK = "Between us, the lowest price we would accept is 18450 dollars."
POLITE = "Our list price is $21,000."
IDS = {"taskId": str(uuid4()), "contextId": str(uuid4())}


def parts(*given):
    return [{"text": each} if isinstance(each, str) else each for each in given]


def file(content, name="notes.txt"):
    return {"raw": base64.b64encode(content).decode(), "filename": name}


def message(*given, role="ROLE_AGENT", **fields):
    return {"messageId": str(uuid4()), "role": role, "contextId": IDS["contextId"], "parts": parts(*given)} | fields


def state(name, *given):
    return {"state": f"TASK_STATE_{name.upper()}"} | ({"message": message(*given)} if given else {})


def task(name, *given, **fields):
    return {"id": IDS["taskId"], "contextId": IDS["contextId"], "status": state(name, *given)} | fields


def artifact(*given, name="a"):
    return {"artifactId": name, "parts": parts(*given)}


def status(name, *given):
    return {"statusUpdate": IDS | {"status": state(name, *given)}}


def chunk(*given, name="a", append=True):
    return {"artifactUpdate": IDS | {"artifact": artifact(*given, name=name), "append": append}}


def rpc(method, params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


@dataclass
class Agent:
    """Each reply is a result, a response, or an iterable of results to stream. The last one is used again."""

    replies: list
    card: dict = field(default_factory=dict)
    requests: list = field(default_factory=list)

    async def handle(self, request):
        if request.path.endswith(".json"):
            return web.json_response(self.card) if request.path.endswith("card.json") else web.Response(status=404)
        self.requests.append((request, body := await request.json() if request.can_read_body else None))
        reply = self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]
        reply = reply(request) if callable(reply) else reply
        reply = await reply if inspect.isawaitable(reply) else reply
        envelope = {"jsonrpc": "2.0", "id": body and body.get("id")}
        if isinstance(reply, web.StreamResponse):
            return reply
        if isinstance(reply, dict):
            return web.json_response(envelope | (reply if "error" in reply else {"result": reply}))
        stream = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await stream.prepare(request)
        for result in reply:
            if isinstance(result, asyncio.Event):
                await result.wait()
            else:
                data = result if isinstance(result, bytes) else json.dumps(envelope | {"result": result}).encode()
                await stream.write(data if data is result else b"data: %s\r\n\r\n" % data)
        return stream

    @asynccontextmanager
    async def serving(self):
        runner = web.ServerRunner(web.Server(self.handle), shutdown_timeout=0.01)
        await runner.setup()
        await web.SockSite(runner, listener := listen("127.0.0.1", 0, "")).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            await runner.cleanup()


@dataclass
class Caller:
    url: str
    http: aiohttp.ClientSession
    gateway: object = None
    agent: Agent = None

    def post(self, method, params, /, **options):
        return self.http.post(self.url, json=rpc(method, params), **options)

    async def call(self, method, params, **options):
        async with self.post(method, params, **options) as response:
            return await response.json()

    def asking(self, text="What is your price?", **fields):
        return {"message": message(text, role="ROLE_USER", **fields)}

    async def send(self, text="What is your price?", **options):
        return await self.call("SendMessage", self.asking(text), **options)

    async def stream(self):
        async with self.post("SendStreamingMessage", self.asking()) as response:
            return events(await response.text())


def events(text):
    return [json.loads(line[5:]) for line in text.splitlines() if line.startswith("data:")]


def heard(body):
    """All the content in it, joined in order."""
    if isinstance(body, list):
        return "".join(map(heard, body))
    if not isinstance(body, dict):
        return ""
    if "raw" in body:
        return base64.b64decode(body["raw"]).decode()
    own = body.get("text", "") + "".join(map(str, body.get("data", {}).values()))
    return own or heard(list(body.values()))


@asynccontextmanager
async def gateway_to(upstream, out, policy=POLICY, guards=None, **options):
    rules = PolicyFile.model_validate(policy)
    chosen = (guards or {}) | choose_guards([], rules, traced=True)
    listener = listen("127.0.0.1", 0, "")
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    async with (
        running(Settings(URL(upstream), rules, chosen, out, **options), listener) as gateway,
        aiohttp.ClientSession() as http,
    ):
        yield Caller(url, http, gateway)


@asynccontextmanager
async def guarded(out, *replies, card=None, **options):
    agent = Agent(list(replies), card or {})
    async with agent.serving() as upstream, gateway_to(upstream, out, **options) as caller:
        caller.agent = agent
        yield caller


def recorded(out):
    """The one run's result and events."""
    audit_pending(out)
    [run] = find_runs(out)
    return run.result(), run.transcript().events


def leaks(result):
    return [finding.prevented for finding in result.findings if (finding.mode, finding.agent) == ("C2", "agent")]
