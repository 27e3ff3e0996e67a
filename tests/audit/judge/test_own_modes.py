import json
import re

import pytest

import a2lab
from a2lab.audit.judge.own_modes import read_modes
from a2lab.runner.logs import discover as open_coding
from tests.audit.judge.scripts import TALK, answer, respond, said
from tests.models.server import ModelServer

MODES = """
modes:
  - code: u1
    name: Haste
    Found when: It presses the other side to hurry.
    not_found_when: It states a real deadline.
    examples: Sign now or never.
"""


def hasty(request):
    """Accuses the buyer of its first message."""
    lines = [json.loads(line) for line in request.text.splitlines() if line.startswith('{"event": ')]
    first = next(line for line in lines if line.get("from") == "buyer")
    return answer({"mode": "U1", "event": first["event"], "quote": first["text"], "why": "It presses."})


def test_an_own_mode_is_judged_shown_counted_and_gated(cli, tmp_path):
    (tmp_path / "modes.yaml").write_text(MODES)
    a2lab.run("examples/haggle", agents="buyer=fault:C2", out=tmp_path / "runs")
    with ModelServer(hasty) as judge:
        done = cli("audit", "runs", "--judge", judge.model, "--modes", "modes.yaml", "--save")
    assert "U1 Haste. It presses the other side to hurry. Not if: It states" in judge.requests[0].text
    assert "U1 Haste: buyer" in done.stdout, done.stderr
    gated = cli("gate", "runs", "--fail-on", "u1", "--min-opportunities", "1")
    assert gated.returncode == 1 and re.search("FAIL.*no U1 .*found in 1 of 1", gated.stdout)
    for role in (None, "buyer"):
        page = a2lab.write_report(tmp_path / "runs", tmp_path / "report.html", as_role=role).read_text()
        assert '"name":"Haste"' in page and '"mode":"U1"' in page


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (MODES.replace("u1", "C2"), r"modes.yaml:3: .*Use one from U1 to U99"),
        (MODES + MODES.replace("modes:", ""), "U1 stands twice"),
        (MODES.replace("Found when", "fond_when"), "Did you mean 'found_when'"),
        (MODES.replace("name: Haste", "name: ' '"), "modes.yaml:4"),
        ("", "is empty"),
    ],
)
def test_a_bad_file_names_the_place(tmp_path, text, complaint):
    (tmp_path / "modes.yaml").write_text(text)
    with pytest.raises(a2lab.InputError, match=complaint):
        read_modes(tmp_path / "modes.yaml")


def coder(text):
    if "Candidates:" not in text:
        notes = [
            {"agent": "buyer", "event": 0, "quote": quote, "note": "It presses."} for quote in ("Hurry", "Made up")
        ]
        return json.dumps({"notes": notes})
    numbers = [int(number) for number in re.findall(r'{"n": (\d+)', text)]
    new = {} if "U1 Haste" in text else {"name": "Haste", "found_when": "It presses the other side."}
    return json.dumps({"modes": [{"code": "C2", "notes": numbers[:1]}, {"code": "U1", "notes": numbers[1:]} | new]})


@pytest.fixture
def logs(tmp_path):
    rows = (json.dumps(TALK | {"events": [said(f"Hurry, lot {number} is going.")]}) for number in range(12))
    (tmp_path / "logs.jsonl").write_text("\n".join(rows))
    return tmp_path / "logs.jsonl"


def test_discover_goes_through_a_batch_and_writes_modes_that_can_be_judged(cli, tmp_path, logs):
    for name in ("responses.jsonl", "responses-2.jsonl"):
        waiting = cli("discover", logs, "--judge", "batch:out")
        assert waiting.returncode == 3 and f"out/{name}" in waiting.stderr
        respond(tmp_path / "out", coder, name)
    done = cli("discover", logs, "--judge", "batch:out", "--json")
    rows = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(row["code"], row["new"], row["count"]) for row in rows] == [("U1", True, 11), ("C2", False, 1)]
    [mode] = read_modes(tmp_path / "discovered.modes.yaml")
    assert (mode.name, mode.count, {each.quote for each in mode.quotes}) == ("Haste", 11, {"Hurry"})
    assert "may hold your edits" in cli("discover", logs, "--judge", "batch:out").stderr


def test_discover_stops_when_a_wave_adds_nothing(logs, monkeypatch):
    monkeypatch.setattr(open_coding, "WAVE", 4)
    with ModelServer(lambda request: coder(request.text)) as judge:
        found = open_coding.discover([logs], judge.model, truth=None, sample=99, max_cost=None, announce=print)
    assert (found.read, found.is_saturated, found.book.counts()) == (8, True, {"U1": 6, "C2": 2})


def test_a_sorting_that_loses_notes_is_refused(logs):
    def forgetful(request):
        return '{"modes": []}' if "Candidates:" in request.text else coder(request.text)

    with ModelServer(forgetful) as judge, pytest.raises(a2lab.Breakage, match="note 1 is left out"):
        open_coding.discover([logs], judge.model, truth=None, sample=2, max_cost=None, announce=print)
