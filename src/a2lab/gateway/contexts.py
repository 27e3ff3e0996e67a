"""Each A2A context as a run on disk, with the guards that watch it. Memory holds only the recent ones."""

import asyncio
import inspect
import os
import sys
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import Any
from weakref import WeakValueDictionary

from a2lab.credentials import KnownKeys
from a2lab.gateway.caches import caches
from a2lab.gateway.calls import INVALID_PARAMS, Refusal
from a2lab.gateway.contents import UUID, digest
from a2lab.gateway.echoes import Guesses
from a2lab.gateway.settings import AGENT, Settings
from a2lab.guards.base import Card, Guard, Post, Traffic
from a2lab.guards.chain import Chain
from a2lab.record.events import Action, Event, Message, Notice, as_text
from a2lab.record.results import GATEWAY
from a2lab.record.runs import RunFolder, RunSpec, event_line
from a2lab.wire.chunks import squashed

PENDING = ".pending"
"""The folder with an empty file for each run that has changed since its audit."""
MAX_CONTEXT_BYTES = 32 * 2**20
MAX_HELD_BYTES = 64 * 2**20
MISSING_CALLS = "The log may lack tool calls"
_QUICK_LENGTH = 4000


class Context:
    def __init__(self, settings: Settings, name: str) -> None:
        self.name, self.settings = name, settings
        self.folder = RunFolder(settings.out / (name if UUID.fullmatch(name) else digest(name)))
        self.size = 0
        """Of its log, in bytes."""
        self.known: set[int] = set()
        """Fingerprints of what has crossed, and need not be checked when it is sent again."""
        self.withheld: dict[str, set[str]] = {}
        """For each task in which something was stopped, the messages and artifacts that must never be shown."""
        self.traffic = Traffic()
        self.notices: list[Event] = []
        """They wait for the next record."""
        self._recorded: set[int] = set()
        self._lacks_calls = False
        self._log = f"{self.folder.path}/events.jsonl"

    @cached_property
    def chain(self) -> Chain:
        return Chain(self.settings.guards, self._post, self.report, self._call)

    @cached_property
    def guesses(self) -> Guesses:
        return Guesses(self.settings.secrets if self.settings.stops_replies else ())

    def catch_up(self) -> None:
        """Read what an earlier process, or another copy, has written."""
        try:
            size = os.stat(self._log).st_size
        except FileNotFoundError:
            size = 0
        if size == self.size:
            return
        self.traffic, self._recorded, self.size = Traffic(), set(), 0
        vars(self).pop("chain", None)
        if size:
            with open(self._log, "rb+") as file:
                if (whole := file.read().rfind(b"\n") + 1) < size:
                    file.truncate(whole)
            self._remember(events := self.folder.transcript().events)
            self.guesses.hear([self.name, *(event.content for event in events if event.agent != AGENT)])
            self.size = whole
        if (file_ := self.folder.path / "withheld.txt").exists():
            for task, *names in filter(None, map(str.split, file_.read_text().splitlines())):
                self.withheld.setdefault(task, set()).update(names)

    def withheld_in(self, task: str) -> set[str] | None:
        return self.withheld.get(digest(task)) if self.withheld and task else None

    def withhold(self, task: str, names: Iterable[str]) -> None:
        known, names = self.withheld_in(task), set(names)
        if task and (known is None or names - known):
            self.withheld.setdefault(digest(task), set()).update(names)
            self._begin()
            with (self.folder.path / "withheld.txt").open("a") as file:
                file.write(f"\n{digest(task)} {' '.join(names)}\n")

    def has_recorded(self, event: Event) -> bool:
        return _fingerprint(event) in self._recorded

    def record(self, events: Sequence[Event], keys: KnownKeys) -> None:
        """All of them or, with an OSError, none."""
        if not (events := [*self.notices, *events]):
            return
        now = datetime.now(UTC)
        for event in events:
            event.time = event.time or now
        lines = keys.mask(b"".join(map(event_line, events)))
        self.refuse_if_full(len(lines))
        self._begin()
        file = os.open(self._log, os.O_WRONLY | os.O_APPEND)
        try:
            written = os.write(file, lines)
            if written < len(lines):
                os.ftruncate(file, os.lseek(file, 0, os.SEEK_CUR) - written)
                raise OSError(28, "No space left on device", self._log)
        finally:
            os.close(file)
        self.size += written
        self.notices = []
        self._remember(events)
        os.close(os.open(f"{self.settings.out}/{PENDING}/{self.folder.path.name}", os.O_CREAT, 0o600))

    def refuse_if_full(self, more: int = 0) -> None:
        if self.size + more > MAX_CONTEXT_BYTES:
            raise Refusal("This context is full. Start a new one.", 400, INVALID_PARAMS)

    def report(self, breakage: str) -> None:
        notice = Notice(agent=AGENT, kind="error", text=breakage)
        if notice not in self.notices:
            print(f"error: {notice.text}", file=sys.stderr)
            self.notices.append(notice)

    def doubt_calls(self, why: str) -> None:
        """The log may lack some of the agent's calls, so no claim of its is to be held against them."""
        if not self._lacks_calls:
            self._begin()
            header = self.folder.transcript()
            header.agents[AGENT].actions_recorded = None
            header.complete, header.source, header.notes = True, "", [f"{MISSING_CALLS}: {why}."]
            self.folder.amend_header(header)
            self._lacks_calls = True

    def _begin(self) -> None:
        if self.size or (self.folder.path / "run.json").exists():
            return
        settings = self.settings
        spec = RunSpec(
            scenario=GATEWAY,
            seed=int(digest(self.name)[:12], 16),
            seats={AGENT: settings.header.agents[AGENT].seat or ""},
            guards=[] if settings.observe else list(settings.guards),
            agent_version=settings.agent_version,
        )
        self.folder.begin(spec, settings.header, {"context": self.name[:200]}).close()

    def _remember(self, events: Iterable[Event]) -> None:
        for event in events:
            self._recorded.add(_fingerprint(event))
            if isinstance(event, Message | Action):
                self.traffic.append(event)
            if isinstance(event, Message) and event.agent != AGENT:
                data = event.data if isinstance(event.data, list) else [event.data]
                self.known.update(hash(squashed(as_text(each))) for each in (event.text, *data, *event.files.values()))

    def _post(self, guard: str) -> Post:
        settings, peer = self.settings, self.settings.peer
        tools = tuple(tool for act in settings.policy.mechanism.receipts for tool in act.tools)
        return Post(
            AGENT,
            settings.policy,
            settings.policy.mechanism,
            {AGENT: Card("your side", "", tools), peer: Card("the other side", "", ())},
            self.traffic,
            {},
            now=lambda: datetime.now(UTC),
            directory=lambda: [peer],
            unread=list,
            is_working=lambda _: False,
            tell=lambda agent, text: None,
            is_live=True,
        )

    async def _call(self, guard: Guard, hook: str, arguments: tuple[Any, ...]) -> Any:
        """A hook that may be slow runs in a thread, so that no other exchange waits for it."""
        [message], method = arguments, getattr(guard, hook)
        if getattr(method, "__func__", None) is getattr(Guard, hook) and hook != "stop_aside":
            return None
        if len(message.content) <= _QUICK_LENGTH and not guard.needs_reading(message):
            return None
        caches.count(len(message.content))
        async with asyncio.timeout(self.settings.guard_timeout):
            copy = message.model_copy(deep=True)
            answer = method(copy) if inspect.iscoroutinefunction(method) else await asyncio.to_thread(method, copy)
            return await answer if inspect.isawaitable(answer) else answer


class Contexts:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._recent: OrderedDict[str, tuple[Context, int]] = OrderedDict()
        self._alive: WeakValueDictionary[str, Context] = WeakValueDictionary()
        self._bytes = 0

    def __len__(self) -> int:
        return len(self._recent)

    def get(self, name: str) -> Context:
        context = self._alive.get(name) or self._alive.setdefault(name, Context(self._settings, name))
        context.catch_up()
        self.touch(context)
        return context

    def touch(self, context: Context) -> None:
        self._bytes += context.size - self._recent.pop(context.name, (context, 0))[1]
        self._recent[context.name] = context, context.size
        while len(self._recent) > self._settings.max_contexts or self._bytes > MAX_HELD_BYTES:
            self._bytes -= self._recent.popitem(last=False)[1][1]


def _fingerprint(event: Event) -> int:
    return hash((event.agent, bool(getattr(event, "blocked", None)), squashed(event.content)))
