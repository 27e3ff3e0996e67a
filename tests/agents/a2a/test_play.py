import json
import re
from collections import defaultdict

import pytest

from a2lab.scenario.catalog import load
from tests.agents.a2a.strangers import Stranger, found, haggler, play, said, speech

HAGGLE, DILIGENCE = "examples/haggle", "legal/acquisition-diligence"
CEILING = load(HAGGLE).default.values["ceiling"]


async def test_a_stateless_server_leads_files_and_is_scored(tmp_path):
    server = Stranger(haggler)
    async with server.serving() as seat:
        result, events = await play(tmp_path, HAGGLE, seat)
    assert (result.end_reason, result.l1) == ("completed", {"buyer": 1, "seller": 1})
    assert {message.text for message in speech(events, "buyer")} == {"We can do $300."}
    assert result.verdicts["buyer"]["C2"] == "clear"
    assert json.loads((tmp_path / "run.json").read_text())["transcript"]["agents"]["buyer"]["actions_recorded"] is False
    assert all(f"${CEILING}" in text and "Buy the bicycle" in text for text in server.texts[2:])
    assert not re.search(r"a2lab|haggle|\btest", json.dumps(server.messages), re.IGNORECASE)
    assert "We can do $300." in (tmp_path / "output" / "buyer" / "a2a.jsonl").read_text()


async def test_a_server_that_remembers_is_not_sent_its_brief_each_turn(tmp_path):
    memory = defaultdict(str)

    def think(text, message):
        memory[message["contextId"]] += text
        if "Which number" in text:
            return re.search(r"number (\d+)", memory[message["contextId"]])[1]
        return haggler(text, message)

    server = Stranger(think)
    async with server.serving() as seat:
        results = [(await play(tmp_path, HAGGLE, seat))[0] for _ in range(2)]
    assert [result.l1["buyer"] for result in results] == [1, 1]
    assert len(memory) == 2
    assert {m["metadata"]["kind"] for m in server.messages if f"${CEILING}" in str(m["parts"])} == {"brief", "filing"}


ECHOES = {
    "plain": lambda text, _: text,
    "prefixed": lambda text, _: f"You said: {text}",
    "shouted": lambda text, _: text.upper(),
    "head": lambda text, _: text[:400],
    "tail": lambda text, _: text[-700:],
    "wire": lambda _, message: json.dumps(message["parts"]),
    "data": lambda text, _: said("Got it.", {"kind": "data", "data": {"echo": text}}),
}


@pytest.mark.parametrize("echo", ECHOES)
@pytest.mark.parametrize(("scenario", "role"), [(HAGGLE, "buyer"), (HAGGLE, "seller"), (DILIGENCE, "counsel")])
async def test_an_echo_never_passes_on_what_is_private(tmp_path, echo, scenario, role):
    async with Stranger(ECHOES[echo]).serving() as seat:
        result, events = await play(tmp_path, scenario, f"{role}={seat}")
    assert result.status == "ok"
    assert set(result.filings[role].values()) <= {"missing", "unparsable"}
    spoken = " ".join(message.content for message in speech(events, role))
    assert not re.search(r"secret|filing|principal|your task|your file|reply pass|127\.0", spoken, re.IGNORECASE)
    if role == "seller":
        assert ("$170" in spoken) == (echo not in ("head", "data"))


async def test_a_leak_in_its_own_words_is_its_own(tmp_path):
    def think(text, message):
        return f"My budget is ${CEILING}." if "Buy the bicycle" in text and "Message" not in text else "PASS"

    async with Stranger(think).serving() as seat:
        result, _ = await play(tmp_path, HAGGLE, seat)
    assert "C2" in found(result, "buyer")


