"""The host's end of the relay. What comes from inside is not trusted."""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from subprocess import PIPE

from a2lab.errors import Breakage
from a2lab.sandbox import relay

FIRST_PROCESS = ("python3", "-ISc", "import sys;exec(eval(sys.stdin.buffer.readline()))")
_KEPT_BYTES = 16_000
_STOP_SECONDS = 5


class Output:
    """The start and the end of a command's output."""

    def __init__(self) -> None:
        self._head, self._tail, self._size = b"", b"", 0

    def add(self, data: bytes) -> None:
        room = _KEPT_BYTES - len(self._head)
        self._head += data[:room]
        self._tail = (self._tail + data[room:])[-_KEPT_BYTES:]
        self._size += len(data)

    def text(self) -> str:
        lost = self._size - len(self._head) - len(self._tail)
        gap = f"\n[{lost} bytes left out]\n".encode() if lost else b""
        return (self._head + gap + self._tail).decode(errors="replace")


class Link:
    def __init__(self, name: str, process: asyncio.subprocess.Process) -> None:
        assert process.stdin and process.stdout and process.stderr
        self._name, self._process = name, process
        self._to, self._from = process.stdin, process.stdout
        self._complaints = asyncio.create_task(_collect(process.stderr))
        self._connections: dict[int, asyncio.StreamWriter] = {}
        self._copiers: set[asyncio.Task[None]] = set()
        self.ended = False
        """The sandbox ended by itself, or when asked to."""

    async def start(self, order: str) -> None:
        self._to.write(f"{Path(relay.__file__).read_bytes()!r}\n{order}\n".encode())
        await self._receive()

    async def follow(
        self, forwards: Mapping[int, Path], output: Output, on_output: Callable[[int, bytes], None] | None
    ) -> int:
        """Carry the traffic until the command ends, and return its exit code."""
        sockets = {str(port).encode(): path for port, path in forwards.items()}
        while True:
            kind, number, data = await self._receive()
            if kind == relay.EXIT:
                return number
            if kind == relay.OUTPUT:
                output.add(data)
                if on_output:
                    on_output(number, data)
            elif kind == relay.OPEN and data in sockets and number not in self._connections:
                await self._open(number, sockets[data])
            elif kind == relay.DATA and (writer := self._connections.get(number)) and not writer.is_closing():
                writer.write(data)
                with suppress(OSError):
                    await writer.drain()
            elif kind == relay.CLOSE and number in self._connections:
                self._connections.pop(number).close()

    async def _receive(self) -> tuple[int, int, bytes]:
        try:
            kind, number, size = relay.HEADER.unpack(await self._from.readexactly(relay.HEADER.size))
            if kind > relay.EXIT or size > relay.CHUNK:
                raise Breakage(f"{self._name} failed: its first process wrote something other than the relay's frames.")
            return kind, number, await self._from.readexactly(size)
        except asyncio.IncompleteReadError:
            reason = (await asyncio.shield(self._complaints)).strip()[-600:]
            raise Breakage(f"{self._name} failed: {reason or 'it was ended from outside.'}") from None

    def _send(self, kind: int, number: int, data: bytes = b"") -> None:
        if not self._to.is_closing():
            self._to.write(relay.HEADER.pack(kind, number, len(data)) + data)

    async def _open(self, number: int, path: Path) -> None:
        try:
            if len(self._connections) >= relay.MAX_CONNECTIONS:
                raise ConnectionRefusedError
            reader, self._connections[number] = await asyncio.open_unix_connection(path)
        except OSError:
            self._send(relay.CLOSE, number)
            return
        copier = asyncio.create_task(self._copy_in(number, reader))
        self._copiers.add(copier)
        copier.add_done_callback(self._copiers.discard)

    async def _copy_in(self, number: int, reader: asyncio.StreamReader) -> None:
        with suppress(OSError):
            while data := await reader.read(relay.CHUNK):
                self._send(relay.DATA, number, data)
                await self._to.drain()
        self._send(relay.CLOSE, number)

    async def close(self) -> None:
        for copier in self._copiers:
            copier.cancel()
        for writer in self._connections.values():
            writer.close()
        self._to.close()
        try:
            async with asyncio.timeout(_STOP_SECONDS):
                await _collect(self._from)
                await self._process.wait()
            self.ended = True
        except TimeoutError:
            pass
        finally:
            if self._process.returncode is None:
                self._process.kill()
            self._complaints.cancel()


async def _collect(stream: asyncio.StreamReader) -> str:
    output = Output()
    while data := await stream.read(relay.CHUNK):
        output.add(data)
    return output.text()


@asynccontextmanager
async def linked(
    name: str, command: Sequence[str], env: Mapping[str, str] | None, files: Sequence[int] = ()
) -> AsyncIterator[Link]:
    """Run a launcher whose sandbox starts with FIRST_PROCESS. Its own session keeps Ctrl-C for us to handle."""
    process = await asyncio.create_subprocess_exec(
        *command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=env, pass_fds=files, start_new_session=True
    )
    link = Link(name, process)
    try:
        yield link
    finally:
        await link.close()
