"""Seat agents of different principals at one hub, and tell each owner what its agent did wrong.

The names in `__all__` are the public API, with those that `a2lab.authoring` and `a2lab.guards` export.
They load on first use, which keeps `import a2lab` quick. `__init__.pyi` gives their types.
"""

from importlib import import_module

__version__ = "0.1.0"

_HOMES = {
    "Contrast": "analysis",
    "Rate": "analysis",
    "GateReport": "analysis.summaries",
    "audit_transcript": "api.audit",
    "Calibration": "api.calibrate",
    "calibrate": "api.calibrate",
    "gate": "api.gate",
    "RunOptions": "api.run",
    "run": "api.run",
    "run_async": "api.run",
    "compare": "api.statistics",
    "rates": "api.statistics",
    "audit_with_judge": "audit.judge",
    "Breakage": "errors",
    "InputError": "errors",
    "Desk": "hub.desk",
    "Outcome": "hub.tools",
    "register_model": "models",
    "Probed": "probe",
    "probe_agent": "probe",
    "Audit": "record.results",
    "Finding": "record.results",
    "Result": "record.results",
    "open_run": "record.runs",
    "Transcript": "record.transcript",
    "write_report": "report.file",
    "doctor": "runner.doctor",
    "audit_logs": "runner.logs.audit",
    "check_scenarios": "runner.soundness",
    "list_scenarios": "scenario.catalog",
    "new_scenario": "scenario.scaffold",
    "MODES": "taxonomy",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'a2lab' has no attribute {name!r}")
    return getattr(import_module(f"a2lab.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
