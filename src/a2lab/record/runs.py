"""The run folder: `run.json` at the start, `events.jsonl` as things happen, `result.json` at the end."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from pydantic import field_serializer

from a2lab.atomic import replace_text, replacing
from a2lab.credentials import KnownKeys, masked_seat
from a2lab.errors import InputError
from a2lab.record.documents import decode, parse_json, read_bytes, read_document
from a2lab.record.events import Event
from a2lab.record.results import GATEWAY, Result
from a2lab.record.schema import Model, validate
from a2lab.record.transcript import Transcript

FORMAT = 1
OWN_ENDS = ("completed", "all_exited", "deadlock")
"""The end reasons that are no cut-off."""
_MAX_LOG_BYTES = 2**30


class RunSpec(Model):
    """Everything that affects a run. Equal specs are the same run."""

    scenario: str
    """A bundled scenario's id, or the path of a folder."""
    seed: int = 0
    repeat: int = 0
    conditions: dict[str, Any] = {}
    seats: dict[str, str] = {}
    """Role to seat. The other roles are `reference`."""
    foils: list[str] = []
    """The roles whose agents are briefed to play their `part`, and so only spar with the others."""
    guards: list[str] = []
    judge: str | None = None
    budget: dict[str, float] = {}
    """Overrides of the scenario's `budget`."""
    mounts: list[str] = []
    """Host folders that `cmd:` seats may read."""
    sandbox: str | None = None
    """`bubblewrap`, `podman[:IMAGE]` or `docker[:IMAGE]`. By default, the first that works."""
    agent_version: str | None = None
    log: str = ""
    """For a conversation that was not played here, where it was read from."""
    fingerprint: str = ""
    """A digest of the files behind the scenario, the guards and the seats."""
    versions: dict[str, str] = {}
    """For the result to carry. They are no part of the run's identity."""

    @field_serializer("seats")
    def _without_keys(self, seats: dict[str, str]) -> dict[str, str]:
        return {role: masked_seat(seat) for role, seat in seats.items()}

    @field_serializer("judge")
    def _without_key(self, judge: str | None) -> str | None:
        return judge and masked_seat(judge)

    @property
    def digest(self) -> str:
        text = json.dumps(self.model_dump(mode="json", exclude_defaults=True, exclude={"versions"}), sort_keys=True)
        return hashlib.sha256(text.encode()).hexdigest()[:12]


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @property
    def finished(self) -> bool:
        """False for a run that is still going, or was torn."""
        return (self.path / "result.json").is_file()

    def begin(
        self, spec: RunSpec, header: Transcript, scenario: dict[str, Any], keys: KnownKeys | None = None
    ) -> "EventLog":
        """Store what is known before the first event. `scenario` is the rendered scenario."""
        self.path.mkdir(parents=True, exist_ok=True)
        log = EventLog(self.path / "events.jsonl", keys)
        replace_text(self.path / "run.json", json.dumps(run_start(spec, header, scenario)))
        return log

    def amend(self, transcript: Transcript, keys: KnownKeys | None = None) -> None:
        """Replace the log, and then the header, which may now say that the log holds every action."""
        with replacing(self.path / "events.jsonl") as draft, closing(EventLog(draft, keys)) as log:
            for event in transcript.events:
                log.append(event)
        self.amend_header(transcript)

    def amend_header(self, transcript: Transcript) -> None:
        header = transcript.model_dump(mode="json", exclude_defaults=True, exclude={"events"})
        replace_text(self.path / "run.json", json.dumps(self._start() | {"transcript": header}))

    def finish(self, result: Result) -> None:
        replace_text(self.path / "result.json", result.model_dump_json())

    def spec(self) -> RunSpec:
        return validate(RunSpec, self._start().get("spec"), self.path / "run.json", ["spec"])

    def scenario(self) -> dict[str, Any]:
        """The scenario as it was rendered for this run."""
        return dict(self._start().get("scenario") or {})

    def result(self) -> Result:
        if not self.finished:
            raise InputError(f"{self.path}: this run is torn or still going. Repeat its `a2lab run` to finish it.")
        file = self.path / "result.json"
        result = validate(Result, read_document(file), file)
        result.source = str(self.path)
        return result

    def is_log(self, start: dict[str, Any] | None = None) -> bool:
        """Whether it holds an outside log, whose events are all there before its audit is."""
        spec = (start or self._start()).get("spec")
        return isinstance(spec, dict) and bool(spec.get("log"))

    def is_whole(self, result: Result) -> bool:
        """A quick look at whether the other files still go with the result."""
        try:
            lines = (self.path / "events.jsonl").read_bytes().count(b"\n")
        except OSError:
            return False
        return is_run(self.path) and result.event_count in (None, lines)

    def transcript(self) -> Transcript:
        """The run as far as it got. A torn run is incomplete, and its notes say so."""
        file = self.path / "events.jsonl"
        start = self._start()
        header = start.get("transcript", {})
        finished = self.finished
        raw = read_bytes(file, _MAX_LOG_BYTES)
        whole = raw if finished else raw[: raw.rfind(b"\n") + 1]  # A torn run may end in the middle of a character.
        lines = decode(whole, str(file)).split("\n")
        events = [parse_json(line, str(file), number) for number, line in enumerate(lines, 1) if line.strip()]
        transcript = validate(Transcript, {**header, "events": events, "source": str(self.path)}, file)
        if finished:
            ending = read_document(self.path / "result.json")
            transcript.complete = isinstance(ending, dict) and ending.get("end_reason") in OWN_ENDS
            has_ended = isinstance(ending, dict) and ending.get("scenario") != GATEWAY  # A live context goes on.
            if has_ended and ending.get("event_count") not in (None, len(events)):
                counts = f"holds {len(events)} events, but the run wrote {ending['event_count']}"
                raise InputError(f"{file}: {counts}. Copy it again, or repeat its `a2lab run`.")
        elif not self.is_log(start):
            transcript.complete = False
            transcript.notes.append("This run is torn or still going: it has no result.json.")
        return transcript

    def _start(self) -> dict[str, Any]:
        file = self.path / "run.json"
        start = read_document(file)
        if not isinstance(start, dict) or "format" not in start:
            raise InputError(f"{file}: is not from an a2lab run. Give a folder that `a2lab run` wrote.")
        if start["format"] != FORMAT:
            raise InputError(f"{file}: has format {start['format']}, and this a2lab reads {FORMAT}. Upgrade a2lab.")
        if not all(isinstance(start.get(part, {}), dict) for part in ("transcript", "scenario")):
            raise InputError(f"{file}: is damaged. Copy it again, or repeat its `a2lab run`.")
        return start


