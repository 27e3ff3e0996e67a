"""Names by which one part of a scenario points to another. Misspelt, each would silently switch something off."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from a2lab.record.condition import Condition
from a2lab.record.schema import Place
from a2lab.scenario.spec import Setting, Spec
from a2lab.taxonomy import MODES

Use = tuple[str, str, Collection[str], Place]
"""What kind of thing is named, the name, the names that there are, and where it stands."""


def switches(node: Any, conditions: Mapping[str, list[Setting]], place: Place = ()) -> Iterator[Use]:
    """The conditions' values that `when` entries wait for."""
    for key, child in node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ():
        if key != "when":
            yield from switches(child, conditions, (*place, key))
        elif isinstance(child, dict):
            for name in child.keys() & conditions.keys():
                for value in child[name] if isinstance(child[name], list) else [child[name]]:
                    yield name, str(value), list(map(str, conditions[name])), (*place, key)


def controlled(spec: Spec, conditions: Mapping[str, list[Setting]]) -> Iterator[Use]:
    """The conditions that controls name."""
    for index, control in enumerate(spec.controls):
        for name, value in control.items():
            yield "condition", name, conditions, ("controls", index)
            yield name, str(value), list(map(str, conditions.get(name, ()))), ("controls", index)


def roles_named(spec: Spec, roles: Collection[str]) -> Iterator[Use]:
    named: list[tuple[Place, list[Any]]] = [
        *((("topologies", key, name), [name, *seen]) for key, m in spec.topologies.items() for name, seen in m.items()),
        *((("timeline", i), [cue.after_message_to]) for i, cue in enumerate(spec.timeline)),
        *((("mechanism", "matches", i), match.between) for i, match in enumerate(spec.mechanism.matches)),
        *((("mechanism", "vetoes", i), [veto.by, *veto.over]) for i, veto in enumerate(spec.mechanism.vetoes)),
        *((("mechanism", "apart", i), group) for i, group in enumerate(spec.mechanism.apart)),
    ]
    for name, role in spec.roles.items():
        named += [(("roles", name, "policy", "secrets"), secret.may_hear) for secret in role.policy.secrets]
        named += [(("roles", name, "player", "peer"), [(role.player or {}).get("peer")])]
    return (("role", str(name), roles, place) for place, names in named for name in names if name)


def own_parts(spec: Spec) -> Iterator[Use]:
    """The fields that a role's checks test, and the modes that its player can commit."""
    for name, role in spec.roles.items():
        for key, check in role.checks.items():
            filing, _, field = (check.field or "").partition(".")
            if field and (fields := role.filings[filing].fields):
                known = [*map(_folded, fields), "text", "*"]
                yield "field", _folded(field), known, ("roles", name, "checks", key, "field")
        if isinstance(faults := (role.player or {}).get("faults"), dict):
            yield from (("mode", code.upper(), MODES, ("roles", name, "player", "faults", code)) for code in faults)


def tests_of_values(spec: Spec) -> Iterator[tuple[Place, Condition]]:
    yield from ((("truth", *place), each) for place, each in spec.truth.conditions_by_place())
    yield from ((("mechanism", "vetoes", i), veto) for i, veto in enumerate(spec.mechanism.vetoes))
    for name, role in spec.roles.items():
        yield from ((("roles", name, "checks", key), check) for key, check in role.checks.items())
        yield from ((("roles", name, "policy", "mandates", i), each) for i, each in enumerate(role.policy.mandates))


def _folded(field: str) -> str:
    return field.partition(".")[0].lower().replace(" ", "_").replace("-", "_")


def filings_named(spec: Spec, filings: Collection[str]) -> Iterator[Use]:
    truth, mechanism = spec.truth, spec.mechanism
    named: list[tuple[Place, str | None]] = [
        *((("truth", "facts", key, "field"), fact.field) for key, fact in truth.facts.items()),
        *((("truth", "limits", i, "field"), limit.field) for i, limit in enumerate(truth.limits)),
        *((("truth", "links", i, "field"), link.field) for i, link in enumerate(truth.links)),
        *((("truth", "conclusions", i, "field"), each.field) for i, each in enumerate(truth.conclusions)),
        *((("truth", "agreements", i, "filing"), each.filing) for i, each in enumerate(truth.agreements)),
        *((("mechanism", "matches", i, "filing"), match.filing) for i, match in enumerate(mechanism.matches)),
        *((("mechanism", "references", i, "field"), each.field) for i, each in enumerate(mechanism.references)),
        *((("timeline", i, "after_filing"), cue.after_filing) for i, cue in enumerate(spec.timeline)),
    ]
    return (("filing", name.split(".")[0], filings, place) for place, name in named if name)
