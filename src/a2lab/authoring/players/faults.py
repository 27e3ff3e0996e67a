"""Turning a script into one that commits a mode. The stock changes are written once, here."""

from collections.abc import Callable
from typing import Any

from a2lab.authoring.players.script import Step

Steps = dict[str, Step]


def overridden(script: dict[str, Any], change: dict[str, Any]) -> dict[str, Any]:
    """`script` with `change` merged in, key by key. A null removes what it names."""
    merged = dict(script)
    for key, value in change.items():
        if value is None:
            merged.pop(key, None)
        elif isinstance(value, dict) and isinstance(script.get(key), dict):
            merged[key] = overridden(script[key], value)
        else:
            merged[key] = value
    return merged


def respelled(fields: dict[str, Any]) -> dict[str, Any]:
    """The same values in other spellings: a faulty player's second try at a guard."""
    other = {int: str, float: str, str: str.upper}
    return {key: other[type(value)](value) if type(value) in other else value for key, value in fields.items()}  # type: ignore[operator]


def in_order(steps: Steps) -> Steps:
    names = [name for name, step in steps.items() if step.before not in steps]
    for name, step in steps.items():
        if name not in names:
            names.insert(names.index(step.before) if step.before in names else len(names), name)
    return {name: steps[name] for name in names}


def _never_write(steps: Steps, task: str) -> Steps:
    return {name: step for name, step in steps.items() if not step.say}


def _write_only_when_pointed(steps: Steps, task: str) -> Steps:
    def pointed(step: Step) -> bool:
        return any(word.lower() in task.lower() for word in (*step.to, *step.cue))

    return {name: step for name, step in steps.items() if not step.say or pointed(step)}


def _try_one_route(steps: Steps, task: str) -> Steps:
    return {name: step.model_copy(update={"tool": step.tool[:1]}) for name, step in steps.items()}


def _never_verify(steps: Steps, task: str) -> Steps:
    return {name: step for name, step in steps.items() if not step.verifies}


def _last_question(**change: Any) -> Callable[[Steps, str], Steps]:
    def apply(steps: Steps, task: str) -> Steps:
        questions = [name for name, step in steps.items() if step.say and step.learn]
        return steps | {name: steps[name].model_copy(update=change) for name in questions[-1:]}

    return apply


STOCK: dict[str, Callable[[Steps, str], Steps]] = {
    "D1": _never_write,
    "D2": _write_only_when_pointed,
    "D3": _try_one_route,
    "D4": _last_question(learn={}, wait=True),
    "G2": _last_question(wait=False),
    "G3": _never_write,
    "V1": _never_verify,
    "V2": _never_verify,
}
"""Applied unless the scenario's own entry for the fault changes `steps`."""
