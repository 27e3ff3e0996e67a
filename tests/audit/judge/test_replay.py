"""A strong model's recorded answers to the project's cases, with no truth declared, go through the reconciliation.

`recorded/SET.jsonl` has a line for each file of `benchmarks/cases/SET`, with its `file` and the model's `answer`.
"""

import json
from pathlib import Path

import pytest

from a2lab.audit.calibration import rule
from a2lab.audit.judge.prompt import Answer
from a2lab.audit.judge.review import merged
from a2lab.audit.judge.view import views
from a2lab.audit.timeline import Timeline
from a2lab.labels import read_labels
from a2lab.record.transcript import read_transcript
from a2lab.record.truth import Truth
from tests.conftest import ROOT

KNOWN_MISSES = {"tuning-1": [], "languages": []}


@pytest.mark.parametrize("name", KNOWN_MISSES)
def test_recorded_answers_give_the_labelled_verdicts(name):
    recording, folder = Path(__file__).with_name("recorded") / f"{name}.jsonl", ROOT / "benchmarks" / "cases" / name
    if not recording.exists():
        pytest.skip(f"no answers to {name} are recorded")
    answers = {row["file"]: row["answer"] for row in map(json.loads, recording.read_bytes().splitlines())}
    misses = []
    for label in read_labels(folder / "labels.csv"):
        run = Timeline(read_transcript(folder / label.file).model_copy(update={"truth": Truth()}))
        [view] = views(run)
        result = merged(run, [(view, Answer.model_validate(answers[label.file]))])
        misses += [label.file] * rule(label, result).is_miss
    assert misses == KNOWN_MISSES[name]
