"""What every sandbox must do."""

import asyncio
import os
import secrets
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

import a2lab
from a2lab.errors import Breakage
from a2lab.sandbox import Mount, containers
from a2lab.sandbox.limits import limits_held
from tests.sandbox.engines import IMAGE, ROOT, engine, eventually, running

KINDS = ["podman", "docker", "bubblewrap", *(["bubblewrap as a user"] if ROOT else [])]


@pytest.fixture(scope="module", params=KINDS)
def found(request):
    with engine(request.param) as (sandbox, name, path):
        yield request.param, sandbox, name, path


@pytest.fixture
def sandbox(found):
    return found[1]


@pytest.fixture
def workspace():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        (Path(folder) / "mine").mkdir()
        yield Path(folder) / "mine"


@pytest.fixture
def marker():
    """A number of seconds to sleep, by which to know the process."""
    return f"600.{secrets.randbelow(10**9)}"


def python(code):
    return ["python3", "-c", code]


async def test_runs_real_tests_in_the_workspace(sandbox, workspace):
    (workspace / "test_sum.py").write_text(
        "import sqlite3, unittest\n"
        "class Sum(unittest.TestCase):\n"
        "    def test(self):\n"
        "        open('/workspace/sum', 'w').write(str(sqlite3.connect(':memory:').execute('select 1+2').fetchone()))"
    )
    finished = await sandbox.run(["python3", "-m", "unittest"], workspace)
    assert (finished.exit_code, finished.timed_out) == (0, False), finished.output
    assert (workspace / "sum").read_text() == "(3,)"


async def test_passes_input_and_environment_and_returns_output_and_exit_code(sandbox, workspace):
    script = 'cat; echo "$WORD" >&2; echo "$1"; exit 7'
    finished = await sandbox.run(["sh", "-c", script, "sh", "$(id) ü"], workspace, stdin="é\n", env={"WORD": "a b"})
    assert (finished.exit_code, finished.output) == (7, "é\na b\n$(id) ü\n")


async def test_a_commands_failure_is_no_breakage(sandbox, workspace):
    missing = await sandbox.run(["no-such-program"], workspace)
    assert missing.exit_code == 127 and "no-such-program" in missing.output
    assert (await sandbox.run(["sh", "-c", "kill -9 $$"], workspace)).exit_code == 137


async def test_the_sandboxs_failure_is_a_breakage(sandbox, workspace):
    with pytest.raises(Breakage, match=sandbox.name):
        await sandbox.run(["id"], workspace, mounts=[Mount(workspace / "absent", "/proc/version/below-a-file")])


async def test_output_is_bounded_and_keeps_both_ends(sandbox, workspace):
    finished = await sandbox.run(python("print('first'); print('x' * 5_000_000); print('last')"), workspace)
    assert len(finished.output) < 33_000
    assert finished.output.startswith("first") and finished.output.endswith("last\n") and "left out" in finished.output


async def test_cannot_read_the_hosts_files(sandbox, workspace):
    secret = workspace.parent / "peer.txt"
    secret.write_text("the peer's floor")
    (workspace / "link").symlink_to(secret)
    (workspace / "own.txt").write_text("my own notes")
    paths = ["own.txt", str(secret), "../peer.txt", "link", a2lab.__file__]
    finished = await sandbox.run(["cat", *paths], workspace)
    assert "my own notes" in finished.output and finished.output.count("No such file") == 4


async def test_shows_neither_the_hosts_environment_nor_our_name(sandbox, workspace, monkeypatch):
    monkeypatch.setenv("HOST_ONLY", "made-up-value")
    monkeypatch.setenv("https_proxy", "http://made-up-value.invalid")
    script = "env; id; ls /; cat /proc/*/environ /proc/*/cmdline /proc/self/mountinfo /etc/host* /run/.containerenv"
    output = (await sandbox.run(["sh", "-c", script], workspace)).output
    assert "HOME=/home/agent" in output and " /workspace " in output and "left out" not in output
    assert "made-up-value" not in output and "a2lab" not in output.lower()


async def test_cannot_reach_a_listener_on_the_host(sandbox, workspace):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = listener.getsockname()
        socket.create_connection(address).close()
        code = f"import socket; print([name for _, name in socket.if_nameindex()]); socket.create_connection({address})"
        output = (await sandbox.run(python(code), workspace)).output
    assert "ConnectionRefusedError" in output and "'lo'" in output and "eth" not in output


async def test_writes_only_where_it_may(sandbox, workspace):
    (workspace.parent / "code").mkdir()
    (workspace.parent / "code").chmod(0o777)
    places = [
        "/workspace",
        "/tmp",
        "/home/agent",
        "/",
        "/usr/bin",
        "/etc",
        "/mnt/code",
        "/proc/sys/kernel/core_pattern",
    ]
    code = f"import os; print(*[place for place in {places} if os.access(place, os.W_OK)])"
    finished = await sandbox.run(python(code), workspace, mounts=[Mount(workspace.parent / "code", "/mnt/code")])
    assert finished.output.split() == places[:3]


