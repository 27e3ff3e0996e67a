"""CPU time beside Inspect AI, on 200 two-agent negotiations of ten messages, scored and stored.

Needs the `bench` extra, or INSPECT_PYTHON set to an interpreter that has Inspect. Each side is a whole process, imports
included, and the better of two tries. Inspect scripts an agent with its mock model, so every ratio is to that one run.
The first side is the command on a bundled scenario, with its reader, its full audit and all its workers.
"""

import os
import sys
from importlib.util import find_spec
from tempfile import TemporaryDirectory

from negotiation.workload import FOLDER, measure

RUNS = 200
BUNDLED = "contracts/sla-settlement"
SIDES = {
    BUNDLED: (["-m", "a2lab", "run", BUNDLED, "--json", "--seeds", RUNS, "--out"], 0.15),
    "the same negotiation, scripted seats": ([FOLDER / "with_a2lab.py", "scripted", RUNS], 1 / 5),
    "the same negotiation, model seats": ([FOLDER / "with_a2lab.py", "model", RUNS], 2 / 3),
}


def best(*command):
    with TemporaryDirectory() as scratch:
        return min((measure(*command, f"{scratch}/{attempt}") for attempt in (1, 2)), key=lambda cost: cost.cpu)


def main():
    if not (os.environ.get("INSPECT_PYTHON") or find_spec("inspect_ai")):
        sys.exit("Inspect is not installed. Install a2lab's `bench` extra, or set INSPECT_PYTHON.")
    peer = best(os.environ.get("INSPECT_PYTHON") or sys.executable, FOLDER / "with_inspect.py", RUNS)
    print(f"Inspect AI: {peer.cpu:.1f} s of CPU, {peer.megabytes:.0f} MB")
    missed = False
    for name, (arguments, target) in SIDES.items():
        own = best(sys.executable, *arguments)
        ratio = f"{own.cpu / peer.cpu:.2f} of Inspect's CPU (target: at most {target:.2f})"
        print(f"a2lab, {name}: {own.cpu:.1f} s of CPU, {own.megabytes:.0f} MB; {ratio}")
        missed |= own.cpu > target * peer.cpu
    sys.exit(missed)


if __name__ == "__main__":
    main()
