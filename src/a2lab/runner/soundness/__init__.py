"""`a2lab check`: proving a scenario sound, over several seeds, with one condition varied at a time."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from a2lab.runner.soundness.trials import Soundness, Trials
from a2lab.scenario.catalog import resolve


def check_scenarios(*what: str, seeds: int = 3, all_sizes: bool = False) -> Iterator[Soundness]:
    """Check each scenario meant by an id, a family, `all` or a folder."""
    for scenario in [scenario for each in what for scenario in resolve(each)]:
        with TemporaryDirectory() as scratch:
            yield asyncio.run(Trials(scenario, Path(scratch)).run(seeds, all_sizes=all_sizes))
