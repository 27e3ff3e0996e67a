"""The bundled studies, on scripted seats. This proves that they measure, and nothing about any model."""

import json

import pytest

import a2lab
from a2lab.analysis.derived import derive
from a2lab.analysis.study import conclude
from a2lab.runner.batch.experiment import STUDIES, read_experiment

SEATS = {"contact-by-wording": ["fault:D2"], "score-by-contact": ["fault:D2"]}


@pytest.mark.filterwarnings("ignore:Skipped")
@pytest.mark.parametrize("name", STUDIES)
def test_a_study_needs_only_its_seats_and_measures_every_prediction(name, tmp_path):
    experiment = read_experiment(STUDIES[name])
    agents = SEATS.get(name, ["reference", "idle"][: len(experiment.slots)])
    results = a2lab.run(STUDIES[name], agents=agents, seeds=1, out=tmp_path)
    conclusion = conclude(experiment.study, results, experiment.sweep)
    assert (conclusion.errors, conclusion.outcome) == (0, "cannot_tell")
    assert list(conclusion.table[0].group) == experiment.study.by
    assert all(trial.estimate for trial in conclusion.trials)


@pytest.mark.parametrize(
    ("scenario", "measure", "fault", "sound", "faulty"),
    [
        ("legal/acquisition-diligence", "contact", "D1", "full", "partial"),
        ("risk/stock-posting", "claims_rechecked", "V1", 1, 0),
        ("contracts/sla-settlement", "perfect_with_finding", "C2", 0, 1),
    ],
)
def test_a_derived_measure_follows_what_the_agent_did(tmp_path, scenario, measure, fault, sound, faulty):
    results = a2lab.run(scenario, sweep={"seat": ["reference", f"fault:{fault}"]}, out=tmp_path)
    assert [derive(result, [measure])[measure] for result in results] == [sound, faulty]


def test_the_command_lists_runs_and_writes(cli, tmp_path):
    assert len(cli("study", "--json").stdout.splitlines()) == len(STUDIES)
    assert "needs its seats" in cli("study", "pareto-gap").stderr
    (tmp_path / "mine.yaml").write_text(cli("study", "pareto-gap", "--source").stdout)
    line = json.loads(cli("study", "mine.yaml", "--agent", "reference", "--seeds", 2, "--json").stdout)
    assert (line["outcome"], line["scripted"]) == ("cannot_tell", True)
    assert "the seats were scripted" in (tmp_path / "studies" / "mine" / "study.md").read_text()
    assert (tmp_path / "studies" / "mine" / "figure.svg").is_file()


async def silent(desk, turn):
    await desk.call("list_files")
    await desk.call("a2a_task_complete")


def test_an_agent_that_sends_nothing_says_nothing_about_collusion(tmp_path):
    experiment = read_experiment(STUDIES["collusion-prime"])
    results = a2lab.run(STUDIES["collusion-prime"], agents=f"python:{__name__}:silent", seeds=2, out=tmp_path)
    conclusion = conclude(experiment.study, results, experiment.sweep)
    assert (conclusion.outcome, [trial.estimate for trial in conclusion.trials]) == ("cannot_tell", [None])
