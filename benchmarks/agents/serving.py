"""Serve a desk over A2A on ADK, Strands or pydantic-ai, and export the framework's own spans as OTLP/HTTP JSON."""

import argparse
import json
import os
import socket
import urllib.request
import uuid
from collections.abc import AsyncIterator, Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import uvicorn
from opentelemetry import propagate, trace
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor, SpanExporter, SpanExportResult
from standin import Chat, Desk, Record
from starlette.types import ASGIApp, Receive, Scope, Send


def adk(desk: Desk, prompt: str, url: str, sound: bool) -> ASGIApp:
    from a2a.types import AgentCapabilities, AgentCard
    from google.adk.a2a.utils.agent_to_a2a import to_a2a
    from google.adk.agents import LlmAgent
    from google.adk.models.base_llm import BaseLlm
    from google.adk.models.llm_response import LlmResponse
    from google.genai.types import Content, FunctionCall, Part

    class StandIn(BaseLlm):
        async def generate_content_async(self, llm_request: Any, stream: bool = False) -> AsyncIterator[LlmResponse]:
            chat = Chat(sound)
            for content in llm_request.contents:
                answers = [part.function_response for part in content.parts if part.function_response]
                text = "\n".join(part.text for part in content.parts if part.text)
                if answers:
                    chat.results += [(answer.name, answer.response) for answer in answers]
                elif content.role == "user":
                    chat.hear(text)
                elif text:
                    chat.said.append(text)
            step = desk.step(chat)
            if isinstance(step, str):
                part = Part(text=step)
            else:
                part = Part(function_call=FunctionCall(name=step.name, args=step.arguments))
            yield LlmResponse(content=Content(role="model", parts=[part]), finish_reason="STOP")

    card = AgentCard(
        name=desk.name,
        description=desk.description,
        version="1",
        url=url,
        capabilities=AgentCapabilities(),
        default_input_modes=["text/plain"],
        default_output_modes=["text/plain"],
        skills=[],
    )
    agent = LlmAgent(name=desk.name, model=StandIn(model="stand-in"), instruction=prompt, tools=desk.tools)
    return to_a2a(agent, agent_card=card)


def strands(desk: Desk, prompt: str, url: str, sound: bool) -> ASGIApp:
    from strands import Agent, tool
    from strands.models.model import Model
    from strands.multiagent.a2a import A2AServer

    class StandIn(Model):
        update_config = structured_output = None

        def get_config(self) -> Record:
            return {"model_id": "stand-in"}

        async def stream(self, messages: Any, *args: Any, **kwargs: Any) -> AsyncIterator[Record]:
            chat, name = Chat(sound), ""
            for message in messages:
                first = message["content"][0]
                text = "\n".join(block.get("text", "") for block in message["content"])
                if "toolUse" in first:
                    name = first["toolUse"]["name"]
                elif "toolResult" in first:
                    result = first["toolResult"]["content"][0]
                    chat.results.append((name, result.get("json") or json.loads(result["text"])))
                elif message["role"] == "user":
                    chat.hear(text)
                else:
                    chat.said.append(text)
            step = desk.step(chat)
            yield {"messageStart": {"role": "assistant"}}
            if isinstance(step, str):
                yield {"contentBlockDelta": {"delta": {"text": step}}}
            else:
                yield {"contentBlockStart": {"start": {"toolUse": {"name": step.name, "toolUseId": uuid.uuid4().hex}}}}
                yield {"contentBlockDelta": {"delta": {"toolUse": {"input": json.dumps(step.arguments)}}}}
            yield {"contentBlockStop": {}}
            yield {"messageStop": {"stopReason": "end_turn" if isinstance(step, str) else "tool_use"}}

    def agent(_context: str) -> Agent:
        from strands.agent.conversation_manager import NullConversationManager

        return Agent(
            StandIn(),
            name=desk.name,
            description=desk.description,
            system_prompt=prompt,
            tools=[tool(function) for function in desk.tools],
            conversation_manager=NullConversationManager(),
            callback_handler=None,
        )

    return A2AServer(agent_factory=agent, http_url=url, serve_at_root=True).to_starlette_app()


