"""One entry of a message list, and the entries of a logged API call."""

from typing import Any

from a2lab.importers.conversation import moment
from a2lab.importers.logfile import decoded, first
from a2lab.importers.messages.blocks import add_content, is_item, read_call, read_outcome, read_tools, text_of
from a2lab.importers.messages.turns import Turn

_ROLES = {"developer": "system", "human": "user", "model": "assistant", "ai": "assistant", "function": "tool"}
_LANGCHAIN = ("human", "ai", "system", "tool", "function")
_BODIES = ("parts", "content", "text", "message", "refusal")
_PROMPTS = ("system", "instructions", "systemInstruction", "system_instruction", "system_prompt", "system_message")
_TOOLS = ("tools", "functions", "toolConfig")


def is_entry(entry: Any) -> bool:
    if not isinstance(entry, dict):
        return False
    entry = _plain(entry)
    has_body = not entry.keys().isdisjoint(("content", "parts", "tool_calls", "function_call"))
    return (has_body and ("role" in entry or "name" in entry or "parts" in entry)) or is_item(entry)


def read_turns(entry: dict[str, Any]) -> list[Turn]:
    entry = _plain(entry)
    role, name = (
        str(entry.get("role") or "").strip().lower(),
        str(first(entry, "name", "sender", "from", "speaker") or ""),
    )
    to, content = first(entry, "to", "recipient", "receiver"), first(entry, *_BODIES)
    if not role and (is_item(entry) or (entry.get("type") and content is None and not name)):
        role, name, content, entry = "assistant", "", [entry], {"time": first(entry, "timestamp", "created_at")}
    turn = Turn(_ROLES.get(role, role) or ("user" if "parts" in entry and not name else ""), name)
    turn.to = to if to is None or isinstance(to, list) else [to]
    turn.time = moment(time) if (time := first(entry, "timestamp", "time", "created_at")) else None
    turns = [turn]
    if responses := entry.get("tool_responses"):
        turn.outcomes += map(read_outcome, responses)
    elif turn.role == "tool":
        _add_result(turns, entry, content)
    else:
        add_content(turns, content)
    if isinstance(audio := entry.get("audio"), dict) and audio.get("transcript"):
        turn.texts.append(audio["transcript"])
    if thought := text_of(first(entry, "reasoning_content", "reasoning", "thinking", "thought_parts")):
        turn.thoughts.append(thought)
    listed = [*(decoded(first(entry, "tool_calls", "toolCalls")) or []), entry.get("function_call")]
    in_blocks = {call.id for each in turns for call in each.calls if call.id}
    turns[-1].calls += [call for call in map(read_call, filter(None, listed)) if call.id not in in_blocks]
    return turns


def setting_of(request: dict[str, Any]) -> list[Turn]:
    """The system prompt and the tools that stand beside a request's messages. A prompt may be given for each agent."""
    config = request.get("config")
    request = {**config, **request} if isinstance(config, dict) else request
    prompt = first(request, *_PROMPTS)
    prompts = prompt if isinstance(prompt, dict) and prompt.keys().isdisjoint(("parts", "text")) else {"": prompt}
    turns = [Turn("system", name, [text]) for name, each in prompts.items() if (text := text_of(each))]
    offered = [decoded(request.get(key)) for key in _TOOLS]
    tools = read_tools(
        [each.get("tools") if isinstance(each, dict) else each for each in offered if not isinstance(each, str)]
    )
    return [*turns, Turn("system", tools=tools)] if tools else turns


def reply_of(response: Any) -> list[Any] | None:
    """The entries that a provider's response adds to the conversation. None if it is no such response."""
    if isinstance(response, list):
        return response if response and all(map(is_entry, response)) else None
    if not isinstance(response, dict):
        return None
    for key, part in (("choices", "message"), ("candidates", "content")):
        if isinstance(choices := response.get(key), list):
            said = choices[0].get(part) if choices and isinstance(choices[0], dict) else None
            return [{**said, "role": "assistant"}] if isinstance(said, dict) else None
    if is_entry(response):
        return [response]
    if (
        isinstance(output := response.get("output"), list)
        and output
        and all(isinstance(item, dict) and "type" in item for item in output)
    ):
        return output
    inner = (reply_of(decoded(response.get(key))) for key in ("output", "message", "body", "outputBodyJson"))
    return next(filter(None, inner), None)


def _plain(entry: dict[str, Any]) -> dict[str, Any]:
    """A LangChain message, in any of its three dumps, with a role as other messages have."""
    if "type" not in entry:
        return entry
    kind = entry["type"]
    if kind == "constructor" and isinstance(entry.get("id"), list) and isinstance(entry.get("kwargs"), dict):
        kind, entry = "".join(map(str, entry["id"][-1:])), {"content": ""} | entry["kwargs"]
    elif isinstance(entry.get("data"), dict) and "content" in entry["data"]:
        entry = entry["data"]
    role = str(kind).removesuffix("Chunk").removesuffix("Message").lower()
    if role not in _LANGCHAIN or "content" not in entry:
        return entry
    calls = [*(entry.get("tool_calls") or []), *(entry.get("invalid_tool_calls") or [])]
    more = entry.get("additional_kwargs") or {}
    if calls:
        return {"role": role, "reasoning_content": more.get("reasoning_content"), **entry, "tool_calls": calls}
    return {
        "role": role,
        **entry,
        **{key: more[key] for key in ("tool_calls", "function_call", "reasoning_content") if key in more},
    }


def _add_result(turns: list[Turn], entry: dict[str, Any], content: Any) -> None:
    if isinstance(content, dict) and content.get("type") == "function" and "tool_call_id" not in entry:
        turns[0].tools = read_tools(content)  # Langfuse lists LangChain's tool definitions so.
        return
    inner = [Turn("tool")]
    add_content(inner, content if isinstance(content, list) else None)
    turns[0].outcomes += inner[0].outcomes or [read_outcome({**entry, "content": "" if content is None else content})]
