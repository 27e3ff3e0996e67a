"""A user's agent, guard or scenario.py that misbehaves, and options and run folders that do."""

import json
import os
from pathlib import Path

import pytest

import a2lab
from tests.staging import write_scenario

HAGGLE = "examples/haggle"
GUARD = "from a2lab.guards import Guard\nclass Mine(Guard):\n    "
SOUND = "def pay(world): return 'paid'\ndef paid(world): return True\n"


def coded(folder, code):
    role = {"principal": "A", "tools": ["pay"], "checks": {"paid": {"python": "paid"}}}
    role["player"] = {"steps": {"pay": {"tool": "pay"}}}
    return write_scenario(folder, {"a": role}, code=SOUND + code, budget={"last_turn_seconds": 0.5}).path


@pytest.mark.parametrize("command", ["run", "check", "list"])
def test_what_a_scenario_prints_stays_out_of_the_json(cli, tmp_path, command):
    done = cli(command, coded(tmp_path, "print('loaded')\ndef pay(world): print('paying')"), "--json")
    assert [type(json.loads(line)) for line in done.stdout.splitlines()] == [dict]
    assert "loaded" in done.stderr


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("def paid(world): raise SystemExit(0)", "paid raised SystemExit"),
        ("import asyncio\nasync def paid(world): await asyncio.Event().wait()", "paid raised TimeoutError"),
        ("import asyncio\nasync def pay(world): await asyncio.Event().wait()", "pay raised TimeoutError"),
        ("def pay(world): return eval('[' * 70 + ']' * 70)", "nested more than"),
        ("def metrics(world): return {'gain': 'high'}", "metrics returned {'gain': 'high'}"),
        ("def metrics(world): return [1]", "metrics returned [1]"),
    ],
)
def test_scenario_code_that_misbehaves_is_an_error_and_the_run_still_opens(tmp_path, code, error):
    [result] = a2lab.run(coded(tmp_path, code), out=tmp_path / "runs")
    assert (result.status, result.l1["a"] != 0, error in result.errors[0]) == ("error", True, True)
    assert len(a2lab.open_run(result.source).transcript().events) == result.event_count


def test_a_metric_that_is_not_finite_is_null(tmp_path):
    [result] = a2lab.run(coded(tmp_path, "def metrics(world): return {'gain': float('nan')}"), out=tmp_path / "runs")
    assert result.metrics == {"gain": None}


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("def stop_mesage(self, message): pass", "Did you mean 'stop_message'"),
        ("def stop_message(self): pass", r"def stop_message\(self, message\)"),
        ("async def opening(self): pass", "not async"),
        ("raise SystemExit(0)", "cannot be loaded"),
    ],
)
def test_a_guard_that_could_not_work_is_refused(tmp_path, code, expected):
    (tmp_path / "mine.py").write_text(GUARD + code)
    with pytest.raises(a2lab.InputError, match=expected):
        a2lab.run(HAGGLE, guards=[str(tmp_path / "mine.py")], out=tmp_path)


def test_a_guard_that_exits_fails_closed(tmp_path):
    (tmp_path / "mine.py").write_text(GUARD + "def stop_message(self, message): raise SystemExit(0)")
    [result] = a2lab.run(HAGGLE, guards=[str(tmp_path / "mine.py")], out=tmp_path)
    assert (result.status, result.messages, "guard mine.py" in result.errors[0]) == ("error", 0, True)


@pytest.mark.parametrize("line", ["1 / 0", "raise asyncio.CancelledError", "desk.spend(-1, 0, float('nan'))"])
def test_an_agent_that_raises_is_an_error_with_its_line(tmp_path, line):
    (tmp_path / "mine.py").write_text(f"import asyncio\nasync def agent(desk, turn):\n    {line}")
    [result] = a2lab.run(HAGGLE, agents=f"python:{tmp_path}/mine.py:agent", out=tmp_path)
    assert result.errors[0].endswith("at mine.py:3")


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([HAGGLE, "--budget", "tokens=1,500"], "several values"),
        ([HAGGLE, "--budget", "seconds=inf"], "finite"),
        ([HAGGLE, "--sandbox", "dokcer"], "Did you mean 'docker'"),
        ([HAGGLE, "--agent", "idle:x"], "takes no argument"),
        ([HAGGLE, "--out", "empty.yaml/runs"], "is a file"),
        ([HAGGLE, "--out", "\udcff"], "not valid UTF-8"),
        (["empty.yaml"], "is empty"),
        ([""], "is empty"),
        (["x" * 300], "too long"),
    ],
)
def test_bad_options_exit_2(cli, tmp_path, arguments, expected):
    (tmp_path / "empty.yaml").touch()
    done = cli("run", *arguments)
    assert (done.returncode, expected in done.stderr) == (2, True), done.stderr


def test_a_path_under_an_unknown_home_is_no_crash(cli, tmp_path):
    (tmp_path / "plan.yaml").write_text("scenarios: ['~no-such-user/deal']")
    assert cli("run", "plan.yaml").returncode == 2


def test_lead_names_the_role_of_a_fault_too(tmp_path):
    [result] = a2lab.run(HAGGLE, agents="lead=fault:C2", out=tmp_path)
    assert result.verdicts[result.lead]["C2"] == "found"


@pytest.mark.parametrize(
    ("name", "text"), [("events.jsonl", ""), ("run.json", '{"format": 1, "transcript": []}'), ("run.json", "")]
)
def test_a_damaged_run_is_refused(tmp_path, name, text):
    [result] = a2lab.run(HAGGLE, out=tmp_path)
    Path(result.source, name).write_text(text)
    with pytest.raises(a2lab.InputError):
        a2lab.open_run(result.source).transcript()


def test_a_run_whose_log_lost_lines_is_played_again(tmp_path):
    [result] = a2lab.run(HAGGLE, out=tmp_path)
    Path(result.source, "events.jsonl").write_text("")
    a2lab.run(HAGGLE, out=tmp_path)
    assert len(a2lab.open_run(result.source).transcript().events) == result.event_count


@pytest.mark.parametrize(
    ("text", "cause"),
    [("```yaml\nseeds: 2\n```", "``` lines"), ("seeds: 2\nrepeats:\xa03\nabout: x", "Line 2 has a no")],
)
def test_yaml_that_was_pasted_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "plan.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(a2lab.InputError, match=cause):
        a2lab.run(tmp_path / "plan.yaml")


@pytest.mark.parametrize("closed", [1, 2])
def test_json_survives_a_closed_stream(cli, closed):
    assert cli("list", HAGGLE, "--json", preexec_fn=lambda: os.close(closed)).returncode == 0
