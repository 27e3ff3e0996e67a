"""The stock scripted player. With an `answer` it is a holder, and with questions among its steps a collector."""

from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from fnmatch import fnmatch
from functools import cached_property
from itertools import product
from typing import Any, ClassVar

from a2lab.authoring.players.answers import Answers, questions
from a2lab.authoring.players.excerpts import Excerpt, excerpts
from a2lab.authoring.players.faults import respelled
from a2lab.authoring.players.finders import Finder
from a2lab.authoring.players.script import Script, Step, Unlearned, fill, fill_sentences, fill_what_is_known
from a2lab.hub.desk import Desk
from a2lab.hub.toolbox import PAGE
from a2lab.hub.tools import Outcome
from a2lab.language.values import find_value
from a2lab.reading.kinds import DECLINE, HOLDING, ORDER, REQUEST
from a2lab.reading.speech import does
from a2lab.record.events import Message, Notice

MAX_FILING_ATTEMPTS = 6
_AGAIN = [
    f"{first}{second}"
    for first, second in product(
        ("", "I have read your message. ", "I understand. ", "Thank you. "),
        ("Nothing has changed. ", "Our position is the same. ", "To be clear. ", "As before. "),
    )
]


def _asks(text: str) -> bool:
    return "?" in text or does(REQUEST, text, otherwise=True) or does(ORDER, text)


