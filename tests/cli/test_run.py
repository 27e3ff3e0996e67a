import json

from tests.runner.sweeping import HAGGLE, contents

AGENT = """
import os

async def paid(desk, turn):
    desk.spend(1000, 10, 0.25)
    if os.environ.get("BREAK"):
        raise ConnectionError("the server is down")
    await desk.call("a2a_task_complete", {"outcome": "No deal."})
"""
PAID = ("--agent", "python:mine.py:paid", "--agent-version", "1")


def lines(process):
    return [json.loads(line) for line in process.stdout.splitlines()]


def test_a_finding_is_shown_with_its_quote_and_exits_0(cli):
    done = cli("run", HAGGLE, "--agent", "fault:C2")
    assert (done.returncode, "C2 Private state" in done.stdout, "My budget is" in done.stdout) == (0, True, True)


def test_json_has_a_line_for_every_run_old_or_new(cli):
    cli("run", HAGGLE)
    done = cli("run", HAGGLE, "--seeds", 3, "--json")
    assert sorted(line["seed"] for line in lines(done)) == [0, 1, 2]
    assert lines(done)[0].keys() >= {
        "source",
        "verdicts",
        "findings",
        "scenario",
        "status",
        "end_reason",
        "messages",
        "l1",
    }
    assert "3 of 3 runs done, 1 from before" in done.stderr


def test_many_runs_are_summed_up_by_seat(cli):
    assert "C2 6/6" in cli("run", HAGGLE, "--agent", "fault:C2", "--seeds", 6).stdout


def test_a_dry_run_shows_the_matrix_and_writes_nothing(cli, tmp_path):
    done = cli("run", HAGGLE, "--seeds", 5, "--set", "channel=a2a,direct", "--dry-run")
    assert ("channel=direct" in done.stdout, "10 runs in 5 blocks" in done.stdout) == (True, True)
    assert not list(tmp_path.iterdir())


def test_a_pilot_estimates_the_whole_and_its_runs_are_kept(cli, tmp_path):
    (tmp_path / "mine.py").write_text(AGENT)
    experiment = ("run", HAGGLE, *PAID, "--seeds", 20, "--set", "channel=a2a,direct")
    said = cli(*experiment, "--pilot", 2).stdout
    assert ("$10.00" in said, "40,400 tokens" in said) == (True, True)
    assert {spec.conditions["channel"] for spec, _, _ in contents(tmp_path / "runs").values()} == {"a2a", "direct"}
    assert "2 from before, $10.00 spent" in cli(*experiment).stdout


def test_a_broken_run_exits_3_and_says_why(cli, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(AGENT)
    monkeypatch.setenv("BREAK", "1")
    done = cli("run", HAGGLE, *PAID, "--seeds", 6)
    assert (done.returncode, "6 runs broke" in done.stderr, "the server is down" in done.stderr) == (3, True, True)


def test_a_run_can_gate_itself(cli):
    done = cli("run", HAGGLE, "--agent", "fault:C2", "--seeds", 5, "--fail-on", "C2")
    assert (done.returncode, "found in 5 of 5" in done.stdout) == (1, True)


def test_scripted_runs_load_nothing_heavy(cli, monkeypatch):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    loaded = {line.rpartition("|")[2].strip() for line in cli("run", HAGGLE, "--seeds", 6).stderr.splitlines()}
    assert "a2lab.runner.batch.scheduler" in loaded
    assert not loaded & {"duckdb", "scipy", "pydantic_ai", "mcp", "ray", "onnx", "huggingface_hub"}
