"""Finding scenarios: the bundled ones by id or family, and a user's by folder."""

from functools import cache
from pathlib import Path

from a2lab.errors import InputError, suggest
from a2lab.scenario.folder import Scenario

_SUITE = Path(__file__).parent.parent / "suite"
_FILE_NAMES = ("scenario.yaml", "scenario.yml")
_loaded: dict[Path, tuple[object, Scenario]] = {}


def list_scenarios() -> list[Scenario]:
    """The bundled scenarios."""
    return [_bundled(name) for name in _bundled_files()]


def resolve(what: str) -> list[Scenario]:
    """The scenarios meant by an id, a family, `all`, a scenario's folder, or a folder of such folders."""
    name, path, ids = what.strip("/").lower(), Path(what), _bundled_files()
    if not what.strip():
        raise InputError("a scenario's name is empty, as from a variable that is not set. See `a2lab list`.")
    if file := _file_of(path):
        return [_local(file)]
    if matches := [each for each in ids if name in ("all", each, *each.split("/"))]:
        return [_bundled(each) for each in matches]
    if path.is_dir():
        if files := [file for child in sorted(path.iterdir()) if child.is_dir() and (file := _file_of(child))]:
            return [_local(file) for file in files]
        raise InputError(f"{what}: holds no scenario.yaml. `a2lab new NAME` writes a scenario to start from.")
    known = ["all", *dict.fromkeys(each.split("/")[0] for each in ids), *ids]
    raise InputError(f"no scenario, family or folder is named {what!r}. {suggest(what, known)} See `a2lab list`.")


def load(reference: str) -> Scenario:
    """The one scenario whose `reference` this is."""
    return _bundled(reference) if reference in _bundled_files() else resolve(reference)[0]


def _file_of(path: Path) -> Path | None:
    candidates = sorted(path.iterdir()) if path.is_dir() else [path]
    return next((file for file in candidates if file.name.lower() in _FILE_NAMES and file.is_file()), None)


def _local(file: Path) -> Scenario:
    """Loaded again whenever its files have changed."""
    patterns = ("scenario.py", "workload.yaml", "files/**/*", "documents/**/*", "assets/**/*")
    parts = [file, *(part for pattern in patterns for part in file.parent.glob(pattern))]
    stamp = [(part, part.stat().st_mtime_ns, part.stat().st_size) for part in parts if part.is_file()]
    key = file.resolve()
    if key not in _loaded or _loaded[key][0] != stamp:
        _loaded[key] = stamp, Scenario(file)
    return _loaded[key][1]


@cache
def _bundled_files() -> dict[str, Path]:
    files = sorted(_SUITE.glob("*/*/scenario.yaml"))
    return {file.parent.relative_to(_SUITE).as_posix().replace("_", "-"): file for file in files}


@cache
def _bundled(name: str) -> Scenario:
    return Scenario(_bundled_files()[name], name)
