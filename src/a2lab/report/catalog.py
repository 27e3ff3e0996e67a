"""The runs that the pages show. Listing them reads results only; a transcript is read when it is asked for."""

import hashlib
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from a2lab.analysis import labels
from a2lab.errors import InputError
from a2lab.labels import sheet_in, split_source
from a2lab.record.events import as_text
from a2lab.record.results import GATEWAY, Audit, Result
from a2lab.record.runs import RunFolder, find_runs
from a2lab.record.transcript import Transcript

Audited = Iterable[tuple[Transcript, Audit] | InputError]
"""Conversations that are not run folders, each with its audit; or why one could not be read."""
_LABELS = ("family", "scenario", "seed", "repeat", "guard", "agent_version", "seats", "end_reason")
_FILES = ("run.json", "events.jsonl", "result.json")


@dataclass(frozen=True)
class Entry:
    id: str
    """A digest of what it holds, so that its address outlasts a move and the arrival of others."""
    title: str
    read: Callable[[], Transcript]
    audit: Audit | None = None
    """None for a run that is unfinished or damaged."""
    labels: dict[str, str] = field(default_factory=dict)
    """What the pages show of its settings, and filter by."""
    scripted: Sequence[str] = ()
    damage: str | None = None
    file: str = ""
    """What the labels.csv calls it."""
    folder: Callable[[], RunFolder] | None = None


class Catalog:
    """With `confined`, a run whose files are links to somewhere outside `paths` counts as damaged."""

    def __init__(
        self,
        paths: Sequence[Path],
        audited: Audited = (),
        *,
        confined: bool = False,
        truth: Path | None = None,
        sheet: Path | None = None,
    ) -> None:
        for path in paths:
            if not path.exists():
                raise InputError(f"{path}: does not exist. Give a folder that `a2lab run` wrote, or a log.")
        if sheet and (sheet.suffix.lower() != ".csv" or sheet.is_dir()):
            raise InputError(f"--labels {sheet}: labels are kept in a CSV file. Name one that ends in .csv.")
        self.paths, self.truth, self._confined = paths, truth, confined
        first = paths[0] if paths else Path()
        self.sheet = sheet or sheet_in(first if first.is_dir() else first.parent)
        self._may_link, self._home = bool(sheet) or not confined, self.sheet.parent.resolve()
        self._logs = [self._log_entry(number, log) for number, log in enumerate(audited, 1)]
        self._known: dict[Path, tuple[int | None, Entry]] = {}

    def entries(self) -> list[Entry]:
        """The runs that are there now. One whose result has not changed has the same `read` as before."""
        known = {}
        for root in self.paths:
            for folder in find_runs(root):
                if (real := folder.path.resolve()) not in known:
                    stamp, old = _stamp(folder), self._known.get(real)
                    known[real] = old if old and old[0] == stamp else (stamp, self._entry(folder, root, real))
        self._known = known
        return list(numbered([*(entry for _, entry in known.values()), *self._logs]))

    def own_sheet(self) -> Path:
        if self.sheet.is_symlink() and not self._may_link:
            raise InputError(f"{self.sheet}: is a link, which the viewer does not follow. Name it with --labels.")
        return self.sheet

    def _entry(self, folder: RunFolder, root: Path, real: Path) -> Entry:
        def checked() -> RunFolder:
            self._confine(folder, root)
            return folder

        def read() -> Transcript:
            return checked().transcript()

        name = digest([folder.path.name])
        try:
            name = digest(_beginning(checked()))
            result = folder.result() if folder.finished else None
            if result is None or _only_seems_clean(folder, result):
                spec = folder.spec()
                shown = {"scenario": spec.scenario} | ({} if spec.scenario == GATEWAY else {"seed": str(spec.seed)})
                return Entry(name, _title(folder, spec.scenario), read, labels=shown, folder=checked)
        except InputError as error:
            return Entry(name, folder.path.name, read, damage=str(error))
        every = labels(result)
        shown = {key: every[key] for key in (*_LABELS, *result.conditions)}
        if len(self.paths) > 1:
            shown["folder"] = str(root)
        title = _name_of(result.log) or _title(folder, result.scenario)
        if result.log or result.scenario == GATEWAY:
            del shown["seed"]  # It is a digest, where the log has none.
        if result.scenario == GATEWAY:
            result.l1, result.checks = {}, {}  # They say only that the agent spoke, which would show as a pass.
        return Entry(name, title, read, result, shown, result.scripted, None, self._from_sheet(real), checked)

    def _log_entry(self, number: int, log: tuple[Transcript, Audit] | InputError) -> Entry:
        if isinstance(log, InputError):
            return Entry(digest([str(log)]), "Unreadable log", lambda: Transcript(events=[]), damage=str(log))
        transcript, audit = log
        shown = {"family": "logs"} | {key: as_text(value) for key, value in transcript.conditions.items()}
        scripted = [name for name, agent in transcript.agents.items() if agent.scripted]
        path, key = split_source(transcript.source)
        title = _name_of(transcript.source) or f"Conversation {number}"
        file = self._from_sheet(Path(path).resolve()) + key if path else ""
        name = digest([Path(path).name, *said(transcript)])
        return Entry(name, title, lambda: transcript, audit, shown, scripted, file=file)

    def _from_sheet(self, real: Path) -> str:
        return Path(os.path.relpath(real, self._home)).as_posix()

    def _confine(self, folder: RunFolder, root: Path) -> None:
        for file in (folder.path / name for name in _FILES if self._confined):
            if file.is_symlink() and not file.resolve().is_relative_to(root.resolve()):
                raise InputError(f"{file}: is a link to a file outside {root}, so it is not shown. Copy the file in.")


def _only_seems_clean(folder: RunFolder, result: Result) -> bool:
    """A gateway's context may have gone on since its audit."""
    return result.scenario == GATEWAY and not result.findings and not folder.is_whole(result)


def _title(folder: RunFolder, scenario: str) -> str:
    return f"context {folder.path.name}" if scenario == GATEWAY else scenario


def _name_of(source: str) -> str:
    path, key = split_source(source)
    return Path(path).name + key


def digest(parts: Iterable[str | bytes]) -> str:
    raw = (part if isinstance(part, bytes) else part.encode(errors="replace") for part in parts)
    return hashlib.sha256(b"\0".join(raw)).hexdigest()[:12]


def said(transcript: Transcript) -> Iterator[str]:
    return (f"{event.time} {event.content}" for event in transcript.events)


def numbered(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Copies of one conversation are told apart by their order."""
    seen = Counter[str]()
    for entry in entries:
        seen[entry.id] += 1
        yield entry if seen[entry.id] == 1 else replace(entry, id=f"{entry.id}-{seen[entry.id]}")


def _beginning(folder: RunFolder) -> Iterator[bytes]:
    """What stays the same as a run grows or is audited again. The first event's clock tells two plays apart."""
    for name in ("run.json", "events.jsonl"):
        with suppress(OSError), (folder.path / name).open("rb") as file:
            yield file.read() if name == "run.json" else file.readline()


def _stamp(folder: RunFolder) -> int | None:
    """It changes with the result and, before there is one, with the first event."""
    with suppress(OSError):
        return (folder.path / "result.json").stat().st_mtime_ns
    with suppress(OSError):
        return min(1, (folder.path / "events.jsonl").stat().st_size)
    return None
