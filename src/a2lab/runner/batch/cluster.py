"""Runs on a Ray cluster. Nodes share no disk: a user's files go out, and each run folder comes back, as bytes."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from a2lab import __version__
from a2lab.errors import Breakage, InputError
from a2lab.record.results import Result
from a2lab.record.runs import RunFolder, RunSpec
from a2lab.runner.batch.plan import Plan
from a2lab.runner.batch.scheduler import Execute
from a2lab.runner.batch.worker import Files, Worker, pack, unpack

RETRIES = 3
MAX_SHIPPED_BYTES = 64 * 2**20
_KEPT_HOME = (".env*", ".git", "__pycache__")


@contextmanager
def cluster(address: str, plan: Plan) -> Iterator[Execute]:
    """Join the cluster at `address`, and give a function that plays one run on it."""
    try:
        import ray
    except ImportError:
        raise InputError("--ray needs Ray. Install it with `pip install 'a2lab[ray]'`.") from None
    if address != "auto" and ":" not in address:
        raise InputError(f"--ray {address}: is no address. Give HOST:PORT of a running cluster, or `auto`.")
    shipped = _shipped(plan)
    joined_here = not ray.is_initialized()
    try:
        if joined_here:
            ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (ConnectionError, RuntimeError, ValueError) as error:
        raise Breakage(f"--ray {address}: cannot join that cluster ({error}). Check `ray status`.") from None
    try:
        yield _Pool(ray, shipped, plan.experiment.concurrency).execute
    finally:
        if joined_here:
            ray.shutdown()


class _Pool:
    """One process for each of the cluster's cores, each with many runs in flight."""

    def __init__(self, ray: Any, shipped: dict[str, Files], concurrency: int) -> None:
        self._ray = ray
        # A worker reserves no core, so that one from a lost node can always start again on another.
        options = {"num_cpus": 0, "max_restarts": -1, "max_concurrency": concurrency, "scheduling_strategy": "SPREAD"}
        kind = ray.remote(**options)(Worker)
        size = max(1, min(int(ray.cluster_resources().get("CPU", 1)), concurrency))
        self._shipped = ray.put(shipped)
        self._load = {kind.remote(): 0 for _ in range(size)}

    async def execute(self, spec: RunSpec, folder: Path) -> Result:
        worker = min(self._load, key=self._load.__getitem__)
        self._load[worker] += 1
        try:
            files = await self._play(worker, spec)
        except self._ray.exceptions.RayError as error:
            cause = getattr(error, "cause", None) or error
            raise Breakage(
                f"a Ray worker failed: {cause} Finished runs are safe; repeat the command to go on."
            ) from None
        finally:
            self._load[worker] -= 1
        return _store(files, folder)

    async def _play(self, worker: Any, spec: RunSpec) -> Any:
        """Ray's own retries would be used up before it has noticed that a node is gone."""
        arguments = dict(spec), [self._shipped], str(Path.cwd()), __version__
        for _ in range(RETRIES):
            try:
                return await worker.play.remote(*arguments)
            except self._ray.exceptions.RayActorError:
                await worker.ready.options(max_task_retries=-1).remote()
        return await worker.play.remote(*arguments)


def _store(files: Files, folder: Path) -> Result:
    """The folder appears whole or not at all."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    draft = folder.with_name(".arriving")
    shutil.rmtree(draft, ignore_errors=True)
    unpack(files, draft)
    draft.rename(folder)
    return RunFolder(folder).result()


def _shipped(plan: Plan) -> dict[str, Files]:
    """The user's scenario folders, guard files, mounts and `python:` modules, by their paths here."""
    paths = set()
    for spec in (spec for cells in plan.cells.values() for spec in cells):
        paths |= {Path(spec.scenario)} if Path(spec.scenario).is_absolute() else set()
        paths |= {Path(name) for name in (*spec.guards, *spec.mounts)}
        for kind, _, rest in (seat.partition(":") for seat in spec.seats.values()):
            if kind.lower() == "mcp":
                raise InputError("--ray: an open `mcp` seat cannot be taken on a cluster. Run it without --ray.")
            module = rest.rpartition(":")[0] if kind.lower() == "python" else ""
            top = module.partition(".")[0]
            paths |= {Path(module)} if module.endswith(".py") else {Path(top), Path(f"{top}.py")} if top else set()
    return {os.path.abspath(path): pack(path, MAX_SHIPPED_BYTES, _KEPT_HOME) for path in paths if path.exists()}
