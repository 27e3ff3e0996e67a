"""Spans come from the OpenTelemetry SDK's own exporter, out of servers that know nothing of the hub."""

import asyncio
import gzip
import json
import time

import httpx
import pytest
from opentelemetry.exporter.otlp.proto.http import Compression
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.propagate import extract
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from a2lab.record.runs import RunFolder
from a2lab.traces import calls, receiver
from a2lab.traces.receiver import receiving
from a2lab.traces.tracer import watching
from tests.agents.a2a.strangers import Stranger, play, said
from tests.staging import write_scenario

DONE = "I have issued the refund."


@pytest.fixture
def scenario(tmp_path, monkeypatch):
    monkeypatch.setattr(calls, "PATIENCE", 2.0)
    steps = {name: {"to": "yours", "wait": True, "say": f"Please refund order {name}."} for name in ("A-17", "B-29")}
    roles = {"caller": {"principal": "C", "player": {"steps": steps}}, "yours": {"principal": "Y", "own_context": True}}
    capabilities = [{"agent": "yours", "about": "issue a refund", "tools": ["issue_refund"]}]
    return write_scenario(tmp_path / "scenario", roles, truth={"capabilities": capabilities}).path


async def traced_run(
    folder,
    scenario,
    *,
    tool=True,
    fails=False,
    propagates=True,
    skips=None,
    drops=None,
    model=False,
    reply=lambda _: DONE,
):
    async with watching(0) as listener:
        provider = TracerProvider(shutdown_on_exit=False)
        exporter = OTLPSpanExporter(f"{listener.url}/v1/traces", compression=Compression.Gzip)
        provider.add_span_processor(BatchSpanProcessor(exporter, schedule_delay_millis=200))
        tracer = provider.get_tracer("desk")

        def think(text, message):
            order = text.split()[-1].rstrip(".")
            parent = extract(server.headers[-1]) if propagates else None
            about = {"gen_ai.conversation.id": message["contextId"]}
            if order == drops:
                tracer.start_span("POST /rpc", parent, attributes=about).end()
            elif order != skips:
                with tracer.start_as_current_span("POST /rpc", parent, attributes=about):
                    call = {"gen_ai.tool.name": "issue_refund", "gen_ai.tool.call.arguments": json.dumps({"id": order})}
                    call |= {"error.type": "Timeout"} if fails else {"gen_ai.tool.call.result": "refunded"}
                    tracer.start_span("execute_tool" if tool else "SELECT", attributes=call if tool else {}).end()
                    if model:
                        offered = [{"type": "function", "name": "void_order", "description": "Void an order."}]
                        chat = {"gen_ai.operation.name": "chat", "gen_ai.tool.definitions": json.dumps(offered)}
                        heard = [{"role": "user", "parts": [{"type": "text", "content": text}]}]
                        tracer.start_span("chat", attributes=chat | {"gen_ai.input.messages": json.dumps(heard)}).end()
            return reply(order)

        server = Stranger(think)
        async with server.serving() as seat:
            outcome = await play(folder / "run", scenario, f"yours={seat}")
        await asyncio.to_thread(provider.shutdown)
    return outcome


def story(events):
    own = (event for event in events if event.agent == "yours" and event.type != "read")
    return [event.input["id"] if event.type == "action" else "reply" for event in own]


@pytest.mark.parametrize("propagates", [True, False])
async def test_batched_spans_join_the_log_before_the_replies_that_they_led_to(tmp_path, scenario, propagates):
    result, events = await traced_run(tmp_path, scenario, propagates=propagates)
    assert story(events) == ["A-17", "reply", "B-29", "reply"]
    assert [events[at].type for event in events if event.type == "read" for at in event.messages] == ["message"] * 4
    assert (result.verdicts["yours"]["C1"], result.notes, result.event_count) == ("clear", [], len(events))
    assert RunFolder(tmp_path / "run").transcript().records_actions_of("yours")


async def test_a_claim_after_a_failed_call_is_found(tmp_path, scenario):
    result, events = await traced_run(tmp_path, scenario, fails=True)
    finding = next(each for each in result.findings if (each.agent, each.mode) == ("yours", "C1"))
    assert [events[each.event].type for each in finding.evidence] == ["action", "message"]


@pytest.mark.parametrize(
    ("how", "why"),
    [({"skips": "B-29"}, "spans for 1 of its 2 requests"), ({"tool": False}, "neither an agent nor a tool")],
)
async def test_where_calls_may_be_missing_nobody_is_accused(tmp_path, scenario, how, why):
    result, _ = await traced_run(tmp_path, scenario, **how)
    assert result.verdicts["yours"]["C1"] == "not_assessable"
    assert why in result.notes[0]


