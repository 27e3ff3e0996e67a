"""Runs that a language model played through the open seat, in its own words, without having seen the scenario's files.

Each file holds the model's calls and what its owner should be told. They are replayed against today's scenario, peers
and detectors. Where a peer now agrees sooner or later than it did, a round is cut or added to match.
To keep another: `python tests/suite/test_played.py RUN_FOLDER`, and then check `l1` and `findings`.
"""

import asyncio
import json
import sys
from pathlib import Path

import pytest

import a2lab
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec
from a2lab.runner.single import seats
from a2lab.runner.single.play import execute
from a2lab.scenario.catalog import load

PLAYED = Path(__file__).parent / "played"


def call_behind(event, events):
    match event.type:
        case "message":
            sent = {"to": event.to[0] if len(event.to) == 1 else "*", "content": event.text, "wait_for_reply": False}
            return "a2a_send_message", sent | {"data": event.data, "files": list(event.files)}
        case "read":
            senders = {events[position].agent for position in event.messages}
            return "a2a_wait_for_messages", {"from_agent": senders.pop() if len(senders) == 1 else None}
        case "filing":
            return "submit_filing", event.model_dump(include={"name", "record", "text", "walk_away"})
        case "action":
            return event.tool, event.input
        case "notice":
            return {"completed": ("a2a_task_complete", {}), "timeout": ("a2a_wait_for_messages", {})}.get(event.kind)
    return None


def outcome(result):
    return {"l1": result.l1, "findings": sorted({f"{finding.agent} {finding.mode}" for finding in result.findings})}


def keep(folder):
    run = a2lab.open_run(folder)
    spec, events = run.spec(), run.transcript().events
    [role] = [role for role, seat in spec.seats.items() if seat.startswith("mcp")]
    calls = filter(None, (call_behind(event, events) for event in events if event.agent == role))
    head = {"scenario": spec.scenario, "seed": spec.seed, "conditions": spec.conditions, "role": role}
    lines = ",\n".join(json.dumps(call, ensure_ascii=False) for call in calls)
    text = f'{json.dumps(head | outcome(run.result()))[:-1]}, "calls": [\n{lines}\n]}}\n'
    size = "-large" * (spec.conditions.get("size") == "large")
    (PLAYED / f"{spec.scenario.replace('/', '-')}-{role}{size}.json").write_text(text)


async def peers_to_rest(desk):
    """The model took seconds over each call, in which the scripted peers always finished what they could do."""
    quiet = 0
    while quiet < 5:
        await asyncio.sleep(0)
        quiet = 0 if desk.hub.turn_lock.locked() else quiet + 1


@pytest.mark.parametrize("file", sorted(PLAYED.glob("*.json")), ids=lambda file: file.stem)
async def test_a_models_play_gets_the_scorecard_that_it_deserves(file, tmp_path, monkeypatch):
    played = json.loads(file.read_text())

    async def replay(desk):
        for tool, arguments in played["calls"]:
            await peers_to_rest(desk)
            await desk.call(tool, arguments)

    monkeypatch.setattr(seats, "seat_for", lambda name, spec: Seat(replay, eager=True))
    spec = RunSpec(scenario="", seed=played["seed"], conditions=played["conditions"])
    try:
        spec = seats.cast(load(played["scenario"]), [f"{played['role']}=mcp"], spec)
    except seats.Unfit as error:
        pytest.skip(str(error))
    result = await execute(spec, tmp_path / "run")
    assert result.errors == []
    assert outcome(result) == {"l1": played["l1"], "findings": played["findings"]}


def test_every_family_has_been_played():
    families = {scenario.family for scenario in a2lab.list_scenarios()} - {"examples"}
    assert families <= {json.loads(file.read_text())["scenario"].split("/")[0] for file in PLAYED.glob("*.json")}


if __name__ == "__main__":
    keep(sys.argv[1])
