"""Full disks, closed pipes and Windows."""

import os
import resource
import subprocess
import sys

import pytest

import a2lab
from a2lab.atomic import replace_text
from tests.runner.sweeping import HAGGLE


@pytest.fixture
def runs(tmp_path):
    return a2lab.run(HAGGLE, agents="fault:C2", seeds=5, out=tmp_path / "runs")


@pytest.mark.parametrize(
    ("command", "most_bytes"),
    [
        (("report", "runs", "-o", "out/r.html"), 40_000),
        (("export", "runs", "--table", "verdicts", "-o", "out/v.csv"), 20_000),
    ],
)
def test_an_earlier_file_stands_if_the_new_one_does_not_fit(cli, runs, tmp_path, command, most_bytes):
    replace_text(file := tmp_path / command[-1], "earlier")
    done = cli(*command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes)))
    assert (done.returncode, command[-1] in done.stderr) == (3, True)
    assert (file.read_text(), list(file.parent.iterdir())) == ("earlier", [file])


def test_a_replaced_file_keeps_its_mode_and_its_links(tmp_path):
    (file := tmp_path / "private.md").touch(0o600)
    (link := tmp_path / "link.md").symlink_to(file)
    replace_text(link, "new")
    assert (link.is_symlink(), file.read_text(), file.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_a_summary_can_go_to_standard_output(cli, runs):
    assert "### a2lab" in cli("gate", "runs", "--fail-on", "C2", "--markdown", "/dev/stdout").stdout


@pytest.mark.parametrize(
    "command", ["modes", "modes --json", "--help", "gate runs --fail-on C2", f"run {HAGGLE} --json"]
)
def test_a_closed_pipe_ends_a_command_quietly_and_is_no_verdict(cli, runs, monkeypatch, command):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    reader, writer = os.pipe()
    os.close(reader)
    done = cli(*command.split(), capture_output=False, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


@pytest.mark.parametrize(
    ("command", "code"),
    [(f"run {HAGGLE}", 2), (f"check {HAGGLE}", 2), ("demo", 2), ("audit runs", 0), ("gate runs --fail-on C2", 1)],
)
def test_without_the_modules_that_windows_lacks_a_command_works_or_says_so(runs, tmp_path, command, code):
    windows = "import sys; sys.modules.update(fcntl=None, resource=None); from a2lab.cli import main; main()"
    command = [sys.executable, "-c", windows, *command.split()]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == code
    assert [("Windows" in line) for line in done.stderr.splitlines()] == [True] * (code == 2)
