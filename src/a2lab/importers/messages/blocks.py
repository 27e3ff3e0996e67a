"""Content blocks, as OpenAI, Anthropic, Gemini, Bedrock, LangChain, Inspect, Vercel and OpenTelemetry spell them."""

import re
from functools import lru_cache
from typing import Any

from a2lab.importers.logfile import decoded, first
from a2lab.importers.messages.turns import Call, Outcome, Turn
from a2lab.record.events import as_text

_CALL = re.compile(r"(\w+_)?(tool_use|call)|executable_code")
_RESULT = re.compile(r"(\w+_)?(tool_result|call_output|call_response)|function_response|code_execution_result")
_THOUGHTS = ("reasoning", "thinking", "redacted_thinking", "reasoning_content", "reasoning_text", "summary_text")
_SPEECH = ("text", "input_text", "output_text", "refusal", "citations_content", "guard_content")
_MEDIA = re.compile(r"image|audio|video|file|blob|uri|inline|document|media|search_result|text_plain|container_upload")
_MARKERS = ("", "cache_point", "step_start", "source_url")
"""These hold nothing that anyone said, did or saw."""
_BESIDE = ("thought", "thought_signature", "video_metadata", "media_resolution", "part_metadata", "cache_control")
_IDS = ("tool_call_id", "call_id", "tool_use_id", "toolUseId", "toolCallId", "id")
_OUTPUTS = ("response", "result", "results", "output", "outputs", "content")


def is_item(entry: dict[str, Any]) -> bool:
    """Whether it is a block of a kind that the Responses API lists beside its messages, not inside them."""
    kind = _snake(str(entry.get("type") or ""))
    if not entry.keys().isdisjoint(("sender", "from", "speaker")):  # A row of a table may be of type "call" too.
        return False
    return kind in ("reasoning", "mcp_list_tools") or bool(_CALL.fullmatch(kind) or _RESULT.fullmatch(kind))


def add_content(turns: list[Turn], content: Any) -> None:
    """Add to the last turn. A result that follows its call in one message starts another, to keep their order."""
    if isinstance(content, dict) and "parts" in content:
        content = content["parts"]
    if isinstance(content, dict) and "type" not in content and not _is_known(_kind(content)[0]):
        content = as_text(content)  # A structured answer, and no block.
    was_cited = False
    for block in content if isinstance(content, list) else [content]:
        if isinstance(block, dict):
            texts, count = turns[-1].texts, len(turns[-1].texts)
            _add_block(turns, block)
            is_cited = bool(first(block, "citations", "citationsContent"))
            if (is_cited or was_cited) and len(texts) > count > 0:  # A citation cuts a sentence into blocks.
                texts[-2:] = ["".join(texts[-2:])]
            was_cited = is_cited
        elif block not in (None, ""):
            turns[-1].texts.append(as_text(block))


def text_of(content: Any) -> str:
    """The text of a string, or of a list of blocks."""
    turns = [Turn("")]
    add_content(turns, content)
    return "\n".join(text for turn in turns for text in turn.thoughts + turn.texts)


def read_call(call: dict[str, Any], built_in: str = "") -> Call:
    inner = next((call[key] for key in ("function", "custom") if isinstance(call.get(key), dict)), call)
    arguments = first(inner, "arguments", "args", "input", "action", "actions", "operation", "code", "queries")
    name = first(inner, "name", "toolName", "function_name", "function") or built_in or inner["name"]
    return Call(str(first(call, *_IDS) or ""), str(name), decoded(arguments))


def read_outcome(result: dict[str, Any]) -> Outcome:
    output, error = first(result, *_OUTPUTS), result.get("error") or result.get("errorText")
    failed = bool(error or result.get("is_error") or result.get("isError"))
    failed |= result.get("status") in ("error", "failed") or result.get("outcome") not in (None, "OUTCOME_OK")
    if isinstance(output, dict) and {"type", "value"} == output.keys():
        output, failed = output["value"], failed or str(output["type"]).startswith("error")
    if isinstance(output, dict):
        failed |= bool(output.get("return_code")) or str(output.get("type")).endswith("_error")
    if isinstance(output, list) and output and all(isinstance(item, dict) for item in output):
        parts = [_result_part(item) for item in output]
        output = output if None in parts else "\n".join(map(str, parts))
    if error and not output:
        output = error.get("message", error) if isinstance(error, dict) else error
    tool = first(result, "name", "toolName", "function")
    return Outcome(str(first(result, *_IDS) or ""), str(tool or ""), output, failed)


