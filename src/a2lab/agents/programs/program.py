"""A coding agent as a seat: what an adapter says of its program, and how the program is found."""

import os
import shutil
import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import ClassVar

from a2lab.agents.programs.providers import Provider, Upstream
from a2lab.errors import InputError
from a2lab.hub.desk import Desk
from a2lab.importers.streams.stream import Stream
from a2lab.sandbox import Mount, Sandbox
from a2lab.sandbox.containers import Container
from a2lab.sandbox.find import run_now

INSIDE = "/opt/agent"


@dataclass(frozen=True)
class Installed:
    executable: str
    """As the sandbox sees it."""
    mounts: tuple[Mount, ...] = ()


@dataclass(frozen=True)
class Program(ABC):
    model: str = ""

    seat: ClassVar[str]
    executable: ClassVar[str]
    install: ClassVar[str]
    """How a user gets it."""
    stream: ClassVar[type[Stream]]
    provider: ClassVar[Provider | None] = None
    hosts: ClassVar[tuple[str, ...]] = ()
    """What it must reach apart from the model proxy."""
    longest_wait: ClassVar[float] = 240
    """Seconds, below the program's own limit on a tool call."""

    @abstractmethod
    def native(self, launcher: Path) -> tuple[Path, Path] | None:
        """The file or folder to mount and the executable there, given what PATH leads to."""

    @abstractmethod
    def furnish(self, desk: Desk, home: Path) -> None:
        """Write its settings and its instruction file."""

    @abstractmethod
    def arguments(self, desk: Desk, session: str | None) -> list[str]:
        """For one turn, whose prompt comes on standard input."""

    def env(self) -> dict[str, str]:
        return {}

    def secrets(self) -> dict[str, str]:
        """Variables of the host's that it cannot work without. Their values are kept out of the record."""
        return {}

    def upstreams(self) -> list[Upstream]:
        if self.provider is None:
            return []
        if upstream := self.provider.upstream():
            return [upstream]
        raise self.unset(self.provider.key_variables[0])

    def unset(self, variable: str) -> InputError:
        return InputError(f"seat {self.seat}: {variable} is not set. Set it with `export {variable}=...`.")

    def find(self, sandbox: Sandbox) -> Installed:
        """The host's own Linux build, or else the one in a container's image."""
        return _find(self, sandbox, os.environ.get("PATH"))


@cache
def _find(program: Program, sandbox: Sandbox, path: str | None) -> Installed:
    launcher = shutil.which(program.executable, path=path) if sys.platform == "linux" else None
    if launcher and (found := program.native(Path(launcher).resolve())):
        root, executable = found
        if root == executable:
            return Installed(f"{INSIDE}/{program.executable}", (Mount(root, f"{INSIDE}/{program.executable}"),))
        return Installed(f"{INSIDE}/{executable.relative_to(root)}", (Mount(root, INSIDE),))
    if isinstance(sandbox, Container):
        if run_now(sandbox, [program.executable, "--version"]).exit_code == 0:
            return Installed(program.executable)
        problem = (
            f"the image {sandbox.image} has no `{program.executable}`. Build one that has, and name it in --sandbox"
        )
    elif launcher:
        problem = f"{launcher} is a wrapper, and the program behind it was not found. Put the program itself on PATH"
    else:
        problem = f"`{program.executable}` is not on PATH. Install it"
    raise InputError(f"seat {program.seat}: {problem}: {program.install}")


def is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(4) == b"\x7fELF"


def npm_build(launcher: Path, pattern: str) -> Path | None:
    """A file of the platform's own npm package, which lies inside the launcher's package or beside it."""
    package = launcher.parent.parent
    found = (
        sorted(folder.glob(pattern)) for folder in (package / "node_modules" / package.parent.name, package.parent)
    )
    return next((paths[0].resolve() for paths in found if paths), None)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
