from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from a2lab.atomic import replace_text
from a2lab.cli import flags
from a2lab.cli.statistics import print_json
from a2lab.errors import InputError

if TYPE_CHECKING:
    from a2lab.analysis.study import Conclusion, Study


def command(
    name: Annotated[str | None, typer.Argument(metavar="[NAME]", help="A study, or a file. None lists them.")] = None,
    agent: Annotated[
        list[str] | None, typer.Option("--agent", metavar="SEAT", help="The seat to study. Some studies take two.")
    ] = None,
    seeds: flags.Seeds = None,
    judge: flags.Judge = None,
    out: Annotated[Path | None, typer.Option("--out", "-o", metavar="DIR", help="[default: studies/NAME]")] = None,
    agent_version: flags.AgentVersion = None,
    mount: flags.Mounts = None,
    max_cost: flags.MaxCost = None,
    concurrency: flags.Concurrency = None,
    dry_run: flags.DryRun = False,
    pilot: flags.Pilot = None,
    ray: flags.Ray = None,
    source: Annotated[bool, typer.Option("--source", help="Print the study's file, to copy and change.")] = False,
    json: flags.Json = False,
) -> None:
    """Repeat one of the paper's studies with your seats, and see whether its claim holds."""
    from a2lab.analysis.figure import figure, page
    from a2lab.analysis.study import conclude
    from a2lab.cli import batches
    from a2lab.cli.terminal import say
    from a2lab.record.documents import read_text
    from a2lab.record.runs import RunFolder
    from a2lab.runner.batch.experiment import experiment_of, study_file

    if name is None:
        _list(json)
        return
    file = study_file(name)
    if source:
        say(read_text(file).rstrip())
        return
    experiment = experiment_of(
        [file],
        agents=agent,
        seeds=seeds,
        judge=judge,
        agent_version=agent_version,
        mounts=mount,
        max_cost=max_cost,
        concurrency=concurrency,
    )
    if (study := experiment.study) is None:
        raise InputError(f"{file}: has no `study` part. Add one, or run it with `a2lab run {file}`.")
    out = out or Path("studies", file.stem)
    sources: list[str] = []
    batch = batches.conduct(
        experiment,
        out,
        lambda run: sources.append(run.source),
        dry_run=dry_run,
        pilot=pilot,
        ray=ray,
        as_json=json,
        quiet=True,
    )
    if batch and sources:
        conclusion = conclude(study, (RunFolder(Path(each)).result() for each in sorted(sources)), experiment.sweep)
        replace_text(out / "study.md", page(file.stem, study, conclusion))
        replace_text(out / "figure.svg", figure(study, conclusion))
        if json:
            print_json([{"study": file.stem, "paper": study.paper, "claim": study.claim, **asdict(conclusion)}])
        _show(study, conclusion, stderr=json)
        say(f"Written: {out / 'study.md'} and {out / 'figure.svg'}", "dim", stderr=json)
    if batch:
        batches.refuse_broken(batch)


def _list(as_json: bool) -> None:
    from a2lab.cli.terminal import console, say, table
    from a2lab.runner.batch.experiment import STUDIES, read_experiment

    experiments = {name: read_experiment(file) for name, file in STUDIES.items()}
    lines = [
        {"study": name, "paper": each.study.paper, "seats": len(each.slots), "claim": each.study.claim}
        for name, each in experiments.items()
        if each.study
    ]
    if as_json:
        print_json(lines)
        return
    console().print(table(lines[0], (line.values() for line in lines)))
    say("\nRun one with `a2lab study NAME --agent SEAT`. Add --pilot 5 to learn its cost first.")


def _show(study: "Study", conclusion: "Conclusion", *, stderr: bool) -> None:
    from a2lab.analysis.figure import columns
    from a2lab.cli.terminal import console, plain, table

    trials = [(trial.says, trial.outcome.replace("_", " "), trial.evidence) for trial in conclusion.trials]
    for part in (
        plain(f"Claim{f' ({study.paper})' if study.paper else ''}: {study.claim}", "bold"),
        table(*columns(study, conclusion)),
        table(("prediction", "the data", "evidence"), trials),
        plain(conclusion, "bold"),
    ):
        console(stderr=stderr).line()
        console(stderr=stderr).print(part)
