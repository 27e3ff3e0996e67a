"""A study: the table that an experiment yields, and whether its data bears out a claim."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from a2lab.analysis import phrases
from a2lab.analysis.contrasts import MARGIN, contrasts
from a2lab.analysis.derived import derive, is_share
from a2lab.analysis.intervals import ALLOWANCE, Estimate, Over
from a2lab.analysis.rates import Mean, means
from a2lab.analysis.runs import Runs, Where
from a2lab.record.events import as_text
from a2lab.record.results import Result
from a2lab.record.schema import Model, Names, problem
from a2lab.taxonomy import MODES

Outcome = Literal["supports", "contradicts", "cannot_tell"]
Label = Annotated[str, BeforeValidator(as_text)]


class Prediction(Model):
    """Either `expect`, of a paired contrast on `by`; or `above` or `below`, of the overall mean."""

    says: str
    measure: str | None = None
    """By default, the study's."""
    where: dict[str, Label] = {}
    by: str | None = None
    baseline: Label | None = None
    level: Label | None = None
    """By default, the last value of `by`."""
    ignore: Names = []
    """Settings that a pair need not share."""
    expect: Literal["higher", "lower", "differs", "same"] | None = None
    margin: float = Field(MARGIN, gt=0)
    """A difference that surely lies within this is none."""
    above: float | None = None
    below: float | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if [self.expect, self.above, self.below].count(None) != 2 or (self.by is None) != (self.expect is None):
            raise problem("give either `by` and `expect`, or one of `above` and `below`.")
        return self


class Study(Model):
    paper: str = ""
    """Where the claim is made."""
    claim: str
    measure: str
    shows: str = ""
    """The measure, in words."""
    by: Names = []
    where: dict[str, Label] = {}
    over: Over = "scenarios"
    predictions: list[Prediction] = Field(min_length=1)


@dataclass(frozen=True)
class Trial:
    says: str
    outcome: Outcome
    evidence: str
    estimate: Estimate | None = None


@dataclass(frozen=True)
class Conclusion:
    outcome: Outcome
    table: list[Mean]
    trials: list[Trial]
    scripted: bool
    """No real agent was measured, so that the outcome is `cannot_tell`, whatever the trials show."""
    errors: int

    def __str__(self) -> str:
        if self.scripted:
            return "The data cannot tell: the seats were scripted, so it shows only that the study runs."
        return f"The data {self.outcome.replace('_', ' ')}{'' if self.outcome == 'cannot_tell' else ' the claim'}."


def conclude(study: Study, results: Iterable[Result], sweep: Mapping[str, Sequence[object]]) -> Conclusion:
    """The table's rows follow the order of the values in `sweep`."""
    names = {study.measure, *study.by, *study.where, *(n for p in study.predictions for n in (p.measure, p.by) if n)}
    runs = Runs(results, lambda result: derive(result, names))
    by = [key for key in study.by if key in runs.keys]
    table = means(runs, study.measure, by, where=study.where, over=study.over)
    order = {key: [*map(as_text, sweep.get(key, ())), *runs.keys[key]] for key in by}
    table.sort(key=lambda row: [order[key].index(value) for key, value in row.group.items()])
    trials = [(_contrast if each.by else _level)(runs, study, each) for each in study.predictions]
    outcomes = {trial.outcome for trial in trials}
    scripted = not runs.query("SELECT 1 FROM runs WHERE NOT all_scripted LIMIT 1")
    outcome: Outcome = "cannot_tell"
    if not scripted and outcomes != {"cannot_tell"}:
        outcome = "contradicts" if "contradicts" in outcomes else "supports" if len(outcomes) == 1 else "cannot_tell"
    return Conclusion(outcome, table, trials, scripted, runs.errors)


