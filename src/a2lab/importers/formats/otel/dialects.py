"""The attributes of OpenInference, the Vercel AI SDK and any-agent, put into the GenAI conventions."""

from collections.abc import Iterator
from typing import Any

from a2lab.importers.formats.otel.spans import Span
from a2lab.importers.logfile import decoded, first, shaped
from a2lab.record.events import as_text

KIND = "openinference.span.kind"
_OPERATION, _AGENT = "gen_ai.operation.name", "gen_ai.agent.name"
_INPUT, _OUTPUT, _TOOLS = "gen_ai.input.messages", "gen_ai.output.messages", "gen_ai.tool.definitions"


def translate(spans: list[Span]) -> None:
    """What a span already says in the conventions stands."""
    for span in spans:
        if isinstance(span.attributes.get("openinference"), dict) or isinstance(span.attributes.get("llm"), dict):
            span.attributes = dict(_flattened(span.attributes)) | span.attributes
    speaking = [span for span in spans if span.attributes.get(KIND) in ("LLM", "AGENT")]
    wrappers = {above for span in speaking if span.parent for above in span.parent.lineage()}
    traces = {span.trace for span in speaking}
    for span in spans:
        with shaped(span.place, "a span of a model or tool call"):
            if "ai.operationId" in span.attributes:
                added = _vercel(span.attributes)
            elif KIND in span.attributes:
                added = _openinference(span, is_innermost=span not in wrappers, is_alone=span.trace not in traces)
            else:
                added = _any_agent(span.attributes)
            span.attributes = {key: value for key, value in added.items() if value not in (None, [])} | span.attributes


def _tool(name: Any, call_id: Any, arguments: Any, result: Any) -> dict[str, Any]:
    parts = {"name": name, "call.id": call_id, "call.arguments": arguments, "call.result": result}
    return {_OPERATION: "execute_tool"} | {f"gen_ai.tool.{key}": value for key, value in parts.items()}


def _vercel(attributes: dict[str, Any]) -> dict[str, Any]:
    def own(*keys: str) -> Any:
        return first(attributes, *(f"ai.{key}" for key in keys))

    operation = str(own("operationId"))
    shared = {_AGENT: own("telemetry.functionId"), "session.id": own("telemetry.metadata.sessionId")}
    if operation == "ai.toolCall":
        call = (
            own(*(f"toolCall.{key}" for key in keys))
            for keys in (["name"], ["id"], ["args", "input"], ["result", "output"])
        )
        return shared | _tool(*call)
    if operation.startswith(("ai.embed", "ai.rerank")):
        return {}
    reply = {
        "content": own("response.text", "result.text", "response.object", "result.object"),
        "tool_calls": own("response.toolCalls", "result.toolCalls"),
        "reasoning": own("response.reasoning"),
    }
    return shared | {
        _OPERATION: "chat" if ".do" in operation else "invoke_agent",
        _AGENT: shared[_AGENT] or (None if ".do" in operation else "assistant"),
        _INPUT: own("prompt.messages", "prompt"),
        _OUTPUT: [{"role": "assistant", **reply}] if any(reply.values()) else None,
        _TOOLS: own("prompt.tools"),
    }


def _any_agent(attributes: dict[str, Any]) -> dict[str, Any]:
    """Several of its frameworks answer by calling a tool named `final_answer`."""
    output, arguments = attributes.get("gen_ai.output"), attributes.get("gen_ai.tool.args")
    if attributes.get(_OPERATION) == "execute_tool":
        if attributes.get("gen_ai.tool.name") != "final_answer" or output is None:
            return {"gen_ai.tool.call.arguments": arguments, "gen_ai.tool.call.result": output}
        attributes[_OPERATION] = "call_llm"
    calls = decoded(output)
    if isinstance(calls, list) and calls and all(isinstance(call, dict) and "tool.name" in call for call in calls):
        asked = [{"name": call["tool.name"], "arguments": call.get("tool.args")} for call in calls]
        return {
            _OUTPUT: [{"role": "assistant", "tool_calls": [call for call in asked if call["name"] != "final_answer"]}]
        }
    return {_OUTPUT: output and [{"role": "assistant", "content": output}]}


