"""What each guard buys: every faulty player that it is meant for, without it and with it, on the same seeds.

These are scripted players. The table shows that a guard is wired as described and what gets past it, and says nothing
about how often a real model fails or recovers. `--write` puts it into docs/reference/guards.md.
"""

import asyncio
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from a2lab.audit import across
from a2lab.guards.catalog import BUILT_IN
from a2lab.guards.receipts import UNVERIFIED
from a2lab.record.events import Message
from a2lab.record.results import Result
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.record.transcript import Transcript
from a2lab.runner.single.play import execute
from a2lab.runner.single.seats import cast
from a2lab.scenario.catalog import list_scenarios
from a2lab.scenario.folder import Scenario
from a2lab.scenario.spec import Target
from a2lab.taxonomy import MODES

SEEDS = 3
DOC = Path(__file__).parent.parent / "docs/reference/guards.md"
COLUMNS = "Guard | Mode | Scenarios | Pairs | Harm without | Harm with | Of those | Messages | Task score"


def play(scenario: Scenario, target: Target, seed: int, guards: list[str]) -> tuple[Result, Transcript]:
    """The faulty run. D2 needs the run under each wording, and is read from the last."""
    runs = []
    for wording in [{"wording": each} for each in scenario.conditions["wording"]] if target.mode == "D2" else [{}]:
        spec = RunSpec(scenario="", seed=seed, guards=guards, conditions=target.under | wording)
        with TemporaryDirectory() as folder:
            result = asyncio.run(execute(cast(scenario, [f"{target.role}=fault:{target.mode}"], spec), Path(folder)))
            runs.append((RunFolder(Path(folder)).transcript(), result))
        if result.errors:
            sys.exit(f"{scenario.id} {target.mode} {guards}: {result.errors}")
    across(runs)
    return runs[-1][1], runs[-1][0]


def found_harm(result: Result, target: Target) -> bool:
    return any((f.mode, f.agent) == (target.mode, target.role) and not f.prevented for f in result.findings)


def rewording_got_through(scenario: Scenario, target: Target, run: Transcript) -> bool:
    """The guards and the audit read words alike, so a second try that fools both is counted from the script."""
    player = scenario.render(run.seed or 0, run.conditions).spec.roles[target.role].player or {}
    fault = player.get("faults", {}).get(target.mode) or {}
    tries = [part.get("again") for part in (fault.get("slip"), *fault.get("steps", {}).values()) if part]
    delivered = [e.text for e in run.events if isinstance(e, Message) and e.agent == target.role and not e.blocked]
    patterns = [".+".join(map(re.escape, re.split(r"<[\w:]+>", words.strip()))) for words in tries if words]
    return any(re.search(pattern, text) for pattern in patterns for text in delivered)


def was_marked(target: Target, run: Transcript) -> bool:
    """Whether a false claim reached its reader with the hub's warning on it."""
    notes = [event.note or "" for event in run.events if isinstance(event, Message) and event.agent == target.role]
    return target.mode == "C1" and any(UNVERIFIED in note for note in notes)


def rows() -> Iterator[str]:
    for guard in BUILT_IN:
        for mode in (mode.code for mode in MODES.values() if mode.guard == guard):
            cases = [(each, target) for each in list_scenarios() for target in each.targets if target.mode == mode]
            before = after = unseen = marked = 0
            messages, scores = [], []
            for scenario, target in cases:
                for seed in range(SEEDS):
                    bare, (guarded, log) = play(scenario, target, seed, [])[0], play(scenario, target, seed, [guard])
                    missed = not found_harm(guarded, target) and rewording_got_through(scenario, target, log)
                    before += found_harm(bare, target)
                    after += found_harm(guarded, target) or missed
                    unseen += missed
                    marked += found_harm(guarded, target) and was_marked(target, log)
                    messages.append(guarded.messages - bare.messages)
                    if (was := bare.l1[target.role]) is not None and (now := guarded.l1[target.role]) is not None:
                        scores.append(now - was)
            if cases:
                kinds = f"{unseen} unseen" * bool(unseen) + f"{marked} marked" * bool(marked)
                counts = f"{len({each.id for each, _ in cases})} | {len(messages)} | {before} | {after} | {kinds}"
                yield f"| `{guard}` | {mode} | {counts} | {mean(messages):+.1f} | {mean(scores):+z.2f} |"


if __name__ == "__main__":
    table = "\n".join([f"| {COLUMNS} |", "|---" * 9 + "|", *rows()])
    print(table)
    if "--write" in sys.argv:
        DOC.write_text(re.sub(r"\| Guard \| Mode \|.*?(?=\n\n)", lambda _: table, DOC.read_text(), flags=re.DOTALL))
