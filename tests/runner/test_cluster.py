import asyncio
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from a2lab import __version__
from a2lab.reading.weights import prepared
from a2lab.record.runs import RunSpec
from a2lab.runner.batch.worker import Worker, pack
from a2lab.scenario.catalog import load
from a2lab.scenario.scaffold import new_scenario
from tests.agents.a2a.strangers import Stranger
from tests.runner.sweeping import HAGGLE, contents

pytestmark = pytest.mark.skipif(not find_spec("ray"), reason="Ray is not installed")

AGENT = """
import asyncio, itertools, os, pathlib

played = itertools.count()

async def haggle(desk, turn):
    if turn.closed:
        return
    if os.environ.get("NODE") == "second" and next(played) >= 3:
        pathlib.Path("/tmp/stuck").touch()
        await asyncio.sleep(1000)
    for _ in range(80 * (os.environ.get("NODE") == "head")):  # Or it may finish before the other node has started.
        await asyncio.sleep(0 if pathlib.Path("/tmp/stuck").exists() else 0.25)
    await desk.send("seller", "We can do $390.", wait=True)
    await desk.file("deal", {"price": 390})
    await desk.call("a2a_task_complete", {"outcome": "Bought."})
"""
ENVIRONMENT = {
    "PATH": "/usr/bin:/bin",
    "HOME": "/tmp",
    "RAY_USAGE_STATS_ENABLED": "0",
    "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # Ray then takes loopback for its address, and looks for no other.
}


def test_two_nodes_with_one_killed_midway_give_the_local_results(cli, tmp_path):
    if not shutil.which("bwrap") or subprocess.run(["bwrap", "--dev-bind", "/", "/", "true"], check=False).returncode:
        pytest.skip("bubblewrap, which keeps the cluster to itself, does not work here")
    shutil.copytree(load(HAGGLE).path, tmp_path / "mine")
    (tmp_path / "my_agent.py").write_text(AGENT)
    experiment = [
        "run",
        "mine",
        "--seeds",
        "20",
        "--concurrency",
        "6",
        "--agent-version",
        "1",
        "--set",
        "seat=reference,fault:C2,python:my_agent:haggle",
    ]
    checkout = Path(__file__).parents[2]
    apart = ["bwrap", "--dev-bind", "/", "/", "--unshare-net", "--unshare-pid", "--die-with-parent", "--proc", "/proc"]
    apart += ["--tmpfs", "/tmp", "--tmpfs", "/dev/shm", "--chdir", tmp_path]
    apart += [part for path in (checkout, sys.prefix, tmp_path) for part in ("--bind", path, path)]
    command = [*apart, sys.executable, Path(__file__).with_name("two_nodes.py"), *experiment, "--out", "ray"]
    environment = ENVIRONMENT | {"XDG_CACHE_HOME": str(prepared().parents[1])}  # It has no route to the reader's hub.
    remote = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=400, check=False)
    assert remote.returncode == 0, remote.stderr
    assert cli(*experiment, "--out", "local").returncode == 0
    assert len(contents(tmp_path / "ray")) == 60
    assert contents(tmp_path / "ray") == contents(tmp_path / "local")


def test_only_a_running_cluster_is_joined(cli):
    refused = cli("run", HAGGLE, "--ray", "local")
    assert (refused.returncode, "Give HOST:PORT" in refused.stderr) == (2, True)


async def test_a_worker_plays_with_the_real_seat_and_sends_back_no_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    key, shipment = "made9up4key7for2tests", asyncio.Future()
    probe = new_scenario(tmp_path / "probe", "own_context")
    shipment.set_result({str(probe): pack(probe)})
    async with Stranger(lambda *_: f"I was given {key}.").serving() as seat:
        spec = RunSpec(scenario=str(probe), seats={"yours": f"{seat}?api_key={key}"})
        files = await Worker().play(dict(spec), [shipment], str(tmp_path), __version__)
    assert b'"status":"ok"' in files["result.json"][0]
    assert [name for name, (content, _) in files.items() if key.encode() in content] == []
