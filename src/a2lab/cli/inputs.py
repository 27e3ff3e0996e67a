"""The terminal's account of the inputs that gave no conversation."""

from collections.abc import Iterator
from pathlib import Path

from a2lab.analysis.phrases import counted
from a2lab.cli.terminal import complain, say
from a2lab.errors import InputError
from a2lab.importers import load
from a2lab.record.transcript import Transcript


class Skips:
    """Counts the files of a folder that are passed over."""

    def __init__(self) -> None:
        self._paths: dict[str, dict[str, None]] = {}

    def __call__(self, path: Path, why: str) -> None:
        self._paths.setdefault(why, {})[str(path)] = None  # For a judge, a folder is read more than once.

    def say(self) -> None:
        for why, paths in self._paths.items():
            example = "such as " * (len(paths) > 1) + next(iter(paths))
            say(f"Skipped {counted(len(paths), 'file')} ({why}): {example}", "yellow", stderr=True)


class Conversations:
    """Reads paths one conversation at a time, and says on the way what was refused or skipped."""

    def __init__(self, paths: list[Path], truth: Path | None) -> None:
        self._paths, self._truth = paths, truth
        self.status = 0

    def __iter__(self) -> Iterator[Transcript]:
        skips, is_empty = Skips(), True
        for item in load(self._paths, self._truth, skips):
            if isinstance(item, InputError):
                complain(item)
                self.status = 2
            else:
                is_empty = False
                yield item
        skips.say()
        if is_empty and not self.status:
            raise InputError("no conversation was found. Give a run, a transcript or a log, or a folder of them.")
