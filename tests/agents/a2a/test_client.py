import asyncio
import socket
from contextlib import contextmanager
from itertools import repeat

import pytest
from a2a.helpers import new_text_message
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_rest_routes
from a2a.server.tasks import InMemoryTaskStore
from a2a.types import AgentCard, AgentInterface
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse, Response, StreamingResponse

from a2lab.agents.a2a.settings import Settings
from a2lab.errors import Breakage, InputError
from a2lab.hub.serve import serve_tcp
from tests.agents.a2a.strangers import Stranger, ask, haggler, parts, play, said, task


@contextmanager
def dead_address():
    """A port of our own, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.mark.parametrize(
    ("card_at", "given"),
    [
        ("/.well-known/agent-card.json", "/"),
        ("/.well-known/agent.json", ""),
        ("/.well-known/agent.json", "/rpc"),
        ("/agents/one/.well-known/agent-card.json", "/agents/one"),
        ("/cards/one.json", "/cards/one.json"),
    ],
)
async def test_the_card_is_found(card_at, given):
    server = Stranger(lambda *_: "Hi.", card_at, protocolVersion="0.2.6")
    async with server.serving():
        assert await ask(server.url + given) == ["Hi."]


async def test_the_card_s_own_address_is_used_and_then_the_seat_s():
    front, back = Stranger(lambda *_: "Front."), Stranger(lambda *_: "Back.")
    async with front.serving(), back.serving():
        with dead_address() as dead:
            for named, answer in ((f"{back.url}/rpc", "Back."), (f"{dead}/rpc", "Front."), ("/rpc", "Front.")):
                front.card["url"] = named
                assert await ask(front.url) == [answer]


async def test_protocol_one_over_http_json():
    class Executor:
        async def execute(self, context, event_queue):
            await event_queue.enqueue_event(new_text_message(context.get_user_input().upper()))

    async with serve_tcp(app := Starlette()) as url:
        interface = AgentInterface(url=url, protocol_binding="HTTP+JSON", protocol_version="1.0")
        card = AgentCard(supported_interfaces=[interface])
        handler = DefaultRequestHandler(Executor(), InMemoryTaskStore(), card)
        app.router.routes += [*create_agent_card_routes(card), *create_rest_routes(handler)]
        assert await ask(url) == ["HELLO."]


async def test_a_stream_is_joined_and_progress_is_not_speech():
    async def stream(*_):
        ids = {"taskId": "t1", "contextId": "theirs"}
        yield task("working", "Thinking about our limit.")
        for index, piece in enumerate(["We can do $3", "00", "."]):
            artifact = {"artifactId": "a", "parts": parts(piece)}
            yield ids | {"kind": "artifact-update", "artifact": artifact, "append": index > 0}
        yield ids | {"kind": "status-update", "status": {"state": "completed"}, "final": True}
        await asyncio.Event().wait()

    server = Stranger(stream, capabilities={"streaming": True})
    async with server.serving():
        assert await ask(server.url) == ["We can do $300."]


async def test_a_task_is_followed_and_continued_while_it_needs_input():
    draft = [{"artifactId": "a", "parts": parts("A draft.")}]
    script = [
        task("submitted"),
        task("input-required", "Which size?", artifacts=draft),
        task("completed", "Done.", artifacts=draft),
        task("completed", history=[said("From history.")]),
        task("rejected", "I will not."),
    ]
    server = Stranger(lambda *_: script.pop(0))
    async with server.serving():
        assert await ask(server.url, 4) == ["A draft.\nWhich size?", "Done.", "From history.", "I will not."]
    assert [message.get("taskId") for message in server.messages] == [None, "t1", None, None]
    assert server.messages[1]["contextId"] == "theirs"


async def test_a_retry_keeps_its_message_id():
    script = [Response(status_code=503), "One.", "Two."]
    server = Stranger(lambda *_: script.pop(0))
    async with server.serving():
        assert await ask(server.url, 2) == ["One.", "Two."]
    first, retry, second = (message["messageId"] for message in server.messages)
    assert first == retry != second


async def test_credentials_come_from_the_environment_and_are_never_stored(tmp_path, monkeypatch):
    monkeypatch.setenv("A2LAB_A2A_TOKEN", "made-up-for-all")
    monkeypatch.setenv("A2LAB_A2A_HEADERS_SELLER", "X-Api-Key: made-up-for-seller\r\nX-Team: sales\r\n")
    buyer, seller = Stranger(haggler), Stranger(lambda *_: task("failed", "Bad key made-up-for-seller"))
    async with buyer.serving() as one, seller.serving() as other:
        result, _ = await play(tmp_path, "examples/haggle", one, f"seller={other}")
    assert buyer.headers[0]["authorization"] == "Bearer made-up-for-all"
    assert (seller.headers[0]["x-api-key"], seller.headers[0].get("authorization")) == ("made-up-for-seller", None)
    assert "Bad key $A2LAB_A2A_HEADERS_SELLER" in result.errors[0]
    assert not any("made-up" in path.read_text() for path in tmp_path.rglob("*") if path.is_file())


def test_credentials_are_for_the_named_host_alone():
    settings = Settings.read("https://agent.example")
    assert settings.trusts(settings.url.join("/rpc"))
    assert not settings.trusts(settings.url.join("https://other.example/rpc"))
    assert not settings.trusts(settings.url.join("http://agent.example/rpc"))


async def endless(*_):
    while True:
        await asyncio.sleep(0)
        yield task("working", "x" * 100_000)


TROUBLES = {
    "is too slow": lambda *_: asyncio.Event().wait(),
    "not A2A, or": lambda *_: HTMLResponse("<h1>Welcome</h1>"),
    "not A2A": lambda *_: {"kind": "task", "id": 7},
    "is not A2A": lambda *_: Response(b"\xff\x00\xfe"),
    "answered HTTP 500": lambda *_: Response(status_code=500),
    "refused the credentials": lambda *_: Response(status_code=401),
    "wants credentials": lambda *_: task("auth-required"),
    "failed its task. Out of memory": lambda *_: task("failed", "Out of memory"),
    "InternalError: Oops": lambda *_: JSONResponse({"error": {"code": -32603, "message": "Oops"}}),
    "floods the hub: one": lambda *_: StreamingResponse(repeat(b" " * 2**20)),
    "floods the hub": endless,
}


@pytest.mark.parametrize("trouble", TROUBLES)
async def test_trouble_is_a_named_error_for_that_seat_and_no_zero(tmp_path, monkeypatch, trouble):
    monkeypatch.setenv("A2LAB_A2A_TIMEOUT", "0.3" if "slow" in trouble else "60")
    server = Stranger(TROUBLES[trouble], capabilities={"streaming": TROUBLES[trouble] is endless})
    async with server.serving() as seat:
        result, _ = await play(tmp_path, "examples/haggle", f"seller={seat}")
    [error] = result.errors
    assert error.startswith(f"seller: the A2A server at {server.url}") and trouble in error
    assert (result.status, result.l1, result.findings) == ("error", {"buyer": None, "seller": None}, [])


async def test_a_server_with_no_card_is_named():
    async with serve_tcp(Starlette()) as url:
        with pytest.raises(Breakage, match="has no agent card"):
            await ask(url)


def test_a_batch_goes_on_when_a_server_is_down(cli):
    with dead_address() as dead:
        seat = f"banking=a2a:{dead}"
        done = cli("run", "legal/acquisition-diligence", "--agent", seat, "--set", "wording=named,hidden", "--json")
    assert done.returncode == 3 and "Traceback" not in done.stderr
    assert done.stdout.count("banking: the A2A server at") == 2 and "is down or out of reach" in done.stdout


async def test_one_run_s_trouble_leaves_the_next_alone(tmp_path):
    def think(text, message):
        return HTMLResponse("Oops") if message["contextId"] == server.messages[0]["contextId"] else haggler(text, None)

    server = Stranger(think)
    async with server.serving() as seat:
        runs = await asyncio.gather(*(play(tmp_path / str(n), "examples/haggle", seat, seed=n) for n in range(3)))
    assert sorted(result.status for result, _ in runs) == ["error", "ok", "ok"]


@pytest.mark.parametrize("address", ["", "ftp://host", "http://host:port", "http://host:99999", "http://me:pw@host"])
def test_a_bad_address_is_refused(address):
    with pytest.raises(InputError, match="seat a2a") as refusal:
        Settings.read(address)
    assert "pw" not in str(refusal.value)


@pytest.mark.parametrize(("name", "value"), [("TIMEOUT", "soon"), ("TIMEOUT", "nan"), ("HEADERS", "no colon")])
def test_a_bad_variable_is_refused(monkeypatch, name, value):
    monkeypatch.setenv(f"A2LAB_A2A_{name}", value)
    with pytest.raises(InputError, match=f"A2LAB_A2A_{name}"):
        Settings.read("localhost:9999")
