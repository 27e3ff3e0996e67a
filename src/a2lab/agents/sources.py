"""The source files of a user's agent or guard, found without running it."""

import ast
import hashlib
import site
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path


def code_digest(module: str) -> str:
    """Of `FILE.py` or `MODULE`, with the user's modules that it imports. Empty for one that is installed or absent."""
    return _digest(sources(module))


def source_digest(file: Path) -> str:
    """Of any file and, if it is Python, of the user's modules that it imports."""
    return _digest(sources(str(file)) if file.suffix == ".py" else [file] * file.is_file())


def sources(module: str) -> list[Path]:
    installed = (sys.prefix, sys.base_prefix, site.getusersitepackages())
    paths = [Path(entry) for entry in sys.path if not any(map(Path(entry).is_relative_to, installed))]
    roots = [Path.cwd(), *paths]
    if module.endswith(".py"):
        roots, files = [Path(module).parent, *roots], [Path(module).resolve()] * Path(module).is_file()
    else:
        files = _files_of(module, roots)
    for file in files:
        for level, name in _imports(file.read_bytes()):
            found = _files_of(name, file.parents[level - 1 : level] if level else roots)
            files += [each for each in found if each not in files]
    return files


def _files_of(name: str, roots: Sequence[Path]) -> list[Path]:
    """The module and the packages above it, under the first root that has any. Our own are not the user's."""
    parts = name.split(".")
    for root in roots if parts[0] != "a2lab" else ():
        places = [root.joinpath(*parts[: count + 1]) for count in range(len(parts))]
        candidates = (file for place in places for file in (place / "__init__.py", Path(f"{place}.py")))
        if files := [file.resolve() for file in candidates if file.is_file()]:
            return files
    return []


@lru_cache(maxsize=1024)
def _imports(source: bytes) -> list[tuple[int, str]]:
    try:
        return [each for node in ast.walk(ast.parse(source)) for each in _names(node)]
    except (SyntaxError, ValueError):  # Loading it reports that.
        return []


def _names(node: ast.AST) -> Iterator[tuple[int, str]]:
    if isinstance(node, ast.Import):
        yield from ((0, alias.name) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from ((node.level, f"{node.module or ''}.{alias.name}".strip(".")) for alias in node.names)


def _digest(files: Sequence[Path]) -> str:
    digests = b"".join(hashlib.sha256(file.read_bytes()).digest() for file in files)
    return hashlib.sha256(digests).hexdigest()[:12] if files else ""
