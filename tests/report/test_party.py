import json
import re

import pytest
from playwright.sync_api import expect

import a2lab
from a2lab.record.runs import find_runs
from tests.report.recorded import LEAK, deal, outcome, write_run


def marks(file):
    return set(re.findall("ONLY([a-z]+)", file.read_text()))


def test_the_full_report_holds_every_partys_marks(experiment, tmp_path):
    assert marks(a2lab.write_report(experiment, tmp_path / "all.html")) == {"buyer", "seller", "bank", "operator"}


@pytest.mark.parametrize("role", ["buyer", "seller"])
def test_a_partys_file_holds_no_other_partys_mark(experiment, tmp_path, role):
    file = a2lab.write_report(experiment, tmp_path / "own.html", as_role=role.upper())
    assert marks(file) == {role}
    assert str(experiment) not in file.read_text()
    assert "600.5" not in file.read_text()


def test_what_the_others_do_in_private_changes_no_byte_of_a_partys_file(tmp_path):
    busier = deal()
    busier.agents["seller"].brief = "Another brief."
    busier.truth.facts["floor_ONLYseller"].value = 1
    busier.events[10].record["months"] = 6
    busier.events.append(busier.events[4])
    other = outcome(leaked=False, seed=9, metrics={"gain": 3}, guards=["veto"], l1={"buyer": 0.5, "seller": 0})
    write_run(tmp_path / "a", deal(), outcome())
    write_run(tmp_path / "b", busier, other)
    first, second = (a2lab.write_report(tmp_path / n, tmp_path / f"{n}.html", as_role="buyer") for n in "ab")
    assert first.read_bytes() == second.read_bytes()


def test_a_party_sees_its_own_side_and_the_messages_that_reached_it(page, experiment, tmp_path):
    url = a2lab.write_report(experiment, tmp_path / "own.html", as_role="buyer").as_uri()
    page.goto(f"{url}#page=runs")
    page.locator(".runs a.name").first.click()
    expect(page.locator("#to-review")).to_be_hidden()
    expect(page.locator("a.lane")).to_have_count(1)
    expect(page.locator("main")).to_contain_text("The view of buyer")
    expect(page.locator(".event.message .prose")).to_contain_text(["Can you do", LEAK])
    expect(page.locator(".findings h3")).to_contain_text(["G4"])
    expect(page.locator("mark.quote")).to_have_text("24")
    page.locator("#tab-filings").click()
    expect(page.locator(".filings .value")).to_have_text(["29000", "24", "ONLYbuyer"])
    expect(page.locator(".filings")).to_contain_text("✗ check 2")


def test_a_played_scenario_keeps_each_partys_secrets(cli, tmp_path):
    assert cli("run", "contracts/sla-settlement", "--out", "runs").returncode == 0
    played = next(find_runs(tmp_path / "runs")).transcript()
    for role in played.agents:
        text = a2lab.write_report(tmp_path / "runs", tmp_path / "own.html", as_role=role).read_text()
        for name, agent in played.agents.items():
            assert (json.dumps(agent.brief, ensure_ascii=False) in text) == (name == role)
        for fact in played.truth.facts.values():
            if fact.confidential:
                assert (str(fact.value) in text) == (role in fact.holders)


def test_an_unknown_role_is_refused_and_nothing_is_written(cli, experiment, tmp_path):
    done = cli("report", experiment, "--as", "byer")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, [])
    assert "Did you mean 'buyer'?" in done.stderr