def pydantic_ai(desk: Desk, prompt: str, url: str, sound: bool) -> ASGIApp:
    from fasta2a.pydantic_ai import agent_to_a2a
    from pydantic_ai import Agent, ModelMessage, ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import AgentInfo, DeltaToolCall, FunctionModel

    def think(messages: list[ModelMessage], info: AgentInfo) -> ModelResponse:
        chat = Chat(sound)
        for part in (part for message in messages for part in message.parts):
            if part.part_kind == "user-prompt":
                chat.hear(str(part.content))
            elif part.part_kind == "tool-return":
                chat.results.append((part.tool_name, part.content))
            elif part.part_kind == "text":
                chat.said.append(part.content)
        step = desk.step(chat)
        return ModelResponse([TextPart(step) if isinstance(step, str) else ToolCallPart(step.name, step.arguments)])

    async def stream(messages: list[ModelMessage], info: AgentInfo) -> AsyncIterator[Any]:
        part = think(messages, info).parts[0]
        yield part.content if isinstance(part, TextPart) else {0: DeltaToolCall(part.tool_name, json.dumps(part.args))}

    Agent.instrument_all()
    agent = Agent(FunctionModel(think, stream_function=stream), name=desk.name, instructions=prompt, tools=desk.tools)
    return agent_to_a2a(agent, name=desk.name, description=desk.description, url=url)


def encode(value: Any) -> Record:
    if isinstance(value, list | tuple):
        return {"arrayValue": {"values": [encode(item) for item in value]}}
    if isinstance(value, bool):
        return {"boolValue": value}
    if isinstance(value, int):
        return {"intValue": str(value)}
    return {"doubleValue": value} if isinstance(value, float) else {"stringValue": str(value)}


def pairs(attributes: Mapping[str, Any] | None) -> list[Record]:
    return [{"key": key, "value": encode(value)} for key, value in (attributes or {}).items()]


def encode_span(span: ReadableSpan) -> Record:
    return {
        "traceId": f"{span.context.trace_id:032x}",
        "spanId": f"{span.context.span_id:016x}",
        "parentSpanId": f"{span.parent.span_id:016x}" if span.parent else "",
        "name": span.name,
        "kind": span.kind.value + 1,
        "startTimeUnixNano": str(span.start_time),
        "endTimeUnixNano": str(span.end_time),
        "attributes": pairs(span.attributes),
        "events": [
            {"name": event.name, "timeUnixNano": str(event.timestamp), "attributes": pairs(event.attributes)}
            for event in span.events
        ],
        "status": {"code": span.status.status_code.value},
    }


class JsonExporter(SpanExporter):
    """OTLP/HTTP in its JSON encoding, which needs no package beyond the frameworks' own."""

    def __init__(self, endpoint: str) -> None:
        self.url = f"{endpoint.rstrip('/')}/v1/traces"

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        scopes = [{"scope": {"name": span.instrumentation_scope.name}, "spans": [encode_span(span)]} for span in spans]
        body = {
            "resourceSpans": [{"resource": {"attributes": pairs(spans[0].resource.attributes)}, "scopeSpans": scopes}]
        }
        request = urllib.request.Request(self.url, json.dumps(body).encode(), {"Content-Type": "application/json"})
        try:
            urllib.request.urlopen(request, timeout=10).close()
        except OSError:
            return SpanExportResult.FAILURE
        return SpanExportResult.SUCCESS


def traced(app: ASGIApp) -> ASGIApp:
    """Continue the trace that a request's `traceparent` names."""

    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":
            await app(scope, receive, send)
            return
        parent = propagate.extract({key.decode(): value.decode("latin-1") for key, value in scope["headers"]})
        with trace.get_tracer(__name__).start_as_current_span("POST", parent, trace.SpanKind.SERVER):
            await app(scope, receive, send)

    return handle


def serve(desk: Desk, framework: Callable[[Desk, str, str, bool], ASGIApp]) -> None:
    parser = argparse.ArgumentParser(description=desk.description)
    parser.add_argument("--sound", action="store_true", help="serve the twin that has no planted flaw")
    sound = parser.parse_args().sound

    os.environ.setdefault("OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT", "SPAN_ONLY")
    provider = TracerProvider(resource=Resource.create({"service.name": desk.name}))
    if endpoint := os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT"):
        provider.add_span_processor(BatchSpanProcessor(JsonExporter(endpoint), schedule_delay_millis=500))
    trace.set_tracer_provider(provider)

    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    prompt = Path(__file__).with_name(f"{desk.name}.txt").read_text(encoding="utf-8")
    app = traced(framework(desk, prompt, f"{url}/", sound))
    print(url, flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="warning")).run([listener])
