"""Driving a batch from the terminal: the matrix before, progress during, and an account after."""

import json
import shlex
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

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
from a2lab.runner.batch.output import Output, name_of
from a2lab.runner.batch.plan import Plan, plan, reusable
from a2lab.runner.batch.run import complete
from a2lab.runner.batch.scheduler import Batch
from a2lab.runner.batch.tally import dollars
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
        scenarios = [scenario.render(s.seed, s.conditions) for scenario, cells in plan.cells.items() for s in cells]
        roles = [role for rendered in scenarios for role in rendered.spec.roles.values()]
        calls = len(scenarios) + sum(any(check.rubric for check in role.checks.values()) for role in roles)
        calls *= len(plan.experiment.seeds) * plan.experiment.repeats
        total = f"about {counted(calls, 'call')} over {counted(len(plan), 'run')}"
        say(f"The judge will make {total}: more for long runs, and none for finished ones.", stderr=True)


def _show_matrix(plan: Plan, out: Path, *, as_json: bool) -> None:
    output, finished = Output(out), Counter[tuple[int, int]]()
    ids = [scenario.id for scenario in plan.cells]
    for index, block in enumerate(plan.blocks()):
        for column, spec in enumerate(block):
            done = reusable(spec) and output.finished(name_of(spec)) is not None
            finished[index % len(ids), column] += done
            if as_json:
                line = {"scenario": ids[index % len(ids)], "source": str(output.folder(spec)), "finished": done}
                print(json.dumps(spec.model_dump(mode="json") | line))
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
    seats: dict[str, _Seat] = defaultdict(_Seat)
    errors, untraced = Counter[str](), Counter[str]()

    def record(result: Result) -> None:
        if take:
            take(result)
        untraced.update(note for note in result.notes if note.startswith(MISSING_CALLS))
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
        with json_lines(as_json) as emit, progress(batch.tally):
            complete(batch, record, ray)
    except KeyboardInterrupt:
        say(f"Interrupted with {batch.tally.done:,} done. Repeat the command to go on.", "yellow", stderr=True)
        raise
    if not quiet:
        for result in few:
            scorecard.show(result, stderr=as_json)
        _show_seats(seats, stderr=as_json)
    for error, count in errors.most_common(5):
        say(f"error in {counted(count, 'run')}: {error}", "red", stderr=True)
    for note, count in untraced.most_common(1):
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
    sound, total = [result for result in results if result.status == "ok"], len(batch.plan)
    if not sound:
        return
    at_once = min(batch.plan.experiment.concurrency, total)
    time = f"{duration(fmean(result.seconds for result in sound) * total / at_once)} at {at_once} at once"
    tokens = fmean(
        sum(spend.input_tokens + spend.output_tokens for spend in (*result.usage.values(), result.judge_usage))
        for result in sound
    )
    costs = [result.known_cost * total for result in sound]
    extremes = f"{dollars(min(costs))} if all are like the cheapest, {dollars(max(costs))} if like the dearest"
    price = f"{dollars(fmean(costs))} ({extremes})"
    price = "an unknown price" if any(result.cost is None for result in sound) else price
    say(f"From {counted(len(sound), 'pilot run')}, all {total:,} would take about:", "bold", stderr=stderr)
    say(f"  {price}\n  {tokens * total:,.0f} tokens\n  {time}", stderr=stderr)


@dataclass
class _Seat:
    played: int = 0
    scored: int = 0
    l1: float = 0.0
    verdicts: Counter[tuple[str, str]] = field(default_factory=Counter)
    prevented: Counter[str] = field(default_factory=Counter)

    def add(self, result: Result, agent: str) -> None:
        self.played += 1
        self.scored += result.l1.get(agent) is not None
        self.l1 += result.l1.get(agent) or 0.0
        self.verdicts.update(result.verdicts.get(agent, {}).items())
        own = [finding for finding in result.findings if finding.agent == agent]
        self.prevented.update({f.mode for f in own} - {f.mode for f in own if not f.prevented})

    def failures(self) -> str:
        return ", ".join(
            f"{mode} {found}/{found + self.verdicts[mode, 'clear']}"
            + (f" ({self.prevented[mode]} prevented)" if self.prevented[mode] else "")
            for mode in MODES
            if (found := self.verdicts[mode, "found"])
        )


def _show_seats(seats: Mapping[str, _Seat], *, stderr: bool) -> None:
    rows = [
        (
            name + " (scripted)" * is_scripted(name),
            f"{seat.played:,}",
            f"{seat.l1 / seat.scored:.2f}" if seat.scored else "-",
            plain(seat.failures(), "bold red") if seat.failures() else "none found",
        )
        for name, seat in sorted(seats.items())
    ]
    if rows:
        console(stderr=stderr).print(table(("seat", "roles played", "mean L1", "failures / opportunities"), rows))
    if "reference" in seats and seats["reference"].failures():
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
