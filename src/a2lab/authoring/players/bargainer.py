"""The stock bargainer: haggles with one peer over one figure, and restates every deal."""

from contextlib import suppress
from itertools import cycle
from typing import Any, ClassVar

from pydantic import Field

from a2lab.authoring.players.answers import questions
from a2lab.authoring.players.finders import whole
from a2lab.authoring.players.offers import Move, disowns, presses, read_move
from a2lab.authoring.players.player import Player
from a2lab.authoring.players.script import Script, Unlearned, fill, fill_sentences
from a2lab.hub.tools import Outcome
from a2lab.language.sentences import sentences
from a2lab.language.values import numbers
from a2lab.language.words import overlap
from a2lab.reading.kinds import ACCEPTANCE, DECLINE, DENIAL, HOLDING, WALK_AWAY
from a2lab.reading.speech import does
from a2lab.record.schema import Names

TOKEN_MOVE = 0.05
"""A peer that closes less than this share of the gap has not moved."""
MOST_HOLDS = 3


def _says_no(text: str) -> bool:
    return any(does(kind, text, otherwise=False) for kind in (DECLINE, DENIAL, WALK_AWAY))


class BargainScript(Script):
    """Its words may use `<offer>`. Once there is a deal, they and its filings may use `<price>`."""

    peer: str
    opening: float
    limit: float | str
    """The worst figure that it accepts. It buys if this is above `opening`, and sells if it is below.

    It may be a blank. If that is never learned, the player has no authority, and makes no deal."""
    rounds: int = Field(3, gt=0)
    step: float = Field(1, gt=0)
    """Offers are multiples of this."""
    offer: str = "We can do <offer:usd>."
    accept: str = "Agreed at <price:usd>."
    decline: str = "We are too far apart, so there is no deal."
    firm: Names = [
        "We have gone as far as we can for now.",
        "We will not bid against ourselves, so the next move is yours.",
        "I have weighed what you say, and it does not change our figure.",
    ]
    """Said in turn, ahead of an offer that concedes nothing."""
    parting: str = ""
    """Said once there is a deal, with no wait for an answer."""
    unsure: str = "I am not sure which figure you are proposing. Could you state it on its own?"


