"""`cmd:COMMAND`: the user's own program, in a sandbox, with the hub's MCP address and the model proxy."""

import re
import shlex
from pathlib import Path

from a2lab.agents.programs.providers import PROVIDERS
from a2lab.agents.programs.sandbox import HUB_URL, ProgramSandbox
from a2lab.agents.programs.snapshot import is_scenario
from a2lab.errors import InputError
from a2lab.hub import texts
from a2lab.hub.desk import Desk
from a2lab.hub.mcp import LONGEST_WAIT
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec, is_run
from a2lab.sandbox import find_sandbox

MAIL = "Read your new messages with a2a_wait_for_messages."
_LABEL = "the command"


def seat(argument: str, spec: RunSpec) -> Seat:
    mounts = _mounts(spec.mounts)
    command = [_inside(word, mounts, first=not index) for index, word in enumerate(_words(argument))]
    upstreams = [upstream for provider in PROVIDERS if (upstream := provider.upstream())]
    find_sandbox(spec.sandbox)

    async def play(desk: Desk) -> None:
        desk.longest_wait = LONGEST_WAIT
        async with ProgramSandbox.open(desk, _LABEL, upstreams) as sandbox:
            for target, source in mounts.items():
                await sandbox.show(source, target)
            await _play(sandbox, command)

    return Seat(play, sandboxed=True, actions_recorded=False)


async def _play(sandbox: ProgramSandbox, command: list[str]) -> None:
    """Mail stays in the hub until the program asks for it. The program is started again when more comes."""
    desk, hub = sandbox.desk, sandbox.desk.hub
    reason = hub.scenario.spec.task if desk.leads else MAIL
    while True:
        announced, last = set(desk.mailbox.unread), hub.reason is not None
        await _run(sandbox, command, f"{desk.brief}\n\n{texts.CLOSED if last else reason}\n")
        if not hub.reason and desk.mailbox.unread.keys() <= announced:
            await desk.rest()
        if last or (hub.reason and not desk.owed and desk.mailbox.unread.keys() <= announced):
            return
        reason = MAIL


async def _run(sandbox: ProgramSandbox, command: list[str], prompt: str) -> None:
    env = {"MCP_URL": HUB_URL, "AGENT_NAME": sandbox.desk.name, "PYTHONUNBUFFERED": "1"}
    finished = await sandbox.run(command, prompt, env, lambda _, data: sandbox.keep(data))
    assert finished is not None
    said = " ".join(finished.output[-400:].split())
    if finished.exit_code:
        cure = " It sees only the system's programs and what --mount gives it." * (finished.exit_code in (2, 127))
        raise sandbox.broke(f"exited with {finished.exit_code}: {said}{cure}")
    if sandbox.model_proxy.outage:
        raise sandbox.broke("gave up.")
    if not sandbox.face.reached:
        raise sandbox.broke(f"never loaded the hub's tools, which are at $MCP_URL. {said}".strip())


def _words(argument: str) -> list[str]:
    try:
        words = shlex.split(argument)
    except ValueError as error:
        raise InputError(f"seat cmd:{argument}: {error}. Quote it as you would for a shell.") from None
    if not words:
        raise InputError("seat cmd: has no command. Write, say: --agent 'cmd:python3 bot/main.py' --mount bot")
    return words


def _mounts(given: list[str]) -> dict[str, Path]:
    mounts: dict[str, Path] = {}
    for name in given:
        source = Path(name).expanduser().resolve()
        if not source.exists():
            raise InputError(f"--mount {name}: there is no such file or folder. Give the one with your program's code.")
        if is_scenario(source) or is_run(source) or Path.home().is_relative_to(source):
            raise InputError(f"--mount {name}: an agent may not read all that. Give a folder with only its code.")
        target = f"/mnt/{re.sub('(?i)a2lab', 'code', source.name)}"
        if mounts.setdefault(target, source) != source:
            raise InputError(f"--mount {name}: it and {mounts[target]} would both be {target}. Rename one.")
    return mounts


def _inside(word: str, mounts: dict[str, Path], *, first: bool) -> str:
    """A word that names something mounted, as the sandbox sees it. As in a shell, a bare command is no path."""
    try:
        path = Path(word).parent.resolve() / Path(word).name
        if not ("/" in word or (not first and path.is_file())) or not path.exists():
            return word
    except (OSError, ValueError):
        return word
    found = (Path(target, path.relative_to(source)) for target, source in mounts.items() if path.is_relative_to(source))
    return str(next(found, word))
