"""The loose forms in which the functions take their arguments."""

import os
import warnings
from collections.abc import Callable, Iterable
from pathlib import Path

StrPath = str | os.PathLike[str]
Paths = StrPath | Iterable[StrPath]
Texts = str | Iterable[str]
Warn = Callable[[str], None]


def paths_of(paths: Paths) -> list[Path]:
    return [Path(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def texts_of(texts: Texts) -> list[str]:
    return [texts] if isinstance(texts, str) else list(texts)


def warning(text: str) -> None:
    """Is shown at the line that called the function of the API that calls this."""
    warnings.warn(text, stacklevel=3)
