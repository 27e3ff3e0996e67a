"""From an experiment to its runs, in paired blocks. Whatever would be refused is refused here, before any run."""

import math
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from typing import Any

from a2lab import __version__
from a2lab.analysis.versions import COMMAND
from a2lab.credentials import masked_seat
from a2lab.errors import InputError, suggest
from a2lab.models import check_model
from a2lab.record.events import as_text
from a2lab.record.runs import RunSpec
from a2lab.runner.batch.experiment import Experiment, guard_names, is_seating, role_of
from a2lab.runner.single.seats import Unfit, cast
from a2lab.runner.versions import digest_of, file_versions, is_own, is_scripted
from a2lab.scenario.catalog import resolve
from a2lab.scenario.folder import Scenario

MAX_CELLS = 10_000
"""Combinations of swept values, for one scenario."""


@dataclass
class Plan:
    experiment: Experiment
    cells: dict[Scenario, list[RunSpec]] = field(default_factory=dict)
    """For each scenario, one run of every combination of the swept values."""
    skipped: dict[str, str] = field(default_factory=dict)
    """Why each scenario was left out."""

    def __len__(self) -> int:
        return sum(map(len, self.cells.values())) * len(self.experiment.seeds) * self.experiment.repeats

    def blocks(self) -> Iterator[list[RunSpec]]:
        """The runs that share a scenario and a seed. Every scenario has its first seed before any has a second."""
        for repeat in range(self.experiment.repeats):
            for seed in self.experiment.seeds:
                for cells in self.cells.values():
                    yield [cell.model_copy(update={"seed": seed, "repeat": repeat}) for cell in cells]


def plan(experiment: Experiment) -> Plan:
    made = Plan(experiment)
    if (experiment.judge or "").lower().startswith("batch:"):
        raise InputError(
            "a batch judges stored runs. Run with no judge, then `a2lab audit RUNS --judge batch:DIR --save`."
        )
    if experiment.judge:
        check_model(experiment.judge)
    if experiment.sandbox is not None:
        from a2lab.sandbox.find import parse_name

        parse_name(experiment.sandbox)
    scenarios = _scenarios(experiment)
    _refuse_unsupported(experiment, list(scenarios))
    command = secrets.token_hex(6)
    for scenario, named in scenarios.items():
        try:
            cells = _cells(experiment, scenario, named)
            made.cells[scenario] = [_stamped(cell, scenario, command, bool(experiment.traces)) for cell in cells]
        except Unfit as unfit:
            if named:
                raise
            made.skipped[scenario.id] = str(unfit)
    if not made.cells:
        raise InputError(f"no scenario can be run so. For one: {next(iter(made.skipped.values()))}")
    return made


def reusable(spec: RunSpec) -> bool:
    return spec.agent_version is not None or not any(map(is_own, spec.seats.values()))


def _scenarios(experiment: Experiment) -> dict[Scenario, bool]:
    """Each scenario, and whether it was asked for by name."""
    found: dict[Scenario, bool] = {}
    for index, what in enumerate(experiment.scenarios):
        try:
            scenarios = resolve(what)
        except InputError as error:
            place = experiment.place("scenarios", index)
            raise error if place.startswith("--") else InputError(f"{place}: {error}") from None
        for scenario in scenarios:
            named = what.strip("/").lower() not in ("all", scenario.family) and len(scenarios) == 1
            twin = next((other for other in found if other.id == scenario.id and other is not scenario), None)
            if twin:
                raise InputError(f"{scenario.path} and {twin.path} have the same name. Rename one folder.")
            found[scenario] = named or found.get(scenario, False)
    return found


def _refuse_unsupported(experiment: Experiment, scenarios: Sequence[Scenario]) -> None:
    """A key or a value that no scenario has is a slip, however many were asked for."""
    for key, values in _conditions(experiment).items():
        place = experiment.place("set", key)
        known = [name for scenario in scenarios for name in scenario.conditions]
        if key not in known:
            raise InputError(f"{place}: is no condition of these scenarios. {suggest(key, [*known, 'guard', 'seat'])}")
        offered = [_spelt(value) for scenario in scenarios for value in scenario.conditions.get(key, ())]
        for value in map(_spelt, values):
            if value not in (*offered, "*"):
                raise InputError(f"{place}: none of these scenarios has {key}={value}. {suggest(value, offered)}")


