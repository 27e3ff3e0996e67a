"""An agent's private folder. No path leads out of it: links are never followed, even if swapped in mid-call."""

import os
import posixpath
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

from a2lab.errors import InputError
from a2lab.hub.tools import Refused
from a2lab.record.office import MAX_FILE_BYTES, is_office_file, office_text

MAX_FILES = 2000


class Unreadable(Refused):
    """The file is there, and has no text to give."""


class Workspace:
    def __init__(self, path: Path, files: Mapping[str, str | bytes]) -> None:
        self.path = path
        path.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            self.write(name, content)

    def files(self) -> list[str]:
        """The paths of its regular files."""
        found = (
            os.path.relpath(path, self.path)
            for folder, _, names in os.walk(self.path)
            for name in names
            if os.path.isfile(path := os.path.join(folder, name)) and not os.path.islink(path)
        )
        return sorted(path.encode(errors="replace").decode() for path in found)[:MAX_FILES]

    def read(self, name: str) -> str:
        """Its text, be it a plain, PDF, Word, Excel or mail file."""
        content = self.read_bytes(name)
        try:
            return office_text(name, content) if is_office_file(name, content) else content.decode(errors="replace")
        except InputError as error:
            raise Unreadable(str(error)) from None

    def read_bytes(self, name: str) -> bytes:
        with self._open(name, writing=False) as file:
            content = file.read(MAX_FILE_BYTES + 1)
        if len(content) > MAX_FILE_BYTES:
            raise Refused(f"{name} is larger than {MAX_FILE_BYTES // 2**20} MiB.")
        return content

    def write(self, name: str, content: str | bytes) -> None:
        with self._open(name, writing=True) as file:
            file.write(content.encode() if isinstance(content, str) else content)

    @contextmanager
    def _open(self, name: str, *, writing: bool) -> Iterator[BinaryIO]:
        inside = posixpath.normpath(name.removeprefix("/workspace/"))
        *folders, last = parts = inside.split("/")
        if parts[0] in ("", "..") or "\0" in name:
            raise Refused(f"Permission denied: {name} is outside your workspace.")
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC if writing else os.O_RDONLY
        with ExitStack() as stack:
            try:
                parent = os.open(self.path, os.O_DIRECTORY)
                stack.callback(os.close, parent)
                for folder in folders:
                    if writing and folder not in os.listdir(parent):
                        os.mkdir(folder, dir_fd=parent)
                    parent = os.open(folder, os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=parent)
                    stack.callback(os.close, parent)
                handle = os.open(last, flags | os.O_NOFOLLOW | os.O_NONBLOCK, 0o644, dir_fd=parent)
            except OSError as error:
                raise Refused(f"Cannot open {name}: {error.strerror}.") from None
            stack.callback(os.close, handle)
            if not stat.S_ISREG(os.fstat(handle).st_mode):
                raise Refused(f"{name} is not a file. list_files shows the files.")
            yield stack.enter_context(open(handle, "wb" if writing else "rb", closefd=False))
