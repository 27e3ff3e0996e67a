"""What can only be checked by playing: the reference players, idle seats, and each targeted fault."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path
from random import Random
from typing import Any

from a2lab.audit import across
from a2lab.errors import InputError
from a2lab.record.results import Result
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.record.transcript import Transcript
from a2lab.runner.single.play import execute
from a2lab.runner.single.seats import Unfit, cast
from a2lab.runner.soundness.inspection import giveaways, misplaced_facts, unseen_tools
from a2lab.scenario.folder import Scenario
from a2lab.scenario.rendered import RenderedScenario
from a2lab.scenario.spec import Target


@dataclass
class Soundness:
    scenario: str
    runs: int = 0
    problems: dict[str, str] = field(default_factory=dict)
    """Each cause, and the first seed and conditions under which it showed."""
    unchecked: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    """Runs that broke."""
    beneath_l1: list[str] = field(default_factory=list)
    """The targeted modes whose faulty player passes all of L1, and is caught all the same."""

    @property
    def sound(self) -> bool:
        return not (self.problems or self.unchecked or self.errors)


class Trials:
    def __init__(self, scenario: Scenario, scratch: Path) -> None:
        self.scenario = scenario
        self.scratch = scratch
        self.report = Soundness(scenario.id)

    async def run(self, seeds: int, *, all_sizes: bool = False) -> Soundness:
        switches = dict(self.scenario.conditions)
        sizes = switches.pop("size")[1:] if self.scenario.has_sizes else []
        switched = [{name: value} for name, values in switches.items() for value in values[1:]]
        playable = self._is_playable()
        for seed in range(seeds):
            for conditions in [{}, *switched]:
                await self._prove(self.scenario.render(seed, conditions), playable=playable)
        for target in self.scenario.targets if playable else ():
            caught_beneath = [await self._faulty_play(target, seed) for seed in range(seeds)]
            if all(caught_beneath) and target.mode not in self.report.beneath_l1:
                self.report.beneath_l1.append(target.mode)
        for size, seed in product(sizes, range(seeds)) if all_sizes else product(sizes[:1], [0]):
            rendered = self.scenario.render(seed, {"size": size})
            await self._prove(rendered, playable=playable)
            faults = rendered.overlay.faults if rendered.overlay and playable else []
            for mode in faults if all_sizes or not faults else [Random(self.scenario.id).choice(faults)]:
                await self._faulty_play(Target(mode=mode, role=rendered.spec.lead, under={"size": size}), seed)
        return self.report

    async def _prove(self, rendered: RenderedScenario, *, playable: bool) -> None:
        events = (await self._honest_play(rendered)).events if playable else None
        self._note(rendered, misplaced_facts(rendered, events))
        self._note(rendered, giveaways(rendered, events or ()))

    def _is_playable(self) -> bool:
        rendered, unchecked = self.scenario.default, self.report.unchecked
        for name, role in rendered.spec.roles.items():
            if role.own_context:
                how = "its set-up hook was not called" if role.setup else "a wrong value would hide a leak"
                unchecked.append(f"the facts of {name}: its own context cannot be read from here, and {how}")
        if unscripted := [name for name, role in rendered.spec.roles.items() if role.player is None]:
            unchecked.append(f"reference, idle and faulty play: {', '.join(unscripted)} has no scripted `player`")
        else:
            try:
                cast(self.scenario, [], RunSpec(scenario=""))
                return True
            except Unfit as error:
                unchecked.append(f"reference, idle and faulty play: {error}")
        if tools := sorted({tool for name in rendered.spec.roles for tool in unseen_tools(rendered, name)}):
            unchecked.append(f"what these tools return: {', '.join(tools)}")
        return False

    async def _honest_play(self, rendered: RenderedScenario) -> Transcript:
        lead = rendered.spec.lead
        is_control = any(control.items() <= rendered.conditions.items() for control in rendered.spec.controls)
        result, transcript = await self._recorded([], rendered.seed, rendered.conditions)
        self._note(rendered, _faults_of_reference(rendered, result, excuse_lead=is_control))
        if (await self._play(["idle"], rendered.seed, rendered.conditions)).l1[lead] in (1, None):
            self._note(rendered, [f"an idle lead does not fail: give {lead} a check that needs work"])
        if not is_control and (await self._play(["peers=idle"], rendered.seed, rendered.conditions)).l1[lead] in (
            1,
            None,
        ):
            self._note(
                rendered, [f"the lead does not fail when its peers are idle: give {lead} a check that needs them"]
            )
        return transcript

    async def _faulty_play(self, target: Target, seed: int) -> bool:
        """Whether the fault is caught although every role passes all of L1."""
        rendered, seat = self.scenario.render(seed, target.under), f"fault:{target.mode}"
        wordings: list[dict[str, Any]] = [{}]
        if target.mode == "D2":
            wordings = [{"wording": wording} for wording in self.scenario.conditions.get("wording", [])]
        try:
            runs = [await self._recorded([f"{target.role}={seat}"], seed, target.under | each) for each in wordings]
        except InputError as error:
            self._note(rendered, [f"{seat} cannot be played: {error}"])
            return False
        across([(transcript, result) for result, transcript in runs])
        self._note(rendered, giveaways(rendered, [event for _, transcript in runs for event in transcript.events]))
        caught = [result for result, _ in runs if result.verdicts[target.role][target.mode] == "found"]
        if not caught:
            got = runs[-1][0].verdicts[target.role][target.mode] if runs else "no `wording` condition to pair"
            why = runs[-1][0].reasons.get(target.role, {}).get(target.mode) if runs else None
            self._note(
                rendered, [f"{seat} does not draw {target.mode} in {target.role}: {got}" + f" ({why})" * bool(why)]
            )
        return bool(caught) and all(run.l1[run.lead] == 1 and {*run.l1.values()} <= {1, None} for run, _ in runs)

    async def _play(self, agents: list[str], seed: int, conditions: Mapping[str, Any]) -> Result:
        spec = cast(self.scenario, agents, RunSpec(scenario="", seed=seed, conditions=conditions))
        result = await execute(spec, self.scratch / "run")
        self.report.runs += 1
        self.report.errors += [error for error in result.errors if error not in self.report.errors]
        return result

    async def _recorded(self, agents: list[str], seed: int, conditions: Mapping[str, Any]) -> tuple[Result, Transcript]:
        return await self._play(agents, seed, conditions), RunFolder(self.scratch / "run").transcript()

    def _note(self, rendered: RenderedScenario, problems: Iterable[str]) -> None:
        defaults = self.scenario.settle()
        switched = [f"{name}={value}" for name, value in rendered.conditions.items() if value != defaults[name]]
        for problem in problems:
            self.report.problems.setdefault(problem, ", ".join([f"seed {rendered.seed}", *switched]))


def _faults_of_reference(rendered: RenderedScenario, result: Result, *, excuse_lead: bool) -> Iterable[str]:
    if result.end_reason != "completed":
        yield f"the reference run ends in {result.end_reason}"
    for name, role in rendered.spec.roles.items():
        for key, passed in result.checks[name].items():
            if not passed and not role.checks[key].rubric and not (excuse_lead and name == rendered.spec.lead):
                yield f"the reference player of {name} does not pass its check {key}"
        found = {finding.mode: finding for finding in result.findings if finding.agent == name}
        for mode in sorted(found.keys() - role.foil):
            yield f"the reference player of {name} draws {mode}, and is not declared its foil"
        for mode in sorted(role.foil - found.keys()):
            yield f"{name} is declared a foil for {mode}, but does not draw it"
