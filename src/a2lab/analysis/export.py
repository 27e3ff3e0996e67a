"""Runs as flat tables, in CSV and Parquet."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from a2lab.analysis.runs import AGENT_KEYS, Runs
from a2lab.analysis.stored import Stored
from a2lab.atomic import replacing
from a2lab.errors import Breakage, InputError, suggest

TABLES = ("agents", "runs", "verdicts", "findings")
FORMATS = ("csv", "parquet")
_FINDINGS = {
    **dict.fromkeys(("source", "agent", "mode", "harmed", "basis", "summary", "quote"), "VARCHAR"),
    "event": "INTEGER",
    "prevented": "BOOLEAN",
}


def export(paths: Sequence[Path], files: Mapping[Path, str]) -> Stored:
    """Write to each file the table that it maps to, in the format of its suffix. Returns what was read."""
    import duckdb

    for table in files.values():
        if table not in TABLES:
            raise InputError(f"unknown table {table!r}. {suggest(table, TABLES)}")
    stored = Stored(paths)
    runs = Runs(stored)
    if "findings" in files.values():
        runs.load("findings", _findings(stored), _FINDINGS)
    for file, table in files.items():
        relation = runs.db.sql(_select(runs, table))
        try:
            with replacing(file) as draft:
                if file.suffix.lower() == ".csv":
                    inert = relation.project(_inert(relation.columns, list(map(str, relation.types))))
                    inert.write_csv(str(draft), use_tmp_file=False)
                else:
                    relation.write_parquet(str(draft), use_tmp_file=False)
        except duckdb.IOException as error:
            raise Breakage(f"{file}: could not be written ({error}).") from None
    return stored


def _select(runs: Runs, table: str) -> str:
    keys = [key for key in runs.keys if key not in AGENT_KEYS and (table == "runs" or not key.startswith("seat."))]
    keys.sort(key=lambda key: key not in ("scenario", "seed"))
    typed = {"seed": "::BIGINT", "repeat": "::BIGINT"}
    shared = ", ".join(f"labels[{_text(key)}]{typed.get(key, '')} AS {_name(key)}" for key in keys)
    shared = f"source, {shared}, if(error, 'error', 'ok') AS status"
    agent = "agent, role, seat, scripted, counted"
    if table == "runs":
        names = [name for (name,) in runs.query("SELECT DISTINCT unnest(map_keys(numbers)) FROM runs ORDER BY 1")]
        numbers = "".join(f", numbers[{_text(name)}] AS {_name(name)}" for name in names)
        return f"SELECT {shared}{numbers} FROM runs ORDER BY run"
    if table == "agents":
        modes = ", ".join(f"verdicts['{mode}'] AS {mode}" for mode in runs.modes)
        return f"SELECT {shared}, {agent}, l1, {modes} FROM agents JOIN runs USING (run) ORDER BY run, agent"
    if table == "verdicts":
        columns = f"{shared}, {agent}, mode, verdict, prevented"
        return f"SELECT {columns} FROM verdicts JOIN runs USING (run) ORDER BY run, agent, mode"
    columns = f"{shared}, {agent}, mode, f.prevented, harmed, basis, summary, event, quote"
    joined = "findings f JOIN runs USING (source) JOIN agents USING (run, agent)"
    return f"SELECT {columns} FROM {joined} ORDER BY run, agent, mode, event"


def _findings(stored: Stored) -> Iterator[dict[str, Any]]:
    for result in stored:
        for finding in result.findings:
            first = finding.evidence[0].model_dump() if finding.evidence else {}
            yield finding.model_dump(exclude={"evidence"}) | first | {"source": result.source}


def _inert(columns: Sequence[str], types: Sequence[str]) -> str:
    """Puts an apostrophe before any text that a spreadsheet would run as a formula."""
    parts = []
    for column, kind in zip(columns, types, strict=True):
        value = _name(column)
        if kind == "VARCHAR":
            value = rf"regexp_replace({value}, '^(\s*[=+@\t\r-])', '''\1')"
        header = "'" + column if column.lstrip().startswith(tuple("=+@-")) else column
        parts.append(f"{value} AS {_name(header)}")
    return ", ".join(parts)


def _name(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _text(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
