"""Joining tool calls to their results, which logs keep apart."""

from datetime import datetime

from a2lab.importers.conversation import Conversation
from a2lab.importers.messages.turns import Call, Outcome
from a2lab.record.events import Action


class OpenCalls:
    def __init__(self, conversation: Conversation) -> None:
        self._conversation = conversation
        self._open: list[tuple[Call, Action]] = []

    def open(self, agent: str, call: Call, time: datetime | None = None) -> None:
        self._open.append((call, self._conversation.act(agent, call.tool, call.arguments, time)))

    def take(self, call_id: str, tool: str, arguments: object = None) -> Action | None:
        """The open call with this id or, where either side has no id, the oldest like it.

        ADK makes up one id for the model's call and another for the tool's span, so the same arguments will do too.
        """
        calls, wanted = [call for call, _ in self._open], (tool, arguments)
        alike = [n for n, call in enumerate(calls) if not (call_id and call.id) and tool in ("", call.tool)]
        found = (
            [n for n, call in enumerate(calls) if call_id and call.id == call_id]
            or [n for n in alike if calls[n].arguments == arguments]
            or alike
            or [n for n, call in enumerate(calls) if arguments is not None and (call.tool, call.arguments) == wanted]
        )
        return self._open.pop(found[0])[1] if found else None

    def answer(self, agent: str, outcome: Outcome) -> None:
        """A result whose call is not in the log is still something that `agent` saw."""
        action = self.take(outcome.id, outcome.tool)
        if action is None:
            action = self._conversation.act(agent, outcome.tool or "unknown tool", None)
            self._conversation.note("A tool's result has no call in the log, so its input is unknown.")
        action.output, action.ok = outcome.output, outcome.ok

    def close(self) -> None:
        for agent in dict.fromkeys(action.agent for _, action in self._open):
            self._conversation.gap(agent, "A tool call has no result in the log, so its outcome is unknown.")
