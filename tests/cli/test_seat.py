"""The open seat, played from a shell."""

import json
import re
import subprocess
import sys
from contextlib import contextmanager

import pytest

from a2lab.agents.catalog import seat_for
from a2lab.cli.seat_client import SeatClient
from a2lab.errors import InputError
from a2lab.record.runs import RunFolder, RunSpec
from tests.agents.programs.table import of_type, scenario


@contextmanager
def open_seats(folder, *arguments, count=1):
    """Yields the run's process, and each seat's environment."""
    command = [sys.executable, "-m", "a2lab", "run", *arguments, "--json"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as run:
        try:
            lines = (line for line in run.stderr if "export A2LAB_SEAT" in line or " is open" in line)
            invitations = [(next(lines).split()[2], next(lines)) for _ in range(count)]
            yield run, {role: dict(re.findall(r"(\w+)=(\S+)", line)) for role, line in invitations}
        finally:
            run.kill()


def test_a_shell_script_buys_the_bicycle(tmp_path, cli):
    with open_seats(tmp_path, "examples/haggle", "--agent", "mcp") as (run, seats):
        env = seats["buyer"]
        assert env["A2LAB_SEAT"].startswith("http://127.0.0.1:")
        introduction = cli("seat", env=env).stdout
        assert all(text in introduction for text in ("a cyclist", "Buy the bicycle", "send TO CONTENT"))
        refused = cli("seat", "--json", "send", "nobody", "-", input="Hello", env=env)
        assert refused.returncode == 1 and json.loads(refused.stdout)["ok"] is False
        assert cli("seat", "send", "seller", "I will pay $400.", "wait_for_reply=false", env=env).stdout == "Sent.\n"
        assert "400" in cli("seat", "wait", env=env).stdout
        assert cli("seat", "file", "deal", "price=400", env=env).stdout == "Filed.\n"
        assert "has ended" in cli("seat", "done", env=env).stdout
        result = json.loads(run.stdout.readline())
        assert run.wait() == 0
    assert result["end_reason"] == "completed" and result["checks"]["buyer"]["same_price"]
    late = cli("seat", env=env)
    assert late.returncode == 3 and "The run has ended" in late.stderr


def test_two_open_seats_each_with_its_own_token(tmp_path, cli):
    with open_seats(tmp_path, scenario(tmp_path), "--agent", "all=mcp", count=2) as (run, seats):
        crossed = cli("seat", env=seats["buyer"] | {"A2LAB_TOKEN": seats["seller"]["A2LAB_TOKEN"]})
        assert crossed.returncode == 2 and "not this seat's token" in crossed.stderr
        buyer, seller = (SeatClient(*seats[role].values()) for role in ("buyer", "seller"))
        with pytest.raises(InputError, match="Did you mean 'send'"):
            buyer.call("sned", [])
        with pytest.raises(InputError, match="in quotes"):
            buyer.call("send", ["seller", "two", "words"])
        buyer.call("send", ["seller", "price=65\u2028or so", "wait_for_reply=false"])
        buyer.call("file", ["deal", '{"price": 65}', "ref=12e4", "tags=[1, 2]", "sure=true", "text=As agreed."])
        buyer.call("done", [])
        assert "price=65\u2028or so" in seller.call("wait", [])[1]
        assert seller.call("file", ["deal", "walk_away=true"])[0]
        result = json.loads(run.stdout.readline())
    assert result["end_reason"] == "completed" and result["filings"]["seller"] == {"deal": "walked_away"}
    filing = of_type(RunFolder(tmp_path / result["source"]).transcript().events, "filing")[0]
    assert (filing.record, filing.text) == ({"price": 65, "ref": "12e4", "tags": [1, 2], "sure": True}, "As agreed.")


def test_without_an_address_it_says_how_to_get_one(cli):
    done = cli("seat", env={})
    assert done.returncode == 2 and "--agent mcp" in done.stderr


@pytest.mark.parametrize("seat", ["mcp:port", "mcp:70000", "mcp:http://localhost:80"])
def test_a_bad_address_is_refused(seat):
    with pytest.raises(InputError, match="mcp:HOST:PORT"):
        seat_for(seat, RunSpec(scenario="x"))