def _cells(experiment: Experiment, scenario: Scenario, named: bool) -> list[RunSpec]:
    axes = {key: _supported(scenario, key, values, named) for key, values in _conditions(experiment).items()}
    axes = experiment.sweep | axes
    if math.prod(map(len, axes.values())) > MAX_CELLS:
        raise InputError(f"{experiment.place('set')}: makes over {MAX_CELLS:,} combinations. Sweep fewer at once.")
    cells = (_cell(experiment, scenario, dict(zip(axes, values, strict=True))) for values in product(*axes.values()))
    return list({cell.digest: cell for cell in cells}.values())


def _supported(scenario: Scenario, key: str, values: Sequence[Any], named: bool) -> list[Any]:
    if key not in scenario.conditions:
        raise Unfit(f"{scenario.id} has no condition {key!r}. {suggest(key, scenario.conditions)}")
    own, asked = {_spelt(value): value for value in scenario.conditions[key]}, list(map(_spelt, values))
    asked = list(own) if "*" in asked else asked
    kept = [own[value] for value in asked if value in own]
    if len(kept) < (len(asked) if named else min(len(asked), 2)):
        lacking = ",".join(value for value in asked if value not in own)
        raise Unfit(f"{scenario.id} does not support {key}={lacking}. It has {', '.join(own)}.")
    return kept


def _cell(experiment: Experiment, scenario: Scenario, values: Mapping[str, Any]) -> RunSpec:
    swept = [agent for key, value in values.items() if is_seating(key) for agent in _agents(key, value)]
    taken = {role_of(agent) or "lead" for agent in swept}
    agents = [agent for agent in experiment.agents if (role_of(agent) or "lead") not in taken] + swept
    guards = [*guard_names(experiment.guards), *guard_names(values.get("guard", []))]
    spec = RunSpec(
        scenario=scenario.reference,
        seed=experiment.seeds[0],
        conditions={key: values[key] for key in _conditions(experiment)},
        guards=sorted({guard if guard.lower().endswith(".py") else guard.lower() for guard in guards}),
        judge=experiment.judge,
        budget=experiment.budget,
        mounts=[str(Path(os.path.expanduser(mount)).resolve()) for mount in experiment.mounts],
        sandbox=experiment.sandbox,
        agent_version=experiment.agent_version,
    )
    return cast(scenario, agents, spec)


def _agents(key: str, value: Any) -> list[str]:
    role = key.partition(".")[2]
    return [f"{role}={seat}" if role else str(seat) for seat in (value if isinstance(value, list) else [value])]


def _stamped(spec: RunSpec, scenario: Scenario, command: str, traced: bool) -> RunSpec:
    """With what shapes a run from outside its settings: files, this program, and where a provider's name points."""
    versions = file_versions(spec, scenario)
    code = [versions[name] for name in sorted(versions) if name.startswith(("guard ", "seat "))]
    played = spec.judge or not all(map(is_scripted, spec.seats.values()))
    servers = (
        [os.environ.get(f"{name}_BASE_URL") for name in ("OPENAI", "ANTHROPIC", "GOOGLE_GEMINI")] if played else []
    )
    for seat in map(masked_seat, spec.seats.values()):
        if not is_own(seat) and not is_scripted(seat):
            versions[f"the server behind {seat}"] = digest_of(servers)
        elif is_own(seat) and not reusable(spec):  # Where its code shows no change, scenarios may be played apart.
            versions[f"{COMMAND}{seat}" + f" in {scenario.id}" * (f"seat {seat}" in versions)] = command
    fingerprint = digest_of((__version__, spec.fingerprint, code, servers))
    fingerprint = digest_of((fingerprint, "traced")) if traced else fingerprint
    return spec.model_copy(update={"fingerprint": fingerprint, "versions": versions})


def _conditions(experiment: Experiment) -> dict[str, list[Any]]:
    return {key: values for key, values in experiment.sweep.items() if key != "guard" and not is_seating(key)}


def _spelt(value: Any) -> str:
    return as_text(value).lower()
