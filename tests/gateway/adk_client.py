"""Asks each address twice with ADK's own client, and prints what its caller gets. It runs in `.frameworks`."""

import asyncio
import json
import sys

import httpx
from a2a.client import ClientConfig, ClientFactory
from google.adk.agents.remote_a2a_agent import RemoteA2aAgent
from google.adk.runners import InMemoryRunner


async def main():
    for url in sys.argv[1:]:
        factory = ClientFactory(ClientConfig(httpx_client=httpx.AsyncClient(timeout=120), streaming=True))
        agent = RemoteA2aAgent("desk", f"{url}/.well-known/agent-card.json", a2a_client_factory=factory)
        events = await InMemoryRunner(agent).run_debug(["What is your price?", "And for two?"], quiet=True)
        said = [
            e.content.model_dump(mode="json", exclude_none=True, exclude={"role"}) if e.content else e.error_message
            for e in events
        ]
        raw = [str(e.custom_metadata) for e in events if "18450" in str(e.custom_metadata)]
        print(json.dumps(raw + [each for each in said if each]))


asyncio.run(main())
