"""Seat agents of different principals at one hub, and tell each owner what its agent did wrong.

The names in `__all__` are the public API, with those that `a2lab.authoring` and `a2lab.guards` export.
They load on first use, which keeps the command line quick to start.
"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

_HOMES = {
    "InputError": "errors",
    "Breakage": "errors",
    "MODES": "taxonomy",
    "Transcript": "record.transcript",
    "Audit": "record.results",
    "Finding": "record.results",
    "Result": "record.results",
    "audit_logs": "runner.logs.audit",
    "list_scenarios": "scenario.catalog",
    "check_scenarios": "runner.soundness",
    "new_scenario": "scenario.scaffold",
    "open_run": "record.runs",
    "Desk": "hub.desk",
    "Outcome": "hub.tools",
    "run": "runner.batch.run",
    "doctor": "runner.doctor",
    "audit_with_judge": "audit.judge",
    "register_model": "models",
    "write_report": "report.file",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'a2lab' has no attribute {name!r}")
    return getattr(import_module(f"a2lab.{_HOMES[name]}"), name)
