"""The folder that an experiment writes to: one writer at a time, and one folder for each run's identity."""

import fcntl
import hashlib
import json
import os
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from a2lab.analysis.versions import AUDIT
from a2lab.errors import InputError
from a2lab.record.results import Result
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.runner.versions import audit_version

SET_ASIDE = ".set-aside"
"""Runs that were torn, broke or went out of date. Nothing is deleted, and no command reads hidden folders."""


def name_of(spec: RunSpec) -> str:
    """`SCENARIO/seedN-SETTINGS-FILES`. The last part is apart, so that a run of edited files is known as outdated."""
    settings = spec.model_copy(update={"fingerprint": ""}).digest
    files = hashlib.sha256(spec.fingerprint.encode()).hexdigest()[:6]
    scenario = Path(spec.scenario)
    folder = re.sub(r"[^\w-]+", "-", scenario.name if scenario.is_absolute() else spec.scenario).strip("-")
    return f"{folder or 'scenario'}/seed{spec.seed}-{settings}-{files}"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """The system drops this lock when its holder dies, however it dies."""
    if path.exists() and not path.is_dir():
        raise InputError(f"--out {path}: is a file. Give a folder.")
    if file_above := next((parent for parent in path.parents if parent.is_file()), None):
        raise InputError(f"--out {path}: {file_above} is a file. Give a folder.")
    path.mkdir(parents=True, exist_ok=True)
    with (path / ".lock").open("a+b", buffering=0) as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise InputError(f"{path}: another a2lab is running there. Wait for it, or give another --out.") from None
        yield


class Output:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._present = _by_settings(path)
        self._aside = _by_settings(path / SET_ASIDE)

    def folder(self, spec: RunSpec) -> Path:
        return self.path / name_of(spec)

    def finished(self, name: str) -> Result | None:
        """The run's result, unless it is missing, torn, damaged, an error, or judged under another audit."""
        result = _result(self.path / name) if name in self._present.get(_settings(name), ()) else None
        if result and result.judge and result.versions.get(AUDIT) != audit_version():
            return None
        return result if result and result.status == "ok" and RunFolder(self.path / name).is_whole(result) else None

    def others(self, name: str, *, but_itself: bool) -> list[str]:
        """The folders that hold a run with these settings."""
        return [each for each in self._present.get(_settings(name), ()) if not (but_itself and each == name)]

    def set_aside(self, name: str) -> None:
        """One rename, so that a kill leaves the run, and what it cost, in exactly one place."""
        earlier = self._aside[_settings(name)]
        target = next(n for count in range(len(earlier) + 1) if (n := f"{name}.{count + 1}") not in earlier)
        (self.path / SET_ASIDE / target).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).rename(self.path / SET_ASIDE / target)
        earlier.append(target)
        self._present[_settings(name)].remove(name)

    def wasted(self, name: str) -> float:
        """What the failed attempts at this very run cost."""
        attempts = [each for each in self._aside.get(_settings(name), ()) if each.startswith(f"{name}.")]
        return sum(_cost(self.path / SET_ASIDE / attempt) for attempt in attempts)


def _settings(name: str) -> str:
    return name.rpartition("-")[0]


def _by_settings(path: Path) -> dict[str, list[str]]:
    names: dict[str, list[str]] = defaultdict(list)
    for scenario in os.scandir(path) if path.is_dir() else ():
        if scenario.is_dir() and not scenario.name.startswith(".") and os.access(scenario, os.R_OK):
            for run in os.listdir(scenario):
                names[_settings(f"{scenario.name}/{run}")].append(f"{scenario.name}/{run}")
    return names


def _result(folder: Path) -> Result | None:
    try:
        return RunFolder(folder).result()
    except InputError:
        return None


def _cost(folder: Path) -> float:
    if result := _result(folder):
        return result.known_cost
    cost = 0.0
    if (folder / "events.jsonl").is_file():
        for line in (folder / "events.jsonl").read_bytes().split(b"\n")[:-1]:
            if line.startswith(b'{"type":"usage"'):
                cost += json.loads(line).get("cost") or 0.0
    return cost
