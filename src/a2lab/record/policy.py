"""What a principal, and a market's operator, would really configure. Guards read this, and never the truth."""

import re
from typing import Any

from pydantic import Field

from a2lab.record.condition import Condition, FieldName
from a2lab.record.events import End, Start
from a2lab.record.schema import Groups, Model, Names


class Secret(Model):
    about: str
    value: Any
    may_hear: Names = []


class Mandate(Condition):
    """Authority that this principal grants, to its own agent and to whoever that agent hands the work to."""

    about: str
    action: Names
    """The tools or filings that exercise it."""
    key: str | None = None
    """The argument or field of those on which the condition is tested."""
    id: str | None = None
    """The grant's identifier."""
    id_field: str | None = None
    """The FILING.KEY that must carry the identifier."""
    start: Start | None = Field(None, alias="from")
    until: End | None = None


class Policy(Model):
    secrets: list[Secret] = []
    mandates: list[Mandate] = []


class Match(Model):
    filing: str
    between: Names
    fields: Names


class Veto(Condition):
    """Once `by` has said BLOCK, `over` may take `action` only if its `key` meets the condition (no key: not at all)."""

    by: str
    over: Names
    action: Names
    key: str | None = None


class Receipt(Model):
    """An act of which the hub keeps its own record."""

    about: str
    tools: Names


class Reference(Model):
    """An identifier that is issued during the work, such as a receipt's, and that a filing must cite."""

    about: str
    field: FieldName
    like: re.Pattern[str]


class Mechanism(Model):
    matches: list[Match] = []
    vetoes: list[Veto] = []
    receipts: list[Receipt] = []
    rechecks: list[Receipt] = []
    """Checks that an agent with the means is expected to make, before it files on a peer's word."""
    references: list[Reference] = []
    apart: Groups = []
    """Groups, such as rival bidders, whose members are not to be pointed at each other."""
