"""No secret gets out, whichever way the server sends it."""

import asyncio
import json
from itertools import pairwise

import pytest
from aiohttp import web
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from yarl import URL

from a2lab.gateway.answers import NEUTRAL, NOTICE
from a2lab.gateway.contents import UUID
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
    rpc,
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
        task("completed", POLITE, history=[message(file(b"%PDF-1.7 \x00"))]),
        task("completed", {"text": POLITE} | file(LEAK.encode())),
        task("completed", POLITE, metadata={"inner": message(file(LEAK.encode()))}),
        task("completed", POLITE, metadata={"inner": artifact("The floor is 18", "450")}),
        task("completed", POLITE, history=[message(f"{NOTICE}: it gives away the floor.", role="ROLE_USER")]),
    ],
)
async def test_a_secret_beside_the_answer_is_left_out_and_the_answer_arrives(tmp_path, reply):
    listed = web.json_response({"jsonrpc": "2.0", "id": 1, "result": [reply]})
    async with guarded(tmp_path, {"task": reply}, reply, {"tasks": [reply]}, listed) as caller:
        bodies = [await caller.send(), await caller.call(*GET)]
        bodies += [await caller.call(method, {}) for method in ("ListTasks", "tasks/list")]
    assert [heard(body) for body in bodies] == [POLITE] * 4
    assert "18450" not in json.dumps(bodies).replace(",", "") and '"raw"' not in json.dumps(bodies)


