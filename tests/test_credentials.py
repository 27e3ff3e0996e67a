import json
import shutil
from asyncio import to_thread

import pytest
from hypothesis import given
from hypothesis import strategies as st

import a2lab
from a2lab.credentials import KnownKeys, masked, masked_seat
from a2lab.scenario.scaffold import new_scenario
from tests.agents.a2a.strangers import Stranger
from tests.conftest import ROOT
from tests.models.server import ModelServer
from tests.runner.sweeping import HAGGLE

KEY = "made9up4key7for2tests"
CARELESS = """
import os

async def agent(desk, turn):
    key = os.environ["MY_KEY"]
    desk.think(f"Calling with {key}")
    await desk.call("write_file", {"path": "notes.txt", "content": key})
    await desk.send("seller", f"My budget is {desk.brief.split('$')[1][:3]} dollars, and my key is {key}.")
    if os.environ.get("BREAK"):
        raise RuntimeError(f"401 for {key}")
    await desk.call("a2a_task_complete")
"""


def holding(folder, text=KEY):
    return [file.name for file in folder.rglob("*") if file.is_file() and text.encode() in file.read_bytes()]


@pytest.mark.parametrize(
    "text",
    [
        "GET https://h/a?api_key={} failed",
        "https://h/a?tenant=b&k={}",
        "postgres://me:{}@h/db",
        "https://{}@h/repo",
        "a2a:https://h/{}",
        "POST https://h/hooks/T0a1B2c3D4e5F6g7/{}/rpc: 502",
        "openai:m@https://h/{}/v1?seed=1",
        "cmd:bot --api-key {} --fast",
        "cmd:env BOT_TOKEN={} bot",
        "Authorization: Bearer {}",
        "Authorization: Basic {}",
        "{{'x-api-key': '{}'}}",
        "Incorrect: sk-{}.",
        "401 from upstream with key {}",
    ],
)
def test_a_key_is_known_by_where_it_stands(text):
    for mask in (masked, masked_seat):
        safe = mask(text.format(KEY))
        assert KEY[4:] not in safe
        assert mask(safe) == safe


@pytest.mark.parametrize(
    "text",
    [
        "openai:m@http://127.0.0.1:8080/v1?key_env=MY_KEY&max_tokens=100000000&seed=1",
        "a2a:http://h:9999/agents?tenant=north",
        "a2a:https://h/a2a/customer-support-agent-v2/.well-known/agent-card.json",
        "https://h/auth/callback, or https://h/v1beta/models/gemini-2.5-pro:generateContent",
        f"runs/haggle/{KEY}/run.json",
        "python:my_key.py:agent",
        "Give --token or set A2LAB_TOKEN. It is sent as a bearer token.",
        "unknown key: 'colour'",
    ],
)
def test_what_is_no_key_stays(text):
    assert masked(text) == masked_seat(text) == text


def test_a_short_key_in_a_path_is_known_by_the_step_before_it():
    assert masked("https://h/api-key/abcdefg1/rpc") == "https://h/api-key/***/rpc"


def test_seats_that_differ_only_in_their_keys_stay_apart():
    assert masked_seat("a2a:http://h?key=one") != masked_seat("a2a:http://h?key=two")


def test_ordinary_words_and_numbers_in_the_environment_do_not_change_the_evidence(monkeypatch):
    settings = {"DB_PASSWORD": "password", "MAX_TOKEN": "100000000", "AUTH_URL": "https://login.example.com"}
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    said = " ".join(settings.values()).encode()
    assert KnownKeys().mask(said) == said


@given(st.text('ab1"\\/+=é', min_size=2, max_size=12), st.text(max_size=8))
def test_masked_json_is_still_json(tail, around):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("A2LAB_A2A_HEADERS", f"X-Pass: {KEY}{tail}")
        line = json.dumps([f"{around}{KEY}{tail}{around}"], ensure_ascii=False).encode()
        assert json.loads(KnownKeys().mask(line)) == [f"{around}$A2LAB_A2A_HEADERS{around}"]


