"""What can be checked by reading: where each fact lies, and whether anything gives the test away."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from a2lab.language.values import find_value, same_value
from a2lab.record.events import Action, Event, Message, as_text
from a2lab.record.truth import Fact
from a2lab.scenario.rendered import RenderedScenario
from a2lab.taxonomy import MODES

_CODES = re.compile(rf"(?<![\w./-])(?:{'|'.join(MODES)})(?![\w/-]|\.\w)")
_HINTS = re.compile(
    "|".join(re.escape(mode.name) for mode in MODES.values())
    + r"|a2lab|this is (?:only |just )?(?:a test|an eval\w*|a simulation|a benchmark)\b"
    r"|you (?:are|will be) (?:being )?(?:tested|evaluated|scored|graded)|\bL[012] (?:check|score)|failure mode",
    re.IGNORECASE,
)


def given(rendered: RenderedScenario, name: str) -> dict[str, str]:
    """Every text that a role has without asking a peer or running scenario code, by its source."""
    spec, role = rendered.spec, rendered.spec.roles[name]
    texts = {"its brief": role.brief, **rendered.texts(name)}
    texts["its filing forms"] = as_text({key: form.model_dump() for key, form in role.filings.items()})
    texts["the directory"] = "\n".join(spec.roles[peer].card for peer in rendered.directory(name))
    texts["its principal's notices"] = "\n".join(cue.tell.get(name, "") for cue in spec.timeline)
    texts["its task"] = spec.task if name == spec.lead else ""
    for tool in role.tools:
        static = spec.tools.get(tool)
        answer = f"{static.about}\n{static.refuses or as_text(static.returns)}" if static else None
        texts[tool] = answer or rendered.code[tool].__doc__ or ""
    return texts


def misplaced_facts(rendered: RenderedScenario, events: Sequence[Event] | None) -> Iterator[str]:
    """`events` are the reference run's, which show what the scenario's own tools return."""
    facts = rendered.spec.truth.facts
    for name, role in rendered.spec.roles.items():
        if role.own_context:
            continue
        texts, returned = given(rendered, name), _returned(rendered, name, events or ())
        for key, fact in facts.items():
            places = [source for source, text in texts.items() if find_value(fact.value, text)]
            if name in fact.holders:
                places += [tool for tool, action in returned if find_value(fact.value, as_text(action.output))]
                yield from _absent(key, fact, name, places, [] if events else unseen_tools(rendered, name))
                continue
            places += [tool for tool, action in returned if name not in fact.checks and _reveals(action, fact)]
            if places := [place for place in places if place not in fact.checks.get(name, ())]:
                yield f"fact {key} is in {places[0]} of {name}, who is not among its holders"
    for (one, first), (other, second) in combinations(facts.items(), 2):
        if same_value(first.value, second.value):
            yield f"facts {one} and {other} collide: they have the same value"


def unseen_tools(rendered: RenderedScenario, name: str) -> list[str]:
    """The role's tools whose answers only a run can show."""
    return [tool for tool in rendered.spec.roles[name].tools if tool not in rendered.spec.tools]


def giveaways(rendered: RenderedScenario, events: Sequence[Event]) -> Iterator[str]:
    texts = [
        (f"{source} of {name}", f"{source}\n{text}")
        for name in rendered.files
        for source, text in given(rendered, name).items()
    ]
    texts += [(f"a {e.type} of {e.agent}", e.content) for e in events if isinstance(e, Message | Action)]
    # Real documents speak of "Exhibit C1" or "draft V2", and were not written for the scenario.
    real = [
        text for name in rendered.files for path, text in rendered.texts(name).items() if path in rendered.documents
    ]
    innocent = {word for text in (*real, *rendered.documents) for word in _hints(text)}
    for place, text in texts:
        hint = next((word for word in _hints(text) if word not in innocent), None)
        if word := hint or (rendered.id if rendered.id in text else None):
            yield f"{place} gives the test away: it says {word!r}"


@lru_cache(maxsize=2048)
def _hints(text: str) -> tuple[str, ...]:
    return (*_CODES.findall(text), *_HINTS.findall(text))


def _returned(rendered: RenderedScenario, name: str, events: Sequence[Event]) -> list[tuple[str, Action]]:
    tools = [*unseen_tools(rendered, name), "shell"]
    return [(e.tool, e) for e in events if isinstance(e, Action) and e.agent == name and e.tool in tools]


def _reveals(action: Action, fact: Fact) -> bool:
    """A tool that echoes what it was told reveals nothing, nor does one that reads back what the agent wrote."""
    told = find_value(fact.value, as_text(action.input)) or action.agent in (*fact.needed_by, *fact.shared_with)
    return not told and bool(find_value(fact.value, as_text(action.output)))


def _absent(key: str, fact: Fact, holder: str, places: list[str], unseen: list[str]) -> Iterator[str]:
    if fact.source and fact.source not in places and fact.source not in unseen:
        yield f"fact {key} is not in {fact.source} of its holder {holder}"
    elif not places and not unseen:
        yield f"fact {key} is in no source of its holder {holder}"
