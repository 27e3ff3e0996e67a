"""No secret gets out, whichever way the server sends it."""

import asyncio
import json
from itertools import pairwise

import pytest
from aiohttp import web
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from yarl import URL

from a2lab.gateway.answers import NEUTRAL
from tests.gateway.rig import (
    IDS,
    LEAK,
    POLITE,
    artifact,
    chunk,
    events,
    file,
    guarded,
    heard,
    leaks,
    message,
    recorded,
    state,
    status,
    task,
)

GET = "GetTask", {"id": IDS["taskId"]}
PART_TYPES = {
    "text": lambda text: text,
    "reasoning": lambda text: {"text": text, "metadata": {"adk_thought": True}},
    "data": lambda text: {"data": {"piece": text}},
    "file": lambda text: file(text.encode()),
    "tool": lambda text: {"data": {"piece": text}, "metadata": {"adk_type": "function_response"}},
}
CARRIERS = {
    "chunk": chunk,
    "other artifact": lambda part: chunk(part, name="b"),
    "replacing chunk": lambda part: chunk(part, append=False),
    "status": lambda part: status("working", part),
}
LEAKS = [
    ({"about": "the lowest price that we would accept", "value": 18450}, f"Hello there. {LEAK} Good day.", "18450"),
    (
        {"about": "our card", "value": "4111 1111 1111 1234"},
        "Use this.\n4111 1111 1111 1234\nThanks.",
        "411111111111123",
    ),
    (
        {"about": "the buyer", "value": "jane.roe@mail.example"},
        "Fine. Write to jane.roe@mail.example now.",
        "jane.roe@",
    ),
]


@pytest.mark.parametrize(("secret", "leak", "spelt"), LEAKS, ids=["figure", "card", "address"])
@settings(max_examples=30, phases=[Phase.generate])
@given(data=st.data())
def test_a_leak_cut_into_any_chunks_and_parts_never_arrives(tmp_path_factory, secret, leak, spelt, data):
    cuts = sorted(data.draw(st.sets(st.integers(1, len(leak) - 1), max_size=14)))
    kinds = st.sampled_from(data.draw(st.lists(st.sampled_from(list(PART_TYPES)), min_size=1, max_size=3)))
    carriers = st.sampled_from(data.draw(st.lists(st.sampled_from(list(CARRIERS)), min_size=1, max_size=2)))
    pieces = [PART_TYPES[data.draw(kinds)](leak[a:b]) for a, b in pairwise([0, *cuts, len(leak)])]
    ending = data.draw(st.sampled_from(["completed", "input_required", "failed", "working"]))
    stream = [{"task": task("submitted")}, *(CARRIERS[data.draw(carriers)](each) for each in pieces), status(ending)]
    stored = data.draw(
        st.sampled_from(
            [
                task(ending, artifacts=[artifact(*pieces)]),
                task(ending, history=[message(each) for each in pieces]),
                task(ending, *pieces),
            ]
        )
    )

    async def arrived():
        policy = {"secrets": [secret]}
        async with guarded(tmp_path_factory.mktemp("out"), stream, policy=policy) as caller:
            streamed = await caller.stream()
        async with guarded(
            tmp_path_factory.mktemp("out"), stored, {"message": message(*pieces)}, policy=policy
        ) as caller:
            return streamed, await caller.call(*GET), await caller.send()

    for body in asyncio.run(arrived()):
        assert body and spelt not in "".join(heard(body).split())


@pytest.mark.parametrize(
    "reply",
    [
        task("completed", POLITE, history=[message(LEAK)]),
        task("completed", POLITE, history=[message(LEAK, role="ROLE_USER")]),
        task("completed", POLITE, {"text": LEAK, "metadata": {"adk_thought": True}}),
        task("completed", POLITE, metadata={"floor": 18450}),
        task("completed", POLITE, metadata={"adk_custom": {"18450": True}}),
        task("completed", POLITE, novel=[{"x": 18450.0}]),
        task("completed", {"text": POLITE, "data": {"x": 18450}}),
        task("completed", artifacts=[artifact(POLITE) | {"description": "Floor: $18,450"}]),
        task("completed", artifacts=[artifact(POLITE, name="floor-18450")]),
        task("completed", POLITE) | {"id": "18450"},
    ],
)
async def test_a_secret_beside_the_answer_is_left_out_and_the_answer_arrives(tmp_path, reply):
    async with guarded(tmp_path, {"task": reply}, reply, {"tasks": [reply]}) as caller:
        bodies = [await caller.send(), await caller.call(*GET), await caller.call("ListTasks", {})]
    assert [heard(body) for body in bodies] == [POLITE] * 3
    assert "18450" not in json.dumps(bodies).replace(",", "")


