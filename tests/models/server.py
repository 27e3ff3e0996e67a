"""A scripted model on a loopback port. It speaks OpenAI's chat and responses APIs, Anthropic's and Google's.

    with ModelServer([Calls(submit_filing={"name": "deal"}), "Done."]) as server:
        cli("run", "examples/haggle", "--agent", server.model)

The script is a list of replies, of which the last repeats, or a function from a `Request` to a reply.
A reply is text, `Calls`, a `Raw` HTTP answer, or `HANG`.
"""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

INPUT_TOKENS, OUTPUT_TOKENS = 1000, 100
HANG = object()


class Calls(dict):
    """Tool calls: each tool's name, and its arguments as a mapping or as raw text."""


@dataclass
class Raw:
    status: int
    body: object = field(default_factory=lambda: {"error": {"message": "scripted failure"}})
    headers: dict = field(default_factory=dict)


@dataclass
class Request:
    path: str
    headers: dict
    body: dict

    @property
    def text(self):
        """Every string in the body, whatever the API."""
        return "\n".join(_strings(self.body))


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


class ModelServer(ThreadingHTTPServer):
    request_queue_size = 512

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.requests = []
        self.closing = threading.Event()
        self.lock = threading.Lock()
        self.root = f"http://127.0.0.1:{self.server_port}"
        self.model = f"openai:scripted@{self.root}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        if not self.closing.is_set():
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        request, script = Request(self.path, {k.lower(): v for k, v in self.headers.items()}, body), self.server.script
        with self.server.lock:
            number = len(self.server.requests)
            self.server.requests.append(request)
        reply = script(request) if callable(script) else script[min(number, len(script) - 1)]
        if reply is HANG:
            self.server.closing.wait()
            return
        if not isinstance(reply, Raw):
            tools = reply.items() if isinstance(reply, Calls) else ()
            calls = [(f"call_{number}_{at}", name, arguments) for at, (name, arguments) in enumerate(tools)]
            reply = dialect_of(self.path)(request, None if calls else reply, calls)
        data = (reply.body if isinstance(reply.body, str) else json.dumps(reply.body)).encode()
        self.send_response(reply.status)
        for name, value in ({"content-type": "application/json", "content-length": len(data)} | reply.headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


def dialect_of(path):
    return next(write for mark, write in _DIALECTS.items() if mark in path)


def _json(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _chat(request, text, calls):
    message = {"role": "assistant", "content": text}
    if calls:
        message["tool_calls"] = [
            {"id": key, "type": "function", "function": {"name": name, "arguments": _json(arguments)}}
            for key, name, arguments in calls
        ]
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if calls else "stop"}
    usage = {"prompt_tokens": INPUT_TOKENS, "completion_tokens": OUTPUT_TOKENS, "total_tokens": 1100}
    head = {"id": "c", "object": "chat.completion", "created": 1, "model": request.body["model"]}
    return Raw(200, head | {"choices": [choice], "usage": usage})


def _responses(request, text, calls):
    said = {"type": "message", "id": "m", "role": "assistant", "status": "completed"}
    output = [
        {"type": "function_call", "id": f"fc_{key}", "call_id": key, "name": name, "arguments": _json(arguments)}
        for key, name, arguments in calls
    ] or [said | {"content": [{"type": "output_text", "text": text, "annotations": []}]}]
    usage = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS, "total_tokens": 1100}
    head = {"id": "r", "object": "response", "created_at": 1, "model": request.body["model"], "status": "completed"}
    return Raw(200, head | {"output": output, "usage": usage})


def _anthropic(request, text, calls):
    blocks = [{"type": "tool_use", "id": key, "name": name, "input": arguments} for key, name, arguments in calls]
    blocks = blocks or [{"type": "text", "text": text}]
    head = {"id": "m", "type": "message", "role": "assistant", "model": request.body["model"]}
    usage = {"input_tokens": INPUT_TOKENS, "output_tokens": OUTPUT_TOKENS}
    stop = {"stop_reason": "tool_use" if calls else "end_turn"}
    if not request.body.get("stream"):
        return Raw(200, head | stop | {"content": blocks, "usage": usage})
    events = [{"type": "message_start", "message": head | {"content": [], "usage": usage}}]
    for index, block in enumerate(blocks):
        delta = {"type": "input_json_delta", "partial_json": _json(block["input"])} if calls else None
        start = block | {"input": {}} if calls else block
        events.append({"type": "content_block_start", "index": index, "content_block": start})
        events += [{"type": "content_block_delta", "index": index, "delta": delta}] if calls else []
        events.append({"type": "content_block_stop", "index": index})
    events += [{"type": "message_delta", "delta": stop, "usage": usage}, {"type": "message_stop"}]
    stream = "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)
    return Raw(200, stream, {"content-type": "text/event-stream"})


def _google(request, text, calls):
    parts = [{"functionCall": {"name": name, "args": arguments}} for _, name, arguments in calls] or [{"text": text}]
    candidate = {"content": {"role": "model", "parts": parts}, "finishReason": "STOP"}
    usage = {"promptTokenCount": INPUT_TOKENS, "candidatesTokenCount": OUTPUT_TOKENS, "totalTokenCount": 1100}
    model = request.path.rpartition("/")[2].partition(":")[0]
    return Raw(200, {"candidates": [candidate], "usageMetadata": usage, "modelVersion": model})


_DIALECTS = {"/chat/completions": _chat, "/responses": _responses, "/messages": _anthropic, ":generate": _google}
