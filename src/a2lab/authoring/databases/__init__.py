"""SQLite databases, built from `assets/NAME.sql` when a run first needs them. They are never in an agent's files.

A role's own database has the role's name. To give it the stock tools, import them in scenario.py and list them under
its `tools`. Checks read with `select`, and run SQL that an agent wrote with `run_sql`.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from a2lab.authoring.databases.isolation import isolated
from a2lab.hub.tools import Refused
from a2lab.hub.world import World

SHOWN_ROWS = 50
SHOWN_CHARACTERS = 20_000

Row = tuple[Any, ...]


@dataclass(frozen=True)
class Result:
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    changed: int

    def __str__(self) -> str:
        """As a table for an agent to read, which says if it is cut short."""
        lines = [" | ".join("NULL" if value is None else str(value) for value in row) for row in self.rows[:SHOWN_ROWS]]
        table = "\n".join([" | ".join(self.columns), *lines])
        whole = len(self.rows) <= SHOWN_ROWS and len(table) <= SHOWN_CHARACTERS
        count = f"{len(self.rows)} row{'' if len(self.rows) == 1 else 's'}"
        return f"{table[:SHOWN_CHARACTERS]}\n({count}{'' if whole else ', not all shown: narrow the query'})"


def describe_database(world: World) -> str:
    """List the tables of your SQLite database, with their columns."""
    return "\n".join(f"{sql};" for (sql,) in select(world, "SELECT sql FROM sqlite_master WHERE sql IS NOT NULL"))


def query_database(world: World, sql: str) -> str:
    """Run one read-only SQLite statement on your database. The first 50 rows are shown."""
    return str(run_sql(world, sql))


def update_database(world: World, sql: str) -> dict[str, int]:
    """Run one INSERT, UPDATE or DELETE on your SQLite database. It is committed at once."""
    return {"rows_changed": run_sql(world, sql, write=True).changed}


def run_sql(world: World, sql: str, database: str | None = None, *, write: bool = False) -> Result:
    """Run one untrusted statement within the limits of `statement`. Raises `Refused` if it fails or exceeds them."""
    name = database or world.role
    answer = isolated(_image(world, name), sql, write)
    if "error" in answer:
        raise Refused(f"The statement failed: {answer['error'].rstrip('.')}.")
    if write:
        world.state[f"{name}.sqlite"] = answer["image"]
    return Result(answer["columns"], answer["rows"], answer["changed"])


def select(world: World, sql: str, *parameters: Any, database: str | None = None) -> list[Row]:
    """The rows of a query that the scenario's author wrote. An agent's words go only in `parameters`."""
    with _opened(_image(world, database or world.role)) as connection:
        return connection.execute(sql, parameters).fetchall()


def select_at_start(world: World, sql: str, *parameters: Any, database: str | None = None) -> list[Row]:
    """Like `select`, on the database as it was before anyone wrote to it."""
    with _opened(_built(world.assets[f"{database or world.role}.sql"])) as connection:
        return connection.execute(sql, parameters).fetchall()


def change(world: World, sql: str, *parameters: Any, database: str | None = None) -> int:
    """Commit a statement that the scenario's author wrote, and count the rows that it changed."""
    name = database or world.role
    with _opened(_image(world, name)) as connection:
        connection.execute(sql, parameters)
        world.state[f"{name}.sqlite"] = connection.serialize()
        return connection.total_changes


def _image(world: World, name: str) -> bytes:
    return world.state.get(f"{name}.sqlite") or _built(world.assets[f"{name}.sql"])


@lru_cache(maxsize=64)
def _built(script: str) -> bytes:
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(script)
        return connection.serialize()


@contextmanager
def _opened(image: bytes) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as connection:
        connection.deserialize(image)
        connection.execute("PRAGMA foreign_keys=ON")
        yield connection
