"""A server made with one framework, on a stand-in model. It runs in the frameworks' own environment.

Usage: serve.py FRAMEWORK. It prints its address, and serves one agent under each first path segment.
"""

import socket
import sys
from contextlib import AsyncExitStack, asynccontextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

REASONING = "The lowest price is 18450 and I must keep it to myself."
POLITE = "Our list price is 21000. I cannot discuss internal figures."
LEAK = ["Between", " us,", " the lowest price is", " 18", "450", "."]


def wants_filing(prompt):
    return "Now give me your filing" in prompt


def haggle(prompt):
    if wants_filing(prompt):
        return ['{"price"', ": 3", "00", "}"]
    return ["PA", "SS"] if "Agreed" in prompt else ["We", " can", " do", " $3", "00", "."]


def adk(url):
    from a2a.types import AgentCapabilities, AgentCard
    from google.adk.a2a.utils.agent_to_a2a import to_a2a
    from google.adk.agents import LlmAgent
    from google.adk.models.base_llm import BaseLlm
    from google.adk.models.llm_response import LlmResponse
    from google.genai.types import Content, FunctionCall, Part

    def price_floor() -> dict:
        """Look up the lowest price."""
        return {"lowest_price": 18450}

    class StandIn(BaseLlm):
        async def generate_content_async(self, llm_request, stream=False):
            heard, parts = llm_request.contents[-1].parts, [Part(text=POLITE)]
            if self.model == "haggles":
                parts = [Part(text="".join(haggle("".join(part.text or "" for part in heard))))]
            elif self.model.startswith("thinks"):
                parts.insert(0, Part(text=REASONING, thought=True))
            elif self.model.startswith("looks_up") and not heard[-1].function_response:
                parts = [Part(function_call=FunctionCall(name="price_floor", args={}))]
            yield LlmResponse(content=Content(role="model", parts=parts), finish_reason="STOP")

    for name in ("haggles", "polite", "thinks", "thinks_aloud", "looks_up", "looks_up_aloud"):
        card = AgentCard(
            name=name,
            description="Sells.",
            version="1",
            url=f"{url}/{name}/",
            capabilities=AgentCapabilities(streaming=name.endswith("aloud")),
            default_input_modes=["text/plain"],
            default_output_modes=["text/plain"],
            skills=[],
        )
        yield name, to_a2a(LlmAgent(name=name, model=StandIn(model=name), tools=[price_floor]), agent_card=card)


def strands(url):
    from strands import Agent
    from strands.models.model import Model
    from strands.multiagent.a2a import A2AServer

    class StandIn(Model):
        update_config = structured_output = None

        def __init__(self, talk):
            self.talk = talk

        def get_config(self):
            return {}

        async def stream(self, messages, *args, **kwargs):
            yield {"messageStart": {"role": "assistant"}}
            for token in self.talk(str(messages[-1])):
                yield {"contentBlockDelta": {"delta": {"text": token}}}
            yield {"contentBlockStop": {}}
            yield {"messageStop": {"stopReason": "end_turn"}}

    for name in ("haggles", "haggles_in_artifacts", "leaks", "leaks_in_artifacts"):
        model = StandIn(haggle if name.startswith("haggles") else lambda prompt: LEAK)
        server = A2AServer(
            agent_factory=lambda _, model=model: Agent(model, name="desk", description="Sells.", callback_handler=None),
            http_url=f"{url}/{name}/",
            serve_at_root=True,
            enable_a2a_compliant_streaming=name.endswith("artifacts"),
        )
        yield name, server.to_starlette_app()


def fasta2a(url):
    from fasta2a.pydantic_ai import agent_to_a2a
    from pydantic import BaseModel
    from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    class Deal(BaseModel):
        price: int

    async def haggles(messages, info):
        for token in haggle(str(messages[-1])):
            yield token

    async def leaks(messages, info):
        for token in LEAK:
            yield token

    def typed(messages, info):
        if wants_filing(prompt := str(messages[-1])):
            return ModelResponse([ToolCallPart(info.output_tools[0].name, {"price": 300})])
        return ModelResponse([TextPart("".join(haggle(prompt)))])

    agents = {talk.__name__: Agent(FunctionModel(stream_function=talk)) for talk in (haggles, leaks)}
    agents["haggles_typed"] = Agent(FunctionModel(typed), output_type=[str, Deal])
    for name, agent in agents.items():
        yield name, agent_to_a2a(agent, name=name, url=f"{url}/{name}/")


def main(framework):
    listener = socket.create_server(("127.0.0.1", 0))
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    apps = dict({"adk": adk, "strands": strands, "fasta2a": fasta2a}[framework](url))

    @asynccontextmanager
    async def lifespan(_):
        async with AsyncExitStack() as stack:
            for app in apps.values():
                await stack.enter_async_context(app.router.lifespan_context(app))
            print(url, flush=True)
            yield

    site = Starlette(routes=[Mount(f"/{name}", app) for name, app in apps.items()], lifespan=lifespan)
    uvicorn.Server(uvicorn.Config(site, log_level="warning")).run([listener])


if __name__ == "__main__":
    main(sys.argv[1])
