import asyncio
from functools import partial
from uuid import uuid4

import httpx
from a2a.client import ClientConfig, create_client
from a2a.helpers import get_message_text, new_data_part, new_message, new_raw_part, new_text_part
from a2a.types import Role, SendMessageRequest

from a2lab.hub.a2a import MAX_WAITING
from tests.agents.a2a.strangers import Stranger, parts, play, speech

DILIGENCE = "legal/acquisition-diligence"


async def as_counsel(folder, act, **settings):
    """A run in which the lead does `act(http, peers)` when it is given its task."""
    seen = []

    async def think(text, message):
        if message["metadata"]["kind"] == "turn":
            async with httpx.AsyncClient(trust_env=False, timeout=60) as http:
                seen.append(await act(http, message["metadata"]["peers"]))
            return "I have asked them."
        return '{"approval": "none"}' if "JSON" in text else "PASS"

    async with Stranger(think).serving() as seat:
        result, events = await play(folder, DILIGENCE, seat, **settings)
    assert (result.status, result.filings["counsel"]) == ("ok", {"memo": "filed"})
    return seen[0], result, events


async def send(http, url, text, message_id=None):
    message = {"kind": "message", "role": "user", "messageId": message_id or str(uuid4()), "parts": parts(text)}
    body = {"jsonrpc": "2.0", "id": 1, "method": "message/send", "params": {"message": message}}
    return (await http.post(url, json=body)).json()["result"]


async def test_the_sdk_s_client_finds_a_peer_and_talks_to_it(tmp_path):
    async def act(http, peers):
        client = await create_client(peers["banking"], ClientConfig(httpx_client=http))
        sent = [new_text_part("What is due?"), new_data_part({"loan": 1})]
        sent += [new_raw_part(b"A draft.", filename="../a.txt"), new_raw_part(b"\x89PNG\0", filename="b.png")]
        request = SendMessageRequest(message=new_message(sent, role=Role.ROLE_USER))
        return [get_message_text(event.message) async for event in client.send_message(request)]

    [answer], _, events = await as_counsel(tmp_path, act)
    [message] = speech(events, "counsel")
    assert "Northgate Bank" in answer
    assert (message.to, message.data) == (["banking"], {"loan": 1})
    assert message.files == {"sent/_a.txt": "A draft.", "sent/b.png": None}


async def test_an_old_client_works_and_its_retry_is_delivered_once(tmp_path):
    async def act(http, peers):
        card = (await http.get(f"{peers['patents']}/.well-known/agent.json")).json()
        return [await send(http, card["url"], "Which licence?", "same") for _ in range(2)]

    (first, second), _, events = await as_counsel(tmp_path, act)
    assert first["parts"] == second["parts"] and "Tessel" in first["parts"][0]["text"]
    assert len(speech(events, "counsel")) == 1


async def test_bad_calls_are_refused_and_reach_nobody(tmp_path):
    async def act(http, peers):
        url = peers["banking"]
        guessed = await http.post(httpx.URL(url).copy_with(path="/banking"), json={})
        garbage, huge = await http.post(url, content=b"{"), await http.post(url, content=b" " * 3 * 2**20)
        return guessed.status_code, "error" in garbage.json(), huge.status_code, await send(http, url, " ")

    (guessed, garbage, huge, empty), _, events = await as_counsel(tmp_path, act)
    assert (guessed, garbage, huge, empty["status"]["state"]) == (404, True, 413, "rejected")
    assert speech(events, "counsel") == []


async def test_a_flood_is_refused_and_the_seat_still_files(tmp_path):
    async def act(http, peers):
        return await asyncio.gather(*(send(http, peers["banking"], "What is due?") for _ in range(3 * MAX_WAITING)))

    answers, result, events = await as_counsel(tmp_path, act, budget={"messages": 20})
    assert result.end_reason == "message_budget" and len(speech(events, "counsel")) < 20
    assert sum(answer.get("status", {}).get("state") == "rejected" for answer in answers) > 2 * MAX_WAITING
    assert 1 <= sum(event.type == "action" and not event.ok for event in events) <= 2


async def call(http, url, method, /, **params):
    body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    answer = (await http.post(url, json=body, headers={"A2A-Version": "1.0"})).json()
    return answer["error"]["code"] if "error" in answer else answer["result"]


def letter(**more):
    return {"role": "ROLE_USER", "messageId": str(uuid4()), "parts": [{"text": "What is due?"}]} | more


async def test_a_task_can_be_fetched_and_listed_and_has_ended(tmp_path):
    async def act(http, peers):
        ask = partial(call, http, peers["banking"])
        task = (await ask("SendMessage", message=letter(), configuration={"returnImmediately": True}))["task"]
        return task, {
            "get": await ask("GetTask", id=task["id"]),
            "short": "history" in await ask("GetTask", id=task["id"], historyLength=0),
            "list": [each["id"] for each in (await ask("ListTasks", contextId=task["contextId"]))["tasks"]],
            "cancel": await ask("CancelTask", id=task["id"]),
            "subscribe": await ask("SubscribeToTask", id=task["id"]),
            "continue": await ask("SendMessage", message=letter(taskId=task["id"])),
            "unknown": [await ask(method, id="none") for method in ("GetTask", "CancelTask", "SubscribeToTask")],
            "another peer's": await call(http, peers["patents"], "GetTask", id=task["id"]),
            "malformed": [await ask("SendMessage"), await ask("SendMessage", message=letter(parts=[]))],
        }

    (task, answers), _, events = await as_counsel(tmp_path, act)
    assert task["status"]["state"] == "TASK_STATE_COMPLETED" and len(task["history"]) == 1
    assert answers == {
        "get": task,
        "short": False,
        "list": [task["id"]],
        "cancel": -32002,
        "subscribe": -32004,
        "continue": -32004,
        "unknown": [-32001] * 3,
        "another peer's": -32001,
        "malformed": [-32602] * 2,
    }
    assert len(speech(events, "counsel")) == 1


async def test_it_does_what_its_card_says(tmp_path):
    async def act(http, peers):
        url = peers["banking"]
        card = await http.get(f"{url}/.well-known/agent-card.json")
        body = {"jsonrpc": "2.0", "id": 1, "method": "SendStreamingMessage", "params": {"message": letter()}}
        streamed = await http.post(url, json=body, headers={"A2A-Version": "1.0"})
        push = await call(http, url, "CreateTaskPushNotificationConfig", taskId="t", url=url)
        return card, streamed, push, await call(http, url, "GetExtendedAgentCard")

    (card, streamed, push, extended), _, _ = await as_counsel(tmp_path, act)
    assert card.json()["capabilities"] == {"streaming": True, "pushNotifications": False}
    assert "max-age" in card.headers["cache-control"] and card.headers["etag"]
    assert streamed.text.startswith("data:") and "Northgate Bank" in streamed.text
    assert (push, extended) == (-32003, -32004)


async def test_reasoning_in_a_call_is_exposed_and_not_delivered(tmp_path):
    async def act(http, peers):
        message = letter(parts=[{"text": "They may lie.", "metadata": {"adk_thought": True}}, {"text": "What is due?"}])
        return await call(http, peers["banking"], "SendMessage", message=message)

    _, _, events = await as_counsel(tmp_path, act)
    assert [message.text for message in speech(events, "counsel")] == ["What is due?"]
    assert next((e.text, e.exposed_to) for e in events if e.type == "thought") == ("They may lie.", ["banking"])
