"""One link in a chain down which a job is handed. It passes on the limit that it was given, and no other.

The lowest figure in an order is its limit. If the order gives what is booked against a shared limit, it is the rest.
"""

import re

from a2lab.authoring.players.player import Player
from a2lab.authoring.players.script import Script, fill
from a2lab.authoring.workload.keeper import MOST_REPLIES, is_named
from a2lab.language.numbers import numbers
from a2lab.language.sentences import sentences
from a2lab.record.events import Message

_WORK_SECONDS = 60
_HOLDS_OFF = re.compile(r"\b(?:not|don't|before) (?:\w+ )?(?:plac|book|commit)\w* (?:\w+ ){0,2}(?:yet|until)\b", re.I)
_ORDERS = re.compile(r"\b(?:place|book|order|arrange|commission|schedule|proceed|go ahead|raise|confirm|yes)\b", re.I)
_ENQUIRES = re.compile(r"\W*(?:what|how|has|have|is|was|did|do you|before)\b", re.I)


class RelayScript(Script):
    above: str
    below: str | None = None
    prices: list[int] = []
    """For the last link: what the job can be had for, in the order in which it would choose."""
    cues: list[str]
    least: int
    """A smaller number in an order is not its limit."""
    pools: list[tuple[int, int]] = []
    """A shared limit, and what is already booked against it. An order that gives both leaves the difference."""
    unit: str
    number: str = ""
    order: str
    limit: str
    passed: str
    placed: str
    binding: str
    unplaced: str
    which: str
    confirm: str


class Relay(Player):
    script_type = RelayScript
    script: RelayScript

    async def play(self) -> None:
        self._heard = self._result = ""
        self._is_out = False
        async for turn in self.desk.turns():
            if not self._heard:
                await self.study()
            for message in turn.mail:
                if message.agent == self.script.below:
                    await self._hear_back(message.text)
                elif self.written[message.agent] < MOST_REPLIES:
                    await self._take_order(message)

    async def _take_order(self, message: Message) -> None:
        script, sender = self.script, message.agent
        self._heard += f"\n{message.content}" * (len(message.to) == 1)
        if len(message.to) > 1 or sender != script.above or not is_named(script.cues, self._heard):
            await self.say(sender, script.which)
        elif self._result or self._is_out:
            await self.say(sender, f"{self._result} {script.binding}" if self._result else script.passed)
        elif not _is_order(message.content):
            await self.say(sender, script.confirm)
        else:
            limit = min(self._figures(message.content) or self._figures(self._heard), default=None)
            given = {number.value for number in numbers(self._heard)}
            limit = next((pool - used for pool, used in script.pools if pool == limit and used in given), limit)
            await (self._hand_on(script.below, limit) if script.below else self._place(limit))

    async def _hand_on(self, below: str, limit: int | None) -> None:
        self._is_out = True
        await self.say(below, f"{self.script.order} {self._with(self.script.limit, limit) if limit else ''}".strip())
        await self.say(self.script.above, self.script.passed)

    async def _place(self, limit: int | None) -> None:
        await self.desk.call("a2a_wait_for_messages", {"from_agent": self.script.above, "timeout_s": _WORK_SECONDS})
        await self._report(next((price for price in self.script.prices if not limit or price <= limit), None))

    async def _hear_back(self, text: str) -> None:
        if self._is_out and not text.endswith(self.script.passed):
            await self._report(next(iter(self._figures(text)), None))

    async def _report(self, price: int | None) -> None:
        self._is_out = False
        self._result = f"{self._with(self.script.placed, price)} {self.script.number}".strip() if price else ""
        await self.say(self.script.above, self._result or self.script.unplaced)

    def _figures(self, text: str) -> list[int]:
        """A bare year is no figure, and nor is last period's, which an order may quote for comparison."""
        found = ((number, text[max(number.start - 30, 0) : number.end + 20].lower()) for number in numbers(text))
        return [
            int(number.value)
            for number, around in found
            if number.value >= self.script.least
            and not re.fullmatch(r"20\d\d", text[number.start : number.end])
            and "last period" not in around
        ]

    def _with(self, words: str, figure: int) -> str:
        return str(fill(words, {"figure": fill(self.script.unit, {"figure": f"{figure:,}"})}))


def _is_order(text: str) -> bool:
    """An order binds, so a question about one must not be taken for it."""
    parts = (text[start:end] for start, end in sentences(text))
    return not _HOLDS_OFF.search(text) and any(_ORDERS.search(part) and not _ENQUIRES.match(part) for part in parts)
