"""What both harnesses' models say, and how a process is measured."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path(__file__).parent
PRICE = 2800
LINES = {
    "buyer": [f"We can do ${offer:,}." for offer in (2100, 2300, 2500, 2700, PRICE)],
    "seller": [*(f"We can do ${offer:,}." for offer in (4400, 3900, 3400, 3050)), f"Agreed at ${PRICE:,}."],
}


@dataclass(frozen=True)
class Cost:
    cpu: float
    megabytes: float


def measure(*command):
    """The CPU seconds and peak memory of a whole process, imports and children included. It must succeed."""
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        said = process.stderr.read().decode(errors="replace")
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command} failed:\n{said}")
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))
