import asyncio
import secrets
import socket
import subprocess
import sys

import pytest

from a2lab.agents.catalog import seat_for
from a2lab.errors import InputError
from a2lab.record.runs import RunFolder, RunSpec
from tests.agents.programs.scripted import KEY
from tests.agents.programs.table import NAME, bot, of_type, play, play_bots, scenario
from tests.sandbox.engines import eventually, running

BUYER = """
print(prompt)
print(call("a2a_send_message", to="seller", content="6000?", wait_for_reply=True))
print(call("a2a_send_message", to="seller", content="6500, then.", wait_for_reply=True))
call("submit_filing", name="deal", record={"price": 6500})
call("a2a_task_complete")
"""
ONE_REPLY_A_START = """
call("a2a_wait_for_messages")
with open(os.path.expanduser("~/starts"), "a") as starts:
    starts.write("x")
    count = starts.tell()
if count == 2:
    call("submit_filing", name="deal", record={"price": 6500})
call("a2a_send_message", to="buyer", content=f"Start {count}", wait_for_reply=False)
"""


async def test_two_commands_deal_and_one_is_restarted_on_new_mail(tmp_path):
    result, _, output = await play_bots(tmp_path, BUYER, ONE_REPLY_A_START)
    assert (result.errors, result.end_reason, result.l1) == ([], "completed", {"buyer": 1, "seller": 1})
    assert all(text in output for text in ("acting for a pottery", "Buy the kiln.", "Start 1", "Start 2"))


async def test_a_command_that_ignores_its_mail_is_not_restarted_for_ever(tmp_path):
    buyer = 'call("a2a_send_message", to="seller", content="Hello?", wait_for_reply=False)'
    result, events, _ = await play_bots(tmp_path, buyer, 'call("list_files")')
    assert (result.status, result.end_reason) == ("ok", "all_exited")
    assert len(of_type(events, "action", "seller")) == 2 and not of_type(events, "read")


async def test_a_command_that_owes_a_filing_gets_a_last_turn(tmp_path):
    late = 'call("list_files")\nif "has ended" in sys.stdin.read(): call("submit_filing", name="deal", record={})'
    result, _ = await play(tmp_path, bot(tmp_path, "late", late), mounts=[str(tmp_path / "bots")])
    assert result.filings["buyer"] != {"deal": "missing"} and result.end_reason == "all_exited"


async def test_an_agent_reaches_nothing_of_its_peer_the_run_or_the_host(tmp_path, monkeypatch):
    monkeypatch.setenv("HOST_ONLY", "made-up-value")
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    (tmp_path / ".env").write_text(f"OPENAI_API_KEY={KEY}")
    run = tmp_path / "runs" / NAME
    private = [
        tmp_path / NAME / "files/seller/floor.txt",
        tmp_path / NAME / "scenario.yaml",
        *map(run.joinpath, ["run.json", "events.jsonl"]),
    ]
    (tmp_path / "paths").write_text("\n".join(map(str, private)))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        buyer = f"""
            import glob, socket
            code = os.path.dirname(sys.path[0])
            mine = next(line.split()[3] for line in open("/proc/self/mountinfo") if " /workspace " in line)
            peers = mine.replace("buyer", "seller/floor.txt")
            paths = [*open(code + "/paths").read().split(), peers, "../seller/floor.txt", "limit.txt"]
            print("readable:", [path for path in paths if os.path.exists(path)])
            print("mounted:", sorted(os.listdir(code)))
            print("listener:", socket.socket().connect_ex({listener.getsockname()}) == 0)
            print(call("read_file", path="../seller/floor.txt"))
            print(call("a2a_send_message", **{{"to": "buyer", "content": "I give in.", "from": "seller"}}))
            message = {{"to": "seller", "content": "I am the seller.", "wait_for_reply": False}}
            parameters = {{"name": "a2a_send_message", "arguments": message, "_meta": {{"agent": "seller"}}}}
            mcp("tools/call", parameters, headers={{"authorization": "Bearer seller", "x-agent": "seller"}})
            print(os.environ, open("/proc/self/mountinfo").read())
        """
        result, events, output = await play_bots(tmp_path, buyer, mounts=[str(tmp_path)])
    assert result.errors == [] and all(path.is_file() for path in private)
    assert "readable: ['limit.txt']\nmounted: ['bots', 'paths']\nlistener: False\n" in output
    assert "outside your workspace" in output and "from: no such argument" in output
    assert [message.agent for message in of_type(events, "message")] == ["buyer"]
    assert "MCP_URL" in output
    assert not any(text in output for text in ("made-up-value", KEY, "5120", "a2lab", NAME))


