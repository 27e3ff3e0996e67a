"""Playing a seat with a coding agent: one run of the program a turn, each resuming the last."""

import json
import re
from collections.abc import Iterable

from a2lab.agents.programs.program import Installed, Program
from a2lab.agents.programs.sandbox import ProgramSandbox
from a2lab.errors import InputError
from a2lab.hub.desk import Desk
from a2lab.hub.mcp import SERVER
from a2lab.hub.seat import Seat
from a2lab.importers.streams.stream import Seen
from a2lab.record.events import Action, Message, Notice, Usage
from a2lab.record.runs import RunSpec
from a2lab.sandbox import find_sandbox

EXIT_SECONDS = 5.0
"""How long a program may take to exit once it has given its result."""
MAX_LINE_BYTES = 32 * 2**20
_OWN_TOOLS = ("list_files", "read_file", "write_file", "shell")


def program_seat(program: Program, spec: RunSpec) -> Seat:
    if program.model and not re.fullmatch(r"\w\S*", program.model):
        raise InputError(f"seat {program.seat}:{program.model}: that is no model's name. Write {program.seat}:MODEL.")
    upstreams = program.upstreams()
    program.secrets()
    installed = program.find(find_sandbox(spec.sandbox))

    async def play(desk: Desk) -> None:
        desk.longest_wait = program.longest_wait
        label, hosts = program.stream.program, program.hosts
        async with ProgramSandbox.open(desk, label, upstreams, hosts=hosts, hidden=_OWN_TOOLS, briefs=False) as sandbox:
            for mount in installed.mounts:
                await sandbox.show(mount.source, mount.target, whole=True)
            program.furnish(desk, sandbox.home)
            session = _Session(program, installed, sandbox)
            async for turn in desk.turns():
                await session.take(turn.text)

    return Seat(play, sandboxed=True)


class _Session:
    def __init__(self, program: Program, installed: Installed, sandbox: ProgramSandbox) -> None:
        self._program, self._executable, self._sandbox, self._desk = (
            program,
            installed.executable,
            sandbox,
            sandbox.desk,
        )
        self._stream = program.stream()
        self._secrets = program.secrets()
        self._partial = {1: b"", 2: b""}
        self._complaints = ""

    async def take(self, prompt: str) -> None:
        sandbox, stream = self._sandbox, self._stream
        command = [self._executable, *self._program.arguments(self._desk, stream.session)]
        sandbox.face.reached = stream.finished = False
        self._complaints = ""
        try:
            finished = await sandbox.run(command, prompt, self._program.env() | self._secrets, self._hear)
            for number, rest in self._partial.items():
                self._hear(number, b"\n" * bool(rest))
        finally:
            self._record(stream.unanswered())
        if stream.failure:
            raise sandbox.broke(f"failed: {stream.failure[:400]}")
        if not sandbox.face.reached:
            raise sandbox.broke(f"never loaded the hub's tools. {self._complaints}".strip())
        if finished and not stream.finished:
            raise sandbox.broke(f"exited with {finished.exit_code} and no result. {self._complaints}".strip())

    def _hear(self, number: int, data: bytes) -> None:
        *lines, self._partial[number] = (self._partial[number] + data).split(b"\n")
        if len(self._partial[number]) > MAX_LINE_BYTES:
            raise self._sandbox.broke(f"wrote a line longer than {MAX_LINE_BYTES // 2**20} MiB.")
        for line in lines:
            for name, value in self._secrets.items():
                line = line.replace(value.encode(), f"${name}".encode())
            self._sandbox.keep(line + b"\n")
            if number == 1 and line.startswith(b"{"):
                self._read(line)
            else:
                self._complaints = f"{self._complaints} {line.decode(errors='replace')}"[-400:].strip()

    def _read(self, line: bytes) -> None:
        try:
            self._record(self._stream.feed(json.loads(line.decode(errors="replace"))))
        except (ValueError, LookupError, TypeError, AttributeError, RuntimeError):
            text = f"An event of {self._sandbox.label} could not be read, so an action may be missing."
            self._desk.record(Notice(agent=self._desk.name, kind="gap", text=text))
        if SERVER in self._stream.unreached:
            raise self._sandbox.broke("never loaded the hub's tools.")
        if self._stream.finished:
            self._sandbox.end_within(EXIT_SECONDS)

    def _record(self, events: Iterable[Seen]) -> None:
        """The hub has its own record of calls to its tools, and the model proxy has its own count of tokens."""
        for event in events:
            if isinstance(event, Message):
                self._desk.think(event.text)
            elif isinstance(event, Usage) and self._program.provider:
                self._sandbox.model_proxy.account.settle(event.cost)
            elif not (isinstance(event, Action) and (event.native or "").startswith(f"mcp__{SERVER}__")):
                self._desk.record(event)
