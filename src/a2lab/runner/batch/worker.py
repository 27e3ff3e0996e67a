"""One process of a Ray cluster. It plays runs in a scratch folder, and sends back their files."""

import json
import os
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from a2lab import __version__
from a2lab.errors import InputError
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.runner.single.play import execute

Files = dict[str, tuple[bytes, int]]
"""Each file's content and mode, by its path below a folder. A lone file has the path `.`."""


def pack(path: Path, limit: float = float("inf"), unwanted: Sequence[str] = ()) -> Files:
    files, size = {}, 0
    for file in [path] if path.is_file() else path.rglob("*"):
        if file.is_file() and not any(
            fnmatch(part, name) for part in file.relative_to(path).parts for name in unwanted
        ):
            if (size := size + file.stat().st_size) > limit:
                raise InputError(f"{path}: is over the {limit / 2**20:.0f} MiB that are sent to a cluster. Trim it.")
            files[file.relative_to(path).as_posix()] = file.read_bytes(), file.stat().st_mode & 0o777
    return files


def unpack(files: Files, path: Path) -> None:
    for name, (content, mode) in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(content)
        (path / name).chmod(mode | 0o600)


class Worker:
    def __init__(self) -> None:
        self._scratch = TemporaryDirectory(prefix="work-")
        self._root = Path(self._scratch.name)
        self._shipped: dict[str, Files] | None = None

    async def ready(self) -> None:
        """Returns once this worker runs, which after a loss may be on another node."""

    async def play(self, settings: dict[str, Any], shipment: list[Any], cwd: str, version: str) -> Files:
        """`shipment` holds a reference to the user's files, which are fetched once and laid out as they were."""
        if version != __version__:
            raise InputError(f"it has a2lab {__version__}, not {version}. Install the same on every node.")
        if self._shipped is None:
            self._settle(await shipment[0], cwd)
        spec = RunSpec(**settings)
        with TemporaryDirectory(dir=self._root) as scratch:
            run = RunFolder(Path(scratch, "run"))
            here = self._moved(spec)
            result = await execute(here, run.path)
            if here != spec:
                stored = spec.model_dump(mode="json")
                seats = result.seats | stored["seats"]
                run.finish(result.model_copy(update={"guards": spec.guards, "seats": seats}))
                start = json.loads((run.path / "run.json").read_bytes()) | {"spec": stored}
                (run.path / "run.json").write_text(json.dumps(start), encoding="utf-8")
            return pack(run.path)

    def _settle(self, shipped: dict[str, Files], cwd: str) -> None:
        if self._shipped is None:
            self._shipped = shipped
            for path, files in sorted(shipped.items()):
                unpack(files, self._root / path.lstrip("/"))
            (self._root / cwd.lstrip("/")).mkdir(parents=True, exist_ok=True)
            os.chdir(self._root / cwd.lstrip("/"))

    def _moved(self, spec: RunSpec) -> RunSpec:
        """With the absolute paths of shipped files changed to their copies here. Relative ones hold as they are."""

        def moved(path: str) -> str:
            return f"{self._root}{path}" if path in (self._shipped or {}) else path

        seats = {role: ":".join(map(moved, seat.split(":"))) for role, seat in spec.seats.items()}
        paths = {"guards": list(map(moved, spec.guards)), "mounts": list(map(moved, spec.mounts))}
        return spec.model_copy(update={"scenario": moved(spec.scenario), "seats": seats, **paths})
