"""`a2lab calibrate`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from a2lab.api.arguments import StrPath
from a2lab.audit.calibration import Counts, Estimate, Ruling, count, figures, rule
from a2lab.errors import InputError, suggest
from a2lab.labels import Label, read_labels, sheet_in, split_source
from a2lab.record.results import JUDGE_FAILED, Audit, Spend
from a2lab.runner.logs.audit import audit_logs
from a2lab.taxonomy import mode_order

if TYPE_CHECKING:
    from a2lab.audit.judge import asking


@dataclass(frozen=True)
class Score:
    """The audit against the labels of one mode, or of all. A verdict of `not_assessable` counts as not found."""

    counts: Counts
    not_assessable: int
    misses: list[Ruling]
    precision: Estimate | None
    recall: Estimate | None
    f1: Estimate | None
    kappa: Estimate | None
    false_positive_rate: Estimate | None

    @property
    def cases(self) -> int:
        return sum(self.counts)


@dataclass(frozen=True)
class Calibration:
    scores: dict[str, Score]
    """For each mode that has a case, and then for `all`."""
    unjudged: list[str]
    """The cases on which the judge failed. They are in no score."""
    judge_usage: Spend


def calibrate(
    folder: StrPath,
    *,
    judge: str | None = None,
    modes: StrPath | None = None,
    truth: StrPath | None = None,
    announce: "Callable[[asking.Estimate], None] | None" = None,
) -> Calibration:
    """Score the audit against the labels.csv in `folder`. The other arguments are those of `audit_logs`."""
    sheet = _sheet(Path(folder))
    paths = {label: _locate(sheet.parent, label) for label in read_labels(sheet)}
    files = dict.fromkeys(split_source(str(path))[0] for path in paths.values())
    audits: dict[Path, Audit] = {}
    spent = Spend()
    for item in audit_logs(files, only=set(paths.values()), truth=truth, judge=judge, modes=modes, announce=announce):
        if isinstance(item, InputError):
            raise item
        audits[Path(item.source)] = item
        spent.add(item.judge_usage.input_tokens, item.judge_usage.output_tokens, item.judge_usage.cost)
    rulings, unjudged = [], []
    for label, path in paths.items():
        if path not in audits:
            raise InputError(f"{label.place}: {label.file} is not one conversation. Name a run, a file or FILE#KEY.")
        if failures := [error for error in audits[path].errors if judge and error.startswith(JUDGE_FAILED)]:
            unjudged.append(f"{label.file}: {failures[0]}")
        else:
            rulings.append(rule(label, audits[path]))
    codes = mode_order(ruling.label.mode for ruling in rulings)
    groups = {code: [ruling for ruling in rulings if ruling.label.mode == code] for code in codes} | {"all": rulings}
    return Calibration({mode: _score(group) for mode, group in groups.items() if group}, unjudged, spent)


def _score(rulings: list[Ruling]) -> Score:
    counts, undecided = count(rulings), sum(ruling.verdict == "not_assessable" for ruling in rulings)
    return Score(counts, undecided, [ruling for ruling in rulings if ruling.is_miss], **figures(counts))


def _sheet(folder: Path) -> Path:
    if folder.suffix.lower() == ".csv" and folder.is_file():
        return folder
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder. Give one that holds transcripts and a labels.csv.")
    if (sheet := sheet_in(folder)).exists():
        return sheet
    raise InputError(f"{folder}: has no labels.csv. Write one with the columns file,mode,agent,label.")


def _locate(folder: Path, label: Label) -> Path:
    file, key = split_source(label.case[0], folder)
    try:
        if (folder / file).exists():
            return folder / (file + key)
    except OSError:
        pass
    names = {child.name.lower(): child for child in folder.iterdir()}
    if label.file.lower() not in names:
        raise InputError(f"{label.place}: there is no {label.file!r} in {folder}. {suggest(label.file, names)}")
    return names[label.file.lower()]
