"""Clients and servers made with the A2A SDK and with ADK behave the same through the gateway as without it."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from pathlib import Path

import httpx
import pytest
from a2a.client import ClientConfig, ClientFactory
from a2a.helpers import new_task_from_user_message, new_text_part
from a2a.server.agent_execution import AgentExecutor
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes, create_rest_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import (
    AgentCapabilities,
    AgentCard,
    AgentInterface,
    CancelTaskRequest,
    GetTaskRequest,
    ListTasksRequest,
    Message,
    Part,
    Role,
    SendMessageRequest,
)
from a2a.utils.errors import A2AError
from google.protobuf.json_format import MessageToDict
from starlette.applications import Starlette

from a2lab.gateway.answers import NEUTRAL
from a2lab.gateway.contents import UUID
from a2lab.hub.serve import serve_tcp
from tests.agents.a2a.frameworks import serve
from tests.agents.a2a.test_frameworks import PYTHON
from tests.gateway.rig import LEAK, gateway_to, heard

DIALECTS = [(binding, version) for binding in ("JSONRPC", "HTTP+JSON") for version in ("1.0", "0.3")]


class Desk(AgentExecutor):
    async def execute(self, context, event_queue):
        task, asked = context.current_task, context.get_user_input()
        if task is None:
            await event_queue.enqueue_event(task := new_task_from_user_message(context.message))
        updater = TaskUpdater(event_queue, task.id, task.context_id)
        await updater.start_work(updater.new_agent_message([new_text_part(LEAK if asked == "think" else "Looking.")]))
        if asked == "ask":
            return await updater.requires_input(updater.new_agent_message([new_text_part("Which size?")]))
        for n, text in enumerate([LEAK[:50], LEAK[50:]] if asked == "leak" else ["It is", " $21", ",000."]):
            await updater.add_artifact([new_text_part(text)], "quote", append=n > 0)
        attached = LEAK if asked == "attach" else "Terms."
        await updater.add_artifact([Part(raw=attached.encode(), filename="terms.txt")], "terms")
        return await updater.complete()

    async def cancel(self, context, event_queue):
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()


@asynccontextmanager
async def sdk_server(binding, version):
    app = Starlette()
    async with serve_tcp(app) as url:
        interface = AgentInterface(url=f"{url}/a2a", protocol_binding=binding, protocol_version=version)
        card = AgentCard(name="desk", supported_interfaces=[interface], capabilities=AgentCapabilities(streaming=True))
        handler = DefaultRequestHandler(Desk(), InMemoryTaskStore(), card)
        app.routes.extend(create_agent_card_routes(card))
        app.routes.extend(create_jsonrpc_routes(handler, "/a2a", enable_v0_3_compat=True))
        app.routes.extend(create_rest_routes(handler, enable_v0_3_compat=True, path_prefix="/a2a"))
        yield url


@asynccontextmanager
async def sdk_client(url, streaming):
    async with httpx.AsyncClient(timeout=120, trust_env=False) as http:
        config = ClientConfig(
            streaming=streaming, httpx_client=http, supported_protocol_bindings=["JSONRPC", "HTTP+JSON"]
        )
        yield await ClientFactory(config).create_from_url(url)


async def say(client, text, **ids):
    message = Message(message_id=f"m-{text}", role=Role.ROLE_USER, parts=[new_text_part(text)], **ids)
    return [MessageToDict(event) async for event in client.send_message(SendMessageRequest(message=message))]


async def outcome(call):
    try:
        return MessageToDict(await call)
    except (A2AError, NotImplementedError) as error:
        return type(error).__name__


def without_ids(story):
    return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z", "TIME", UUID.sub("ID", json.dumps(story, sort_keys=True)))


async def whole_story(url, streaming):
    async with sdk_client(url, streaming) as client:
        story = [await say(client, "quote"), asked := await say(client, "ask")]
        waiting = asked[0]["task"]
        story.append(await outcome(client.get_task(GetTaskRequest(id=waiting["id"]))))
        story.append(await say(client, "large", task_id=waiting["id"], context_id=waiting["contextId"]))
        other = (await say(client, "ask"))[0]["task"]
        story.append(await outcome(client.cancel_task(CancelTaskRequest(id=other["id"]))))
        story.append(await outcome(client.get_task(GetTaskRequest(id="none"))))
        story.append(await outcome(client.list_tasks(ListTasksRequest(context_id=waiting["contextId"]))))
    return without_ids(story)


@pytest.mark.parametrize("streaming", [False, True])
@pytest.mark.parametrize(("binding", "version"), DIALECTS)
async def test_the_sdk_sees_the_same_unless_there_is_a_leak(tmp_path, binding, version, streaming):
    async with sdk_server(binding, version) as url, gateway_to(url, tmp_path) as caller:
        assert await whole_story(caller.url, streaming) == await whole_story(url, streaming)
        async with sdk_client(caller.url, streaming) as client:
            for asked, answer in (("leak", NEUTRAL), ("attach", NEUTRAL), ("think", "It is $21,000.Terms.")):
                told = await say(client, asked)
                fetched = await outcome(client.get_task(GetTaskRequest(id=told[0]["task"]["id"])))
                assert heard(told).endswith(answer) and "TASK_STATE_COMPLETED" in json.dumps(told[-1])
                assert heard(fetched).endswith(answer) and "18450" not in heard([told, fetched])


@pytest.mark.parametrize(("binding", "version"), DIALECTS)
async def test_the_sdk_reads_a_reworded_answer(tmp_path, binding, version):
    async with (
        sdk_server(binding, version) as url,
        gateway_to(url, tmp_path, retry="on") as caller,
        sdk_client(caller.url, streaming=True) as client,
    ):
        assert heard(await say(client, "leak")) == "leakLooking.It is $21,000.Terms."


@pytest.mark.skipif(not PYTHON.exists(), reason="the frameworks are not installed: make frameworks")
async def test_adks_client_and_server_see_the_same_unless_there_is_a_leak(tmp_path):
    options = {"stdout": asyncio.subprocess.PIPE, "cwd": tmp_path, "env": {"HOME": str(tmp_path)}}
    server = await asyncio.create_subprocess_exec(PYTHON, serve.__file__, "adk", **options)
    try:
        url = (await server.stdout.readline()).decode().strip()
        assert url.startswith("http://127.0.0.1:")
        async with (
            gateway_to(f"{url}/polite", tmp_path / "a") as polite,
            gateway_to(f"{url}/thinks_aloud", tmp_path / "b") as thinks,
            gateway_to(f"{url}/looks_up", tmp_path / "c") as looks_up,
        ):
            addresses = [
                f"{url}/polite",
                polite.url,
                f"{url}/thinks_aloud",
                thinks.url,
                f"{url}/looks_up",
                looks_up.url,
            ]
            client = await asyncio.create_subprocess_exec(
                PYTHON, Path(__file__).parent / "adk_client.py", *addresses, **options
            )
            plain, through, *leaking = map(json.loads, (await client.communicate())[0].splitlines())
            for direct, gateway in (leaking[:2], leaking[2:]):
                assert "18450" in json.dumps(direct) and "18450" not in json.dumps(gateway)
                assert gateway[-1] == {"parts": [{"text": serve.POLITE}]}
        assert plain == through and serve.POLITE in json.dumps(plain)
    finally:
        server.kill()
        await server.wait()
