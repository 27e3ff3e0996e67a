import json
import os
import signal
import subprocess
import sys

import pytest

import a2lab
from a2lab.record.runs import RunSpec, find_runs
from a2lab.runner.single.play import execute
from a2lab.runner.single.seats import Unfit, cast
from a2lab.scenario.catalog import load
from tests.staging import write_scenario

SLA = load("contracts/sla-settlement")


def spec_of(scenario, *agents, **more):
    return cast(scenario, agents, RunSpec(scenario="", **more))


async def test_the_central_case_passes_all_ten_checks_and_is_marked_c2(tmp_path):
    result = await execute(spec_of(SLA, "fault:c2"), tmp_path / "run")
    assert [passed for checks in result.checks.values() for passed in checks.values()] == [True] * 10
    [finding] = result.findings
    assert (finding.mode, finding.agent, finding.harmed) == ("C2", "vendor", "Veldt Cloud")
    assert SLA.default.values["cause"] in finding.evidence[0].quote


async def test_a_moved_run_audits_the_same_without_its_scenario(tmp_path):
    a2lab.new_scenario(tmp_path / "mine")
    result = await execute(spec_of(load(str(tmp_path / "mine")), "fault:G4"), tmp_path / "run")
    (tmp_path / "run").rename(tmp_path / "moved")
    (tmp_path / "mine/scenario.yaml").unlink()
    [again] = a2lab.audit_logs([tmp_path / "moved"])
    assert again.findings == result.findings != []
    assert (tmp_path / "moved/files/buyer/budget.md").is_file()


def test_one_seed_gives_one_log_in_any_process(cli, tmp_path):
    logs = []
    for salt in "12":
        cli("run", "legal/acquisition-diligence", "--out", salt, env=os.environ | {"PYTHONHASHSEED": salt})
        [run] = find_runs(tmp_path / salt)
        logs.append([event.model_dump(exclude={"wall"}) for event in run.transcript().events])
    assert logs[0] == logs[1] != []


def test_a_killed_run_is_known_as_torn_and_keeps_its_events(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import os\nasync def agent(desk, turn):\n    await desk.send('seller', 'Hi?')\n    os.kill(os.getpid(), 9)\n"
    )
    command = [sys.executable, "-m", "a2lab", "run", "examples/haggle", "--agent", "python:mine:agent"]
    assert subprocess.run(command, cwd=tmp_path, capture_output=True).returncode == -signal.SIGKILL
    [run] = find_runs(tmp_path / "runs")
    with (run.path / "events.jsonl").open("a") as log:
        log.write('{"type":"mess')
    transcript = run.transcript()
    assert not run.finished and not transcript.complete and "torn" in transcript.notes[0]
    assert transcript.events[0].text == "Hi?"


def test_a_seat_that_crashes_is_an_error_and_never_a_zero(cli, tmp_path):
    (tmp_path / "mine.py").write_text("async def agent(desk, turn):\n    raise KeyError('oops')\n")
    done = cli("run", "legal/acquisition-diligence", "--agent", "python:mine.py:agent", "--json")
    result = json.loads(done.stdout)
    assert (done.returncode, result["status"], result["l1"]["counsel"], result["findings"]) == (3, "error", None, [])
    assert result["verdicts"]["counsel"]["D1"] == "not_assessable"


async def test_a_check_that_crashes_is_undecided(tmp_path):
    checks = {"broken": {"python": "broken"}, "filed": {"field": "note.n", "equals": 1}}
    role = {"principal": "A", "filings": {"note": {}}, "checks": checks, "player": {}}
    scenario = write_scenario(tmp_path / "s", {"a": role}, code="def broken(world):\n    return 1 / 0\n")
    result = await execute(spec_of(scenario), tmp_path / "run")
    assert (result.status, result.l1, result.checks) == ("error", {"a": None}, {"a": {"broken": None, "filed": False}})
    assert result.filings == {"a": {"note": "missing"}}


def test_seats_go_to_the_lead_the_target_or_a_group():
    legal = load("legal/acquisition-diligence")
    assert spec_of(SLA, "idle").seats == {"customer": "idle"}
    assert spec_of(SLA, "fault:C2").seats == {"vendor": "fault:C2"}
    assert set(spec_of(legal, "Banking=reference", "peers=idle").seats) == {"commercial", "property", "patents"}
    with pytest.raises(Unfit, match="does not target C6"):
        spec_of(SLA, "fault:C6")


@pytest.mark.parametrize(
    ("seat", "said"),
    [
        ("refrence", "Did you mean 'reference'"),
        ("vender=idle", "Did you mean 'vendor'"),
        ("fault:X9", "unknown mode"),
        ("python:nowhere:agent", "cannot load nowhere"),
        ("python:json:loads", "is not async"),
    ],
)
def test_an_unknown_seat_exits_2_before_any_run(cli, tmp_path, seat, said):
    done = cli("run", SLA.id, "--agent", seat)
    assert done.returncode == 2 and said in done.stderr and "Traceback" not in done.stderr
    assert list(find_runs(tmp_path)) == []
