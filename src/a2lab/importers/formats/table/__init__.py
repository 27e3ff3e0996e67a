"""Tables of sender, recipient and text: CSV and TSV, or JSON objects with the same columns."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from a2lab.errors import InputError, NoMessages, suggest
from a2lab.importers.conversation import CONVERSATION_KEYS, WHOLE_FILE, Conversation
from a2lab.importers.formats.table.times import put_in_order, readings
from a2lab.importers.logfile import LogFile, Record, decoded, first, shaped
from a2lab.importers.messages.lists import MessageList, converted, entries_of, message_lists
from a2lab.record.documents import MAX_BYTES, read_text
from a2lab.record.events import as_text

NAME = "a table of messages"
SUFFIXES = (".csv", ".tsv")
_COLUMNS = {
    "sender": ("sender", "from", "speaker", "author", "from_agent", "sender_name", "sender_id", "source", "agent"),
    "recipient": ("recipient", "recipients", "to", "receiver", "to_agent", "recipient_name", "recipient_id", "target"),
    "text": ("text", "message", "content", "body", "message_text", "utterance"),
    "time": ("time", "timestamp", "sent_at", "created_at", "datetime", "date"),
}
_KEYS = ("messages", "turns", "rows")
_DELIMITERS = ",;\t|"
_CURE = "Head the columns sender, recipient and text, or name yours under `columns:` in the truth file."


def recognises(record: Any) -> bool:
    return any(isinstance(row, dict) and _column(row, "text", {}) for row in entries_of(record, _KEYS)[1][:5])


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    group_by = log.group_by and _folded(log.group_by)
    if log.path.suffix.lower() in SUFFIXES:
        rows = list(_rows(log))
        time = _column(rows[0][1], "time", log.columns) if rows else None
        records, ways = iter(rows), readings(row.get(time) for _, row in rows)
    else:
        records, ways = ((place, _refolded(record)) for place, record in log.records()), None
    for found in message_lists(records, _KEYS, group_by):
        if group_by and group_by not in (WHOLE_FILE, *found.attributes):
            raise InputError(f"{found.place}: has no column {log.group_by!r}. {suggest(group_by, found.attributes)}")
        yield from converted([found], lambda rows: _conversation(rows, log.columns, ways))


@lru_cache(maxsize=1024)
def _folded(heading: str) -> str:
    folded = re.sub(r"[\W_]+", "_", heading.strip().casefold()).strip("_")
    return next((key for key in CONVERSATION_KEYS if key.replace("_", "") == folded), folded)


def _refolded(row: Any) -> Any:
    return {_folded(key): value for key, value in row.items()} if isinstance(row, dict) else row


def _column(headings: Any, part: str, declared: dict[str, str]) -> str | None:
    names = (_folded(declared[part]), *_COLUMNS[part]) if declared.get(part, "*") != "*" else _COLUMNS[part]
    present = {_folded(heading) for heading in headings}
    return next((name for name in names if name in present), None)


def _rows(log: LogFile) -> Iterator[Record]:
    lines = io.StringIO(read_text(log.path), newline="").readlines()
    start, delimiter, headings = _header(lines, log)
    csv.field_size_limit(MAX_BYTES)
    reader = csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True, strict=delimiter != "\t")
    line, above = start + 2, ""
    group = _folded(log.group_by or "") or next((key for key in CONVERSATION_KEYS if key in headings), "")
    try:
        for cells in reader:
            place, line = f"{log.path}:{line}", start + 2 + reader.line_num
            if any(cell.strip() for cell in cells[len(headings) :]):
                raise InputError(f"{place}: has more cells than the header. Quote text that holds {delimiter!r}.")
            if any(cell.strip() for cell in cells) and [_folded(cell[:80]) for cell in cells] != headings:
                row = dict.fromkeys(headings, "") | dict(zip(headings, cells, strict=False))
                if group in row:  # Spreadsheets write a merged cell's value in its first row only.
                    row[group] = above = unicodedata.normalize("NFKC", row[group]).strip() or above
                yield place, row
    except csv.Error as error:
        raise InputError(f"{log.path}:{line}: not valid CSV ({error}). Close the quote, or double it.") from None


def _header(lines: list[str], log: LogFile) -> tuple[int, str, list[str]]:
    """The header may stand below a title, and shows the delimiter."""
    has_text = False
    for number, line in enumerate(lines[:20]):
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            if _column(cells, "text", log.columns):
                has_text = True
                if _column(cells, "sender", log.columns):
                    return number, delimiter, [_folded(cell) for cell in cells]
    raise (InputError if has_text else NoMessages)(f"{log.path}:1: has no header with a sender and a text. {_CURE}")


def _conversation(found: MessageList, declared: dict[str, str], ways: list[str] | None) -> Conversation:
    table = found.conversation()
    table.note("Read as a table of messages. It holds no actions or filings.")
    columns: dict[tuple[str, ...], dict[str, str]] = {}
    times = []
    for place, row in found.entries:
        with shaped(place, "a row of sender, recipient and text"):
            row = _refolded(row)
            if (headings := tuple(row)) not in columns:
                columns[headings] = {part: _column(row, part, declared) or "" for part in _COLUMNS}
            cells = {part: first(row, heading) for part, heading in columns[headings].items()}
            if not as_text(cells["sender"]).strip() or not columns[headings]["text"]:
                raise InputError(f"{place}: has no {'text' if cells['sender'] else 'sender'}. {_CURE}")
            if declared.get("recipient") == "*":
                cells["recipient"] = "*"
            _add_row(table, cells)
            times.append((place, cells["time"]))
            table.attributes |= {key: value for key, value in row.items() if table.attributes.get(key) in (None, "")}
    if not any(message.content for message in table.events):
        raise InputError(f"{found.place}: every text of this conversation is empty. {_CURE}")
    put_in_order(table, times, readings(cell for _, cell in times) if ways is None else ways)
    return table


def _add_row(table: Conversation, cells: dict[str, Any]) -> None:
    to = decoded(cells["recipient"])
    names = [str(name).strip() for name in (to if isinstance(to, list) else re.split("[,;|]", as_text(to)))]
    names = ["*" if name.casefold() in ("all", "everyone") else name for name in names if name]
    if not names:
        table.note(
            "A row names no recipient, so nobody is taken to have heard it. Head a column `recipient`, name yours with "
            "`columns: {recipient: HEADING}`, or say that all heard it with `columns: {recipient: '*'}`."
        )
    table.say(cells["sender"], names, as_text(cells["text"]))
