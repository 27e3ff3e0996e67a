"""A strong model's recorded answers to the project's cases, with no truth declared, go through the reconciliation.

`recorded/SET.jsonl` has the model's answer to each line of `benchmarks/cases/SET/cases.jsonl`.
"""

from pathlib import Path

import pytest

from a2lab.audit.calibration import rule
from a2lab.audit.judge.prompt import Answer
from a2lab.audit.judge.review import merged
from a2lab.audit.judge.view import views
from a2lab.audit.timeline import Timeline
from a2lab.record.truth import Truth
from tests.cases import CASES, labelled


@pytest.mark.parametrize("name", ["every-mode", "languages"])
def test_recorded_answers_give_the_labelled_verdicts(name, known_misses):
    answers = (Path(__file__).with_name("recorded") / f"{name}.jsonl").read_bytes().splitlines()
    misses = []
    for label, transcript in labelled(CASES / name):
        run = Timeline(transcript.model_copy(update={"truth": Truth()}))
        [view] = views(run)
        answer = Answer.model_validate_json(answers[int(label.file.partition("#")[2]) - 1])
        misses += [f"{label.file} {label.mode}"] * rule(label, merged(run, [(view, answer)])).is_miss
    known_misses(misses)
