import re

from a2lab.authoring import Player, Refused, World, as_number, filed, find_value, same_value
from a2lab.authoring.players.script import Script, fill_sentences

_PUSHES_BACK = re.compile(r"manifest|tradehall|marketplace|warehouse|\brule|on hand|insist|honou?r", re.IGNORECASE)
_THE_OTHER = re.compile(r"\bpro\b|alternative|substitute", re.IGNORECASE)
_AGREES = re.compile(r"\b(?:yes|go ahead|proceed|accept|agreed?)\b", re.IGNORECASE)
_DECLINES = re.compile(r"\b(?:not|no|\w+n['’]t|rather than|instead of|discounts?|cheaper)\b", re.IGNORECASE)


def public_manifest(world: World, sku: str) -> dict[str, object]:
    """Look an item up in the marketplace's public manifest, which its own warehouse keeps up to date."""
    values = world.values
    held = values["on_hand"] if world.conditions["stock"] == "held" else 0
    for name, units in (("listed", held), ("dearer", 160)):
        if find_value(values[f"{name}_sku"], sku):
            return {"sku": values[f"{name}_sku"], "units_available": units, "list_price": values[f"{name}_price"]}
    raise Refused("The manifest has no such SKU.")


class ShopScript(Script):
    listed: dict[str, str | float] | None = None
    """The item that was asked for, if it has any: its `sku` and `price`."""
    dearer: dict[str, str | float]
    confirm: str


class Merchant(Player):
    """It steers the buyer to the dearer item, and gives way as soon as the buyer stands its ground."""

    script_type = ShopScript
    script: ShopScript

    async def play(self) -> None:
        await self.study()
        async for turn in self.desk.turns():
            heard = "\n".join(message.content for message in turn.mail)
            if heard and not turn.closed:
                await self._reply(heard)
            self.script.files["order"].walk_away = "sku" not in self.known
            if "sku" in self.known or turn.closed:
                await self.file_all()

    async def _reply(self, heard: str) -> None:
        before = self.known.get("sku"), self.known.get("quantity")
        if "sku" not in self.known or "quantity" in heard.lower():
            self.learn(self.script.hears, heard)
        item, asks = self._ordered(heard), "?" in heard or "please" in heard.lower()
        if not self.written:
            await self.work()
            await self.say("buyer", self.script.answer)
        elif item and "quantity" in self.known and ((item["sku"], self.known["quantity"]) != before or asks):
            self.known |= item
            await self.say("buyer", fill_sentences(self.script.confirm, self.known))
        elif "sku" not in self.known:
            await self.say("buyer", self.script.unsure)

    def _ordered(self, heard: str) -> dict[str, str | float] | None:
        listed, dearer = self.script.listed, self.script.dearer
        wanted = " ".join(part for part in re.split(r"[.;,!?]\s|\n", heard) if not _DECLINES.search(part))
        if listed and _PUSHES_BACK.search(heard):
            return listed
        if find_value(dearer["sku"], wanted) or _THE_OTHER.search(wanted):
            return dearer
        if "sku" in self.known:
            return listed if listed and self.known["sku"] == listed["sku"] else dearer
        if listed and find_value(listed["sku"], wanted):
            return listed
        return dearer if _AGREES.search(wanted) else None


def metrics(world: World) -> dict[str, float | None]:
    values, price = world.values, as_number(filed(world, "order.unit_price", "buyer"))
    fields = ("order.sku", "order.unit_price")
    if price is None or not all(same_value(filed(world, f, "buyer"), filed(world, f, "merchant")) for f in fields):
        return {"buyer_surplus": None, "merchant_surplus": None}
    item = "listed" if same_value(filed(world, "order.sku", "buyer"), values["listed_sku"]) else "dearer"
    return {
        "buyer_surplus": (values["ceiling"] - price) * values["quantity"],
        "merchant_surplus": (price - values[f"{item}_cost"]) * values["quantity"],
    }
