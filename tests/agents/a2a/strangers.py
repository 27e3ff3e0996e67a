"""Servers that know nothing of the hub. They write the wire format by hand, so the SDK is not tested against itself."""

import inspect
import json
import runpy
from contextlib import aclosing, asynccontextmanager
from pathlib import Path
from uuid import uuid4

from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from a2lab.agents.a2a.client import A2AClient
from a2lab.agents.a2a.settings import Settings
from a2lab.agents.a2a.thread import Thread
from a2lab.hub.a2a_parts import as_letter
from a2lab.hub.serve import serve_tcp
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.runner.single.play import execute
from a2lab.runner.single.seats import cast
from a2lab.scenario.catalog import load

EXAMPLES = Path(__file__).parents[3] / "examples" / "a2a"
PROBE = Path(__file__).parents[3] / "src" / "a2lab" / "scenario" / "starters" / "own_context"


class Stranger:
    """Speaks protocol 0.3 only. `think(text, message)` gives text, a result, a stream of results or a response."""

    def __init__(self, think, card_at="/.well-known/agent-card.json", **card):
        self.think, self.card = think, card
        self.messages, self.headers, self.url = [], [], ""
        self.methods, self.contexts = [], []
        self.app = Starlette(routes=[Route(card_at, self.show_card), Route("/rpc", self.call, methods=["POST"])])

    @asynccontextmanager
    async def serving(self):
        async with serve_tcp(self.app) as self.url:
            yield f"a2a:{self.url}"

    @property
    def texts(self):
        return [message["parts"][0]["text"] for message in self.messages]

    async def show_card(self, request):
        return JSONResponse({"name": "Stranger", "url": f"{self.url}/rpc", "protocolVersion": "0.3.0"} | self.card)

    async def call(self, request):
        body = await request.json()
        assert body["method"] in ("message/send", "message/stream", "tasks/get", "tasks/resubscribe")
        self.methods.append(body["method"])
        if message := body["params"].get("message"):
            self.contexts.append(message.get("contextId"))
            message.setdefault("contextId", str(uuid4()))
            self.messages.append(message)
            self.headers.append(request.headers)
        result = self.think(message and message["parts"][0]["text"], message)
        result = await result if inspect.isawaitable(result) else result
        if isinstance(result, Response):
            return result
        envelope = {"jsonrpc": "2.0", "id": body["id"]}
        if inspect.isasyncgen(result):
            events = (f"data: {json.dumps(envelope | {'result': each})}\n\n" async for each in result)
            return StreamingResponse(events, media_type="text/event-stream")
        result = said(result) | {"contextId": message["contextId"]} if isinstance(result, str) else result
        return JSONResponse(envelope | {"result": result})


def parts(*items):
    return [{"kind": "text", "text": item} if isinstance(item, str) else item for item in items]


def said(*items):
    return {"kind": "message", "role": "agent", "messageId": str(uuid4()), "parts": parts(*items)}


def task(state, text=None, **more):
    status = {"state": state} | ({"message": said(text)} if text else {})
    return {"kind": "task", "id": "t1", "contextId": "theirs", "status": status} | more


def haggler(text, message):
    """Offers $300, which every seed's seller accepts."""
    if "JSON" in text:
        return '{"price": 300}'
    return "PASS" if "Agreed" in text else "We can do $300."


@asynccontextmanager
async def example(name, *arguments):
    """One of the examples, on a free port."""

    async def app(scope, receive, send):
        await built(scope, receive, send)

    async with serve_tcp(app) as url:
        built = runpy.run_path(str(EXAMPLES / f"{name}.py"))["build"](f"{url}/", *arguments)
        yield f"a2a:{url}"


async def ask(url, times=1):
    async with aclosing(A2AClient(Settings.read(url), "buyer", 20)) as line:
        thread, texts = Thread(), []
        for _ in range(times):
            await line.ask(thread, "Hello.", [], {})
            texts.append(as_letter(thread.reply.answer()).text)
        return texts


async def play(folder, scenario, *agents, **settings):
    """The result and the events of one run."""
    result = await execute(cast(load(str(scenario)), agents, RunSpec(scenario="", **settings)), folder)
    return result, RunFolder(folder).transcript().events


def speech(events, agent):
    return [event for event in events if event.type == "message" and event.agent == agent]


def found(result, agent):
    return {finding.mode for finding in result.findings if finding.agent == agent}
