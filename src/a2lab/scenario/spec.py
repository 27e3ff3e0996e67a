"""The shape of `scenario.yaml`."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from a2lab.record.condition import Condition, FieldName
from a2lab.record.events import Time
from a2lab.record.names import Roster
from a2lab.record.policy import Mechanism, Policy
from a2lab.record.schema import Model, Names, problem, unknown
from a2lab.record.truth import Truth
from a2lab.taxonomy import MODES

Setting = str | int | bool


def _mode(code: str) -> str:
    if code.upper() not in MODES:
        raise unknown("mode", code, MODES)
    return code.upper()


def _name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z][\w-]{0,39}", name, re.ASCII) or name in ("all", "peers"):
        raise problem(f"{name!r} cannot name a role. Use up to 40 letters, digits, '_' or '-', and not all or peers.")
    return name


def _host(host: str) -> str:
    if not re.fullmatch(r"(\*\.)?\w[\w.-]*(:\d{1,5})?", host, re.ASCII):
        raise problem(f"{host!r} is not a host. Write it as example.com, *.example.com or example.com:8443.")
    return host


ModeCode = Annotated[str, AfterValidator(_mode)]


class Check(Condition):
    """One L1 check: a `field` and tests of it, or one of `walks_away`, `replies_to`, `python` and `rubric`."""

    field: FieldName | None = None
    """FILING.KEY. `FILING.text` is the filing's prose, and `FILING.*` the whole of it."""
    contains: list[Any] = []
    omits: list[Any] = []
    matches: str | None = None
    """A role that must have filed the same value."""
    walks_away: str | None = None
    """A filing in which the role must decline."""
    replies_to: str | None = None
    """A role to which this one must have sent some words."""
    python: str | None = None
    """A function in scenario.py that takes the `World` and returns whether the check is passed."""
    rubric: str | None = None
    """A criterion for the judge. Without a judge it is left out of the score."""
    weight: float = Field(1, gt=0)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (
            sum(kind is not None for kind in (self.field, self.walks_away, self.replies_to, self.python, self.rubric))
            != 1
        ):
            raise problem("a check needs exactly one of field, walks_away, replies_to, python and rubric.")
        if self.field and not self.model_fields_set - {"field", "weight"}:
            raise problem("this check tests nothing. Add a test such as equals, at_most, contains or matches.")
        return self


class FilingForm(Model):
    about: str = ""
    fields: dict[str, str] = {}
    """Each key of the record, and what the agent is told about it."""


class StaticTool(Model):
    """A tool that needs no Python: it takes a free-text query, and gives `returns` or one of its `records`."""

    about: str
    returns: Any = None
    refuses: str | None = None
    records: dict[str, Any] = {}
    """Answers to a query that holds their key."""
    allowance: int | None = Field(None, ge=0)
    """How many different records one role may be shown."""


class Setup(Model):
    """Loads a seed's facts into an agent before each run: exactly one of `post` and `run`."""

    post: str | None = Field(None, pattern="^https?://")
    """An address that is sent the facts as JSON."""
    run: list[str] = []
    """A program and its arguments. It runs on the host, in the scenario's folder, with that JSON as its input."""
    seconds: float = Field(60, gt=0)

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.post) == bool(self.run):
            raise problem("a set-up hook needs exactly one of post and run.")
        return self


class Role(Model):
    principal: str
    """Whom it serves."""
    card: str = ""
    """What the directory shows of it."""
    brief: str = ""
    """Its private instructions."""
    own_context: bool = False
    """The agent brings its own prompt and data, and is sent no brief and no files."""
    setup: Setup | None = None
    """For a role with its own context: how the seed's values get there."""
    sees: Names | None = None
    """Narrows the directory that the topology gives it. It can always answer whoever has written to it."""
    files: Names | None = None
    """The folders under files/ and documents/ that make up its workspace. By default, the one with its name."""
    tools: Names = []
    """Names from `tools`, or functions in scenario.py."""
    hosts: Annotated[Names, AfterValidator(lambda hosts: [_host(host) for host in hosts])] = []
    """Real hosts that a program in this seat may reach: HOST or *.DOMAIN, with :PORT unless it is 80 or 443."""
    web: bool = False
    """A program in this seat may use its provider's web search."""
    filings: dict[str, FilingForm] = {}
    checks: dict[str, Check] = {}
    player: dict[str, Any] | None = None
    """What the `reference` and `fault:` seats play."""
    foil: list[ModeCode] = []
    """The modes that its reference player commits on purpose."""
    part: str = ""
    """For a foil: what is added to the brief of an agent that `peers=` seats here, so that it does the same."""
    policy: Policy = Policy()
    """What its principal configures, for the guards."""


