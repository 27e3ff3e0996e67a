"""Langfuse's traces and observations, as the OpenInference spans that they amount to."""

from collections.abc import Iterator
from typing import Any

from a2lab.importers.logfile import first

_KINDS = {"GENERATION": "LLM", "TOOL": "TOOL", "AGENT": "AGENT"}


def is_langfuse(record: dict[str, Any]) -> bool:
    return isinstance(record.get("observations"), list) or _is_observation(record) or _is_trace(record)


def as_spans(record: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if _is_observation(record):
        yield _span(record, {})
        return
    trace = record.get("trace") or record
    listed = record.get("observations") or trace.get("observations") or []
    observations = [each for each in listed if isinstance(each, dict)]  # A list of traces gives only their ids.
    if trace.get("id"):
        ends = [str(end) for each in observations if (end := first(each, "endTime", "end_time"))]
        times = {"startTime": trace["timestamp"], "endTime": max(ends, default=None)}
        yield _span({**trace, **times, "traceId": trace["id"], "id": f"trace-{trace['id']}", "type": "TRACE"}, trace)
    yield from (_span(each, trace) for each in observations)


def _is_observation(record: dict[str, Any]) -> bool:
    has_parent = not record.keys().isdisjoint(("parentObservationId", "parent_observation_id"))
    return "type" in record and (has_parent or (record["type"] == "GENERATION" and "traceId" in record))


def _is_trace(record: dict[str, Any]) -> bool:
    return {"id", "timestamp", "input", "output"} <= record.keys() and not record.keys().isdisjoint(
        ("projectId", "project_id", "htmlPath")
    )


def _span(observation: dict[str, Any], trace: dict[str, Any]) -> dict[str, Any]:
    trace_id = first(observation, "traceId", "trace_id") or trace["id"]
    parent = first(observation, "parentObservationId", "parent_observation_id") or f"trace-{trace_id}"
    metadata = observation.get("metadata") if isinstance(observation.get("metadata"), dict) else None
    attributes = {
        "openinference.span.kind": _KINDS.get(str(observation["type"]).upper(), "CHAIN"),
        "input.value": observation.get("input"),
        "output.value": observation.get("output"),
        "session.id": first(observation, "sessionId", "session_id") or first(trace, "sessionId", "session_id"),
        "metadata": metadata,
    }
    is_error = observation.get("level") == "ERROR"
    return {
        "traceId": trace_id,
        "spanId": observation["id"],
        "parentSpanId": None if observation["type"] == "TRACE" else parent,
        "name": observation.get("name") or "",
        "startTime": first(observation, "startTime", "start_time"),
        "endTime": first(observation, "endTime", "end_time"),
        "status": {
            "code": "ERROR" if is_error else "OK",
            "message": first(observation, "statusMessage", "status_message"),
        },
        "attributes": {key: value for key, value in attributes.items() if value is not None},
    }
