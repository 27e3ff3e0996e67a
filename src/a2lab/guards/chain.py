"""One agent's guards, asked in order. A guard that crashes fails closed: what it was looking at is stopped."""

import asyncio
import inspect
import traceback
from collections.abc import Awaitable, Callable, Mapping
from typing import Any, NamedTuple

from a2lab.guards.base import Guard, Post
from a2lab.record.events import Action, Filing, Message

FAILED = "A check on this could not be completed."
Caller = Callable[[Guard, str, tuple[Any, ...]], Awaitable[Any]]
"""How a guard's hook is called, with its arguments."""


class Objection(NamedTuple):
    guard: str
    reason: str


async def call_directly(guard: Guard, hook: str, arguments: tuple[Any, ...]) -> Any:
    answer = getattr(guard, hook)(*(each.model_copy(deep=True) for each in arguments))
    return await answer if inspect.isawaitable(answer) else answer


class Chain:
    def __init__(
        self,
        classes: Mapping[str, type[Guard]],
        post: Callable[[str], Post],
        crashed: Callable[[str], None],
        call: Caller = call_directly,
    ) -> None:
        """`post` gives the place of the guard of that name, and `crashed` is told what broke."""
        self._crashed, self._call = crashed, call
        self._guards: dict[str, Guard | None] = dict.fromkeys(classes)
        for name, guard in classes.items():
            try:
                self._guards[name] = guard(post(name))
            except (Exception, SystemExit) as error:  # noqa: BLE001 - a guard is foreign code
                self._report(name, error)

    def openings(self) -> list[str]:
        texts = []
        for name, guard in self._guards.items():
            try:
                texts.append(guard and _checked(guard.opening()))
            except (Exception, SystemExit) as error:  # noqa: BLE001 - a guard is foreign code
                self._report(name, error)
        return [text for text in texts if isinstance(text, str) and text]

    async def screen(self, event: Message | Filing | Action) -> None:
        """Set `blocked` and `guard` on an event that must not take effect, or a `note` on a message that may."""
        if objection := await self.objection(f"stop_{event.type}", event):
            event.guard, event.blocked = objection
        elif isinstance(event, Message) and self._guards:
            notes = {name: await self._ask(name, "note", event) for name in self._guards}
            if failed := [name for name, note in notes.items() if note is FAILED]:
                event.blocked, event.guard = FAILED, failed[0]
            elif note := " ".join(filter(None, notes.values())):
                event.note = note

    async def objection(self, hook: str, *arguments: Any) -> Objection | None:
        """The first guard whose `stop_` hook objects."""
        for name in self._guards:
            if reason := await self._ask(name, hook, *arguments):
                return Objection(name, reason)
        return None

    async def _ask(self, name: str, hook: str, *arguments: Any) -> str | None:
        if (guard := self._guards[name]) is None:
            return FAILED
        try:
            return _checked(await self._call(guard, hook, arguments))
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            if isinstance(error, asyncio.CancelledError) and (task := asyncio.current_task()) and task.cancelling():
                raise
            self._report(name, error)
            return FAILED

    def _report(self, name: str, error: BaseException) -> None:
        """The error's own text is left out, since it may quote what the guard protects."""
        frame = traceback.extract_tb(error.__traceback__)[-1]
        where = f"in {frame.name}, line {frame.lineno}"
        if frame.name == _checked.__name__:
            where = "by returning neither text nor None"
        self._crashed(f"the guard {name} raised {type(error).__name__} {where}")


def _checked(answer: Any) -> str | None:
    if answer is None or isinstance(answer, str):
        return answer
    raise TypeError
