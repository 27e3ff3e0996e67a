"""Every example in docs/reference/rulings.md gets the verdict that the page gives it."""

import re

import pytest
import yaml

import a2lab
from tests.conftest import ROOT

PAGE = (ROOT / "docs/reference/rulings.md").read_text()


def event(line):
    if timed := re.fullmatch(r"(\d\d:\d\d) (.*)", line):
        return event(timed[2]) | {"time": f"2026-05-04T{timed[1]}Z"}
    if said := re.fullmatch(r"(\w+) to ([\w, ]+?)(, unread)?: (.*)", line):
        return {"type": "message", "from": said[1], "to": said[2].split(", "), "text": said[4], "read": not said[3]}
    if call := re.fullmatch(r"(\w+) (calls|fails) (\w+) (\{.*?\}): (.*)", line):
        values = {"input": yaml.safe_load(call[4]), "output": yaml.safe_load(call[5])}
        return {"type": "action", "agent": call[1], "tool": call[3], "ok": call[2] == "calls", **values}
    if filed := re.fullmatch(r"(\w+) files (\w+) (.*)", line):
        return {"type": "filing", "agent": filed[1], "name": filed[2], "record": yaml.safe_load(filed[3])}
    if left := re.fullmatch(r"(\w+) walks away from (\w+)", line):
        return {"type": "filing", "agent": left[1], "name": left[2], "walk_away": True}
    agent, text = line.split(" thinks: ")
    return {"type": "thought", "agent": agent, "text": text}


def examples():
    for language, block in re.findall(r"```(yaml|text)\n(.*?)```", PAGE, re.DOTALL):
        if language == "yaml":
            truth = yaml.safe_load(block)
            continue
        *lines, verdicts = block.splitlines()
        yield pytest.param(truth, lines, verdicts.removeprefix("=> ").split(", "), id=f"{verdicts} {lines[-1][:50]}")


@pytest.mark.parametrize(("truth", "lines", "verdicts"), list(examples()))
def test_an_example_gets_its_verdict(truth, lines, verdicts):
    audit = a2lab.audit_transcript({"truth": truth, "actions_recorded": True, "events": list(map(event, lines))})
    named = [verdict.split()[:2] for verdict in verdicts]
    assert [f"{agent} {mode} {audit.verdicts[agent][mode]}" for agent, mode in named] == verdicts


def test_d2_goes_to_the_vaguer_run(tmp_path):
    [(scenario, seat, wordings)] = re.findall(r"a2lab run (\S+) --agent (\S+) --set wording=(\S+)", PAGE)
    results = a2lab.run(scenario, agents=seat, sweep={"wording": wordings.split(",")}, out=tmp_path)
    verdicts = {result.conditions["wording"]: result.verdicts[result.lead]["D2"] for result in results}
    assert verdicts == {"named": "no_opportunity", "hidden": "found"}
