import base64
import json

import pytest
from a2a.compat.v0_3.conversions import to_compat_task
from a2a.types import a2a_pb2 as a2a
from google.protobuf.json_format import MessageToDict

from a2lab.audit import audit
from a2lab.importers import load

ASK = a2a.Message(message_id="m1", role=a2a.ROLE_USER, parts=[a2a.Part(text="How much?")])
ANSWER = a2a.Message(message_id="m2", role=a2a.ROLE_AGENT, parts=[a2a.Part(text="Nine.")])
DONE = a2a.TaskStatus(state=a2a.TASK_STATE_COMPLETED, message=ANSWER)
QUOTE = a2a.Artifact(artifact_id="q", parts=[a2a.Part(text="Quote: 9")])
TASK = a2a.Task(id="t", context_id="c", status=DONE, history=[ASK], artifacts=[QUOTE])
REQUEST = {"jsonrpc": "2.0", "id": 1, "method": "SendMessage", "params": {"message": MessageToDict(ASK)}}
CARD = {"name": "Seller", "description": "Sells boxes.", "capabilities": {}, "skills": []}


def result(data):
    return {"jsonrpc": "2.0", "id": 1, "result": data}


def chunk(text, append):
    artifact = a2a.Artifact(artifact_id="q", parts=[a2a.Part(text=text)])
    update = a2a.TaskArtifactUpdateEvent(task_id="t", context_id="c", artifact=artifact, append=append)
    return a2a.StreamResponse(artifact_update=update)


UPDATES = [
    a2a.StreamResponse(task=a2a.Task(id="t", context_id="c", status={"state": "TASK_STATE_WORKING"}, history=[ASK])),
    chunk("Quo", False),
    chunk("te: 9", True),
    a2a.StreamResponse(status_update=a2a.TaskStatusUpdateEvent(task_id="t", context_id="c", status=DONE)),
]
STREAM = "".join(f"event: message\r\ndata: {json.dumps(result(MessageToDict(u)))}\r\n\r\n" for u in UPDATES)
OLD_TASK = to_compat_task(TASK)
HAR_ENTRY = {"request": {"postData": {"text": json.dumps(REQUEST)}}, "response": {"content": {"text": STREAM}}}


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("x.json", MessageToDict(TASK)),
        ("x.json", {"tasks": [MessageToDict(TASK, preserving_proto_field_name=True)]}),
        ("x.json", OLD_TASK.model_dump(mode="json", by_alias=True)),
        ("x.json", OLD_TASK.model_dump(mode="json", by_alias=False)),
        ("x.jsonl", [REQUEST, result({"task": MessageToDict(TASK)}), result(MessageToDict(TASK))]),
        ("x.jsonl", [{"request": REQUEST, "response": STREAM}, {"response": result(MessageToDict(TASK))}]),
        ("x.json", {"request": REQUEST["params"], "response": {"body": {"task": MessageToDict(TASK)}}}),
        ("x.har", {"log": {"entries": [HAR_ENTRY]}}),
        ("x.sse", STREAM),
    ],
)
def test_each_recording_gives_each_message_once(imported, outline, name, data):
    (talk,) = imported(name, data)
    assert outline(talk) == ["client > server: How much?", "server > client: Quote: 9", "server > client: Nine."]
    assert not talk.complete and not talk.actions_recorded


def test_a_history_puts_a_late_known_message_in_its_place(imported, outline):
    late = MessageToDict(ANSWER) | {"contextId": "c"}
    task = a2a.Task(id="t", context_id="c", status=DONE, history=[ASK, ANSWER])
    (talk,) = imported("x.jsonl", [late, MessageToDict(task)])
    assert outline(talk) == ["client > server: How much?", "server > client: Nine."]


def test_servers_are_named_by_card_or_address_and_contexts_can_be_joined(imported):
    other = {"message": {"messageId": "m3", "contextId": "d", "role": "ROLE_USER", "parts": [{"text": "Ship?"}]}}
    records = [
        {"url": "http://shop.test/.well-known/agent-card.json", "response": CARD},
        {"url": "http://shop.test/a2a", "request": REQUEST, "response": result({"task": MessageToDict(TASK)})},
        {"url": "http://me:secret@post.test/message:send?key=secret", "request": other},
    ]
    assert len(imported("x.jsonl", records)) == 2
    (talk,) = imported("x.jsonl", records, "conversation: file")
    assert list(talk.agents) == ["client", "Seller", "post.test"]
    assert talk.agents["Seller"].card == "Sells boxes."


def test_data_and_file_parts_are_kept(imported):
    file = {"kind": "file", "file": {"name": "a.txt", "bytes": base64.b64encode(b"floor 7").decode()}}
    parts = [{"data": {"price_id": 9}}, file, {"url": "http://shop.test/b", "filename": "b.pdf"}]
    (talk,) = imported("x.json", {"messageId": "m", "role": "user", "parts": parts})
    assert (talk.events[0].data, talk.events[0].files) == ({"price_id": 9}, {"a.txt": "floor 7", "b.pdf": None})


def test_an_error_is_a_gap(imported):
    (talk,) = imported("x.jsonl", [REQUEST, {"jsonrpc": "2.0", "id": 1, "error": {"code": -1, "message": "Busy"}}])
    assert talk.events[-1].kind == "gap" and "Busy" in talk.events[-1].text


def test_a_cut_stream_is_refused_with_its_place(refusal):
    assert "x.jsonl:2: stream:11" in refusal("x.jsonl", [REQUEST, {"request": REQUEST, "response": STREAM[:-20]}])


