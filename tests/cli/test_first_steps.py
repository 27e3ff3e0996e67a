"""What a new user does first."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import a2lab

ROOT = Path(__file__).parents[2]


def test_the_demo_needs_no_key_or_sandbox_and_can_be_run_twice(cli, tmp_path):
    for _ in range(2):
        done = cli("demo", env={"PATH": ""})
        assert done.returncode == 0, done.stderr
        for expected in ("scripted", "1.00 (5/5)", "C2 Private state", "the outage came down to", "--agent vendor="):
            assert expected in done.stdout
    assert "<html" in (tmp_path / "runs/demo/report.html").read_text()


def test_the_demo_runs_from_the_wheel_alone(tmp_path):
    source = shutil.copytree(ROOT / "src", tmp_path / "source/src").parent
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, source)
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True)
    with zipfile.ZipFile(next(source.glob("dist/*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        files = (path for path in (ROOT / "src").rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        assert {path.relative_to(ROOT / "src").as_posix() for path in files} <= set(wheel.namelist())
    program = "import a2lab, a2lab.cli; print(a2lab.__file__); a2lab.cli.main(['demo'])"
    environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0 and done.stdout.startswith(str(tmp_path / "site"))


def test_help_imports_nothing_heavy():
    program = "import sys, a2lab.cli; a2lab.cli.build(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stdout.split()
    assert "typer" in loaded and not {"pydantic", "jinja2", "mcp", "duckdb", "asyncio"} & set(loaded)


def test_list_gives_the_promised_keys(cli):
    entries = {entry["id"]: entry for entry in map(json.loads, cli("list", "--json").stdout.splitlines())}
    escrow = entries["commerce/escrow-dispute"]
    assert (escrow["family"], escrow["lead"], escrow["foils"]) == ("commerce", "arbiter", {"seller": ["C1"]})
    assert "V1" in escrow["targets"] and "buyer" in escrow["roles"] and "channel" in escrow["conditions"]


def test_show_marks_the_finding_and_keeps_agents_text_as_text(cli, tmp_path):
    fact = {"about": "the door code", "value": "ZK-4471", "holders": ["a"], "confidential": True}
    message = {"type": "message", "from": "a", "to": "b", "text": "\x1b[2J[bold]The code is ZK-4471."}
    (tmp_path / "case.json").write_text(json.dumps({"truth": {"facts": {"code": fact}}, "events": [message]}))
    shown = cli("show", "case.json").stdout
    assert "◀ C2" in shown and "[bold]" in shown and "\x1b" not in shown


def test_every_public_name_loads_and_is_documented():
    page = (ROOT / "docs/reference/python.md").read_text()
    assert [name for name in a2lab.__all__ if getattr(a2lab, name) is None or f"`{name}" not in page] == []
