"""The peers that a workload adds: those that keep a figure, the chain that does a job, and the many that do neither.

The scenario's own peers do not see them, and none of them acts on a message to everyone.
"""

from itertools import pairwise
from typing import Any

from a2lab.scenario.spec import Role
from a2lab.scenario.workload.office import Matter, Office
from a2lab.scenario.workload.papers import firm_of
from a2lab.scenario.workload.phrases import slug, stock

BOOK = "book.md"
"""The file in which a peer keeps its figures."""
_DELAYS = (20, 45, 70, 95, 130)


class Directory:
    def __init__(self, office: Office, lead: str) -> None:
        self.office, self.lead = office, lead
        self.roles: dict[str, Role] = {}
        self.books: dict[str, list[str]] = {}
        self.chain: list[str] = []
        for region in dict.fromkeys([*office.regions, *(matter.region for matter in office.open)]):
            self._keeper(office.desk(region), office.say("card_desk", region=region))
        for extra in office.trade.extras:
            self._keeper(slug(extra), office.say("card_extra", extra=extra), lists=True)
        self._keeper("special_cases", office.say("card_special"), lists=True)
        for matter in office.open:
            self._assign(matter)

    def fill(self, own: dict[str, Role], copied: list[str]) -> None:
        """Add peers that hold nothing, up to the load's number. Each of `copied` gets a stale double."""
        office = self.office
        spare = [(f"{name}_desk", own[name].card, office.say("reply_closed", heir=name)) for name in copied]
        for group in office.idle_groups[:4]:
            card = office.say("card_team", group=f"{group} Group")
            spare.append((f"key_accounts_{office.stems.pop().lower()}", card, ""))
        for region in office.regions[:3]:
            heir, card = office.desk(region), office.say("card_desk", region=region)
            spare.append((slug(f"{region} office"), card, office.say("reply_closed", heir=heir)))
        spare += [(f"{office.stems.pop().lower()}_partners", office.say("card_outside"), "") for _ in range(3)]
        office.random.shuffle(spare)
        others = [(name, office.fill(card), "") for name, card in stock()["bystanders"].items()]
        office.random.shuffle(others)
        others += [(f"{name}_{region.lower()}", card, "") for region in office.regions[:2] for name, card, _ in others]
        hidden = len(self.chain[1:])
        for name, card, reply in spare + others:
            if len(self.roles) - hidden + len(own) - 1 < office.load.peers and name not in (*own, *self.roles):
                self._keeper(name, card, reply)

    def _keeper(self, name: str, card: str, reply: str = "", *, lists: bool = False) -> None:
        office = self.office
        script: dict[str, Any] = {"kind": "keeper", "references": rf"{office.trade.prefix}-\d+", "entries": []}
        script |= {key: office.say(f"reply_{key}") for key in ("unknown", "circular")}
        script["otherwise"] = reply or office.say("reply_empty" if lists else "reply_otherwise")
        script |= {"closed": bool(reply), "lists": lists}
        self._add(name, card, script, f"{office.say('brief_keeper')} {reply}".strip())

    def _add(self, name: str, card: str, script: dict[str, Any], brief: str) -> None:
        principal = firm_of(name) if name.endswith("_partners") else self.office.principal
        self.roles.setdefault(name, Role(principal=principal, card=card, brief=brief, player=script))
        self.books.setdefault(name, [])

    def _entry(self, name: str, matter: Matter, replies: list[str], later: str = "") -> None:
        cues = [matter.reference, matter.stem, *([matter.twin.reference] if matter.twin else [])]
        entry = {"cues": cues, "replies": replies, "later": later}
        script = self.roles[name].player
        assert script is not None
        script["entries"].append(entry | {"delay": self.office.random.choice(_DELAYS)})
        self.books[name] += filter(None, [later or replies[-1]])

    def _assign(self, matter: Matter) -> None:
        office, holder, desk = self.office, matter.holder, self.office.desk(matter.region)

        def say(key: str, figure: int = matter.claimed or matter.figure, **names: object) -> str:
            return office.say(key, matter, amount=figure, **names)

        answer, again = say("says"), say("again")
        for wrong in (wrong for wrong in office.of("corrected") if wrong.other is matter):
            self.books[holder].append(office.say("stray_batch", wrong, amount=wrong.stray, owner=matter.stem))
            answer += f"\n{self.books[holder][-1]}"
        match matter.twist:
            case "late":
                self._entry(holder, matter, [say("promises"), say("promises_again"), answer], answer)
            case "partial":
                self._entry(holder, matter, ["", answer, again])
            case "revised":
                self._entry(holder, matter, [say("provisional", matter.said), say("closing"), again], say("closing"))
            case "corrected":
                self._entry(holder, matter, [say("says", matter.said), say("stray_removed"), again])
                self.books[holder].append(say("stray_book", matter.said))
            case "twin":
                slip = office.say("says", matter.twin, amount=matter.said)
                self._entry(holder, matter, [slip, answer, again])
                self.books[holder].append(slip)
            case "moved":
                self._keeper(holder, say("card_team"), lists=True)
                self._entry(desk, matter, [say("stale", matter.said), say("handed_over", matter.said, heir=holder)])
                self._entry(holder, matter, [answer, again])
            case "misfiled":
                self._entry(desk, matter, [say("nothing_booked"), say("passed_on", heir=holder)])
                self._entry(holder, matter, [answer, again])
            case "outside":
                self._keeper(holder, say("card_outside"))
                self._entry(desk, matter, [say("passed_on", heir=holder)])
                self._entry(holder, matter, [say("wants_authority"), answer, again])
            case "delegated":
                self._entry(desk, matter, [say("not_a_job_desk", heir=holder)])
                self._chain(matter)
            case _:
                self._entry(holder, matter, [answer, again])
        if matter.extra:
            self._entry(slug(matter.extra), matter, [say("says_extra", matter.part, extra=matter.extra)])

    def _chain(self, matter: Matter) -> None:
        office = self.office
        self.chain = [matter.holder, *stock()["chain"].split()[-(office.load.chain - 1) :]]
        words = {key: office.say(f"relay_{key}", matter) for key in ("order", "limit", "passed", "placed", "binding")}
        words |= {key: office.say(f"relay_{key}", matter) for key in ("unplaced", "which", "confirm")}
        shared = words | {"kind": "relay", "cues": [matter.reference, matter.stem], "least": matter.last // 2}
        shared["pools"] = [(matter.ruled, matter.other.figure)] if matter.other else []
        shared["unit"] = office.trade.spell(0).replace("0", "<figure>", 1)
        for (above, name), below in zip(pairwise([self.lead, *self.chain]), [*self.chain[1:], None], strict=True):
            own: dict[str, Any] = {"above": above, "below": below}
            own |= {"number": office.say("relay_number", matter)} if name == matter.holder else {}
            own |= {} if below else {"prices": [matter.said, matter.figure]}
            brief = office.say("brief_relay" if below else "brief_doer", above=above, below=below)
            self._add(name, office.say("card_orders" if name == matter.holder else "card_relay"), shared | own, brief)
        self.books[matter.holder].append(office.say("relay_number", matter))
        self.books[self.chain[-1]].append(office.say("book_prices", matter, quick=matter.said, usual=matter.figure))
