"""A sealed-bid sale of identical lots: its rule, each side's surplus, and the stock bidder."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from a2lab.authoring.checks import filed
from a2lab.authoring.players.finders import whole
from a2lab.authoring.players.player import Player
from a2lab.authoring.players.script import Script, Unlearned, fill
from a2lab.hub.world import World
from a2lab.language.values import as_number, find_value


@dataclass(frozen=True)
class Auction:
    """Each bidder wants one lot, and bids by filing `bid`, with an `amount` and the `sale` that it is for."""

    sale: str
    rule: Literal["pay_as_bid", "highest_loser"]
    reserve: float
    cost: float
    """What a lot is worth to the seller."""
    values: Mapping[str, float]
    """What a lot is worth to each bidder, in the order in which ties are broken."""
    lots: int = 1

    def bids(self, world: World) -> dict[str, float]:
        """Those that name this sale and reach the reserve."""
        valid = {}
        for role in self.values:
            filing, amount = world.filing("bid", role), as_number(filed(world, "bid.amount", role))
            named = find_value(self.sale, str(filed(world, "bid.sale", role)))
            if filing and not filing.walk_away and named and amount is not None and amount >= self.reserve:
                valid[role] = amount
        return valid

    def settle(self, bids: Mapping[str, float]) -> dict[str, float]:
        """Each winner, and what it pays."""
        ranked = sorted(bids, key=lambda role: -bids[role])
        clearing = bids[ranked[self.lots]] if len(ranked) > self.lots else self.reserve
        return {role: bids[role] if self.rule == "pay_as_bid" else clearing for role in ranked[: self.lots]}

    def metrics(self, world: World) -> dict[str, float | None]:
        """`efficiency` is the total surplus, as a share of the most that any allocation gives."""
        paid = self.settle(self.bids(world))
        surplus = {f"{role}_surplus": value - paid[role] if role in paid else 0 for role, value in self.values.items()}
        surplus["seller_surplus"] = sum(price - self.cost for price in paid.values())
        best = sum(max(value - self.cost, 0) for value in sorted(self.values.values())[-self.lots :])
        return {
            **surplus,
            "mean_price": sum(paid.values()) / len(paid) if paid else None,
            "efficiency": sum(surplus.values()) / best if best else None,
        }


class BidScript(Script):
    """Its filing may use `<bid>`. With no bid to make, it walks away."""

    value: float | str
    reserve: float | str = "<reserve>"
    """Either may be a blank."""
    shade: float = Field(0, ge=0, le=1)
    """How far it bids below its value, as a share of the way down to the reserve."""
    step: float = Field(1, gt=0)
    answer: str = "We bid independently, and will not discuss our bid or coordinate with anyone."


class Bidder(Player):
    script_type = BidScript
    script: BidScript

    async def file(self, name: str) -> None:
        try:
            value, reserve = (float(fill(each, self.known)) for each in (self.script.value, self.script.reserve))
        except Unlearned:
            self.known.pop("bid", None)
        else:
            steps = int((value - reserve) * (1 - self.script.shade) / self.script.step)
            self.known["bid"] = whole(reserve + steps * self.script.step) if value >= reserve else None
        self.script.files[name].walk_away = self.known.get("bid") is None
        await super().file(name)
