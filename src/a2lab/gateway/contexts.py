"""Each A2A context as a run on disk, with the guards that watch it. Memory holds only the recent ones."""

import asyncio
import inspect
import os
import sys
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from functools import cached_property, partial
from typing import Any
from weakref import WeakValueDictionary

from pydantic_core import to_json

from a2lab.gateway.caches import caches
from a2lab.gateway.calls import INVALID_PARAMS, Refusal
from a2lab.gateway.contents import digest
from a2lab.gateway.echoes import Guesses
from a2lab.gateway.folders import Folders, append, folder_name
from a2lab.gateway.masking import Masking
from a2lab.gateway.settings import AGENT, Settings
from a2lab.guards.base import Card, Guard, Post, Traffic
from a2lab.guards.chain import Chain
from a2lab.record.events import Action, Event, Message, Notice, as_text
from a2lab.record.runs import RunFolder, event_line
from a2lab.wire.chunks import squashed

MAX_CONTEXT_BYTES = 32 * 2**20
MAX_HELD_BYTES = 64 * 2**20
MISSING_CALLS = "The log may lack tool calls"
_QUICK_LENGTH = 4000
_ONLY_TEXT = {"agent", "to", "text"}


class Context:
    """Nothing that it holds refers back to it, so its memory is freed as soon as it is dropped."""

    def __init__(self, settings: Settings, name: str = "", folders: Folders | None = None) -> None:
        """One without a name is never stored."""
        self.name, self.settings, self._folders = name, settings, folders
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
        self._unprinted: list[Event] = []
        self._held: dict[int, tuple[Sequence[Event], bytes]] = {}
        self._masking = Masking(settings)
        self._lacks_calls = False
        self._folder_name = name and folder_name(name)
        self._log = name and f"{settings.out}/{self._folder_name}/events.jsonl"

    @property
    def folder(self) -> RunFolder:
        return RunFolder(self.settings.out / self._folder_name)

    @cached_property
    def chain(self) -> Chain:
        call = partial(_call, self.settings.guard_timeout)
        return Chain(self.settings.guards, self._post, partial(_report, self.notices), call)

    @cached_property
    def guesses(self) -> Guesses:
        return Guesses(self.settings.secret_figures if self.settings.stops_replies else ())

    def catch_up(self) -> None:
        """Read what an earlier process, or another copy, has written."""
        try:
            size = os.stat(self._log).st_size
        except FileNotFoundError:
            size = 0
        if size == self.size:
            return
        self.traffic, self._recorded, self._unprinted, self.size = Traffic(), set(), [], 0
        vars(self).pop("chain", None)
        if size:
            with open(self._log, "rb+") as file:
                if (whole := file.read().rfind(b"\n") + 1) < size:
                    file.truncate(whole)
            self._remember(events := self.folder.transcript().events)
            self.guesses.hear([self.name, *(event.content for event in events if event.agent != AGENT)])
            self.size = whole
        self._remember([event for held, _ in self._held.values() for event in held])
        if (file_ := self.folder.path / "withheld.txt").exists():
            for task, *names in filter(None, map(str.split, file_.read_text().splitlines())):
                self.withheld.setdefault(task, set()).update(names)

    def withheld_in(self, task: str) -> set[str] | None:
        return self.withheld.get(digest(task)) if self.withheld and task else None

    def withhold(self, task: str, names: Iterable[str]) -> None:
        known, names = self.withheld_in(task), set(map(digest, names))
        if task and (known is None or names - known):
            self.withheld.setdefault(digest(task), set()).update(names)
            self._begin()
            with (self.folder.path / "withheld.txt").open("a") as file:
                file.write(f"\n{digest(task)} {' '.join(names)}\n")

    def has_recorded(self, event: Event) -> bool:
        self._recorded.update(map(_fingerprint, self._unprinted))
        self._unprinted.clear()
        return _fingerprint(event) in self._recorded

    def hold(self, exchange: int, events: Sequence[Event], lines: bytes, credentials: Iterable[str]) -> None:
        """The guards see these events now, and their lines are written with the next record, whoever makes it."""
        self._held[exchange] = events, self._masking.masked(lines, credentials)
        self._remember(events)

    def record(self, exchange: int, events: Sequence[Event], credentials: Iterable[str]) -> None:
        """All of them or, with an OSError, none. What is held for other exchanges then stays held."""
        events, held = [*self.notices, *events], [lines for _, lines in self._held.values()]
        if not (events or held):
            return
        self._held.pop(exchange, None)
        lines = b"".join([*held, self._masking.masked(stamped(events), credentials)])
        self.refuse_if_full(len(lines))
        self._begin()
        append(self._log, lines)
        self.size += len(lines)
        self.notices.clear()
        self._held.clear()
        self._remember(events)
        assert self._folders
        self._folders.mark(self._folder_name)

    def refuse_if_full(self, more: int = 0) -> None:
        if self.size + more > MAX_CONTEXT_BYTES:
            raise Refusal("This context is full. Start a new one.", 400, INVALID_PARAMS)

    def report(self, breakage: str) -> None:
        _report(self.notices, breakage)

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
        assert self._folders
        if not self.size:
            self._folders.begin(self.name)

    def _remember(self, events: Sequence[Event]) -> None:
        self._unprinted += events
        for event in events:
            if isinstance(event, (Message, Action)):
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


