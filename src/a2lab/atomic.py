"""Replacing an output file whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the place of `path` if the block ends well."""
    if path.absolute().parent in (Path("/dev"), Path("/dev/fd")) or path.is_fifo():
        yield path  # Such as /dev/stdout, which holds nothing to keep, and must stay what it is.
        return
    target = path.resolve() if path.is_symlink() else path.absolute()
    draft = target.with_name(f".{secrets.token_hex(6)}.draft")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.touch()
        with suppress(FileNotFoundError):
            shutil.copymode(target, draft)
        yield draft
        os.replace(draft, target)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError) and error.errno:
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise


def replace_text(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8", errors="replace")
