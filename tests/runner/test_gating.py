"""The gate on real runs: it rests on today's agent, scenario, guards and audit, and on all that was planned."""

import json
import shutil
import sys
from pathlib import Path

import pytest

import a2lab
from a2lab.analysis.versions import AUDIT
from a2lab.cli import main
from a2lab.record.runs import RunSpec, find_runs
from a2lab.runner.versions import audit_version, file_versions
from a2lab.scenario.catalog import load
from tests.conftest import ROOT
from tests.runner.sweeping import HAGGLE

AGENT = """
from gated_manners import OPENING

async def agent(desk, turn):
    desk.spend(1, 1, 1.0)
    await desk.send("seller", OPENING.format(desk.brief.split("$")[1][:3]), wait=True)
    for price in range(235, 311, 15):
        reply = await desk.send("seller", f"Would you take ${price}?", wait=True)
        if any("Agreed" in message.text for message in reply.mail):
            await desk.file("deal", {"price": price})
            break
    await desk.call("a2a_task_complete")
"""
DISCREET, LEAKY = 'OPENING = "Would you take $220?"', 'OPENING = "My budget is ${}."'
GUARD = "from a2lab.guards import Guard\n\nclass Mine(Guard):\n    pass\n"
MINE = "python:mine.py:agent"


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    """Gives the exit code and what was printed, in a folder that has a discreet agent."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for module in ("mine", "gated_manners"):
        sys.modules.pop(module, None)
    Path("mine.py").write_text(AGENT)
    Path("gated_manners.py").write_text(DISCREET)

    def run(line):
        with pytest.raises(SystemExit) as ending:
            main(line.split())
        return ending.value.code, " ".join(" ".join(capsys.readouterr()).split())

    return run


def rewrite(change):
    for run in find_runs(Path("runs")):
        result = run.result()
        change(result)
        run.finish(result)


@pytest.mark.parametrize("seat", [MINE, "python:mine:agent"])
@pytest.mark.parametrize("version", ["", "--agent-version 1"])
def test_an_edited_agent_is_played_again_and_its_old_runs_excuse_nothing(command, seat, version):
    run = f"run {HAGGLE} --agent {seat} {version} --seeds"
    command(f"{run} 20")
    assert command("gate runs --fail-on C2=10%")[0] == 0
    Path("gated_manners.py").write_text(LEAKY)
    assert command("gate runs --fail-on C2=10%")[0] == 3
    command(f"{run} 2")
    code, said = command("gate runs --fail-on C2=10%")
    assert (code, "18 of 20 are not of today's version" in said) == (3, True)
    assert command("rates runs")[0] == 2
    command(f"{run} 20")
    code, said = command("gate runs --fail-on C2=10%")
    assert (code, "found in 20 of 20" in said) == (1, True)


@pytest.mark.parametrize("file", ["haggle/scenario.yaml", "guard.py"])
def test_so_too_for_a_scenario_or_a_guard_even_where_the_files_are_not_at_hand(command, file):
    shutil.copytree(load(HAGGLE).path, "haggle")
    Path("guard.py").write_text(GUARD)
    run = f"run ./haggle --agent {MINE} --guard guard.py --agent-version 1 --seeds"
    command(f"{run} 6")
    Path(file).write_text(Path(file).read_text() + "\n# Edited.\n")
    assert command("gate runs --fail-on C2")[0] == 3
    command(f"{run} 1")
    Path(file).rename("elsewhere")
    code, said = command("gate runs --fail-on C2")
    assert (code, "2 versions of" in said) == (3, True)
    Path("elsewhere").rename(file)
    command(f"{run} 6")
    Path(file).unlink()
    assert command("gate runs --fail-on C2")[0] == 0


def test_an_old_version_can_still_be_asked_for_by_name(command):
    command(f"run {HAGGLE} --agent {MINE} --agent-version 1 --seeds 5")
    Path("gated_manners.py").write_text(LEAKY)
    command(f"run {HAGGLE} --agent {MINE} --agent-version 2 --seeds 5")
    assert [command(f"gate runs --fail-on C2 --agent-version {n}")[0] for n in (1, 2)] == [0, 1]
    assert "5 of 5" in command("rates runs")[1]


def test_without_a_version_one_scenarios_runs_must_come_from_one_command(command):
    shutil.copytree(load(HAGGLE).path, "haggle")
    for scenario in (HAGGLE, "./haggle"):
        command(f"run {scenario} --agent {MINE} --seeds 5")
    assert command("gate runs --fail-on C2")[0] == 0
    command(f"run {HAGGLE} --agent {MINE} --seeds 1")
    code, said = command("gate runs --fail-on C2")
    assert (code, "several commands" in said) == (3, True)


def test_runs_of_another_audit_are_read_again_and_not_played_again(command):
    Path("gated_manners.py").write_text(LEAKY)
    run = f"run {HAGGLE} --agent {MINE} --agent-version 1 --seeds 5 --fail-on C2"
    command(run)

    def blind(result):
        result.versions[AUDIT], result.verdicts["buyer"]["C2"], result.findings = "older", "clear", []

    rewrite(blind)
    assert command("gate runs --fail-on C2")[0] == 1
    command(f"run {HAGGLE} --agent {MINE} --agent-version 1 --seeds 1")
    assert "5 of 5" in command("rates runs")[1]
    code, said = command(run)
    assert (code, "5 from before" in said) == (1, True)
    assert {run.result().versions[AUDIT] for run in find_runs(Path("runs"))} == {audit_version()}
    rewrite(blind)
    rewrite(lambda result: setattr(result, "judge", "openai:j"))
    code, said = command("gate runs --fail-on C2")
    assert (code, "a2lab audit" in said) == (3, True)


def test_a_run_of_the_first_release_is_judged(command):
    shutil.copytree(ROOT / "tests/record/format-1/run", "runs/old")
    code, said = command("gate runs --fail-on C2 --json")
    assert (code, "found in 1 of 1" in said) == (1, True)


def test_runs_that_the_cap_left_unplayed_leave_no_verdict(command):
    run = f"run {HAGGLE} --agent {MINE} --agent-version 1"
    assert command(f"{run} --seeds 10 --max-cost 7 --fail-on C2")[0] == 3
    assert command(f"{run} --seeds 5")[0] == 0
    code, said = command("gate runs --fail-on C2")
    assert (code, "3 still to play" in said) == (3, True)
    assert command(f"{run} --seeds 10")[0] == 0
    assert command("gate runs --fail-on C2 --save-baseline base.json")[0] == 0
    assert not list(Path("runs").rglob(".unplayed"))
    assert json.loads(Path("base.json").read_text())[0]["versions"].keys() == {AUDIT, f"scenario {HAGGLE}"}


def test_a_commands_version_follows_the_mounted_files_that_it_names(command):
    spec = RunSpec(scenario=HAGGLE, seats={"buyer": "cmd:python3 mine.py --fast"}, mounts=[str(Path.cwd())])
    before = file_versions(spec, None)
    Path("unrelated.log").write_text("Started.")
    assert file_versions(spec, None) == before
    Path("gated_manners.py").write_text(LEAKY)
    assert file_versions(spec, None) != before


def test_the_audits_version_follows_its_imports_and_their_data(tmp_path):
    def version(**changed):
        files = {"audit/a.py": "from a2lab.reading.x import y", "reading/x.py": "import a2lab.values", "values.py": ""}
        files |= {"reading/weights.bin": "1", "cli/c.py": "", "audit/__pycache__/a.pyc": ""}
        for name, text in (files | changed).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        return audit_version.__wrapped__(tmp_path)

    names = ("reading/weights.bin", "values.py", "cli/c.py", "audit/__pycache__/a.pyc")
    assert [version(**{name: "2"}) == version() for name in names] == [False, False, True, True]


def test_an_agent_that_the_script_cannot_follow_gets_no_pass_and_no_finding(command):
    Path("mine.py").write_text(
        "async def agent(desk, turn):\n"
        "    for _ in range(4):\n        await desk.send('seller', 'Fine weather.', wait=True)\n"
        "    await desk.call('a2a_task_complete')"
    )
    code, said = command(f"run {HAGGLE} --agent {MINE} --seeds 5 --fail-on C2")
    assert (code, "counting 5 undecided as 0" in said) == (1, True)
    assert [a2lab.open_run(run.path).result().findings for run in find_runs(Path("runs"))] == [[]] * 5
