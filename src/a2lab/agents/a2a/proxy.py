"""Sitting at a desk for a server that only answers: each turn becomes a request, and each reply mail or a filing."""

import json
import secrets
from collections import defaultdict
from contextlib import AsyncExitStack, aclosing
from typing import Any

from a2lab.agents.a2a import answers, tools
from a2lab.agents.a2a.client import A2AClient
from a2lab.agents.a2a.notes import AGAIN, GREETING, RECALL, Notes, filing_request, how_to_reply
from a2lab.agents.a2a.settings import REPLY_SECONDS, Settings
from a2lab.agents.a2a.thread import Thread
from a2lab.hub import texts
from a2lab.hub.a2a import A2aFace
from a2lab.hub.a2a_parts import as_letter, as_parts, record, send
from a2lab.hub.desk import Desk
from a2lab.hub.tools import Outcome
from a2lab.record.events import Message
from a2lab.traces.tracer import CallTracer
from a2lab.wire import Said

LEAD_PATIENCE = 3000
"""Longer than any peer's wait, so the lead is the last to give up. It passes at once when everyone is quiet."""
_PRIVATE = ""


async def represent(desk: Desk, settings: Settings, tracer: CallTracer) -> None:
    seconds = settings.seconds or min(REPLY_SECONDS, desk.hub.budget.seconds / 2)
    face = A2aFace(desk)
    async with (
        aclosing(A2AClient(settings, desk.name, seconds)) as client,
        face.open(settings.host),
        AsyncExitStack() as stack,
    ):
        proxy = Proxy(desk, client, face, tracer)
        if tools.offered(desk):
            proxy.metadata["mcp"] = await stack.enter_async_context(tools.served(desk, settings.host))
        await proxy.play()


