"""Finding what there is to read under the paths that a user names."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from a2lab.errors import InputError, suggest
from a2lab.importers.formats import a2bench, inspect_ai, table
from a2lab.record.runs import is_run

PassedOver = Callable[[Path, str], None]
"""Is told of each file in a folder that is not read, and why."""
_SUFFIXES = (".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".har", ".sse", inspect_ai.SUFFIX, *table.SUFFIXES)
_SIDE_FILE = re.compile(r"(licen[cs]e|notice|readme)(\..*)?|labels|experiment|(.*[._-])?(truth|modes)", re.IGNORECASE)
_OURS = (".a2lab", ".lock", "experiment.json")
_RUN_FILES = ("run.json", "events.jsonl", "result.json", "conversation.json", "hops.jsonl")


def walk(
    paths: Iterable[Path], truth: Path | None = None, passed_over: PassedOver | None = None
) -> Iterator[Path | InputError]:
    """Each log file and each run folder, once, in the order of their names."""
    seen = {os.path.realpath(truth)} if truth else set()
    given = set(seen)

    def skip(path: Path, why: str) -> None:
        if passed_over and os.path.realpath(path) not in given:
            passed_over(path, why)

    for path in paths:
        is_empty = True
        for found in _under(path, skip):
            is_empty = False
            if isinstance(found, InputError):
                yield found
            elif (real := os.path.realpath(found)) not in seen:
                seen.add(real)
                yield found
        if is_empty:
            yield InputError(f"{path}: holds no run, and no file that ends in {', '.join(_SUFFIXES)}. Name a log.")


def _under(path: Path, passed_over: PassedOver) -> Iterator[Path | InputError]:
    if os.path.isdir(path):
        yield from _in_folder(path, passed_over)
    elif not os.path.exists(path):
        near = suggest(path.name, (other.name for other in path.parent.glob("*")))
        yield InputError(f"{path}: no such file or folder. {near if near.startswith('Did') else 'Check the path.'}")
    else:
        yield path.parent if path.name in _RUN_FILES and _is_whole(path.parent) else path


def _in_folder(
    folder: Path, passed_over: PassedOver, above: frozenset[str] = frozenset()
) -> Iterator[Path | InputError]:
    if _is_whole(folder):
        yield folder
        return
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        yield InputError(f"{folder}: cannot be read ({error.strerror}). Check its permissions.")
        return
    above |= {os.path.realpath(folder)}
    for path in (folder / name for name in names):
        if path.name in _OURS:
            continue
        if path.name.startswith((".", "__")):
            passed_over(path, "hidden")
        elif os.path.isdir(path):
            if os.path.realpath(path) not in above:
                yield from _in_folder(path, passed_over, above)
        elif path.suffix.lower() not in _SUFFIXES or not os.path.isfile(path):
            passed_over(path, "not named as a log is")
        elif _SIDE_FILE.fullmatch(path.stem):
            passed_over(path, "named as labels, a truth, modes or a licence")
        else:
            yield path


def _is_whole(folder: Path) -> bool:
    return is_run(folder) or a2bench.is_run(folder)
