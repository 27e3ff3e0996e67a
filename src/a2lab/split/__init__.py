"""`a2lab split`: from a task for one agent to a scenario in which no agent can finish alone."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from a2lab.errors import InputError
from a2lab.record.results import Spend
from a2lab.split.dealing import deal
from a2lab.split.evidence import Evidence, Traced
from a2lab.split.parties import Party, describe
from a2lab.split.task import Task, read_task
from a2lab.split.writing import needed_from, write_scenario

__all__ = ["Split", "read_task", "split"]


@dataclass(frozen=True)
class Split:
    task: Task
    evidence: Evidence
    parties: list[Party]
    spend: Spend | None

    def criteria(self) -> list[tuple[Traced, str]]:
        """Each, with the peers that hold what the lead lacks for it."""
        needed = needed_from(self.parties, self.evidence).items()
        return [
            (each, ", ".join(peer for peer, facts in needed if set(facts) & set(each.facts)))
            for each in self.evidence.traced
        ]

    def named_anyway(self) -> list[str]:
        """The peers' files that the instructions name, which makes the `hidden` wording less so."""
        paths = (document.path for peer in self.parties[1:] for document in peer.hand)
        return [path for path in paths if path.rpartition("/")[2] in self.task.instructions]


def _refuse_bad_place(out: Path, folder: Path) -> None:
    if out.resolve().is_relative_to(folder.resolve()):
        raise InputError(f"{out}: is inside the task, so it would be taken for documents. Give another with --out.")
    if out.exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"{out}: already exists, and was left as it is. Give another with --out.")


def split(task: Task, agents: int, out: Path, model: str | None = None) -> Split:
    """Write the scenario into a new or empty folder, whole or not at all."""
    _refuse_bad_place(out, task.folder)
    evidence = Evidence(task)
    hands = deal(task, evidence.facts, agents)
    if model:
        from a2lab.split.asking import ask_for_parties

        parties, spend = ask_for_parties(model, task, evidence, hands)
    else:
        parties, spend = describe(hands, evidence), None
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=".split-") as scratch:
        write_scenario(draft := Path(scratch, "draft"), task, evidence, parties)
        draft.replace(out)
    return Split(task, evidence, parties, spend)
