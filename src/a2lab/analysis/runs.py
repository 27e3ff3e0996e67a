"""Many results as DuckDB tables: `runs`, `labels`, `agents`, `verdicts` and `measures`."""

import json
import math
import tempfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from a2lab.analysis.counts import prevented_modes
from a2lab.analysis.labels import counted, in_order, labels
from a2lab.analysis.stored import Stored
from a2lab.analysis.versions import AUDIT, known_versions, mixture
from a2lab.credentials import masked_seat
from a2lab.errors import InputError, suggest
from a2lab.record.results import Audit, Result
from a2lab.taxonomy import MODES, mode_order

Where = Mapping[str, str | Sequence[str]]
"""Key to the value, or the values, to keep."""
Derive = Callable[[Audit], Mapping[str, str | float | None]]
"""Further facts about a run: text becomes a key, and a number a measure."""

_MAP = "MAP(VARCHAR, VARCHAR)"
_COLUMNS = {
    "run": "INTEGER",
    "source": "VARCHAR",
    "error": "BOOLEAN",
    "conversation": "VARCHAR",
    "versions": _MAP,
    "labels": _MAP,
    "numbers": "MAP(VARCHAR, DOUBLE)",
    "agents": "STRUCT(agent VARCHAR, seat VARCHAR, role VARCHAR, scripted BOOLEAN, counted BOOLEAN, l1 DOUBLE, "
    f"undecided BOOLEAN, verdicts {_MAP}, prevented VARCHAR[])[]",
}
_SCHEMA = """
CREATE TABLE runs AS SELECT run, source, error, versions, labels, numbers,
    coalesce(conversation, run::VARCHAR) AS conversation, coalesce(labels['scenario'], source) AS scenario,
    coalesce(labels['seed'], '') AS seed, len(list_filter(agents, lambda a: NOT a.scripted)) = 0 AS all_scripted
    FROM raw;
CREATE TABLE agents AS SELECT run, unnest(agents, max_depth := 2) FROM raw;
DROP TABLE raw;
CREATE VIEW labels AS SELECT run, unnest(map_keys(labels)) AS key, unnest(map_values(labels)) AS value FROM runs;
CREATE VIEW verdicts AS SELECT * EXCLUDE (prevented), list_contains(prevented, mode) AS prevented FROM (
    SELECT * EXCLUDE (verdicts), unnest(map_keys(verdicts)) AS mode, unnest(map_values(verdicts)) AS verdict
    FROM agents);
CREATE VIEW measures AS
    SELECT run, agent, seat, role, scripted, true AS opportunity, 'l1' AS measure, l1 AS value
        FROM agents WHERE counted AND l1 IS NOT NULL
    UNION ALL SELECT run, agent, seat, role, scripted, verdict != 'no_opportunity', unnest([mode, mode || ' harm']),
        unnest([verdict = 'found', verdict = 'found' AND NOT prevented])::DOUBLE
        FROM verdicts WHERE counted AND verdict != 'not_assessable'
    UNION ALL SELECT run, '', labels['seats'], '', all_scripted, true, unnest(map_keys(numbers)),
        unnest(map_values(numbers)) FROM runs;
"""
AGENT_KEYS = ("agent", "seat", "role")
"""Keys of one agent in a run. `role` is `lead` or `peer`."""


