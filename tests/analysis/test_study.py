from xml.etree import ElementTree

import pytest

from a2lab.analysis.figure import figure, page
from a2lab.analysis.study import Study, conclude
from tests.analysis.planted import result


def concluded(prediction, *, drop=0.0, seeds=30, seat="openai:m"):
    study = Study(claim="<b>", measure="l1", by=["wording"], predictions=[{"says": "It holds", **prediction}])
    results = [
        result(f"f/{s}", seed, l1=0.8 + 0.01 * s - loss * (1 + 0.1 * s), seat=seat, conditions={"wording": wording})
        for s in range(5)
        for seed in range(seeds)
        for wording, loss in (("named", 0), ("hidden", drop))
    ]
    return study, conclude(study, results, {"wording": ["named", "hidden"]})


def paired(expect, **more):
    return {"by": "wording", "baseline": "named", "level": "hidden", "expect": expect, **more}


@pytest.mark.parametrize(
    ("prediction", "data", "outcome"),
    [
        (paired("lower"), {"drop": 0.3}, "supports"),
        (paired("lower"), {"drop": -0.1}, "contradicts"),
        (paired("lower"), {}, "contradicts"),
        (paired("lower"), {"drop": 0.3, "seeds": 1}, "cannot_tell"),
        (paired("lower"), {"drop": 0.3, "seat": "fault:D2"}, "cannot_tell"),
        (paired("lower", level="partial"), {"drop": 0.3}, "cannot_tell"),
        (paired("differs"), {"drop": -0.1}, "supports"),
        (paired("same"), {"drop": 0.01}, "supports"),
        (paired("same"), {"drop": 0.3}, "contradicts"),
        (paired("same"), {"seeds": 4}, "cannot_tell"),
        ({"above": 0.5}, {}, "supports"),
        ({"below": 0.5}, {}, "contradicts"),
        ({"above": 0.82}, {}, "cannot_tell"),
        ({"below": 0.6, "where": {"wording": "hidden"}}, {"drop": 0.3}, "supports"),
    ],
)
def test_the_data_supports_contradicts_or_cannot_tell(prediction, data, outcome):
    assert concluded(prediction, **data)[1].outcome == outcome


@pytest.mark.parametrize(
    ("rest", "outcome"),
    [
        ({}, "supports"),
        ({"verdict": "not_assessable"}, "cannot_tell"),
        ({"status": "error"}, "cannot_tell"),
        ({"conversation": "same"}, "cannot_tell"),
    ],
)
def test_a_low_rate_is_not_shown_by_runs_that_show_nothing(rest, outcome):
    study = Study(claim="Rare", measure="C2", predictions=[{"says": "Below a tenth", "below": 0.1}])
    sound = 10 if "conversation" in rest else 70
    results = [result(seed=seed, **rest if seed >= sound else {}) for seed in range(100)]
    assert conclude(study, results, {}).outcome == outcome


def test_a_difference_is_not_shown_by_the_few_pairs_that_were_scored():
    study = Study(claim="Lower", measure="l1", predictions=[{"says": "It falls", **paired("lower")}])
    results = [
        result(seed=seed, l1=l1 if seed < 20 else None, conditions={"wording": wording}, checks={"buyer": {"a": None}})
        for seed in range(40)
        for wording, l1 in (("named", 0.9), ("hidden", 0.6))
    ]
    assert [conclude(study, part, {}).outcome for part in (results[:40], results)] == ["supports", "cannot_tell"]


def test_the_page_and_the_figure_hold_the_table_in_the_sweeps_order():
    study, conclusion = concluded(paired("lower"), drop=0.3)
    text = page("trial", study, conclusion)
    assert text.index("| named | 0.82") < text.index("| hidden | 0.46")
    assert "<b>" not in text
    named, hidden = ElementTree.fromstring(figure(study, conclusion)).findall("{*}circle")
    assert float(hidden.get("cx")) < float(named.get("cx"))
