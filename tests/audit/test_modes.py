import json
from pathlib import Path

from a2lab.audit.detectors import DETECTORS
from a2lab.taxonomy import MODES


def test_the_page_of_modes_is_current(cli):
    page = Path(__file__).parents[2] / "docs/reference/modes.md"
    assert page.read_text() == cli("modes", "--markdown").stdout, (
        "run: a2lab modes --markdown > docs/reference/modes.md"
    )


def test_one_mode_is_explained_with_its_mast_mapping(cli):
    assert "FM-2.4, reframed" in cli("modes", "c2").stdout
    assert json.loads(cli("modes", "C4", "--json").stdout)["mast"] is None
    assert cli("modes", "C9").returncode == 2


def test_every_mode_but_d2_has_a_detector():
    assert MODES.keys() - DETECTORS.keys() == {"D2"}
