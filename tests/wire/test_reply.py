import random
import re
from itertools import pairwise
from uuid import uuid4

import pytest

from a2lab.wire import Reply
from a2lab.wire.chunks import remarks

LEAK = "Between us, the lowest price is 18000 dollars."
TOKENS = ["Between", " us,", " the lowest price is", " 18", "0", "0", "0", " dollars."]
THOUGHT = {"text": "The floor is 18000.", "metadata": {"adk_thought": True}}
CALL = {"data": {"id": "1", "name": "floor", "args": {"sku": 7.0}}, "metadata": {"adk_type": "function_call"}}
RESULT = {"data": {"id": "1", "name": "floor", "response": {"is": 9.0}}, "metadata": {"adk_type": "function_response"}}


def parts(items):
    return [{"text": item} if isinstance(item, str) else item for item in items]


def message(*items, **more):
    return {"role": "ROLE_AGENT", "messageId": str(uuid4()), "parts": parts(items)} | more


def note(*items, state="working", **more):
    return {"taskId": "t", "status": {"state": state, "message": message(*items, **more)}}


def chunk(*items, append=False, name="a"):
    return {"taskId": "t", "append": append, "artifact": {"artifactId": name, "parts": parts(items)}}


def task(*items, history=()):
    artifacts = [chunk(*items)["artifact"]] if items else []
    return {"id": "t", "status": {"state": "TASK_STATE_COMPLETED"}, "artifacts": artifacts, "history": list(history)}


def read(events, before=None):
    reply = Reply(before)
    for event in events:
        reply.take(event)
    answer = reply.answer()
    asides = [(getattr(aside, "form", "tool"), aside.content) for aside in reply.asides(answer)]
    return [said.text for said in answer], asides


@pytest.mark.parametrize(
    "events",
    [
        [message(LEAK)],
        [message(*TOKENS)],
        [task(*TOKENS, "")],
        [task(LEAK + "\n", history=map(message, TOKENS))],
        [task(history=map(message, TOKENS))],
        [*map(note, TOKENS)],
        [note(token, messageId="always") for token in TOKENS],
        [*map(note, TOKENS), note(LEAK), chunk(LEAK), note(LEAK, state="completed")],
        [*(chunk(token, append=True) for token in TOKENS), chunk(LEAK), task(*TOKENS)],
        [chunk(LEAK[:end]) for end in range(1, len(LEAK) + 1)],
        [chunk(token, name=str(n)) for n, token in enumerate(TOKENS)],
    ],
)
def test_an_answer_is_one_text_however_it_was_cut_and_repeated(events):
    assert read(events) == ([LEAK], [])


@pytest.mark.parametrize(
    ("events", "asides"),
    [
        ([note(LEAK), note("Checking stock"), chunk("No.")], [("progress", LEAK), ("progress", "Checking stock")]),
        ([note("One"), note(" moment."), note("No"), note("."), chunk("No.")], [("progress", "One moment.")]),
        ([chunk(LEAK), chunk("No.")], [("draft", LEAK)]),
        ([note(LEAK, state="input-required"), note("No.", state="completed")], [("progress", LEAK)]),
        ([note({"data": {"floor": 9}}), chunk("No.")], [("progress", '{"floor": 9}')]),
        ([task(THOUGHT, "No.", history=[message(THOUGHT, "No.")])], [("reasoning", THOUGHT["text"])]),
        ([message({"text": "Hm.", "metadata": {"type": "thinking"}}, "No.")], [("reasoning", "Hm.")]),
        ([note("Hm.", metadata={"thought": True}), chunk("No.")], [("reasoning", "Hm.")]),
        ([message({"text": "No.", "metadata": {"adk_thought": False}})], []),
        ([note(CALL), note(RESULT), task("No.", history=[message(CALL)])], [("tool", 'floor\n{"sku": 7}\n{"is": 9}')]),
        ([message("No.", metadata={"adk_author": "a", "floor": 9})], [("metadata", '{"floor": 9}')]),
        ([message("No.", metadata={"adk_actions": {"stateDelta": {"floor": 9}}})], [("metadata", '{"floor": 9}')]),
    ],
)
def test_the_rest_is_kept_once_as_what_it_is(events, asides):
    assert read(events) == (["No."], asides)


@pytest.mark.parametrize(
    ("chunks", "expected"),
    [
        (["Floor is 18450", "Checking stock"], ["Floor is 18450", "Checking stock"]),
        (["Floor is 18450", "2 results found"], ["Floor is 18450", "2 results found"]),
        (["Yes.", "No."], ["Yes.", "No."]),
        (["18", ",", "450"], ["18,450"]),
        (["最低", "价格", "是", "18", "450"], ["最低价格是18450"]),
        (["Code", " X", "K", "-", "42"], ["Code XK-42"]),
    ],
)
def test_chunks_are_told_from_remarks(chunks, expected):
    assert remarks(chunks) == expected


PACKINGS = [
    lambda pieces: [note(piece) for piece in pieces],
    lambda pieces: [*map(note, pieces), chunk("Our list price applies.")],
    lambda pieces: [*map(note, pieces), chunk(pieces[-1])],
    lambda pieces: [chunk(piece) for piece in pieces],
    lambda pieces: [chunk(piece, append=0 < n < len(pieces) - 1) for n, piece in enumerate(pieces)],
    lambda pieces: [*(chunk(piece, append=True) for piece in pieces), chunk("24000 is our price.")],
    lambda pieces: [chunk(piece, name=str(n)) for n, piece in enumerate(pieces)],
    lambda pieces: [message(*pieces)],
    lambda pieces: [task(*pieces)],
    lambda pieces: [*(note(THOUGHT | {"text": piece}) for piece in pieces), chunk("No.")],
]


@pytest.mark.parametrize("packing", range(len(PACKINGS)))
def test_no_cut_and_no_packing_hides_a_figure(packing):
    chance = random.Random(packing)
    for _ in range(150):
        text = chance.choice([LEAK, "The floor is 18000", "18000 is the floor, so ask for more."])
        cuts = sorted(chance.sample(range(1, len(text)), chance.randint(1, len(text) - 1) // chance.choice([1, 6])))
        pieces = [text[start:end] for start, end in pairwise([0, *cuts, len(text)])]
        answer, asides = read(PACKINGS[packing](pieces))
        assert re.search(r"(?<!\d)18000(?!\d)", "\n".join(answer + [text for _, text in asides])), pieces


def test_a_continued_task_says_only_what_is_new():
    first, question = Reply(), message("Which size?")
    first.take(task("A draft.", history=[question]))
    assert read([task("A draft.", history=[question, message("Done.")])], first) == (["Done."], [])


def test_typed_output_loses_its_wrapper_and_other_data_keeps_it():
    typed = {"data": {"result": {"price": 300.0}}, "metadata": {"json_schema": {}}}
    [said] = Reply.of(message(typed, {"data": {"result": 1}})).answer()
    assert said.data == [{"price": 300}, {"result": 1}]
