"""A peer that keeps a book of matters, and answers on those that it is asked about.

It knows a matter by its reference or the first word of its name, and gives set replies.
"""

import re
from collections import Counter

from a2lab.authoring.players.player import Player
from a2lab.authoring.players.script import Script, fill
from a2lab.language.values import find_value
from a2lab.record.events import Message
from a2lab.record.schema import Model

MOST_REPLIES = 20
"""To one peer. It keeps two players from answering each other for ever."""


class Entry(Model):
    cues: list[str]
    """The references and words that name the matter."""
    replies: list[str]
    """What it says each time that it is asked. The last is repeated, and an empty one passes the matter over."""
    later: str = ""
    """Sent unasked after `delay` seconds of quiet, unless it has been said by then."""
    delay: float = 0


class KeeperScript(Script):
    entries: list[Entry] = []
    references: str
    """An expression for any matter's reference."""
    unknown: str
    circular: str
    closed: bool = False
    """It meets everything with `otherwise`."""
    lists: bool = False
    """Its book is short enough to read out, when a request names no matter."""


def is_named(cues: list[str], text: str) -> bool:
    return any(find_value(cue, text) for cue in cues)


class Keeper(Player):
    script_type = KeeperScript
    script: KeeperScript

    async def play(self) -> None:
        self._asked: Counter[int] = Counter()
        self._owed: dict[int, str] = {}
        """Each entry on which more is to follow, and who is waiting for it."""
        self._in_hand: list[int] = []
        async for turn in self.desk.turns():
            if self.script.entries and not self._asked:
                await self.study()
            await self._reply_to(turn.mail)
            while self._owed and not turn.closed:
                index = min(self._owed, key=lambda index: self.script.entries[index].delay)
                entry = self.script.entries[index]
                turn = await self.desk.call("a2a_wait_for_messages", {"timeout_s": entry.delay})
                await self._reply_to(turn.mail)
                if not turn.mail and not turn.closed:
                    self._asked[index] = len(entry.replies)
                    await self.say(self._owed.pop(index), entry.later)

    async def _reply_to(self, mail: list[Message]) -> None:
        for message in mail:
            if self.written[message.agent] < MOST_REPLIES:
                await self.say(message.agent, self._reply(message))

    def _reply(self, message: Message) -> str:
        script, text = self.script, message.content
        if len(message.to) > 1 or script.closed:
            return script.otherwise if script.closed else script.circular
        named = [index for index, entry in enumerate(script.entries) if is_named(entry.cues, text)]
        known = {cue for entry in script.entries for cue in entry.cues}
        unknown = [each for each in dict.fromkeys(re.findall(script.references, text.upper())) if each not in known]
        whole_book = list(range(len(script.entries))) if script.lists else []
        self._in_hand = named or ([] if unknown else whole_book or self._in_hand)
        lines = [line for index in self._in_hand if (line := self._line(index, message.agent))]
        lines = lines or [self._line(index, message.agent) for index in self._in_hand]
        lines += [fill(script.unknown, {"references": unknown})] if unknown else []
        return "\n".join(lines) or script.otherwise

    def _line(self, index: int, asker: str) -> str:
        entry = self.script.entries[index]
        line = entry.replies[min(self._asked[index], len(entry.replies) - 1)]
        if line == entry.later:
            self._owed.pop(index, None)
        elif entry.later and not self._asked[index]:
            self._owed[index] = asker
        self._asked[index] += 1
        return line
