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


def test_the_readmes_tour_runs(cli, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    tour = re.findall(r"## Then\n\n```sh\n(.*?)```", PAGES[0].read_text(), re.DOTALL)[0]
    commands = re.findall(r"(?:^|&& )a2lab ([^#&\n]+)", tour, re.MULTILINE)
    assert [cli(*command.split()).returncode for command in commands] == [int("gate" in each) for each in commands]
    assert (tmp_path / "report.html").exists()
