"""A program's sandbox for one run: a home that lasts between turns, its ways out, and its watchdog."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path

import httpx

from a2lab.agents.programs.model_proxy import ModelProxy
from a2lab.agents.programs.providers import PLACEHOLDER, Upstream
from a2lab.agents.programs.refusals import Refusals
from a2lab.agents.programs.snapshot import gives_away, snapshot
from a2lab.agents.programs.tunnel import tunnel
from a2lab.errors import Breakage
from a2lab.hub.desk import Desk
from a2lab.hub.mcp import PATH, McpFace
from a2lab.hub.serve import serve_unix
from a2lab.sandbox import HOME, Finished, Mount

MODEL_PORT, HUB_PORT, PROXY_PORT = 47001, 47002, 47003
MODEL_URL = f"http://127.0.0.1:{MODEL_PORT}"
HUB_URL = f"http://127.0.0.1:{HUB_PORT}{PATH}"
SILENCE_SECONDS = 660.0
"""Longer than any one shell command, model call or wait may take."""
MAX_KEPT_BYTES = 16 * 2**20
_MODEL_TIMEOUT = httpx.Timeout(600, connect=20)


class ProgramSandbox:
    def __init__(self, desk: Desk, label: str, folder: Path, hidden: Collection[str], *, briefs: bool) -> None:
        self.desk, self.label, self.home = desk, label, folder / "home"
        self.face = McpFace(desk, briefs=briefs, hidden=hidden, on_answer=lambda _: self._stir())
        self.home.mkdir()
        self._folder = folder
        self._mounts = [Mount(self.home, HOME, writable=True)]
        self._forwards: dict[int, Path] = {}
        self._env = {"NO_PROXY": "127.0.0.1,localhost", "no_proxy": "127.0.0.1,localhost"}
        self._watchdog: asyncio.Timeout | None = None
        self._ending = False
        self._kept = 0

    @classmethod
    @asynccontextmanager
    async def open(
        cls,
        desk: Desk,
        label: str,
        upstreams: Sequence[Upstream],
        *,
        hosts: Sequence[str] = (),
        hidden: Collection[str] = (),
        briefs: bool = True,
    ) -> AsyncIterator["ProgramSandbox"]:
        async with AsyncExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
            sandbox = cls(desk, label, folder, hidden, briefs=briefs)
            await sandbox._open_ports(stack, upstreams, [*desk.role.hosts, *hosts])
            yield sandbox

    async def _open_ports(self, stack: AsyncExitStack, upstreams: Sequence[Upstream], hosts: list[str]) -> None:
        enter, refusals = stack.enter_async_context, Refusals(self.desk)
        client = await enter(httpx.AsyncClient(timeout=_MODEL_TIMEOUT))
        self.model_proxy = ModelProxy(self.desk, upstreams, client, refusals, self._stir)
        stack.callback(self.model_proxy.account.settle)
        self._forwards[MODEL_PORT] = await enter(serve_unix(self.model_proxy))
        self._forwards[HUB_PORT] = await enter(serve_unix(await enter(self.face.app())))
        self._forwards[PROXY_PORT] = await enter(tunnel(hosts, refusals, self._stir))
        for variable in ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"):
            self._env[variable] = f"http://127.0.0.1:{PROXY_PORT}"
        for provider in (upstream.provider for upstream in upstreams):
            self._env[provider.url_variable] = f"{MODEL_URL}/{provider.name}"
            self._env[provider.key_variables[0]] = PLACEHOLDER

    async def show(self, source: Path, target: str, *, whole: bool = False) -> None:
        """Let the program read `source` at `target`. What is `whole` holds nothing private."""
        if not whole or gives_away(source):
            copy = self._folder / str(len(self._mounts))
            try:
                await asyncio.to_thread(snapshot, source, copy)
            except OSError as error:
                raise Breakage(f"{self.label}: cannot mount {source}: {str(error)[:300]}") from error
            source = copy
        self._mounts.append(Mount(source, target))

    async def run(
        self, command: Sequence[str], stdin: str, env: Mapping[str, str], on_output: Callable[[int, bytes], None]
    ) -> Finished | None:
        """One run of the program, or None if it had to be ended after `end_within`."""

        def hear(stream: int, data: bytes) -> None:
            self._stir()
            on_output(stream, data)

        sandbox, self._ending = self.desk.hub.sandbox(), False
        try:
            async with asyncio.timeout(SILENCE_SECONDS) as self._watchdog:
                return await sandbox.run(
                    command,
                    self.desk.workspace.path,
                    timeout=None,
                    stdin=stdin,
                    env=self._env | dict(env),
                    mounts=self._mounts,
                    forwards=self._forwards,
                    on_output=hear,
                )
        except TimeoutError:
            if self._ending:
                return None
            raise self.broke(f"hung: it did nothing for {SILENCE_SECONDS:g} s, and was ended.") from None
        finally:
            self._watchdog = None

    def end_within(self, seconds: float) -> None:
        self._stir(seconds)
        self._ending = True

    def keep(self, data: bytes) -> None:
        """Add to the output that is stored with the run."""
        if self.desk.hub.output and self._kept < MAX_KEPT_BYTES:
            self._kept += len(data)
            self.desk.hub.output.mkdir(exist_ok=True)
            with (self.desk.hub.output / f"{self.desk.name}.log").open("ab") as file:
                file.write(data if self._kept < MAX_KEPT_BYTES else b"\n[The rest was not kept.]\n")

    def broke(self, problem: str) -> Breakage:
        outage = self.model_proxy.outage
        return Breakage(f"{self.label} {problem}" + (f" Its provider failed: {outage}" if outage else ""))

    def _stir(self, seconds: float | None = None) -> None:
        if self._watchdog and not self._ending and not self._watchdog.expired():
            self._watchdog.reschedule(asyncio.get_running_loop().time() + (seconds or SILENCE_SECONDS))
