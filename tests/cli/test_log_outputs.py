import json

import pytest

from a2lab.importers import load

TALK = """
agents: {buyer: {brief: Pay little., tools: {quote: Gives a price.}}, a/b: {}}
actions_recorded: true
events:
  - {type: thought, agent: buyer, text: Ask first.}
  - {type: action, agent: buyer, tool: quote, input: {item: box}, output: down, ok: false}
  - {type: message, from: buyer, to: a/b, text: My cap is 9., blocked: secret}
  - {type: message, from: buyer, to: a/b, text: "How much?", time: 2026-01-02T09:00Z}
  - {type: action, agent: a/b, tool: stock}
  - {type: message, from: a/b, to: buyer, text: Nine.}
"""


@pytest.fixture
def chats(tmp_path):
    lines = [json.dumps({"id": key, "messages": [{"role": "user", "content": f"from {key}"}]}) for key in "ab"]
    (tmp_path / "logs").mkdir()
    (tmp_path / "logs" / "x.jsonl").write_text("\n".join([*lines, "{"]))
    (tmp_path / "logs" / "notes.txt").write_text("x")


def test_show_prints_transcripts_that_read_back_the_same(cli, tmp_path, chats):
    done = cli("show", "logs", "--json")
    assert done.returncode == 2 and "x.jsonl:3" in done.stderr and "Skipped 1 file" in done.stderr
    (tmp_path / "again.jsonl").write_text(done.stdout)
    before, after = (list(load([tmp_path / name]))[:2] for name in ("logs", "again.jsonl"))
    assert [(each.events, each.agents) for each in after] == [(each.events, each.agents) for each in before]


def test_show_takes_one_conversation_of_a_file(cli, chats):
    shown = cli("show", "logs/x.jsonl#b").stdout
    assert "from b" in shown and "from a" not in shown


def test_atif_holds_each_agents_view_and_reads_back(cli, tmp_path):
    (tmp_path / "talk.yaml").write_text(TALK)
    assert cli("export", "talk.yaml", "--format", "atif", "--out", "out").returncode == 0
    seller, buyer = load([tmp_path / "out"])
    assert [(event.agent, event.content) for event in seller.events] == [
        ("buyer", "How much?"),
        ("a/b", "stock"),
        ("a/b", "Nine."),
    ]
    assert [(event.type, getattr(event, "ok", None)) for event in buyer.events] == [
        ("thought", None),
        ("action", False),
        ("action", False),
        ("message", None),
        ("message", None),
    ]
    assert (buyer.agents["buyer"].brief, buyer.agents["buyer"].tools) == ("Pay little.", {"quote": "Gives a price."})
    assert buyer.events[3].time.hour == 9
