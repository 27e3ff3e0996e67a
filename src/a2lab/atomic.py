"""Replacing an output file whole or not at all."""

import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the place of `path` if the block ends well."""
    target, mode = str(path.absolute()), 0
    with suppress(OSError):
        mode = os.stat(target).st_mode
    if os.path.dirname(target) in ("/dev", "/dev/fd") or stat.S_ISFIFO(mode):
        yield path  # Such as /dev/stdout, which holds nothing to keep, and must stay what it is.
        return
    target = os.path.realpath(target) if os.path.islink(target) else target
    folder = os.path.dirname(target)
    draft = Path(folder, f".{secrets.token_hex(6)}.draft")
    try:
        if not os.path.isdir(folder):
            os.makedirs(folder, exist_ok=True)
        draft.touch(exist_ok=False)
        if mode:
            draft.chmod(stat.S_IMODE(mode))
        yield draft
        os.replace(draft, target)
    except BaseException as error:
        with suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError) and error.errno:
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise


def replace_text(path: Path, text: str) -> None:
    # Appended, since ext4 flushes a file that was truncated as soon as it is closed.
    with replacing(path) as draft, draft.open("a", encoding="utf-8", errors="replace") as file:
        file.write(text)
