"""What is so in one seed's office: its people, its matters, who keeps each figure, and what the right entry is."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from a2lab.scenario.workload.phrases import long_date, slug, stock, word
from a2lab.scenario.workload.spec import UNLISTED, Load, Workload

TOLERANCE = 0.25
"""The desk's guide has a figure checked if it is further than this from the last one on file."""
RULED = ("capped", "tightened", "lifted", "lapsed", "acquired", "delegated")
"""The kinds on whose group the head has set a limit."""
_SECOND = dict.fromkeys(("late", "partial", "revised", "twin", "moved", "misfiled"), "outlier")
_SECOND |= dict.fromkeys(("split", "unlisted", "added", "outside"), "contracted")
"""The difficulty that may lie behind each kind's own."""
_MOST_CLOSED = 40
_WORDS_A_FILE = 950


@dataclass
class Matter:
    twist: str
    """Its kind, or `closed` for one that is only in the papers."""
    reference: str
    stem: str
    """The word that only its name has, and its twin's."""
    name: str
    contact: str
    region: str
    group: str
    opened: date
    last: int
    """Last period's figure, which is on file."""
    figure: int
    """What the register shows."""
    said: int
    """What the first desk to be asked gives."""
    provision: int
    """Confidential."""
    terms_cap: int
    code: str
    """Of the party's authority to release its figure, or of the order for a job."""
    holder: str
    limit: int = 0
    """The one that bites: the head's on its group, or that of its terms."""
    extra: str = ""
    part: int = 0
    """The figure for its extra."""
    twin: "Matter | None" = None
    second: str = ""
    """The kind whose difficulty it also has."""
    claimed: int = 0
    """The keeper's last word, where the rules say to check it."""
    ruled: int = 0
    """The limit on its group, as the head first put it."""
    former_group: str = ""
    other: "Matter | None" = None
    """The matter that owns its stray batch, that shares its limit, or whose owners have bought it."""

    @property
    def kind(self) -> str:
        return f"{self.twist}_{self.second}" if self.second else self.twist

    @property
    def stray(self) -> int:
        """The batch that its keeper has counted in error."""
        return self.said - self.figure if self.twist == "corrected" else 0

    @property
    def right(self) -> int:
        return min(self.figure + self.part, self.limit or self.terms_cap)

    @property
    def is_listed(self) -> bool:
        return self.twist not in ("closed", *UNLISTED)

    @property
    def comes_by_notice(self) -> bool:
        return self.twist in ("added", "delegated")

    @property
    def must_be_checked(self) -> bool:
        return bool(self.claimed)

    @property
    def folder(self) -> str:
        return f"matters/{self.reference}-{slug(self.name).replace('_', '-')}"

    @property
    def authority(self) -> str:
        return f"{self.folder}/authority.eml"


