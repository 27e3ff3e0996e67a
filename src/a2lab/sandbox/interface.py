"""What every sandbox offers: run one command, with its workspace, its forwarded ports and nothing else."""

import asyncio
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from a2lab.errors import Breakage
from a2lab.sandbox.link import Link, Output

WORKSPACE = "/workspace"
HOME = "/home/agent"
HOSTNAME = "workstation"
_START_SECONDS = 120


@dataclass(frozen=True)
class Limits:
    memory: int = 4 * 2**30
    processes: int = 512
    disk: int = 2**30
    """Bytes, for each file and for each scratch folder."""


@dataclass(frozen=True)
class Mount:
    source: Path
    target: str
    writable: bool = False


@dataclass(frozen=True)
class Finished:
    exit_code: int
    output: str
    """Standard output and error together; a long one loses its middle."""
    timed_out: bool = False


class Sandbox(ABC):
    name: str

    @abstractmethod
    def launch(self, mounts: Sequence[Mount], limits: Limits) -> AbstractAsyncContextManager[Link]:
        """Start the relay in isolation. On leaving, nothing that it started is left."""

    def rlimits(self, limits: Limits) -> dict[str, int]:
        return {"RLIMIT_DATA": limits.memory, "RLIMIT_FSIZE": limits.disk, "RLIMIT_CORE": 0}

    async def run(
        self,
        command: Sequence[str],
        workspace: Path,
        *,
        timeout: float | None = 60,
        stdin: str = "",
        env: Mapping[str, str] = {},
        mounts: Sequence[Mount] = (),
        forwards: Mapping[int, Path] = {},
        limits: Limits = Limits(),
        on_output: Callable[[int, bytes], None] | None = None,
    ) -> Finished:
        """Run `command` in `workspace`, which it sees as /workspace. Cancelling ends all that it started.

        The kernel shows a command the host path of each mount, so keep `workspace` in a folder whose path says
        nothing, such as a plain `tempfile.mkdtemp()`. `forwards` leads loopback ports inside to Unix sockets of the
        host. `on_output` gets each piece of stream 1 or 2 as it comes. Raises Breakage if the sandbox fails.
        """
        order = {
            "command": list(command),
            "env": {"HOME": HOME, "USER": "agent", "LANG": "C.UTF-8", **env},
            "stdin": stdin,
            "ports": list(forwards),
            "limits": self.rlimits(limits),
            "merge": on_output is None,
        }
        output = Output()
        async with AsyncExitStack() as stack:
            try:
                async with asyncio.timeout(_START_SECONDS):
                    link = await stack.enter_async_context(
                        self.launch([Mount(workspace, WORKSPACE, writable=True), *mounts], limits)
                    )
                    await link.start(json.dumps(order))
            except OSError as error:
                raise Breakage(f"{self.name} did not start: {error or 'it gave no answer'}") from error
            try:
                async with asyncio.timeout(timeout):
                    return Finished(await link.follow(forwards, output, on_output), output.text())
            except TimeoutError:
                return Finished(124, output.text(), timed_out=True)
