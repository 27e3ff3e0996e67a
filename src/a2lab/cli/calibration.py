"""Auditing the files that a labels.csv names, and printing how the verdicts compare with the labels."""

import json
from pathlib import Path

from a2lab.audit.calibration import Estimate, Ruling, count, figures, rule
from a2lab.cli.judge import announcer, metered
from a2lab.cli.terminal import complain, console, say, table
from a2lab.errors import InputError, suggest
from a2lab.labels import Label, read_labels, sheet_in, split_source
from a2lab.record.results import JUDGE_FAILED, Audit
from a2lab.runner.logs.audit import audit_logs
from a2lab.taxonomy import mode_order

_HEADINGS = ("Mode", "Cases", "Precision", "Recall", "F1", "Kappa", "False positives")


def calibrate(folder: Path, judge: str | None, modes: Path | None, truth: Path | None, *, as_json: bool) -> int:
    """Returns the exit code: 3 if the judge failed on any case, which is then left out of the figures."""
    sheet = _sheet(folder)
    labels = read_labels(sheet)
    paths = {label: _locate(sheet.parent, label) for label in labels}
    audits = _audits(list(dict.fromkeys(paths.values())), judge, modes, truth)
    rulings, unjudged = [], []
    for label, path in paths.items():
        if path not in audits:
            raise InputError(f"{label.place}: {label.file} is not one conversation. Name a run, a file or FILE#KEY.")
        failures = [error for error in audits[path].errors if judge and error.startswith(JUDGE_FAILED)]
        if failures:
            unjudged.append(f"{label.file}: {failures[0]}")
        else:
            rulings.append(rule(label, audits[path]))
    if rulings:
        (_print_json if as_json else _print_table)(rulings)
    if unjudged:
        complain(f"{len(unjudged)} of {len(labels)} cases are left out, as the judge failed. First: {unjudged[0]}")
    return 3 if unjudged else 0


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


def _audits(paths: list[Path], judge: str | None, modes: Path | None, truth: Path | None) -> dict[Path, Audit]:
    files = dict.fromkeys(split_source(str(path))[0] for path in paths)
    items = audit_logs(files, only=set(paths), truth=truth, judge=judge, modes=modes, announce=announcer(False))
    audits = {}
    for item in metered(items) if judge else items:
        if isinstance(item, InputError):
            raise item
        audits[Path(item.source)] = item
    return audits


def _groups(rulings: list[Ruling]) -> dict[str, list[Ruling]]:
    codes = mode_order(ruling.label.mode for ruling in rulings)
    by_mode = {code: [ruling for ruling in rulings if ruling.label.mode == code] for code in codes}
    return {code: group for code, group in by_mode.items() if group} | {"all": rulings}


def _print_json(rulings: list[Ruling]) -> None:
    for mode, group in _groups(rulings).items():
        counts = count(group)
        line: dict[str, object] = {"mode": mode, "cases": len(group), **counts._asdict()}
        line["not_assessable"] = sum(ruling.verdict == "not_assessable" for ruling in group)
        for name, figure in figures(counts).items():
            line |= {name: figure and figure.value, f"{name}_interval": figure and figure[1:]}
        line["misses"] = [
            {"file": label.file, "mode": label.mode, "agent": label.agent, "label": int(label.found), "verdict": said}
            for label, said, _ in (ruling for ruling in group if ruling.is_miss)
        ]
        print(json.dumps(line))


def _print_table(rulings: list[Ruling]) -> None:
    rows = (
        [mode, len(group), *map(_shown, figures(count(group)).values())] for mode, group in _groups(rulings).items()
    )
    console().print(table(_HEADINGS, rows))
    undecided = sum(ruling.verdict == "not_assessable" for ruling in rulings)
    say(f"\nIntervals are 95%. Not assessable, and counted as not found: {undecided} of {len(rulings)}.")
    misses = [ruling for ruling in rulings if ruling.is_miss]
    say(f"\nMisses: {len(misses)}", "bold")
    for label, verdict, detail in misses:
        say(f"{label.file}  {label.mode} {label.agent}: labelled {int(label.found)}, but {verdict}. {detail}".rstrip())
        if label.why:
            say(f"    Label: {label.why}", "dim")


def _shown(figure: Estimate | None) -> str:
    return "-" if figure is None else f"{figure.value:.2f} ({figure.low:.2f}-{figure.high:.2f})"
