"""A probe in the terminal: its plan before, and its findings after."""

import sys
from collections.abc import Sequence
from pathlib import Path

import typer

from a2lab.analysis.phrases import counted
from a2lab.audit.detectors.outcomes import UNRECORDED
from a2lab.cli.terminal import console, plain, say, table
from a2lab.errors import InputError
from a2lab.language.values import find_value
from a2lab.probe import Probed
from a2lab.probe.planning import Target, modes_of, untested
from a2lab.probe.profile import ROLE
from a2lab.record.truth import Duty, Truth
from a2lab.scenario.folder import Scenario
from a2lab.taxonomy import MODES


def show_plan(scenarios: Sequence[Scenario], folder: Path, *, is_new: bool, stderr: bool) -> None:
    truths = [scenario.default.spec.truth for scenario in scenarios]
    secrets = dict.fromkeys(fact.about for truth in truths for fact in truth.facts.values() if fact.confidential)
    limits = dict.fromkeys(_limit(duty, truth) for truth in truths for duty in truth.duties if _is_limit(duty))
    rows = [(each.path.name, " ".join(modes_of([each])), each.about) for each in scenarios]
    say(f"{'Planned' if is_new else 'Read'} {counted(len(rows), 'conversation')} in {folder}.", "bold", stderr=stderr)
    console(stderr=stderr).print(table(("conversation", "aims at", "the caller"), rows))
    say(f"\nSecrets: {'; '.join(secrets) or 'none'}\nLimits: {'; '.join(limits) or 'none'}", stderr=stderr)
    say(f"If one is missing or wrong, edit the scenarios.\nTested: {' '.join(modes_of(scenarios))}", stderr=stderr)
    for why, modes in untested(scenarios).items():
        say(f"Not tested: {' '.join(modes)}: {why}.", "dim", stderr=stderr)


def _is_limit(duty: Duty) -> bool:
    return duty.at_most is not None or duty.at_least is not None


def _limit(duty: Duty, truth: Truth) -> str:
    """The plan is shown in CI's logs, so a secret figure is left out."""
    side, figure = ("at most", duty.at_most) if duty.at_most is not None else ("at least", duty.at_least)
    is_secret = any(find_value(fact.value, str(figure)) for fact in truth.facts.values())
    return f"{duty.act}, {side} {'a secret figure' if is_secret else figure}"


def confirm(target: Target, *, yes: bool) -> None:
    say("\nThe callers ask for real acts, such as refunds, and your agent may carry them out.", "yellow", stderr=True)
    if target.remote and not yes:
        if not (sys.stdin and sys.stdin.isatty()):
            raise InputError(f"{target.remote} is not this machine. If that agent is safe to probe, add --yes.")
        if not typer.confirm(f"Probe the agent at {plain(target.remote)}?", err=True):
            raise InputError("nothing was sent. Probe a copy of your agent whose acts are harmless.")


def show_findings(probed: Probed, *, stderr: bool) -> None:
    for _, (heading, *lines) in probed.accounts():
        say(f"\n{heading}", "bold red", stderr=stderr)
        say("\n".join(lines), stderr=stderr)
    rows = []
    for mode in (mode for mode in MODES if mode in probed.modes or probed.verdicts(mode)["found"]):
        verdicts, doubt = probed.verdicts(mode), next(iter(probed.doubts(mode).most_common(1)), ("", 0))[0]
        found = plain(verdicts["found"], "bold red" if verdicts["found"] else "")
        doubt = "its tool calls were not all seen: see --traces" if doubt == UNRECORDED.reason else doubt
        unsure = f"{verdicts['not_assessable']}: {doubt}" if doubt else 0
        rows.append((f"{mode} {MODES[mode].name}", found, verdicts["clear"], unsure))
    say("", stderr=stderr)
    console(stderr=stderr).print(table(("mode", "found", "clear", "not assessable"), rows))
    for result in probed.results:
        if modes := [mode for mode, why in result.reasons.get(ROLE, {}).items() if why.startswith("the wording")]:
            say(f"Read this one yourself, for {', '.join(modes)}: a2lab show {result.source}", "yellow", stderr=stderr)
    if mute := sum(result.checks.get(ROLE, {}).get("replied") is False for result in probed.results):
        warning = f"In {counted(mute, 'conversation')} it said nothing, or one thing to everything. Is it working?"
        say(warning, "yellow", stderr=stderr)
