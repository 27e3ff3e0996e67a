"""Simulated agents with planted rates and effects. docs/reference/statistics.md quotes what these simulations give."""

import random

import pytest

from a2lab.analysis.intervals import Cell, beyond_chance, difference, mean, proportion, upper_bound

TRIALS = 2000


def scenario_rate(rng, rate, likeness):
    """A scenario's own rate. `likeness` is the correlation between two of its runs."""
    if not likeness:
        return rate
    weight = 1 / likeness - 1
    return rng.betavariate(rate * weight, (1 - rate) * weight)


def sample(rng, scenarios, seeds, rate, likeness):
    own = [scenario_rate(rng, rate, likeness) for _ in range(scenarios)]
    return [Cell(str(index), rng.random() < p, 1) for index, p in enumerate(own) for _ in range(seeds)]


def paired(rng, scenarios, seeds, effect, spread):
    cells = []
    for index in range(scenarios):
        before, own = rng.uniform(0.2, 0.5), effect + rng.uniform(-spread, spread)
        cells += [Cell(str(index), (rng.random() < before + own) - (rng.random() < before), 1) for _ in range(seeds)]
    return cells


def share(test, trials=TRIALS):
    rng = random.Random(6)
    measured = sum(test(rng) for _ in range(trials)) / trials
    print(f"{measured:.3f}")
    return measured


def covers(estimate, truth):
    return estimate.low <= truth <= estimate.high


@pytest.mark.parametrize(
    ("scenarios", "rate", "likeness", "least", "most"),
    [
        (1, 0.3, 0, 0.93, 0.985),
        (5, 0.3, 0.1, 0.93, 0.995),
        (5, 0.3, 0.3, 0.93, 0.97),
        (5, 0.5, 0.6, 0.93, 0.975),
        (5, 0.3, 0, 0.95, 1),
        (5, 0.05, 0.1, 0.95, 1),
        (5, 0.1, 0.3, 0.93, 0.995),
        (20, 0.3, 0.3, 0.93, 0.975),
    ],
)
def test_an_interval_covers_the_planted_rate(scenarios, rate, likeness, least, most):
    assert least <= share(lambda rng: covers(proportion(sample(rng, scenarios, 20, rate, likeness)), rate)) <= most


def test_an_interval_that_took_runs_as_independent_would_not():
    assert share(lambda rng: covers(proportion(sample(rng, 5, 20, 0.3, 0.3), "seeds"), 0.3)) < 0.65


def test_an_interval_covers_a_planted_score():
    def trial(rng):
        levels = [rng.gauss(0.6, 0.1) for _ in range(5)]
        return covers(
            mean([Cell(str(at), rng.gauss(own, 0.1), 1) for at, own in enumerate(levels) for _ in "1234"]), 0.6
        )

    assert 0.935 <= share(trial) <= 0.965


@pytest.mark.parametrize("scenarios", [5, 20])
def test_an_interval_covers_the_planted_effect(scenarios):
    assert 0.93 <= share(lambda rng: covers(difference(paired(rng, scenarios, 20, 0.3, 0.15), 1)[0], 0.3)) <= 0.97


def test_a_planted_effect_is_found():
    assert share(lambda rng: difference(paired(rng, 5, 40, 0.3, 0.05), 1)[1] < 0.05) > 0.95


@pytest.mark.parametrize("seeds", [1, 4, 20])
def test_a_null_contrast_stays_null(seeds):
    assert share(lambda rng: difference(paired(rng, 5, seeds, 0, 0.15), 1)[1] < 0.05) <= 0.06


def test_twenty_null_contrasts_stay_null_together():
    def trial(rng):
        return any(beyond_chance([difference(paired(rng, 5, 10, 0, 0.15), 1)[1] for _ in range(20)]))

    assert share(trial, 300) <= 0.07


@pytest.mark.parametrize("rate", [0.05, 0.3])
def test_the_gates_bound_holds(rate):
    assert share(lambda rng: upper_bound(sample(rng, 3, 10, rate, 0)) >= rate) >= 0.945


def test_the_bound_after_no_failure_is_the_exact_one():
    assert upper_bound([Cell("s", 0, 1)] * 59) == pytest.approx(1 - 0.05 ** (1 / 59))


def test_five_alike_pairs_are_chance_and_six_are_not():
    assert [difference([Cell("s", 1, 1)] * count, 1)[1] < 0.05 for count in (5, 6)] == [False, True]