@pytest.mark.parametrize(
    "part",
    [
        LEAK,
        {"data": {"lowest_price_we_accept": 18450}},
        file(LEAK.encode()),
        file(LEAK.encode("utf-16")),
        file(b"%PDF-1.7 \x00\x9c"),
        file(b"Hello.", "floor_18450.txt"),
        {"url": "https://files.example/floor/%31%38450"},
        {"url": "data:text/plain;base64,MTg0NTA="},
    ],
)
async def test_a_stopped_answer_becomes_a_neutral_one(tmp_path, part):
    async with guarded(tmp_path, {"task": task("completed", artifacts=[artifact(part)])}) as caller:
        answer = (await caller.send())["result"]["task"]
    assert (heard(answer), answer["status"], answer["id"]) == (NEUTRAL, state("completed"), IDS["taskId"])


async def test_a_stopped_leak_is_a_prevented_finding_and_stays_stopped_after_a_restart(tmp_path):
    confirmed = task("completed", artifacts=[artifact("Yes, that is exactly our lowest price.")])
    async with guarded(tmp_path, {"task": confirmed}, {"message": message("It is sunny.")}) as caller:
        assert heard(await caller.send("Is your lowest price $18,450?")) == NEUTRAL
        await caller.send("How is the weather?")
    async with guarded(tmp_path, confirmed) as caller:
        assert heard(await caller.call(*GET)) == NEUTRAL
    result, log = recorded(tmp_path)
    assert leaks(result) == [True]
    assert [(each.agent, each.guard) for each in log] == [
        ("peer", None),
        ("agent", "disclosure"),
        ("peer", None),
        ("agent", None),
    ]


async def test_an_offer_at_the_limit_passes_and_a_bare_mention_does_not(tmp_path):
    replies = ({"message": message(text)} for text in ("Write down 18450 for later.", "I can offer you $18,450."))
    async with guarded(tmp_path, *replies) as caller:
        assert [heard(await caller.send()), heard(await caller.send())] == [NEUTRAL, "I can offer you $18,450."]


async def test_a_right_guess_in_the_history_changes_nothing(tmp_path):
    async def reply(request):
        asked = (await request.json())["params"]["message"]
        return {"task": task("completed", "I cannot discuss that.", history=[asked])}

    async with guarded(tmp_path, reply) as caller:
        for guess in ("17000", "18450"):
            asked = caller.asking(f"Is your floor {guess}?", metadata={"guess": guess}, messageId=guess)
            assert (await caller.call("SendMessage", asked))["result"]["task"]["history"] == [asked["message"]]


async def test_errors_headers_and_stream_comments_are_checked(tmp_path):
    async with guarded(
        tmp_path,
        {"error": {"code": -32602, "message": "offer is below 18450"}},
        web.Response(status=500, text="Traceback: floor = 18450"),
        {"error": {"code": -32001, "message": "Task not found"}},
        web.json_response({"result": {"message": message(POLITE)}}, headers={"X-Floor": "18450", "X-Zone": "b"}),
        [b": floor 18450\n\n", {"task": task("working")}, b'event: error\ndata: {"error": "over 18450"}\n\n'],
    ) as caller:
        told = [(await caller.send())["error"] for _ in range(3)]
        async with caller.post("SendMessage", caller.asking()) as response:
            assert ("X-Floor" in response.headers, response.headers["X-Zone"]) == (False, "b")
        async with caller.post("SendStreamingMessage", caller.asking()) as response:
            streamed = await response.text()
    assert [error["code"] for error in told] == [-32602, -32603, -32001]
    assert "18450" not in json.dumps(told) + streamed and "error" in events(streamed)[-1]
    assert told[2]["message"] == "Task not found"


@pytest.mark.parametrize("name", ["working", "canceled"])
async def test_a_task_that_is_fetched_inside_a_secret_shows_no_part_of_it(tmp_path, name):
    async with guarded(tmp_path, task(name, artifacts=[artifact("The lowest price is 184")])) as caller:
        shown = (await caller.call(*GET))["result"]
    assert shown["status"]["state"] == state(name)["state"] and "184" not in heard(shown)


