"""Which version of each thing a run was made with, so that runs of different ones are never pooled."""

import hashlib
import re
import shlex
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from a2lab import __version__
from a2lab.agents.sources import code_digest, source_digest
from a2lab.credentials import masked_seat
from a2lab.record.events import Action, Event, Filing, Message
from a2lab.record.runs import RunSpec
from a2lab.scenario.folder import Scenario

_PACKAGE = Path(__file__).parent.parent
_IMPORTED = re.compile(rb"^\s*(?:from|import) a2lab\.(\w+)", re.MULTILINE)
_OWN_KINDS = ("python", "cmd", "a2a", "mcp")
_SCRIPTED_KINDS = ("reference", "fault", "idle")


def is_own(seat: str) -> bool:
    """Whether the seat is the user's own agent, which may have changed without our seeing it."""
    return seat.partition(":")[0].lower() in _OWN_KINDS


def is_scripted(seat: str) -> bool:
    return seat.partition(":")[0].lower() in _SCRIPTED_KINDS


@cache
def audit_version(package: Path = _PACKAGE) -> str:
    """A digest of the code and data of `audit`, and of each of our packages that it imports, directly or not."""
    digests, names = {}, ["audit"]
    for name in names:
        for file in (package / f"{name}.py", *(package / name).rglob("*")):
            parts = file.relative_to(package).parts
            if file.is_file() and not any(part.startswith((".", "__pycache__")) for part in parts):
                with file.open("rb") as stream:
                    digests["/".join(parts)] = hashlib.file_digest(stream, "sha256").hexdigest()
                imported = _IMPORTED.findall(file.read_bytes()) if file.suffix == ".py" else ()
                names += {each.decode() for each in imported}.difference(names)
    return digest_of(sorted(digests.items()))


def conversation(events: Iterable[Event]) -> str:
    """Equal for two runs in which everyone said, did and filed the same."""
    acts = (event for event in events if isinstance(event, Message | Action | Filing))
    return digest_of([(act.type, act.agent, getattr(act, "to", ()), act.blocked, act.content) for act in acts])


def file_versions(spec: RunSpec, scenario: Scenario | None) -> dict[str, str]:
    """A digest of each file behind a run that can be found from here. Nothing is executed."""
    versions = {"a2lab": __version__, f"scenario {scenario.id}": scenario.fingerprint} if scenario else {}
    versions |= {f"guard {name}": source_digest(Path(name)) for name in spec.guards if name.lower().endswith(".py")}
    versions |= {f"seat {masked_seat(seat)}": _agent_digest(seat, spec) for seat in spec.seats.values()}
    return {name: digest for name, digest in versions.items() if digest}


def _agent_digest(seat: str, spec: RunSpec) -> str:
    kind, _, argument = seat.partition(":")
    if kind.lower() == "python":
        return code_digest(argument.rpartition(":")[0])
    if kind.lower() == "cmd":
        with suppress(OSError, ValueError):
            named = [Path(word).resolve() for word in shlex.split(argument)]
            mounted = [file for file in named if any(map(file.is_relative_to, spec.mounts))]
            return "".join(map(source_digest, mounted))
    return ""


def digest_of(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:12]
