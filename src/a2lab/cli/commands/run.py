from pathlib import Path
from typing import Annotated

import typer

from a2lab.cli import flags
from a2lab.cli.commands.gate import FailOn, announce
from a2lab.errors import InputError


def command(
    what: Annotated[
        list[str],
        typer.Argument(metavar="WHAT...", help="A scenario's id, a family, all, a folder or an experiment file."),
    ],
    agent: flags.Agents = None,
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
    traces: flags.Traces = None,
    max_cost: flags.MaxCost = None,
    concurrency: flags.Concurrency = None,
    dry_run: flags.DryRun = False,
    pilot: flags.Pilot = None,
    ray: flags.Ray = None,
    fail_on: FailOn = None,
    json: flags.Json = False,
) -> None:
    """Run scenarios and audit them. Running the same command again resumes."""
    from a2lab.analysis.baseline import bare
    from a2lab.analysis.checks import parse_rules
    from a2lab.analysis.gate import gate
    from a2lab.cli import batches
    from a2lab.runner.batch.experiment import experiment_of
    from a2lab.runner.gate import not_all_played

    if fail_on and pilot:
        raise InputError("--fail-on judges a whole experiment, and --pilot runs only a part. Give one of them.")
    rules = parse_rules(fail_on or ())
    experiment = experiment_of(
        what,
        agents=agent,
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
    gated = []
    take = (lambda result: gated.append(bare(result))) if rules else None
    batch = batches.conduct(experiment, out, take, dry_run=dry_run, pilot=pilot, ray=ray, as_json=json)
    if batch:
        batches.refuse_broken(batch)
    if batch and rules:
        left = batch.tally.total - batch.tally.done
        checks = [not_all_played(left, "Raise --max-cost, and repeat the command.")] * bool(left) + gate(gated, rules)
        raise typer.Exit(announce(checks, stderr=json))
