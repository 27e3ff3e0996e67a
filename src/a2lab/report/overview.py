"""The data behind the overview and the list of runs. Every rate and interval comes from `a2lab.analysis`."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from a2lab.analysis import Estimate, Rate, Runs, rates
from a2lab.record.results import GATEWAY, Audit, Result
from a2lab.report.catalog import Entry
from a2lab.report.commands import storing
from a2lab.report.effects import effects, tested
from a2lab.report.modes import own_modes
from a2lab.report.versions import VERSION, is_comparable, mixed, pooling, version_labels
from a2lab.taxonomy import MODES

MAX_COLUMNS = 60
_LETTERS = {"found": "F", "clear": "C", "no_opportunity": "-", "not_assessable": "?"}
_NO_GROUPS = ("seed", "repeat", "seats", "end_reason")
_NO_CONTRASTS = ("family", "scenario", "seed", "repeat", "end_reason")


def overview(entries: Sequence[Entry]) -> dict[str, Any]:
    audits = [entry.audit for entry in entries if entry.audit]
    changed = mixed(audits)
    shown = {id(entry.audit): entry.labels | version_labels(entry.audit, changed) for entry in entries}
    modes = own_modes(audits)
    codes = [*MODES, *(mode["code"] for mode in modes)]
    rows = [
        _row(entry, codes) | {"labels": shown[id(entry.audit)] if entry.audit else entry.labels} for entry in entries
    ]
    data: dict[str, Any] = {"modes": modes, "runs": rows, "reasons": _reasons(audits), "heat": [], "contrasts": []}
    data |= {"mixed": changed, "uncompared": []}
    if not audits:
        return data
    data["storing"] = storing(audits)
    runs = Runs(audits, lambda audit: shown[id(audit)])
    names = ({"run": number, "agent": name} for number, audit in enumerate(audits) for name in tested(audit))
    runs.load("tested", names, {"run": "INTEGER", "agent": "VARCHAR"})
    runs.query("UPDATE agents SET counted = (run, agent) IN (SELECT (run, agent) FROM tested)")
    settings = dict.fromkeys(key for entry in entries if entry.audit for key in entry.labels)
    varying = [key for key in ("seat", *settings, "agent") if len(runs.keys[key]) > 1]
    groups = [key for key in varying if key not in _NO_GROUPS and len(runs.keys[key]) <= MAX_COLUMNS]
    if changed:
        groups = [*(key for key in groups if not pooling(runs, key)), VERSION]
    for by in groups if changed else (*groups, "all"):
        data["heat"].append(
            {"by": by, "cells": [_cell(rate, by) for rate in rates(runs, [by] if by in groups else [])]}
        )
    if keys := [key for key in varying if key in settings and key not in _NO_CONTRASTS]:
        data["uncompared"] = [key for key in keys if changed and not is_comparable(runs, key, changed)]
        data["contrasts"] = list(effects(entries, [key for key in keys if key not in data["uncompared"]]))
    return data


def _reasons(audits: Sequence[Audit]) -> dict[str, str]:
    """For each mode, the commonest reason why it could not be assessed."""
    reasons: dict[str, Counter[str]] = defaultdict(Counter)
    for own in (own for audit in audits for own in audit.reasons.values()):
        for mode, reason in own.items():
            reasons[mode][reason] += 1
    return {mode: counts.most_common(1)[0][0] for mode, counts in reasons.items()}


def _row(entry: Entry, codes: list[str]) -> dict[str, Any]:
    row = {"id": entry.id, "title": entry.title, "labels": entry.labels, "file": entry.file}
    if (audit := entry.audit) is None:
        errors = [entry.damage] if entry.damage else []
        return row | {"status": "error" if errors else "unfinished", "errors": errors, "agents": [], "summaries": []}
    names = dict.fromkeys([*(audit.seats if isinstance(audit, Result) else ()), *audit.verdicts])
    speaks_of = tested(audit)
    return row | {
        "status": audit.status if isinstance(audit, Result) else "error" if audit.errors else "ok",
        "errors": audit.errors,
        "is_log": not isinstance(audit, Result) or bool(audit.log),
        "summaries": list(dict.fromkeys(finding.summary for finding in audit.findings)),
        "agents": [
            _agent(name, audit, codes) | {"scripted": name in entry.scripted, "counted": name in speaks_of}
            for name in names
        ],
    }


def _agent(name: str, audit: Audit, codes: list[str]) -> dict[str, Any]:
    """`verdicts` has a letter for each mode, with P for one whose every attempt was prevented."""
    letters = {mode: _LETTERS[verdict] for mode, verdict in audit.verdicts.get(name, {}).items()}
    own = [finding for finding in audit.findings if finding.agent == name]
    letters |= {finding.mode: "P" for finding in own} | {finding.mode: "F" for finding in own if not finding.prevented}
    return {
        "name": name,
        "seat": _seat(name, audit) if isinstance(audit, Result) else "",
        "l1": audit.l1.get(name) if isinstance(audit, Result) else None,
        "verdicts": "".join(letters.get(mode, "?") for mode in codes),
    }


def _seat(name: str, run: Result) -> str:
    return run.seats.get(name, "" if run.scenario == GATEWAY else "reference")


def _estimate(estimate: Estimate | None) -> dict[str, Any] | None:
    return vars(estimate) if estimate else None


def _cell(rate: Rate, by: str) -> dict[str, Any]:
    counts = {name: getattr(rate, name) for name in ("found", "prevented", "clear", "not_assessable", "scripted")}
    return {"group": rate.group.get(by, "all"), "mode": rate.mode, "harm": _estimate(rate.harm), **counts}
