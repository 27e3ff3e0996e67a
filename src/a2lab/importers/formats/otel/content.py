"""What a span says was sent to a model or a tool and came back, under each generation of the conventions."""

import re
from typing import Any

from a2lab.importers.formats.otel.spans import Span
from a2lab.importers.logfile import decoded, first
from a2lab.importers.messages.blocks import read_tools, text_of
from a2lab.importers.messages.entries import is_entry, read_turns, reply_of, setting_of
from a2lab.importers.messages.turns import Call, Outcome, Turn
from a2lab.record.events import as_text

_MESSAGE_EVENT = re.compile(r"gen_ai\.(system|user|assistant|tool)\.message")
_ADK = "gcp.vertex.agent."


def exchange_of(span: Span) -> tuple[list[Turn], list[Turn]]:
    """The turns that went in, and those that came out."""
    attributes = span.attributes
    for _, _, more in span.events:
        attributes = {key: value for key, value in more.items() if key.startswith("gen_ai.")} | attributes
    request, response = (decoded(attributes.get(f"{_ADK}llm_{side}")) or {} for side in ("request", "response"))
    request, response = (side if isinstance(side, dict) else {} for side in (request, response))
    given = first(attributes, "gen_ai.input.messages", "gen_ai.prompt")
    inputs = (
        _listed(given, "user")
        or _indexed(attributes, "gen_ai.prompt.")
        or _message_events(span)
        or _listed(request.get("contents"), "user")
    )
    outputs = (
        _listed(first(attributes, "gen_ai.output.messages", "gen_ai.completion"), "assistant")
        or _indexed(attributes, "gen_ai.completion.")[:1]
        or [_choice(more) for _, name, more in span.events if name == "gen_ai.choice"][:1]
        or _listed(response.get("content"), "assistant")
    )
    if not (inputs or outputs):
        return [], []
    setting = setting_of(whole if isinstance(whole := decoded(given), dict) else request)
    functions = _indexed(attributes, "llm.request.functions.")
    system = Turn("system", tools=read_tools([attributes.get("gen_ai.tool.definitions"), functions]))
    system.texts += filter(None, [text_of(decoded(attributes.get("gen_ai.system_instructions")))])
    setting += [system] if system.texts or system.tools else []
    heard, said = ([turn for entry in side for turn in read_turns(entry)] for side in (inputs, outputs))
    return [*setting, *heard], said


def tool_use_of(span: Span) -> tuple[Call, Outcome]:
    attributes = span.attributes
    tool = str(attributes.get("gen_ai.tool.name") or span.name.removeprefix("execute_tool "))
    call_id = str(attributes.get("gen_ai.tool.call.id") or "")
    events = {name: more for _, name, more in span.events}
    arguments = first(attributes, "gen_ai.tool.call.arguments", f"{_ADK}tool_call_args", "tool_arguments")
    result = first(attributes, "gen_ai.tool.call.result", f"{_ADK}tool_response", "tool_response")
    if arguments is None:
        arguments = events.get("gen_ai.tool.message", {}).get("content")
    if result is None and "gen_ai.choice" in events:
        result = text_of(decoded(events["gen_ai.choice"].get("message")))
    failed = span.error is not None or attributes.get("gen_ai.tool.status") == "error"
    outcome = Outcome(call_id, tool, span.error if result is None else result, failed)
    return Call(call_id, tool, decoded(arguments)), outcome


def _listed(value: Any, role: str) -> list[dict[str, Any]]:
    """A list of messages, a whole request or response, or else words."""
    data = decoded(value)
    if role == "assistant" and (reply := reply_of(data)):
        return reply
    if isinstance(data, dict) and not is_entry(data):
        data = first(data, "messages", "contents", "input", "prompt") or data
        value = data if isinstance(data, str) else value
    entries = data if isinstance(data, list) else [data]
    entries = entries[0] if len(entries) == 1 and isinstance(entries[0], list) else entries  # LangChain's batch of one.
    if any(is_entry(entry) or (isinstance(entry, dict) and "role" in entry) for entry in entries):
        return entries[-1:] if role == "assistant" and isinstance(decoded(value), dict) else [*entries]
    return (
        [{"role": role, "content": _content(value) if isinstance(value, str) else _content(as_text(value))}]
        if value
        else []
    )


def _indexed(attributes: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    """Attributes such as `gen_ai.prompt.2.tool_calls.0.name`, as the messages that were flattened into them."""
    entries: dict[int, dict[str, Any]] = {}
    for key, value in attributes.items():
        if key.startswith(prefix) and (match := re.match(r"(\d+)\.(?:tool_calls\.(\d+)\.)?(.+)", key[len(prefix) :])):
            entry = entries.setdefault(int(match[1]), {"role": "user" if "prompt" in prefix else "assistant"})
            if match[2]:
                entry.setdefault("calls", {}).setdefault(int(match[2]), {})[match[3].removeprefix("function.")] = value
            else:
                entry[match[3]] = _content(value) if match[3] == "content" else value
    return [
        {"tool_calls": [call for _, call in sorted(entry.get("calls", {}).items())]} | entry
        for _, entry in sorted(entries.items())
    ]


def _message_events(span: Span) -> list[dict[str, Any]]:
    return [
        {**more, "role": match[1], "content": _content(more.get("content"))}
        for _, name, more in span.events
        if (match := _MESSAGE_EVENT.fullmatch(name))
    ]


def _choice(attributes: dict[str, Any]) -> dict[str, Any]:
    message = decoded(attributes.get("message"))
    if isinstance(message, dict) and not message.keys().isdisjoint(("role", "content", "tool_calls")):
        return {**message, "role": "assistant"}
    return {"role": "assistant", "content": _content(first(attributes, "message", "content"))}


def _content(value: Any) -> Any:
    """An attribute cannot hold a list of parts, so it holds their JSON. JSON that a speaker wrote stays text."""
    parts = decoded(value)
    marks = ("type", "text", "toolUse", "toolResult")
    is_parts = isinstance(parts, list) and all(isinstance(p, dict) and not p.keys().isdisjoint(marks) for p in parts)
    return parts if is_parts else value
