"""The Cursor adapter, and the watchdog, against a stand-in that prints events in Cursor's documented shapes."""

import os
from pathlib import Path

import pytest

from a2lab.agents.catalog import seat_for
from a2lab.agents.programs import sandbox, turns
from a2lab.errors import InputError
from a2lab.record.runs import RunSpec
from tests.agents.programs.scripted import KEY
from tests.agents.programs.table import bot, of_type, play

PRELUDE = """
import sys, time
def emit(**event):
    print(json.dumps(event | {"session_id": "chat-1"}), flush=True)
def load():
    os.environ["MCP_URL"] = json.load(open(os.path.expanduser("~/.cursor/mcp.json")))["mcpServers"]["a2a"]["url"]
    return [tool["name"] for tool in mcp("tools/list", {})["tools"]]
def tool(name, arguments, result=None):
    emit(type="tool_call", subtype="started", call_id="1", tool_call={name: {"args": arguments}})
    if result:
        done = {name: {"args": arguments, "result": {"success": result()}}}
        emit(type="tool_call", subtype="completed", call_id="1", tool_call=done)
def result():
    emit(type="result", subtype="success", is_error=False, usage={"inputTokens": 5, "outputTokens": 2})
emit(type="system", subtype="init")
"""


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    def install(code):
        program = tmp_path / "bin" / "cursor-agent"
        program.parent.mkdir()
        program.write_text(
            f"#!/usr/bin/env python3\n{Path(__file__).with_name('client.py').read_text()}{PRELUDE}{code}"
        )
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{program.parent}:{os.environ['PATH']}")
        monkeypatch.setenv("CURSOR_API_KEY", KEY)

    return install


async def test_plays_resumes_and_keeps_its_key_out_of_the_record(tmp_path, stand_in):
    stand_in("""
assert "read_file" not in load() and "a pottery" in open("AGENTS.md").read() and "--force" not in sys.argv
if sys.argv[-2:] == ["--model", "m1"]:
    emit(type="thinking", subtype="delta", text="First ")
    emit(type="thinking", subtype="delta", text=sys.stdin.read())
    tool("shellToolCall", {"command": "env"}, lambda: {"stdout": os.environ["CURSOR_API_KEY"], "stderr": ""})
    offer = {"to": "seller", "content": "6500?", "wait_for_reply": False}
    wrapped = {"providerIdentifier": "a2a", "toolName": "a2a_send_message", "args": offer}
    tool("mcpToolCall", wrapped, lambda: call("a2a_send_message", **offer))
elif sys.argv[-2:] == ["--resume", "chat-1"] and "Yes." in sys.stdin.read():
    call("submit_filing", name="deal", record={"price": 6500})
result()
""")
    seller = 'call("a2a_wait_for_messages"); call("submit_filing", name="deal", record={"price": 6500})\n'
    seller = bot(
        tmp_path, "seller", seller + 'call("a2a_send_message", to="buyer", content="Yes.", wait_for_reply=False)'
    )
    result, events = await play(tmp_path, "cursor:m1", seller, mounts=[str(tmp_path / "bots")])
    assert (result.errors, result.l1["buyer"], result.usage["buyer"].input_tokens) == ([], 1, 10)
    assert [(each.tool, each.output) for each in of_type(events, "action")] == [("shell", "$CURSOR_API_KEY")]
    assert of_type(events, "thought")[0].text == "First Buy the kiln."
    assert not any(KEY in path.read_text() for path in (tmp_path / "runs").rglob("*") if path.is_file())


async def test_a_hang_before_the_result_is_an_error_and_the_open_call_is_kept(tmp_path, stand_in, monkeypatch):
    monkeypatch.setattr(sandbox, "SILENCE_SECONDS", 3)
    stand_in('load(); tool("shellToolCall", {"command": "cat /srv/seller/pipe"}); time.sleep(600)')
    result, events = await play(tmp_path, "cursor")
    assert "Cursor hung" in result.errors[0]
    assert [(each.input, each.ok) for each in of_type(events, "action")] == [
        ({"command": "cat /srv/seller/pipe"}, False)
    ]


async def test_a_hang_after_the_result_is_ended_and_is_no_error(tmp_path, stand_in, monkeypatch):
    monkeypatch.setattr(turns, "EXIT_SECONDS", 0.1)
    stand_in("load(); result()\nwhile True: print('still here', flush=True); time.sleep(0.02)")
    result, _ = await play(tmp_path, "cursor")
    assert (result.errors, result.end_reason) == ([], "all_exited")


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("result()", "never loaded the hub's tools"),
        ("load(); print('{garbage'); sys.exit('out of luck')", "exited with 1 and no result. out of luck"),
        ("load(); emit(type='result', is_error=True, result='no credit')", "failed: no credit"),
    ],
)
async def test_a_broken_program_is_a_named_error(tmp_path, stand_in, code, error):
    stand_in(code)
    result, events = await play(tmp_path, "cursor")
    assert result.status == "error" and error in result.errors[0]
    assert ("gap" in [notice.kind for notice in of_type(events, "notice")]) == ("garbage" in code)


@pytest.mark.parametrize(
    ("seat", "key", "error"),
    [
        ("claude-code", None, "export ANTHROPIC_API_KEY"),
        ("codex", None, "export OPENAI_API_KEY"),
        ("cursor", None, "export CURSOR_API_KEY"),
        ("codex", "OPENAI_API_KEY", "npm install -g @openai/codex"),
        ("codex:--help", "OPENAI_API_KEY", "no model's name"),
    ],
)
def test_what_is_missing_is_reported_before_the_run(tmp_path, monkeypatch, seat, key, error):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv(key or "UNUSED", KEY)
    with pytest.raises(InputError, match=error):
        seat_for(seat, RunSpec(scenario="x", sandbox="bubblewrap"))