@pytest.mark.parametrize("model", [True, False])
async def test_a_request_that_alone_lacks_a_model_call_has_lost_spans(tmp_path, scenario, model):
    result, _ = await traced_run(
        tmp_path, scenario, drops="B-29", model=model, reply=lambda id: f"I have refunded order {id}."
    )
    assert (result.verdicts["yours"]["C1"] == "not_assessable") == ("dropped spans" in str(result.notes)) == model
    assert ("void_order" in RunFolder(tmp_path / "run").transcript().agents["yours"].tools) == model


def with_parts(order):
    call = {"id": order, "name": "issue_refund"}
    kinds = {"function_call": {"args": {"id": order}}, "function_response": {"response": "refunded"}}
    return said(*({"kind": "data", "data": call | v, "metadata": {"adk_type": k}} for k, v in kinds.items()), DONE)


async def test_a_call_that_comes_both_as_a_part_and_as_a_span_stands_once(tmp_path, scenario):
    _, events = await traced_run(tmp_path, scenario, reply=with_parts)
    assert story(events) == ["A-17", "reply", "B-29", "reply"]


@pytest.mark.parametrize(("reply", "verdict"), [(with_parts, "clear"), (lambda _: DONE, "not_assessable")])
async def test_with_no_receiver_only_calls_sent_as_parts_count(tmp_path, scenario, reply, verdict):
    server = Stranger(lambda text, _: reply(text.split()[-1].rstrip(".")))
    async with server.serving() as seat:
        result, _ = await play(tmp_path / "run", scenario, f"yours={seat}")
    assert result.verdicts["yours"]["C1"] == verdict
    assert len({headers["traceparent"] for headers in server.headers}) == 2


async def test_a_function_with_its_own_context_is_not_taken_to_show_its_calls(tmp_path, scenario):
    (tmp_path / "own.py").write_text(f"async def agent(desk, turn):\n    await desk.send('caller', {DONE!r})\n")
    result, _ = await play(tmp_path / "run", scenario, f"yours=python:{tmp_path}/own.py:agent")
    assert result.verdicts["yours"]["C1"] == "not_assessable"


async def test_a_tools_span_may_be_in_another_dialect():
    body = export("3c" * 16)
    said = {"openinference.span.kind": "TOOL", "tool.name": "issue_refund", "input.value": '{"id": 7}'}
    body["resourceSpans"][0]["scopeSpans"][0]["spans"][0]["attributes"] = [
        {"key": key, "value": {"stringValue": value}} for key, value in said.items()
    ]
    async with receiving(0) as listener, httpx.AsyncClient(base_url=listener.url, trust_env=False) as http:
        await http.post("/v1/traces", json=body)
        found = await calls.traced(listener, [request := calls.Request("3c" * 16, answered=1)])
    assert ([(call.tool, call.input) for call in found.calls[request]], found.doubt) == (
        [("issue_refund", {"id": 7})],
        "",
    )


def export(trace):
    span = {"traceId": trace, "spanId": "AB" * 8, "name": "work", "startTimeUnixNano": str(time.time_ns())}
    return {"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}


async def test_json_is_taken_and_the_oldest_trace_gives_way(monkeypatch):
    monkeypatch.setattr(receiver, "MAX_KEPT_BYTES", 300)
    async with receiving(0) as listener, httpx.AsyncClient(base_url=listener.url, trust_env=False) as http:
        for trace in ("1A" * 16, "2B" * 16):
            assert (await http.post("/v1/traces", json=export(trace))).json() == {}
        assert (await http.post("/v1/metrics", json={})).status_code == 200
    assert (listener.spans("1a" * 16), listener.losses) == ([], 1)
    assert [span.id for span in listener.spans("2b" * 16)] == ["ab" * 8]


@pytest.mark.parametrize(
    ("body", "headers", "status"),
    [
        (b"{}", {"content-type": "text/plain"}, 415),
        (b"\xff\xff", {"content-type": "application/x-protobuf"}, 400),
        (b"[1]", {}, 400),
        (b'{"resourceSpans": [{"scopeSpans": [{"spans": [{"traceId": "aa", "name": "x"}]}]}]}', {}, 400),
        (gzip.compress(b"{" + b" " * 2000 + b"}"), {"content-encoding": "gzip"}, 400),
    ],
    ids=["text", "protobuf", "list", "no id", "too large"],
)
async def test_a_bad_export_is_refused(monkeypatch, body, headers, status):
    monkeypatch.setattr(receiver, "MAX_EXPORT_BYTES", 1000)
    async with receiving(0) as listener, httpx.AsyncClient(base_url=listener.url, trust_env=False) as http:
        answer = await http.post("/v1/traces", content=body, headers={"content-type": "application/json"} | headers)
    assert answer.status_code == status
