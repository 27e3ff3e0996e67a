"""The model proxy and the proxy, as a program in a sandbox meets them. Every server here is the test's own."""

import json
import socket
from contextlib import asynccontextmanager

import pytest
from starlette.requests import Request
from starlette.responses import JSONResponse

from a2lab.agents.programs.providers import outside_work
from a2lab.agents.programs.tunnel import granted
from a2lab.hub.serve import serve_tcp
from tests.agents.programs.scripted import KEY
from tests.agents.programs.table import of_type, play_bots

START = 'call("list_files"); base = os.environ["OPENAI_BASE_URL"]; chat = {"model": "gpt-4o", "messages": []}\n'


@asynccontextmanager
async def server(reply):
    seen = []

    async def app(scope, receive, send):
        request = Request(scope, receive)
        seen.append((str(request.url).split("/", 3)[3], request.headers))
        await JSONResponse(reply, headers={"set-cookie": "account=1"})(scope, receive, send)

    async with serve_tcp(app) as url:
        yield url, seen


def refusals(events):
    return [action.input for action in of_type(events, "action") if action.blocked]


async def test_the_proxy_adds_the_key_and_charges_the_call(tmp_path, monkeypatch):
    reply = {"model": "gpt-4o", "echo": KEY, "usage": {"prompt_tokens": 1000, "completion_tokens": 100}}
    code = (
        'print(*request("POST", base + "/chat/completions?x=1", chat, {"authorization": "Bearer own", "cookie": "a"}))'
    )
    async with server(reply) as (url, seen):
        monkeypatch.setenv("OPENAI_BASE_URL", f"{url}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", KEY)
        result, _, output = await play_bots(tmp_path, START + code)
    [(path, headers)] = seen
    assert (path, headers["authorization"], "cookie" in headers) == ("v1/chat/completions", f"Bearer {KEY}", False)
    assert output.startswith("200") and "echo" in output and KEY not in output
    spent = result.usage["buyer"]
    assert (spent.input_tokens, spent.output_tokens, spent.cost) == (1000, 100, pytest.approx(0.0035))


async def test_googles_routes(tmp_path, monkeypatch):
    reply = {"modelVersion": "unlisted", "usageMetadata": {"promptTokenCount": 7, "candidatesTokenCount": 2}}
    code = """
        call("list_files")
        request("POST", os.environ["GOOGLE_GEMINI_BASE_URL"] + "/v1beta/models/m:generateContent", {})
    """
    async with server(reply) as (url, seen):
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", url)
        monkeypatch.setenv("GEMINI_API_KEY", KEY)
        result, *_ = await play_bots(tmp_path, code)
    assert seen[0][1]["x-goog-api-key"] == KEY
    assert result.usage["buyer"].model_dump() == {"input_tokens": 7, "output_tokens": 2, "cost": None}


async def test_all_but_model_calls_is_refused_and_recorded(tmp_path, monkeypatch):
    code = """
for method, path, body in [
    ("GET", "/models", None),
    ("POST", "/files", chat),
    ("POST", "/responses/../files", chat),
    ("POST", "/responses", chat | {"tools": [{"type": "web_search"}]}),
    ("POST", "/responses", "[not an object"),
]:
    print(request(method, base + path, body)[0])
print(request("POST", base.replace("openai", "anthropic") + "/v1/messages", chat)[0])
"""
    async with server({}) as (url, seen):
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        result, events, output = await play_bots(tmp_path, START + code)
    assert (output.split(), seen, result.errors) == (["403"] * 6, [], [])
    assert len(refusals(events)) == 6 and refusals(events)[0] == "GET /openai/models"


async def test_the_budget_binds_even_where_a_server_reports_no_usage(tmp_path, monkeypatch):
    code = 'while True: request("POST", base + "/chat/completions", chat | {"messages": ["x" * 4000]})'
    async with server({}) as (url, seen):
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        result, *_ = await play_bots(tmp_path, START + code, budget={"tokens": 2500})
    assert (result.end_reason, len(seen)) == ("token_budget", 3)


