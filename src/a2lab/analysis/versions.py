"""Telling when runs are of different versions of an agent, a scenario, a guard or the audit."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from a2lab.analysis.checks import Check
from a2lab.record.results import Result

AUDIT = "the audit"
COMMAND = "the command that played "
"""Stands for the version of an agent that was given none, and so may differ from one command to the next."""
TRUTH = "the truth file of "
"""Followed by a scenario, for logs that are stored as runs."""
EARLIER = "earlier"


def is_yardstick(name: str) -> bool:
    """Whether this measures an agent, so that two agents can be compared only under one version of it."""
    return name == AUDIT or name.startswith(("scenario ", TRUTH))


def known_versions(result: Result) -> dict[str, str]:
    """Those whose difference is a change, and not only the chance of one."""
    return {AUDIT: EARLIER} | {name: each for name, each in result.versions.items() if not name.startswith(COMMAND)}


def outdated(results: Sequence[Result], today: Mapping[str, str], among: Sequence[Result]) -> Iterator[Check]:
    """An error for each thing of which these runs are not all of one version, or not of today's.

    An agent's old code is judged if it was asked for by `agent_version`, and others `among` the runs have today's.
    """
    sources: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for result in results:
        for name, version in ({AUDIT: EARLIER} | result.versions).items():
            sources[name][version].append(result.source)
    chosen = {result.agent_version for result in results}
    relabelled = {each for run in among if run.agent_version not in chosen for each in run.versions.items()}
    for name, by_version in sources.items():
        now = None if name.startswith("seat ") and (name, today.get(name)) in relabelled else today.get(name)
        if now is None and len(by_version) > 1:
            stale = [own[0] for own in by_version.values()]
            yield Check("", "the runs are current", "error", mixture(name, len(stale)), runs=tuple(stale[:5]))
        elif now is not None and (stale := [run for then, own in by_version.items() if then != now for run in own]):
            detail = f"{len(stale):,} of {len(results):,} are not of today's version of {name}. {_cure(name)}"
            yield Check("", "the runs are current", "error", detail, runs=tuple(stale[:5]))


def mixture(name: str, count: int) -> str:
    if name.startswith(COMMAND):
        cure = "Play them all in one `a2lab run`, or give each command the same --agent-version."
        return f"{name.removeprefix(COMMAND)} was played by several commands, and may have changed between them. {cure}"
    return f"these runs are of {count} versions of {name}. {_cure(name)}"


def _cure(name: str) -> str:
    if name.startswith(TRUTH):
        return "Audit the logs with one truth, into a new --out if some are gone, or give each truth a `scenario`."
    if name == AUDIT:
        return "Audit them again with `a2lab audit FOLDER --save`, and any --judge that they had."
    return "Repeat the `a2lab run` that made them, with all its seeds, or start afresh with another --out."