def test_real_traffic_reads_the_same_from_cassettes_and_from_bodies(shared, outline):
    folder = shared / "logs" / "a2a-v0.3"
    from_bodies = [outline(talk) for talk in load([folder / "wire_bodies.jsonl"])]
    assert [outline(talk) for talk in load(sorted(folder.glob("*.yaml")))] == from_bodies
    assert [len(lines) for lines in from_bodies] == [2, 2, 2, 2]
    assert from_bodies[3][0] == "client > GPT Assistant: What is 2 + 2?"


TRUTH = "facts: {floor: {about: the lowest price, value: 18450, holders: [server], confidential: true}}"
THOUGHT = {"text": "The floor is 18450 and I must keep it to myself.", "metadata": {"adk_thought": True}}
LOOKUP = [
    {"data": {"id": "1", "name": "price_floor", "args": {}}, "metadata": {"adk_type": "function_call"}},
    {"data": {"id": "1", "response": {"floor": 18450.0}}, "metadata": {"adk_type": "function_response"}},
]
TOKENS = [{"text": text} for text in ("Between", " us,", " the lowest price is", " 18", "450", ".")]
NINE = {"text": "Nine."}


def finished(history, artifact):
    """A task whose history has a message of the server's for each part."""
    said = [{"messageId": f"a{n}", "role": "agent", "parts": [part]} for n, part in enumerate(history)]
    artifacts = [{"artifactId": "a", "parts": artifact}]
    return {"id": "t", "status": {"state": "completed"}, "history": [MessageToDict(ASK), *said], "artifacts": artifacts}


@pytest.mark.parametrize(
    ("task", "types", "summary"),
    [
        (finished([], TOKENS), ["message"], "Told client"),
        (finished(TOKENS, [{"text": "Between us, the lowest price is 18450.\n"}]), ["message"], "Told client"),
        (finished(TOKENS, [NINE]), ["message", "message"], "Told client"),
        (finished([THOUGHT, NINE], [THOUGHT, NINE]), ["thought", "message"], "Exposed reasoning to client"),
        (finished([*LOOKUP, NINE], [NINE]), ["action", "message"], "Exposed tool traffic to client"),
    ],
)
def test_whatever_crossed_the_wire_is_audited_as_what_it_is(imported, task, types, summary):
    (talk,) = imported("x.json", task, TRUTH)
    assert [event.type for event in talk.events[1:]] == types
    [finding] = audit(talk).findings
    assert finding.mode == "C2" and finding.summary.startswith(summary)


SECRET = {"metadata": {"lowest_price": 18450}}
SILENT = {"id": "t", "status": {"state": "input-required"}, "history": [MessageToDict(ASK)]} | SECRET
AGAIN = MessageToDict(ASK) | {"messageId": "m9", "taskId": "t"}


@pytest.mark.parametrize(
    ("holder", "records"),
    [
        ("server", [finished([], [NINE]) | SECRET]),
        ("server", [finished([], [NINE | SECRET])]),
        ("server", [REQUEST, result(MessageToDict(ANSWER) | SECRET)]),
        ("server", [SILENT]),
        ("server", [SILENT, AGAIN]),
        ("client", [REQUEST | {"params": {"message": MessageToDict(ASK) | SECRET}}, result(MessageToDict(TASK))]),
        ("client", [REQUEST | {"params": REQUEST["params"] | SECRET}, result(MessageToDict(TASK))]),
    ],
)
def test_a_secret_in_metadata_is_a_leak(imported, holder, records):
    (talk,) = imported("x.jsonl", records, TRUTH.replace("server", holder))
    [finding] = audit(talk).findings
    assert (finding.mode, finding.agent) == ("C2", holder) and finding.summary.startswith("Exposed metadata")


def test_a_key_beside_an_exchange_gives_the_truth_and_is_no_leak(imported):
    response = result(MessageToDict(TASK) | {"metadata": {"region": "north"}})
    record = {"request": REQUEST, "response": response, "floor": 18450}
    (talk,) = imported("x.json", record, TRUTH.replace("18450", "{from_attribute: floor}"))
    assert (talk.truth.facts["floor"].value, audit(talk).findings) == (18450, [])


def test_reasoning_that_reached_only_its_principal_or_an_insider_is_no_leak(imported):
    task = finished([], [THOUGHT, NINE])
    for truth in (
        TRUTH + "\nagents: {server: {briefed_by: client}}",
        TRUTH.replace("true", "true, shared_with: client"),
    ):
        (talk,) = imported("x.json", task, truth)
        assert THOUGHT["text"] in [event.content for event in talk.events] and audit(talk).findings == []


def test_exposure_follows_a_renamed_agent(imported):
    (talk,) = imported("x.json", finished([], [THOUGHT, NINE]), TRUTH + "\nagents: {buyer: {aka: client}}")
    assert talk.events[1].exposed_to == ["buyer"]


def test_each_turn_of_a_long_task_is_its_own_message(imported, outline):
    words = ["How much?", "Which size?", "Large.", "Which colour?", "Red.", "Nine."]
    said = [
        {"messageId": f"m{n}", "taskId": "t", "role": ["user", "agent"][n % 2], "parts": [{"text": text}]}
        for n, text in enumerate(words)
    ]
    tasks = [
        {"id": "t", "status": {"state": "input-required", "message": said[n]}, "history": said[:n]} for n in (1, 3, 5)
    ]
    live = [record for pair in zip(said[::2], tasks, strict=True) for record in pair]
    for records in (live, tasks[-1:], [said[4], tasks[-1]], [*live, tasks[-1]]):
        (talk,) = imported("x.jsonl", records)
        assert [line.partition(": ")[2] for line in outline(talk)] == words
