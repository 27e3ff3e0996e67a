"""From the ways in which traffic is recorded to exchanges of plain A2A objects."""

import base64
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.logfile import Record, decoded, first, shaped, stream_events
from a2lab.wire import camel, parts_of

REQUEST_METADATA = "requestMetadata"
"""The key under which a message carries the metadata that stood beside it in its request."""
_WRAPPERS = ("params", "result", "task", "tasks", "message", "msg", "statusUpdate", "artifactUpdate")
_REQUESTS = ("request_body", "requestBody", "request")
_RESPONSES = ("response_body", "responseBody", "response", "responses", "events")


@dataclass
class Exchange:
    place: str
    url: str = ""
    payloads: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    """Each with its kind: message, task, status, artifact or error."""
    card: dict[str, Any] = field(default_factory=dict)
    attributes: dict[str, Any] = field(default_factory=dict)
    context: str = ""
    ids: list[str] = field(default_factory=list)
    """Of its tasks and messages."""

    @property
    def homes(self) -> list[str]:
        """The addresses at which its card's agent answers."""
        interfaces = first(self.card, "supportedInterfaces", "supported_interfaces", "additionalInterfaces") or []
        urls = (self.url.partition("/.well-known/")[0], self.card.get("url"), *(face.get("url") for face in interfaces))
        return [str(url).rstrip("/") + "/" for url in urls if url]

    def take(self, body: Any) -> None:
        for kind, payload in _objects(body, self.place):
            if kind == "card":
                self.card = payload
            elif kind != "error" or self.payloads:
                self.payloads.append((kind, payload))
                self.context = self.context or str(payload.get("contextId") or "")
                parts = [payload, *map(camel, payload.get("history") or [])]
                names = [payload.get("id"), payload.get("taskId"), *(part.get("messageId") for part in parts)]
                self.ids += [str(name) for name in names if name]
                self.attributes |= payload.get("metadata") or {}


def is_traffic(record: Any) -> bool:
    try:
        return any(exchange.payloads or exchange.card for exchange in exchanges([("", record)]))
    except InputError:
        return "jsonrpc" in str(record)


def exchanges(records: Iterable[Record]) -> Iterator[Exchange]:
    """In the order of the file. A JSON-RPC response on a line of its own takes its request's address and ids."""
    requests: dict[str, Exchange] = {}
    for place, record in (item for outer in records for item in _unpacked(*outer)):
        if not isinstance(record, dict):
            continue
        exchange = Exchange(place)
        with shaped(place, "A2A traffic"):
            _fill(exchange, record, requests)
        yield exchange


def _fill(exchange: Exchange, record: dict[str, Any], requests: dict[str, Exchange]) -> None:
    request = record.get("request")
    exchange.url = str(first((request if isinstance(request, dict) else {}) | record, "uri", "url") or "")
    exchange.attributes = {key: value for key, value in record.items() if not isinstance(value, dict | list)}
    bodies = _bodies(record)
    call = next((body for body in map(decoded, bodies) if isinstance(body, dict) and "jsonrpc" in body), None)
    if call and "method" in call:
        requests[str(call.get("id"))] = exchange
    elif call and (asked := requests.get(str(call.get("id")))):
        exchange.url, exchange.ids = exchange.url or asked.url, [*asked.ids]
        exchange.attributes |= asked.attributes
        if isinstance(call.get("error"), dict) and asked.payloads:
            exchange.payloads.append(("error", call["error"]))
            return
    for body in bodies:
        exchange.take(body)


def _har_entries(record: dict[str, Any]) -> Any:
    return isinstance(record.get("log"), dict) and record["log"].get("entries")


def _unpacked(place: str, record: Any) -> list[Record]:
    """The exchanges of a VCR cassette, of a HAR file, or of a JSON-RPC batch."""
    items = record
    if isinstance(record, dict):
        items = record.get("interactions") or _har_entries(record) or record.get("exchanges")
    return [(f"{place}: [{n}]", item) for n, item in enumerate(items)] if isinstance(items, list) else [(place, record)]


def _bodies(record: dict[str, Any]) -> list[Any]:
    sides = [side for side in (first(record, *_REQUESTS), first(record, *_RESPONSES)) if side is not None]
    return [_body(side) for side in sides or [record]]


def _body(side: Any) -> Any:
    while isinstance(side, dict) and not _kind(camel(side)):
        if side.get("encoding") == "base64":
            return base64.b64decode(side["text"]).decode(errors="replace")
        if (inner := first(side, "body", "string", "postData", "content", "text", "payload", "data")) is None:
            break
        side = inner
    return side


def _objects(body: Any, place: str) -> Iterator[tuple[str, dict[str, Any]]]:
    body = decoded(body)
    if isinstance(body, str) and '"jsonrpc"' in body[:200] and body.lstrip().startswith("{"):
        raise ValueError("a body is not valid JSON")
    if isinstance(body, str) and re.search("^data:", body, re.MULTILINE):
        body = [data for _, data in stream_events(body, f"{place}: stream")]
    for item in body if isinstance(body, list) else [body]:
        if isinstance(item, dict):
            item = camel(item)
            if kind := _kind(item):
                yield kind, item
            elif isinstance(item.get("error"), dict):
                yield "error", item["error"]
            else:
                if isinstance(item.get("message"), dict) and isinstance(item.get("metadata"), dict):
                    item["message"] = item["message"] | {REQUEST_METADATA: item["metadata"]}
                for key in _WRAPPERS:
                    if isinstance(item.get(key), dict | list):
                        yield from _objects(item[key], place)


def _kind(data: dict[str, Any]) -> str | None:
    """Version 1.0 dropped `kind`, so objects are told by their fields."""
    is_message = "messageId" in data or data.get("kind") == "message" or str(data.get("role")).startswith("ROLE_")
    if (is_message or data.get("role") == "agent") and "role" in data and isinstance(parts_of(data), list):
        return "message"
    if isinstance(data.get("artifact"), dict) and "taskId" in data:
        return "artifact"
    if isinstance(data.get("status"), dict) and "state" in data["status"]:
        return "task" if "id" in data else "status"
    return "card" if {"name", "skills", "capabilities"} <= data.keys() else None
