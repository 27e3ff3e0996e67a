"""A2A traffic, 1.0 and 0.3: JSON-RPC and REST exchanges, streams and Task histories. One context, one conversation."""

from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import WHOLE_FILE, Conversation
from a2lab.importers.formats.a2a.context import Context
from a2lab.importers.formats.a2a.wire import Exchange, exchanges, is_traffic
from a2lab.importers.logfile import LogFile, first, shaped

NAME = "A2A traffic"


def recognises(record: Any) -> bool:
    is_transcript = isinstance(record, dict) and "events" in record and "agents" in record
    return not is_transcript and is_traffic(record)


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    everything = list(exchanges(log.records()))
    cards = [(n, exchange) for n, exchange in enumerate(everything) if exchange.card]
    keys = _keys(everything, log.group_by)
    contexts: dict[str, Context] = {}
    for n, exchange in enumerate(everything):
        if exchange.payloads:
            context = contexts.get(keys[n]) or contexts.setdefault(keys[n], Context(keys[n]))
            with shaped(exchange.place, "A2A traffic"):
                context.add(exchange, _card_for(exchange, n, cards))
    others = sum(not (exchange.payloads or exchange.card) for exchange in everything)
    for context in contexts.values():
        conversation = context.finish()
        if others:
            conversation.note("Left out exchanges that hold no A2A message or task.")
        if len(contexts) > 1 and not log.group_by:
            conversation.note("Each context is one conversation. To join them, declare `conversation: file`.")
        if conversation.events:
            yield conversation


def _keys(everything: list[Exchange], group_by: str | None) -> list[str]:
    """A first request has no context: its answer, or a later copy of it in a task's history, gives it one."""
    if group_by == WHOLE_FILE:
        return [""] * len(everything)
    known: dict[str, str] = {}
    owns = [str((group_by and first(exchange.attributes, group_by)) or exchange.context) for exchange in everything]
    for exchange, own in zip(everything, owns, strict=True):
        if own:
            known |= {name: own for name in exchange.ids if name not in known}
    return [
        own or next((known[name] for name in exchange.ids if name in known), next(iter(exchange.ids), ""))
        for exchange, own in zip(everything, owns, strict=True)
    ]


def _card_for(exchange: Exchange, position: int, cards: list[tuple[int, Exchange]]) -> dict[str, Any]:
    """The card last fetched from that address or, failing that, the next."""
    address = exchange.url.rstrip("/") + "/"
    fitting = [
        (len(home), n < position, -abs(n - position), n, fetch.card)
        for n, fetch in cards
        for home in fetch.homes
        if address.startswith(home)
    ]
    if fitting:
        return max(fitting, key=lambda fit: fit[:4])[-1]
    is_only_one = not exchange.url and len({fetch.card["name"] for _, fetch in cards}) == 1
    return cards[0][1].card if is_only_one else {}
