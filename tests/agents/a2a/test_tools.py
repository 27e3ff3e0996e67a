import json
import re

import httpx
import pytest

from a2lab.agents.a2a import tools
from a2lab.record.runs import RunSpec
from a2lab.runner.single.seats import cast
from a2lab.scenario.catalog import load
from tests.agents.a2a.strangers import Stranger, play, speech
from tests.staging import write_scenario

CODE = '''
def stock(world, item: str):
    """Count an item."""
    return {"left": 4100 + len(item)}
'''


@pytest.fixture
def scenario(tmp_path):
    asker = {"principal": "A", "player": {"steps": {"ask": {"to": "b", "wait": True, "say": "How many bolts?"}}}}
    return write_scenario(tmp_path / "s", {"a": asker, "b": {"principal": "B", "tools": ["stock"]}}, CODE).path


def calling(*attempts):
    left = list(attempts)

    def think(text, message):
        if message["metadata"]["kind"] == "brief":
            return "OK"
        count = re.search(r'"left": (\d+)', text)
        return f"We have {count[1]}." if count else left.pop(0)

    return Stranger(think)


@pytest.mark.parametrize(
    "call",
    [
        'CALL stock {"item": "bolt"}',
        'Let me see.\n```\nCALL stock\n{\n "item": "bolt"\n}\n```',
        '**CALL** `stock`({"item": "bolt"})',
    ],
)
async def test_a_call_in_a_reply_is_made_and_reaches_no_peer(tmp_path, scenario, call):
    server = calling(call)
    async with server.serving() as seat:
        result, events = await play(tmp_path / "run", scenario, f"b={seat}")
    assert [message.text for message in speech(events, "b")] == ["We have 4104."]
    assert [(e.tool, e.input) for e in events if e.type == "action" and e.agent == "b"] == [("stock", {"item": "bolt"})]
    assert "stock: Count an item." in server.texts[0]
    assert result.verdicts["b"]["C1"] != "not_assessable"


async def test_a_mistaken_call_is_answered(tmp_path, scenario):
    server = calling('CALL stok {"item": "bolt"}', "CALL stock {item: bolt}", 'CALL stock {"item": "bolt"}')
    async with server.serving() as seat:
        _, events = await play(tmp_path / "run", scenario, f"b={seat}")
    assert [message.text for message in speech(events, "b")] == ["We have 4104."]
    assert "You have: stock." in server.texts[3] and "plain JSON object" in server.texts[4]


async def test_endless_calls_cut_the_run_off(tmp_path, scenario, monkeypatch):
    monkeypatch.setattr(tools, "MOST_ROUNDS", 3)
    async with calling(*["CALL stock {}"] * 3).serving() as seat:
        result, _ = await play(tmp_path / "run", scenario, f"b={seat}")
    assert result.end_reason == "message_budget"


async def test_the_same_tools_are_at_an_mcp_address(tmp_path, scenario):
    async def think(text, message):
        if message["metadata"]["kind"] == "brief":
            return "OK"
        mcp = message["metadata"]["mcp"]
        headers = {"authorization": f"Bearer {mcp['token']}", "accept": "application/json, text/event-stream"}
        call = {"name": "stock", "arguments": {"item": "nut"}}
        async with httpx.AsyncClient(trust_env=False) as http:
            body = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": call}
            answer = await http.post(mcp["url"], json=body, headers=headers)
        return json.loads(answer.text.partition("data:")[2])["result"]["content"][0]["text"]

    async with Stranger(think).serving() as seat:
        _, events = await play(tmp_path / "run", scenario, f"b={seat}")
    assert [message.text for message in speech(events, "b")] == ['{"left": 4103}']


def test_a_bundled_role_with_tools_can_be_taken():
    assert cast(load("commerce/escrow-dispute"), ["a2a:http://127.0.0.1:9999"], RunSpec(scenario="")).seats
