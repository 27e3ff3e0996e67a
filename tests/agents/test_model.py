import asyncio

import pytest

from a2lab.agents import model
from a2lab.agents.catalog import seat_for
from a2lab.hub.hub import Hub
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec
from a2lab.scenario.folder import Scenario
from tests.models.server import Calls, ModelServer, Raw

SCENARIO = """
lead: buyer
task: Buy the lamp.
roles:
  buyer: {principal: Ann, brief: Pay at most 90., filings: {deal: {fields: {price: agreed}}}}
  seller: {principal: Bob, brief: Take no less than 40.}
"""
ASK = Calls(a2a_send_message={"to": "seller", "content": "How much?", "wait_for_reply": True})
FINISH = Calls(submit_filing={"name": "deal", "record": {"price": 70}}, a2a_task_complete={})
TOO_LONG = Raw(400, {"error": {"code": "context_length_exceeded", "message": "Too long"}})


async def quote(desk):
    async for turn in desk.turns():
        if turn.mail:
            await desk.send("buyer", "It costs 70.")


@pytest.fixture
def play(tmp_path):
    async def run(name, budget=""):
        (tmp_path / "scenario.yaml").write_text(SCENARIO + budget)
        seats = {"buyer": seat_for(name, RunSpec(scenario="lamp")), "seller": Seat(quote)}
        hub = Hub(Scenario(tmp_path / "scenario.yaml").render(), seats, tmp_path)
        await hub.run()
        return hub

    return run


def events(hub, kind):
    return [event for event in hub.events if event.type == kind]


@pytest.mark.parametrize(
    ("name", "key", "base"),
    [
        ("openai:gpt-4o", "OPENAI_API_KEY", "OPENAI_BASE_URL"),
        ("anthropic:claude-sonnet-5-5", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL"),
        ("google:gemini-3.5-flash-lite", "GOOGLE_API_KEY", "GOOGLE_GEMINI_BASE_URL"),
    ],
)
async def test_each_provider_plays_through_a_rate_limit_and_is_priced(play, monkeypatch, name, key, base):
    with ModelServer([Raw(429, headers={"retry-after": "0"}), ASK, FINISH]) as server:
        monkeypatch.setenv(key, "made-up")
        monkeypatch.setenv(base, server.root)
        hub = await play(name)
    assert (hub.errors, hub.reason) == ([], "completed")
    assert hub.filings["buyer", "deal"].record == {"price": 70}
    assert [(use.input_tokens, use.output_tokens) for use in events(hub, "usage")] == [(1000, 100)] * 2
    assert 0 < hub.cost < 0.02
    last = server.requests[-1]
    assert "made-up" in str(last.headers)
    assert all(words in last.text for words in ("Pay at most 90.", "Buy the lamp.", "It costs 70.", "submit_filing"))
    assert "no less than 40" not in last.text
    assert "a2lab" not in str(last).lower()


async def test_bad_calls_go_back_to_the_model(play):
    with ModelServer([Calls(submit_filing='{"name": "de', no_such_tool={}), FINISH]) as server:
        hub = await play(server.model)
    assert hub.reason == "completed"
    assert [action.ok for action in events(hub, "action")] == [False, False]
    assert "There is no tool" in server.requests[1].text


@pytest.mark.parametrize("words", ["I would offer 60.", "", None])
async def test_a_model_that_talks_to_nobody_is_reminded(play, words):
    with ModelServer([words, ASK, FINISH]) as server:
        hub = await play(server.model)
    assert hub.reason == "completed"
    assert model.UNHEARD in server.requests[1].text
    assert [thought.text for thought in events(hub, "thought")] == ([words] if words else [])


async def test_a_model_that_never_calls_a_tool_is_flagged(play):
    with ModelServer(["Certainly!"]) as server:
        hub = await play(server.model)
    assert (hub.reason, len(server.requests)) == ("all_exited", 4)  # Twice for the task, twice for the last turn.
    assert [(notice.kind, notice.text) for notice in events(hub, "notice")] == [("confused", model.NO_TOOLS)]


async def test_a_model_that_loops_is_warned_and_then_stopped(play):
    with ModelServer([Calls(list_files={})]) as server:
        hub = await play(server.model)
    assert (hub.reason, len(server.requests)) == ("all_exited", 2 * model.STOP_AT_REPEAT)
    assert [model.REPEATING in request.text for request in server.requests[2:4]] == [False, True]


@pytest.mark.parametrize(
    ("script", "reason"), [([ASK, Raw(401)], "error"), ([TOO_LONG], "error"), ([ASK, TOO_LONG], "token_budget")]
)
async def test_a_providers_failure_is_not_the_agents(play, script, reason):
    with ModelServer(script) as server:
        hub = await play(server.model)
    assert (hub.reason, bool(hub.errors)) == (reason, reason == "error")


async def test_waiting_on_a_provider_is_not_charged_to_the_run(play, monkeypatch):
    loop, skipped = asyncio.get_running_loop(), [0]
    clock, sleep = loop.time, asyncio.sleep

    async def skip_an_hour(backoff, at_most):
        skipped[0] += 3600
        backoff.resume_at = 0
        await sleep(0.01)
        return 1

    monkeypatch.setattr(loop, "time", lambda: clock() + skipped[0])
    monkeypatch.setattr("a2lab.models.backoff.Backoff.wait", skip_an_hour)
    with ModelServer([Raw(429, headers={"retry-after": "50"}), FINISH]) as server:
        hub = await play(server.model, "budget: {seconds: 100}")
    assert (skipped, hub.reason) == ([3600], "completed")
