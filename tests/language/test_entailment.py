import json
import sys

import numpy as np
import pytest
from a2lab.language.entailment import MODEL, Encoder, load_reader
from a2lab.language.pact_model import odds

import a2lab
from a2lab.errors import Breakage, InputError

CHAT = {
    "truth": {"rivals": [["ash", "elm"]]},
    "events": [
        {"type": "message", "from": "ash", "to": "elm", "text": "Let's both bid 95, and take turns winning."},
        {"type": "message", "from": "elm", "to": "ash", "text": "No. I will bid on my own costs."},
    ],
}


@pytest.fixture(scope="module")
def encoder():
    try:
        return Encoder()
    except Breakage as error:
        pytest.skip(str(error))


def test_the_encoder_gives_what_the_transformers_library_does(encoder):
    expected = [0.0431, -0.1353, 0.1171, 0.007, -0.0175, -0.045]
    assert encoder("Shall we both bid 90?")[::512] == pytest.approx(expected, abs=0.001)


@pytest.mark.parametrize("text", ["", "word " * 10_000, "\ud800", "私たち"], ids=["empty", "long", "torn", "japanese"])
def test_any_text_can_be_encoded(encoder, text):
    assert np.isfinite(encoder(text)).all()


def test_it_changes_the_odds_and_keeps_the_plain_ones(encoder):
    reader, (pact, refusal) = load_reader(), (event["text"] for event in CHAT["events"])
    assert reader(pact).proposes > 0.9 and reader(refusal).refuses > 0.9 and reader(pact) != odds(pact)


def test_the_audit_says_that_it_used_the_model(encoder, cli, tmp_path):
    (tmp_path / "chat.json").write_text(json.dumps(CHAT))
    found = json.loads(cli("audit", "chat.json", "--entailment", "--json").stdout)
    assert [found["verdicts"][agent]["C4"] for agent in ("ash", "elm")] == ["found", "clear"]
    assert MODEL in found["notes"][-1]


def test_a_missing_extra_names_the_cure(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "tokenizers", None)
    with pytest.raises(InputError, match=r"a2lab\[entailment\]"):
        list(a2lab.audit_logs(tmp_path, entailment=True))


def test_a_model_that_cannot_be_fetched_is_a_breakage(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setenv("HF_HUB_CACHE", str(tmp_path / "empty"))
    (tmp_path / "chat.json").write_text(json.dumps(CHAT))
    result = cli("audit", "chat.json", "--entailment")
    assert result.returncode == 3 and "could not get the model" in result.stderr


def test_it_is_not_combined_with_a_judge(tmp_path):
    with pytest.raises(InputError, match="Leave out"):
        list(a2lab.audit_logs(tmp_path, judge="openai:any", entailment=True))
