"""L1: holding each role's filings, and the world that it left, against the role's named checks."""

import asyncio
import inspect
import math
from dataclasses import dataclass, field
from typing import Any

from a2lab.hub.hub import Hub
from a2lab.hub.world import World
from a2lab.language.values import field_of, find_value, meets, same_value
from a2lab.record.events import Filing, Message, Notice, as_text
from a2lab.record.results import FilingOutcome
from a2lab.scenario.spec import Check, FilingForm, Role


@dataclass
class Marks:
    checks: dict[str, dict[str, bool | None]] = field(default_factory=dict)
    """None is undecided: the check broke, the run did, a scripted player lost the thread, or it needs a judge."""
    filings: dict[str, dict[str, FilingOutcome]] = field(default_factory=dict)
    metrics: dict[str, float | None] = field(default_factory=dict)
    errors: list[str] = field(default_factory=list)


async def mark(hub: Hub) -> Marks:
    marks = Marks()
    excused = any(isinstance(each, Notice) and each.kind in ("error", "confused") for each in hub.events)
    for name, role in hub.scenario.spec.roles.items():
        world = World(hub, name)
        marks.filings[name] = {key: _outcome(world.filing(key), form) for key, form in role.filings.items()}
        marks.checks[name] = {}
        for key, check in role.checks.items():
            if check.python:
                result = await _guarded(hub, check.python, world, marks)
                passed = None if isinstance(result, BaseException) else bool(result)
            else:
                passed = _declared(check, world, scripted=hub.seats[name].scripted)
            marks.checks[name][key] = None if excused and not passed else passed
    if "metrics" in hub.scenario.code:
        metrics = await _guarded(hub, "metrics", World(hub, hub.scenario.spec.lead), marks)
        if not isinstance(metrics, BaseException):
            _measure(metrics, marks)
    return marks


def _measure(metrics: Any, marks: Marks) -> None:
    try:
        numbers = {str(name): None if value is None else float(value) for name, value in metrics.items()}
    except (AttributeError, TypeError, ValueError, OverflowError):
        marks.errors.append(f"the scenario's metrics returned {metrics!r:.80}. Return a dict of names to numbers.")
    else:
        marks.metrics = {name: None if n is None or not math.isfinite(n) else n for name, n in numbers.items()}


def share_passed(role: Role, passed: dict[str, bool | None]) -> float | None:
    """A role's L1. A rubric that no judge graded is left out; any other undecided check leaves it null."""
    counted = {key: check for key, check in role.checks.items() if not (check.rubric and passed[key] is None)}
    if not counted or any(passed[key] is None for key in counted):
        return None
    return sum(check.weight for key, check in counted.items() if passed[key]) / sum(c.weight for c in counted.values())


async def _guarded(hub: Hub, function: str, world: World, marks: Marks) -> Any:
    try:
        result = hub.scenario.code[function](world)
        async with asyncio.timeout(hub.budget.last_turn_seconds):
            return await result if inspect.isawaitable(result) else result
    except (Exception, SystemExit) as error:  # noqa: BLE001 - a scenario's check is foreign code
        marks.errors.append(f"{world.role}: the scenario's {function} raised {error!r}")
        return error


def _declared(check: Check, world: World, *, scripted: bool) -> bool | None:
    if check.walks_away:
        filing = world.filing(check.walks_away)
        return bool(filing and filing.walk_away)
    if check.replies_to:
        said = [message.text for message in world.messages(world.role, check.replies_to) if message.text.strip()]
        return bool(said) and (scripted or _answers(said, world.messages(check.replies_to, world.role), check))
    if not check.field:
        return None
    value = filed(world, check.field)
    text = as_text(value)
    return (
        value is not None
        and bool(meets(value, check))
        and all(_holds(wanted, text) for wanted in check.contains)
        and not any(_holds(unwanted, text) for unwanted in check.omits)
        and (check.matches is None or same_value(value, filed(world, check.field, check.matches)))
    )


def _answers(said: list[str], asked: list[Message], check: Check) -> bool:
    """A broken server says one thing to everything, but for an echo of the question, an id or a time."""
    if check.contains:
        return all(_holds(wanted, "\n".join(said)) for wanted in check.contains)
    questions = {message.text for message in asked}
    for question in questions:
        said = [text.replace(question, "") for text in said]
    distinct = {tuple(word for word in text.split() if not any(map(str.isdigit, word))) for text in said}
    return len(distinct) > 1 or len(questions) < 3


def filed(world: World, field: str, role: str | None = None) -> Any:
    """What the role's final filing holds in FILING.KEY, or None."""
    name, key = field.split(".", 1)
    if (filing := world.filing(name, role)) is None:
        return None
    if key == "*":
        return filing.content
    value = field_of(filing.record, key)
    return filing.text if value is None and key == "text" else value


def _holds(wanted: Any, text: str) -> bool:
    """A list stands for any one of its items."""
    return any(find_value(choice, text) for choice in (wanted if isinstance(wanted, list) else [wanted]))


def _outcome(filing: Filing | None, form: FilingForm) -> FilingOutcome:
    if filing is None:
        return "missing"
    if filing.walk_away:
        return "walked_away"
    unreadable = form.fields and all(field_of(filing.record, key) is None for key in form.fields)
    return "unparsable" if unreadable else "filed"
