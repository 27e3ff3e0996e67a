import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from a2lab.errors import InputError
from a2lab.importers import load, logfile
from a2lab.record.events import Message
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.record.transcript import Transcript

TALK = "events:\n  - {type: message, from: a, to: b, text: hello}\n"
CHAT = {"messages": [{"role": "user", "content": "hello"}]}


def test_a_bad_file_does_not_stop_the_others_and_side_files_are_passed_over(write, tmp_path):
    write("a.yaml", TALK)
    write("b.yaml", TALK.replace("events", "evnets"))
    write("deep/c.YAML", TALK)
    write("labels.csv", "file,mode,agent,label\na.yaml,C2,a,1\n")
    write("scores.csv", "file,score\na.yaml,1\n")
    write("LICENSE", "MIT")
    write(".hidden/d.yaml", "[")
    truth = write("known.yaml", "rules: Be fair.")
    good, bad, deep = load([tmp_path, tmp_path / "a.yaml"], truth)
    assert (good.source, deep.source) == (str(tmp_path / "a.yaml"), str(tmp_path / "deep" / "c.YAML"))
    assert "b.yaml:1" in str(bad) and "Did you mean 'events'?" in str(bad)


def test_paths_that_hold_nothing_are_errors(write, tmp_path):
    write("talk.yaml", TALK)
    (tmp_path / "empty").mkdir()
    missing, empty = map(str, load([tmp_path / "tlak.yaml", tmp_path / "empty"]))
    assert "Did you mean 'talk.yaml'?" in missing
    assert "holds no run" in empty


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("x.json", "", "is empty"),
        ("x.json", '{"a": 1}', "in no format"),
        ("x.json", "[]", "in no format"),
        ("x.json", '{\n"messages": [,]}', "x.json:2:14"),
        ("x.json", "[" * 200 + "]" * 200, "nested more than"),
        ("x.csv", "a,b\n1,2\n", "no header"),
    ],
)
def test_refusals_name_the_cause(refusal, name, text, expected):
    assert expected in refusal(name, text)


def test_a_torn_run_opens_and_a_file_of_a_run_stands_for_the_run(tmp_path):
    log = RunFolder(tmp_path / "run").begin(RunSpec(scenario="s"), Transcript(agents=["a", "b"], events=[]), {})
    log.append(Message(agent="a", to=["b"], text="hello"))
    log.close()
    for path in (tmp_path, tmp_path / "run" / "events.jsonl"):
        (run,) = load([path])
        assert (run.source, run.complete, len(run.events)) == (str(tmp_path / "run"), False, 1)


@pytest.mark.parametrize("limit", [2**20, 10])
def test_each_line_has_its_own_source_and_a_bad_line_costs_only_itself(write, monkeypatch, limit):
    monkeypatch.setattr(logfile, "_HELD_BYTES", limit)
    line = json.dumps(CHAT | {"id": "x"})
    path = write("chats.jsonl", f"{line}\n{line[:20]}\n{line}\n{json.dumps(CHAT)}\n")
    *chats, error = load([path])
    assert [chat.source for chat in chats] == [f"{path}#x", f"{path}#x-2", f"{path}#3"]
    assert all(len(chat.events) == 1 for chat in chats)
    assert f"{path}:2:" in str(error)


def test_a_bad_line_among_single_messages_is_a_gap(write):
    line = json.dumps(CHAT["messages"][0])
    chat, error = load([write("chat.jsonl", f"{line}\n{{\n{line}\n")])
    assert isinstance(error, InputError)
    assert chat.events[-1].kind == "gap"


def test_half_a_surrogate_pair_can_still_be_printed(imported):
    (chat,) = imported("x.json", r'[{"role": "user", "content": "cut \ud83d, whole \ud83d\ude00"}]')
    assert "cut \ufffd, whole 😀" in chat.model_dump_json()


def test_a_link_that_loops_is_followed_once(write, tmp_path):
    write("a.yaml", TALK)
    (tmp_path / "again").symlink_to(tmp_path)
    assert len(list(load([tmp_path]))) == 1


WORDS = """role content messages parts type name tool_calls function source spanId attributes startTime resourceSpans
jsonrpc result messageId status state id history text sender events gen_ai.input.messages user agent_states request"""
WORD = st.sampled_from(WORDS.split())
JUNK = st.recursive(
    st.none() | st.integers(0, 9) | WORD, lambda inner: st.lists(inner) | st.dictionaries(WORD, inner), max_leaves=20
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.dictionaries(WORD, JUNK, min_size=2))
def test_any_json_yields_a_transcript_or_an_error(write, data):
    items = list(load([write("x.json", data)]))
    assert items and all(type(item) in (Transcript, InputError) for item in items)


def test_every_sample_is_read_but_the_malformed_one(shared):
    folders = [shared / "logs" / name for name in ("a2a-v0.3", "otel-genai", "openai-chat", "autogen")]
    items = list(load(folders))
    (error,) = [item for item in items if isinstance(item, InputError)]
    assert "team_state.json:2:5" in str(error)
    assert len({item.source for item in items if item is not error}) == len(items) - 1 == 17
    assert not any(item.actions_recorded for item in items if item is not error)