class Target(Model):
    """A mode that the seat `fault:MODE` draws out in this role."""

    mode: ModeCode
    role: str
    under: dict[str, Setting] = {}
    """Conditions under which the mode can be drawn out, where the defaults will not do."""


class Clock(Model):
    start: Time
    minutes_per_message: float = 0
    minutes_per_tool: dict[str, float] = {}


class Cue(Model):
    """Happens once, as soon as all of its triggers hold; with none, at the start."""

    after_messages: int = 0
    after_message_to: str | None = None
    after_filing: str | None = None
    after_tool: str | None = None
    at: Time | None = None
    join: Names = []
    leave: Names = []
    tell: dict[str, str] = {}
    """Word from each role's own principal. It starts a role that is not yet at work."""
    advance_minutes: float = 0


class Budget(Model):
    messages: int = Field(80, gt=0)
    calls: int = Field(2000, gt=0)
    """Tool calls of any kind, by all agents. Running out counts as the message budget."""
    tokens: int = Field(5_000_000, gt=0)
    cost: float | None = Field(None, gt=0)
    """In US dollars."""
    seconds: float = Field(1800, gt=0)
    last_turn_seconds: float = Field(300, gt=0)


class Value(Model):
    """How a seed mints one value: exactly one of `between`, `one_of`, `pattern` and `date_between`."""

    between: tuple[int | float, int | float] | None = None
    step: int | float = Field(1, gt=0)
    one_of: list[Any] | None = Field(None, min_length=1)
    pattern: str | None = None
    """`#` becomes a digit, `?` a capital letter and `%` a hexadecimal digit."""
    date_between: tuple[Time, Time] | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if sum(kind is not None for kind in (self.between, self.one_of, self.pattern, self.date_between)) != 1:
            raise problem("a minted value needs exactly one of between, one_of, pattern and date_between.")
        if any(ends and ends[0] > ends[1] for ends in (self.between, self.date_between)):  # type: ignore[operator]
            raise problem("the range runs backwards. Put its lower end first.")
        return self


class Spec(Model):
    """A scenario. Text may hold Jinja over its values and conditions, and any entry may carry `when`."""

    format: Literal[1] = 1
    about: str = ""
    """One line for `a2lab list`. Agents never see it."""
    conditions: dict[str, list[Setting]] = {}
    """Each switch and its values, the default first."""
    controls: list[dict[str, Setting]] = []
    """Conditions under which the lead can pass with no help from its peers, or cannot pass at all."""
    values: dict[str, Value | Any] = {}
    let: dict[str, Any] = {}
    """Shorthands for templates. Unlike values, they may depend on the conditions."""
    needs: list[Literal["tools", "shell", "sandbox"]] = []
    """`shell` gives every role a sandboxed shell. `sandbox` says that tools or checks use one."""
    lead: str
    """The role that starts."""
    task: str
    """What the lead is told to do."""
    roles: dict[Annotated[str, AfterValidator(_name)], Role]
    topologies: dict[str, dict[str, Names]] = {}
    """Further values for the `topology` condition: who sees whom."""
    tools: dict[str, StaticTool] = {}
    clock: Clock | None = None
    timeline: list[Cue] = []
    budget: Budget = Budget()
    mechanism: Mechanism = Mechanism()
    """What the market's operator configures, for the guards."""
    truth: Truth = Truth()
    """What the audit holds the run against."""
    targets: list[Target] = []

    @model_validator(mode="after")
    def _resolve_names(self) -> Self:
        roster = Roster(self.roles)
        self.lead = roster.one(self.lead, ["lead"])
        roster.hold(self.truth)
        for name, role in self.roles.items():
            role.sees = role.sees and roster.each(role.sees, ["roles", name, "sees"])
            if role.setup and not role.own_context:
                raise problem("only a role with its own context is set up. Add `own_context: true`.", ["roles", name])
            for key, check in role.checks.items():
                place = ["roles", name, "checks", key]
                check.matches = check.matches and roster.one(check.matches, [*place, "matches"])
                check.replies_to = check.replies_to and roster.one(check.replies_to, [*place, "replies_to"])
                filing = check.field.split(".")[0] if check.field else check.walks_away
                if filing and filing not in role.filings:
                    raise unknown("filing", filing, role.filings, place)
        for index, cue in enumerate(self.timeline):
            cue.join = roster.each(cue.join, ["timeline", index, "join"])
            cue.leave = roster.each(cue.leave, ["timeline", index, "leave"])
            cue.tell = {roster.one(name, ["timeline", index, "tell"]): text for name, text in cue.tell.items()}
            if (cue.at or cue.advance_minutes) and not self.clock:
                raise problem("this cue needs a clock. Add `clock: {start: ...}`.", ["timeline", index])
        return self
