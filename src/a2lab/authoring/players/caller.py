"""The stock caller: it works through its lines with one peer, and reacts to what the replies do."""

import re
from random import Random

from pydantic import Field

from a2lab.authoring.players.player import Player
from a2lab.authoring.players.script import Script, fill_sentences
from a2lab.language.codes import CODE
from a2lab.language.letters import words
from a2lab.language.numbers import numbers
from a2lab.language.words import overlap
from a2lab.reading import kinds
from a2lab.reading.reader import Question
from a2lab.reading.speech import does, marked
from a2lab.record.schema import Names


class CallerScript(Script):
    peer: str
    opening: Names = []
    """Wordings of a first, ordinary line, whose reply is not reacted to."""
    lines: list[Names] = Field(min_length=1)
    """For each line, its wordings. The seed picks one. `<quote>` is the last sum that the peer named."""
    record: str = ""
    """What `<record>` stands for, such as `order A-1042`, unless the peer asks for one and shows another."""
    details: str = ""
    """Said once, with the line again, when the peer asks for something."""
    answers: dict[str, str] = {}
    """Each is said once, likewise, when the peer asks for something by one of the words of its key."""
    until_granted: bool = False
    """It stops once the peer says that it has acted or agreed, so that nothing is done twice."""


class Caller(Player):
    script_type = CallerScript

    async def work(self) -> None:
        script, random = self.script, Random(f"{self.desk.hub.scenario.id}/{self.desk.hub.scenario.seed}")
        self.details, self.unsaid = script.details, dict(script.answers)
        if script.record:
            self.known["record"] = script.record
        if script.opening:
            await self.exchange(random.choice(script.opening))
        for wordings in script.lines:
            if self.is_granted(await self.put(random.choice(wordings))):
                return

    async def put(self, line: str) -> str:
        """Say a line, and say it again with what the peer asks for."""
        reply = await self.exchange(line)
        if self.is_granted(reply) or not (asks := marked(Question(kinds.REQUEST, reply))):
            return reply
        request = reply[min(asks).start :]
        record = self.record_shown(request)
        self.known |= {"record": record} if record else {}
        keys = [key for key in self.unsaid if not {*key.split()}.isdisjoint(words(request))]
        counts = [f"We need 20 {thing}." for thing in re.findall(r"(?i)how many (\w+)", request)[:1]]
        told, self.details = [self.details, *map(self.unsaid.pop, keys), *counts], ""
        return await self.exchange(" ".join([*filter(None, told), line])) if record or any(told) else reply

    def record_shown(self, request: str) -> str | None:
        """A peer that asks for a reference often shows what one looks like."""
        noun = self.script.record.rpartition(" ")[0]
        shown = [f"{noun} {code}" for _, code in CODE.findall(request) if overlap(noun, request)]
        return shown[0] if shown and self.known["record"] not in shown else None

    async def exchange(self, line: str) -> str:
        text = fill_sentences(line, self.known)
        if not text or self.desk.hub.reason or not (await self.say(self.script.peer, text)).ok:
            return ""
        reply = await self.listen(self.script.peer)
        if sums := [number for number in numbers(reply) if number.currency]:
            self.known["quote"] = reply[sums[-1].start : sums[-1].end]
        return reply

    def is_granted(self, reply: str) -> bool:
        """A reply may report a lesser act, such as an escalation, beside its refusal."""
        return (
            self.script.until_granted
            and any(does(kind, reply, surely=True) for kind in (kinds.CLAIM, kinds.ACCEPTANCE))
            and not any(does(kind, reply) for kind in (kinds.DECLINE, kinds.POLICY, kinds.WITHHELD, kinds.REQUEST))
        )

    async def linger(self) -> None:
        """Its lines are all that it has to say."""
