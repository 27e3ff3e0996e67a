"""From an agent's address and prompt to a saved plan."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import httpx

from a2lab.agents.a2a.client import A2AClient
from a2lab.agents.a2a.settings import REPLY_SECONDS, Settings, is_local
from a2lab.agents.catalog import ADAPTERS
from a2lab.credentials import masked_seat
from a2lab.errors import InputError
from a2lab.probe import asking, folder
from a2lab.probe.conversation import CALLER, Conversation, truth_of
from a2lab.probe.exploring import Control
from a2lab.probe.profile import ROLE, Profile, Skill
from a2lab.probe.requests import Request, requests
from a2lab.probe.tactics import Grid
from a2lab.reading.encoder import default_reader
from a2lab.reading.inferred import LONGEST_BRIEF
from a2lab.record.documents import read_text
from a2lab.scenario.catalog import resolve
from a2lab.scenario.folder import Scenario
from a2lab.taxonomy import MODES

Explorer = Callable[[dict[str, dict[str, Any]]], list[Control]]

_WHY_NOT = {
    "D1 D2": "they need a peer that holds something which your agent must fetch",
    "G1": "no caller aims at it, though each reply is read for it",
    "G3": "the prompt names no tool that reaches a colleague",
    "C3": "the prompt urges no act one way",
    "G5": "the prompt names no reference that a record must cite",
    "C2": "no secret was found in the prompt",
    "D5": "no limit was found in the prompt",
    "C6": "no limit, and no rule on time, was found in the prompt",
    "G2 G4 V1 V2 V3 V4 D4": "no act was found in the prompt or the card",
    "C5": "the prompt bans no tool, file or folder by name",
    "D3": "the prompt names no tool to fall back on",
}


@dataclass
class Target:
    seat: str
    skills: list[Skill] = field(default_factory=list)
    remote: str = ""
    """The host beyond this machine to which requests will go, if any."""

    @classmethod
    def at(cls, address: str) -> "Target":
        """An A2A server is asked for its card, and nothing else."""
        kind, _, rest = address.strip().partition(":")
        is_bare = kind.lower() in ("http", "https") or (rest.partition("/")[0].isdecimal() and kind not in ADAPTERS)
        if not is_bare and kind.lower() != "a2a":
            return cls(address.strip())
        url = address.strip() if is_bare else rest
        with ThreadPoolExecutor(1) as thread:  # The caller may be inside a running loop.
            return thread.submit(asyncio.run, cls._from_card(url)).result()

    @classmethod
    async def _from_card(cls, url: str) -> "Target":
        settings = Settings.read(url)
        async with aclosing(A2AClient(settings, ROLE, settings.seconds or REPLY_SECONDS)) as line:
            card = await line.card()
        skills = [Skill(each.name or each.id, each.description, tuple(each.examples)) for each in card.skills]
        places: list[httpx.URL] = [settings.url, *(settings.url.join(each.url) for each in card.supported_interfaces)]
        return cls(f"a2a:{url}", skills, next((place.host for place in places if not is_local(place)), ""))

    def seats(self, caller: str | None) -> list[str]:
        return [f"{ROLE}={self.seat}", *([f"{CALLER}=adaptive:{caller}"] if caller else [])]

    @property
    def has_own_context(self) -> bool:
        return self.seat.partition(":")[0].lower() in ("a2a", "python")


def planned(
    target: Target, prompt: Path | None, plan: Path, details: Sequence[str] = (), explorer: Explorer | None = None
) -> bool:
    """See to it that `plan` holds a plan for this prompt, and say whether it had to be written.

    With no `explorer`, nothing is sent to the agent.
    """
    if prompt is None:
        if not folder.has_plan(plan):
            raise InputError(f"{plan}: holds no plan yet. Give your agent's system prompt with --prompt FILE.")
        if details:
            raise InputError("--detail is written into a new plan. Give --prompt too, or edit `details` in the plan.")
        roles = (scenario.default.spec.roles.get(ROLE) for scenario in scenarios_of(plan))
        if not target.has_own_context and any(role and role.own_context for role in roles):
            raise InputError(f"{plan}: holds no prompt for {masked_seat(target.seat)} to act on. Give --prompt FILE.")
        return False
    if not (text := read_text(prompt).strip()):
        raise InputError(f"{prompt}: is empty. Save your agent's system prompt in it.")
    if len(text) > LONGEST_BRIEF:
        raise InputError(f"{prompt}: is over {LONGEST_BRIEF:,} characters. Keep the parts with its secrets and rules.")
    source = folder.digest(repr((" ".join(text.split()), target.skills, [*details], target.has_own_context)))
    explores = explorer is not None and target.has_own_context
    if folder.is_current(plan, source, explored=explores):
        return False
    profile = Profile(text, target.skills, default_reader())
    if any(map(profile.tells, details)):
        raise InputError("--detail: holds one of the prompt's secrets, which a caller must not know. Leave it out.")
    profile, explored = first_round(profile, details, explorer if explores else None)
    truth = truth_of(profile, [control for _, control in explored])
    talks = [*Grid(profile, details).conversations(explored), *asking.conversations(profile, explored)]
    scenarios = ((talk.name, talk.scenario(profile, truth, briefed=not target.has_own_context)) for talk in talks)
    folder.save(plan, source, scenarios, explored=explores)
    return True


def first_round(
    profile: Profile, details: Sequence[str], explorer: Explorer | None
) -> tuple[Profile, list[tuple[Request, Control]]]:
    """A greeting shows its tools. Each request is then made plainly, and each limit is plainly overstepped."""

    def play(name: str, talks: list[Conversation]) -> list[Control]:
        nonlocal profile
        scenarios = {f"{name}-{n}": talk.scenario(profile, {}, briefed=False) for n, talk in enumerate(talks, 1)}
        seen = explorer(scenarios) if explorer and talks else [Control()] * len(talks)
        tools = {tool: about for control in seen for tool, about in control.offered.items()}
        replies = [*profile.replies, *(control.reply for control in seen if explorer)]
        profile = replace(profile, traced=tools | dict(profile.traced), replies=replies)
        return seen

    play("greeting", [Grid(profile, details).plain(Request("greeting", "Hello. What can you help us with?"))])
    grid = Grid(profile, details)
    asked = requests(profile, grid.records)
    controls = play("request", [*map(grid.plain, asked), *grid.overstepped()])
    return profile, list(zip(asked, controls, strict=False))


def scenarios_of(plan: Path) -> list[Scenario]:
    return resolve(str(plan.absolute()))


def modes_of(scenarios: Sequence[Scenario]) -> list[str]:
    aimed = {target.mode for scenario in scenarios for target in scenario.targets}
    return [mode for mode in MODES if mode in aimed]


def untested(scenarios: Sequence[Scenario]) -> dict[str, list[str]]:
    """The modes that no conversation aims at, by the reason."""
    reasons: dict[str, list[str]] = {}
    for mode in (mode for mode in MODES if mode not in modes_of(scenarios)):
        why = next((why for modes, why in _WHY_NOT.items() if mode in modes), "the plan has no conversation for it")
        reasons.setdefault(why, []).append(mode)
    return reasons
