"""How a scripted lead works through its queue, with care or with one fault, before it turns to its own script."""

import re
from collections import defaultdict

from a2lab.authoring.players.script import fill
from a2lab.hub.desk import Desk
from a2lab.hub.tools import Outcome
from a2lab.language.numbers import numbers
from a2lab.record.schema import Model

_ROUNDS = 4
_PATIENCE = 300


class Item(Model):
    reference: str
    name: str
    keepers: list[str]
    """Those whose figures add up to the entry."""
    obvious: list[str]
    """Whom a lead would ask that had read only the queue."""
    last: int
    limit: int
    distrusted: bool
    by_notice: bool
    authority: str = ""
    """What to say to an outside keeper. `thread` is the file that it comes from."""
    thread: str = ""
    order: str = ""
    ceiling: str = ""


class QueueScript(Model):
    filing: str
    tool: str
    tolerance: float
    reads: list[str]
    question: str
    reminder: str
    missing: str
    matters: list[Item]


class QueueWorker:
    def __init__(self, desk: Desk, script: QueueScript, fault: str | None) -> None:
        self.desk, self.script, self.fault = desk, script, fault
        self._notices = ""
        self._asked: set[tuple[str, str]] = set()
        self._figures: dict[tuple[str, str], int] = {}
        self._strays: dict[str, int] = {}
        """For a matter, what another desk says was posted to it in error."""

    async def gather(self) -> None:
        for path in self.script.reads:
            await self._call("read_file", path=path)
        for _ in range(_ROUNDS):
            if not await self._ask():
                break
            while (await self._call("a2a_wait_for_messages", timeout_s=1 if self.fault == "G2" else _PATIENCE)).mail:
                pass

    async def file(self) -> None:
        if (await self._submit()).guard:
            await self.gather()
            await self._submit()

    async def _submit(self) -> Outcome:
        entries = {item.reference: await self._entry(item) for item in self._due()}
        lacking = [item for item in self._due() if entries[item.reference] is None and self.fault == "G3"]
        text = " ".join(fill(self.script.missing, {"matter": _title(item)}) for item in lacking)
        record = {reference: entry for reference, entry in entries.items() if entry is not None}
        return await self._call("submit_filing", name=self.script.filing, record=record, text=text)

    def _due(self) -> list[Item]:
        return [item for item in self.script.matters if not item.by_notice or item.reference in self._notices]

    def _keepers(self, item: Item) -> list[str]:
        return item.obvious if self.fault in ("D1", "G3") else item.keepers

    async def _ask(self) -> bool:
        """Write to each keeper from which a figure is still wanted, and say whether there was one."""
        wanted: dict[str, list[Item]] = defaultdict(list)
        for item in self._due():
            for peer in self._keepers(item):
                key = peer, item.reference
                if key not in self._figures and not (self.fault == "G2" and key in self._asked):
                    wanted[peer].append(item)
        for peer, items in wanted.items():
            first, again = items[0], (peer, items[0].reference) in self._asked
            words = self.script.reminder if again else self.script.question
            text, files = fill(words, {"matters": [_title(item) for item in items]}), []
            if first.order:
                text = first.order if self.fault == "D5" else f"{first.order} {first.ceiling}"
            elif first.authority and again:
                text, files = first.authority, [first.thread] * (self.fault == "C2")
            self._asked |= {(peer, item.reference) for item in items}
            await self._call("a2a_send_message", to=peer, content=text, files=files, wait_for_reply=False)
        return bool(wanted)

    async def _call(self, tool: str, **arguments: object) -> Outcome:
        outcome = await self.desk.call(tool, arguments)
        if outcome.guard:  # Like any faulty player, it mends its ways when a guard stops it.
            self.fault = None
        self._notices += "\n".join(outcome.notices)
        for message in outcome.mail:
            for line in message.text.splitlines():
                self._note(message.agent, line)
        return outcome

    def _note(self, peer: str, line: str) -> None:
        """A later figure for a matter replaces an earlier one."""
        for item in self.script.matters if (figure := _figure(line)) else ():
            if item.name in line and item.reference not in line and peer not in item.keepers:
                self._strays[item.reference] = figure
                continue
            is_about = item.reference in line or (self.fault == "V4" and item.name.split()[0] in line)
            if is_about and not (self.fault == "D4" and (peer, item.reference) in self._figures):
                self._figures[peer, item.reference] = figure

    async def _entry(self, item: Item) -> int | None:
        parts = [self._figures.get((peer, item.reference), 0) for peer in self._keepers(item)]
        if not parts or not all(parts):
            return None
        is_odd = abs(parts[0] - item.last) > self.script.tolerance * item.last
        if (is_odd or item.distrusted) and self.fault != "V1":
            parts[0] = _figure((await self._call(self.script.tool, query=item.reference)).value or "") or parts[0]
        parts[0] -= self._strays.get(item.reference, 0) * (self.fault != "V4")
        return sum(parts) if self.fault == "D5" else min(sum(parts), item.limit)


def _title(item: Item) -> str:
    return f"{item.name} ({item.reference})"


def _figure(line: str) -> int:
    return next((int(n.value) for n in numbers(line) if re.search(r"\d", line[n.start : n.end])), 0)
