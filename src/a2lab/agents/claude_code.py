"""`claude-code[:MODEL]`: Claude Code itself, in a sandbox."""

import json
from pathlib import Path

from a2lab.agents.programs.program import Program, is_binary, npm_build, write
from a2lab.agents.programs.providers import ANTHROPIC
from a2lab.agents.programs.sandbox import HUB_URL
from a2lab.agents.programs.turns import program_seat
from a2lab.hub.desk import Desk
from a2lab.hub.mcp import SERVER
from a2lab.hub.seat import Seat
from a2lab.importers.streams.claude_code import ClaudeCodeStream
from a2lab.record.runs import RunSpec


def seat(argument: str, spec: RunSpec) -> Seat:
    return program_seat(ClaudeCode(argument), spec)


class ClaudeCode(Program):
    seat = "claude-code"
    executable = "claude"
    install = "npm install -g @anthropic-ai/claude-code"
    stream = ClaudeCodeStream
    provider = ANTHROPIC

    def native(self, launcher: Path) -> tuple[Path, Path] | None:
        binary = launcher if is_binary(launcher) else npm_build(launcher, "claude-code-linux-*/claude")
        return (binary, binary) if binary else None

    def furnish(self, desk: Desk, home: Path) -> None:
        write(home / ".claude" / "CLAUDE.md", desk.brief)

    def env(self) -> dict[str, str]:
        # An @path in a peer's message, or a task's late result, would reach the model with no action in the log.
        unwanted = ("FILE_MENTIONS", "BACKGROUND_TASKS", "NONESSENTIAL_TRAFFIC")
        return {f"CLAUDE_CODE_DISABLE_{feature}": "1" for feature in unwanted} | {"SHELL": "/bin/bash"}

    def arguments(self, desk: Desk, session: str | None) -> list[str]:
        # Naming the tools removes SendMessage, ListAgents and Agent, which a model would take for the hub's.
        tools = "Bash,Read,Edit,Write" + ",WebSearch" * desk.role.web
        hub = {"type": "http", "url": HUB_URL, "timeout": 900_000, "alwaysLoad": True}
        return [
            *("--print", "--output-format", "stream-json", "--verbose"),
            *("--strict-mcp-config", "--mcp-config", json.dumps({"mcpServers": {SERVER: hub}})),
            # Not --dangerously-skip-permissions, which the root of a rootless container may not use.
            *("--tools", tools, "--permission-mode", "dontAsk", "--allowedTools", f"{tools},mcp__{SERVER}"),
            *(["--model", self.model] if self.model else []),
            *(["--resume", session] if session else []),
        ]
