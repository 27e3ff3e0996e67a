"""One A2A context. Streams, polls and histories repeat messages and artifacts, and each is kept once."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any
from urllib.parse import urlsplit

from a2lab.importers.conversation import Conversation, moment
from a2lab.importers.formats.a2a.wire import REQUEST_METADATA, Exchange
from a2lab.importers.logfile import first
from a2lab.record.events import Thought, as_text
from a2lab.wire import Reply, Said, camel, is_clients, parts_of
from a2lab.wire.parts import file_text


@dataclass(eq=False)
class _Turn:
    """One message, or all that a server sent in a task between two of the client's messages."""

    sender: str
    hearer: str
    reply: Reply
    time: datetime | None = None
    gap: str = ""


class Context:
    def __init__(self, key: str) -> None:
        self._talk = Conversation(key=key)
        self._talk.note("Read as A2A traffic. It holds only what crossed the wire: no brief or filing.")
        self._turns: dict[_Turn, None] = {}
        """In the order in which each first held something."""
        self._known: dict[str, _Turn] = {}
        self._tasks: dict[str, _Turn] = {}
        """The server's latest turn in each task."""
        self._continued: set[str] = set()
        self._client = self._server = ""

    def add(self, exchange: Exchange, card: dict[str, Any]) -> None:
        talk, address, beside = self._talk, urlsplit(exchange.url), exchange.attributes
        talk.attributes = beside | talk.attributes
        client = first(beside, "client", "from", "sender", "caller") or self._client or "client"
        server = first(beside, "server", "to", "recipient") or card.get("name") or _host(address)
        self._client, self._server = talk.agent(client), talk.agent(server or self._server or "server")
        if card:
            talk.agents[self._server].card = as_text(card.get("description"))
        for kind, payload in exchange.payloads:
            if kind == "message":
                self._message(payload).reply.take({"metadata": payload.get(REQUEST_METADATA)})
                if is_clients(payload) and payload.get("taskId"):
                    self._continue(payload["taskId"], payload)
            elif kind == "artifact":
                self._turns[turn := self._turn_in(payload["taskId"])] = None
                turn.reply.take(payload)
                talk.note("Artifacts are messages from the server, where the log first shows them.")
            elif kind == "error":
                gap = f"A call failed, and may not have been delivered: {payload.get('message')}"
                self._turns[_Turn(self._server, self._client, Reply(), gap=gap)] = None
            else:
                self._task(payload.get("id") or payload.get("taskId") or "", payload)

    def finish(self) -> Conversation:
        for turn in self._turns | dict.fromkeys(self._tasks.values()):  # One with no words may have metadata.
            answer = turn.reply.answer()
            for aside in turn.reply.asides(answer):
                if isinstance(aside, Thought) and aside.form == "progress":
                    self._say(turn, Said(aside.content))  # Unlike a seat's peer, a real client got it as a message.
                else:
                    self._talk.events.append(aside)
                    aside.agent, aside.exposed_to, aside.time = turn.sender, [turn.hearer], turn.time
            for said in answer:
                self._say(turn, said)
            if turn.gap:
                self._talk.gap(turn.sender, turn.gap)
        return self._talk

    def _say(self, turn: _Turn, said: Said) -> None:
        data = said.data[0] if len(said.data) == 1 else said.data or None
        files = {name: file_text(content) for name, content in said.files.items()} | dict.fromkeys(said.links)
        self._talk.say(turn.sender, [turn.hearer], said.text, data=data, files=files, time=turn.time)

    def _task(self, name: str, task: dict[str, Any]) -> None:
        self._history(name, [camel(message) for message in task.get("history") or []])
        turn, status = self._turn_in(name), task["status"]
        message = camel(first(status, "message", "update") or {})
        if message and is_clients(message):
            self._message(message)
        if message and self._known.setdefault(_identity(message), turn) is not turn:
            status, message = {"state": status["state"]}, {}
        turn.reply.take(task | {"history": [], "status": status})
        if message or task.get("artifacts"):
            self._turns[turn] = None
            turn.time = turn.time or moment(status.get("timestamp"))

    def _history(self, task: str, history: list[dict[str, Any]]) -> None:
        """A message first met in a history belongs before the later ones that are already known."""
        met: list[_Turn] = []
        for n, entry in enumerate(history):
            if n and is_clients(entry):
                self._continue(task, entry)
            if known := self._known.get(_identity(entry)):
                self._move_before(known, met)
                met = []
            elif is_clients(entry):
                met.append(self._message(entry))
            else:
                turn = self._answerer(task, history, n)
                met += [] if turn in self._turns else [turn]
                self._turns[turn], self._known[_identity(entry)] = None, turn
                turn.reply.note(entry)

    def _answerer(self, task: str, history: list[dict[str, Any]], n: int) -> _Turn:
        """The turn of a history's nth entry, which is an earlier one if the client has been seen to write since."""
        if n and not is_clients(history[n - 1]):
            return self._known[_identity(history[n - 1])]
        asked = next((entry for entry in history[n:] if is_clients(entry)), None)
        is_past = asked and _identity(asked) in self._continued
        return _Turn(self._server, self._client, Reply()) if is_past else self._turn_in(task)

    def _move_before(self, known: _Turn, met: list[_Turn]) -> None:
        if moved := dict.fromkeys(turn for turn in met if turn is not known):
            rest = [turn for turn in self._turns if turn not in moved]
            at = rest.index(known)
            self._turns = dict.fromkeys([*rest[:at], *moved, *rest[at:]])

    def _message(self, entry: dict[str, Any]) -> _Turn:
        if (identity := _identity(entry)) not in self._known:
            ends = (self._client, self._server) if is_clients(entry) else (self._server, self._client)
            self._known[identity] = _Turn(*ends, Reply.of(entry))
            self._turns[self._known[identity]] = None
        return self._known[identity]

    def _turn_in(self, task: str) -> _Turn:
        if task not in self._tasks:
            self._tasks[task] = _Turn(self._server, self._client, Reply())
        return self._tasks[task]

    def _continue(self, task: str, message: dict[str, Any]) -> None:
        """The client writes again in a task, so what follows is a new reply."""
        if _identity(message) not in self._continued:
            self._continued.add(_identity(message))
            if before := self._tasks.get(task):
                self._turns[before] = None
            self._tasks[task] = _Turn(self._server, self._client, Reply(before.reply if before else None))


def _host(address: Any) -> str:
    """Without any password or query, which may hold a key."""
    path = address.path.partition("/message:")[0].partition("/tasks/")[0].removesuffix("/v1")
    return f"{address.netloc.rpartition('@')[2]}{path}".rstrip("/")


def _identity(message: dict[str, Any]) -> str:
    """Some servers give every message the same id, so its words count too."""
    words = [part.get("text") for part in parts_of(message) or []]
    return as_text([message.get("messageId") or [message["role"], parts_of(message)], words])
