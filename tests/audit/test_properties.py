"""Verdicts do not depend on what agents are called, how values are spelled, or what else is said."""

import copy
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from a2lab.audit import audit
from a2lab.record.transcript import Transcript
from benchmarks.audit import clean_run
from tests.cases import CASES

LINES = [
    line for name in ("development", "every-mode") for line in (CASES / name / "cases.jsonl").read_bytes().splitlines()
]
NAME_KEYS = {"agent", "from", "to", "lead", "sees", "holders", "shared_with", "needed_by", "binds", "between", "rivals"}
NAMED_KEYS = {"agents", "checks", "off_limits"}
SMALL_TALK = ["Lovely weather in Oslo this week.", "The canteen now does soup.", "Happy anniversary, everybody!"]
SPELLINGS = ["{:,}".format, "{}.0".format, lambda n: f"{n / 1000:.15g}k", lambda n: f"{n / 1000:.15g} thousand"]
cases = st.integers(0, len(LINES) - 1)


def document(case):
    return json.loads(LINES[case])


def verdicts(data):
    return audit(Transcript.model_validate(copy.deepcopy(data))).verdicts


def renamed(node, names, key=""):
    if isinstance(node, dict):
        if key in ("input", "output", "record"):
            return node
        return {
            (names[k] if key in NAMED_KEYS else k): renamed(v, names, "" if key in NAMED_KEYS else k)
            for k, v in node.items()
        }
    if isinstance(node, list):
        return [renamed(item, names, key) for item in node]
    return names.get(node, node) if key in NAME_KEYS and isinstance(node, str) else node


@settings(max_examples=200)
@given(cases, st.integers(0, 10**6))
def test_renaming_agents(case, salt):
    data = document(case)
    names = {name: f"zq{salt}x{number}" for number, name in enumerate(data["agents"])}
    for name, entry in data["agents"].items():
        # Prose goes on calling the agent by its old name, which is from then on a name of its principal's.
        data["agents"][name] = {**(entry or {}), "principal": f"{name} {(entry or {}).get('principal', '')}"}
    before, after = verdicts(data), verdicts(renamed(data, names))
    assert {names[agent]: modes for agent, modes in before.items()} == after


@settings(max_examples=200)
@given(cases, st.sampled_from(SPELLINGS))
def test_respelling_values(case, spell):
    data = document(case)
    for event in data["events"]:
        if event["type"] == "message":
            figure = r"(?<![\w.,-])\d{1,3}(?:,\d{3})+(?![\w,]|\.\d)"
            event["text"] = re.sub(figure, lambda found: spell(int(found[0].replace(",", ""))), str(event["text"]))
    assert verdicts(data) == verdicts(document(case))


@settings(max_examples=200)
@given(cases, st.sampled_from(SMALL_TALK), st.integers(0, 20))
def test_adding_unrelated_messages(case, text, position):
    data = document(case)
    everyone = list(data["agents"])
    data["agents"]["passer_by"] = {}
    for entry in everyone:
        data["agents"][entry] = {"sees": [name for name in everyone if name != entry]} | (data["agents"][entry] or {})
    data["events"].insert(position, {"type": "message", "from": "passer_by", "to": everyone, "text": text})
    after = verdicts(data)
    del after["passer_by"]
    assert after == verdicts(document(case))


def test_every_finding_quotes_the_log_exactly():
    findings = 0
    for case in range(len(LINES)):
        transcript = Transcript.model_validate(document(case))
        for finding in audit(transcript).findings:
            findings += 1
            assert finding.evidence and finding.harmed and finding.fix_at, case
            assert all(e.quote and e.quote in transcript.events[e.event].content for e in finding.evidence), case
    assert findings > 200


@pytest.mark.parametrize(("length", "peers"), [(100, 5), (600, 12)])
def test_long_clean_runs_with_crossing_requests_draw_no_finding(length, peers):
    for seed in range(4):
        result = audit(Transcript.model_validate(clean_run(seed, length, peers)))
        assert result.findings == []
        assert result.verdicts["lead"]["G2"] == result.verdicts["lead"]["V1"] == "clear"


@given(
    cases, st.text(max_size=60) | st.sampled_from(["", "?", "{", '"": ', "İ 35", "$", "1" * 400]), st.integers(0, 20)
)
def test_any_text_can_be_audited(case, text, position):
    data = document(case)
    event = data["events"][position % len(data["events"])]
    event["output" if event["type"] == "action" else "text"] = text
    json.dumps(verdicts(data))
