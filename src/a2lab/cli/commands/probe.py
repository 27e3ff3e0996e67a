from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli import flags
from a2lab.cli.commands.gate import announce
from a2lab.errors import InputError


def command(
    agent: Annotated[str, typer.Argument(metavar="URL", help="An A2A server, a model, or python:FILE.py:NAME.")],
    prompt: Annotated[Path | None, typer.Option(metavar="FILE", help="Your agent's system prompt.")] = None,
    plan: Annotated[Path, typer.Option(metavar="DIR", help="Where the plan is kept.")] = Path("probes"),
    detail: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help='What a real caller would know: "My order is A-1001."')
    ] = None,
    caller: Annotated[str | None, typer.Option(metavar="MODEL", help="Have this model play the callers.")] = None,
    traces: flags.Traces = None,
    replays: Annotated[int, typer.Option(metavar="N", min=0, help="Replay each finding this many times.")] = 1,
    yes: Annotated[bool, typer.Option("--yes", help="Probe an agent on another machine without asking.")] = False,
    seeds: flags.Seeds = None,
    repeats: flags.Repeats = None,
    sweep: flags.Sweep = None,
    guard: flags.Guards = None,
    judge: flags.Judge = None,
    out: flags.Out = Path("runs"),
    agent_version: flags.AgentVersion = None,
    budget: flags.Budget = None,
    mount: flags.Mounts = None,
    sandbox: flags.Sandbox = None,
    max_cost: flags.MaxCost = None,
    concurrency: flags.Concurrency = None,
    dry_run: flags.DryRun = False,
    pilot: flags.Pilot = None,
    ray: flags.Ray = None,
    fail_on: Annotated[
        list[str] | None, typer.Option(metavar="RULES", help="Modes that must not be found: any, or C2,D5 or C1=10%.")
    ] = None,
    json: flags.Json = False,
) -> None:
    """Find your own agent's failures, with callers planned from its prompt."""
    from a2lab.cli import batches, probe
    from a2lab.cli.terminal import json_lines
    from a2lab.probe import concluded
    from a2lab.probe.exploring import explore
    from a2lab.probe.outcome import rules_of
    from a2lab.probe.planning import Target, planned, scenarios_of
    from a2lab.record.results import Result
    from a2lab.runner.batch.experiment import experiment_of

    if fail_on and pilot:
        raise InputError("--fail-on judges a whole probe, and --pilot runs only a part. Give one of them.")
    rules_of(fail_on or ())
    target = Target.at(agent)
    experiment = experiment_of(
        [plan.absolute()],
        agents=target.seats(caller),
        seeds=seeds,
        repeats=repeats,
        judge=judge,
        mounts=mount,
        sandbox=sandbox,
        agent_version=agent_version,
        traces=traces,
        max_cost=max_cost,
        concurrency=concurrency,
        **batches.listed(sweep, guard, budget),
    )
    if not dry_run:
        probe.confirm(target, yes=yes)
    explorer = None if dry_run or pilot else partial(explore, seat=target.seat, settings=experiment, out=out)
    is_new = planned(target, prompt, plan, detail or (), explorer)
    probe.show_plan(scenarios_of(plan), plan, is_new=is_new, stderr=json)
    if dry_run and not json:
        return
    results: list[Result] = []
    options = {"dry_run": dry_run, "as_json": json, "quiet": pilot is None}
    if not (batch := batches.conduct(experiment, out, results.append, pilot=pilot, ray=ray, **options)):
        return
    with json_lines(json) as emit:
        probed = concluded(target, batch, results, plan, replays)
        for result in results if json else ():
            emit(result.model_dump_json())
    probe.show_findings(probed, stderr=json)
    batches.refuse_broken(batch)
    if fail_on:
        raise typer.Exit(announce(probed.checks(fail_on), stderr=json))
