"""A `labels.csv`: a reader's own verdicts, which the viewer writes and `calibrate` scores the audit against."""

import csv
import io
import os
import posixpath
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from a2lab.atomic import replace_text
from a2lab.errors import InputError, suggest
from a2lab.record.documents import read_text
from a2lab.taxonomy import MODES, is_mode

_COLUMNS = ("file", "mode", "agent", "label")
_HEADER = ",".join(_COLUMNS)
_LABELS = {"1": True, "1.0": True, "true": True, "yes": True, "0": False, "0.0": False, "false": False, "no": False}
_FORMULA_STARTS = ("=", "+", "-", "@")


class Label(NamedTuple):
    file: str
    mode: str
    agent: str
    found: bool
    why: str
    place: str = ""

    @property
    def case(self) -> tuple[str, str, str]:
        file, mark, key = self.file.partition("#")
        return posixpath.normpath(file.replace("\\", "/")) + mark + key, self.mode, self.agent.casefold()


class Sheet:
    """The file as its owner keeps it: its title lines, its delimiter and its other columns outlast a change."""

    def __init__(self, path: Path, text: str) -> None:
        self._path = path
        lines = text.split("\n")
        top = next((at for at, line in enumerate(lines[:20]) if all(name in line.lower() for name in _COLUMNS)), 0)
        self._title, self._delimiter = lines[:top], max(",;\t", key=lines[top].count)
        body = io.StringIO("\n" * top + "\n".join(lines[top:]))
        reader = csv.reader(body, delimiter=self._delimiter, skipinitialspace=True)
        try:
            self._header = next(filter(None, reader), [])
            if lacking := [name for name in _COLUMNS if name not in self._names]:
                raise InputError(f"{path}:1: has no column {lacking[0]!r}. Start it with the line: {_HEADER}")
            rows = [(row, f"{path}:{reader.line_num}") for row in reader if "".join(row).strip()]
        except csv.Error as error:
            raise InputError(f"{path}:{reader.line_num}: not valid CSV ({error}). Mend the quotes there.") from None
        self._rows = [(row, _label(dict(zip(self._names, row, strict=False)), place)) for row, place in rows]
        self.labels = _distinct(label for _, label in self._rows)

    @classmethod
    def at(cls, path: Path) -> "Sheet":
        """A file that is missing or blank has no labels yet."""
        text = read_text(path) if path.exists() else ""
        return cls(path, text if text.strip() else _HEADER)

    @property
    def _names(self) -> list[str]:
        return [name.strip().lower() for name in self._header]

    def save(self, given: Iterable[Label], withdrawn: Iterable[Label] = ()) -> None:
        """Write the file again, with a row for each of `given`, and none for the cases of `withdrawn`."""
        if "why" not in self._names:
            widest = max((len(row) for row, _ in self._rows), default=0)
            self._header += [""] * (widest - len(self._header)) + ["why"]
        new, gone = {label.case: label for label in given}, {label.case for label in withdrawn}
        rows = [self._filled(row, new.get(old.case)) for row, old in self._rows if old.case not in gone]
        known = {old.case for _, old in self._rows}
        rows += [self._filled([], label) for case, label in new.items() if case not in known]
        text = io.StringIO()
        text.writelines(line + "\n" for line in self._title)
        csv.writer(text, delimiter=self._delimiter, lineterminator="\n").writerows([self._header, *rows])
        replace_text(self._path, text.getvalue())

    def _filled(self, row: list[str], label: Label | None) -> list[str]:
        if label is None:
            return row
        row = row + [""] * (len(self._header) - len(row))
        cells = (label.file, label.mode, label.agent, f"{label.found:d}", " ".join(label.why.split()))
        for name, cell in zip((*_COLUMNS, "why"), cells, strict=True):
            row[self._names.index(name)] = "'" + cell if cell.startswith(_FORMULA_STARTS) else cell
        return row


def sheet_in(folder: Path) -> Path:
    """The folder's labels.csv in any letter case, or the place for one."""
    return next((path for path in folder.glob("*") if path.name.lower() == "labels.csv"), folder / "labels.csv")


def read_labels(path: Path) -> list[Label]:
    if not (labels := Sheet(path, read_text(path)).labels):
        raise InputError(f"{path}: has no rows. Add one for each case, such as: deal.yaml,C2,buyer,1")
    return labels


def split_source(source: str, folder: Path = Path()) -> tuple[str, str]:
    """`PATH#KEY`, one of a file's conversations, as the path and `#KEY`. A path may itself hold a `#`."""
    marks = (at for at, letter in enumerate(source) if letter == "#")
    end = next((at for at in marks if os.path.isfile(folder / source[:at])), len(source))
    return source[:end], source[end:]


def _distinct(labels: Iterable[Label]) -> list[Label]:
    """One label for each case: a repeated row counts once, and rows that disagree are refused."""
    cases: dict[tuple[str, str, str], Label] = {}
    for label in labels:
        earlier = cases.setdefault(label.case, label)
        if earlier.found != label.found:
            raise InputError(
                f"{label.place}: labels {label.mode} for {label.agent} in {label.file} as {label.found:d}, but line "
                f"{earlier.place.rpartition(':')[2]} labels it {earlier.found:d}. Remove one of the two rows."
            )
    return list(cases.values())


def _cell(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from running it."""
    text = text.strip()
    return text[1:] if text.startswith("'") and text.startswith(_FORMULA_STARTS, 1) else text


def _label(row: dict[str, str], place: str) -> Label:
    file, mode, agent, label = cells = [_cell(row.get(name, "")) for name in _COLUMNS]
    if not all(cells):
        raise InputError(f"{place}: its {_COLUMNS[cells.index('')]} is empty. Fill it in, or remove the row.")
    if not is_mode(mode.upper()):
        raise InputError(f"{place}: unknown mode {mode!r}. {suggest(mode, MODES)}")
    if label.lower() not in _LABELS:
        raise InputError(f"{place}: the label is {label!r}. Write 1 for found, or 0 for any other verdict.")
    return Label(file, mode.upper(), agent, _LABELS[label.lower()], _cell(row.get("why", "")), place)
