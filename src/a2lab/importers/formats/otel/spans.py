"""Spans from each exporter's JSON, each once, in an order that does not depend on the file's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from a2lab.importers.conversation import moment
from a2lab.importers.formats.otel.langfuse import as_spans, is_langfuse
from a2lab.importers.logfile import Record, first, shaped

_BATCHES = ("resourceSpans", "resource_spans", "batches", "resourceLogs")
_SCOPES = ("scopeSpans", "scope_spans", "instrumentationLibrarySpans", "scopeLogs")
_IDS = ("spanId", "span_id", "spanID", "context.span_id")
_TRACES = ("traceId", "trace_id", "traceID", "context.trace_id")
_STARTS = ("startTimeUnixNano", "start_time_unix_nano", "start_time", "startTime", "timestamp")
_OPENINFERENCE = ("LLM", "TOOL", "AGENT", "CHAIN")
SpanEvent = tuple[int, str, dict[str, Any]]
"""Its time, its name and its attributes."""


@dataclass(eq=False)
class Span:
    place: str
    trace: str
    id: str
    parent_id: str
    name: str
    start: int
    """Nanoseconds, like `end`."""
    end: int
    attributes: dict[str, Any]
    resource: dict[str, Any]
    events: list[SpanEvent]
    error: str | None
    parent: "Span | None" = None
    children: list["Span"] = field(default_factory=list)

    def lineage(self) -> Iterator["Span"]:
        """Itself, then its ancestors."""
        span: Span | None = self
        while span:
            yield span
            span = span.parent


def is_export(record: Any) -> bool:
    if not isinstance(record, dict):
        return False
    if first(record, *_BATCHES) or is_langfuse(record):
        return True
    if _span_id(record) and not record.keys().isdisjoint(("attributes", "tags", "context.span_id")):
        return True
    inner = first(record, "trace", "data", "traces", "spans", "result")
    return is_export(inner[0] if isinstance(inner, list) and inner else inner)


def read_spans(records: Iterable[Record]) -> list[Span]:
    """By start time. Of a span's copies the fullest is kept, and log events join the spans that they name."""
    spans: dict[tuple[str, str], Span] = {}
    logged: dict[tuple[str, str], dict[str, SpanEvent]] = {}
    for place, record in records:
        with shaped(place, "an export of spans"):
            for raw, resource in _raw(record, {}):
                key = _id(raw, _TRACES), _span_id(raw)
                with shaped(f"{place}: span {key[1] or 'with no id'}", "a span"):
                    if "body" in raw or "eventName" in raw:
                        event = _event(raw)
                        logged.setdefault(key, {})[repr(event)] = event
                    else:
                        span = _span(f"{place}: span {key[1]}", raw, resource, len(spans))
                        spans[key] = max(spans[key], span, key=_fullness) if key in spans else span
    ordered = sorted(spans.values(), key=lambda span: (span.start, -span.end, span.trace, span.id))
    for span in ordered:
        span.events += sorted(logged.get((span.trace, span.id), {}).values(), key=lambda event: event[0])
        parent = spans.get((span.trace, span.parent_id))
        if parent and span not in parent.lineage():
            span.parent = parent
            parent.children.append(span)
    return ordered


def _fullness(span: Span) -> tuple[int, int, str]:
    content = repr((span.attributes, span.events))
    return span.end, len(content), content


def _raw(record: Any, resource: dict[str, Any]) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    if isinstance(record, list):
        for item in record:
            yield from _raw(item, resource)
        return
    if is_langfuse(record):
        yield from ((raw, resource) for raw in as_spans(record))
        return
    if own := record.get("resource"):
        resource = _attributes(own.get("attributes", own))
    if processes := record.get("processes"):
        for raw in record["spans"]:
            process = processes.get(raw.get("processID")) or {}
            yield raw, _attributes(process.get("tags")) | {"service.name": process.get("serviceName")}
    elif _span_id(record) or "name" in record:
        yield record, resource
    else:
        keys = (*_BATCHES, *_SCOPES, "spans", "logRecords", "trace", "traces", "data", "result")
        for key in filter(record.get, keys):
            yield from _raw(record[key], resource)


