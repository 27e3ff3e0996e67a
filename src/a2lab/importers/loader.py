"""From paths to transcripts: telling each file's format, and keeping one bad file from stopping the others."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any, Protocol

from a2lab.errors import InputError, NoMessages
from a2lab.importers.conversation import Conversation
from a2lab.importers.formats import (
    a2a,
    a2bench,
    adk,
    atif,
    autogen,
    chat,
    claude_session,
    codex_rollout,
    inspect_ai,
    otel,
    table,
    transcripts,
)
from a2lab.importers.logfile import LogFile, shaped
from a2lab.importers.paths import PassedOver, walk
from a2lab.importers.streams import saved
from a2lab.importers.truth.declarations import Declarations
from a2lab.record.runs import RunFolder, is_run
from a2lab.record.transcript import Transcript

Loaded = Transcript | InputError


class Format(Protocol):
    NAME: str
    """What a file in it is, as in "a Codex rollout"."""

    def recognises(self, record: Any) -> bool:
        """Whether one of a file's first records is in this format."""

    def read(self, log: LogFile) -> Iterable[Loaded]:
        """The file's conversations. A bad one is yielded as its error; a bad file raises it."""


FORMATS: list[Format] = [
    atif,
    inspect_ai,
    claude_session,
    codex_rollout,
    otel,
    adk,
    a2a,
    transcripts,
    saved,
    autogen,
    chat,
    table,
]
"""The first that recognises a file reads it."""
_PACKED = {
    b"PK\x03\x04": "a zip archive or a workbook. Unpack it, or save it as CSV. An Inspect log's name must end in .eval",
    b"\x1f\x8b": "a gzip file. Unpack it",
    b"\x28\xb5\x2f\xfd": "a zstd file. Unpack it",
    b"PAR1": "a Parquet file. Export it as JSON Lines or CSV",
    b"SQLite format 3": "a SQLite database. Export its sessions as JSON",
}
NO_MESSAGES = "holding no messages"


def load(paths: Iterable[Path], truth: Path | None = None, passed_over: PassedOver | None = None) -> Iterator[Loaded]:
    """Every conversation in these files and folders, one at a time, each with its own `source`.

    What cannot be read is yielded as an `InputError`, and the rest goes on. A bad truth file raises one.
    """
    return (item for _, item in load_by_file(paths, truth, passed_over))


def load_by_file(
    paths: Iterable[Path],
    truth: Path | None = None,
    passed_over: PassedOver | None = None,
    is_wanted: Callable[[Path], bool] = lambda _: True,
) -> Iterator[tuple[Path | None, Loaded]]:
    """As `load`, with the file or folder that each came from, and without opening those that are not wanted."""
    named = dict.fromkeys(map(Path, paths))
    declarations = Declarations(Path(truth)) if truth else None
    for found in walk(named, truth, passed_over):
        if isinstance(found, InputError):
            yield None, found
        elif is_wanted(found):
            items: Iterator[Loaded] = _guarded(found, declarations)
            for item in _with_sources(declarations.reshaped(items) if declarations else items, found):
                if isinstance(item, Transcript):
                    yield found, _settled(item, declarations)
                elif found in named or not isinstance(item, NoMessages):
                    yield found, item
                elif passed_over:
                    passed_over(found, NO_MESSAGES)
    if declarations:
        yield from ((None, error) for error in declarations.misspelt_tools())


def _settled(transcript: Transcript, declarations: Declarations | None) -> Loaded:
    if not isinstance(transcript, Conversation):
        return transcript
    try:
        if declarations:
            declarations.declare(transcript)
        return transcript.transcript()
    except InputError as error:
        return error


def _guarded(path: Path, declarations: Declarations | None) -> Iterator[Loaded]:
    try:
        with shaped(str(path), "a log that a2lab can read"):
            if path.is_dir():
                yield RunFolder(path).transcript() if is_run(path) else a2bench.read_run(path)
            elif declarations:
                columns = {str(part): name for part, name in declarations.file.columns.items()}
                yield from _read(LogFile(path, declarations.file.conversation, columns))
            else:
                yield from _read(LogFile(path))
    except OSError as error:
        yield InputError(f"{path}: cannot be read ({error.strerror}). Check its permissions.")
    except InputError as error:
        yield error


def _read(log: LogFile) -> Iterator[Loaded]:
    is_empty = True
    for item in _named(_format(log), log):
        is_empty = False
        if isinstance(item, Conversation) and not item.events:
            item = InputError(f"{log.path}: holds a conversation with no message. Export it again, or remove it.")
        elif isinstance(item, Conversation) and log.faults and not item.is_one_record:
            item.complete = False
            for agent in item.agents:
                item.gap(agent, "Some lines of its file could not be read, and may belong to it.")
        yield item
    yield from log.faults.values()
    if is_empty and not log.faults:
        raise InputError(f"{log.path}: holds no conversation. Export the log again, with its messages.")


def _named(kind: Format, log: LogFile) -> Iterator[Loaded]:
    """Each refusal says what the file was taken for, since the mistake may be that."""

    def explained(error: InputError) -> InputError:
        return type(error)(f"{error} The file looks like {kind.NAME}.")

    try:
        with shaped(str(log.path), "a log that a2lab can read"):
            yield from (explained(item) if isinstance(item, InputError) else item for item in kind.read(log))
    except InputError as error:
        raise explained(error) from None


def _format(log: LogFile) -> Format:
    if log.path.suffix.lower() == inspect_ai.SUFFIX:
        return inspect_ai
    opening = b""
    if log.path.is_file():  # A pipe can be read only once.
        with log.path.open("rb") as file:
            opening = file.read(16)
    if packed := next((what for magic, what in _PACKED.items() if opening.startswith(magic)), None):
        raise InputError(f"{log.path}: looks like {packed}.")
    if log.path.suffix.lower() in table.SUFFIXES:
        return table
    head = log.head()
    for candidate in FORMATS:
        if any(map(candidate.recognises, head)):
            return candidate
    if log.faults:
        raise next(iter(log.faults.values()))
    if log.columns:
        return table
    if any(map(transcripts.resembles, head)):
        return transcripts
    keys = ", ".join(list(dict.fromkeys(key[:30] for record in head if isinstance(record, dict) for key in record))[:8])
    found = f" (its keys are {keys})" if keys else ""
    raise InputError(
        f"{log.path}: is in no format that a2lab reads{found}. Convert it to a list of messages with `role` and "
        "`content`, or to a table of sender, recipient and text, or leave it out."
    )


def _with_sources(items: Iterator[Loaded], path: Path) -> Iterator[Loaded]:
    """A file's only conversation is named by its path, and each of several by `PATH#KEY`."""
    ahead = list(islice(items, 2))
    used = set[str]()
    for number, item in enumerate(chain(ahead, items), 1):
        if isinstance(item, Transcript):
            key = (item.key if isinstance(item, Conversation) else "") or str(number)
            while key in used:
                key = f"{key}-{number}"
            used.add(key)
            item.source = f"{path}#{key}" if len(ahead) > 1 else str(path)
        yield item
