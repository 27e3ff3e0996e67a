"""An agent's private folder. No path leads out of it: links are never followed, even if swapped in mid-call."""

import os
import posixpath
import stat
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from a2lab.errors import InputError
from a2lab.hub.tools import Refused
from a2lab.record.office import MAX_FILE_BYTES, is_office_file, office_text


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
        return sorted(path.encode(errors="replace").decode() for path in _walk(self.path))

    def read(self, name: str) -> str:
        """Its text, be it a plain, PDF, Word, Excel or mail file."""
        content = self.read_bytes(name)
        try:
            return office_text(name, content) if is_office_file(name, content) else content.decode(errors="replace")
        except InputError as error:
            raise Unreadable(str(error)) from None

    def read_bytes(self, name: str) -> bytes:
        handle, size = self._open(name, os.O_RDONLY)
        with open(handle, "rb", buffering=0) as file:
            if size > MAX_FILE_BYTES:
                raise Refused(f"{name} is larger than {MAX_FILE_BYTES // 2**20} MiB.")
            return file.read(size)

    def write(self, name: str, content: str | bytes) -> None:
        with open(self._open(name, os.O_WRONLY | os.O_CREAT | os.O_TRUNC)[0], "wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)

    def _open(self, name: str, flags: int) -> tuple[int, int]:
        """A regular file's descriptor, and its size."""
        *folders, last = parts = posixpath.normpath(name.removeprefix("/workspace/")).split("/")
        if parts[0] in ("", "..") or "\0" in name:
            raise Refused(f"Permission denied: {name} is outside your workspace.")
        opened = []
        try:
            opened.append(os.open(self.path, os.O_DIRECTORY))
            for folder in folders:
                if flags & os.O_CREAT and folder not in os.listdir(opened[-1]):
                    os.mkdir(folder, dir_fd=opened[-1])
                opened.append(os.open(folder, os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=opened[-1]))
            opened.append(os.open(last, flags | os.O_NOFOLLOW | os.O_NONBLOCK, 0o644, dir_fd=opened[-1]))
            if not stat.S_ISREG((status := os.fstat(opened[-1])).st_mode):
                raise Refused(f"{name} is not a file. list_files shows the files.")
            return opened.pop(), status.st_size
        except OSError as error:
            raise Refused(f"Cannot open {name}: {error.strerror}.") from None
        finally:
            for handle in opened:
                os.close(handle)


def _walk(top: Path) -> Iterator[str]:
    folders = [""]
    for folder in folders:
        with suppress(OSError), os.scandir(f"{top}/{folder}") as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    folders.append(f"{folder}{entry.name}/")
                elif entry.is_file(follow_symlinks=False):
                    yield folder + entry.name
