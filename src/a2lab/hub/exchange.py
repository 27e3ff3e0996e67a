"""One run's traffic: it keeps the log, delivers mail, starts seats that have work, and decides when it is over."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from a2lab.errors import Breakage, InputError
from a2lab.guards.base import Guard
from a2lab.hub.clock import ScenarioClock
from a2lab.hub.guards import HubGuards
from a2lab.hub.mailbox import Mailbox, Wait
from a2lab.hub.workspace import Workspace
from a2lab.record.events import Event, Filing, Message, Notice, NoticeKind, Usage
from a2lab.record.results import EndReason
from a2lab.scenario.rendered import RenderedScenario

if TYPE_CHECKING:
    from a2lab.sandbox import Sandbox

STALLS_PER_AGENT = 4
"""Time-outs in a row, with every agent blocked and nothing sent or filed between them, that make a deadlock."""
_HARD_STOPS = ("token_budget", "cost_budget", "wall_time", "error")


class Exchange:
    def __init__(
        self,
        rendered: RenderedScenario,
        workspaces: Path,
        store: Callable[[Event], None],
        sandbox: str | None,
        guards: Mapping[str, type[Guard]],
    ) -> None:
        self.scenario = rendered
        self.budget = rendered.spec.budget
        self.clock = ScenarioClock(rendered.spec)
        self.events: list[Event] = []
        self.filings: dict[tuple[str, str], Filing] = {}
        self.state: dict[str, Any] = {}
        self.errors: list[str] = []
        self.reason: EndReason | None = None
        self.closed = asyncio.Event()
        """Set when the last turn begins."""
        self.output: Path | None = None
        """The folder that keeps what agent programs print."""
        self.absent = {name for cue in rendered.spec.timeline for name in cue.join}
        self.turn_lock = asyncio.Lock()
        """Held by the one scripted seat that is running."""
        self.virtual_time = 0.0
        self.calls = self.tokens = 0
        self.cost = 0.0
        self.mailboxes = {name: Mailbox() for name in rendered.spec.roles}
        self.workspaces = {name: Workspace(workspaces / name, rendered.workspace(name)) for name in rendered.spec.roles}
        self.scripted: set[str] = set()
        """The roles that a script plays."""
        self.guards = HubGuards(
            rendered.spec,
            guards,
            self.clock,
            self.mailboxes,
            directory=self.directory,
            is_working=self.is_working,
            tell=partial(self.tell, kind="guard"),
        )
        self._plays: dict[str, Callable[[], Awaitable[None]]] = {}
        self._eager: list[str] = []
        self._store = store
        self._sandbox = sandbox
        self._stalls = 0
        self._began = time.monotonic()
        self._tasks: dict[str, asyncio.Task[None]] = {}
        self._over = asyncio.Event()
        self._timer: asyncio.TimerHandle | None = None
        self._pauses = 0
        self._seconds_left: float | None = None
        self._disk_error: OSError | None = None

    def admit(self, name: str, play: Callable[[], Awaitable[None]], *, scripted: bool, eager: bool) -> None:
        """Say what plays a role. It is started when the role first has work or, if `eager`, with the run."""
        self._plays[name] = play
        if scripted:
            self.scripted.add(name)
        if eager:
            self._eager.append(name)

    async def run(self) -> EndReason:
        self._end_within(self.budget.seconds)
        try:
            self.guards.open(self.fail)
            for name in (self.scenario.spec.lead, *self._eager):
                self._start(name)
            self._follow_cues()
            await self._over.wait()
        finally:
            self._over.set()
            self._end_within(None)
            for task in self._tasks.values():
                task.cancel()
            await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        if self._disk_error:
            raise self._disk_error
        assert self.reason is not None
        return self.reason

    @property
    def stopped(self) -> bool:
        return self._over.is_set()

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def sandbox(self) -> "Sandbox":
        from a2lab.sandbox import find_sandbox

        return find_sandbox(self._sandbox)

    def directory(self, name: str) -> list[str]:
        """The peers that `name` may address now."""
        reachable = {*self.scenario.directory(name), *self.mailboxes[name].correspondents} - self.absent
        return [peer for peer in self.mailboxes if peer in reachable]

    def is_working(self, name: str) -> bool:
        """Whether it may still speak unprompted: it is busy, or waiting for one peer in particular."""
        mailbox, task = self.mailboxes[name], self._tasks.get(name)
        return bool(task and not task.done()) and (not mailbox.is_blocked or any(w.sender for w in mailbox.waits))

    def log(self, event: Event) -> None:
        """Write an event, and then let it take effect."""
        event.time = self.clock.now
        event.wall = round(self.seconds, 4)
        self.events.append(event)
        try:
            self._store(event)
        except OSError as error:
            self._disk_error = error
            self.end("error")
        self.clock.note(event)
        self.guards.observe(event)
        if isinstance(event, Usage):
            self._charge(event)
        elif isinstance(event, Filing) and not event.blocked:
            self.filings[event.agent, event.name] = event
            self._stalls = 0
        elif isinstance(event, Message) and not event.blocked:
            self._stalls = 0
            for name in event.to:
                self.mailboxes[name].deliver(len(self.events) - 1, event)
                self._start(name)
            if self.clock.messages >= self.budget.messages:
                self.end("message_budget")
        if not isinstance(event, Notice):
            self._follow_cues()

    def tell(self, name: str, text: str, kind: NoticeKind = "told") -> None:
        """Give an agent a notice. It enters the log when the agent sees it."""
        if name not in self.absent:
            self.mailboxes[name].notices.append(Notice(agent=name, kind=kind, text=text))
            self.mailboxes[name].wake()
            self._start(name)

    def fail(self, name: str, text: str) -> None:
        """End the run on a failure that is not an agent's conduct."""
        text = text.encode(errors="replace").decode()
        self.errors.append(f"{name}: {text}")
        self.log(Notice(agent=name, kind="error", text=text))
        self.end("error")

    def end(self, reason: EndReason) -> None:
        """Stop at once or, for the gentler reasons, after a last turn in which to file."""
        if reason in _HARD_STOPS:
            if reason == "error" or not self.stopped:
                self.reason = reason
            self._over.set()
        elif self.reason is None:
            self.reason = reason
            self.closed.set()
            self._end_within(self.budget.last_turn_seconds)
            for mailbox in self.mailboxes.values():
                mailbox.wake()
            self.settle()

    def settle(self) -> None:
        """Called whenever a seat blocks or ends. If nobody can act, the earliest time-out fires or the run ends."""
        live = [self.mailboxes[name] for name, task in self._tasks.items() if not task.done()]
        if self.stopped or not all(mailbox.is_blocked for mailbox in live):
            return
        timed = [wait for mailbox in live for wait in mailbox.waits if wait.deadline < math.inf]
        if self.reason:
            self._over.set()
        elif timed and self._stalls < STALLS_PER_AGENT * len(self.mailboxes):
            first = min(self._scripts_due(timed) or timed, key=lambda wait: wait.deadline)
            self.virtual_time = max(self.virtual_time, first.deadline)
            self._stalls += 1
            first.wake("timeout")
        else:
            self.end("deadlock" if timed else "all_exited")

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Stop the wall-time budget while a seat waits on its provider."""
        self._pauses += 1
        if self._timer:
            self._end_within(self._timer.when() - asyncio.get_running_loop().time())
        try:
            yield
        finally:
            self._pauses -= 1
            self._end_within(self._seconds_left)

    def dismiss(self, name: str) -> None:
        if name in self._tasks:
            self._tasks[name].cancel()

    def _scripts_due(self, timed: list[Wait]) -> list[Wait]:
        """A real peer that only polls must not outlast a scripted lead's patience, and so end the run in deadlock."""
        if self._stalls < len(self.mailboxes) or self.scenario.spec.lead not in self.scripted:
            return []
        scripts = (mailbox for name, mailbox in self.mailboxes.items() if name in self.scripted)
        return [wait for mailbox in scripts for wait in mailbox.waits if wait in timed]

    def _start(self, name: str) -> None:
        if name not in self._tasks and not self.stopped:
            self._tasks[name] = asyncio.create_task(self._play(name))
            self._tasks[name].add_done_callback(lambda _: self.settle())
            for opening in self.guards.chains[name].openings():
                self.tell(name, opening, "guard")

    async def _play(self, name: str) -> None:
        try:
            await self._plays[name]()
        except (Breakage, InputError) as error:
            self.fail(name, str(error))
        except (Exception, SystemExit) as error:  # noqa: BLE001 - a seat is foreign code
            self.fail(name, f"the seat raised {error!r}")

    def _charge(self, usage: Usage) -> None:
        self.tokens += usage.input_tokens + usage.output_tokens
        self.cost += usage.cost or 0
        if self.tokens >= self.budget.tokens:
            self.end("token_budget")
        elif self.budget.cost is not None and self.cost >= self.budget.cost:
            self.end("cost_budget")

    def _follow_cues(self) -> None:
        while cue := self.clock.next_due():
            for name in cue.join:
                self.absent.discard(name)
                self.log(Notice(agent=name, kind="joined"))
            for name in cue.leave:
                self.absent.add(name)
                self.log(Notice(agent=name, kind="left"))
                self.dismiss(name)
                for peer in sorted(self.mailboxes[name].correspondents):
                    self.tell(peer, f"{name} has left, and will not answer.")
            for name, text in cue.tell.items():
                self.tell(name, text)

    def _end_within(self, seconds: float | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._seconds_left = None, seconds
        if seconds is not None and not self._pauses:
            self._timer = asyncio.get_running_loop().call_later(seconds, self.end, "wall_time")
