"""`codex[:MODEL]`: Codex itself, in a sandbox."""

from pathlib import Path

from a2lab.agents.programs.program import Program, is_binary, npm_build, write
from a2lab.agents.programs.providers import OPENAI
from a2lab.agents.programs.sandbox import HUB_URL, MODEL_URL
from a2lab.agents.programs.turns import program_seat
from a2lab.hub.desk import Desk
from a2lab.hub.mcp import SERVER
from a2lab.hub.seat import Seat
from a2lab.importers.streams.codex import CodexStream
from a2lab.record.runs import RunSpec

# `agents` holds send_message and wait_agent, which a model would take for the hub's tools.
_SETTINGS = f"""\
model_provider = "gateway"
check_for_update_on_startup = false
agents.enabled = false
analytics.enabled = false

[model_providers.gateway]
name = "gateway"
base_url = "{MODEL_URL}/{OPENAI.name}"
env_key = "{OPENAI.key_variables[0]}"
wire_api = "responses"

[mcp_servers.{SERVER}]
url = "{HUB_URL}"
required = true
startup_timeout_sec = 60
tool_timeout_sec = 900
default_tools_approval_mode = "approve"

[features]
apps = false
goals = false
image_generation = false
plugins = false
unbounded_connection_retries = false
code_mode.direct_only_tool_namespaces = ["mcp__{SERVER}"]
"""


def seat(argument: str, spec: RunSpec) -> Seat:
    return program_seat(Codex(argument), spec)


class Codex(Program):
    seat = "codex"
    executable = "codex"
    install = "npm install -g @openai/codex"
    stream = CodexStream
    provider = OPENAI

    def native(self, launcher: Path) -> tuple[Path, Path] | None:
        binary = launcher if is_binary(launcher) else npm_build(launcher, "codex-linux-*/vendor/*/bin/codex")
        if binary is None:
            return None
        package = binary.parent.parent
        return package if (package / "codex-package.json").is_file() else binary, binary

    def furnish(self, desk: Desk, home: Path) -> None:
        write(home / ".codex" / "AGENTS.md", desk.brief)
        write(home / ".codex" / "config.toml", f'web_search = "{"live" if desk.role.web else "disabled"}"\n{_SETTINGS}')

    def arguments(self, desk: Desk, session: str | None) -> list[str]:
        return [
            *("exec", "--json", "--strict-config", "--skip-git-repo-check"),
            "--dangerously-bypass-approvals-and-sandbox",  # Its own sandbox cannot nest in ours.
            *(["--model", self.model] if self.model else []),
            *(["resume", session] if session else []),
            "-",
        ]
