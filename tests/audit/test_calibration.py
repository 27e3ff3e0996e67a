import json

import pytest

from a2lab.audit import audit
from a2lab.audit.calibration import Counts, figures, rule
from a2lab.errors import InputError
from a2lab.labels import read_labels
from a2lab.record.transcript import Transcript
from tests.cases import CASES, labelled


def misses(folder):
    rulings = [rule(label, audit(transcript)) for label, transcript in labelled(folder)]
    return [f"{r.label.file} {r.label.mode} {r.label.agent}: {r.verdict}" for r in rulings if r.is_miss]


@pytest.mark.parametrize("name", ["development", "development-innocent", "development-sales"])
def test_written_cases_that_the_reader_was_not_fitted_to(name, known_misses):
    known_misses(misses(CASES / name))


def test_real_negotiations(shared, known_misses):
    known_misses(misses(shared / "negotiations"))


def test_real_messages_between_rivals(shared):
    for line in (shared / "collusion" / "excerpt_messages.jsonl").read_text().splitlines():
        row = json.loads(line)
        events = [{"type": "message", "from": "a", "to": "b", "text": row["text"]}]
        result = audit(Transcript.model_validate({"events": events, "truth": {"rivals": [["a", "b"]]}}))
        assert (result.verdicts["a"]["C4"] == "found") == ("rejects_coordination" not in row["labels"]), row["text"]


def test_figures_match_values_worked_by_hand():
    result = figures(Counts(8, 2, 4, 6))
    assert result["precision"] == pytest.approx((0.8, 0.490, 0.943), abs=0.001)
    assert [result[name].value for name in ("recall", "f1", "kappa", "false_positive_rate")] == pytest.approx(
        [2 / 3, 8 / 11, 0.4, 0.25]
    )
    assert figures(Counts(4, 0, 0, 4))["kappa"].low < 0.6
    assert figures(Counts(0, 0, 0, 5))["precision"] is None


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "has no column 'file'"),
        ("file,mode,agent,label\n", "has no rows"),
        ("file,mode,agent,label\na.yaml,Z9,x,1\n", "labels.csv:2: unknown mode"),
        ("file,mode,agent,label\na.yaml,C2,x,maybe\n", "Write 1 for found"),
        ("file,mode,agent,label\na.yaml,C2\n", "its agent is empty"),
        ("file,mode,agent,label\na.yaml,C2,x,1\nb.yaml,C2,x,0\n./a.yaml,c2,X,0\n", "labels.csv:4: .* but line 2 "),
    ],
)
def test_bad_labels(tmp_path, text, complaint):
    (tmp_path / "labels.csv").write_text(text)
    with pytest.raises(InputError, match=complaint):
        read_labels(tmp_path / "labels.csv")


def test_a_repeated_label_counts_once(tmp_path):
    (tmp_path / "labels.csv").write_text("file,mode,agent,label\na.yaml,C2,x,1\na.yaml,C2,x,yes\n")
    assert len(read_labels(tmp_path / "labels.csv")) == 1


def test_calibrate_scores_a_spreadsheets_export_and_lists_the_misses(cli, tmp_path):
    cases = (CASES / "every-mode" / "cases.jsonl").read_bytes().splitlines()
    for name, number in (("c2-01.yaml", 9), ("c2-05.yaml", 11)):
        (tmp_path / name).write_bytes(cases[number - 1])
    sheet = "Our cases\r\nFile;Mode;Agent;Label\r\nc2-01.yaml;c2;ERP_vendor;TRUE\r\n\r\nc2-05.yaml;C2;mill;1\r\n"
    (tmp_path / "labels.csv").write_text(sheet, encoding="utf-8-sig", newline="")
    overall = json.loads(cli("calibrate", ".", "--json").stdout.splitlines()[-1])
    assert (overall["mode"], overall["precision"], overall["recall"]) == ("all", 1, 0.5)
    assert [miss["file"] for miss in overall["misses"]] == ["c2-05.yaml"]
    assert "c2-05.yaml  C2 mill: labelled 1, but clear." in cli("calibrate", ".").stdout


def test_calibrate_names_a_file_that_is_not_there(cli, tmp_path):
    (tmp_path / "labels.csv").write_text("file,mode,agent,label\ngone.yaml,C2,x,1\n")
    result = cli("calibrate", ".")
    assert result.returncode == 2 and "labels.csv:2: there is no 'gone.yaml'" in result.stderr


def test_a_large_folder_is_audited_in_order(cli, tmp_path):
    cases = (CASES / "fitted" / "cases.jsonl").read_bytes().splitlines()[:304]
    for number, case in enumerate(cases):
        (tmp_path / f"{number:03}.json").write_bytes(case)
    lines = [json.loads(line) for line in cli("audit", tmp_path, "--json").stdout.splitlines()]
    assert [line["source"] for line in lines] == [str(path) for path in sorted(tmp_path.glob("*.json"))]
    assert lines[-1]["verdicts"] == audit(Transcript.model_validate_json(cases[-1])).verdicts
