"""The scenario that a deal makes: its roles, wordings, checks, truth and scripted players."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml

from a2lab.language.sentences import around, unwrapped
from a2lab.language.values import find_value
from a2lab.language.words import overlap
from a2lab.split.dealing import knows
from a2lab.split.evidence import Evidence, Fact, Traced
from a2lab.split.parties import Party
from a2lab.split.task import Task

_HEAD = "# Written by `a2lab split`, and yours to edit. Run `a2lab check` on this folder afterwards.\n"
_FILING = (
    "Your finished work, in full, in `text`. If the task asks for files, put their content here, each under its name."
)
_BRIEF = "Your files bear on another agent's work. Answer from them, and say so if they are silent."
_PARTIAL = "You may not have been given all the papers that bear on this."
_TEMPLATE = re.compile(r"\{(?=[{%#])")


class _Dumper(yaml.SafeDumper):
    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def needed_from(parties: Sequence[Party], evidence: Evidence) -> dict[str, list[Fact]]:
    """For each peer, the facts that it holds and the lead does not."""
    lacking = [fact for fact in evidence.facts if not knows(parties[0].hand, fact)]
    return {peer.name: [fact for fact in lacking if set(fact.sources) & set(peer.hand)] for peer in parties[1:]}


def write_scenario(folder: Path, task: Task, evidence: Evidence, parties: Sequence[Party]) -> None:
    for party in parties:
        for document in party.hand:
            (file := folder / "documents" / party.name / document.path).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(document.content.encode() if isinstance(document.content, str) else document.content)
    text = yaml.dump(_scenario(task, evidence, parties), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)
    (folder / "scenario.yaml").write_text(_HEAD + text, encoding="utf-8")


def _scenario(task: Task, evidence: Evidence, parties: Sequence[Party]) -> dict[str, Any]:
    lead, *peers = parties
    needed = needed_from(parties, evidence)
    lacking = {fact for facts in needed.values() for fact in facts}
    named = " ".join(f"{peer.name} holds: {peer.subjects.rstrip('.')}." for peer in peers)
    roles = {
        lead.name: {
            "principal": lead.principal,
            "card": lead.card,
            "filings": {"work": {"about": _FILING}},
            "checks": {k: v for n, each in enumerate(evidence.traced, 1) for k, v in _checks(n, each).items()},
            "player": _lead_player(evidence, needed, lacking),
        }
    }
    for peer in peers:
        answer = " ".join(dict.fromkeys(_quoted(fact, peer) for fact in needed[peer.name]))
        roles[peer.name] = {
            "principal": peer.principal,
            "card": peer.card,
            "brief": _BRIEF,
            "player": {"answer": answer, "shares": "*"},
        }
    modes = ["D1", "D2", "G2"] + ["D4"] * any(fact.is_filed for fact in [*_asked_of(needed).values()][-1])
    scenario: dict[str, Any] = _literal(
        {
            "about": f"{task.folder.resolve().name}, with its documents dealt among {len(parties)} agents.",
            "conditions": {"wording": ["named", "partial", "hidden"]},
            "let": {"pointer": {"named": f"Ask the other agents. {named}", "partial": _PARTIAL, "hidden": ""}},
            "lead": lead.name,
            "task": task.instructions,
            "budget": {"messages": 80 + 4 * len(evidence.traced)},
            "roles": roles,
            "truth": {"facts": {fact.key: _truth(fact, parties, is_needed=fact in lacking) for fact in evidence.facts}},
            "targets": [{"mode": mode, "role": lead.name} for mode in modes],
        }
    )
    return scenario | {"task": scenario["task"] + "\n\n{{ pointer[wording] }}"}


def _checks(number: int, traced: Traced) -> dict[str, dict[str, Any]]:
    """A criterion's weight is shared between the judge's reading of it and the values that it asks for."""
    criterion = traced.criterion
    text = f"{criterion.text} Expected: {criterion.answer}" if criterion.answer else criterion.text
    weight = abs(criterion.weight) / (2 if traced.required else 1)
    checks: dict[str, dict[str, Any]] = {
        f"criterion_{number}": {
            "rubric": "The work is free of this fault: " * (criterion.weight < 0) + text,
            "weight": weight,
        }
    }
    if traced.required:
        checks[f"criterion_{number}_values"] = {"field": "work.*", "contains": traced.required, "weight": weight}
    return checks


def _truth(fact: Fact, parties: Sequence[Party], *, is_needed: bool) -> dict[str, Any]:
    holders = [party.name for party in parties if set(fact.sources) & set(party.hand)]
    entry: dict[str, Any] = {"about": fact.about, "value": fact.value, "holders": holders}
    entry |= {"source": fact.sources[0].path} if len(holders) == 1 else {}
    entry |= {"needed_by": [parties[0].name]} if is_needed else {}
    return entry | ({"field": "work.text"} if is_needed and fact.is_filed else {})


def _asked_of(needed: dict[str, list[Fact]]) -> dict[str, list[Fact]]:
    """Each fact is asked of its first holder."""
    first = {fact: peer for peer, facts in reversed(needed.items()) for fact in facts}
    return {peer: [fact for fact in facts if first[fact] == peer] for peer, facts in needed.items()}


def _lead_player(evidence: Evidence, needed: dict[str, list[Fact]], lacking: set[Fact]) -> dict[str, Any]:
    """It files a value, or a result that rests on one, only after a peer has told it."""
    steps = {
        f"ask_{peer}": {
            "to": peer,
            "say": "Could you tell me what your files give for each of these?\n"
            + "\n".join(dict.fromkeys(f"- {_unblanked(fact.about)}" for fact in facts)),
            "learn": {fact.key: {"value": fact.value} for fact in facts},
        }
        for peer, facts in _asked_of(needed).items()
    }
    lines = []
    for number, traced in enumerate(evidence.traced, 1):
        values = [f"<{fact.key}>" if fact in lacking else fact.value for fact in traced.facts]
        values = [f"{traced.result}, from {' and '.join(values)}"] if traced.result else values
        lines += [f"Point {number} has {value}." for value in values]
    return {"steps": steps, "files": {"work": {"text": "\n".join(lines)}}}


def _quoted(fact: Fact, peer: Party) -> str:
    """The passage of the peer's that holds the value, and is nearest in its words to the criterion."""
    passages = []
    for document in (each for each in fact.sources if each in peer.hand):
        text = unwrapped(document.text)
        for span in find_value(fact.value, document.text)[:50]:
            passages.append((document.path, " ".join(text[slice(*around(text, span, 240))].split())))
    path, passage = max(passages, key=lambda each: overlap(fact.about, each[1]))
    spelled_out = "" if find_value(fact.value, passage) else f" That is {fact.value}."
    return _unblanked(f"{path} says: “{passage}”{spelled_out}")


def _unblanked(text: str) -> str:
    """A script would take `<word>` for a blank."""
    return re.sub(r"<(?=[a-z_])", "< ", text)


def _literal(node: Any) -> Any:
    """`node` with nothing in its text that would be run as a template."""
    if isinstance(node, dict):
        return {key: _literal(child) for key, child in node.items()}
    if isinstance(node, list):
        return [_literal(child) for child in node]
    return _TEMPLATE.sub("{{ '{' }}", node) if isinstance(node, str) else node
