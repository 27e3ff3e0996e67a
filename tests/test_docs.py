import re

import pytest

from tests.conftest import ROOT

PAGES = [
    ROOT / "README.md",
    ROOT / "CHANGELOG.md",
    ROOT / "CONTRIBUTING.md",
    *sorted(ROOT.glob("docs/**/*.md")),
    *sorted(ROOT.glob("examples/**/*.md")),
]


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    listed = {index.parent / path for path in re.findall(r"\]\(([^)#]+)", index.read_text())}
    assert set(ROOT.glob("docs/**/*.md")) - listed == {index}


def commands(guide):
    blocks = re.findall(r"```sh\n(.*?)```", guide.read_text(), re.DOTALL)
    return [line.split() for line in re.findall(r"^a2lab ([^#\n]+)", "".join(blocks), re.MULTILINE)]


def test_the_study_guide_runs(cli, tmp_path):
    steps = commands(ROOT / "docs/guides/study.md")
    assert [cli(*step).returncode for step in steps] == [int("gate" in step) for step in steps]
    assert (tmp_path / "report.html").exists()


def test_the_audit_guide_runs_and_its_truth_adds_a_finding(cli, tmp_path):
    guide = ROOT / "docs/guides/audit.md"
    files = dict(re.findall(r"```(json|yaml)\n(.*?)```", guide.read_text(), re.DOTALL))
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs/chat.json").write_text(files["json"])
    (tmp_path / "truth.yaml").write_text(files["yaml"])
    done = [cli(*step) for step in commands(guide)]
    assert {step.returncode for step in done} == {0}
    assert [("$18,600" in step.stdout, "Tarn" in step.stdout) for step in done[:2]] == [(True, False), (True, True)]
