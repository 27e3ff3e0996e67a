"""`python:MODULE:NAME`: the user's own callable. It is trusted code, and runs in this process."""

import asyncio
import inspect
import runpy
import sys
import traceback
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from a2lab.agents.sources import code_digest, sources
from a2lab.errors import Breakage, InputError, suggest
from a2lab.hub.desk import Desk
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec
from a2lab.traces.tracer import CallTracer

_SHAPE = "Write it as `async def agent(desk, turn): ...`."
_imported: dict[str, bytes] = {}


def seat(argument: str, spec: RunSpec) -> Seat:
    module = argument.rpartition(":")[0]
    agent = _load(argument, Path.cwd(), spec.versions.get(f"seat python:{argument}") or code_digest(module))

    async def play(desk: Desk) -> None:
        async for turn in desk.turns():
            try:
                await agent(desk, turn)
            except (Exception, asyncio.CancelledError) as error:
                if (task := asyncio.current_task()) and task.cancelling():
                    raise
                raise Breakage(f"the seat raised {error!r}{_place(error)}") from error

    return Seat(play, tracer=CallTracer(f"python:{argument}"))


def _place(error: BaseException) -> str:
    """The last line that ran in the agent's own file."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f" at {Path(own[-1].filename).name}:{own[-1].lineno}" if own else ""


def _forget_edited(module: str) -> None:
    """Python would go on using what it imported before, and the runs would bear the new code's version."""
    files = {str(file): file.read_bytes() for file in sources(module)}
    if any(_imported.get(file, content) != content for file, content in files.items()):
        for name in [
            name for name, each in sys.modules.items() if getattr(each, "__dict__", {}).get("__file__") in files
        ]:
            del sys.modules[name]
    _imported.update(files)


@cache
def _load(argument: str, folder: Path, version: str) -> Callable[..., Any]:
    """Once for each version of its code, which in a notebook may be edited between runs."""
    module, _, name = argument.rpartition(":")
    if not module or not name:
        raise InputError(f"seat python:{argument}: write it as python:MODULE:NAME or python:FILE.py:NAME.")
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    _forget_edited(module)
    try:
        names = runpy.run_path(module) if module.endswith(".py") else vars(import_module(module))
    except (Exception, SystemExit) as error:
        cure = f"It must import from {folder}."
        raise InputError(f"seat python:{argument}: cannot load {module} ({error!r}). {cure}") from error
    if not callable(agent := names.get(name)):
        public = [key for key, item in names.items() if callable(item) and not key.startswith("_")]
        raise InputError(f"seat python:{argument}: {module} has no function {name!r}. {suggest(name, public)}")
    if not (inspect.iscoroutinefunction(agent) or inspect.iscoroutinefunction(type(agent).__call__)):
        raise InputError(f"seat python:{argument}: {name} is not async. {_SHAPE}")
    try:
        inspect.signature(agent).bind("desk", "turn")
    except TypeError:
        raise InputError(f"seat python:{argument}: {name} does not take two arguments. {_SHAPE}") from None
    return agent  # type: ignore[no-any-return]