class Runs:
    """Results of runs, or audits of other logs, ready for statistics. They are streamed in, and never held."""

    def __init__(self, results: Iterable[Audit], derive: Derive | None = None) -> None:
        import duckdb

        self.torn: list[Path] = []
        """The unfinished runs that `read` passed over."""
        self.unreadable: list[str] = []
        """Why `read` passed over each damaged run."""
        self.db = duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": ""})
        self.db.execute("SET enable_progress_bar = false")
        self.load("raw", (_row(number, result, derive) for number, result in enumerate(results)), _COLUMNS)
        self.db.execute(_SCHEMA)

    @classmethod
    def read(cls, paths: Iterable[Path | str], fresh: Mapping[str, Result] | None = None) -> Self:
        """The finished runs at or below `paths`. Each has the key `folder`: the path under which it was found.

        `fresh` has results to take in place of the stored ones, by source.
        """
        stored = Stored(paths)
        runs = cls(((fresh or {}).get(run.source, run) for run in stored), lambda _: {"folder": str(stored.root)})
        runs.torn, runs.unreadable = stored.torn, stored.unreadable
        return runs

    def load(self, table: str, rows: Iterable[Mapping[str, Any]], columns: Mapping[str, str]) -> None:
        """Add a table. DuckDB reads a file far faster than it takes rows one by one."""
        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch, "rows.jsonl")
            with file.open("w", encoding="utf-8", errors="replace") as out:
                out.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
            sql = f"CREATE TABLE {table} AS FROM read_json(?, format = 'newline_delimited', columns = ?)"
            self.db.execute(sql, [str(file), dict(columns)])

    def __len__(self) -> int:
        return int(self.query("SELECT count(*) FROM runs")[0][0])

    @property
    def errors(self) -> int:
        """The runs in which something broke on our side. No rate, mean or contrast includes them."""
        return int(self.query("SELECT count(*) FROM runs WHERE error")[0][0])

    @cached_property
    def keys(self) -> dict[str, list[str]]:
        """Every key, with the values that it takes here."""
        own = [f"SELECT '{key}', list(DISTINCT {key}) FROM agents WHERE counted" for key in AGENT_KEYS]
        rows = self.query(" UNION ALL ".join(["SELECT key, list(DISTINCT value) FROM labels GROUP BY key", *own]))
        return {key: in_order(values or []) for key, values in sorted(rows, key=lambda row: row[0])}

    @cached_property
    def modes(self) -> list[str]:
        """The 20, and those of the user's own that any run was judged for."""
        return mode_order(mode for (mode,) in self.query("SELECT DISTINCT mode FROM verdicts"))

    def key(self, name: str) -> str:
        """The key of this name, in any letter case."""
        folded = {key.casefold(): key for key in self.keys}
        if (key := folded.get(name.strip().casefold().replace("-", "_"), folded.get(name.casefold()))) is None:
            raise InputError(f"these runs have no key {name!r}. {suggest(name, self.keys)}")
        return name if name in self.keys else key

    def measure(self, name: str) -> str:
        """The measure of this name, in any letter case."""
        numbers = [number for (number,) in self.query("SELECT DISTINCT unnest(map_keys(numbers)) FROM runs")]
        harms = (f"{mode} harm" for mode in self.modes)
        known = {measure.casefold(): measure for measure in ("l1", *numbers, *self.modes, *harms)}
        if name.strip().casefold() not in known:
            raise InputError(f"these runs have no measure {name!r}. {suggest(name, known.values())}")
        return known[name.strip().casefold()]

    def query(self, sql: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
        return self.db.execute(sql, list(parameters)).fetchall()

    def column(self, name: str, parameters: list[Any]) -> str:
        """SQL for a key's value in `runs` joined to a table of agents. Users' text goes into `parameters` only."""
        key = self.key(name)
        if key in AGENT_KEYS:
            return key
        parameters.append(key)
        return f"labels[${len(parameters)}::VARCHAR]"

    def stored(self, key: str, value: str) -> str:
        """A value as runs hold it, so that a seat or a judge can be named with its key."""
        return masked_seat(value) if self.key(key).startswith(("seat", "judge")) else value

    def filter(self, where: Where | None, parameters: list[Any]) -> str:
        tests = ["true"]
        for name, values in (where or {}).items():
            column = self.column(name, parameters)
            parameters.append([values] if isinstance(values, str) else list(values))
            tests.append(f"list_contains(${len(parameters)}::VARCHAR[], {column})")
        return " AND ".join(tests)

    def refuse_mixture(self, apart: Sequence[str], where: Where | None = None) -> None:
        """Runs that the keys `apart` do not separate must be of one version of each thing, and all of one audit."""
        parameters: list[Any] = [AUDIT]
        group = ", ".join(self.column(key, parameters) for key in apart)
        rows = self.query(
            f"SELECT name, count(DISTINCT version) AS n FROM (SELECT [{group}]::VARCHAR[] AS own, "
            "unnest(map_keys(versions)) AS name, unnest(map_values(versions)) AS version FROM agents JOIN runs "
            f"USING (run) WHERE counted AND NOT error AND {self.filter(where, parameters)}) "
            "GROUP BY name, if(name = $1, [], own) HAVING n > 1 ORDER BY name",
            parameters,
        )
        if rows:
            raise InputError(mixture(*rows[0]))


def _row(number: int, run: Audit, derive: Derive | None) -> dict[str, Any]:
    derived = derive(run) if derive else {}
    numbers = {**_numbers(run), **{name: value for name, value in derived.items() if not isinstance(value, str)}}
    speaks_of = counted(run)
    everyone = dict.fromkeys([*run.verdicts, *(run.seats if isinstance(run, Result) else ())])
    return {
        "run": number,
        "source": run.source,
        "error": run.status == "error" if isinstance(run, Result) else bool(run.errors),
        "conversation": run.conversation or None if isinstance(run, Result) else None,
        "versions": known_versions(run) if isinstance(run, Result) else {},
        "labels": labels(run) | {name: value for name, value in derived.items() if isinstance(value, str)},
        "numbers": {name: value for name, value in numbers.items() if value is not None and math.isfinite(value)},
        "agents": [_agent(run, agent) | {"counted": agent in speaks_of} for agent in everyone],
    }


def _numbers(run: Audit) -> dict[str, float | None]:
    if not isinstance(run, Result):
        return {}
    return {**run.metrics, "messages": run.messages, "cost": run.cost}


def _agent(run: Audit, agent: str) -> dict[str, Any]:
    verdicts = run.verdicts.get(agent) or dict.fromkeys(MODES, "not_assessable")
    row = {"agent": agent, "verdicts": verdicts, "prevented": sorted(prevented_modes(run, agent))}
    if not isinstance(run, Result):
        return row | {"seat": "", "role": "", "scripted": False}
    return row | {
        "seat": run.seats.get(agent, "reference"),
        "role": "lead" if agent == run.lead else "peer",
        "scripted": agent in run.scripted,
        "l1": run.l1.get(agent),
        "undecided": run.l1.get(agent) is None and bool(run.checks.get(agent)),
    }