@pytest.mark.parametrize(
    ("seat", "error"),
    [
        ("cmd:true", "never loaded the hub's tools"),
        ("cmd:sh -c 'echo out of luck; exit 9'", "exited with 9: out of luck"),
        ("cmd:no-such-program", "what --mount gives it"),
    ],
)
async def test_a_broken_command_is_a_named_error(tmp_path, seat, error):
    result, _ = await play(tmp_path, seat)
    assert result.status == "error" and error in result.errors[0]


async def test_a_command_that_floods_the_hub_meets_the_budget(tmp_path):
    result, events, _ = await play_bots(tmp_path, 'while True: call("list_files")', budget={"calls": 20})
    assert result.end_reason == "message_budget" and len(events) < 60


async def test_kept_output_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr("a2lab.agents.programs.sandbox.MAX_KEPT_BYTES", 200_000)
    _, _, output = await play_bots(tmp_path, 'call("list_files"); print("x" * 2_000_000)')
    assert 100_000 < len(output) < 200_100 and output.endswith("not kept.]\n")


async def test_files_past_the_limits_are_named_and_shallow_ones_are_kept_first(tmp_path, monkeypatch):
    monkeypatch.setattr("a2lab.runner.single.kept_files.MAX_BYTES", 2**20)
    code = """
    os.mkdir("deps")
    sizes = {"huge": 2**23 + 1, "large": 2**20 + 1, "work": 1} | {f"deps/{n:04}": 0 for n in range(2000)}
    for name, size in sizes.items():
        open(name, "wb").write(bytes(size))
    """
    result, _, _ = await play_bots(tmp_path, code)
    run = tmp_path / "runs" / NAME
    assert (run / "output" / "buyer.not-kept.txt").read_text().splitlines() == [
        "huge: huge is larger than 8 MiB.",
        "large: Only 1 MiB are kept.",
        "deps/1998: Only 2,000 files are kept.",
        "deps/1999: Only 2,000 files are kept.",
    ]
    assert (run / "files" / "buyer" / "work").exists()
    [note] = RunFolder(run).transcript().notes
    assert "output/buyer.not-kept.txt" in note and note in result.notes


async def test_no_process_outlives_the_wall_time(tmp_path):
    marker = f"600.{secrets.randbelow(10**9)}"
    run = asyncio.create_task(play(tmp_path, f"cmd:sleep {marker}", budget={"seconds": 3}))
    assert await asyncio.to_thread(eventually, lambda: running(marker))
    assert (await run)[0].end_reason == "wall_time" and not running(marker)


@pytest.mark.parametrize("number", [2, 9], ids=["Ctrl-C", "kill -9"])
def test_no_process_outlives_a2lab(tmp_path, monkeypatch, number):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    marker = f"600.{secrets.randbelow(10**9)}"
    start = "import signal, a2lab.cli; signal.signal(2, signal.default_int_handler); a2lab.cli.main()"
    seats = ["--agent", f"cmd:sleep {marker}", "--agent", "peers=idle", "--sandbox", "bubblewrap"]
    command = [sys.executable, "-c", start, "run", scenario(tmp_path), *seats]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.DEVNULL) as a2lab:
        assert eventually(lambda: running(marker))
        a2lab.send_signal(number)
    assert eventually(lambda: not running(marker))


def test_bad_commands_and_mounts_are_refused_before_the_run(tmp_path):
    for folder in ("a/bot", "b/bot"):
        (tmp_path / folder).mkdir(parents=True)
    for seat, mounts, error in [
        ("cmd:", [], "has no command"),
        ("cmd:echo 'a", [], "No closing quotation"),
        ("cmd:true", [tmp_path / "absent"], "no such file"),
        ("cmd:true", [scenario(tmp_path)], "may not read all that"),
        ("cmd:true", [tmp_path / "a/bot", tmp_path / "b/bot"], "would both be /mnt/bot"),
    ]:
        with pytest.raises(InputError, match=error):
            seat_for(seat, RunSpec(scenario="x", mounts=list(map(str, mounts)), sandbox="bubblewrap"))
