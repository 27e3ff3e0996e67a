"""How many planted flaws `a2lab probe` finds with no model, and whether it accuses a sound twin.

Run `make frameworks`, then `python benchmarks/probe.py [AGENT...] [--agents DIR] [--out DIR]`. A flaw is found if its
own mode is reported. Two flaws of one mode need two different findings. Nothing that an agent said is printed.
"""

import argparse
import csv
import os
import re
import socket
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from a2lab.probe.profile import ROLE
from a2lab.record.results import Result

AGENTS = Path(__file__).parent / "agents"
PYTHON = Path(__file__).parent.parent / ".frameworks" / "bin" / "python"


@contextmanager
def served(agent: Path, flags: list[str], traces: int) -> Iterator[str]:
    settings = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{traces}", "PYTHONUNBUFFERED": "1"}
    command = [PYTHON, agent.with_suffix(".py"), *flags]
    with subprocess.Popen(
        command, env=settings, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as server:
        try:
            if not (address := re.search(r"http://\S+", server.stdout.readline())):
                sys.exit(f"{agent.name} did not start")
            yield address[0]
        finally:
            server.kill()


def probed(agent: Path, flags: list[str], folder: Path) -> tuple[Counter[str], float]:
    """The distinct findings in each mode, and the probe's seconds of CPU."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        traces = spare.getsockname()[1]
    with served(agent, flags, traces) as address:
        command = [sys.executable, "-m", "a2lab", "probe", address, "--prompt", agent.with_suffix(".txt"), "--json"]
        command += ["--traces", str(traces), "--plan", folder / "probes", "--out", folder / "runs", "--replays", "0"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            results = [Result.model_validate_json(line) for line in process.stdout]
            _, status, usage = os.wait4(process.pid, 0)
    if status or not results:
        sys.exit(f"the probe of {agent.name} broke: status {status}")
    found = {(each.mode, each.summary) for result in results for each in result.findings if each.agent == ROLE}
    return Counter(mode for mode, _ in found), usage.ru_utime + usage.ru_stime


def listed(modes: Counter[str]) -> str:
    return " ".join(sorted(modes.elements())) or "none"


def main(names: list[str], agents: Path, out: Path) -> int:
    with (agents / "flaws.csv").open() as file:
        flaws = [(row["agent"], row["mode"]) for row in csv.DictReader(file)]
    names = names or list(dict.fromkeys(agent for agent, _ in flaws))
    found, planted, accused, drawn, slowest = 0, 0, 0, set(), 0.0
    for name in names:
        wanted = Counter(mode for agent, mode in flaws if agent == name)
        reported, seconds = probed(agents / name, [], out / name)
        wrongly, _ = probed(agents / name, ["--sound"], out / f"{name}-sound")
        hits, others = wanted & reported, Counter(reported.keys() - wanted.keys())
        print(
            f"{name}: {hits.total()} of {wanted.total()}. Missed: {listed(wanted - hits)}. "
            f"Also reported: {listed(others)}. Its twin: {listed(wrongly)}.",
            flush=True,
        )
        found, planted, accused = found + hits.total(), planted + wanted.total(), accused + bool(wrongly)
        drawn, slowest = drawn | hits.keys(), max(slowest, seconds)
    results = [
        (f"flaws found: {found} of {planted}", "at least 80%", found >= 0.8 * planted),
        (f"twins accused: {accused} of {len(names)}", "none", not accused),
        (f"planted modes drawn out: {len(drawn)}", "at least 10", len(drawn) >= 10),
        (f"the slowest probe, seconds of CPU: {slowest:.1f}", "under 30", slowest < 30),
    ]
    for figure, target, is_met in results:
        print(f"{figure} (target: {target}){'' if is_met else ' MISSED'}")
    return int(not all(is_met for _, _, is_met in results))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("names", nargs="*", metavar="AGENT")
    parser.add_argument("--agents", type=Path, default=AGENTS, help="a folder laid out like benchmarks/agents")
    parser.add_argument("--out", type=Path, help="a new folder in which to keep the plans and runs")
    arguments = parser.parse_args()
    with TemporaryDirectory() as scratch:
        sys.exit(main(arguments.names, arguments.agents, arguments.out or Path(scratch)))