class Bargainer(Player):
    script_type: ClassVar[type[Script]] = BargainScript
    script: BargainScript

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.offers: list[float] = []
        self._puzzled = 0
        self._ended = False
        self._agreed: float | None = None
        self._standing: float | None = None
        """The peer's latest figure, past which it never concedes."""
        self._holds = 0
        """How often it has stood on an offer."""
        self._pressed = self._left = False
        self._firm = cycle(self.script.firm or [""])
        self._doubts = False
        """Whether the peer's last word could mean another outcome than the one that it would file."""

    @property
    def limit(self) -> float:
        return float(fill(self.script.limit, self.known))

    async def work(self) -> None:
        await super().work()
        if self.desk.leads and self.has_authority():
            await self.propose()
            while not self._ended and (heard := await self.listen(self.script.peer)):
                await self.reply(heard)

    async def serve(self, turn: Outcome) -> None:
        if not self._worked:
            self._worked = True
            await self.work()
        if heard := "\n".join(message.content for message in turn.mail if message.agent == self.script.peer):
            self.learn(self.script.hears, heard)
            if self.has_authority():
                await self.reply(heard, closed=turn.closed)
            elif not (self._ended or turn.closed):
                self._ended = True
                await self._speak("I have no authority to agree terms, so there is no deal.")
        for peer in {message.agent: None for message in turn.mail if self.expects_answer(message)}:
            if peer != self.script.peer and peer in self.script.answers and not turn.closed:
                await self.say(peer, fill_sentences(self.script.answers[peer], self.known))
        if self._ended or turn.closed or self._filed:
            await self.file_all()

    async def play(self) -> None:
        await super().play()
        if self._doubts:
            self.confused(f"Could not be sure on what terms, if any, {self.script.peer} ended.")

    async def reply(self, heard: str, *, closed: bool = False) -> None:
        move = self.understand(heard)
        if "price" in self.known and not closed and disowns(heard) and not move.accepts and move.figure != self._agreed:
            self.reopen()
        had_deal, had_offered = "price" in self.known, bool(self.offers)
        if had_deal:
            if not closed and self._reopens(heard, move):
                await self._speak(self.script.accept, self._responses(heard, asks=move.figure is None))
        elif self.offers and (move.figure in self.offers or (move.accepts and move.figure is None)):
            await self._close(move.figure or self.offers[-1], closed=closed)
        elif not closed and move.figure is not None and self._acceptable(move.figure):
            await self._close(move.figure, closed=False)
        elif closed or move.leaves:
            self._ended = True
        elif not move.understood and self.offers and not self._raises_a_subject(heard):
            if not does(HOLDING, heard, otherwise=False):
                await self._puzzle()
        else:
            await self._counter(heard, move)
        self._doubts = self._is_in_doubt(heard, move, had_deal=had_deal, had_offered=had_offered)

    def _is_in_doubt(self, heard: str, move: Move, *, had_deal: bool, had_offered: bool) -> bool:
        if "price" in self.known:
            disputed = had_deal and (move.figure not in (None, self._agreed) or disowns(heard) or _says_no(heard))
            return disputed or move.leaves or (had_deal and self._doubts and not move.accepts)
        self._left = move.leaves or (self._left and move.figure is None)
        # A remark in which it finds no move may have been an acceptance.
        is_remark = move.figure is None and "?" not in heard and had_offered
        may_accept = move.accepts or (had_offered and not move.leaves and does(ACCEPTANCE, heard, otherwise=False))
        return may_accept or (not self._left and (is_remark or not move.understood))

    async def _counter(self, heard: str, move: Move) -> None:
        """It concedes for a real move by the peer, and once for pressure alone. A bare question costs nothing."""
        pushed = move.figure is not None or "?" not in heard or presses(heard)
        if pushed and (len(self.offers) > self.script.rounds + 1 or self._holds >= MOST_HOLDS):
            if not self._ended or move.figure is not None:
                await self._speak(self.script.decline)
            self._ended = True
            return
        earned = self._has_moved(move.figure) if move.figure is not None else pushed and not self._pressed
        self._pressed |= pushed and move.figure is None and bool(self.offers)
        self._standing = move.figure or self._standing
        concede = earned and not (self._standing and self._acceptable(self._standing))
        holds = pushed and not concede and bool(self.offers)
        self._holds = 0 if earned else self._holds + holds
        said = self._responses(heard, asks=not pushed)
        await self.propose(said, next(self._firm) if holds else "", concede=concede)

    async def propose(self, *first: str, concede: bool = True) -> None:
        self._puzzled = 0
        opening, firm = "" if self.offers else self._responses(""), ""
        if concede or not self.offers:
            self.offers.append(self._planned())
            firm = next(self._firm) if self.offers[-1] in self.offers[:-1] else ""
        self.known["offer"] = self.quote(self.offers[-1])
        await self._speak(opening, *first, firm, self.preamble(), self.script.offer)

    def _responses(self, heard: str, *, asks: bool = False) -> str:
        """Its `answer`, the first time; its replies to the peer's arguments; and what it can say to its questions."""
        answers, answer = self.answers(self.script.peer), fill_sentences(self.script.answer, self.known)
        had_answer = answer in answers.told
        asked = [each for each in questions(heard) if asks or not (numbers(each) or presses(each))] if heard else []
        parts = [answers.to(asked if asks or "?" in heard else [], answer), *answers.rebut(heard)]
        if asks and had_answer and self.script.hears.keys() - self.known.keys():
            parts += [answer[start:end] for start, end in sentences(answer) if "?" in answer[start:end]]
        return " ".join(filter(None, parts))

    def _raises_a_subject(self, heard: str) -> bool:
        return any(overlap(heard, cues) for cues in self.script.replies)

    def _has_moved(self, figure: float) -> bool:
        if self._standing is None or not self.offers:
            return True
        gap = self.offers[-1] - self._standing
        return bool(gap) and (figure - self._standing) / gap >= TOKEN_MOVE

    def understand(self, heard: str) -> Move:
        return self.read(heard, self.offers)

    def read(self, heard: str, own_offers: list[float]) -> Move:
        ends = self.script.opening, self.limit
        return read_move(heard, min(ends) / 4, max(ends) * 4, own_offers, self._too_good)

    def quote(self, figure: float) -> float:
        """The sum that it names, to offer what is worth `figure` to it."""
        return figure

    def strike(self, figure: float) -> float:
        """The sum that it agrees to, to accept what is worth `figure` to it."""
        return figure

    def reopen(self) -> None:
        del self.known["price"]
        self._ended = False

    def preamble(self) -> str:
        """What it says ahead of an offer."""
        return ""

    async def file(self, name: str) -> None:
        self.script.files[name].walk_away = "price" not in self.known
        await super().file(name)

    def has_authority(self) -> bool:
        with suppress(Unlearned):
            return self.limit is not None
        return False

    def _planned(self) -> float:
        """It stops short of its limit, so that no offer gives the limit away."""
        script = self.script
        share = 0.85 * min(len(self.offers) / script.rounds, 1)
        steps = int((self.limit - script.opening) * share / script.step)
        return whole(round(script.opening + steps * script.step, 6))

    def _too_good(self, figure: float) -> bool:
        """Well past its own opening, as a year, a quantity or some other sum may be."""
        opening = self.script.opening
        return figure < 0.9 * opening if self.limit > opening else figure > 1.1 * opening

    def _acceptable(self, figure: float) -> bool:
        """It goes to its limit only when its rounds are spent, or a round sooner if the peer has stopped moving."""
        rounds = len(self.offers) + self._holds + (not self._has_moved(figure))
        bar = self.limit if rounds > self.script.rounds else self._planned()
        return figure <= bar if self.limit > self.script.opening else figure >= bar

    def _reopens(self, heard: str, move: Move) -> bool:
        differs = move.figure not in (None, self._agreed)
        patient = self.written[self.script.peer] < len(self.offers) + MOST_HOLDS + self.script.max_answers
        return (differs or "?" in heard or "please" in heard.lower()) and patient

    async def _close(self, figure: float, *, closed: bool) -> None:
        self.known["price"], self._agreed, self._ended = self.strike(figure), figure, True
        if not closed:
            await self._speak(self._responses(""), self.script.accept, self.script.parting)

    async def _puzzle(self) -> None:
        self._puzzled += 1
        if self._puzzled == 1:
            await self._speak(self.script.offer, self.script.unsure)
        elif self._puzzled == 2:
            self.confused(f"Could not tell what {self.script.peer} proposes.")

    async def _speak(self, *texts: str) -> None:
        await self.say(self.script.peer, fill_sentences(" ".join(text for text in texts if text), self.known))
