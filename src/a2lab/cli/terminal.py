"""Printing. Whatever an agent or a file said stays text: no markup, and no escape sequence gets through."""

import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(value: object, style: str = "") -> Text:
    return Text(_CONTROLS.sub(lambda match: ascii(match[0])[1:-1], str(value)), style=style)


def console(*, stderr: bool = False) -> Console:
    is_terminal = (sys.stderr if stderr else sys.stdout).isatty()
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=None if is_terminal else 120)


def say(value: object, style: str = "", *, stderr: bool = False) -> None:
    """Print a line unwrapped, so that paths and commands can be copied."""
    console(stderr=stderr).print(plain(value, style), soft_wrap=True)


@contextmanager
def json_lines(wanted: bool) -> Iterator[Callable[[str], None]]:
    """The only way to standard output, so that what a user's agent, guard or scenario prints cannot spoil the JSON."""
    if not (wanted and sys.stdout and sys.stderr):  # Either may have been closed.
        yield print
        return
    sys.stdout.flush()
    with open(os.dup(1), "w", encoding="utf-8", errors="backslashreplace") as real:
        os.dup2(2, 1)
        try:
            yield partial(print, file=real, flush=True)
        finally:
            sys.stdout.flush()
            os.dup2(real.fileno(), 1)


def warn(text: str) -> None:
    say(text, "yellow", stderr=True)


def complain(error: object) -> None:
    say(f"error: {error}", "red", stderr=True)


def table(columns: Iterable[str], rows: Iterable[Iterable[object]]) -> Table:
    result = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for column in columns:
        result.add_column(plain(column), overflow="fold")
    for row in rows:
        result.add_row(*(cell if isinstance(cell, Text) else plain(cell) for cell in row))
    return result
