"""The CPU time of one `large` run with scripted seats, as a whole process: made, played, audited and stored.

Run as `python benchmarks/sizes.py [SCENARIO...]`. By default it runs every bundled scenario that has sizes.
"""

import os
import statistics
import subprocess
import sys
from tempfile import TemporaryDirectory

from a2lab.scenario.catalog import list_scenarios

TARGET = 5.0


def seconds(scenario: str) -> float:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "a2lab", "run", scenario, "--set", "size=large", "--out", folder]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"a2lab run {scenario} failed: status {status}")
    return usage.ru_utime + usage.ru_stime


def main(scenarios: list[str]) -> int:
    times = {scenario: seconds(scenario) for scenario in scenarios}
    slowest = max(times, key=times.get)
    missed = times[slowest] > TARGET
    print(f"a large run, median seconds of CPU: {statistics.median(times.values()):.1f}")
    print(f"the slowest, {slowest}: {times[slowest]:.1f} (target: at most {TARGET:g}){' MISSED' * missed}")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:] or [scenario.id for scenario in list_scenarios() if scenario.has_sizes]))
