"""Finding guards: the built-in ones by name, and a user's by file."""

import inspect
import runpy
from collections.abc import Iterable
from difflib import get_close_matches
from importlib import import_module
from pathlib import Path

from a2lab.errors import InputError, suggest
from a2lab.guards.base import Guard

BUILT_IN = ("disclosure", "veto", "mandate", "open-requests", "directory", "receipts", "reconcile")
"""In the order in which they look at an event, after the user's own. The first to stop it is the one that is heard."""


def load_guards(names: Iterable[str]) -> dict[str, type[Guard]]:
    """`all` stands for every built-in guard."""
    guards, wanted = {}, set()
    for name in names:
        if name.lower() == "all" or name.lower() in BUILT_IN:
            wanted |= set(BUILT_IN) if name.lower() == "all" else {name.lower()}
        elif name.lower().endswith(".py"):
            guards[Path(name).name if Path(name).name not in guards else name] = _from_file(name)
        else:
            raise InputError(f"unknown guard {name!r}. {suggest(name, [*BUILT_IN, 'all'])} Or give a FILE.py.")
    for name in (name for name in BUILT_IN if name in wanted):
        module = import_module(f"a2lab.guards.{name.replace('-', '_')}")
        guards[name] = getattr(module, name.title().replace("-", ""))
    return guards


def _from_file(name: str) -> type[Guard]:
    try:
        defined = runpy.run_path(name, run_name="guard")
    except (Exception, SystemExit) as error:
        raise InputError(f"{name}: cannot be loaded as a guard ({error!r}). Check the path and the code.") from error
    classes = [item for item in defined.values() if isinstance(item, type) and item.__module__ == "guard"]
    guards = [item for item in classes if issubclass(item, Guard)]
    if len(guards) != 1:
        raise InputError(f"{name}: defines {len(guards)} guards. Define exactly one subclass of a2lab.guards.Guard.")
    _refuse_bad_hooks(guards[0], name)
    return guards[0]


def _refuse_bad_hooks(guard: type[Guard], file: str) -> None:
    """A misspelt hook would never be called, and the guard would seem to let everything through."""
    hooks = {name: inspect.signature(hook) for name, hook in vars(Guard).items() if not name.startswith("_")}
    for name, method in inspect.getmembers(guard, inspect.isfunction):
        if name in hooks:
            arguments = list(hooks[name].parameters)
            try:
                inspect.signature(getattr(guard.__new__(guard), name)).bind(*arguments[1:])
            except TypeError:
                raise InputError(f"{file}: write {name} as `def {name}({', '.join(arguments)})`.") from None
            if inspect.iscoroutinefunction(method) and name in ("opening", "needs_reading"):
                raise InputError(f"{file}: write {name} with a plain `def`, not async.")
        elif not name.startswith("_") and (near := get_close_matches(name, hooks, n=1, cutoff=0.85)):
            raise InputError(f"{file}: {name} is never called. Did you mean {near[0]!r}? If not, name it _{name}.")
