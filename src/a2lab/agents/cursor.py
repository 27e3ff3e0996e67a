"""`cursor[:MODEL]`: Cursor's command-line agent, in a sandbox. Untested with the real program.

It speaks only to Cursor's own backend, so it holds its key itself, and the model proxy cannot meter it.
"""

import json
import os
from pathlib import Path

from a2lab.agents.programs.program import Program, write
from a2lab.agents.programs.sandbox import HUB_URL
from a2lab.agents.programs.turns import program_seat
from a2lab.hub.desk import Desk
from a2lab.hub.mcp import LONGEST_WAIT, SERVER
from a2lab.hub.seat import Seat
from a2lab.importers.streams.cursor import CursorStream
from a2lab.record.runs import RunSpec

KEY = "CURSOR_API_KEY"


def seat(argument: str, spec: RunSpec) -> Seat:
    return program_seat(Cursor(argument), spec)


class Cursor(Program):
    seat = "cursor"
    executable = "cursor-agent"
    install = "see cursor.com/cli"
    stream = CursorStream
    hosts = ("*.cursor.sh", "*.cursorapi.com")
    longest_wait = LONGEST_WAIT

    def native(self, launcher: Path) -> tuple[Path, Path]:
        return launcher.parent if (launcher.parent / "index.js").is_file() else launcher, launcher

    def secrets(self) -> dict[str, str]:
        if not (key := os.environ.get(KEY, "").strip()):
            raise self.unset(KEY)
        return {KEY: key}

    def env(self) -> dict[str, str]:
        return {"NODE_USE_ENV_PROXY": "1"}

    def furnish(self, desk: Desk, home: Path) -> None:
        own = f"\n\n{desk.workspace.read('AGENTS.md')}" if "AGENTS.md" in desk.workspace.files() else ""
        desk.workspace.write("AGENTS.md", desk.brief + own)
        # An allow list, since --force would also turn on web tools that run on Cursor's servers.
        allowed, web = ["Shell(*)", "Read(**)", "Write(**)", f"Mcp({SERVER}:*)"], ["WebFetch(*)", "WebSearch(*)"]
        permissions = {"allow": allowed + web, "deny": []} if desk.role.web else {"allow": allowed, "deny": web}
        settings = {"version": 1, "permissions": permissions, "network": {"useHttp1ForAgent": True}}
        write(home / ".cursor" / "cli-config.json", json.dumps(settings))
        write(home / ".cursor" / "mcp.json", json.dumps({"mcpServers": {SERVER: {"url": HUB_URL}}}))

    def arguments(self, desk: Desk, session: str | None) -> list[str]:
        return [
            *("--print", "--output-format", "stream-json", "--approve-mcps", "--trust", "--sandbox", "disabled"),
            *(["--model", self.model] if self.model else []),
            *(["--resume", session] if session else []),
        ]
