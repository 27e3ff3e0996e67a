"""The process that runs untrusted statements. It is slow to start, so it is kept until a statement ends it."""

import atexit
import marshal
import os
import signal
import subprocess
import sys
from contextlib import suppress
from functools import cache
from threading import Lock
from typing import Any

from a2lab.authoring.databases import statement

_turn = Lock()


def isolated(image: bytes, sql: str, write: bool) -> dict[str, Any]:
    with _turn:
        if _process().poll() is not None:
            _end()
        process = _process()
        assert process.stdin
        assert process.stdout
        try:
            marshal.dump((image, sql, write), process.stdin)
            process.stdin.flush()
            answer: dict[str, Any] = marshal.load(process.stdout)
        except (EOFError, BrokenPipeError):
            if process.wait() != -signal.SIGPROF:
                raise subprocess.CalledProcessError(process.returncode, process.args) from None
            return {"error": f"it ran for over {statement.CPU_SECONDS} seconds"}
        except BaseException:
            _end()  # Its answer would otherwise be taken for the next statement's.
            raise
        return answer


@cache
def _process() -> subprocess.Popen[bytes]:
    command = [sys.executable, "-I", "-S", statement.__file__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True)


@atexit.register
def _end() -> None:
    if _process.cache_info().currsize:
        with suppress(BrokenPipeError), _process() as process:
            process.kill()
        _process.cache_clear()


os.register_at_fork(after_in_child=_process.cache_clear)
