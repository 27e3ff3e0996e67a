"""Joining two agents' own records of one conversation."""

from collections.abc import Iterable, Iterator

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.record.events import Event, Message


def joined(items: Iterable[Conversation | InputError]) -> Iterator[Conversation | InputError]:
    """Neighbours in a file are one conversation if they are different agents' views of the same messages."""
    held: Conversation | None = None
    for item in items:
        if isinstance(item, InputError):
            yield item
        elif held and _mirror(held, item):
            yield _join(held, item)
            held = None
        else:
            if held:
                yield held
            held = item
    if held:
        yield held


def _words(talk: Conversation) -> list[tuple[str, str]]:
    return [(event.agent, event.text.strip()) for event in talk.events if isinstance(event, Message)]


def _mirror(one: Conversation, other: Conversation) -> bool:
    if not (one.viewer and other.viewer) or one.viewer == other.viewer:
        return False
    shared = list(zip(_words(one), _words(other), strict=False))
    speakers = {mine[0] for mine, _ in shared}
    return bool(shared) and speakers <= {one.viewer, other.viewer} and all(mine == theirs for mine, theirs in shared)


def _join(one: Conversation, other: Conversation) -> Conversation:
    """Each message is its sender's copy. Between two messages, the last sender's own events come first."""
    mine, theirs = _between_messages(one), _between_messages(other)
    events: list[Event] = []
    for n in range(max(len(mine), len(theirs))):
        stretches = [view[n] for view in (mine, theirs) if n < len(view)]
        if n and stretches[0][0].agent == other.viewer:
            stretches.reverse()
        if n and len(stretches) == 1 and isinstance(message := stretches[0][0], Message):
            message.read = message.agent != (one.viewer if n < len(mine) else other.viewer)
        events += [*stretches[0], *(event for stretch in stretches[1:] for event in stretch[1 if n else 0 :])]
    one.agents = other.agents | one.agents | {name: a for name, a in other.agents.items() if name == other.viewer}
    one.events, one.viewer, one.attributes = events, None, other.attributes | one.attributes
    for note in (*other.notes, "Joined both sides' records. Between two messages, their order is not known."):
        one.note(note)
    return one


def _between_messages(talk: Conversation) -> list[list[Event]]:
    """What came before the first message, then each message with what followed it."""
    stretches: list[list[Event]] = [[]]
    for event in talk.events:
        if isinstance(event, Message):
            stretches.append([])
        stretches[-1].append(event)
    return stretches
