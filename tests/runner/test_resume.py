import os
import random
import resource
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from a2lab.runner.batch.output import locked
from tests.runner.sweeping import HAGGLE, contents

SWEEP = ("run", HAGGLE, "--set", "channel=a2a,direct", "--set", "seat=reference,fault:C2")


def started(out, seeds):
    command = [sys.executable, "-m", "a2lab", *SWEEP, "--seeds", str(seeds), "--out", str(out), "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_after_kills_every_run_of_a_thousand_is_there_once_and_as_it_would_have_been(cli, tmp_path):
    rng = random.Random(6)
    for lines in sorted(rng.sample(range(1, 900), 6)):
        with started(tmp_path / "killed", 250) as process:
            for _ in range(lines):
                process.stdout.readline()
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(rng.uniform(0, 0.1))
            process.kill()
    assert list((tmp_path / "killed" / ".set-aside").glob("*/*")), "no kill tore a run"
    for out in ("killed", "whole"):
        done = cli(*SWEEP, "--seeds", 250, "--out", tmp_path / out, "--json")
        assert (done.returncode, len(done.stdout.splitlines())) == (0, 1000)
    resumed = contents(tmp_path / "killed")
    assert len({spec.digest for spec, _, _ in resumed.values()}) == len(resumed) == 1000
    assert resumed == contents(tmp_path / "whole")


def test_ctrl_c_says_how_to_go_on(tmp_path):
    with started(tmp_path, 1000) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        _, said = process.communicate()
    assert process.returncode == 130
    assert "Repeat the command" in said
    assert "Traceback" not in said


def test_a_second_process_is_refused(cli, tmp_path):
    with locked(tmp_path / "runs"):
        second = cli(*SWEEP)
    assert (second.returncode, contents(tmp_path / "runs")) == (2, {})
    assert "another a2lab is running there" in second.stderr
    assert cli(*SWEEP).returncode == 0


def assert_mended(cli, tmp_path, failed):
    assert failed.returncode == 3, failed.stderr
    assert "Finished runs are safe" in failed.stderr
    assert "Traceback" not in failed.stderr
    for out in ("runs", "whole"):
        assert cli(*SWEEP, "--seeds", 8, "--out", tmp_path / out).returncode == 0
    assert contents(tmp_path / "runs") == contents(tmp_path / "whole")


def test_a_file_that_cannot_grow_is_a_clear_error(cli, tmp_path):
    failed = cli(*SWEEP, "--seeds", 8, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)))
    assert_mended(cli, tmp_path, failed)


@pytest.mark.parametrize("kibibytes", [24, 100, 332])
def test_a_full_disk_is_a_clear_error(cli, tmp_path, kibibytes):
    if not shutil.which("bwrap") or subprocess.run(["bwrap", "--dev-bind", "/", "/", "true"], check=False).returncode:
        pytest.skip("bubblewrap, which mounts the small disk, does not work here")
    (tmp_path / "small").mkdir()
    disk = ["bwrap", "--dev-bind", "/", "/", "--size", str(kibibytes * 1024), "--tmpfs", tmp_path / "small"]
    script = '"$@" --out small; code=$?; cp -a small runs; exit $code'
    command = [*disk, "sh", "-c", script, "sh", sys.executable, "-m", "a2lab", *SWEEP, "--seeds", "8"]
    failed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert "No space left" in failed.stderr
    assert_mended(cli, tmp_path, failed)


def test_hundreds_in_flight_get_past_a_low_limit_on_open_files(cli):
    limit = 64, resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    few = {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_NOFILE, limit)}
    assert cli("run", HAGGLE, "--seeds", 100, "--concurrency", 100, **few).returncode == 0


@pytest.mark.skipif(sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="workers need two cores")
def test_a_scripted_batch_has_workers_and_the_loss_of_one_is_told(tmp_path):
    with started(tmp_path, 1000) as process:
        process.stdout.readline()
        workers = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text().split()
        assert len(workers) > 1
        os.kill(int(workers[0]), signal.SIGKILL)
        _, said = process.communicate()
    assert process.returncode == 3
    assert "a worker process died" in said
    assert "Traceback" not in said


def test_workers_give_the_runs_that_one_process_does(cli, tmp_path):
    for concurrency in ("1", "16"):
        assert cli(*SWEEP, "--seeds", 15, "--concurrency", concurrency, "--out", tmp_path / concurrency).returncode == 0
    assert len(alone := contents(tmp_path / "1")) == 60
    assert alone == contents(tmp_path / "16")
