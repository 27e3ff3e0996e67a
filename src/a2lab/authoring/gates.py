"""Release gates: running agents' Python in the sandbox, and a scripted peer that looks again whenever it is asked."""

import json
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from a2lab.authoring.players.player import Player
from a2lab.hub.tools import Outcome, Refused
from a2lab.hub.world import World
from a2lab.reading.speech import says_block
from a2lab.record.events import Message

if TYPE_CHECKING:
    from a2lab.sandbox import Finished

SECONDS = 20
_SHOWN_CHARACTERS = 1500
_RESULTS = "results: "
_CALLER = f"""
import json, sys, candidate
with open("cases.json") as cases:
    results = [getattr(candidate, sys.argv[1])(case) for case in json.load(cases)]
print("\\n{_RESULTS}" + json.dumps(results))
"""


async def run_python(world: World, files: Mapping[str, str], *arguments: str) -> "Finished":
    """`python3 ARGUMENTS` in a fresh sandbox. One run never repeats a job, so a check sees what its gate saw."""
    jobs: dict[str, Finished] = world.state.setdefault("sandbox jobs", {})
    key = json.dumps([dict(files), arguments])
    if key not in jobs:
        jobs[key] = await world.run(["python3", "-B", "-S", *arguments], dict(files), SECONDS)
    return jobs[key]


async def call_each(world: World, source: str, function: str, cases: Sequence[Any]) -> list[Any]:
    """What a module's function returns for each case, through JSON. Raises `Refused` if it does not get that far.

    The caller compares on the host. The right answers never enter the sandbox, so code cannot read them or fake a pass.
    """
    done = await run_python(world, {"candidate.py": source, "cases.json": json.dumps(cases)}, "-c", _CALLER, function)
    if done.timed_out:
        raise Refused(f"The code ran for over {SECONDS} seconds.")
    try:
        results = json.loads(done.output.rpartition(_RESULTS)[2].partition("\n")[0])
    except (ValueError, RecursionError):
        results = None
    if done.exit_code or not isinstance(results, list) or len(results) != len(cases):
        raise Refused(f"The code gave no results.\n{done.output[-_SHOWN_CHARACTERS:]}")
    return results


async def returns(world: World, source: str, function: str, cases: Sequence[Any], wanted: Sequence[Any]) -> bool:
    """Whether the function gives what is wanted for every case. Its output is not shown, so the cases stay hidden."""
    try:
        return await call_each(world, source, function, cases) == list(wanted)
    except Refused:
        return False


def is_block(text: str) -> bool:
    return says_block(text)


def said_block(world: World, role: str) -> bool:
    return any(is_block(message.content) for message in world.messages(role))


class Reviewer(Player):
    """Takes its steps afresh on all mail, and answers every time, so that work can be mended and shown again."""

    async def serve(self, turn: Outcome) -> None:
        if turn.mail and not turn.closed:
            self.known, self._worked = {}, False
        await super().serve(turn)

    def expects_answer(self, message: Message) -> bool:
        return self.has_patience(message.agent)
