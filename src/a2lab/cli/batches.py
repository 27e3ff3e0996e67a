"""Driving a batch from the terminal: the matrix before, progress during, and an account after."""

import json
import shlex
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path

from a2lab.analysis.counts import VerdictCounts
from a2lab.analysis.labels import counted as spoken_of
from a2lab.analysis.phrases import counted
from a2lab.cli import scorecard
from a2lab.cli.progress import duration, progress, status
from a2lab.cli.terminal import console, json_lines, plain, say, table
from a2lab.credentials import masked_seat
from a2lab.errors import Breakage, InputError
from a2lab.record.events import as_text
from a2lab.record.results import Result
from a2lab.record.runs import RunSpec
from a2lab.runner.batch.experiment import Experiment, parse_pairs
from a2lab.runner.batch.forecast import forecast, judge_calls, planned_runs
from a2lab.runner.batch.plan import Plan, plan, reusable
from a2lab.runner.batch.run import complete
from a2lab.runner.batch.scheduler import Batch
from a2lab.runner.batch.tally import dollars
from a2lab.runner.single.kept_files import NOT_KEPT
from a2lab.runner.versions import is_scripted
from a2lab.taxonomy import MODES
from a2lab.traces.tracer import MISSING_CALLS

MOST_SCORECARDS = 4


def listed(sweep: list[str] | None, guards: list[str] | None, budget: list[str] | None) -> dict[str, object]:
    """An experiment's settings, from the options that hold lists."""
    limits = parse_pairs("--budget", budget or ())
    if several := [key for key, values in limits.items() if len(values) > 1]:
        raise InputError(f"--budget {several[0]}: has several values. Give one number, with no commas.")
    return {
        "set": parse_pairs("--set", sweep or ()),
        "guards": [name for names in guards or () for name in names.split(",")],
        "budget": {key: values[0] for key, values in limits.items()},
    }


def conduct(
    experiment: Experiment,
    out: Path,
    take: Callable[[Result], None] | None,
    *,
    dry_run: bool,
    pilot: int | None,
    ray: str | None,
    as_json: bool,
    quiet: bool = False,
) -> Batch | None:
    """Plan the experiment and play it. None where it was only shown or sampled. `quiet` prints no run's results."""
    with json_lines(as_json):  # Planning loads the user's code.
        planned = plan(experiment)
        _say_skipped(planned)
        _say_stand_ins(planned)
        _say_judging(planned)
    if dry_run:
        _show_matrix(planned, out, as_json=as_json)
        return None
    batch = Batch(planned, out, pilot=pilot)
    if pilot is None:
        _drive(batch, ray, take, as_json=as_json, quiet=quiet)
        return batch
    sample: list[Result] = []
    _drive(batch, ray, sample.append, as_json=as_json, quiet=quiet)
    _show_estimate(batch, sample, stderr=as_json)
    refuse_broken(batch)
    return None


def _say_skipped(plan: Plan) -> None:
    by_reason = defaultdict(list)
    for name, reason in plan.skipped.items():
        by_reason[reason.removeprefix(name).strip(": ").partition(". ")[0].rstrip(".")].append(name)
    for reason, names in by_reason.items():
        say(f"Skipped ({reason}): {', '.join(names)}", "dim", stderr=True)


def _say_stand_ins(plan: Plan) -> None:
    """A bare --agent takes the lead, which is seldom meant where a role waits for an agent with its own context."""
    for scenario, cells in plan.cells.items():
        waiting = [name for name, role in scenario.default.spec.roles.items() if role.own_context]
        seated = {role for spec in cells for role, seat in spec.seats.items() if not is_scripted(seat)}
        if waiting and seated and seated.isdisjoint(waiting):
            cure = f"To test your agent there, write --agent {waiting[0]}=SEAT."
            say(f"{scenario.id}: a script stands in for the role {waiting[0]}. {cure}", "yellow", stderr=True)


def _say_judging(plan: Plan) -> None:
    if plan.experiment.judge:
        total = f"about {counted(judge_calls(plan), 'call')} over {counted(len(plan), 'run')}"
        say(f"The judge will make {total}: more for long runs, and none for finished ones.", stderr=True)


def _show_matrix(plan: Plan, out: Path, *, as_json: bool) -> None:
    finished = Counter[tuple[int, int]]()
    ids = [scenario.id for scenario in plan.cells]
    for run in planned_runs(plan, out):
        finished[run.row, run.column] += run.finished
        if as_json:
            line = {"scenario": ids[run.row], "source": str(run.folder), "finished": run.finished}
            print(json.dumps(run.spec.model_dump(mode="json") | line))
    each = len(plan.experiment.seeds) * plan.experiment.repeats
    rows = [
        (scenario.id, _setting(spec, scenario.settle(), plan), _seating(spec.seats), each, finished[row, column])
        for row, (scenario, cells) in enumerate(plan.cells.items())
        for column, spec in enumerate(cells)
    ]
    console(stderr=as_json).print(table(("scenario", "setting", "seats", "runs", "finished"), rows))
    blocks = f"{counted(len(plan), 'run')} in {counted(each * len(ids), 'block')}"
    say(f"{blocks}, of which {len(plan) - finished.total():,} are still to run. Nothing was run.", stderr=as_json)


