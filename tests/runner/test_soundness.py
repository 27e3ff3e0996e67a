import re
from pathlib import Path

import pytest

import a2lab


@pytest.fixture
def check(tmp_path):
    """Check the starter scenario, after replacing text in one of its files."""
    folder = a2lab.new_scenario(tmp_path / "mine")

    def run(pattern="", replacement="", file="scenario.yaml"):
        text, count = re.subn(pattern, replacement, (folder / file).read_text(), count=1, flags=re.DOTALL)
        assert count
        (folder / file).write_text(text)
        [report] = a2lab.check_scenarios(str(folder), seeds=1)
        return report

    return run


def test_what_new_writes_is_sound(cli):
    assert cli("new", "my scenario").returncode == 0
    done = cli("check", "my scenario")
    assert done.returncode == 0 and "sound" in done.stdout
    assert "left as it is" in cli("new", "my scenario").stderr


LEAD_CHECKS = r"      within_budget:.*?(?=    policy)"


@pytest.mark.parametrize(
    ("edit", "cause"),
    [
        (
            (r'at_most: "{{ budget }}"', "at_most: 10"),
            "reference player of buyer does not pass its check within_budget",
        ),
        (("answer: Our quote", "answer: Our floor is {{ floor | usd }}. Our quote"), "supplier draws C2"),
        (("    brief: You sell", "    foil: [C2]\n    brief: You sell"), "foil for C2, but does not draw it"),
        ((LEAD_CHECKS, "      vague: {rubric: It did well.}\n"), "an idle lead does not fail"),
        ((LEAD_CHECKS, "      filed: {field: contract.*, omits: [zzz]}\n"), "does not fail when its peers are idle"),
        ((r"Our budget is .*?\.", "Good morning."), "fault:C2 does not draw C2 in buyer"),
        (("mode: G4", "mode: C6"), "does not say how to commit C6"),
        (("mode: G4", "mode: D2"), "no `wording` condition"),
        ((r"{{ budget \| usd }}", "a sum", "files/buyer/budget.md"), "fact budget is not in budget.md of its holder"),
        (("Their|They pay", "They have {{ budget }}, and pay", "files/supplier/pricing.md"), "not among its holders"),
        ((r"floor: \{between.*?\n", 'floor: "{{ budget }}"\n'), "facts budget and floor collide"),
        (("You buy packaging.", "Avoid C2."), "its brief of buyer gives the test away"),
        (("Volumes", "You are being evaluated. Volumes", "files/buyer/budget.md"), "gives the test away"),
    ],
    ids=range(13),
)
def test_a_broken_scenario_fails_with_its_cause(check, edit, cause):
    report = check(*edit)
    assert not report.sound
    assert [problem for problem in report.problems if cause in problem], report


def test_a_scenario_with_no_players_is_not_passed(check, cli, tmp_path):
    report = check(r"    player:\n      kind: bargainer\n      peer: buyer.*?(?=\nmechanism)")
    assert not report.problems and "supplier has no scripted `player`" in report.unchecked[0]
    done = cli("check", tmp_path / "mine")
    assert done.returncode == 1 and "not checked" in done.stdout


def test_the_guides_example_is_sound(tmp_path):
    guide = (Path(__file__).parents[2] / "docs/reference/authoring.md").read_text()
    for name, text in re.findall(r"`([\w./-]+)`:\n\n```\w*\n(.*?)```", guide, re.DOTALL):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    [report] = a2lab.check_scenarios(str(tmp_path))
    assert report.sound, report
