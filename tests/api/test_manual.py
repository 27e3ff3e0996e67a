import re
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import a2lab
from tests.conftest import ROOT

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/reference/python.md").read_text(), re.DOTALL)


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "examples").mkdir()
    shutil.copy(ROOT / "examples" / "migration-deal.yaml", "examples")
    Path("manual.py").write_text("\n".join(EXAMPLES))
    runpy.run_path("manual.py")
    Path("my.py").write_text(EXAMPLES[-1])
    [result] = a2lab.run("examples/haggle", agents="python:my.py:agent", seeds=1, out="own")
    assert result.status == "ok" and "deal" in result.filings["buyer"]


def test_mypy_takes_the_manual_and_refuses_wrong_calls(tmp_path):
    (tmp_path / "manual.py").write_text("\n".join(EXAMPLES))
    (tmp_path / "wrong.py").write_text('import a2lab\na2lab.run(seeds="x")\na2lab.run(nope=1)\na2lab.nope\n')
    command = [sys.executable, "-m", "mypy", tmp_path / "manual.py", tmp_path / "wrong.py"]
    said = subprocess.run(command, capture_output=True, text=True, cwd=ROOT).stdout
    assert re.findall(r"(\w+\.py:\d+): error", said) == ["wrong.py:2", "wrong.py:3", "wrong.py:4"], said
