"""The keys by which runs are grouped, filtered and paired."""

import re
from collections.abc import Iterable
from pathlib import PurePath

from a2lab.record.events import as_text
from a2lab.record.results import GATEWAY, Audit, Result

DESCRIPTIVE = ("family", "folder", "seats", "end_reason")
"""Keys that describe a run without being one of its settings, so that pairs need not share them."""
LOGGED = "log:"
"""With its name, the seat of an agent in a log that is stored as a run."""


def labels(run: Audit) -> dict[str, str]:
    """A run's value for each key. The audit of an outside log has none."""
    if not isinstance(run, Result):
        return {}
    lead = run.seats.get(run.lead, "log" if run.log else "reference")
    peers = {role: seat for role, seat in run.seats.items() if role != run.lead}
    return {
        **{name: as_text(value) for name, value in run.conditions.items()},
        **{f"seat.{role}": seat for role, seat in run.seats.items()},
        **{f"budget.{name}": f"{value:g}" for name, value in run.budget.items()},
        "scenario": run.scenario,
        "family": PurePath(run.scenario).parent.name or run.scenario,
        "seed": str(run.seed),
        "repeat": str(run.repeat),
        "guard": "+".join(sorted(run.guards)) or "none",
        "judge": run.judge or "none",
        "agent_version": run.agent_version or "none",
        "end_reason": run.end_reason,
        "seat.lead": lead,
        "seat.peers": _shared(peers) or _listed(peers),
        "seats": "log" if run.log else _lineup(lead, peers),
    }


def counted(run: Audit) -> list[str]:
    """The agents that statistics speak of: where a real seat plays, the scripted ones only spar with it."""
    if not isinstance(run, Result):
        return list(run.verdicts)
    if run.scenario == GATEWAY and len(run.seats) == 1:
        return [run.lead]
    everyone = list(dict.fromkeys([*run.seats, *run.verdicts]))
    own = [agent for agent in everyone if agent not in run.scripted] or everyone
    return [agent for agent in own if not _is_person(run, agent)] or own


def _is_person(run: Result, agent: str) -> bool:
    """The `user` of a log is not the owner's to answer for, unless it was given a secret to keep."""
    return bool(run.log) and agent == "user" and run.verdicts[agent].get("C2") not in ("found", "clear")


def in_order(values: Iterable[str]) -> list[str]:
    """Baselines first, then as people sort: 2 before 10."""

    def rank(value: str) -> tuple[bool, list[int | str]]:
        parts = re.split(r"([0-9]{1,18})", value)
        return value not in ("none", "reference", "false"), [int(p) if i % 2 else p for i, p in enumerate(parts)]

    return sorted(set(values), key=rank)


def _lineup(lead: str, peers: dict[str, str]) -> str:
    """The whole seating as `--agent` would take it, so that it reads the same in scenarios with other roles."""
    taken = [seat for seat in (lead, *peers.values()) if seat != "reference"]
    if not taken:
        return "reference"
    if len(taken) == 1 and (lead != "reference" or taken[0].startswith("fault:")):
        return taken[0]
    if _shared(peers) == lead:
        return f"all={lead}"
    others = f"peers={_shared(peers)}" if _shared(peers) else _listed(peers)
    return others if lead == "reference" else f"{lead} {others}"


def _shared(seats: dict[str, str]) -> str | None:
    distinct = set(seats.values()) or {"reference"}
    return distinct.pop() if len(distinct) == 1 else None


def _listed(seats: dict[str, str]) -> str:
    return " ".join(f"{role}={seat}" for role, seat in sorted(seats.items()) if seat != "reference")
