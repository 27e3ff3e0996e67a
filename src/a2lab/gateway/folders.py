"""Making the run folder of a new context, and marking those that await their audit."""

import asyncio
import os
import shutil
from contextlib import suppress
from uuid import uuid4

from pydantic_core import to_json

from a2lab.gateway.contents import UUID, digest
from a2lab.gateway.settings import AGENT, Settings
from a2lab.record.results import GATEWAY
from a2lab.record.runs import RunSpec, run_start

PENDING = ".pending"
"""The folder with an empty file for each run that has changed since its audit."""
_MARK_SECONDS = 0.1
_FILES = ("events.jsonl", "run.json")


def folder_name(context: str) -> str:
    return context if UUID.fullmatch(context) else digest(context)


class Folders:
    """Files cost more to create than to write, so no reply waits for one to be created if that can be helped."""

    def __init__(self, settings: Settings) -> None:
        spec = RunSpec(
            scenario=GATEWAY,
            seats={AGENT: settings.header.agents[AGENT].seat or ""},
            guards=[] if settings.observe else list(settings.guards),
            agent_version=settings.agent_version,
        )
        self._out, self._start = str(settings.out), run_start(spec, settings.header, {})
        self._spare = f"{self._out}/.spare-{uuid4().hex}"
        self._has_spare = False
        self._unmarked: set[str] = set()

    def make_spare(self) -> None:
        if not self._has_spare:
            with suppress(FileExistsError):
                os.mkdir(self._spare)
            for name in _FILES:
                os.close(os.open(f"{self._spare}/{name}", os.O_CREAT | os.O_WRONLY | os.O_TRUNC, 0o666))
            self._has_spare = True

    def begin(self, context: str) -> None:
        """The folder appears whole or not at all."""
        folder = f"{self._out}/{folder_name(context)}"
        if os.access(f"{folder}/run.json", os.F_OK):
            return
        spec = self._start["spec"] | {"seed": int(digest(context)[:12], 16)}
        self.make_spare()
        self._has_spare = False
        append(f"{self._spare}/run.json", to_json(self._start | {"spec": spec, "scenario": {"context": context[:200]}}))
        try:
            os.rename(self._spare, folder)
        except OSError:
            if not os.path.isdir(folder):
                raise
            for name in _FILES:  # Another copy was first, or the folder was deleted only in part.
                with suppress(FileExistsError):
                    os.link(f"{self._spare}/{name}", f"{folder}/{name}")
                os.unlink(f"{self._spare}/{name}")

    def mark(self, folder: str) -> None:
        """A moment later. If the process dies first, the next one finds the run by its files' times."""
        if not self._unmarked:
            asyncio.get_running_loop().call_later(_MARK_SECONDS, self._write_marks)
        self._unmarked.add(folder)

    def close(self) -> None:
        self._write_marks()
        shutil.rmtree(self._spare, ignore_errors=True)

    def _write_marks(self) -> None:
        try:
            for folder in list(self._unmarked):
                os.close(os.open(f"{self._out}/{PENDING}/{folder}", os.O_CREAT, 0o600))
                self._unmarked.remove(folder)
        except OSError:
            with suppress(OSError):
                os.mkdir(f"{self._out}/{PENDING}")
            asyncio.get_running_loop().call_later(1, self._write_marks)


def append(path: str, data: bytes) -> None:
    """All of it or, with an OSError, none."""
    file = os.open(path, os.O_WRONLY | os.O_APPEND)
    try:
        if (written := os.write(file, data)) < len(data):
            os.ftruncate(file, os.lseek(file, 0, os.SEEK_CUR) - written)
            raise OSError(28, "No space left on device", path)
    finally:
        os.close(file)
