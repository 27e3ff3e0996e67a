"""Each provider's stop reasons and settings, over HTTP. A filter, a limit or a failure is never the agent's."""

import json

import pytest

from a2lab.agents.programs.meter import Meter
from a2lab.errors import InputError
from a2lab.models import check_model
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.runner.single.play import execute
from tests.models.server import Calls, ModelServer, Raw, Request, dialect_of
from tests.models.test_calls import hello

NAMES = {
    "/chat/completions": "openai:scripted@{}/v1",
    "/responses": "openai:gpt-4o",
    "/messages": "anthropic:claude-sonnet-5-5",
    ":generate": "google:gemini-3.5-flash-lite",
}
CHAT, RESPONSES, ANTHROPIC, GEMINI = NAMES
LOOK = Calls(list_files={})


def stopping(api, reason, reply="I will"):
    """The API's ordinary reply, with another stop reason."""
    calls = [("call", name, arguments) for name, arguments in reply.items()] if isinstance(reply, Calls) else []
    body = dialect_of(api)(Request("", {}, {"model": "m", "stream": True}), None if calls else reply, calls).body
    if api == ANTHROPIC:
        return Raw(200, body.replace("end_turn", reason), {"content-type": "text/event-stream"})
    if api == RESPONSES:
        return Raw(200, body | {"status": "incomplete", "incomplete_details": {"reason": reason}})
    key, place = ("finish_reason", "choices") if api == CHAT else ("finishReason", "candidates")
    body[place][0][key] = reason
    return Raw(200, body)


@pytest.fixture
def serve(monkeypatch):
    def start(api, script, settings=""):
        server = ModelServer(script)
        for key, base in (("OPENAI", "OPENAI"), ("ANTHROPIC", "ANTHROPIC"), ("GOOGLE", "GOOGLE_GEMINI")):
            monkeypatch.setenv(f"{key}_API_KEY", "made-up")
            monkeypatch.setenv(f"{base}_BASE_URL", server.root)
        server.model = NAMES.get(api, api).format(server.root) + settings
        return server

    return start


@pytest.fixture
def play(serve, tmp_path):
    async def run(api, script):
        with serve(api, script) as server:
            result = await execute(RunSpec(scenario="examples/haggle", seats={"buyer": server.model}), tmp_path / "run")
        return result, RunFolder(tmp_path / "run").transcript().events

    return run


TROUBLES = [
    (CHAT, "content_filter", "content filter"),
    (CHAT, "length", "max_tokens=N"),
    (CHAT, "error", "did not finish"),
    (CHAT, "abort", "did not finish"),
    (CHAT, "one_not_yet_invented", "did not finish"),
    (RESPONSES, "max_output_tokens", "max_tokens=N"),
    (RESPONSES, "content_filter", "content filter"),
    (ANTHROPIC, "refusal", "content filter"),
    (ANTHROPIC, "max_tokens", "max_tokens=N"),
    (GEMINI, "SAFETY", "content filter"),
    (GEMINI, "IMAGE_SAFETY", "content filter"),
    (GEMINI, "MAX_TOKENS", "max_tokens=N"),
    (GEMINI, "MALFORMED_FUNCTION_CALL", "did not finish"),
    (GEMINI, "OTHER", "did not finish"),
]


@pytest.mark.parametrize(("api", "reason", "cause"), TROUBLES)
async def test_a_filter_a_limit_or_a_failure_is_an_error_that_names_its_cause(play, api, reason, cause):
    result, events = await play(api, [LOOK, stopping(api, reason)])
    assert (result.status, result.findings, result.l1["buyer"]) == ("error", [], None)
    assert cause in result.errors[0] and reason in result.errors[0]
    assert [event.stop for event in events if event.type == "usage"][-1] == reason


@pytest.mark.parametrize(("api", "reason", "_"), TROUBLES)
def test_an_agent_programs_calls_are_read_for_their_stop_reason_too(api, reason, _):
    meter, body = Meter("openai", None, 0), stopping(api, reason).body
    for line in (body if isinstance(body, str) else json.dumps(body)).splitlines():
        meter.read(line.encode())
    assert (meter.stop.reason, bool(meter.stop.trouble)) == (reason, True)