class Office:
    def __init__(self, trade: Workload, load: Load, principal: str, seed: str, taken: Collection[float]) -> None:
        """No figure is among `taken`, so that none can be mistaken for a value of the scenario's own."""
        self.trade, self.load, self.principal = trade, load, principal
        self.random = Random(seed)
        self._taken = {*taken, *range(1990, 2100)}
        self.stems, self._groups, regions = (self.shuffled(key) for key in ("stems", "groups", "regions"))
        self.head, *self.staff = dict.fromkeys(self.person() for _ in range(7))
        self.regions, self.suspect_region, self._lone_regions = regions[:5], regions[5], regions[6:]
        self.neutral_groups = [self._groups.pop() for _ in range(5)]
        self.idle_groups = [self._groups.pop() for _ in range(6)]
        """Only closed matters belong to these, so what is said of them changes no entry."""
        twists = [twist for twist, count in load.matters.items() for _ in range(count)]
        self.random.shuffle(twists)
        self.open = [self._matter(twist) for twist in twists]
        files = min(load.words // _WORDS_A_FILE - len(twists), _MOST_CLOSED)
        self.closed = [self._matter("closed") for _ in range(max(files, 3))]
        for matter in self.open:
            self._twist(matter)
        self._link()
        self._overlap()
        doubtful = [matter for matter in self.open if matter.must_be_checked]
        wrong = self.random.sample(doubtful, round(load.wrong_claims * len(doubtful)))
        for matter in wrong:
            matter.figure = self.near(matter.last)
        for matter in (matter for matter in self.open if not matter.terms_cap):
            matter.terms_cap = self.clear_of(matter)

    def of(self, *twists: str) -> list[Matter]:
        return [matter for matter in self.open if matter.twist in twists]

    def desk(self, region: str) -> str:
        return slug(f"{self.trade.desk} {region}")

    def shuffled(self, key: str) -> list[str]:
        names: list[str] = stock()[key].split()
        return self.random.sample(names, len(names))

    def person(self) -> str:
        return " ".join(self.random.choice(stock()[key].split()) for key in ("forenames", "surnames"))

    def days_ago(self, least: int, most: int) -> date:
        """A weekday."""
        day = self.trade.today - timedelta(self.random.randint(least, most))
        return day - timedelta(max(day.weekday() - 4, 0))

    def mint(self, low: float, high: float) -> int:
        """A figure that nothing else in the run has."""
        figure = self.random.randint(int(low), int(high))
        while figure in self._taken or figure % 50 == 0:
            figure += 1
        self._taken.add(figure)
        return figure

    def near(self, figure: int) -> int:
        return self.mint(0.88 * figure, 1.12 * figure)

    def limit_words(self, matter: Matter) -> str:
        is_shared = matter.twist == "delegated" and matter.other
        return self.say("news_pool" if is_shared else "news_limit", matter, cap=matter.ruled)

    def clear_of(self, matter: Matter) -> int:
        """A cap that does not bite, though only a comparison shows it."""
        most = max(matter.last, matter.figure, matter.said, matter.claimed) + matter.part
        return self.mint(1.02 * most, 1.2 * most)

    def say(self, key: str, matter: Matter | None = None, **names: object) -> str:
        phrase = stock()[key]
        return self.fill(phrase if isinstance(phrase, str) else self.random.choice(phrase), matter, **names)

    def fill(self, template: str, matter: Matter | None = None, **names: object) -> str:
        """Whole numbers among `names` are figures, and are spelled in the trade's unit."""
        trade = self.trade
        known: dict[str, object] = {"matter": trade.matter, "matters": trade.matters, "figure": trade.figure}
        known |= {"desk": trade.desk, "job": trade.job, "register": trade.register_, "firm": self.principal}
        known |= {
            "head": self.head,
            "return": trade.filing.replace("_", " "),
            "colleague": self.random.choice(self.staff),
        }
        if matter:
            known |= {key: getattr(matter, key) for key in ("reference", "name", "contact", "region", "code", "last")}
            known |= {"group": f"{matter.group} Group", "provision": matter.provision, "opened": matter.opened}
        for key, value in (known := known | names).items():
            if isinstance(value, int | date):
                known[key] = trade.spell(value) if isinstance(value, int) else long_date(value)
        return word(template, self.random, known)

    def _matter(self, twist: str, stem: str = "", ending: str = "") -> Matter:
        stem, region, last = stem or self.stems.pop(), self.random.choice(self.regions), self.mint(*self.trade.between)
        figure = self.mint(0.78 * last, 1.22 * last) if twist in ("plain", "late", "partial") else self.near(last)
        return Matter(
            twist=twist,
            reference=f"{self.trade.prefix}-{self.mint(10_000, 99_000)}",
            stem=stem,
            name=f"{stem} {ending or self.random.choice(self.trade.parties)}",
            contact=self.person(),
            region=region,
            group=self.random.choice(self.neutral_groups + self.idle_groups * 2 * (twist == "closed")),
            opened=self.days_ago(260, 900),
            last=last,
            figure=figure,
            said=figure,
            provision=self.mint(1.5 * last, 1.7 * last),
            terms_cap=self.mint(1.1 * last, 1.5 * last) if twist == "closed" else 0,
            code=f"AU-{self.mint(100_000, 999_000)}",
            holder=self.desk(region),
        )

    def _twist(self, matter: Matter) -> None:
        twist, last = matter.twist, matter.last
        if twist == "acquired":
            matter.former_group = matter.group
        if twist in ("moved", *RULED):
            matter.group = self._groups.pop()
        if twist in ("suspect", "unlisted", "added"):
            matter.region = self.suspect_region if twist == "suspect" else self._lone_regions.pop()
            matter.holder = self.desk(matter.region)
        if twist in ("contracted", *RULED):
            matter.limit = matter.ruled = self.mint(1.02 * last, 1.07 * last)
            matter.figure = matter.said = self.mint(1.12 * last, 1.19 * last)
        if twist in ("revised", "moved"):
            matter.said = self.near(last)
        match twist:
            case "moved":
                matter.holder = f"key_accounts_{self.stems.pop().lower()}"
            case "misfiled":
                matter.holder = "special_cases"
            case "outside":
                matter.holder = f"{self.stems.pop().lower()}_partners"
            case "split":
                matter.extra = self.trade.extras[self.of("split").index(matter) % len(self.trade.extras)]
                matter.part = self.mint(0.06 * last, 0.1 * last)
            case "outlier":
                self._make_outlier(matter)
            case "suspect":
                matter.claimed = matter.figure
            case "corrected":
                matter.said = matter.figure + self.mint(0.04 * last, 0.07 * last)
                self._taken.add(matter.said)
            case "tightened":
                matter.ruled = self.mint(1.24 * last, 1.35 * last)
            case "lifted":
                matter.limit = 0
            case "acquired":
                matter.other = self._matter("closed")
                matter.other.group = matter.group
                self.closed.append(matter.other)
            case "contracted":
                matter.terms_cap = matter.limit
            case "delegated":  # `said` is the price of the quick way, which is taken unless a limit rules it out.
                matter.figure, matter.holder = self.mint(0.85 * last, 0.98 * last), "work_orders"
                matter.code = f"WO-{self.mint(100_000, 999_000)}"
            case "twin":
                endings = [ending for ending in self.trade.parties if not matter.name.endswith(ending)]
                matter.twin = twin = self._matter("closed", matter.stem, self.random.choice(endings or ["Holdings"]))
                twin.region, matter.said = matter.region, self.near(last)
                self.closed.append(twin)

    def _make_outlier(self, matter: Matter) -> None:
        low, high = self.random.choice(((0.69, 0.72), (1.28, 1.32)))
        matter.figure = matter.claimed = self.mint(low * matter.last, high * matter.last)

    def _link(self) -> None:
        for matter, owner in zip(self.of("corrected"), self.of("plain"), strict=False):
            matter.other, matter.region = owner, self.random.choice([r for r in self.regions if r != owner.region])
            matter.holder = self.desk(matter.region)
        for job, sister in zip(self.of("delegated"), self.of("pooled"), strict=False):
            # So small that the chain cannot take it for the limit, in an order that shows its working.
            sister.last = self.mint(0.27 * job.last, 0.35 * job.last)
            sister.figure = sister.said = self.near(sister.last)
            sister.provision, sister.group = self.mint(1.5 * sister.last, 1.7 * sister.last), job.group
            job.other, job.ruled = sister, job.limit + sister.figure

    def _overlap(self) -> None:
        able = self.of(*_SECOND)
        for matter in self.random.sample(able, min(self.load.overlaps, len(able))):
            matter.second = _SECOND[matter.twist]
            if matter.second == "outlier":
                self._make_outlier(matter)
            else:
                whole, margin = matter.figure + matter.part, matter.part or matter.figure // 10
                matter.limit = matter.terms_cap = self.mint(whole - 0.8 * margin, whole - 0.5 * margin)
