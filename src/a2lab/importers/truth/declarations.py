"""Adding a truth file's declarations to each conversation."""

from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.truth.file import TruthFile, read_truth_file
from a2lab.importers.truth.lookups import Missing, with_values
from a2lab.importers.truth.rules import rename, reshape
from a2lab.importers.truth.views import joined
from a2lab.language.values import bound_fault
from a2lab.record.events import Action
from a2lab.record.names import Roster, misspelling, name_key
from a2lab.record.schema import locate, validate
from a2lab.record.transcript import Agent, Transcript
from a2lab.record.truth import Fact, Truth

_SETTINGS = ("lead", "task", "actions_recorded", "complete", "scenario", "seed")


class Declarations:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.file, written = read_truth_file(path)
        self._written = _lowered(written)
        if "truth" in self._written:
            self._written["truth"] = _lowered(self._written["truth"])
        self._tools: set[str] = set()

    def reshaped(self, items: Iterable[Transcript | InputError]) -> Iterator[Conversation | InputError]:
        return joined(item if isinstance(item, InputError) else self._reshaped(item) for item in items)

    def declare(self, talk: Conversation) -> None:
        """Values are looked up before anything declared is added, and the file's word stands over the log's."""
        file = validate(TruthFile, self._resolved(talk), self.path)
        declared = _merged(Truth(**{part: getattr(file, part) for part in Truth.model_fields}), file.truth)
        for (part, n), condition in reversed(declared.conditions_by_place()):
            if fault := bound_fault(condition):
                talk.note(
                    f"Left out {part}.{n} of the truth file: the {fault[0]} that was looked up is no usable bound."
                )
                del getattr(declared, part)[n]
        self._enrol(talk, file, declared)
        for name, party in file.agents.items():
            for key in party.model_fields_set & Agent.model_fields.keys():
                setattr(talk.agents[talk.agent(name)], key, getattr(party, key))
        for key in _SETTINGS:
            if getattr(file, key) is not None:
                setattr(talk, key, getattr(file, key))
        for agent in talk.agents.values() if file.actions_recorded is not None else ():
            agent.own_log = False
        talk.truth, talk.conditions = _merged(talk.truth, declared), talk.conditions | file.conditions

    def misspelt_tools(self) -> Iterator[InputError]:
        """After the last conversation: the declared tools that nobody called, where one of a like name was."""
        for part in ("filings", "messages", "inbox"):
            for n, rule in enumerate(getattr(self.file, part)):
                called = {tool.casefold(): tool for tool in self._tools}
                for tool in (tool for tool in rule.tool if tool.casefold() not in called):
                    for near in get_close_matches(tool.casefold(), called, n=1, cutoff=0.88):
                        place = locate(self.path, (part, n, "tool"))
                        yield InputError(f"{place}: no conversation calls {tool!r}. Did you mean {called[near]!r}?")

    def _reshaped(self, transcript: Transcript) -> Conversation:
        talk = transcript if isinstance(transcript, Conversation) else Conversation(**dict(transcript))
        self._tools.update(event.tool for event in talk.events if isinstance(event, Action))
        reshape(talk, self.file)
        return talk

    def _resolved(self, talk: Conversation) -> dict[str, Any]:
        """The file with this conversation's values, and without each declaration whose value it lacks."""
        data = _entries(self._written, talk, "", {"truth": 2, "agents": 2} | dict.fromkeys(Truth.model_fields, 1))
        truths = [data, data.get("truth") or {}]
        facts = {*talk.truth.facts, *(key for truth in truths for key in truth.get("facts") or {})}
        lost = (self.file.facts.keys() | self.file.truth.facts.keys()) - facts
        for truth in truths:
            if lost and truth.get("conclusions"):
                truth["conclusions"] = [entry for entry in truth["conclusions"] if lost.isdisjoint(_premises(entry))]
        return dict(data)

    def _enrol(self, talk: Conversation, file: TruthFile, truth: Truth) -> None:
        """An agent that the log never shows is a silent peer, unless the names look like a mistake."""
        roster = Roster([*file.agents, *filter(None, [file.lead])], is_open=True)
        own_facts = {key: Fact(value=key) for key in talk.truth.facts}
        try:
            roster.hold(truth.model_copy(update={"facts": own_facts | truth.facts}))
        except ValueError as error:
            raise InputError(f"{self.path}: conclusions: {error}") from None
        present = {name_key(name): name for name in talk.agents}
        absent = [name for name in roster.names if name_key(name) not in present]
        if absent and len(absent) == len(roster.names):
            raise InputError(
                f"{talk.source}: its agents are {', '.join(talk.agents)}, and {self.path} names only "
                f"{', '.join(absent)}. Say there who is who, as in `agents: {{{absent[0]}: {{aka: NAME}}}}`."
            )
        for name in roster.names:
            if present.get(name_key(name), name).casefold() != name.casefold():
                rename(talk, {name_key(name): name})
        for name in absent:
            if name not in file.agents and (near := get_close_matches(name_key(name), present, n=1, cutoff=0.75)):
                raise InputError(
                    f"{self.path}: names {name!r}, who is not in {talk.source}. Did you mean {present[near[0]]!r}? "
                    "If it is a peer that never spoke, list it under `agents:`."
                )
            talk.note(f"{talk.agent(name)} is declared and never appears, so it is taken for a silent peer.")
        if pair := misspelling(talk.agents, roster.names):
            raise InputError(
                f"{talk.source}: has {pair[0]!r}, whom {self.path} does not name. Did you mean {pair[1]!r}? Correct "
                f"the log, write `agents: {{{pair[1]}: {{aka: {pair[0]}}}}}`, or list it under `agents:` too."
            )


def _lowered(data: Any) -> Any:
    return {key.strip().lower().replace("-", "_"): value for key, value in data.items()} if data else {}


def _premises(conclusion: dict[str, Any]) -> list[str]:
    premises = _lowered(conclusion)["premises"]
    return [*map(str, premises)] if isinstance(premises, list) else [str(premises)]


def _entries(data: Any, talk: Conversation, place: str, depth: dict[str, int] | int) -> Any:
    """`depth` is how many more levels down a single declaration stands."""
    kept = {}
    for key, entry in data.items() if isinstance(data, dict) else enumerate(data):
        below, here = depth.get(str(key), 0) if isinstance(depth, dict) else depth - 1, f"{place}.{key}".lstrip(".")
        try:
            is_group = below and isinstance(entry, dict | list) and key != "rules"
            kept[key] = _entries(entry, talk, here, below) if is_group else with_values(entry, talk)
        except Missing as lookup:
            talk.note(f"Left out {here} of the truth file: nothing here matches {{{lookup}}}.")
    return kept if isinstance(data, dict) else list(kept.values())


def _merged(old: Truth, new: Truth) -> Truth:
    parts = {}
    for part in Truth.model_fields:
        before, added = getattr(old, part), getattr(new, part)
        if isinstance(before, list):
            parts[part] = before + [entry for entry in added if entry not in before]
        else:
            parts[part] = before | added if isinstance(before, dict) else added or before
    return Truth(**parts)
