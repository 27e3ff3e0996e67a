"""One context on a server, and the reply that is coming in it."""

from typing import Any
from uuid import uuid4

from a2lab.errors import Breakage
from a2lab.wire import Reply

_BUSY = ("submitted", "working")
WANTS_CREDENTIALS = "wants credentials. Set A2LAB_A2A_TOKEN or A2LAB_A2A_HEADERS"
_BROKEN = {"failed": "failed its task", "canceled": "cancelled its task", "auth-required": WANTS_CREDENTIALS}


class Thread:
    def __init__(self) -> None:
        self.context_id = ""
        """The server names it. One may refuse an id that it did not make."""
        self.task_id = ""
        """A task that is waiting for input."""
        self.reply = Reply()
        self.events: list[dict[str, Any]] = []
        """All that the server has sent for the latest request."""

    @property
    def busy(self) -> bool:
        return self.reply.state in _BUSY

    @property
    def settled(self) -> bool:
        """A task that waits for authorisation goes on, in the same stream, once somebody has given it."""
        return self.reply.state not in ("", "auth-required", *_BUSY)

    def begin(self) -> None:
        self.reply, self.events = Reply(self.reply if self.task_id else None), []

    def take(self, event: dict[str, Any]) -> None:
        is_same_poll = "id" in event and self.events[-1:] == [event]
        if not is_same_poll:
            self.events.append(event)
            self.reply.take(event)

    def finish(self) -> None:
        """A task that it rejects is its answer, but one that fails is the server's fault."""
        reply = self.reply
        if reply.state in _BROKEN:
            raise Breakage(f"{_BROKEN[reply.state]}. {reply.status_text}".strip())
        if not self.settled and not reply.answer():
            raise Breakage("sent a reply that is not A2A: it holds neither a message nor a task's state.")
        self.context_id = reply.context_id or self.context_id or str(uuid4())
        self.task_id = reply.task_id if reply.state == "input-required" else ""