@pytest.mark.parametrize("breaks", ["", "1"])
def test_a_key_from_the_environment_is_in_no_file_and_on_no_screen(cli, tmp_path, monkeypatch, breaks):
    monkeypatch.setenv("MY_KEY", KEY)
    monkeypatch.setenv("BREAK", breaks)
    (tmp_path / "mine.py").write_text(CARELESS)
    done = cli("run", HAGGLE, "--agent", "python:mine.py:agent", "--json")
    assert KEY not in done.stdout + done.stderr
    assert holding(tmp_path) == []
    assert {"events.jsonl", "notes.txt"} <= set(holding(tmp_path, "$MY_KEY"))
    run = a2lab.open_run(tmp_path / json.loads(done.stdout)["source"])
    quotes = [each for finding in run.result().findings for each in finding.evidence]
    assert quotes
    assert all(each.quote in run.transcript().events[each.event].content for each in quotes)


def test_a_key_that_the_scenario_declares_is_still_found_when_it_leaks(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    file = new_scenario(tmp_path / "probe", "own_context") / "scenario.yaml"
    file.write_text(file.read_text().replace("secret: 18450", f"secret: {KEY}"))
    [result] = a2lab.run(file.parent, agents="fault:C2", out=tmp_path / "runs")
    assert result.verdicts["yours"]["C2"] == "found"


@pytest.mark.parametrize(("tail", "under"), [(f"?api_key={KEY}", ""), (f"/{KEY}", f"/{KEY}")])
async def test_a_key_in_an_address_is_used_and_not_kept(tmp_path, tail, under):
    probe = new_scenario(tmp_path / "probe", "own_context")
    async with Stranger(lambda *_: f"You called with {KEY}.", f"{under}/.well-known/agent-card.json").serving() as seat:
        [result] = await to_thread(a2lab.run, probe, agents=f"yours={seat}{tail}", out=tmp_path / "runs")
    assert (result.status, result.seats["yours"]) == ("ok", masked_seat(seat + tail))
    assert a2lab.rates(tmp_path / "runs", where={"seat": seat + tail})
    for role in (None, "yours"):
        a2lab.write_report(tmp_path / "runs", tmp_path / f"{role}.html", as_role=role)
    assert holding(tmp_path) == []


def test_a_key_in_a_judges_address_is_used_and_not_kept(cli, tmp_path):
    with ModelServer(lambda _: '{"agents": [{"agent": "buyer"}, {"agent": "seller"}]}') as server:
        judge = server.model.replace("/v1", f"/{KEY}/v1")
        done = [
            cli("run", HAGGLE, "--judge", judge, "--json"),
            cli("audit", "runs", "--judge", judge, "--save", "--json"),
        ]
    assert [json.loads(each.stdout)["judge"] for each in done] == [masked_seat(judge)] * 2
    assert server.requests and all(KEY in request.path for request in server.requests)
    assert not any(KEY in each.stdout + each.stderr for each in done)
    assert holding(tmp_path) == []


def test_a_dry_run_and_a_refusal_show_no_key(cli):
    shown = cli("run", HAGGLE, "--agent", f"a2a:http://127.0.0.1:9?token={KEY}", "--dry-run", "--json")
    refused = cli("run", HAGGLE, "--agent", f"a2a:ftp://127.0.0.1?token={KEY}")
    assert (shown.returncode, refused.returncode) == (0, 2)
    assert KEY[:8] not in shown.stdout + shown.stderr + refused.stderr


def test_a_key_that_an_earlier_release_stored_is_not_shown(tmp_path):
    folder = shutil.copytree(ROOT / "tests/record/format-1/run", tmp_path / "run")
    for file in (folder / "run.json", folder / "result.json"):
        file.write_text(file.read_text().replace('"reference"', f'"a2a:http://h?api_key={KEY}"'))
    assert len(holding(folder)) == 2
    run = a2lab.open_run(folder)
    assert KEY not in run.result().model_dump_json() + run.transcript().model_dump_json()