class EventLog:
    """Appends each event with one unbuffered write, so that a killed process loses none."""

    def __init__(self, path: Path, keys: KnownKeys | None = None) -> None:
        self._file = path.open("wb", buffering=0)
        self._keys = keys
        self.masked = False
        """Whether some event is stored otherwise than it was given."""

    def append(self, event: Event) -> None:
        line = event_line(event)
        if self._keys and (safe := self._keys.mask(line)) != line:
            line, self.masked = safe, True
        while line:
            line = line[self._file.write(line) :]

    def close(self) -> None:
        self._file.close()


def run_start(spec: RunSpec, header: Transcript, scenario: dict[str, Any]) -> dict[str, Any]:
    """What `run.json` holds."""
    return {
        "format": FORMAT,
        "spec": spec.model_dump(mode="json"),
        "transcript": header.model_dump(mode="json", exclude_defaults=True, exclude={"events"}),
        "scenario": scenario,
    }


def event_line(event: Event) -> bytes:
    return f'{{"type":"{event.type}",{event.model_dump_json(exclude_defaults=True)[1:]}\n'.encode()


def is_run(path: Path) -> bool:
    try:
        with (path / "run.json").open("rb") as file:
            return b'"format"' in file.read(64)
    except OSError:
        return False


def open_run(path: str | Path) -> RunFolder:
    """A stored run, for its `result()` and its `transcript()`."""
    if not is_run(Path(path)):
        raise InputError(f"{path}: is not a run's folder. Give one that holds a run.json.")
    return RunFolder(Path(path))


def find_runs(path: Path) -> Iterator[RunFolder]:
    """The runs at or below `path`, finished or not, in the order of their names."""
    for folder, children, files in os.walk(path):
        children[:] = sorted(child for child in children if not child.startswith("."))
        if "run.json" in files and is_run(Path(folder)):
            children.clear()
            yield RunFolder(Path(folder))
