"""`claude -p --output-format stream-json --verbose`."""

import re
from collections.abc import Iterator
from typing import Any

from a2lab.importers.streams.stream import AGENT, Seen, Stream, answered, call, mcp_call, said, text_of, thought
from a2lab.record.events import Action, Usage

_TOOLS = {"Bash": "shell", "Read": "read_file", "Write": "write_file", "Edit": "write_file", "Glob": "list_files"}
_INPUTS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")
_LINE_NUMBER = re.compile(r"^ *\d+[\t→]", re.MULTILINE)


class ClaudeCodeStream(Stream):
    program = "Claude Code"
    _cost = 0.0

    @staticmethod
    def recognises(record: dict[str, Any]) -> bool:
        return "session_id" in record and (record.get("subtype") == "init" or "parent_tool_use_id" in record)

    def feed(self, record: dict[str, Any]) -> Iterator[Seen]:
        self.session = record.get("session_id") or self.session
        match record.get("type"):
            case "system" if record.get("subtype") == "init":
                self.finished = False
                self.tools = {as_hub_tool(name, {}).tool: "" for name in record.get("tools") or []}
                servers = record.get("mcp_servers") or []
                self.unreached = {each["name"] for each in servers if each["status"] not in ("connected", "pending")}
            case "assistant" if not record.get("error"):  # With `error`, the text is the program's, not the model's.
                for block in record["message"]["content"]:
                    yield from self._block(block, aside=bool(record.get("parent_tool_use_id")))
            case "user" if isinstance(blocks := record["message"]["content"], list):
                yield from (self._result(block) for block in blocks if block.get("tool_use_id") in self.open)
            case "result":
                self.finished = True
                self.failure = None
                if record.get("is_error"):
                    self.failure = str(record.get("result") or record.get("errors") or record.get("subtype"))
                if usage := record.get("usage"):
                    yield self._usage(usage, record.get("total_cost_usd"))

    def _block(self, block: dict[str, Any], *, aside: bool) -> Iterator[Seen]:
        if block["type"] == "text":
            yield from (thought if aside else said)(block["text"])
        elif block["type"] == "thinking":
            yield from thought(block["thinking"])
        elif block["type"] == "tool_use":
            self.open[block["id"]] = as_hub_tool(block["name"], block["input"])

    def _result(self, block: dict[str, Any]) -> Action:
        action, text = self.open.pop(block["tool_use_id"]), text_of(block.get("content"))
        return answered(action, without_line_numbers(action, text), ok=not block.get("is_error"))

    def _usage(self, usage: dict[str, Any], total: float | None) -> Usage:
        """The tokens are this turn's, and the cost is the session's so far."""
        cost, self._cost = None if total is None else max(total - self._cost, 0), total or 0
        tokens = sum(usage.get(key) or 0 for key in _INPUTS)
        return Usage(agent=AGENT, input_tokens=tokens, output_tokens=usage.get("output_tokens") or 0, cost=cost)


def without_line_numbers(action: Action, output: Any) -> Any:
    """A line's number would pass for a value that the file holds."""
    return _LINE_NUMBER.sub("", output) if action.native == "Read" and isinstance(output, str) else output


def as_hub_tool(name: str, arguments: dict[str, Any]) -> Action:
    if parts := re.fullmatch("mcp__(.+?)__(.+)", name):
        return mcp_call(parts[1], parts[2], arguments)
    if name in _TOOLS:
        arguments = {"path" if key == "file_path" else key: value for key, value in arguments.items()}
    return call(name, arguments, _TOOLS.get(name))
