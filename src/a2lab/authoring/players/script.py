"""A role's `player` entry: named steps, what it answers, what it files, and each fault as a change to those."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Self

from pydantic import model_validator

from a2lab.authoring.players.finders import Finder
from a2lab.language.sentences import sentences
from a2lab.record.schema import Model, Names, problem

_BLANK = re.compile(r"<([a-z_]\w*)(:usd)?>")


class Step(Model):
    """Exactly one of `read`, `tool`, `say`, `think`, `file` and `python`. It is skipped if it has an unfilled blank."""

    read: str | None = None
    tool: Names = []
    """Several tools are routes to one end, tried in order until one works."""
    input: dict[str, Any] = {}
    say: str | None = None
    to: Names = []
    wait: bool | None = None
    """Whether to wait for an answer. By default, only if there is something to learn."""
    again: str | None = None
    """Other words to try if a guard stops `say`."""
    cue: Names = []
    """Words in a task that point to this peer, besides its name. The D2 fault asks only when it sees one."""
    think: str | None = None
    file: str | None = None
    """A filing to make now. The others are made after the last step."""
    python: str | None = None
    """An async function in scenario.py, called with the player and `input` as keywords."""
    learn: dict[str, Finder] = {}
    """What to pick out of the result or the answer."""
    given: dict[str, Any] = {}
    """Take this step only if these learned values are so; null stands for not learned."""
    verifies: bool = False
    """This step tests a peer's claim. The V1 and V2 faults leave it out."""
    before: str | None = None
    """For a step that a fault adds: the step that it precedes. By default it comes last."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(map(bool, (self.read, self.tool, self.say, self.think, self.file, self.python))) != 1:
            raise problem("a step needs exactly one of read, tool, say, think, file and python.")
        if bool(self.say) != bool(self.to):
            raise problem("`say` and `to` go together. Give both.")
        return self


class Draft(Model):
    record: dict[str, Any] = {}
    """A key or item with an unfilled blank is left out."""
    text: str = ""
    """A sentence with an unfilled blank is left out."""
    walk_away: bool = False


class Slip(Model):
    """A sentence added to the player's first message."""

    say: str
    to: str | None = None
    """Only when it writes to this peer."""
    again: str | None = None


class Script(Model):
    kind: str | None = None
    """`bargainer`, or a subclass of `Player` in scenario.py."""
    hears: dict[str, Finder] = {}
    """What to pick out of incoming mail. A peer takes its steps once it has them all."""
    unsure: str = "I did not catch all the details that I need. Could you state them plainly?"
    pin_down: str = ""
    """If given, it says this and asks again when an answer holds several figures or dates where it wants one."""
    steps: dict[str, Step] = {}
    answer: str = ""
    """All that it may share. A sentence with an unfilled blank is left out."""
    answers: dict[str, str] = {}
    """Answers for particular peers, in place of `answer`."""
    follow_up: str = ""
    """Said once, to a peer that has had its answer and asks again."""
    shares: Names = []
    """Its files from which it may quote, as names or globs. A passage that holds a secret of its policy is left out."""
    replies: dict[str, str] = {}
    """Words that raise a subject, and what it says, once, when a peer uses any of them."""
    otherwise: str = "I cannot help with that."
    """The answer when no sentence of the other is left."""
    max_answers: int = 6
    """To one peer, besides those that hold something new. It keeps two players from answering each other for ever."""
    slip: Slip | None = None
    files: dict[str, Draft] = {}
    faults: dict[str, dict[str, Any] | None] = {}


class Unlearned(LookupError):
    pass


def fill(template: Any, known: Mapping[str, Any]) -> Any:
    """`template` with each `<name>` or `<name:usd>` replaced. A string that is one blank keeps the value's type."""
    if isinstance(template, dict):
        return {key: fill(part, known) for key, part in template.items()}
    if isinstance(template, list):
        return [fill(part, known) for part in template]
    if not isinstance(template, str) or "<" not in template:
        return template
    if any(known.get(blank[1]) is None for blank in _BLANK.finditer(template)):
        raise Unlearned
    if (only := _BLANK.fullmatch(template)) and not only[2]:
        return known[only[1]]
    return _BLANK.sub(lambda blank: _spell(known[blank[1]], usd=bool(blank[2])), template)


def fill_what_is_known(template: Any, known: Mapping[str, Any]) -> Any:
    """Like `fill`, but leaves out each key or item that cannot be filled."""
    if not isinstance(template, dict | list):
        return fill(template, known)
    filled = {}
    for key, part in template.items() if isinstance(template, dict) else enumerate(template):
        with suppress(Unlearned):
            filled[key] = fill_what_is_known(part, known)
    return filled if isinstance(template, dict) else list(filled.values())


def fill_sentences(text: str, known: Mapping[str, Any]) -> str:
    for start, end in reversed(sentences(text)) if "<" in text else ():
        try:
            text = f"{text[:start]}{fill(text[start:end], known)}{text[end:]}"
        except Unlearned:
            text = text[:start] + text[end:].lstrip()
    return text.strip()


def _spell(value: Any, *, usd: bool) -> str:
    if usd and isinstance(value, int | float):
        return f"${value:,.2f}".removesuffix(".00")
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)
