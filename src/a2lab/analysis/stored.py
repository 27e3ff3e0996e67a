"""Reading the results in folders of runs, one at a time."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from a2lab.errors import InputError
from a2lab.record.results import Result
from a2lab.record.runs import find_runs


class Stored:
    """The finished runs at or below some paths, each once. One torn or damaged run does not stop the others."""

    def __init__(self, paths: Iterable[Path | str]) -> None:
        self.roots = [Path(path) for path in paths]
        self.root = Path()
        """The path under which the latest result was found."""
        self.torn: list[Path] = []
        self.unreadable: list[str] = []

    def __iter__(self) -> Iterator[Result]:
        self.torn, self.unreadable = [], []
        seen = set()
        for root in self.roots:
            self.root = root
            if not root.is_dir():
                raise InputError(f"{root}: is not a folder. Give one that `a2lab run` wrote.")
            base, empty = root.resolve(), True
            for folder in find_runs(root):
                empty = False
                if (real := str(base / folder.path.relative_to(root))) in seen:
                    continue
                seen.add(real)
                if not folder.finished:
                    self.torn.append(folder.path)
                    continue
                try:
                    yield folder.result()
                except InputError as error:
                    self.unreadable.append(str(error))
            if empty:
                raise InputError(
                    f"{root}: holds no run. Give a folder that `a2lab run` or `a2lab audit LOGS --out DIR` wrote."
                )
        if len(seen) == len(self.torn) + len(self.unreadable):
            cause = self.unreadable[0] if self.unreadable else "Repeat the `a2lab run` to finish them."
            raise InputError(f"{', '.join(map(str, self.roots))}: no run there is finished and readable. {cause}")
