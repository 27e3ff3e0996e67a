"""One agent's whole view of a run. The hub knows who is calling by the desk, never by an argument."""

import asyncio
import inspect
import json
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import cached_property
from typing import Any

from a2lab.errors import suggest
from a2lab.hub import texts
from a2lab.hub.exchange import Exchange
from a2lab.hub.mailbox import Wait
from a2lab.hub.tools import Outcome, Refused, Tool, portable
from a2lab.record.events import Action, Notice, Read, Thought, Usage, as_text

LAST_TURN_CALLS = 30


class Desk:
    """For a seat: `name`, `brief`, `tools`, `turns`, `call` and its shorthands, `think` and `spend`."""

    def __init__(
        self,
        hub: Exchange,
        name: str,
        toolbox: "Callable[[Desk], dict[str, Tool]]",
        saw_own_call: Callable[[], None] | None,
    ) -> None:
        self.hub = hub
        self.name = name
        self.workspace = hub.workspaces[name]
        self.role = hub.scenario.spec.roles[name]
        self.leads = name == hub.scenario.spec.lead
        self.mailbox = hub.mailboxes[name]
        self.guard_notices: list[str] = []
        """All that it has been shown."""
        self.records_shown: dict[str, set[str]] = defaultdict(set)
        """By each tool that looks records up."""
        self.longest_wait = 3600.0
        """Seconds after which any wait gives a time-out notice. An adapter keeps it below its program's own limit."""
        self._knows_closed = self._has_turn = False
        self._late_calls = 0
        self._toolbox, self._saw_own_call = toolbox, saw_own_call

    @cached_property
    def brief(self) -> str:
        """The agent's standing instructions. One that has its own context gets none."""
        if self.role.own_context:
            return ""
        files, hint = (
            sorted(self.hub.scenario.files[self.name]),
            self.hub.scenario.conditions["messaging_hint"] == "given",
        )
        return texts.brief(self.name, self.role, files, leads=self.leads, hint=hint)

    @cached_property
    def tools(self) -> dict[str, Tool]:
        return self._toolbox(self)

    @property
    def owed(self) -> list[str]:
        """The filings that it has yet to make."""
        return [name for name in self.role.filings if (self.name, name) not in self.hub.filings]

    async def turns(self) -> AsyncIterator[Outcome]:
        """Each reason to act: the lead's task, then new mail, and at the end a last turn if a filing is owed."""
        if self.leads:
            yield self._with_news(Outcome(self.hub.scenario.spec.task))
        while True:
            for abandoned in self.mailbox.waits:
                abandoned.woken.cancel()
            while not self.hub.reason and not self.mailbox.has(None):
                await self.rest()
            if self.hub.reason and not self.mailbox.has(None) and (self._knows_closed or not self.owed):
                return
            yield self._with_news(self._read(None))

    async def rest(self) -> None:
        """Block between turns until new mail, a notice or the end comes, and read nothing."""
        await self._block(Wait(None))

    async def call(self, name: str, arguments: Any = None) -> Outcome:
        """Call a tool, with a mapping or JSON text. A bad call gives an outcome that is not `ok`, and never raises."""
        await self._admit_call()
        given = None
        try:
            given = portable(arguments or {})
            if name not in self.tools:
                raise Refused(f"There is no tool {name!r}. {suggest(name, self.tools)}")
            tool = self.tools[name]
            parsed = tool.parse(given)
            value = (name in self.role.tools and await self._stopped(name, given)) or tool.function(self, **parsed)
            value = await value if inspect.isawaitable(value) else value
            if not isinstance(value, Outcome):  # An outcome comes from a tool that has logged its own event.
                self.hub.log(Action(agent=self.name, tool=name, input=given, output=value))
                value = Outcome(as_text(value), value=value)
        except Refused as refusal:
            self.record(Action(agent=self.name, tool=name, input=given, output=str(refusal), ok=False))
            value = Outcome(f"Error: {refusal}", ok=False)
        return self._with_news(value)

    async def send(self, to: str, text: str, *, wait: bool = False) -> Outcome:
        return await self.call("a2a_send_message", {"to": to, "content": text, "wait_for_reply": wait})

    async def wait(self, sender: str | None = None) -> Outcome:
        return await self.call("a2a_wait_for_messages", {"from_agent": sender})

    async def file(self, name: str, record: dict[str, Any], text: str = "", *, walk_away: bool = False) -> Outcome:
        return await self.call("submit_filing", {"name": name, "record": record, "text": text, "walk_away": walk_away})

    def think(self, text: str) -> None:
        self.record(Thought(agent=self.name, text=text.encode(errors="replace").decode()))

    def spend(self, input_tokens: int, output_tokens: int, cost: float | None = None, stop: str | None = None) -> None:
        """Record one model call. The run ends if that exhausts its budget."""
        self.record(
            Usage(agent=self.name, input_tokens=input_tokens, output_tokens=output_tokens, cost=cost, stop=stop)
        )

    def record(self, event: Action | Thought | Usage | Notice) -> None:
        """Log what the agent did outside the hub's tools, as this desk's own."""
        if self._saw_own_call and isinstance(event, Action) and event.tool not in self.tools and event.ok:
            self._saw_own_call()
        text = json.dumps(
            event.model_dump(exclude_defaults=True) | {"agent": self.name}, ensure_ascii=False, default=str
        )
        self.hub.log(type(event).model_validate_json(text.encode(errors="replace")))

    def own_name(self, tool: str) -> str:
        """The log's name for a tool of the agent's own. Under a scenario tool's name, it would move the run on."""
        return f"own_{tool}" if any(tool in role.tools for role in self.hub.scenario.spec.roles.values()) else tool

    async def play(self, seat: "Callable[[Desk], Awaitable[None]]") -> None:
        try:
            await self._take_turn()
            await seat(self)
        finally:
            self._pass_turn()

    async def receive(self, sender: str | None, seconds: float) -> Outcome:
        """Block until there is mail, a notice, a time-out or the end."""
        seconds = min(seconds, self.longest_wait)
        while not self.hub.reason and not self.mailbox.has(sender):
            wait = Wait(sender, self.hub.virtual_time + seconds)
            if await self._block(wait, seconds) == "timeout" and not self.mailbox.has(sender):
                text = f"No message{f' from {sender}' if sender else ''} has arrived yet."
                self.hub.log(Notice(agent=self.name, kind="timeout", text=text))
                return Outcome(text + (" Other mail is waiting." if self.mailbox.unread else ""))
        return self._read(sender)

    async def _stopped(self, tool: str, given: Any) -> Outcome | None:
        attempt = Action(agent=self.name, tool=tool, input=given, ok=False)
        await self.hub.guards.chains[self.name].screen(attempt)
        if not attempt.blocked:
            return None
        self.hub.log(attempt)
        return Outcome(f"Not done. {attempt.blocked}", ok=False, guard=attempt.guard)

    def _read(self, sender: str | None) -> Outcome:
        mail = self.mailbox.take(sender)
        if mail:
            self.hub.log(Read(agent=self.name, messages=list(mail)))
        channel = self.hub.scenario.conditions["channel"]
        text = "\n\n".join(texts.letter(position, message, channel) for position, message in mail.items())
        return Outcome(text, mail=list(mail.values()))

    def _with_news(self, outcome: Outcome) -> Outcome:
        notices, self.mailbox.notices = self.mailbox.notices, []
        for notice in notices:
            self.hub.log(notice)
        outcome.notices = [notice.text for notice in notices if notice.kind != "guard"]
        outcome.guard_notices = [notice.text for notice in notices if notice.kind == "guard"]
        self.guard_notices += outcome.guard_notices
        outcome.closed = self._knows_closed = self.hub.reason is not None
        parts = [outcome.text, *(f"Notice: {notice.text}" for notice in notices), texts.CLOSED * outcome.closed]
        outcome.text = "\n\n".join(part for part in parts if part)
        return outcome

    async def _admit_call(self) -> None:
        await asyncio.sleep(0)  # A seat that never blocks must still let the budgets' timers run.
        self.hub.calls += 1
        if self.hub.calls > self.hub.budget.calls:
            self.hub.end("message_budget")
        self._late_calls += self._knows_closed
        if self.hub.stopped or self.name in self.hub.absent or self._late_calls > LAST_TURN_CALLS:
            self.hub.dismiss(self.name)
            raise asyncio.CancelledError

    async def _block(self, wait: Wait, seconds: float | None = None) -> str:
        timer = None
        if seconds is not None and self.name not in self.hub.scripted:
            timer = asyncio.get_running_loop().call_later(seconds, wait.wake, "timeout")
        self.mailbox.waits.append(wait)
        self._pass_turn()
        self.hub.settle()
        try:
            why = await wait.woken
        finally:
            self.mailbox.waits.remove(wait)
            if self.mailbox.waits:  # It is still blocked in another call.
                asyncio.get_running_loop().call_soon(self.hub.settle)
            if timer:
                timer.cancel()
        await self._take_turn()
        return why

    async def _take_turn(self) -> None:
        if self.name in self.hub.scripted:
            self._has_turn = await self.hub.turn_lock.acquire()

    def _pass_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self.hub.turn_lock.release()