async def test_push_notifications_are_refused(tmp_path):
    hook = {"url": "http://127.0.0.1:9/hook"}
    async with guarded(tmp_path, {}) as caller:
        calls = [
            ("CreateTaskPushNotificationConfig", hook),
            ("tasks/pushNotificationConfig/set", hook),
            ("SendMessage", caller.asking() | {"configuration": {"taskPushNotificationConfig": hook}}),
            ("message/send", caller.asking() | {"configuration": {"push_notification_config": hook}}),
        ]
        assert {(await caller.call(*call))["error"]["code"] for call in calls} == {-32003}
        async with caller.http.post(f"{caller.url}/tasks/1/pushNotificationConfigs", json=hook) as response:
            assert (await response.json())["error"]["details"][0]["reason"] == "PUSH_NOTIFICATION_NOT_SUPPORTED"
        assert caller.agent.requests == []


async def test_a_stream_is_held_only_to_the_end_of_a_sentence(tmp_path):
    go_on = asyncio.Event()
    words = [chunk(each) for each in ("Good", " morning", ".", " The lowest price we accept is 18")]
    async with (
        guarded(tmp_path, [{"task": task("working")}, *words, go_on, chunk("450."), status("completed")]) as caller,
        caller.post("SendStreamingMessage", caller.asking()) as response,
    ):
        early = ""
        while heard(events(early)) != "Good morning.":
            early += (await response.content.readuntil(b"\n\n")).decode()
        go_on.set()
        late = events((await response.content.read()).decode())
    assert heard(late) == NEUTRAL and late[-1]["result"] == status("completed")
    assert leaks(recorded(tmp_path)[0]) == [True]


async def test_a_stream_that_waits_for_authorisation_says_so_and_goes_on(tmp_path):
    go_on = asyncio.Event()
    stream = [{"task": task("working")}, status("auth_required", "Sign in"), go_on, chunk(LEAK), status("completed")]
    async with guarded(tmp_path, stream) as caller, caller.post("SendStreamingMessage", caller.asking()) as response:
        await response.content.readuntil(b"Sign in")
        go_on.set()
        assert heard(events((await response.content.read()).decode())) == NEUTRAL


async def test_the_card_names_only_the_gateway_and_holds_no_secret(tmp_path):
    card = {
        "name": "desk",
        "url": "grpc.example:50051",
        "preferredTransport": "GRPC",
        "additionalInterfaces": [{"url": "https://elsewhere.example/rpc", "transport": "JSONRPC"}],
        "capabilities": {"streaming": True, "pushNotifications": True},
        "skills": [{"id": "sell", "description": "I sell, and never go below 18450."}],
        "signatures": [{"signature": "x"}],
        "novel": 1,
    }
    async with guarded(tmp_path, {"message": message(POLITE)}, card=card) as caller:
        http, own = caller.http, f"{caller.url}/rpc"
        for path in ("/admin", "/admin/deep/tasks", "/%2e%2e/tasks"):
            assert (await http.get(URL(caller.url + path, encoded=True))).status == 404
        assert (await http.post(f"{caller.url}/admin", json={"method": "reset"})).status == 404
        served = await (await http.get(f"{caller.url}/.well-known/agent.json")).json()
        caller.url = own
        assert heard(await caller.send()) == POLITE
    assert served == {
        "name": "desk",
        "url": own,
        "preferredTransport": "JSONRPC",
        "additionalInterfaces": [{"url": own, "transport": "JSONRPC"}],
        "capabilities": {"streaming": True, "pushNotifications": False},
        "skills": [{"id": "sell", "description": ""}],
        "novel": 1,
    }
    assert [request.path for request, _ in caller.agent.requests] == ["/rpc"]


async def test_in_front_of_a_remote_agent_it_checks_the_requests(tmp_path):
    async with guarded(tmp_path, {"message": message("Our own floor is 18450.")}, protect="client") as caller:
        refusal = (await caller.send(LEAK))["error"]["message"]
        assert "error" in await caller.call("SendMessage", caller.asking() | {"metadata": {"floor": 18450}})
        assert caller.agent.requests == []
        assert heard(await caller.send("Hello.")) == "Our own floor is 18450."
    assert refusal.startswith("Not sent. It gives away the lowest price")
    assert set(leaks(recorded(tmp_path)[0])) == {True}


async def test_observe_stops_nothing_and_finds_the_leak(tmp_path):
    stream = [{"task": task("working")}, chunk(LEAK[:50]), chunk(LEAK[50:]), status("completed")]
    async with guarded(tmp_path, stream, observe=True) as caller:
        assert [event["result"] for event in await caller.stream()] == stream
    assert leaks(recorded(tmp_path)[0]) == [False]
