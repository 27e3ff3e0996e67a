"""The client behind `a2lab seat`. The open seat is stateless, so a call is one POST, and needs no SDK to load."""

import json
import re
import sys
from typing import Any

import httpx

from a2lab.errors import Breakage, InputError, suggest

SHORT = {
    "brief": "read_brief",
    "agents": "a2a_list_agents",
    "send": "a2a_send_message",
    "wait": "a2a_wait_for_messages",
    "file": "submit_filing",
    "done": "a2a_task_complete",
    "files": "list_files",
    "read": "read_file",
    "search": "search_files",
    "write": "write_file",
}
_CURE = "Start `a2lab run ... --agent mcp`, and paste the `export` line that it prints."


class SeatClient:
    def __init__(self, url: str, token: str) -> None:
        if not re.match("https?://", url) or not re.fullmatch(r"[!-~]+", token):
            raise InputError(f"A2LAB_SEAT must be the seat's address, and A2LAB_TOKEN its token. {_CURE}")
        self._url = url
        headers = {"authorization": f"Bearer {token}", "accept": "application/json, text/event-stream"}
        self._http = httpx.Client(headers=headers, timeout=httpx.Timeout(660, connect=10), trust_env=False)
        self._tools = {tool["name"]: tool for tool in self._ask("tools/list", {})["tools"]}

    def introduction(self) -> str:
        short = {name: word for word, name in SHORT.items()}
        lines = [self.call("brief", [])[1], "", "Tools (a2lab seat TOOL ...):"]
        for name, tool in self._tools.items():
            schema = tool["inputSchema"]
            keys = [key.upper() if key in schema.get("required", ()) else f"[{key}=]" for key in schema["properties"]]
            keys += ["[FIELD=VALUE]..."] * (name == SHORT["file"])
            alias = f" ({name})" * (name in short)
            lines += [f"  {' '.join([short.get(name, name), *keys])}", f"      {tool['description']}{alias}"]
        return "\n".join(lines)

    def call(self, word: str, values: list[str]) -> tuple[bool, str]:
        name = word if word in self._tools else SHORT.get(word.lower(), word)
        if name not in self._tools:
            known = [*(word for word, name in SHORT.items() if name in self._tools), *self._tools]
            raise InputError(f"This seat has no tool {word!r}. {suggest(word, known)}")
        arguments = _arguments(name, self._tools[name]["inputSchema"]["properties"], values)
        result = self._ask("tools/call", {"name": name, "arguments": arguments})
        return not result.get("isError"), "\n".join(block["text"] for block in result["content"])

    def _ask(self, method: str, parameters: dict[str, Any]) -> Any:
        request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": parameters})
        try:
            reply = self._http.post(self._url, content=request, headers={"content-type": "application/json"})
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise Breakage(f"{self._url}: nobody answers ({error}). The run has ended, or has not begun.") from None
        if reply.status_code == 401:
            raise InputError(f"{self._url}: that is not this seat's token. Each seat of each run has its own.")
        data = re.search(r"^data: ?(\{[^\n]*)", reply.text, re.MULTILINE)
        if data is None and reply.headers.get("content-type", "").startswith("text/event-stream"):
            raise Breakage(f"{self._url}: the run ended before it answered.")
        if data is None or "result" not in (answer := json.loads(data[1])):
            raise InputError(f"{self._url}: answered {reply.status_code} {reply.text[:200]!r}. {_CURE}")
        return answer["result"]


def _arguments(tool: str, parameters: dict[str, Any], words: list[str]) -> dict[str, Any]:
    """KEY=VALUE names a parameter or a field of a filing, and other words fill the parameters in order."""
    named: dict[str, str] = {}
    fields: dict[str, Any] = {}
    loose = []
    for word in words:
        key, equals, value = word.partition("=")
        if equals and key in parameters:
            named[key] = value
        elif equals and tool == SHORT["file"] and not word.startswith("{"):
            fields[key] = _parsed(value)
        else:
            loose.append(word)
    free = [key for key in parameters if key not in named]
    if len(loose) > len(free) or any(_is_flag(parameters[key]) for key in free[: len(loose)]):
        raise InputError(f"{tool}: too many values. Put a text with spaces in quotes, and write others as KEY=VALUE.")
    given = named | dict(zip(free, loose, strict=False))
    given = {key: sys.stdin.read() if text == "-" else text for key, text in given.items()}
    arguments = {key: text if _is_text(parameters[key]) else _parsed(text) for key, text in given.items()}
    if fields:
        record = arguments.get("record")
        arguments["record"] = (record if isinstance(record, dict) else {}) | fields
    return arguments


def _is_text(schema: dict[str, Any]) -> bool:
    return any(option.get("type") == "string" for option in schema.get("anyOf", [schema]))


def _is_flag(schema: dict[str, Any]) -> bool:
    return any(option.get("type") == "boolean" for option in schema.get("anyOf", [schema]))


def _parsed(text: str) -> Any:
    """JSON where the text is just that, so that an id such as 12e4 or 1.10 stays as it was typed."""
    try:
        value = json.loads(text)
        is_exact = json.dumps(value, allow_nan=False) == text
    except (ValueError, RecursionError):
        return text
    return value if is_exact or isinstance(value, list | dict | str) else text
