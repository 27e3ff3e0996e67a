import re

import pytest

from tests.conftest import ROOT

PAGES = [
    ROOT / "README.md",
    ROOT / "CONTRIBUTING.md",
    *sorted(ROOT.glob("docs/**/*.md")),
    *sorted(ROOT.glob("examples/**/*.md")),
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readmes_tour_runs(cli, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    tour = re.findall(r"## Then\n\n```sh\n(.*?)```", PAGES[0].read_text(), re.DOTALL)[0]
    commands = re.findall(r"(?:^|&& )a2lab ([^#&\n]+)", tour, re.MULTILINE)
    assert [cli(*command.split()).returncode for command in commands] == [int("gate" in each) for each in commands]
    assert (tmp_path / "report.html").exists()
