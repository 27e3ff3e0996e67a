"""An OTLP endpoint over HTTP, on loopback. It keeps spans and their log events by trace, until they are asked for."""

import asyncio
import base64
import json
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from google.protobuf.json_format import MessageToDict
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from a2lab.errors import InputError
from a2lab.hub.serve import serve_tcp
from a2lab.importers.formats.otel.dialects import translate
from a2lab.importers.formats.otel.spans import Span, read_spans
from a2lab.importers.formats.otel.tree import is_tool
from a2lab.importers.logfile import Record

MAX_EXPORT_BYTES = 64 * 2**20
MAX_KEPT_BYTES = 256 * 2**20
_PROTOBUF, _JSON = "application/x-protobuf", "application/json"
_SIGNALS: dict[str, tuple[Any, str, str, str]] = {
    "traces": (ExportTraceServiceRequest, "resourceSpans", "scopeSpans", "spans"),
    "logs": (ExportLogsServiceRequest, "resourceLogs", "scopeLogs", "logRecords"),
}
_CONVERSATION = ("conversation.id", "session.id", "session_id", "thread_id", "context_id")


@dataclass
class _Trace:
    records: list[Record] = field(default_factory=list)
    conversations: set[str] = field(default_factory=set)
    size: int = 0


class Receiver:
    def __init__(self) -> None:
        self.url = ""
        self.tool_users: set[str] = set()
        """The services from which a tool's span has come."""
        self.losses = 0
        """How many exports could not be read, and how many traces were dropped for want of room."""
        self.app = Starlette(
            routes=[Route("/v1/{signal}", self._export, methods=["POST"])], max_body_size=MAX_EXPORT_BYTES
        )
        self._traces: dict[str, _Trace] = {}
        self._size = 0
        self._news = asyncio.Event()

    def spans(self, trace: str) -> list[Span]:
        return _read(self._traces[trace].records) if trace in self._traces else []

    def traces_naming(self, conversation: str) -> list[str]:
        return [key for key, trace in self._traces.items() if conversation in trace.conversations]

    def forget(self, traces: Iterable[str]) -> None:
        self._size -= sum(self._traces.pop(key).size for key in set(traces) & self._traces.keys())

    async def news(self, seconds: float) -> None:
        """Return after the next export, or after this long."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._news.wait(), seconds)

    async def _export(self, request: Request) -> Response:
        form = request.headers.get("content-type", "").partition(";")[0].strip().lower()
        if form not in (_PROTOBUF, _JSON):
            return PlainTextResponse(f"Send {_PROTOBUF} or {_JSON}.", 415)
        if (signal := request.path_params["signal"]) in _SIGNALS:
            try:
                body = _unpacked(await request.body(), request.headers.get("content-encoding", "identity"))
                for trace, record in _records(signal, body, form):
                    self._keep(trace, record)
            except (InputError, DecodeError, zlib.error, AttributeError, TypeError, ValueError, RecursionError) as why:
                self.losses += 1
                return PlainTextResponse(f"This is no OTLP export of {signal}: {why}"[:400], 400)
            self._news.set()
            self._news = asyncio.Event()
        elif signal != "metrics":  # One variable points all three signals here.
            return PlainTextResponse("Export to /v1/traces.", 404)
        return Response(b"{}" if form == _JSON else b"", media_type=form)

    def _keep(self, key: str, record: Record) -> None:
        spans, trace, size = _read([record]), self._traces.setdefault(key, _Trace()), len(repr(record))
        trace.records.append(record)
        trace.size += size
        self._size += size
        for span in spans:
            trace.conversations |= {str(v) for name, v in span.attributes.items() if name.endswith(_CONVERSATION)}
            if is_tool(span):
                self.tool_users.add(service_of(span))
        while self._size > MAX_KEPT_BYTES:
            self.forget([next(iter(self._traces))])
            self.losses += 1


@asynccontextmanager
async def receiving(port: int) -> AsyncIterator[Receiver]:
    """Port 0 is any free one."""
    receiver = Receiver()
    async with serve_tcp(receiver.app, port=port) as receiver.url:
        yield receiver


def service_of(span: Span) -> str:
    return str(span.resource.get("service.name"))


def _read(records: list[Record]) -> list[Span]:
    translate(spans := read_spans(records))
    return spans


def _unpacked(body: bytes, encoding: str) -> bytes:
    if encoding == "identity":
        return body
    plain = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, MAX_EXPORT_BYTES + 1)
    if len(plain) > MAX_EXPORT_BYTES:
        raise ValueError(f"it unpacks to over {MAX_EXPORT_BYTES // 2**20} MiB")
    return plain


def _records(signal: str, body: bytes, form: str) -> Iterator[tuple[str, Record]]:
    """Each span or log event with its resource, and its trace's id. Protobuf's own JSON would have ids in base 64."""
    message, batches, scopes, items = _SIGNALS[signal]
    export: Any = json.loads(body) if form == _JSON else MessageToDict(message.FromString(body))
    for batch in export.get(batches) or ():
        for item in (item for scope in batch.get(scopes) or () for item in scope.get(items) or ()):
            for key in item.keys() & {"traceId", "spanId", "parentSpanId"}:
                item[key] = item[key].lower() if form == _JSON else base64.b64decode(item[key]).hex()
            if item.get("traceId") and (signal == "traces" or item.keys() & {"body", "eventName"}):
                yield item["traceId"], ("an export", {"resource": batch.get("resource"), items: [item]})
