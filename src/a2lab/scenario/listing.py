"""What `a2lab list` shows. Rendering the bundled scenarios is slow, so their entries are cached."""

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict

from a2lab.atomic import replace_text
from a2lab.cache import cache_folder

if TYPE_CHECKING:
    from a2lab.scenario.folder import Scenario

_PACKAGE = Path(__file__).parent.parent


class Entry(TypedDict):
    id: str
    family: str
    about: str
    roles: list[str]
    lead: str
    targets: list[str]
    foils: dict[str, list[str]]
    conditions: dict[str, list[Any]]
    needs: list[str]
    own_conditions: list[str]
    """Those that not every scenario has."""


def listing(what: str) -> list[Entry]:
    """The scenarios that `resolve` finds. A user's own are read each time, since their code may read anything."""
    if not what.strip() or os.path.lexists(Path(what)):
        return _entries(what)
    file = cache_folder() / "list" / hashlib.sha256(what.encode()).hexdigest()[:16]
    digest = _digest()
    with suppress(OSError, ValueError):
        stamp, _, stored = file.read_text(encoding="ascii").partition("\n")
        if stamp == digest:
            return list(json.loads(stored))
    entries = _entries(what)
    with suppress(OSError):  # A cache that cannot be written only costs time.
        if _digest() == digest:
            replace_text(file, f"{digest}\n{json.dumps(entries)}")
    return entries


def _digest() -> str:
    """Of the name and the content of every file of the package, whatever its time stamps say."""
    digest = hashlib.sha256()
    for folder, children, names in os.walk(_PACKAGE, followlinks=True):
        children[:] = sorted(child for child in children if child != "__pycache__")
        for path in (os.path.join(folder, name) for name in sorted(names) if not name.endswith(".safetensors")):
            with suppress(OSError), open(path, "rb") as file:
                content = file.read()
                digest.update(os.fsencode(f"{path}\0{len(content)}\0") + content)
    return digest.hexdigest()


def _entries(what: str) -> list[Entry]:
    from a2lab.scenario.catalog import resolve

    return [_entry(scenario) for scenario in resolve(what)]


def _entry(scenario: "Scenario") -> Entry:
    from a2lab.scenario.folder import COMMON_CONDITIONS

    spec = scenario.default.spec
    return Entry(
        id=scenario.id,
        family=scenario.family,
        about=scenario.about,
        roles=list(spec.roles),
        lead=spec.lead,
        targets=list(dict.fromkeys(target.mode for target in scenario.targets)),
        foils={name: list(role.foil) for name, role in spec.roles.items() if role.foil},
        conditions=dict(scenario.conditions),
        needs=list(spec.needs),
        own_conditions=[name for name, values in scenario.conditions.items() if values != COMMON_CONDITIONS.get(name)],
    )