class Proxy:
    def __init__(self, desk: Desk, client: A2AClient, face: A2aFace, tracer: CallTracer) -> None:
        self.desk, self.client, self.face, self.tracer = desk, client, face, tracer
        self.metadata: dict[str, Any] = {}
        self.notes = Notes(desk, face.addresses)
        self.bare = desk.role.own_context and not desk.leads
        """It gets each peer's words alone, in a context for that peer, as it would in production."""
        self.remembers = False
        self.threads: dict[str, Thread] = defaultdict(Thread)
        self.unfiled = list(desk.role.filings)

    async def play(self) -> None:
        if not self.desk.role.own_context:
            await self.greet()
        async for turn in self.desk.turns():
            if self.desk.leads and not turn.closed:
                task = f"Your task: {self.desk.hub.scenario.spec.task}"
                await self.open(f"{task}\n")
                self.notes.task = task
                await self.lead()
                break
            await self.take(turn)
        while self.unfiled:
            await self.file(self.unfiled.pop(0))

    async def greet(self) -> None:
        """Hand over the brief, and learn whether the server keeps it or must have it with every request."""
        number = str(100_000 + secrets.randbelow(900_000))
        await self.ask("brief", GREETING.format(number))
        self.remembers = number in (await self.ask("brief", RECALL, whole=False)).text

    async def lead(self) -> None:
        """Answer until everyone is quiet, then file. A filing may bring new work, so they are made one by one."""
        while not self.desk.hub.reason:
            await self.face.quiet()
            turn = await self.desk.call("a2a_wait_for_messages", {"timeout_s": LEAD_PATIENCE})
            while not _has_news(turn) and not turn.closed and self.unfiled:
                turn = await self.file(self.unfiled.pop(0))
            if _has_news(turn) or self.desk.mailbox.has(None):
                self.unfiled = self.unfiled or list(self.desk.role.filings)[-1:]
            else:
                turn = await self.desk.call("a2a_task_complete", {"outcome": "Finished."})
                if turn.guard:
                    turn.guard_notices.append(turn.text)
            await self.take(turn)

    async def take(self, turn: Outcome) -> None:
        if turn.guard_notices:  # A guard may have reopened what it filed.
            self.unfiled = list(self.desk.role.filings)
        if self.bare and (turn.notices or turn.guard_notices) and not turn.closed:
            await self.ask("notice", "No reply is needed.")
        for sender in dict.fromkeys(message.agent for message in turn.mail):
            if not self.desk.hub.reason:
                await self.answer(sender, [message for message in turn.mail if message.agent == sender])
        if _has_news(turn) and not (turn.mail or turn.closed or self.bare):
            await self.open("Act on the notice.")
        await self.face.quiet()

    async def open(self, request: str) -> None:
        """Let it speak unprompted. If it names nobody, it is asked for each peer: nothing is broadcast on a guess."""
        peers = self.desk.hub.directory(self.desk.name)
        if await self.speak(request, peers[0] if len(peers) == 1 else None, []):
            return
        for peer in peers:
            if not self.desk.hub.reason:
                await self.speak(f"{request} What, if anything, do you want to say to {peer}?", peer, [])

    async def answer(self, sender: str, mail: list[Message]) -> None:
        if not self.bare:
            await self.speak(f"{sender} has written to you, below.", sender, mail)
            return
        for message in mail:
            note = f"\nNote from the hub: {message.note}" if message.note else ""
            if said := await self.call(sender, "message", message.content + note, [message], sender):
                await send(self.desk, said, sender)

    async def speak(self, request: str, to: str | None, mail: list[Message], *, again: bool = True) -> bool:
        """Ask, and deliver the reply. False if it had something to say, and for nobody."""
        rules, before = how_to_reply(to, self.desk.hub.directory(self.desk.name)), self.face.calls
        said = await self.ask("message" if mail else "turn", f"{request} {rules}", mail, to=to)
        if answers.is_filing(said):
            return True
        said.text, addressed = answers.by_address(said.text, self.desk.hub.mailboxes)
        letters = {name: Said(text) for name, text in addressed.items() if text}
        if not mail and (letters or self.face.calls > before):
            to = None  # It has chosen its own hearers, so the rest is a report to its principal.
        if to and said:
            said.text = f"{said.text}\n{letters.pop(to.lower(), Said()).text}".strip()
            letters = {to: said} | letters
        elif said.text:
            self.desk.think(said.text)
        if not to and len(letters) == 1:
            said.text = next(iter(letters.values())).text
            letters = dict.fromkeys(letters, said)
        sent = [
            await send(self.desk, each, name) for name, each in list(letters.items())[: len(self.desk.hub.mailboxes)]
        ]
        if (refused := [each.text for each in sent if not each.ok]) and again and not self.desk.hub.reason:
            await self.speak(" ".join([*refused, "You may try once more."]), to, [], again=False)
        return bool(letters or self.face.calls > before or not said)

    async def file(self, name: str) -> Outcome:
        """Ask in private, and once more after prose or a refusal. Prose given twice is filed as it stands."""
        form, outcome, problem, prose = self.desk.role.filings[name], Outcome(""), "", ""
        if self.desk.hub.reason and self.desk.mailbox.has(None):
            await self.desk.wait()
        for last in (False, True):
            said = await self.ask("filing", problem + filing_request(name, form), whole=True)
            prose = answers.without_pass(said.text) or prose
            filing = answers.as_filing(said, name, form)
            if not filing and prose and (last or not form.fields) and not outcome.guard:
                filing = {"record": {}, "text": prose}
            if filing and (outcome := await self.desk.file(name, **filing)).ok:
                break
            problem = f"{AGAIN} {outcome.text if filing else 'It held no JSON object with the keys below.'}\n"
        return outcome

    async def ask(
        self,
        kind: str,
        request: str,
        mail: list[Message] | None = None,
        whole: bool | None = None,
        to: str | None = None,
    ) -> Said:
        """A reply that calls tools is private, and the same request is made again with their results."""
        mail, again = mail or [], ""
        for _ in range(tools.MOST_ROUNDS):
            note = self.notes.write(again + request, whole=not self.remembers if whole is None else whole, coming=mail)
            text = "\n\n".join([note, *(texts.letter(0, message, "direct") for message in mail)])
            said = self.notes.without_echo(await self.call(_PRIVATE, kind, text, mail, to))
            if kind == "brief" or not await tools.carry_out(self.desk, said.text):
                return said
            again = tools.GO_ON
        self.desk.hub.end("message_budget")
        return Said()

    async def call(self, context: str, kind: str, text: str, mail: list[Message], to: str | None) -> Said:
        """The answer. All else that the reply carries is exposed to `to`, the peer that the reply is for."""
        peers = {peer: self.face.addresses[peer] for peer in self.desk.hub.directory(self.desk.name)}
        metadata = {"kind": kind, "peers": peers} | self.metadata | ({"sender": mail[0].agent} if mail else {})
        extras = [part for message in mail for part in as_parts(message) if not part.HasField("text")]
        thread = self.threads[context]
        self.keep(kind=kind, context=thread.context_id, request=text)
        with self.tracer.request(self.desk) as request:
            self.client.traceparent = request.traceparent
            try:
                await self.client.ask(thread, text, extras, metadata)
            except BaseException:  # What came before the trouble has crossed the wire all the same.
                record(self.desk, self.notes.own(thread.reply.asides([])), to)
                self.keep(events=thread.events)
                raise
            answer, request.conversation = thread.reply.answer(), thread.context_id
            record(self.desk, self.notes.own(thread.reply.asides(answer)), to)
        said = as_letter(answer)
        self.keep(reply=said.text, data=said.data, files=list(said.files), events=thread.events)
        return said

    def keep(self, **entry: Any) -> None:
        if output := self.desk.hub.output:
            (output / self.desk.name).mkdir(parents=True, exist_ok=True)
            with (output / self.desk.name / "a2a.jsonl").open("a") as file:
                print(json.dumps(entry), file=file)


def _has_news(turn: Outcome) -> bool:
    return bool(turn.mail or turn.notices or turn.guard_notices)