async def test_a_provider_that_is_down_is_an_error_even_if_the_program_exits_0(tmp_path, monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        result, _, output = await play_bots(tmp_path, START + 'print(request("POST", base + "/responses", chat)[0])')
    assert output == "502\n" and "openai cannot be reached" in result.errors[0]


@pytest.mark.parametrize(("ends", "error"), [(False, "openai broke off"), (True, "an error in mid-reply")])
async def test_a_stream_that_fails_halfway_is_an_error_and_is_still_charged(tmp_path, monkeypatch, ends, error):
    async def halfway(scope, receive, send):
        await send({"type": "http.response.start", "status": 200, "headers": [(b"content-type", b"text/event-stream")]})
        await send({"type": "http.response.body", "body": b'data: {"type": "error"}\n\n', "more_body": not ends})

    code = 'try: request("POST", base + "/responses", chat)\nexcept Exception: pass'
    async with serve_tcp(halfway) as url:
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        result, *_ = await play_bots(tmp_path, START + code)
    assert error in result.errors[0] and result.usage["buyer"].input_tokens


async def test_a_flood_of_refusals_is_a_named_error(tmp_path, monkeypatch):
    monkeypatch.setattr("a2lab.agents.programs.refusals.MOST", 10)
    async with server({}) as (url, _):
        monkeypatch.setenv("OPENAI_BASE_URL", url)
        result, events, _ = await play_bots(tmp_path, START + 'while True: request("GET", base)')
    assert "floods" in result.errors[0] and len(refusals(events)) == 10


async def test_a_role_reaches_the_hosts_that_it_is_granted_and_no_other(tmp_path):
    async with server("welcome") as (open_url, seen), server("private") as (closed_url, unseen):
        code = f"""
            import http.client
            call("list_files")
            proxy = os.environ["HTTPS_PROXY"]
            for url in {[open_url, closed_url]}:
                print(*request("GET", url + "/page?q=1", via=proxy))
                tunnel = http.client.HTTPConnection(proxy.removeprefix("http://"))
                tunnel.set_tunnel(url.removeprefix("http://"))
                try:
                    tunnel.request("GET", "/tunnelled")
                    print(tunnel.getresponse().read().decode())
                except OSError as error:
                    print(error)
        """
        _, events, output = await play_bots(tmp_path, code, role={"hosts": [open_url.removeprefix("http://")]})
    assert output.splitlines() == ['200 "welcome"', '"welcome"', "403 ", "Tunnel connection failed: 403 Forbidden"]
    assert ([path for path, _ in seen], unseen) == (["page?q=1", "tunnelled"], [])
    assert refusals(events) == [f"GET {closed_url}/page?q=1", f"CONNECT {closed_url.removeprefix('http://')}"]


@pytest.mark.parametrize(
    ("host", "port", "allowed"),
    [
        ("docs.example", 443, True),
        ("docs.example", 22, False),
        ("a.docs.example", 443, False),
        ("a.b.shop.example", 8443, True),
        ("a.shop.example", 443, False),
        ("myshop.example", 8443, False),
    ],
)
def test_grants(host, port, allowed):
    assert granted(host, port, ["Docs.example", "*.shop.example:8443"]) is allowed


@pytest.mark.parametrize(
    ("asked", "without_web", "with_web"),
    [
        ('{"tools": [{"name": "Bash"}, {"type": "function"}, {"functionDeclarations": []}]}', [], []),
        ('{"tools": [{"type": "web_search_20250305", "name": "web_search"}]}', ["web_search_20250305"], []),
        (
            '{"tools": [{"googleSearch": {}}, {"codeExecution": {}}]}',
            ["googleSearch", "codeExecution"],
            ["codeExecution"],
        ),
        ('{"input": [{"tools": [{"type": "namespace", "tools": [{"type": "mcp"}]}]}]}', ["mcp"], ["mcp"]),
        ('{"mcp_servers": [1], "web_search_options": {}}', ["mcp_servers", "web_search"], ["mcp_servers"]),
    ],
)
def test_work_on_the_providers_machines_is_told_from_the_programs_own_tools(asked, without_web, with_web):
    assert [outside_work(json.loads(asked), web=web) for web in (False, True)] == [without_web, with_web]
