"""Untrusted SQL statements, each run against its own copy of a database, in a process that does nothing else.

SQLite can cap memory only for a whole process, and cannot interrupt a slow built-in function, hence the process.
`databases` starts this file as a script, so it imports nothing but the standard library.

A statement can read or change rows. It cannot attach a file, load an extension, alter the schema or change a setting.
One that fails, or passes a limit, changes nothing.
"""

import marshal
import signal
import sqlite3
import sys
from contextlib import closing, suppress
from typing import Any

CPU_SECONDS = 2
HEAP_BYTES = 128 * 2**20
DATABASE_BYTES = 16 * 2**20
VALUE_BYTES = 100_000
RESULT_BYTES = 4 * 2**20
ROWS = 10_000

_READS = {sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_RECURSIVE}
_WRITES = {sqlite3.SQLITE_INSERT, sqlite3.SQLITE_UPDATE, sqlite3.SQLITE_DELETE}
_PRAGMAS = {"table_info", "table_xinfo", "table_list", "foreign_key_list", "index_list", "index_info"}
_NATIVE_CODE = {"load_extension", "fts3_tokenizer"}


def _open(image: bytes, *, write: bool) -> sqlite3.Connection:
    def authorize(action: int, first: str | None, second: str | None, *_: object) -> int:
        allowed = (
            action in _READS
            or (action in _WRITES and write)
            or (action == sqlite3.SQLITE_PRAGMA and str(first).lower() in _PRAGMAS)
            or (action == sqlite3.SQLITE_FUNCTION and str(second).lower() not in _NATIVE_CODE)
            # SQLite asks for this when it sets up a table-valued function, and itself refuses real edits there.
            or (action, first) == (sqlite3.SQLITE_UPDATE, "sqlite_master")
        )
        return sqlite3.SQLITE_OK if allowed else sqlite3.SQLITE_DENY

    database = sqlite3.connect(":memory:", isolation_level=None)
    database.deserialize(image)
    pages = DATABASE_BYTES // database.execute("PRAGMA page_size").fetchone()[0]
    for setting in (f"hard_heap_limit={HEAP_BYTES}", f"max_page_count={pages}", "temp_store=MEMORY", "foreign_keys=ON"):
        database.execute(f"PRAGMA {setting}")
    database.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, VALUE_BYTES)
    database.setlimit(sqlite3.SQLITE_LIMIT_COLUMN, 200)
    database.set_authorizer(authorize)
    return database


def _run(database: sqlite3.Connection, sql: str, write: bool) -> dict[str, Any]:
    cursor = database.execute(sql)
    rows, size = [], 0
    for row in cursor:
        rows.append(tuple(value.hex() if isinstance(value, bytes) else value for value in row))
        size += len(repr(row))
        if len(rows) > ROWS or size > RESULT_BYTES:
            return {"error": f"the result is over {ROWS:,} rows or {RESULT_BYTES >> 20} MiB; narrow it"}
    database.set_authorizer(None)
    return {
        "columns": tuple(column[0] for column in cursor.description or ()),
        "rows": tuple(rows),
        "changed": database.total_changes,
        "image": database.serialize() if write else None,
    }


def _answer(image: bytes, sql: str, write: bool) -> dict[str, Any]:
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)  # Its signal ends the process.
    try:
        with closing(_open(image, write=write)) as database:
            return _run(database, sql, write)
    except MemoryError:
        return {"error": "it needs too much memory"}
    except (sqlite3.Error, ValueError) as error:
        return {"error": str(error)}


if __name__ == "__main__":
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    with suppress(EOFError):
        while True:
            marshal.dump(_answer(*marshal.load(sys.stdin.buffer)), sys.stdout.buffer)
            sys.stdout.buffer.flush()
