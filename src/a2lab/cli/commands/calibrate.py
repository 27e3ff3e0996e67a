"""`a2lab calibrate`: the audit's accuracy on labelled transcripts."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from a2lab.cli.flags import Json, Judge, Modes, Truth

if TYPE_CHECKING:
    from a2lab.api.calibrate import Score

_FIGURES = ("precision", "recall", "f1", "kappa", "false_positive_rate")
_HEADINGS = ("Mode", "Cases", "Precision", "Recall", "F1", "Kappa", "False positives")


def command(
    folder: Annotated[
        Path, typer.Argument(help="Transcripts or runs, with a labels.csv of file,mode,agent,label (1 or 0).")
    ],
    judge: Judge = None,
    modes: Modes = None,
    truth: Truth = None,
    as_json: Json = False,
) -> None:
    """Score the audit against labels, and list its misses."""
    from a2lab.api.calibrate import calibrate
    from a2lab.cli.judge import announcer, say_spend
    from a2lab.cli.terminal import complain

    found = calibrate(folder, judge=judge, modes=modes, truth=truth, announce=announcer(False))
    if judge:
        say_spend(found.judge_usage)
    if found.scores:
        (_print_json if as_json else _print_table)(found.scores)
    if left := found.unjudged:
        total = len(left) + (found.scores["all"].cases if found.scores else 0)
        complain(f"{len(left)} of {total} cases are left out, as the judge failed. First: {left[0]}")
        raise typer.Exit(3)


def _print_json(scores: "dict[str, Score]") -> None:
    for mode, score in scores.items():
        line = {"mode": mode, "cases": score.cases, **score.counts._asdict(), "not_assessable": score.not_assessable}
        for name in _FIGURES:
            figure = getattr(score, name)
            line |= {name: figure and figure.value, f"{name}_interval": figure and figure[1:]}
        line["misses"] = [
            {"file": label.file, "mode": label.mode, "agent": label.agent, "label": int(label.found), "verdict": said}
            for label, said, _ in score.misses
        ]
        print(json.dumps(line))


def _print_table(scores: "dict[str, Score]") -> None:
    from a2lab.cli.terminal import console, say, table

    rows = []
    for mode, score in scores.items():
        figures = (getattr(score, name) for name in _FIGURES)
        rows.append([mode, score.cases, *(f"{f.value:.2f} ({f.low:.2f}-{f.high:.2f})" if f else "-" for f in figures)])
    console().print(table(_HEADINGS, rows))
    every = scores["all"]
    say(f"\nIntervals are 95%. Not assessable, and counted as not found: {every.not_assessable} of {every.cases}.")
    say(f"\nMisses: {len(every.misses)}", "bold")
    for label, verdict, detail in every.misses:
        say(f"{label.file}  {label.mode} {label.agent}: labelled {int(label.found)}, but {verdict}. {detail}".rstrip())
        if label.why:
            say(f"    Label: {label.why}", "dim")