def read_tools(offered: Any) -> dict[str, str]:
    """Tool definitions, as each name with its description."""
    offered = decoded(offered)
    if isinstance(offered, list):
        return {name: about for tool in offered for name, about in read_tools(tool).items()}
    if not isinstance(offered, dict):
        return {offered: ""} if isinstance(offered, str) and offered else {}
    if inner := first(offered, "function", "toolSpec", "tools", "functionDeclarations", "function_declarations"):
        return read_tools(inner)
    name = first(offered, "name", "server_label", "type") or _kind(offered)[0]
    return {str(name): str(offered.get("description") or "")} if name not in _MARKERS else {}


def _result_part(block: dict[str, Any]) -> str | None:
    """None for anything but a block: a tool may well return a list of records."""
    kind, body = _kind(block)
    if kind in _SPEECH and block.keys() <= {"type", "text", "annotations", "citations", "cache_control", "id"}:
        return as_text(block.get("text"))
    if block.keys() == {"json"}:
        return as_text(body)
    is_picture = kind in ("image", "input_image", "image_url") and (len(block) == 1 or "type" in block)
    return "[image]" if is_picture else None


@lru_cache(maxsize=256)
def _snake(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|-", "_", name).lower()


def _kind(block: dict[str, Any]) -> tuple[str, Any]:
    """A block's kind and its body. Gemini and Bedrock have no `type`, and name the kind by the key that is set."""
    if block.get("type"):
        return _snake(str(block["type"])), block
    keys = [key for key, value in block.items() if value is not None and _snake(key) not in _BESIDE]
    key = next((key for key in keys if _is_known(_snake(key))), keys[0] if keys else "")
    return _snake(key), block.get(key)


def _is_known(kind: str) -> bool:
    return kind in _SPEECH or kind in _THOUGHTS or bool(_CALL.fullmatch(kind) or _RESULT.fullmatch(kind))


def _words(body: Any) -> str:
    if isinstance(body, list):
        return "\n".join(filter(None, map(_words, body)))
    if not isinstance(body, dict):
        return as_text(body)
    keys = ("summary",) if body.get("redacted") else ("text", "content", "refusal", "thinking", "reasoning", "summary")
    return next(
        filter(None, (_words(body.get(key)) for key in (*keys, "reasoningText", "reasoning_content", "value"))), ""
    )


def _add_block(turns: list[Turn], block: dict[str, Any]) -> None:
    turn, (kind, body) = turns[-1], _kind(block)
    if kind in _THOUGHTS or (kind in _SPEECH and block.get("thought") is True):
        turn.thoughts += filter(None, [_words(body)])
    elif kind in _SPEECH:
        turn.texts += filter(None, [_words(body)])
    elif _RESULT.fullmatch(kind):
        _add_outcome(turns, read_outcome(body))
    elif _CALL.fullmatch(kind) or "toolCallId" in block:
        _add_call(turns, kind, body)
    elif kind == "mcp_list_tools":
        turn.tools |= read_tools(body)
    elif _MEDIA.search(kind):
        turn.files[f"{kind} {len(turn.files) + 1}"] = _attached_text(kind, block)
    elif kind not in _MARKERS:
        turn.gaps.append(f"A block of type {kind!r} could not be read.")


def _attached_text(kind: str, block: dict[str, Any]) -> str | None:
    source = block.get("source")
    if isinstance(source, dict) and source.get("type") == "text":
        return as_text(source.get("data"))
    return _words(block) or None if kind in ("search_result", "text_plain") else None


def _add_call(turns: list[Turn], kind: str, body: dict[str, Any]) -> None:
    """A tool that the provider ran has its result in the same block, or none that the log could hold."""
    is_built_in = not kind.endswith(("tool_use", "tool_call", "function_call"))
    name = "code_execution" if kind == "executable_code" else kind.removeprefix("tool_").removesuffix("_call")
    call = read_call(body, name if is_built_in else "")
    turns[-1].calls.append(call)
    is_hosted = is_built_in and "call_id" not in body and body.get("status") in ("completed", "failed")
    if is_hosted or first(body, "output", "outputs", "result", "results", "error", "errorText") is not None:
        outcome = read_outcome(body)
        _add_outcome(turns, Outcome(call.id, call.tool, None if "image" in kind else outcome.output, outcome.failed))


def _add_outcome(turns: list[Turn], outcome: Outcome) -> None:
    if turns[-1].calls:
        turns.append(Turn(turns[-1].role, turns[-1].name, to=turns[-1].to, time=turns[-1].time))
    turns[-1].outcomes.append(outcome)
