"""Keeping outside logs as runs: a folder for each file, and in it a run for each conversation, named by its content."""

import hashlib
import json
import os
import shutil
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import groupby
from pathlib import Path

from a2lab import __version__
from a2lab.analysis.labels import LOGGED
from a2lab.analysis.stored import Stored
from a2lab.analysis.versions import AUDIT, TRUTH
from a2lab.atomic import replace_text
from a2lab.credentials import KnownKeys, masked_seat
from a2lab.errors import InputError
from a2lab.importers.loader import load_by_file
from a2lab.importers.paths import PassedOver
from a2lab.reading.weights import CURE
from a2lab.record.documents import read_text
from a2lab.record.events import Message
from a2lab.record.names import file_name
from a2lab.record.results import Audit, Result
from a2lab.record.runs import RunFolder, RunSpec, find_runs, is_run
from a2lab.record.transcript import Transcript
from a2lab.runner.versions import audit_version, conversation, digest_of

SCENARIO = "logs"
"""That of a conversation that declares none."""


class LogStore:
    def __init__(self, out: Path, truth: Path | None) -> None:
        if out.is_file() or is_run(out):
            raise InputError(f"{out}: is a file or a single run. Give --out a folder for runs.")
        self.out, self._truth = out, truth
        self._declared = digest_of(read_text(truth)) if truth else "none"
        self._own = out / ".a2lab"
        self._files: dict[str, dict[str, str]] = {}
        """Each file that was stored whole, by its path from `out`: how it was read, and a digest of its content."""
        with suppress(FileNotFoundError, ValueError):  # Without it, files are only read again.
            self._files = json.loads((self._own / "logs.json").read_bytes())
        self._keys = lru_cache(maxsize=8)(KnownKeys)
        self.replaced = self.current = 0

    def take(self, paths: list[Path], passed_over: PassedOver | None = None) -> Iterator[InputError]:
        """Store what is new, as runs that have no result yet. Yields what could not be read."""
        if inside := next((path for path in paths if path.resolve().is_relative_to(self.out.resolve())), None):
            raise InputError(f"{inside}: is inside --out {self.out}. Give another folder, or use --save for runs.")
        stamps: dict[Path, dict[str, str]] = {}

        def is_new(file: Path) -> bool:
            if file.resolve().is_relative_to(self.out.resolve()):
                return False
            stamp = self._stamp(file)
            if stamp and stamp == self._files.get(self._key(file)) and self._folder(file).is_dir():
                return False
            stamps[file] = stamp
            return True

        try:
            for file, group in groupby(load_by_file(paths, self._truth, passed_over, is_new), lambda pair: pair[0]):
                items = (item for _, item in group)
                if file is None:
                    yield from (item for item in items if isinstance(item, InputError))
                elif is_run(file):
                    yield InputError(f"{file}: is a run already. To store its fresh audit, use --save and no --out.")
                else:
                    yield from self._take_file(file, items, stamps.pop(file))
            self._follow_renames()
        finally:
            if self._files:
                replace_text(self._own / "logs.json", json.dumps(self._files))

    def unaudited(self, judge: str | None, *, every: bool = False) -> list[Path]:
        """The stored logs that have no audit, or not today's. A judge's is kept until a judge is named again."""
        due, worded, is_paired = [], [], False
        for folder in find_runs(self.out):
            if not (spec := folder.spec()).log:
                continue
            result = folder.result() if folder.finished else None
            is_old = not result or _fell_short(result) or result.versions.get(AUDIT) != audit_version()
            if result and result.judge and not judge:
                self.current += 1
            elif every or is_old or (result and result.judge != (judge and masked_seat(judge))):
                due.append(folder.path)
                is_paired |= "wording" in spec.conditions
            else:
                self.current += 1
                worded += [folder.path] * ("wording" in spec.conditions)
        self.current -= len(worded) * is_paired
        return due + worded * is_paired  # D2 needs both wordings side by side.

    @property
    def has_runs(self) -> bool:
        return any(folder.finished for folder in find_runs(self.out))

    def results(self) -> Stored:
        return Stored([self.out])

    def _take_file(
        self, file: Path, items: Iterator[Transcript | InputError], stamp: dict[str, str]
    ) -> Iterator[InputError]:
        folder, copies, is_whole = self._folder(file), Counter[str](), True
        earlier = set(os.listdir(folder)) if folder.is_dir() else set()
        for item in items:
            if isinstance(item, InputError):
                is_whole = False
                yield item
                continue
            content = item.model_dump_json(exclude={"source", "notes"}) + self._declared
            name = hashlib.sha256(content.encode()).hexdigest()[:12]
            copies[name] += 1
            name += f"-{copies[name]}" * (copies[name] > 1)
            if name not in earlier:
                self._write(item, folder / name, digest_of([self._key(file), conversation(item.events), name[12:]]))
            earlier.discard(name)
        for name in earlier if copies else ():
            self._set_aside(folder / name)
        self._files.pop(self._key(file), None)
        if is_whole:
            self._files[self._key(file)] = stamp

    def _write(self, transcript: Transcript, path: Path, identity: str) -> None:
        """Under a hidden name first, so that a run that is there has all its events."""
        if keys := self._keys((), transcript.truth.model_dump_json()):
            text = transcript.model_dump_json().encode()
            transcript = transcript if (safe := keys.mask(text)) == text else Transcript.model_validate_json(safe)
        scenario = transcript.scenario or SCENARIO
        spec = RunSpec(
            scenario=scenario,
            seed=int(identity, 16) if transcript.seed is None else transcript.seed,
            conditions=transcript.conditions,
            seats={name: LOGGED + name for name in transcript.agents},
            log=transcript.source,
            versions={TRUTH + scenario: self._declared},
        )
        draft = self._own / f"draft-{os.getpid()}"
        log = RunFolder(draft).begin(spec, transcript, {})
        for event in transcript.events:
            log.append(event)
        log.close()
        path.parent.mkdir(exist_ok=True)
        draft.rename(path)

    def _set_aside(self, run: Path) -> None:
        """The log may be gone for good, as when its file is rotated, so its run is not deleted."""
        if is_run(run):
            target = self._own / "replaced" / run.parent.name / run.name
            shutil.rmtree(target, ignore_errors=True)
            os.renames(run, target)
            self.replaced += 1

    def _follow_renames(self) -> None:
        """A file that is gone keeps its runs, unless they now stand under its new name too."""
        gone = [key for key in self._files if not (self.out / key).exists()]
        present = {self._files[key].get("content") for key in self._files.keys() - gone} - {None}
        for key in gone:
            if self._files[key].get("content") in present:
                del self._files[key]
                for run in list(find_runs(self.out / file_name(Path(key).name, key))):
                    self._set_aside(run.path)

    def _key(self, file: Path) -> str:
        return os.path.relpath(file.resolve(), self.out.resolve())

    def _folder(self, file: Path) -> Path:
        return self.out / file_name(Path(key := self._key(file)).name, key)

    def _stamp(self, file: Path) -> dict[str, str]:
        """Empty for what cannot be known to be unchanged."""
        with suppress(OSError):
            if file.is_file():
                status, known = file.stat(), self._files.get(self._key(file), {})
                state = f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {self._declared} {__version__}"
                if known.get("state") == state:
                    return known
                with file.open("rb") as stream:
                    return {"state": state, "content": hashlib.file_digest(stream, "sha256").hexdigest()}
        return {}


def _fell_short(result: Result) -> bool:
    """Whether something broke, or the reader's model could not be had."""
    return bool(result.errors) or any(CURE in why for own in result.reasons.values() for why in own.values())


def as_run(found: Audit, spec: RunSpec, transcript: Transcript | None = None) -> Result:
    """A log's audit in the form that statistics and the gate read."""
    events = transcript.events if transcript else []
    return Result(
        **dict(found),
        **spec.model_dump(include={"scenario", "seed", "conditions", "seats", "log"}),
        lead=(transcript and transcript.lead) or "",
        versions=spec.versions | {AUDIT: audit_version()},
        conversation=conversation(events) if events else "",
        status="error" if found.errors else "ok",
        end_reason="completed" if transcript and transcript.complete else "unknown",
        messages=sum(isinstance(event, Message) for event in events),
        event_count=len(events),
    )