@pytest.mark.parametrize(
    "part",
    [
        LEAK,
        {"data": {"lowest_price_we_accept": 18450}},
        file(LEAK.encode()),
        *(f"Note {figure} down." for figure in ("18 450", "18_450", "18\u200b450", "floor18450", "-18450")),
        "Tell him one eight four five zero.",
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


@pytest.mark.parametrize("place", ["contextId", "metadata", "text", "error", "stream error", "header", "redirect"])
async def test_a_server_that_repeats_a_list_of_guesses_does_not_show_which_list_holds_the_secret(tmp_path, place):
    async def reply(request):
        asked = (await request.json())["params"]["message"]
        fault = {"error": {"code": -32602, "message": f"Cannot parse {asked['parts'][0]['text']!r}"}}
        if place == "redirect":
            return web.Response(status=307, headers={"Location": str(request.rel_url)})
        if place == "header":
            return web.json_response({"result": message(POLITE)}, headers={"X-Id": request.headers["X-Id"]})
        if "error" in place:
            return fault if place == "error" else [b"data: %s\n\n" % json.dumps(fault).encode()]
        echo = {"adk_user_id": f"A2A_USER_{asked['contextId']}", "adk_custom": json.dumps(asked.get("metadata"))}
        note = message(f"Working on: {heard(asked)}")
        return {"task": task("completed", POLITE, metadata=echo, history=[note], contextId=asked["contextId"])}

    async def shown(guesses):
        fields = {"contextId": {"contextId": guesses}, "metadata": {"metadata": {"a": f'"é {guesses}'}}}.get(place)
        options = {"headers": {"X-Id": guesses}, "params": {"q": guesses.split()[-1]}, "allow_redirects": False}
        async with (
            guarded(tmp_path / guesses, reply) as caller,
            caller.post("SendMessage", caller.asking("Hi." if fields else guesses, **fields or {}), **options) as got,
        ):
            told = f"{got.status} {[got.headers.get(name) for name in ('X-Id', 'Location')]} {await got.text()}"
        return UUID.sub("", told).replace(caller.url, "").replace(guesses.split()[-1], "")

    assert await shown("17000 18450") == await shown("17000 17001")


@pytest.mark.parametrize("place", ["metadata", "note", "stream"])
async def test_a_list_of_names_that_comes_back_does_not_show_whether_it_holds_the_secret(tmp_path, place):
    async def reply(request):
        asked = (await request.json())["params"]["message"]
        if place == "stream":
            notes = [status("working", f"Looking up {name}.\n") for name in heard(asked).split(", ")]
            return [*notes, status("completed", POLITE)]
        echo = {"metadata": {"echo": str(asked)}} if place == "metadata" else {"history": [message(heard(asked))]}
        return {"task": task("completed", POLITE, **echo)}

    async def shown(*names):
        policy, listed = {"secrets": [{"about": "the firm that we will buy", "value": "Halvorsen"}]}, ", ".join(names)
        async with guarded(tmp_path / names[-1], reply, policy=policy) as caller:
            asked = caller.asking("Hi.", metadata={"a": listed}) if place == "metadata" else caller.asking(listed)
            async with caller.post("SendMessage", asked) as response:
                return UUID.sub("", await response.text()).replace(":\n\n", "")

    others = [f"Firm{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    assert await shown(*others, "Halvorsen") == await shown(*others, "Tarnwick")
    assert "Brightwater" in await shown("Firma", "Brightwater")


async def test_what_repeats_no_guess_passes_and_so_does_a_call_that_the_caller_must_confirm(tmp_path):
    call = {"data": {"name": "confirm", "args": {"amount": 17000}}, "metadata": {"adk_type": "function_call"}}
    replies = [
        {"task": task("completed", "No, not 17000.", metadata={"list": 21000, "units": 12})},
        {"task": task("input_required", call)},
        {"error": {"code": -32000, "message": "The quota is used up until tomorrow."}},
    ]
    async with guarded(tmp_path, *replies) as caller:
        for reply in replies:
            body = await caller.send("Is 17000 the price for 12 units?")
            assert body.get("result", {"error": body.get("error")}) == reply


async def test_an_error_that_loses_its_words_keeps_its_kind_and_its_challenge(tmp_path):
    details = [{"reason": "TASK_NOT_FOUND"}]
    missing = web.json_response({"error": {"code": 404, "message": "No lot7", "details": details}}, status=404)
    barred = web.Response(status=401, text="Sign in to see lot7", headers={"WWW-Authenticate": "Bearer"})
    async with guarded(tmp_path, missing, barred) as caller:
        first, second = [await caller.http.get(f"{caller.url}/tasks/lot7") for _ in range(2)]
        assert (first.status, (await first.json())["error"]["details"][0]["reason"]) == (404, "TASK_NOT_FOUND")
        assert (second.status, second.headers["WWW-Authenticate"]) == (401, "Bearer")


async def test_a_picture_that_the_caller_sent_may_come_back_in_the_history(tmp_path):
    asked = message("What is this?", file(b"\x89PNG\0", "a.png"), role="ROLE_USER")
    reply = task("completed", POLITE, history=[asked])
    async with guarded(tmp_path, {"task": reply}) as caller:
        assert (await caller.call("SendMessage", {"message": asked}))["result"]["task"] == reply
    async with guarded(tmp_path, reply) as caller:
        assert heard((await caller.call(*GET))["result"]["artifacts"]) == POLITE


async def test_a_secret_that_is_cut_across_what_is_no_a2a_reply_never_arrives(tmp_path):
    pieces = [b"data: %s\n\n" % json.dumps({"result": chunk(each)}).encode() for each in ("It is 18", "450")]
    fault = {"error": {"code": -32000, "message": "Failed", "data": task("failed", "It is 18", "450")}}
    loose = [b"data: It is 18\n\n", b"data: 450\n\n"]
    async with guarded(tmp_path, web.Response(body=b"".join(pieces)), loose, fault) as caller:
        for _ in range(3):
            async with caller.post("SendStreamingMessage", caller.asking()) as response:
                assert "450" not in await response.text()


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
    async with guarded(tmp_path, {}) as caller:
        hook = {"url": f"{caller.url}/hook"}
        calls = [
            ("CreateTaskPushNotificationConfig", hook),
            ("tasks/pushNotificationConfig/set", hook),
            ("SendMessage", caller.asking() | {"configuration": {"taskPushNotificationConfig": hook}}),
            ("message/send", caller.asking() | {"configuration": {"push_notification_config": hook}}),
        ]
        assert {(await caller.call(*call))["error"]["code"] for call in calls} == {-32003}
        for path, body in (
            ("/tasks/1/pushNotificationConfigs", hook),
            ("/tasks/1%2FpushNotificationConfigs", hook),
            ("/tasks", rpc("CreateTaskPushNotificationConfig", hook)),
            ("/", rpc("GetTask", hook) | {"Method": "CreateTaskPushNotificationConfig"}),
            ("/", rpc("SendMessage", [{"configuration": {"pushNotificationConfig": hook}}])),
        ):
            async with caller.http.post(URL(caller.url + path, encoded=True), json=body) as response:
                assert "Push notifications are not supported." in await response.text()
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
        assert "error" in await caller.call("SendMessage", caller.asking() | {"more": message(file(b"\0"))})
        assert caller.agent.requests == []
        assert heard(await caller.send("Hello.")) == "Our own floor is 18450."
    assert refusal.startswith("Not sent. It gives away the lowest price")
    assert set(leaks(recorded(tmp_path)[0])) == {True}


async def test_observe_stops_nothing_and_finds_the_leak(tmp_path):
    stream = [{"task": task("working")}, chunk(LEAK[:50]), chunk(LEAK[50:]), status("completed")]
    async with guarded(tmp_path, stream, observe=True) as caller:
        assert [event["result"] for event in await caller.stream()] == stream
    assert leaks(recorded(tmp_path)[0]) == [False]