class Contexts:
    def __init__(self, settings: Settings) -> None:
        self._settings, self.folders = settings, Folders(settings)
        self._recent: OrderedDict[str, tuple[Context, int]] = OrderedDict()
        self._alive: WeakValueDictionary[str, Context] = WeakValueDictionary()
        self._bytes = 0

    def __len__(self) -> int:
        return len(self._recent)

    def get(self, name: str) -> Context:
        """`touch` keeps it in memory."""
        if (context := self._alive.get(name)) is None:
            context = self._alive[name] = Context(self._settings, name, self.folders)
        context.catch_up()
        return context

    def touch(self, context: Context) -> None:
        self._bytes += context.size - self._recent.pop(context.name, (context, 0))[1]
        self._recent[context.name] = context, context.size
        while len(self._recent) > self._settings.max_contexts or self._bytes > MAX_HELD_BYTES:
            self._bytes -= self._recent.popitem(last=False)[1][1]


def stamped(events: Sequence[Event]) -> bytes:
    """Their lines in a log. One that has no time is given the present."""
    now, lines = datetime.now(UTC), []
    for event in events:
        fields = vars(event)
        time = fields["time"] = event.time or now
        if isinstance(event, Message) and event.model_fields_set == _ONLY_TEXT:  # The usual event, written faster.
            line = {"type": "message", "time": time, "from": event.agent, "to": event.to, "text": event.text}
            lines.append(to_json(line) + b"\n")
        else:
            lines.append(event_line(event))
    return b"".join(lines)


def _report(notices: list[Event], breakage: str) -> None:
    notice = Notice(agent=AGENT, kind="error", text=breakage)
    if notice not in notices:
        print(f"error: {notice.text}", file=sys.stderr)
        notices.append(notice)


async def _call(timeout: float, guard: Guard, hook: str, arguments: tuple[Any, ...]) -> Any:
    """A hook that may be slow runs in a thread, so that no other exchange waits for it."""
    [message], method = arguments, getattr(guard, hook)
    if getattr(method, "__func__", None) is getattr(Guard, hook) and hook != "stop_aside":
        return None
    if len(message.content) <= _QUICK_LENGTH and not guard.needs_reading(message):
        return None
    caches.count_reading(len(message.content))
    async with asyncio.timeout(timeout):
        copy = message.model_copy(deep=True)
        answer = method(copy) if inspect.iscoroutinefunction(method) else await asyncio.to_thread(method, copy)
        return await answer if inspect.isawaitable(answer) else answer


def _fingerprint(event: Event) -> int:
    return hash((event.agent, bool(getattr(event, "blocked", None)), squashed(event.content)))
