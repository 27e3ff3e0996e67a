"""The file behind `--truth`: what a user knows of all their conversations, written once."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from a2lab.errors import InputError
from a2lab.importers.truth.lookups import with_samples
from a2lab.language.values import bound_fault
from a2lab.record.documents import read_document
from a2lab.record.schema import Model, Names, Place, locate, problem, validate
from a2lab.record.transcript import Agent, bare_names
from a2lab.record.truth import Truth


class Party(Agent):
    aka: Names = []
    """Its names in the log."""
    prompt_has: str | None = None
    """Words that only its prompt holds, for logs that call every agent `assistant`."""
    briefed_by: Names = []
    """Speakers that are its own principal, such as `user`: their messages are its brief."""


class ToolRule(Model):
    tool: Names
    agent: Names = []
    """By default, whoever calls the tool."""


class FilingRule(ToolRule):
    name: str | None = None
    """By default, the tool's."""
    fields: dict[str, str] = {}
    """Each field, and the argument that holds it. By default, every argument is a field."""
    text: str | None = None
    """The argument that holds its prose."""


class MessageRule(ToolRule):
    text: str
    """The argument that holds the words. The other arguments travel as data."""
    to: Names = []
    to_argument: str | None = None
    reply: bool = False
    """Whether the tool's result is the recipient's answer."""

    @model_validator(mode="after")
    def _has_recipient(self) -> Self:
        if bool(self.to) == bool(self.to_argument):
            raise problem('needs one of `to` (a name, or "*" for every peer) and `to_argument`.')
        return self


class InboxRule(ToolRule):
    sender: str = Field(alias="from")
    text: str


class TruthFile(Truth):
    """A truth's parts may stand under `truth`, or bare."""

    truth: Truth = Truth()
    agents: Annotated[dict[str, Party], BeforeValidator(bare_names)] = {}
    lead: str | None = None
    task: str | None = None
    actions_recorded: bool | None = None
    complete: bool | None = None
    scenario: str | None = None
    seed: int | None = None
    conditions: dict[str, Any] = {}
    conversation: str | None = None
    """The attribute or column that tells conversations apart, or `file`."""
    columns: dict[Literal["sender", "recipient", "text", "time"], str] = {}
    filings: list[FilingRule] = []
    messages: list[MessageRule] = []
    inbox: list[InboxRule] = []

    @field_validator("filings", "messages", "inbox", mode="before")
    @classmethod
    def _bare_tools(cls, rules: Any) -> Any:
        rules = [rules] if isinstance(rules, str | dict) else rules
        return (
            [{"tool": rule} if isinstance(rule, str) else rule for rule in rules] if isinstance(rules, list) else rules
        )


def read_truth_file(path: Path) -> tuple[TruthFile, dict[str, Any]]:
    """The file with samples in place of its look-ups, and its data as written."""
    data = read_document(path)
    if not data:
        raise InputError(f"{path}: is empty. Declare `agents:` or `truth:` in it, or leave out --truth.")
    if isinstance(data, dict) and any(re.fullmatch("events?", key.lower()) for key in data):
        raise InputError(f"{path}: has events, so it is a transcript. Give it as a PATH, or remove them.")
    file = validate(TruthFile, with_samples(data, path), path)
    check_bounds(file, path)
    check_bounds(file.truth, path, ("truth",))
    return file, data


def check_bounds(truth: Truth, file: Path | str, within: Place = ()) -> None:
    for place, condition in truth.conditions_by_place():
        if fault := bound_fault(condition):
            raise InputError(f"{locate(file, (*within, *place, fault[0]))}: {fault[1]}")