def _openinference(span: Span, *, is_innermost: bool, is_alone: bool) -> dict[str, Any]:
    """The input and output of a span that is no model call count only where no model call shows them better."""
    attributes = span.attributes
    kind, given, made = attributes[KIND], attributes.get("input.value"), attributes.get("output.value")
    if kind == "TOOL":
        message = decoded(made)
        message = message.get("data", message.get("kwargs", message)) if isinstance(message, dict) else None
        if not (isinstance(message, dict) and "tool_call_id" in message):  # LangChain wraps a result in a message.
            message = {"tool_call_id": first(attributes, "tool.id", "tool_call.id"), "content": made}
        call = _tool(attributes.get("tool.name") or span.name, message["tool_call_id"], given, message.get("content"))
        return call | {"gen_ai.tool.status": message.get("status")}
    metadata = decoded(attributes.get("metadata"))
    named = {_AGENT: metadata.get("lc_agent_name")} if isinstance(metadata, dict) else {}
    if kind == "LLM":
        return named | {
            _OPERATION: "chat",
            _INPUT: _messages(attributes, "llm.input_messages") or given,
            _OUTPUT: _messages(attributes, "llm.output_messages")[:1] or made,
            _TOOLS: [tool.get("tool.json_schema") for tool in _listed(attributes, "llm.tools")],
        }
    # LangGraph's instruments take the graph's node that calls the model for an agent.
    is_agent = kind == "AGENT" and not (
        isinstance(metadata, dict) and span.name == "agent" == metadata.get("langgraph_node")
    )
    if is_agent:
        named = {_OPERATION: "invoke_agent", _AGENT: named.get(_AGENT) or attributes.get("agent.name") or span.name}
    return named | (
        {_INPUT: given, _OUTPUT: made} if (is_agent and is_innermost) or (is_alone and not span.parent) else {}
    )


def _messages(attributes: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    entries = []
    for flat in _listed(attributes, prefix):
        blocks = [_under(block, "message_content.") for block in _listed(flat, "message.contents")]
        calls = [_under(call, "tool_call.") for call in _listed(flat, "message.tool_calls")]
        calls = [{"id": call.get("id"), "function": _under(call, "function.")} for call in calls]
        if legacy := flat.get("message.function_call_name"):
            calls.append({"name": legacy, "arguments": flat.get("message.function_call_arguments_json")})
        entry = {"role": "assistant" if "output" in prefix else "user"} | _under(flat, "message.")
        said = entry.get("content")
        if said and not any(block.get("text") == said for block in blocks):
            blocks.insert(0, {"type": "text", "text": as_text(said)})
        entries.append(
            entry | {"content": [block for block in blocks if block.get("type") != "tool_use"], "tool_calls": calls}
        )
    return entries


def _under(flat: dict[str, Any], prefix: str) -> dict[str, Any]:
    return {key.removeprefix(prefix): value for key, value in flat.items() if key.startswith(prefix)}


def _listed(flat: dict[str, Any], prefix: str) -> list[dict[str, Any]]:
    """The items of a list that was flattened into keys such as `PREFIX.2.name`."""
    if isinstance(whole := decoded(flat.get(prefix)), list):
        flat = dict(_flattened(whole, f"{prefix}."))
    items: dict[int, dict[str, Any]] = {}
    for key, value in _under(flat, f"{prefix}.").items():
        index, _, rest = key.partition(".")
        items.setdefault(int(index), {})[rest] = value
    return [item for _, item in sorted(items.items())]


def _flattened(data: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, dict | list) and not str(key).endswith(("arguments", "json_schema", "value", "metadata")):
            yield from _flattened(value, f"{prefix}{key}.")
        elif value is not None:
            yield f"{prefix}{key}", value
