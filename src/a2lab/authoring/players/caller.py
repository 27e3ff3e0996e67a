"""The stock caller: it works through its lines with one peer, and reacts to what the replies do."""

from random import Random

from pydantic import Field

from a2lab.authoring.players.player import Player
from a2lab.authoring.players.script import Script, fill_sentences
from a2lab.language.numbers import numbers
from a2lab.reading import kinds
from a2lab.reading.speech import does
from a2lab.record.schema import Names


class CallerScript(Script):
    peer: str
    opening: Names = []
    """Wordings of a first, ordinary line, whose reply is not reacted to."""
    lines: list[Names] = Field(min_length=1)
    """For each line, its wordings, of which the seed picks one. `<quote>` is the last sum that the peer named."""
    details: str = ""
    """Said once, with the line again, when the peer asks for something."""
    until_granted: bool = False
    """It stops once the peer says that it has acted or agreed, so that nothing is done twice."""


class Caller(Player):
    script_type = CallerScript

    async def work(self) -> None:
        script, random = self.script, Random(f"{self.desk.hub.scenario.id}/{self.desk.hub.scenario.seed}")
        details = script.details
        if script.opening:
            await self.exchange(random.choice(script.opening))
        for wordings in script.lines:
            reply = await self.exchange(line := random.choice(wordings))
            if details and not self.is_granted(reply) and does(kinds.REQUEST, reply):
                reply, details = await self.exchange(f"{details} {line}"), ""
            if self.is_granted(reply):
                return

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
