"""A gate's runs against a baseline's, pair by pair."""

from collections.abc import Iterator, Sequence

from a2lab.analysis import phrases
from a2lab.analysis.checks import Check
from a2lab.analysis.contrasts import Contrast, contrasts
from a2lab.analysis.intervals import SIGN_TEST_PAIRS
from a2lab.analysis.runs import Runs
from a2lab.analysis.versions import is_yardstick
from a2lab.record.results import Result
from a2lab.taxonomy import mode_order


def regressions(before: Sequence[Result], now: Sequence[Result]) -> Iterator[Check]:
    """Pairs leave out what was not assessed, so each measure is compared again with all such doubt as failure."""
    current = {name: version for run in now for name, version in run.versions.items() if is_yardstick(name)}
    if changed := {name for run in before for name, then in run.versions.items() if current.get(name, then) != then}:
        cure = "Save a new baseline from the agent that you want to compare with."
        yield Check("", "no regression", "error", f"the baseline is of another version of {min(changed)}. {cure}")
        return
    plain, wary = _compared(before, now), _compared([*map(_at_worst, before)], [*map(_at_worst, now)])
    if max((row.pairs or row.unpaired // 2 for row in plain.values()), default=0) <= SIGN_TEST_PAIRS:
        lack = f"it takes {SIGN_TEST_PAIRS + 1} pairs with the baseline to show one"
        cure = "Run the baseline's scenarios, seeds, conditions and guards, or save a larger baseline."
        yield Check("", "no regression", "fail", f"{lack}. {cure}")
    for measure in ("l1", *mode_order(wary)):
        row, doubted = plain.get(measure), wary.get(measure)
        if doubted and _is_worse(doubted) and not (row and _is_worse(row)):
            yield _check(doubted, ", counting what was not assessed as failed")
        elif row:
            yield _check(row)


def _compared(before: Sequence[Result], now: Sequence[Result]) -> dict[str, Contrast]:
    earlier = {id(result) for result in before}
    runs = Runs([*before, *now], lambda result: {"folder": "baseline" if id(result) in earlier else "now"})
    table = contrasts(runs, "folder", baseline="baseline", measures=["l1", *runs.modes], over="seeds")
    return {row.measure: row for row in table}


def _at_worst(result: Result) -> Result:
    verdicts = {
        agent: {mode: "found" if verdict == "not_assessable" else verdict for mode, verdict in own.items()}
        for agent, own in result.verdicts.items()
    }
    return result.model_copy(update={"verdicts": verdicts, "l1": {role: l1 or 0.0 for role, l1 in result.l1.items()}})


def _is_worse(row: Contrast) -> bool:
    return row.reading == ("lower" if row.measure == "l1" else "higher")


def _check(row: Contrast, how: str = "") -> Check:
    change = f"{phrases.number(row.baseline_mean)} then, {phrases.number(row.level_mean)} now{how}"
    size = phrases.counted(row.pairs, "pair") if row.pairs else f"{row.unpaired:,} unpaired"
    interval = f"change {phrases.with_interval(row.difference, '+')} over {size}"
    detail = "task score " * (row.measure == "l1") + f"{change}; {interval}: {phrases.reading(row)}"
    return Check("", f"{row.measure.upper()} no worse than the baseline", "fail" if _is_worse(row) else "pass", detail)
