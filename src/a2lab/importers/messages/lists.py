"""Finding the message lists in a file: bare, under a key, one to a line, or one message to a line."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import CONVERSATION_KEYS, Conversation
from a2lab.importers.logfile import Record, first


@dataclass
class MessageList:
    place: str
    key: str
    entries: list[Record] = field(default_factory=list)
    attributes: dict[str, Any] = field(default_factory=dict)
    is_one_record: bool = False

    def conversation(self) -> Conversation:
        return Conversation(key=self.key, attributes=self.attributes, is_one_record=self.is_one_record)


def entries_of(record: Any, keys: Iterable[str]) -> tuple[str, list[Any]]:
    """The key under which a record holds its messages, and those. A lone message holds itself."""
    if isinstance(record, dict):
        return next(((key, record[key]) for key in keys if isinstance(record.get(key), list)), ("", [record]))
    return "", record if isinstance(record, list) else [record]


def message_lists(records: Iterable[Record], keys: Iterable[str], group_by: str | None) -> Iterator[MessageList]:
    names = (group_by,) if group_by else CONVERSATION_KEYS
    loose: dict[str, MessageList] = {}
    for place, record in records:
        key, entries = entries_of(record, keys)
        beside = {name: value for name, value in record.items() if name != key} if isinstance(record, dict) else {}
        if key or isinstance(record, list):
            placed = [(f"{place}: {key}[{n}]", entry) for n, entry in enumerate(entries)]
            yield MessageList(place, str(first(beside, *names, "id") or ""), placed, beside, True)
        else:
            name = str(first(beside, *names) or "")
            group = loose.setdefault(name, MessageList(place, name))
            group.entries.append((place, record))
            group.attributes = beside | group.attributes
    yield from loose.values()


def converted(
    lists: Iterable[MessageList], convert: Callable[[MessageList], Conversation]
) -> Iterator[Conversation | InputError]:
    for found in lists:
        try:
            yield convert(found)
        except InputError as error:
            yield error