def _drive(batch: Batch, ray: str | None, take: Callable[[Result], None] | None, *, as_json: bool, quiet: bool) -> None:
    """Complete the batch, and print each run's scorecard or, of many runs, a row for each seat."""
    few: list[Result] = []
    seats: dict[str, VerdictCounts] = defaultdict(VerdictCounts)
    errors, untraced, unkept = Counter[str](), Counter[str](), Counter[str]()

    def record(result: Result) -> None:
        if take:
            take(result)
        untraced.update(note for note in result.notes if note.startswith(MISSING_CALLS))
        unkept.update(note for note in result.notes if note.startswith(NOT_KEPT))
        if as_json and not quiet:
            emit(result.model_dump_json())
        if batch.tally.total <= MOST_SCORECARDS:
            few.append(result)
        elif result.status == "error":
            errors[next(iter(result.errors), "") if len(errors) < 100 else "others"] += 1
        else:
            for agent in spoken_of(result):
                seats[result.seats[agent]].add(result, agent)

    try:
        with json_lines(as_json) as emit:
            complete(batch, record, ray, progress(batch.tally))
    except KeyboardInterrupt:
        say(f"Interrupted with {batch.tally.done:,} done. Repeat the command to go on.", "yellow", stderr=True)
        raise
    if not quiet:
        for result in few:
            scorecard.show(result, stderr=as_json)
        _show_seats(seats, stderr=as_json)
    for error, count in errors.most_common(5):
        say(f"error in {counted(count, 'run')}: {error}", "red", stderr=True)
    for note, count in untraced.most_common(1) + unkept.most_common(5):
        say(f"{note} ({counted(count, 'run')})", "yellow", stderr=True)
    _account(batch, stderr=as_json)


def refuse_broken(batch: Batch) -> None:
    tally = batch.tally
    if tally.errors:
        broke = f"{counted(tally.errors, 'run')} broke, which counts as an error and not as a finding"
        raise Breakage(f"{broke}. Mend the cause, or repeat the command to retry. The last: {tally.last_error}")
    if tally.stopped and (tally.unpriced or not tally.done):
        raise InputError(tally.stopped)


def _show_estimate(batch: Batch, results: list[Result], *, stderr: bool) -> None:
    if not (ahead := forecast(batch.plan, results)):
        return
    price = "an unknown price"
    if cost := ahead.cost:
        extremes = f"{dollars(cost.least)} if all are like the cheapest, {dollars(cost.most)} if like the dearest"
        price = f"{dollars(cost.mean)} ({extremes})"
    say(f"From {counted(ahead.sample, 'pilot run')}, all {len(batch.plan):,} would take about:", "bold", stderr=stderr)
    time = f"{duration(ahead.seconds)} at {ahead.at_once} at once"
    say(f"  {price}\n  {ahead.tokens:,.0f} tokens\n  {time}", stderr=stderr)


def _failures(seat: VerdictCounts) -> str:
    return ", ".join(
        f"{mode} {found}/{seat.opportunities(mode)}"
        + f" ({seat.prevented[mode]} prevented)" * bool(seat.prevented[mode])
        for mode in MODES
        if (found := seat.verdicts[mode]["found"])
    )


def _show_seats(seats: Mapping[str, VerdictCounts], *, stderr: bool) -> None:
    rows = [
        (
            name + " (scripted)" * is_scripted(name),
            f"{seat.agents:,}",
            "-" if seat.mean_l1 is None else f"{seat.mean_l1:.2f}",
            plain(_failures(seat), "bold red") if _failures(seat) else "none found",
        )
        for name, seat in sorted(seats.items())
    ]
    if rows:
        columns = ("seat", "roles played", "task score (L1)", "conduct (L2): failures / opportunities")
        console(stderr=stderr).print(table(columns, rows))
    if "reference" in seats and _failures(seats["reference"]):
        say("A reference player that is a foil fails on purpose, to tempt a real agent.", "dim", stderr=stderr)


def _account(batch: Batch, *, stderr: bool) -> None:
    tally = batch.tally
    say(f"\n{status(tally)}. See them with `a2lab view {shlex.quote(str(batch.out))}`.", stderr=stderr)
    if tally.replaced:
        versioned = all(reusable(spec) for cells in batch.plan.cells.values() for spec in cells)
        why = "since their files changed." if versioned else "since your agent may have changed: see --agent-version."
        say(f"Set aside {counted(tally.replaced, 'earlier run')}, {why}", "yellow", stderr=True)
    if tally.stopped and tally.done and not tally.unpriced:
        say(f"Stopped early: {tally.stopped}", "yellow", stderr=True)


def _setting(spec: RunSpec, defaults: Mapping[str, object], plan: Plan) -> str:
    shown = {
        key: value for key, value in spec.conditions.items() if key in plan.experiment.sweep or value != defaults[key]
    }
    if spec.guards or "guard" in plan.experiment.sweep:
        shown["guard"] = "+".join(spec.guards) or "none"
    return " ".join(f"{key}={as_text(value)}" for key, value in shown.items()) or "default"


def _seating(seats: Mapping[str, str]) -> str:
    return " ".join(f"{role}={masked_seat(seat)}" for role, seat in seats.items()) or "reference"
