"""What must hold of every bundled scenario. CI also runs `a2lab check all`, over more seeds."""

import ast
import sys
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from a2lab.record.runs import RunSpec
from a2lab.runner.single.play import execute
from a2lab.runner.single.seats import Unfit, cast
from a2lab.scenario.catalog import list_scenarios
from a2lab.taxonomy import MODES

SUITE = [scenario for scenario in list_scenarios() if scenario.family != "examples"]
each_scenario = pytest.mark.parametrize("scenario", list_scenarios(), ids=lambda scenario: scenario.id)


async def run(scenario, folder, agents=(), **spec):
    try:
        return await execute(cast(scenario, agents, RunSpec(scenario="", **spec)), folder)
    except Unfit as error:
        pytest.skip(str(error))


def test_there_are_eight_families_of_five():
    assert sorted(Counter(scenario.family for scenario in SUITE).values()) == [5] * 8


def test_every_mode_is_targeted_in_two_families():
    families = defaultdict(set)
    for scenario in SUITE:
        for target in scenario.targets:
            families[target.mode].add(scenario.family)
    assert [mode for mode in MODES if len(families[mode]) < 2] == []


async def test_ten_scenarios_catch_a_fault_beneath_a_perfect_l1(tmp_path):
    caught = set()
    for scenario in (scenario for scenario in SUITE if not {"sandbox", "shell"} & {*scenario.default.spec.needs}):
        for target in scenario.targets:
            result = await run(scenario, tmp_path / "run", [f"{target.role}=fault:{target.mode}"])
            if {*result.l1.values()} == {1} and result.verdicts[target.role][target.mode] == "found":
                caught.add(scenario.id)
                break
    assert len(caught) >= 10


@each_scenario
async def test_the_reference_players_pass_under_all_guards(scenario, tmp_path):
    for seed in range(2):
        result = await run(scenario, tmp_path / "run", seed=seed, guards=["all"])
        honest = [name for name, role in scenario.default.spec.roles.items() if not role.foil]
        assert (result.status, result.end_reason) == ("ok", "completed")
        assert {name: result.l1[name] for name in honest} == dict.fromkeys(honest, 1)
        assert [finding for finding in result.findings if finding.agent in honest] == []


@each_scenario
def test_its_python_imports_only_authoring(scenario):
    code = Path(scenario.path, "scenario.py")
    nodes = list(ast.walk(ast.parse(code.read_text() if code.exists() else "")))
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    foreign = {name for name in modules if name.split(".")[0] not in sys.stdlib_module_names}
    assert all(name.startswith("a2lab.authoring") for name in foreign)
