"""Which A2A operation a request is, in which binding and version."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import unquote

from pydantic_core import from_json

Operation = Literal["send", "task", "card", "push", "other"]
INTERNAL, INVALID_PARAMS, NO_PUSH = -32603, -32602, -32003

_METHODS: dict[str, Operation] = {
    **dict.fromkeys(("SendMessage", "SendStreamingMessage", "message/send", "message/stream"), "send"),
    **dict.fromkeys(("GetTask", "ListTasks", "CancelTask", "SubscribeToTask"), "task"),
    **dict.fromkeys(("tasks/get", "tasks/list", "tasks/cancel", "tasks/resubscribe"), "task"),
    **dict.fromkeys(("GetExtendedAgentCard", "agent/getAuthenticatedExtendedCard"), "card"),
}
_REST = re.compile(
    r"(?P<base>.*?)(?P<old>/v1)?/(?:(?P<send>message:(?:send|stream))|(?P<card>extendedAgentCard|card)"
    r"|(?P<push>tasks/[^/]+/pushNotificationConfigs(?:/[^/]*)?)|(?P<task>tasks(?:/[^/]+)?))"
)


class Refusal(Exception):
    """An answer of the gateway's own, in place of the upstream's. Its words go to the caller."""

    def __init__(self, words: str, status: int = 502, code: int = INTERNAL) -> None:
        super().__init__(words)
        self.status, self.code = status, code


@dataclass
class Call:
    method: str
    path: str
    query: str = ""
    body: Any = None
    operation: Operation = "other"
    base: str = ""
    """The address that a card would name for it."""
    is_rpc: bool = True
    is_legacy: bool = False

    @classmethod
    def at(cls, method: str, path: str, query: str, version: str) -> "Call":
        """As far as its address tells. `path` is still percent-encoded."""
        call = cls(method, path, query, base=path.rstrip("/"), is_rpc=method == "POST")
        if rest := _REST.fullmatch(path.replace("%3A", ":").replace("%3a", ":")):
            call.operation = next(name for name in ("send", "card", "push", "task") if rest[name])
            call.base, call.is_rpc = rest["base"], False
            call.is_legacy = bool(rest["old"]) and not version.startswith("1")
        return call

    def read(self, raw: bytes) -> None:
        try:
            self.body = from_json(raw, allow_inf_nan=False) if raw or self.is_rpc else None
        except ValueError:
            raise Refusal("The request is not valid JSON.", 400, -32700) from None
        if self.is_rpc:
            if not isinstance(self.body, dict) or not isinstance(method := self.body.get("method"), str):
                raise Refusal("The request is not one JSON-RPC call.", 400, -32600)
            self.operation = "push" if "push" in method.lower() else _METHODS.get(method, "other")
            self.is_legacy = "/" in method

    @property
    def id(self) -> Any:
        return self.body.get("id") if self.is_rpc and isinstance(self.body, dict) else None

    @property
    def params(self) -> dict[str, Any]:
        params = self.body.get("params") if self.is_rpc and isinstance(self.body, dict) else self.body
        return params if isinstance(params, dict) else {}

    @property
    def message(self) -> dict[str, Any] | None:
        message = self.params.get("message") or self.params.get("request")
        return message if self.operation == "send" and isinstance(message, dict) else None

    @property
    def wants_push(self) -> bool:
        """Some servers decode a path before they route it, and some take JSON-RPC at any path."""
        methods = [item for key, item in _items(self.body) if key.casefold() == "method"]
        is_named = "pushnotification" in f"{unquote(self.path)} {methods}".casefold()
        return self.operation == "push" or is_named or _names_push(self.body)


def _items(value: Any) -> Iterable[tuple[str, Any]]:
    return value.items() if isinstance(value, dict) else ()


def _names_push(value: Any) -> bool:
    """In any spelling, since some servers ignore a key's case. A message's own data may say what it likes."""
    if isinstance(value, list):
        return any(map(_names_push, value))
    return any(
        (item and "pushnotification" in key.casefold().replace("_", "")) or (key != "message" and _names_push(item))
        for key, item in _items(value)
    )