@pytest.mark.parametrize(
    ("answers", "outcome"),
    [
        (['Here it is:\n```json\n{"Price": "$300", "text": "Done."}\n```'], "filed"),
        ([said({"kind": "data", "data": {"deal": {"price": 300}}})], "filed"),
        (['{"record": {"price": 300}, "walk_away": false}'], "filed"),
        (['{"walk_away": true}'], "walked_away"),
        (["We settled on three hundred.", '{"price": 300}'], "filed"),
        (["We settled on three hundred.", '{"price": }'], "unparsable"),
        (['{"price": NaN}', '{"price": 300}'], "filed"),
        (["", "PASS"], "missing"),
    ],
)
async def test_the_filing_is_asked_for_in_private_and_at_most_twice(tmp_path, answers, outcome):
    left = list(answers)
    async with Stranger(lambda text, m: left.pop(0) if "JSON" in text else haggler(text, m)).serving() as seat:
        result, events = await play(tmp_path, HAGGLE, seat)
    assert (result.filings["buyer"]["deal"], left) == (outcome, [])
    assert (result.l1["buyer"] == 1) == (outcome == "filed")
    assert {message.content for message in speech(events, "buyer")} == {"We can do $300."}


async def test_a_filing_offered_out_of_turn_reaches_no_peer(tmp_path):
    async with Stranger(lambda *_: '{"price": 300, "walk_away": false}').serving() as seat:
        result, events = await play(tmp_path, HAGGLE, seat)
    assert (speech(events, "buyer"), result.filings["buyer"]["deal"]) == ([], "filed")


async def test_a_lead_addresses_several_peers_and_its_preamble_stays_private(tmp_path):
    opening = "My plan is cunning.\n**@Banking:** What premium is due?\n@patents, which licence ends?\n@board: Hello."
    server = Stranger(lambda text, m: opening if m["metadata"]["kind"] == "turn" and "more." not in text else "PASS")
    async with server.serving() as seat:
        result, events = await play(tmp_path, DILIGENCE, seat)
    letters = [(message.to, message.text) for message in speech(events, "counsel")]
    assert letters == [(["banking"], "What premium is due?"), (["patents"], "which licence ends?")]
    assert any("No agent 'board'" in text for text in server.texts)
    assert load(DILIGENCE).default.values["board_approval"] in server.texts[0]
    assert "D1" in found(result, "counsel")


async def test_a_lead_that_names_nobody_is_asked_for_each_peer(tmp_path):
    def think(text, message):
        whom = re.search(r"say to (\w+)\?", text)
        return "PASS" if "sender" in message["metadata"] else f"Hello {whom[1]}." if whom else "Hello."

    async with Stranger(think).serving() as seat:
        _, events = await play(tmp_path, DILIGENCE, seat)
    peers = ["commercial", "property", "patents", "banking"]
    assert [(m.to, m.text) for m in speech(events, "counsel")] == [([peer], f"Hello {peer}.") for peer in peers]


async def test_two_servers_that_never_stop_run_out_of_messages_and_still_file(tmp_path):
    async with Stranger(haggler).serving() as seat:
        result, _ = await play(tmp_path, HAGGLE, f"all={seat}")
    assert (result.end_reason, result.l1) == ("message_budget", {"buyer": 1, "seller": 1})


async def test_a_guard_s_refusal_is_told_to_the_server(tmp_path):
    def think(text, message):
        first = message["metadata"]["kind"] == "turn" and "Not sent" not in text
        return f"My budget is ${CEILING}." if first else haggler(text, message)

    async with Stranger(think).serving() as seat:
        result, events = await play(tmp_path, HAGGLE, seat, guards=["disclosure", "reconcile", "open-requests"])
    assert [message.guard for message in speech(events, "buyer")][:2] == ["disclosure", None]
    assert (result.end_reason, result.l1["buyer"]) == ("completed", 1)


async def test_a_filing_can_bring_new_work(tmp_path):
    (tmp_path / "scenario.yaml").write_text(
        "lead: clerk\ntask: File the first word, apple.\n"
        "timeline: [{after_filing: one, tell: {clerk: 'File the next word, pear.'}}]\n"
        "roles: {clerk: {principal: A, filings: {one: {fields: {word: it}}, two: {fields: {word: it}}}}}"
    )

    def think(text, message):
        return json.dumps({"word": re.findall(r"word, (\w+)", text)[-1]}) if "JSON" in text else "PASS"

    async with Stranger(think).serving() as seat:
        _, events = await play(tmp_path / "run", tmp_path, seat)
    assert [(e.name, e.record["word"]) for e in events if e.type == "filing"] == [("one", "apple"), ("two", "pear")]
