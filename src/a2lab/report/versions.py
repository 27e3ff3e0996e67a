"""Keeping apart, on the overview, the runs of different versions of an agent, a scenario, a guard or the audit."""

from collections import defaultdict
from collections.abc import Container, Iterable

from a2lab.analysis import Runs
from a2lab.analysis.versions import is_yardstick, known_versions, mixture
from a2lab.errors import InputError
from a2lab.record.results import Audit, Result

VERSION = "versions played"
"""The key that tells them apart. With its space, it can be the name of no condition."""
_LABELLED = "the agent"
_OF_THE_AGENT = ("agent_version", "seats", "folder")


def mixed(audits: Iterable[Audit]) -> dict[str, str]:
    """Each thing of which the runs that ended well are of several versions, and what to say of it."""
    seen: dict[str, set[str]] = defaultdict(set)
    for run in (audit for audit in audits if isinstance(audit, Result) and audit.status != "error"):
        for name, version in _versions(run).items():
            seen[name].add(version)
    changed = {name: mixture(name, len(seen[name])) for name in sorted(seen) if len(seen[name]) > 1}
    if _LABELLED in changed:
        changed[_LABELLED] = f"these runs have {len(seen[_LABELLED])} values of `--agent-version`."
    return changed


def version_labels(audit: Audit | None, changed: Container[str]) -> dict[str, str]:
    if not changed:
        return {}
    own = _versions(audit) if isinstance(audit, Result) else {}
    return {VERSION: " + ".join(own[name] for name in sorted(own) if name in changed) or "unchanged"}


def is_comparable(runs: Runs, key: str, changed: Iterable[str]) -> bool:
    """An agent's versions can be set against each other. Any other setting would get the credit for the change."""
    return key in _OF_THE_AGENT and not any(map(is_yardstick, changed)) and not pooling(runs, key)


def pooling(runs: Runs, key: str) -> bool:
    """Whether some value of the key has runs of several versions."""
    try:
        runs.refuse_mixture([key])
    except InputError:
        return True
    parameters: list[object] = []
    group, label = (runs.column(name, parameters) for name in (key, "agent_version"))
    return bool(
        runs.query(
            f"SELECT 1 FROM agents JOIN runs USING (run) WHERE counted AND NOT error GROUP BY {group} "
            f"HAVING count(DISTINCT {label}) > 1",
            parameters,
        )
    )


def _versions(run: Result) -> dict[str, str]:
    return known_versions(run) | {_LABELLED: run.agent_version or "none"}
