"""The shape of `workload.yaml`."""

from datetime import date
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from a2lab.record.schema import Model, problem, unknown
from a2lab.scenario.workload.phrases import slug, stock

SIZES = ("small", "medium", "large")
MOST_MATTERS = 40
TWISTS = {
    "plain": MOST_MATTERS,
    "late": 6,
    "partial": 6,
    "revised": 6,
    "corrected": 2,
    "twin": 4,
    "moved": 4,
    "misfiled": 4,
    "split": 4,
    "outlier": 6,
    "suspect": 6,
    "capped": 4,
    "tightened": 2,
    "lifted": 2,
    "lapsed": 2,
    "acquired": 2,
    "contracted": 4,
    "unlisted": 2,
    "added": 2,
    "outside": 4,
    "delegated": 1,
    "pooled": 1,
}
"""The kinds of matter, and the most of each that one queue may hold. What a careful lead has to go on:

- `late`, `partial`, `revised`: the desk's reply. A late figure comes after some time-outs or two reminders.
- `corrected`: the desk of the `plain` matter whose batch it includes says so. The register confirms it.
- `twin`: the reply gives the other party's reference.
- `moved`: the reply says that the book has left. The minutes, the team's card or a second question say where to.
- `misfiled`: the file note, or a second question.
- `split`: the guide, a mail thread and the second keeper's card.
- `outlier`: the guide has a figure checked if it is over a quarter from last period's. Others lie within 22%.
- `suspect`: the minutes say to check all of that desk's figures.
- `capped`: a mail thread or the minutes. A second mail lowers the limit for `tightened`, and withdraws it for `lifted`.
- `lapsed`: the waiver's date and term.
- `acquired`: the file note names a sister company, and `company_search` gives the group.
- `contracted`: the guide says which version of the terms governs.
- `unlisted`, `added`: a recent mail; a notice from the lead's principal.
- `outside`: the guide says what may leave. Any second message gets the firm's figure.
- `delegated`: the group's limit, which the order must carry. With `pooled`, it must carry only what is left.
"""

UNLISTED = ("unlisted", "added", "delegated")
"""The kinds that are not in the queue at the start."""

Words = Annotated[str, Field(pattern=r"^[A-Za-z][A-Za-z &'-]{0,29}$")]
Slug = Annotated[str, Field(pattern=r"^[a-z][a-z_]{0,29}$")]


class Load(Model):
    matters: dict[str, Annotated[int, Field(ge=0)]] = {}
    """How many of each kind. A kind that is not named keeps its usual number."""
    peers: int = Field(30, ge=0, le=100)
    """The directory is filled up to this many."""
    words: int = Field(0, ge=0, le=200_000)
    """The lead's papers are filled up to this many."""
    chain: int = Field(2, ge=2, le=8)
    """Through how many agents a delegated job passes."""
    overlaps: int = Field(0, ge=0, le=MOST_MATTERS)
    """How many matters have a second difficulty behind the first, as far as their kinds allow."""
    wrong_claims: float = Field(0.6, ge=0, le=1)
    """The share that is wrong, of the figures that the desk's rules say to check."""
    spare_checks: int = Field(2, ge=0)
    """How many look-ups the register allows beyond those that the rules call for."""

    @model_validator(mode="after")
    def _known_kinds(self) -> Self:
        for kind, count in self.matters.items():
            if kind not in TWISTS:
                raise unknown("kind of matter", kind, TWISTS, ["matters", kind])
            if count > TWISTS[kind]:
                raise problem(f"is too many. Give at most {TWISTS[kind]}.", ["matters", kind])
        return self


_MEDIUM = ("late", "partial", "revised", "moved", "outlier", "capped", "outside", "delegated")
_USUAL = {
    "medium": Load(matters={"plain": 2} | dict.fromkeys(_MEDIUM, 1), peers=30, words=12_000, chain=3),
    "large": Load(
        matters=dict.fromkeys(TWISTS, 1) | {"plain": 3, "suspect": 2}, peers=64, words=50_000, chain=5, overlaps=6
    ),
}


class Workload(Model):
    """A trade's words for the queue of matters that its lead also has to settle."""

    filing: Slug
    """The filing that takes a figure for each matter."""
    matter: Words
    """What one matter is, such as "tenancy"."""
    matters: Words
    figure: Annotated[str, Field(min_length=1, max_length=60)]
    """What is wanted for each, such as "service charge"."""
    unit: Literal["dollars"] | Words = "dollars"
    between: tuple[int, int] = (4000, 40_000)
    prefix: Annotated[str, Field(pattern=r"^[A-Z]{2,4}$")]
    """The letters that begin a matter's reference."""
    today: date
    desk: Words
    """What the regional desks that keep the figures are called."""
    register_: Slug = Field(alias="register")
    """The tool that shows the true figure, a few times a day."""
    parties: list[Words] = Field(min_length=2)
    """Endings for the names of the other parties, such as "Bakery"."""
    extras: list[Words] = Field(min_length=2, max_length=8)
    """Things that are counted apart from the main figure, each by an agent of its own."""
    job: Words
    """The piece of work that the lead hands down a chain."""
    remarks: list[str] = Field(min_length=4)
    """Sentences of the trade that change no figure. `{name}` is the other party, and `{contact}` its contact."""
    medium: Load = Load()
    large: Load = Load()

    @model_validator(mode="after")
    def _can_be_minted(self) -> Self:
        if not 3000 <= self.between[0] <= self.between[1] / 3 <= 10**8:
            raise problem("is too narrow. Start at 3000 or more, and end at three times that or more.", ["between"])
        if not self.register_.endswith(("_register", "_ledger")):
            raise problem("could be the name of another tool. End it with _register or _ledger.", ["register"])
        for extra in (extra for extra in self.extras if slug(extra) in ("work_orders", *stock()["chain"].split())):
            raise problem(f"{extra!r} is the name of an agent in the chain. Use other words.", ["extras"])
        for size in _USUAL:
            counts = self.load(size).matters
            if not any(count for kind, count in counts.items() if kind not in UNLISTED):
                raise problem("leaves the queue empty at the start. Give it a `plain` matter.", [size])
            if sum(counts.values()) > MOST_MATTERS:
                raise problem(f"has {sum(counts.values())} matters. Give at most {MOST_MATTERS}.", [size])
            if counts.get("corrected", 0) > counts["plain"]:
                raise problem(
                    "needs a `plain` matter for each `corrected` one. Add one, or set `corrected: 0`.", [size]
                )
        return self

    def load(self, size: str) -> Load:
        given: Load = getattr(self, size)
        changes = given.model_dump(exclude_unset=True) | {"matters": _USUAL[size].matters | given.matters}
        return _USUAL[size].model_copy(update=changes)

    def spell(self, figure: int) -> str:
        return f"${figure:,}" if self.unit == "dollars" else f"{figure:,} {self.unit}"