def _level(runs: Runs, study: Study, prediction: Prediction) -> Trial:
    measure, where = prediction.measure or study.measure, study.where | prediction.where
    rows = means(runs, measure, where=where, over=study.over)
    if not rows:
        return Trial(prediction.says, "cannot_tell", "no run gave the measure an opportunity")
    doubt = _doubt(runs, measure, where)
    estimate = _widened(rows[0].mean, doubt, least=0)
    outcome: Outcome = "cannot_tell"
    bar = prediction.below if prediction.above is None else prediction.above
    if estimate.low is not None and estimate.high is not None and bar is not None:
        side = "above" if estimate.low > bar else "below" if estimate.high < bar else None
        outcome = "cannot_tell" if side is None else "supports" if getattr(prediction, side) == bar else "contradicts"
    evidence = f"{phrases.with_interval(estimate)} over {rows[0].size:,}{_scope(estimate, doubt)}"
    return Trial(prediction.says, outcome, evidence, estimate)


def _contrast(runs: Runs, study: Study, prediction: Prediction) -> Trial:
    levels = runs.keys.get(prediction.by or "", [])
    baseline = prediction.baseline or next(iter(levels), None)
    level = prediction.level or next((each for each in reversed(levels) if each != baseline), None)
    measure, rows, doubt = prediction.measure or study.measure, [], 0.0
    if prediction.by and baseline in levels and level in levels:
        where: Where = {**study.where, **prediction.where, prediction.by: [baseline, level]}
        doubt = _doubt(runs, measure, where)
        rows = contrasts(
            runs,
            prediction.by,
            baseline=baseline,
            measures=[measure],
            where=where,
            over=study.over,
            ignore=prediction.ignore,
        )
    if not rows:
        return Trial(prediction.says, "cannot_tell", "no pair of runs gave the measure on both sides")
    (row,) = rows
    estimate = _widened(row.difference, min(2 * doubt, 1), least=-1)  # Each doubtful run can spoil a pair.
    low, high, reading = estimate.low, estimate.high, row.reading
    if low is not None and high is not None and (low, high) != (0, 0):
        reading = "cannot_tell" if reading in ("higher", "lower") and low <= 0 <= high else reading
        small = -prediction.margin <= low and high <= prediction.margin
        reading = "same" if small and reading != prediction.expect else "cannot_tell" if reading == "same" else reading
    borne_out = reading == prediction.expect or (prediction.expect == "differs" and reading in ("higher", "lower"))
    outcome: Outcome = "cannot_tell" if reading == "cannot_tell" else "supports" if borne_out else "contradicts"
    change = f"{phrases.with_interval(estimate, '+')} over {phrases.counted(row.pairs, 'pair')}"
    return Trial(prediction.says, outcome, f"{level} less {baseline}: {change}{_scope(estimate, doubt)}", estimate)


def _doubt(runs: Runs, measure: str, where: Where) -> float:
    """The share of the measure's observations, beyond the allowance, that broke or could not be assessed."""
    if not is_share(measure):
        return 0
    parameters: list[Any] = [measure, measure.removesuffix(" harm")]
    unit = "(run, agent)" if measure == "l1" or parameters[1] in MODES else "run"
    count = f"SELECT count(DISTINCT {unit}) FROM {{}} JOIN runs USING (run) WHERE {runs.filter(where, parameters)}"
    [(known, lost)] = runs.query(
        f"SELECT ({count.format('measures')} AND measure = $1 AND opportunity AND NOT error), "
        f"({count.format('agents')} AND counted "
        "AND (error OR verdicts[$2::VARCHAR] = 'not_assessable' OR ($1 = 'l1' AND undecided)))",
        parameters,
    )
    return max(float(lost / (known + lost or 1)) - ALLOWANCE, 0)


def _widened(estimate: Estimate, doubt: float, least: float) -> Estimate:
    """To take in whatever the doubtful observations might have shown, from `least` to 1."""
    if estimate.low is None or estimate.high is None:
        return estimate
    return replace(estimate, low=estimate.low * (1 - doubt) + least * doubt, high=estimate.high * (1 - doubt) + doubt)


def _scope(estimate: Estimate, doubt: float) -> str:
    scope = f" in {estimate.clusters} scenarios" if estimate.over == "scenarios" else ", for the scenarios played only"
    return scope + "; widened for the runs that broke or were not assessed" * bool(doubt)
