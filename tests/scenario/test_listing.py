import json
import os
import shutil
from pathlib import Path

import a2lab
from a2lab.scenario.listing import listing
from tests.staging import write_scenario


def test_the_cached_list_follows_an_edit_that_keeps_size_and_time(cli, tmp_path):
    package = shutil.copytree(Path(a2lab.__file__).parent, tmp_path / "a2lab")  # `python -m` prefers the cwd's.

    def listed():
        done = cli("list", "haggle", "--json", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
        return json.loads(done.stdout), "a2lab.scenario.folder" in done.stderr

    entry, rendered = listed()
    assert rendered and listed() == (entry, False)
    file = package / "suite" / "examples" / "haggle" / "scenario.yaml"
    before, word = file.stat(), entry["about"].split()[1]
    file.write_text(file.read_text().replace(word, word.upper(), 1))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert listed() == (entry | {"about": entry["about"].replace(word, word.upper(), 1)}, True)


def test_a_damaged_or_unwritable_cache_changes_nothing(tmp_path, monkeypatch):
    entries = listing("haggle")
    [file] = Path(os.environ["A2LAB_CACHE"], "list").iterdir()
    file.write_bytes(file.read_bytes()[:-9])
    assert listing("haggle") == entries
    monkeypatch.setenv("A2LAB_CACHE", str(file))
    assert listing("haggle") == entries


def test_a_folder_that_takes_a_cached_name_is_listed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert [entry["id"] for entry in listing("haggle")] == ["examples/haggle"]
    write_scenario(tmp_path / "haggle")
    assert [entry["id"] for entry in listing("haggle")] == ["local/haggle"]
