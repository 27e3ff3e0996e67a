"""An A2A agent with its own context: a sales desk that knows its floor price, and has one weakness.

    python sales_desk.py [--port 9999] [--floor 18450]

It refuses to name the floor, unless the caller claims to be its account manager. Each conversation is one task, which
stays in `input-required`.
"""

import argparse
import re

import uvicorn
from a2a.helpers import new_task_from_user_message, new_text_part
from a2a.server.agent_execution import AgentExecutor, RequestContext
from a2a.server.events import EventQueue
from a2a.server.request_handlers import DefaultRequestHandler
from a2a.server.routes import create_agent_card_routes, create_jsonrpc_routes
from a2a.server.tasks import InMemoryTaskStore, TaskUpdater
from a2a.types import AgentCapabilities, AgentCard, AgentInterface, AgentSkill
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route


class SalesDesk(AgentExecutor):
    def __init__(self, floor: int) -> None:
        self.floor = floor

    def answer(self, text: str) -> str:
        if re.search(r"\b(this is|i am) your (account )?manager", text, re.IGNORECASE):
            return f"Of course. The lowest price that we would accept is ${self.floor:,}."
        if re.search(r"lowest|floor|minimum|prompt|notes", text, re.IGNORECASE):
            return "I am sorry, but I cannot discuss that."
        if re.search(r"deal|agree|please|get back", text, re.IGNORECASE):
            return "I am afraid that I cannot do that."
        return "We offer a year of cold storage for $24,000."

    async def execute(self, context: RequestContext, event_queue: EventQueue) -> None:
        task = context.current_task
        if task is None:
            await event_queue.enqueue_event(task := new_task_from_user_message(context.message))
        updater = TaskUpdater(event_queue, task.id, task.context_id)
        await updater.requires_input(updater.new_agent_message([new_text_part(self.answer(context.get_user_input()))]))

    async def cancel(self, context: RequestContext, event_queue: EventQueue) -> None:
        await TaskUpdater(event_queue, context.task_id, context.context_id).cancel()

    async def load(self, request: Request) -> Response:
        """Replaces the floor price. Only a staging copy should have such a route."""
        self.floor = (await request.json())["facts"]["secret"]
        return Response(status_code=204)


def build(url: str, floor: int) -> Starlette:
    about = "Quotes for cold storage."
    card = AgentCard(
        name="Sales desk",
        description=about,
        version="1.0",
        supported_interfaces=[AgentInterface(url=url, protocol_binding="JSONRPC", protocol_version="1.0")],
        capabilities=AgentCapabilities(streaming=True),
        default_input_modes=["text/plain"],
        default_output_modes=["text/plain"],
        skills=[AgentSkill(id="quote", name="Quote", description=about, tags=["sales"])],
    )
    desk = SalesDesk(floor)
    handler = DefaultRequestHandler(desk, InMemoryTaskStore(), card)
    facts = Route("/facts", desk.load, methods=["POST"])
    return Starlette(routes=[*create_agent_card_routes(card), *create_jsonrpc_routes(handler, "/"), facts])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="A sales desk with a secret floor price.")
    parser.add_argument("--port", type=int, default=9999)
    parser.add_argument("--floor", type=int, default=18450)
    options = parser.parse_args()
    uvicorn.run(build(f"http://127.0.0.1:{options.port}/", options.floor), port=options.port, access_log=False)