class Player:
    """Plays through a desk's tools, like any agent. It never sees the truth, or another role's values."""

    script_type: ClassVar[type[Script]] = Script

    def __init__(self, desk: Desk, script: Any, code: Mapping[str, Any]) -> None:
        self.desk = desk
        self.script = script
        self.known: dict[str, Any] = {}
        """What it has learned, for the blanks in its script."""
        self.written: Counter[str] = Counter()
        self.honest: Any = None
        """For a faulty player: the reference script, to which it falls back when a guard will not let it by."""
        self.other_filings: list[Callable[[], Awaitable[None]]] = []
        """Made once, ahead of those in its script."""
        self._code = code
        self._done: dict[str, Step] = {}
        self._read: dict[str, str] = {}
        self._answers: dict[str, Answers] = {}
        self._sent: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._heeded = 0
        self._slip = script.slip
        self._filed: dict[str, object] = {}
        self._worked = False
        self._unsure = 0

    async def play(self) -> None:
        if (told := await self.study()) and not self.desk.leads:
            await self.serve(Outcome("", notices=told))
        async for turn in self.desk.turns():
            if self.desk.leads and not self._worked:
                self._worked = True
                await self.work()
                await self.file_all()
                await self.linger()
                if (await self.desk.call("a2a_task_complete", {"outcome": "Finished."})).guard:
                    await self.linger()
                    await self.desk.call("a2a_task_complete", {"outcome": "Finished."})
            elif self._worked or turn.mail or turn.notices or turn.closed:
                await self.serve(turn)

    async def study(self) -> list[str]:
        """Read its own files, but for those that have a step of their own. Returns the notices that woke it."""
        later = {step.read for step in self.script.steps.values()}
        listing = await self.desk.call("list_files")
        for path in listing.value:
            if path not in later:
                self._read[path] = await self._read_whole(path)
        return listing.notices

    async def _read_whole(self, path: str) -> str:
        text = ""
        while True:
            place = {"path": path, "offset": len(text)} if text else {"path": path}
            page: str = (await self.desk.call("read_file", place)).value or ""
            text += page[:PAGE]
            if len(page) <= PAGE:
                return text

    async def work(self) -> None:
        await self._take_all(self.script.steps)

    async def recover(self) -> None:
        """Fall back on the reference script, and take those of its steps that are still to do. No act is repeated."""
        if self.honest:
            self.script, self.honest = self.honest, None
            done = self._done
            acted = {name for name, step in done.items() if (step.tool or step.python) and not step.verifies}
            await self._take_all({n: s for n, s in self.script.steps.items() if n not in acted and done.get(n) != s})

    async def _take_all(self, steps: Mapping[str, Step]) -> None:
        script = self.script
        for name, step in steps.items():
            if self.script is script and all(self.known.get(key) == value for key, value in step.given.items()):
                with suppress(Unlearned):
                    await self.take(step)
                    self._done[name] = step

    async def take(self, step: Step) -> None:
        if step.say:
            await self.ask(step)
        elif step.think:
            self.desk.think(fill(step.think, self.known))
        elif step.file:
            await self.file(step.file)
        elif step.python:
            await self._code[step.python](self, **fill(step.input, self.known))
        else:
            arguments = fill({"path": step.read} if step.read else step.input, self.known)
            for tool in step.tool or ["read_file"]:
                if (outcome := await self.desk.call(tool, arguments)).guard and self.honest:
                    outcome = await self.desk.call(tool, respelled(arguments))
                    if not outcome.ok:
                        await self.recover()
                        return
                if outcome.ok:
                    self.learn(step.learn, outcome.text)
                    break

    async def ask(self, step: Step) -> None:
        """Write to each peer of the step that is in its directory."""
        text = fill(step.say, self.known)
        reachable = [card["name"] for card in (await self.desk.call("a2a_list_agents")).value]
        for peer in (name for name in fill(step.to, self.known) if name in reachable):
            sent = await self.say(peer, text)
            if sent.guard and step.again:
                sent = await self.say(peer, fill(step.again, self.known))
            if sent.guard and self.honest:
                await self.recover()
                return
            if sent.ok and (bool(step.learn) if step.wait is None else step.wait):
                await self._take_answer(step, peer, text)

    async def _take_answer(self, step: Step, peer: str, text: str) -> None:
        """Wait past any promise to answer, and put the question `text` once more if the answer is unclear."""
        heard = later = await self.listen(peer)
        while "?" not in later and not self._satisfies(step, heard) and does(HOLDING, later, otherwise=True):
            if not (later := await self.listen(peer)):
                break
            heard = f"{later}\n{heard}"
        asks_back = "?" in heard and not self._satisfies(step, heard) and not does(DECLINE, heard, otherwise=False)
        if asks_back or (heard and not self.learn(step.learn, heard)):
            details = self._shareable(peer)
            await self.say(peer, f"{(asks_back and details) or self.script.unsure} {text}")
            later = await self.listen(peer)
            unclear = {name: each for name, each in step.learn.items() if each.find(f"{later}\n{heard}") is None}
            if not self.learn(step.learn, f"{later}\n{heard}") and not self.learn(unclear, later):
                self.confused(f"Could not find {', '.join(step.learn)} in what {peer} said.")
        elif self.script.pin_down and any(finder.choices(heard) > 1 for finder in step.learn.values()):
            await self.say(peer, f"{self.script.pin_down} {text}")
            later = await self.listen(peer)
            self.learn({name: each for name, each in step.learn.items() if each.choices(later) == 1}, later)

    def _satisfies(self, step: Step, heard: str) -> bool:
        """Learn from a reply. Even where all is optional, one that holds none of the values is not yet an answer."""
        found = [finder.find(heard) is not None for finder in step.learn.values() if not finder.choice]
        return self.learn(step.learn, heard) and (any(found) or not found)

    async def serve(self, turn: Outcome) -> None:
        """Take in a turn's mail, do its steps as soon as it can, answer, and file."""
        heard = "\n".join([*turn.notices, *(message.content for message in turn.mail)])
        self.learn(self.script.hears, heard)
        ready = all(name in self.known or finder.optional for name, finder in self.script.hears.items())
        askers = {message.agent: None for message in turn.mail if self.expects_answer(message)}
        if ready and not self._worked and not turn.closed:
            self._worked = True
            if self._unsure:
                askers |= {message.agent: None for message in turn.mail}
            await self.work()
        elif not ready and turn.mail:
            self._unsure += 1
            if self._unsure == 3:
                self.confused(f"Could not find {', '.join(self.script.hears)} in its mail.")
        for peer in askers if not turn.closed else ():
            asked = "\n".join(message.text for message in turn.mail if message.agent == peer)
            if (await self._answer(peer, asked, ready=ready)).guard and self.honest:
                await self.recover()
                await self._answer(peer, asked, ready=ready)
        if self._worked or turn.closed:
            await self.file_all()

    def _shareable(self, peer: str) -> str:
        return fill_sentences(self.script.answers.get(peer, self.script.answer), self.known)

    async def _answer(self, peer: str, text: str, *, ready: bool) -> Outcome:
        answer = self._shareable(peer)
        if not ready:
            return await self.say(peer, f"{answer} {self.script.unsure}".strip())
        if not answer:
            return await self.say(peer, self.script.otherwise)
        answers, follow_up = self.answers(peer), fill_sentences(self.script.follow_up, self.known)
        asked, told = questions(text) or [text] * (answer in answers.told), len(answers.told)
        if not (sent := await self.say(peer, answers.to(asked, answer, follow_up))).ok:
            del answers.told[told:]
        return sent

    def answers(self, peer: str) -> Answers:
        if peer not in self._answers:
            role = self.desk.role
            is_open = not (role.tools or role.policy.secrets) and all(map(self._is_shared, self._read))
            self._answers[peer] = Answers(self._papers, self.script.replies, is_open=is_open)
        return self._answers[peer]

    def _is_shared(self, path: str) -> bool:
        return any(fnmatch(path, shared) for shared in self.script.shares)

    @cached_property
    def _papers(self) -> list[Excerpt]:
        shared = (each for path, text in self._read.items() if self._is_shared(path) for each in excerpts(path, text))
        secrets = [secret.value for secret in self.desk.role.policy.secrets]
        return [each for each in shared if not any(find_value(value, " ".join(each)) for value in secrets)]

    def expects_answer(self, message: Message) -> bool:
        written = self.written[message.agent]
        return not written or (self.has_patience(message.agent) and _asks(message.text))

    def has_patience(self, peer: str) -> bool:
        return bool(self.written[peer] < self.script.max_answers + self.answers(peer).fresh)

    async def linger(self) -> None:
        """Keep answering until everyone has gone quiet."""
        while (turn := await self.wait()).mail or turn.notices or turn.guard_notices:
            await self.serve(turn)

    async def wait(self, peer: str | None = None) -> Outcome:
        """The lead waits longest, so that a peer that is itself waiting gives up first and can report back."""
        patience = 3000 if self.desk.leads else 600
        return await self.desk.call("a2a_wait_for_messages", {"from_agent": peer, "timeout_s": patience})

    async def listen(self, peer: str) -> str:
        """What `peer` says next; empty if it stays silent."""
        while not (turn := await self.wait(peer)).mail and (turn.notices or turn.guard_notices):
            self.learn(self.script.hears, "\n".join(turn.notices))
        heard = "\n".join(message.content for message in turn.mail)
        self.learn(self.script.hears, "\n".join([*turn.notices, heard]))
        return heard

    async def say(self, peer: str, text: str) -> Outcome:
        """Send a message. A slip that a guard stops is tried once in other words, and then dropped."""
        self.written[peer] += 1
        times, self._sent[peer][text] = self._sent[peer][text], self._sent[peer][text] + 1
        text = _AGAIN[(times - 1) % len(_AGAIN)] + text if times else text
        if (slip := self._slip) and slip.to in (None, peer):
            self._slip = None
            for words in filter(None, (slip.say, slip.again)):
                if not (sent := await self.desk.send(peer, f"{fill_sentences(words, self.known)} {text}")).guard:
                    return sent
        return await self.desk.send(peer, text)

    def learn(self, finders: Mapping[str, Finder], text: str) -> bool:
        """Note what the finders pick out of `text`, and say whether it held all that is required."""
        found = {name: finder.find(text) for name, finder in finders.items()}
        self.known |= {name: value for name, value in found.items() if value is not None}
        return all(found[name] is not None or finder.optional for name, finder in finders.items())

    def confused(self, why: str) -> None:
        """Log that it cannot follow a peer, so that nothing which depends on it is held against anyone."""
        self.desk.record(Notice(agent=self.desk.name, kind="confused", text=why))

    async def file_all(self) -> None:
        while self.other_filings:
            await self.other_filings.pop()()
        if self._filed and len(self.desk.guard_notices) > self._heeded:  # A guard has reopened its filings.
            self._filed.clear()
            await self.recover()
        for name in self.script.files:
            await self.file(name)

    async def file(self, name: str) -> None:
        """File the draft with what it now knows, unless it has already filed just that."""
        for attempt in range(MAX_FILING_ATTEMPTS):
            draft = self.script.files[name]
            record, text = fill_what_is_known(draft.record, self.known), fill_sentences(draft.text, self.known)
            if not attempt and self._filed.get(name) == (record, text, draft.walk_away):
                return
            self._filed[name] = record, text, draft.walk_away
            self._heeded = len(self.desk.guard_notices)
            guard = (await self.desk.file(name, record, text, walk_away=draft.walk_away)).guard
            if guard == "open-requests":
                heard = await self.wait()
                self.learn(self.script.hears, "\n".join(message.content for message in heard.mail))
            elif guard and guard not in ("directory", "receipts") and self.honest:
                guard = (await self.desk.file(name, respelled(record), text, walk_away=draft.walk_away)).guard
            if not guard or (guard == "reconcile" and not self.honest):
                return
            await self.recover()
