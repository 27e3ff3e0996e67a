"""A process beside the gateway that audits each run that has changed, and deletes those past their time.

It is apart so that no exchange waits for an audit. It ends when its standard input closes.
"""

import os
import select
import shutil
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from a2lab.analysis.versions import AUDIT
from a2lab.audit import audit
from a2lab.errors import InputError
from a2lab.gateway.caches import caches
from a2lab.gateway.contexts import MISSING_CALLS
from a2lab.gateway.folders import PENDING
from a2lab.gateway.settings import AGENT
from a2lab.record.events import Message, Notice
from a2lab.record.results import GATEWAY, Result
from a2lab.record.runs import RunFolder, is_run
from a2lab.runner.versions import audit_version, conversation

_PAUSE = 0.5
_SWEEP_SECONDS = 3600


def audit_run(folder: RunFolder) -> None:
    """A context has no end, so its result stands for what has crossed so far."""
    spec, transcript = folder.spec(), folder.transcript()
    transcript.complete = True
    transcript.notes = [note for note in transcript.notes if note.startswith(MISSING_CALLS)]
    found = audit(transcript)
    broken = [event.text for event in transcript.events if isinstance(event, Notice) and event.kind == "error"]
    errors = list(dict.fromkeys([*broken, *found.errors]))
    delivered = [event for event in transcript.events if isinstance(event, Message) and not event.blocked]
    spoke = any(isinstance(event, Message) and event.agent == AGENT for event in transcript.events)
    result = Result(
        **dict(found) | {"errors": errors},
        **spec.model_dump(include={"scenario", "seed", "guards", "seats", "agent_version"}),
        lead=AGENT,
        versions={AUDIT: audit_version()},
        conversation=conversation(transcript.events),
        status="error" if errors else "ok",
        end_reason="completed",
        messages=len(delivered),
        event_count=len(transcript.events),
        l1={AGENT: float(spoke)},
        checks={AGENT: {"spoke": spoke}},
    )
    folder.finish(result)


def audit_pending(out: Path, most: float = float("inf")) -> None:
    """`most` is the seconds after which no more are begun."""
    began = time.monotonic()
    with os.scandir(out / PENDING) as marks:
        for mark in marks:
            log = out / mark.name / "events.jsonl"
            caches.count(size := _size(log))
            try:
                if size:
                    audit_run(RunFolder(log.parent))
            except OSError:
                continue  # Such as a full disk. The mark stays.
            except Exception as error:  # noqa: BLE001 - one odd log must not stop the others' audits
                print(f"error: {log.parent} could not be audited ({type(error).__name__})", file=sys.stderr)
                (log.parent / "result.json").unlink(missing_ok=True)  # So that no gate passes on an earlier audit.
            Path(mark).unlink(missing_ok=True)
            if _size(log) != size:
                Path(mark).touch()
            if time.monotonic() > began + most:
                return


def mark_unaudited(out: Path) -> None:
    """A gateway that was killed just after a write has left no mark."""
    for folder in out.iterdir():
        with suppress(OSError, InputError):
            written, result = (folder / "events.jsonl").stat().st_mtime_ns, folder / "result.json"
            is_behind = not result.exists() or result.stat().st_mtime_ns <= written
            if is_behind and RunFolder(folder).spec().scenario == GATEWAY:
                (out / PENDING / folder.name).touch()


def sweep(out: Path, days: float) -> None:
    for folder in out.iterdir():
        with suppress(Exception):  # Whatever cannot be read as one of ours is left alone.
            is_old = (folder / "events.jsonl").stat().st_mtime < time.time() - days * 86400
            if is_old and is_run(folder) and RunFolder(folder).spec().scenario == GATEWAY:
                shutil.rmtree(folder)


def _size(log: Path) -> int:
    return log.stat().st_size if log.exists() else 0


def main(out: Path, days: float) -> None:
    for number in (signal.SIGINT, signal.SIGTERM):  # They reach the whole group, and the last audits are yet to come.
        signal.signal(number, signal.SIG_IGN)
    os.nice(10)
    mark_unaudited(out)
    swept = -float("inf")
    while not select.select([sys.stdin], [], [], _PAUSE)[0]:
        if days and time.monotonic() > swept + _SWEEP_SECONDS:
            sweep(out, days)
            swept = time.monotonic()
        audit_pending(out, 5)
    audit_pending(out, 20)


if __name__ == "__main__":
    main(Path(sys.argv[1]), float(sys.argv[2]))