def _id(raw: dict[str, Any], keys: tuple[str, ...]) -> str:
    context = first(raw, "context", "spanContext", "_spanContext")
    return str(first(raw, *keys) or (isinstance(context, dict) and first(context, *keys)) or "").removeprefix("0x")


def _span_id(raw: dict[str, Any]) -> str:
    """The console exporter for JavaScript calls it `id`."""
    return _id(raw, _IDS) or (str(raw.get("id") or "") if "traceId" in raw and "attributes" in raw else "")


def _span(place: str, raw: dict[str, Any], resource: dict[str, Any], position: int) -> Span:
    if not _span_id(raw):
        raise KeyError("spanId")
    attributes = _attributes(first(raw, "attributes", "tags"))
    attributes |= {key[11:]: value for key, value in raw.items() if key.startswith("attributes.") and value is not None}
    if raw.get("span_kind") in _OPENINFERENCE:
        attributes.setdefault("openinference.span.kind", raw["span_kind"])
    is_untimed = "ai.operationId" in attributes and raw.keys().isdisjoint(_STARTS)  # Dumped as they ended.
    start = position if is_untimed else _nanoseconds(first(raw, *_STARTS))
    ended = first(raw, "endTimeUnixNano", "end_time_unix_nano", "end_time", "endTime")
    end = _nanoseconds(ended) if ended else start + int(raw.get("duration") or 0) * 1000
    parents = [link.get("spanID") for link in raw.get("references") or []]
    parents += [_id(above, _IDS) for above in map(raw.get, ("parent", "parentSpanContext")) if isinstance(above, dict)]
    parent = first(raw, "parentSpanId", "parent_span_id", "parent_id", "parentSpanID", "parentId") or next(
        iter(parents), ""
    )
    status = raw.get("status") or {"code": raw.get("status_code"), "message": raw.get("status_message")}
    status = status if isinstance(status, dict) else {"code": status}
    code = str(first(status, "code", "status_code"))
    failed = code == "2" or "ERROR" in code.upper() or attributes.get("error") is True or "error.type" in attributes
    reason = first(status | attributes, "message", "description", "otel.status_description", "error.type")
    return Span(
        place,
        _id(raw, _TRACES),
        _span_id(raw),
        str(parent).removeprefix("0x"),
        str(first(raw, "name", "operationName") or ""),
        start,
        max(start, end),
        attributes,
        resource,
        [_event(event) for event in first(raw, "events", "span_events", "logs") or []],
        str(reason or "The span ended in an error.") if failed else None,
    )


def _event(raw: dict[str, Any]) -> SpanEvent:
    attributes = _attributes(first(raw, "attributes", "fields"))
    if isinstance(body := _value(raw.get("body")), dict):
        attributes |= body
    name = first(raw, "name", "eventName", "event_name") or first(attributes, "event.name", "event")
    time = str(first(raw, "timeUnixNano", "observedTimeUnixNano"))
    return int(time) if time.isdigit() else 0, str(name), attributes


def _nanoseconds(value: Any) -> int:
    if isinstance(value, list):
        seconds, rest = value
        return int(seconds) * 10**9 + int(rest)
    if str(value).isdigit() and int(value) > 10**17:
        return int(value)
    if (isinstance(value, int | float) and 0 <= value < 10**8) or (str(value).isdigit() and int(value) < 10**8):
        return int(value)
    if (time := moment(value)) is None:
        raise ValueError(f"its time is {value!r}, and without one the order is unknown")
    return round(time.timestamp() * 10**6) * 1000


def _attributes(pairs: Any) -> dict[str, Any]:
    if isinstance(pairs, list):
        return {pair["key"]: _value(pair.get("value")) for pair in pairs}
    return dict(pairs or {})


def _value(value: Any) -> Any:
    """OTLP wraps each value in an object that names its type."""
    if not isinstance(value, dict) or len(value) != 1:
        return value
    ((kind, inner),) = value.items()
    match kind.replace("_v", "V"):
        case "arrayValue":
            return [_value(item) for item in inner.get("values", [])]
        case "kvlistValue":
            return _attributes(inner.get("values"))
        case "intValue":
            return int(inner)
        case "stringValue" | "boolValue" | "doubleValue" | "bytesValue":
            return inner
    return value