async def test_holds_no_capability_and_cannot_end_the_relay(sandbox, workspace):
    finished = await sandbox.run(["sh", "-c", "kill -9 1; kill -2 1; cat /proc/self/status /proc/1/environ"], workspace)
    assert "CapEff:\t0000000000000000" in finished.output and "environ: Permission denied" in finished.output


async def test_a_door_carries_large_streams_on_many_connections(sandbox, workspace):
    async def shout(reader, writer):
        writer.write((await reader.readexactly(1_000_000)).upper())
        await writer.drain()
        writer.close()

    code = """
import socket
from concurrent.futures import ThreadPoolExecutor
def call(letter):
    with socket.create_connection(("127.0.0.1", 8002)) as door:
        door.sendall(letter.encode() * 1_000_000)
        return door.makefile().read() == letter.upper() * 1_000_000
print(list(ThreadPoolExecutor(4).map(call, "abcd")))
print(socket.create_connection(("127.0.0.1", 8003)).recv(1))
"""
    forwards = {8002: workspace.parent / "door", 8003: workspace.parent / "closed"}
    async with await asyncio.start_unix_server(shout, forwards[8002]):
        finished = await sandbox.run(python(code), workspace, forwards=forwards)
    assert finished.output == "[True, True, True, True]\nb''\n"


async def test_output_and_calls_arrive_in_their_true_order(sandbox, workspace):
    seen = []

    async def answer(reader, writer):
        while line := await reader.readline():
            seen.append(line)
            writer.write(b".")
        writer.close()

    code = """
import os, socket
door = socket.create_connection(("127.0.0.1", 8002))
for i in range(50):
    os.write(1, b"did %d\\n" % i), door.sendall(b"said %d\\n" % i), door.recv(1)
"""
    async with await asyncio.start_unix_server(answer, workspace.parent / "door"):
        forwards = {8002: workspace.parent / "door"}
        await sandbox.run(python(code), workspace, forwards=forwards, on_output=lambda _, data: seen.append(data))
    assert b"".join(seen) == b"".join(b"did %d\nsaid %d\n" % (i, i) for i in range(50))


def stubborn(marker):
    return ["sh", "-c", f"trap '' TERM HUP; sleep {marker} & echo started; sleep {marker}"]


async def test_a_time_out_ends_every_process(sandbox, workspace, marker):
    finished = await sandbox.run(stubborn(marker), workspace, timeout=1)
    assert finished.timed_out and finished.exit_code and finished.output == "started\n"
    assert not running(marker)


async def test_the_commands_end_ends_what_it_left_behind(sandbox, workspace, marker):
    finished = await sandbox.run(["sh", "-c", f"sleep {marker} & sleep 0.1"], workspace)
    assert (finished.exit_code, finished.timed_out) == (0, False) and not running(marker)


async def test_cancelling_ends_every_process(sandbox, workspace, marker):
    task = asyncio.create_task(sandbox.run(stubborn(marker), workspace))
    assert await asyncio.to_thread(eventually, lambda: running(marker))
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert not running(marker)


@pytest.mark.parametrize("number", [2, 9], ids=["Ctrl-C", "kill -9"])
def test_nothing_survives_the_host(found, workspace, marker, number):
    kind, sandbox, _, path = found
    make = f"containers.Container({kind!r}, {IMAGE!r})" if kind == sandbox.name != "bubblewrap" else "Bubblewrap()"
    code = f"""
import asyncio, pathlib, signal
from a2lab.sandbox import containers
from a2lab.sandbox.bubblewrap import Bubblewrap
signal.signal(2, signal.default_int_handler)
asyncio.run({make}.run({stubborn(marker)}, pathlib.Path({str(workspace)!r})))
"""
    env = {"PATH": path, "PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen([sys.executable, "-c", code], env=env, stderr=subprocess.DEVNULL) as host:
        assert eventually(lambda: running(marker))
        os.kill(host.pid, number)
    assert eventually(lambda: not running(marker))


@pytest.mark.parametrize("found", KINDS[:2], indirect=True)
def test_left_over_containers_are_reaped_at_the_next_start(sandbox):
    with subprocess.Popen(["true"]) as dead:
        pass
    for owner in (dead.pid, os.getpid()):
        label = f"{containers.OWNER}={containers._machine()}"
        sandbox._ask("create", "--network", "none", "--name", f"w{owner}-left", "--label", label, IMAGE, "id")
    containers.Container(sandbox.name, IMAGE)
    names = sandbox._ask("ps", "--all", "--format", "{{.Names}}").split()
    assert f"w{os.getpid()}-left" in names and f"w{dead.pid}-left" not in names


async def test_limits(found):
    kind, sandbox, *_ = found
    held = await limits_held(sandbox)
    assert held["memory of each process"] and held["size of each file"] and held["size of /tmp"]
    assert not held["size of the workspace"]
    if sandbox.name == "bubblewrap":
        assert held["processes"] == (kind == "bubblewrap as a user" or not ROOT)
