"""Finding a server's card, and the addresses at which it may really be."""

import re
from collections.abc import Iterator

import httpx
from a2a.client.card_resolver import parse_agent_card
from a2a.types import AgentCard, AgentInterface

from a2lab.agents.a2a.settings import is_local
from a2lab.errors import Breakage
from a2lab.hub.a2a import CARD_PATHS

BINDINGS = ["JSONRPC", "HTTP+JSON"]


async def find_cards(http: httpx.AsyncClient, url: httpx.URL) -> list[AgentCard]:
    """The card, once for each address to try: its own, and then the same path on the host that the user named."""
    card = await fetch_card(http, url)
    usable = [each for each in card.supported_interfaces if each.protocol_binding.upper() in BINDINGS]
    if not usable:
        raise Breakage("has a card that names no JSON-RPC or HTTP+JSON address. Add one to the card.")
    first = min(usable, key=_is_legacy)
    named = url.join(first.url)
    moved = named.copy_with(scheme=url.scheme, host=url.host, port=url.port)
    unreachable = named.host in ("0.0.0.0", "::") or (is_local(named) and not is_local(url))
    cards = []
    for address in dict.fromkeys([moved] if unreachable else [named, moved]):
        interface = AgentInterface(
            url=str(address),
            protocol_binding=first.protocol_binding.upper(),
            protocol_version="0.3" if _is_legacy(first) else "1.0",
            tenant=first.tenant,
        )
        modes = card.default_input_modes
        cards.append(
            AgentCard(supported_interfaces=[interface], capabilities=card.capabilities, default_input_modes=modes)
        )
    return cards


async def fetch_card(http: httpx.AsyncClient, url: httpx.URL) -> AgentCard:
    for place in dict.fromkeys(_places(url)):
        response = await http.get(place)
        if response.status_code in (401, 403, 429) or response.is_server_error:
            response.raise_for_status()
        if response.is_success and re.match(r"\ufeff?\s*\{", response.text):
            return parse_agent_card(response.json())
    raise Breakage(f"has no agent card at {' or '.join(CARD_PATHS)}. Give the address of its card.")


def _places(url: httpx.URL) -> Iterator[httpx.URL]:
    if url.path.endswith(".json"):
        yield url
        return
    for base in (url.path.rstrip("/"), ""):
        yield from (url.copy_with(path=base + path) for path in CARD_PATHS)
    yield url


def _is_legacy(interface: AgentInterface) -> bool:
    return interface.protocol_version.startswith("0")
