import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import a2lab
from a2lab.importers import load, logfile
from a2lab.record.documents import decode

SAID = "Zoë offers €5 – “final”"
TEXTS = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0\r\ufeff"), min_size=1)


@given(TEXTS, st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_unicode_is_never_taken_for_something_else(text, encoding):
    assert decode(text.encode(encoding), "file") == text


@pytest.mark.parametrize(
    "raw", [SAID.encode("utf-16-le"), SAID.encode("utf-16")[:-1], "価格、です".encode("shift-jis")]
)
def test_another_encoding_is_refused_by_name(raw):
    with pytest.raises(a2lab.InputError, match=r"file: .*UTF-16 with a byte-order mark\. Save it as UTF-8"):
        decode(raw, "file")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("held", [1, 2**20])
def test_json_lines_read_alike_whole_or_by_the_line(tmp_path, monkeypatch, encoding, held):
    monkeypatch.setattr(logfile, "_HELD_BYTES", held)
    line = json.dumps({"events": [{"type": "message", "from": "a", "to": "b", "text": SAID}]}, ensure_ascii=False)
    (tmp_path / "log.jsonl").write_bytes(f"{line}\r\n\r\n{line}\r\n".encode(encoding))
    assert [each.events[0].text for each in load([tmp_path / "log.jsonl"])] == [SAID] * 2


def test_a_run_torn_inside_a_character_keeps_its_earlier_text(tmp_path):
    run = shutil.copytree(Path(__file__).parent / "format-1" / "run", tmp_path / "run")
    (run / "result.json").unlink()
    line = json.dumps({"type": "thought", "agent": "vendor", "text": "5 €"}, ensure_ascii=False).encode()
    (run / "events.jsonl").write_bytes(line + b"\n" + line[:-3])
    assert [event.text for event in a2lab.open_run(run).transcript().events] == ["5 €"]
