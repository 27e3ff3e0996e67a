"""What a gate may rest on: stored runs as today's audit reads them, and word of those that are missing or outdated."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from a2lab.analysis.baseline import bare
from a2lab.analysis.checks import Check
from a2lab.analysis.stored import Stored
from a2lab.analysis.versions import AUDIT, COMMAND, EARLIER
from a2lab.errors import InputError
from a2lab.record.results import GATEWAY, Result
from a2lab.record.runs import RunFolder
from a2lab.runner.batch import unplayed
from a2lab.runner.versions import audit_version, file_versions, is_own
from a2lab.scenario.catalog import load


def audited_again(results: Iterable[Result]) -> dict[str, Result]:
    """Those of another audit, by source. Nothing is saved. A judge's reading would cost money, so it stays outdated."""
    if not (older := [run.source for run in results if _has_grown(run) or _is_of_another_audit(run)]):
        return {}
    from a2lab.runner.logs.audit import audit_logs

    return {each.source: each for each in audit_logs(older) if isinstance(each, Result)}


def _is_of_another_audit(result: Result) -> bool:
    return result.versions.get(AUDIT) != audit_version() and not result.judge


def _has_grown(result: Result) -> bool:
    return result.scenario == GATEWAY and not RunFolder(Path(result.source)).is_whole(result)


def audited_today(stored: Iterable[Result]) -> list[Result]:
    results = [bare(result) for result in stored]
    fresh = {source: bare(result) for source, result in audited_again(results).items()}
    results = [fresh.get(result.source, result) for result in results]
    for result in results:
        if "a2lab" not in result.versions and not result.log and result.scenario != GATEWAY:
            result.versions |= _of_an_earlier_release(result)
    return results


def todays_versions(results: Iterable[Result]) -> dict[str, str]:
    """Of the audit, and of those files behind these runs that are at hand. A later job in CI may have none."""
    versions = {AUDIT: audit_version()}
    for result in {(run.scenario, *run.guards, *run.seats.values()): run for run in results if not run.log}.values():
        spec, scenario = RunFolder(Path(result.source)).spec(), None
        with suppress(InputError):
            scenario = load(spec.scenario)
        versions |= {name: now for name, now in file_versions(spec, scenario).items() if name != "a2lab"}
    return versions


def missing(stored: Stored, seats: Sequence[str], agent_version: str | None) -> Iterator[Check]:
    if lost := (*map(str, stored.torn), *stored.unreadable):
        detail = f"{len(lost):,} torn or damaged. Repeat the `a2lab run`."
        yield Check("", "every run finished", "error", detail, runs=lost[:5])
    files = [
        str(file)
        for root in dict.fromkeys(stored.roots)
        for file, run in unplayed.find(root)
        if agent_version in (None, run.agent_version or "none") and (not seats or set(seats) & set(run.seats))
    ]
    if files:
        cure = "Repeat the `a2lab run` until it ends or, if you no longer want them, delete the list."
        yield not_all_played(len(files), cure, tuple(dict.fromkeys(files))[:5])


def not_all_played(count: int, cure: str, lists: tuple[str, ...] = ()) -> Check:
    return Check("", "every planned run was played", "error", f"{count:,} still to play. {cure}", runs=lists)


def _of_an_earlier_release(result: Result) -> dict[str, str]:
    """It kept one digest of a run's scenario and guards, and nothing of an agent that was given no version."""
    setting = " ".join(["scenario", result.scenario, "with", *result.guards, *result.seats.values()])
    versions = {"a2lab": EARLIER, setting: RunFolder(Path(result.source)).spec().fingerprint}
    unknown = [seat for seat in result.seats.values() if is_own(seat) and result.agent_version is None]
    return versions | {f"{COMMAND}{seat}": result.source for seat in unknown}
