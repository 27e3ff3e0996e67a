"""The gateway's own answers, errors and messages, in the caller's binding and version."""

import base64
import mimetypes
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any
from uuid import uuid4

from a2lab.gateway.calls import INTERNAL, INVALID_PARAMS, NO_PUSH, Call, Refusal
from a2lab.wire import Said, parts_of

NEUTRAL = "I am not able to answer that."
FAILED = "The agent could not complete the request."
NOTICE = "Notice from your own side's gateway"
_STATUSES = {400: "INVALID_ARGUMENT", 404: "NOT_FOUND", 413: "RESOURCE_EXHAUSTED", 502: "UNAVAILABLE"}
_STATUSES |= {503: "UNAVAILABLE", 504: "DEADLINE_EXCEEDED"}
_REASONS = {
    -32001: "TASK_NOT_FOUND",
    -32002: "TASK_NOT_CANCELABLE",
    NO_PUSH: "PUSH_NOTIFICATION_NOT_SUPPORTED",
    -32004: "UNSUPPORTED_OPERATION",
    -32005: "CONTENT_TYPE_NOT_SUPPORTED",
    -32006: "INVALID_AGENT_RESPONSE",
    -32007: "EXTENDED_AGENT_CARD_NOT_CONFIGURED",
    -32008: "EXTENSION_SUPPORT_REQUIRED",
    -32009: "VERSION_NOT_SUPPORTED",
    -32600: "INVALID_REQUEST",
    -32601: "METHOD_NOT_FOUND",
    INVALID_PARAMS: "INVALID_PARAMS",
    -32700: "INVALID_REQUEST",
}
Json = dict[str, Any]


def error(call: Call, refusal: Refusal) -> tuple[int, Json]:
    """The HTTP status and the body. JSON-RPC clients read only a 200, but a load balancer must see a 503."""
    if call.is_rpc:
        fault = {"code": refusal.code, "message": str(refusal)}
        status = refusal.status if refusal.status in (401, 403, 404, 429, 503) else 200
        return status, {"jsonrpc": "2.0", "id": call.id, "error": fault}
    info = {
        "@type": "type.googleapis.com/google.rpc.ErrorInfo",
        "reason": _REASONS.get(refusal.code, "INTERNAL_ERROR"),
        "domain": "a2a-protocol.org",
    }
    name = _STATUSES.get(refusal.status, "INTERNAL")
    return refusal.status, {
        "error": {"code": refusal.status, "status": name, "message": str(refusal), "details": [info]}
    }


def without_words(body: Any, status: int) -> Refusal:
    """An upstream's error as only its kind, which is all that a client acts on."""
    fault = body.get("error") if isinstance(body, dict) else None
    code = fault.get("code") if isinstance(fault, dict) else None
    if not (isinstance(code, int) and -32768 <= code <= -32000):
        text = str(fault)
        code = next((code for code, reason in _REASONS.items() if f"'{reason}'" in text), INTERNAL)
    return Refusal(FAILED, status if status >= 400 else 500, code)


def enveloped(call: Call, name: str, payload: Json) -> Json:
    """`name` is the payload's key in protocol 1.0, or empty for a Task that stands alone."""
    result = {name: payload} if name and not _has_kinds(call) else payload
    return {"jsonrpc": "2.0", "id": call.id, "result": result} if call.is_rpc else result


def message(call: Call, said: Sequence[Said], context: str, task: str = "", role: str = "agent") -> Json:
    made = {
        "messageId": str(uuid4()),
        "role": role if _has_kinds(call) else f"ROLE_{role.upper()}",
        "content" if call.is_legacy and not call.is_rpc else "parts": _parts(call, said),
    }
    return _kind(call, "message") | made | {key: id_ for key, id_ in (("contextId", context), ("taskId", task)) if id_}


def task(call: Call, said: Sequence[Said], context: str, name: str, state: str, artifact: str = "") -> Json:
    """The answer is an artifact if the task is done, and otherwise the status message."""
    spelt = f"TASK_STATE_{state.upper().replace('-', '_')}"
    if call.is_legacy:
        spelt = state if call.is_rpc else spelt.replace("CANCELED", "CANCELLED")
    made: Json = _kind(call, "task") | {"id": name, "contextId": context, "status": {"state": spelt}}
    if said and state == "completed":
        made["artifacts"] = [{"artifactId": artifact or str(uuid4()), "parts": _parts(call, said)}]
    elif said:
        made["status"]["message"] = message(call, said, context, name)
    return made


def updates(call: Call, whole: Json) -> Iterator[Json]:
    """A Task as the last events of a stream that has begun."""
    ids = {"taskId": whole["id"], "contextId": whole["contextId"]}
    for artifact in whole.get("artifacts", ()):
        update = _kind(call, "artifact-update") | ids | {"artifact": artifact, "lastChunk": True}
        yield enveloped(call, "artifactUpdate", update)
    update = _kind(call, "status-update") | ids | {"status": whole["status"]}
    yield enveloped(call, "statusUpdate", update | ({"final": True} if call.is_legacy else {}))


def attach(call: Call, payload: Json, note: str) -> None:
    """Add a guard's note to a message, or to a status."""
    said = [Said(f"\n[{note}]")]
    holder = payload["status"].get("message") if "status" in payload else payload
    if holder and isinstance(parts := parts_of(holder), list):
        parts += _parts(call, said)
    elif "status" in payload:
        payload["status"]["message"] = message(call, said, payload.get("contextId", ""))


def follow_up(call: Call, text: str, context: str, task: str) -> Call:
    """A new message to the same agent, whose reply is not streamed."""
    params = {"message": message(call, [Said(text)], context, task, "user")}
    params |= {key: call.params[key] for key in ("tenant",) if key in call.params}
    params |= {"configuration": {"blocking": True}} if call.is_legacy else {}
    if not call.is_rpc:
        return replace(call, path=call.path.removesuffix("stream").removesuffix("send") + "send", body=params)
    method = "message/send" if call.is_legacy else "SendMessage"
    return replace(call, body={"jsonrpc": "2.0", "id": str(uuid4()), "method": method, "params": params})


def _has_kinds(call: Call) -> bool:
    return call.is_legacy and call.is_rpc


def _kind(call: Call, kind: str) -> Json:
    return {"kind": kind} if _has_kinds(call) else {}


def _parts(call: Call, answer: Sequence[Said]) -> list[Json]:
    parts = []
    for said in answer:
        parts += [_kind(call, "text") | {"text": said.text}] if said.text else []
        parts += [_kind(call, "data") | {"data": data} for data in said.data]
        parts += [_file(call, name, content) for name, content in (said.files | said.links).items()]
    return parts


def _file(call: Call, name: str, content: bytes | str) -> Json:
    media = mimetypes.guess_type(name)[0] or "application/octet-stream"
    is_link = isinstance(content, str)
    value = content if isinstance(content, str) else base64.b64encode(content).decode()
    if not call.is_legacy:
        return {"url" if is_link else "raw": value, "filename": name, "mediaType": media}
    if call.is_rpc:
        return {"kind": "file", "file": {"uri" if is_link else "bytes": value, "name": name, "mimeType": media}}
    source = {"fileWithUri": value} if is_link else {"fileWithBytes": base64.b64encode(value.encode()).decode()}
    return {"file": source | {"name": name, "mimeType": media}}
