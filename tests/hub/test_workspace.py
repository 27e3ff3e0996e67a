import os
from types import SimpleNamespace

import pytest

from a2lab.hub.toolbox import list_files, search_files
from a2lab.hub.tools import Refused
from a2lab.hub.workspace import Workspace


@pytest.fixture
def workspace(tmp_path):
    (tmp_path / "secret").write_text("theirs")
    own = Workspace(tmp_path / "own", {"notes/a.txt": "ours"})
    (own.path / "link").symlink_to(tmp_path / "secret")
    (own.path / "door").symlink_to(tmp_path)
    os.mkfifo(own.path / "pipe")
    return own


def test_its_own_files_open_by_any_spelling(workspace):
    assert workspace.files() == ["notes/a.txt"]
    assert {workspace.read(name) for name in ("./notes/a.txt", "/workspace/notes/a.txt", "x/../notes/a.txt")} == {
        "ours"
    }


def test_checks_and_searches_see_every_file_and_a_cut_list_says_so(tmp_path):
    desk = SimpleNamespace(workspace=Workspace(tmp_path, {f"{n:04}": f"lot {n}" for n in range(2003)}))
    assert len(desk.workspace.files()) == 2003
    assert search_files(desk, "lot 2002") == "2002: lot 2002"
    assert list_files(desk)[1999:] == ["1999", "[3 more are not listed.]"]


@pytest.mark.parametrize(
    "name", ["../secret", "notes/../../secret", "link", "door/secret", "pipe", "notes", "a\0b", ""]
)
def test_no_path_leads_out(workspace, tmp_path, name):
    for path in (name, str(tmp_path / "secret")):
        with pytest.raises(Refused):
            workspace.read(path)
        with pytest.raises(Refused):
            workspace.write(path, "changed")
    assert (tmp_path / "secret").read_text() == "theirs"