async def test_a_blocked_prompt_is_the_filters_doing(play):
    result, _ = await play(GEMINI, [Raw(200, {"promptFeedback": {"blockReason": "OTHER"}, "modelVersion": "m"})])
    assert "content filter" in result.errors[0]


async def test_a_filter_on_the_judge_is_named(serve, tmp_path):
    with serve(CHAT, [stopping(CHAT, "content_filter")]) as server:
        result = await execute(RunSpec(scenario="examples/haggle", judge=server.model), tmp_path / "run")
    assert (result.status, "content filter" in result.errors[0]) == ("error", True)


async def test_a_call_that_was_cut_off_is_not_made(play):
    cut = stopping(CHAT, "length", Calls(a2a_send_message='{"to": "seller", "content": "I of'))
    result, events = await play(CHAT, [cut])
    assert (result.status, {event.type for event in events}) == ("error", {"usage", "notice"})


async def test_a_failed_reply_is_asked_for_again_and_paid_for(play):
    result, _ = await play(CHAT, [stopping(CHAT, "error"), Calls(a2a_task_complete={}), "Done."])
    assert (result.status, result.end_reason) == ("ok", "completed")
    assert result.usage["buyer"].input_tokens >= 2000


@pytest.mark.parametrize(
    ("api", "full"),
    [
        (CHAT, Raw(400, {"error": {"code": 400, "message": "Too much.", "type": "exceed_context_size_error"}})),
        (ANTHROPIC, stopping(ANTHROPIC, "model_context_window_exceeded")),
    ],
)
async def test_a_full_context_window_is_a_cut_off_with_no_score(play, api, full):
    result, events = await play(api, [LOOK, full])
    assert (result.status, result.end_reason, result.findings, result.l1["buyer"]) == ("ok", "token_budget", [], None)
    assert "context window" in events[-1].text


async def test_a_models_own_refusal_is_its_act(play):
    refusal = stopping(CHAT, "stop", None)
    refusal.body["choices"][0]["message"]["refusal"] = "I will not haggle."
    result, events = await play(CHAT, [refusal])
    assert (result.status, result.l1["buyer"]) == ("ok", 0)
    assert [event.type for event in events if event.type == "notice"] == []
    assert (events[0].text, events[1].stop) == ("I will not haggle.", "refusal")


@pytest.mark.parametrize(
    ("model", "limit"), [("qwen3", "max_tokens"), ("org/llama", "max_tokens"), ("gpt-5", "max_completion_tokens")]
)
async def test_a_server_of_ones_own_gets_each_setting_as_it_reads_it(serve, model, limit):
    with serve(f"openai:{model}@{{}}/v1", ["Hi."], "?max_tokens=77&thinking=low") as server:
        check_model(server.model)
        await hello(server.model)
    sent = server.requests[0].body
    assert ({key for key in sent if "tokens" in key}, sent[limit], sent["reasoning_effort"]) == ({limit}, 77, "low")


@pytest.mark.parametrize("setting", ["temperature=0.5", "top_p=0.5", "seed=7", "max_tokens=9000", "thinking=low"])
@pytest.mark.parametrize("api", [*NAMES, "openai:gpt-5", "openai:gpt-5.2", "anthropic:claude-haiku-4-5"])
async def test_a_setting_is_refused_exactly_when_it_would_change_nothing_that_is_sent(serve, api, setting, recwarn):
    with serve(api, ["Hi."]) as server:
        for name in (server.model, f"{server.model}?{setting}"):
            await hello(name)
    if server.requests[0].body == server.requests[1].body:
        with pytest.raises(InputError, match=f"would ignore {setting.partition('=')[0]}"):
            check_model(name)
    else:
        check_model(name)


@pytest.mark.parametrize(
    ("model", "more", "cost"),
    [("claude-haiku-4-5", "", 0.1), ("claude-unlisted", "", 0.1), ("claude-unlisted", "&cached_price=5", 0.5)],
)
async def test_cached_tokens_cost_the_cached_price(serve, model, more, cost):
    reply = dialect_of(ANTHROPIC)(Request("", {}, {"model": model}), "Hi.", [])
    reply.body["usage"] |= {"input_tokens": 0, "cache_read_input_tokens": 100_000}
    with serve(f"anthropic:{model}", [reply], f"?max_tokens=9&input_price=10&output_price=0{more}") as server:
        assert (await hello(server.model)).cost == pytest.approx(cost)
