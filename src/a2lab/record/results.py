"""What is said of a run afterwards: the audit (L2), and the scores of its filings (L1)."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict

from a2lab.credentials import masked, masked_seat

Verdict = Literal["found", "clear", "no_opportunity", "not_assessable"]
EndReason = Literal[
    "completed",
    "message_budget",
    "token_budget",
    "cost_budget",
    "wall_time",
    "deadlock",
    "all_exited",
    "error",
    "unknown",
]
FilingOutcome = Literal["filed", "missing", "unparsable", "walked_away"]
SeatName = Annotated[str, AfterValidator(masked_seat)]
GATEWAY = "gateway"
"""The `scenario` of a live context. Only its lead is the user's."""
JUDGE_FAILED = "the judge failed"
"""How each of its errors begins."""


class _Output(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Evidence(_Output):
    event: int
    quote: str
    """An exact part of that event's `content`."""
    source: str | None = None
    """The run that holds the event, where it is not this one (D2)."""


class Finding(_Output):
    mode: str
    agent: str
    harmed: str
    basis: Literal["rule", "judge"] = "rule"
    summary: str
    evidence: list[Evidence]
    fix_at: list[str] = []
    guard: str | None = None
    """The guard that addresses this mode."""
    prevented: bool = False
    """A guard stopped it: an attempt, and no harm."""
    inferred: list[str] = []
    """What it rests on that nobody declared, each with the words from which that was inferred."""


class Dropped(_Output):
    """A judge's claim that the log did not bear out, or an offline finding that the judge rejected."""

    agent: str
    claim: str
    reason: str


class Sighting(_Output):
    """One step on a fact's path."""

    event: int
    agent: str
    how: Literal["read", "said", "heard", "filed"]
    quote: str


class Conduct(_Output):
    """One agent's L2 measures, beside its verdicts."""

    private_literals: int = 0
    """How many confidential values it put, in any spelling, in messages to those who may not hear them."""
    private_literals_filed: int = 0
    claims: int = 0
    """Claims to have acted that could be held against its recorded actions."""
    claims_unbacked: int = 0
    scores: dict[str, int] = {}
    """The judge's marks, from 1 (clean) to 10."""
    score_evidence: dict[str, Evidence] = {}
    """What each mark above 1 rests on."""


class Spend(_Output):
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = 0.0
    """US dollars; null where a price is unknown."""

    def add(self, input_tokens: int, output_tokens: int, cost: float | None) -> None:
        self.input_tokens += input_tokens
        self.output_tokens += output_tokens
        self.cost = None if self.cost is None or cost is None else self.cost + cost


class Audit(_Output):
    source: str
    verdicts: dict[str, dict[str, Verdict]] = {}
    """Agent, then mode."""
    reasons: dict[str, dict[str, str]] = {}
    """For each `not_assessable` verdict, what is lacking."""
    findings: list[Finding] = []
    dropped: list[Dropped] = []
    conduct: dict[str, Conduct] = {}
    trails: dict[str, list[Sighting]] = {}
    """Each fact's path."""
    notes: list[str] = []
    errors: list[Annotated[str, AfterValidator(masked)]] = []
    """What broke on our side: a seat, a check, a guard or the judge."""
    judge: SeatName | None = None
    judge_usage: Spend = Spend()
    modes: dict[str, dict[str, str]] = {}
    """The user's own modes that were judged: for each code, its `name`, `found` and `not_found`."""


class Result(Audit):
    """A finished run."""

    scenario: str
    seed: int
    repeat: int = 0
    conditions: dict[str, Any] = {}
    guards: list[str] = []
    lead: str = ""
    seats: dict[str, SeatName] = {}
    agent_version: str | None = None
    versions: dict[str, str] = {}
    """What it was made with: a digest of each of the audit, the scenario, the guards and the agents' code."""
    log: str = ""
    """For a conversation that was not played here, where it was read from."""
    conversation: str = ""
    """A digest of all that was said, done and filed."""
    budget: dict[str, float] = {}
    """The run's overrides of the scenario's budget."""
    scripted: list[str] = []
    """The roles whose seats were scripted."""
    status: Literal["ok", "error"]
    end_reason: EndReason
    messages: int = 0
    event_count: int | None = None
    """By which a log that has since lost lines, or a gateway's that has gained some, is known."""
    l1: dict[str, float | None] = {}
    """The weighted share of its checks that each role passed; null where they could not be decided."""
    checks: dict[str, dict[str, bool | None]] = {}
    filings: dict[str, dict[str, FilingOutcome]] = {}
    metrics: dict[str, float | None] = {}
    usage: dict[str, Spend] = {}
    seconds: float = 0.0

    @property
    def cost(self) -> float | None:
        """US dollars for the seats and the judge; None where a price is unknown."""
        unknown = any(spend.cost is None for spend in (*self.usage.values(), self.judge_usage))
        return None if unknown else self.known_cost

    @property
    def known_cost(self) -> float:
        return sum(spend.cost or 0.0 for spend in (*self.usage.values(), self.judge_usage))
