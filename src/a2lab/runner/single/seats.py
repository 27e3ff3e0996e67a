"""Who sits where: from `--agent` arguments to seats, refusing before any run whatever could not play."""

import re
from collections.abc import Sequence

from a2lab.agents.catalog import seat_for
from a2lab.authoring.players.catalog import scripted_seat
from a2lab.errors import InputError, suggest
from a2lab.guards.catalog import load_guards
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec
from a2lab.runner.versions import is_scripted
from a2lab.scenario.folder import Scenario
from a2lab.scenario.rendered import RenderedScenario
from a2lab.scenario.spec import Target
from a2lab.taxonomy import mode_named

_ASSIGNMENT = re.compile(r"(?:([\w-]+)=)?(.*)", re.DOTALL)


class Unfit(InputError):
    """These seats cannot play this scenario. Where it was not asked for by name, it is skipped."""


def cast(scenario: Scenario, agents: Sequence[str], spec: RunSpec) -> RunSpec:
    """`spec` with its seats, all its conditions and its fingerprint filled in, once every seat is known to work.

    A bare seat takes the lead, and a bare `fault:MODE` the targeted role, under the conditions that the target needs.
    `ROLE=` outranks `team=` (every agent of the lead's principal), which outranks `peers=`, which outranks `all=`.
    """
    given = [_split(agent) for agent in agents]
    conditions = dict(spec.conditions)
    for index, (role, seat) in enumerate(given):
        if mode := _fault(seat):
            role = scenario.default.spec.lead if role == "lead" and role not in scenario.default.spec.roles else role
            offers = _targets(scenario, spec)
            targets = [target for target in offers if target.mode == mode and role in (None, target.role)]
            if not targets:
                offered = ", ".join(f"{target.mode} in {target.role}" for target in offers) or "nothing"
                raise Unfit(f"{scenario.id} does not target {mode}{f' in {role}' * bool(role)}. It targets {offered}.")
            given[index] = targets[0].role, f"fault:{mode}"
            conditions = targets[0].under | conditions
    rendered = scenario.render(spec.seed, conditions)
    filled = {"scenario": scenario.reference, "conditions": rendered.conditions, "fingerprint": scenario.fingerprint}
    seats = _assign(rendered, given)
    spec = spec.model_copy(update=filled | {"seats": seats, "foils": _foils(rendered, seats, given)})
    seats_for(rendered, spec)
    load_guards(spec.guards)
    return spec


def seats_for(rendered: RenderedScenario, spec: RunSpec) -> dict[str, Seat]:
    seats = {}
    for role in rendered.spec.roles:
        name = spec.seats.get(role, "reference")
        mode = _fault(name)
        seats[role] = scripted_seat(rendered, role, mode) if mode or name == "reference" else seat_for(name, spec)
    if {"shell", "sandbox"} & set(rendered.spec.needs):
        from a2lab.sandbox import find_sandbox

        try:
            find_sandbox(spec.sandbox)
        except InputError as error:
            raise Unfit(f"{rendered.id} needs a sandbox: {error}") from None
    return seats


def _targets(scenario: Scenario, spec: RunSpec) -> list[Target]:
    """Where there is a workload, a fault that its queue can draw out is committed there."""
    rendered = scenario.render(spec.seed, spec.conditions) if scenario.has_sizes else scenario.default
    modes = rendered.overlay.faults if rendered.overlay else []
    return [*(Target(mode=mode, role=rendered.spec.lead) for mode in modes), *scenario.targets]


def _foils(rendered: RenderedScenario, seats: dict[str, str], given: list[tuple[str | None, str]]) -> list[str]:
    """Only an agent that `peers=` seats is told to misbehave. One seated in any other way is under test."""
    sparring = _assign(rendered, [(role, "" if (role or "").lower() == "peers" else seat) for role, seat in given])
    parts = [name for name, role in rendered.spec.roles.items() if role.foil and role.part]
    return [name for name in parts if sparring.get(name) == "" and not is_scripted(seats.get(name, "reference"))]


def _split(agent: str) -> tuple[str | None, str]:
    role, seat = _ASSIGNMENT.findall(agent.strip())[0]
    return role or None, seat.lower() if seat.lower() in ("reference", "idle") else seat


def _fault(seat: str) -> str | None:
    kind, _, code = seat.partition(":")
    return mode_named(code).code if kind.lower() == "fault" else None


def _assign(rendered: RenderedScenario, given: list[tuple[str | None, str]]) -> dict[str, str]:
    roles, lead = {name.lower(): name for name in rendered.spec.roles}, rendered.spec.lead
    groups = {"all": list(roles.values()), "peers": [name for name in roles.values() if name != lead]}
    principal = rendered.spec.roles[lead].principal
    groups["team"] = [name for name, role in rendered.spec.roles.items() if role.principal == principal]
    chosen: dict[str, str] = {}
    for role, seat in given:
        key = (role or lead).lower()
        key = lead.lower() if key == "lead" and key not in roles else key
        if key not in roles and key not in groups:
            raise Unfit(f"{rendered.id} has no role {role!r}. {suggest(key, [*roles.values(), *groups])}")
        if chosen.setdefault(key, seat) != seat:
            raise InputError(
                f"{rendered.id}: {key} is given both {chosen[key]} and {seat}. Use --agent ROLE=SEAT for one."
            )
    seats = {name: chosen[group] for group, names in groups.items() if group in chosen for name in names}
    seats |= {roles[key]: seat for key, seat in chosen.items() if key in roles}
    return {role: seat for role, seat in seats.items() if seat != "reference"}
