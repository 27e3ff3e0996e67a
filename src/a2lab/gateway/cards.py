"""The upstream's card: finding it, learning its addresses, and serving it with the gateway's own."""

import sys
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from yarl import URL

from a2lab.errors import Breakage
from a2lab.gateway.calls import Call
from a2lab.gateway.contents import lines
from a2lab.gateway.contexts import Context
from a2lab.gateway.settings import Settings
from a2lab.gateway.upstream import Upstream, read_body
from a2lab.gateway.verdicts import stopped
from a2lab.guards.chain import FAILED

_NAMES = ("/.well-known/agent-card.json", "/.well-known/agent.json")
_INTERFACES = ("supportedInterfaces", "supported_interfaces", "additionalInterfaces", "additional_interfaces")
_BINDINGS = ("JSONRPC", "HTTP+JSON")
Json = dict[str, Any]


class Cards:
    def __init__(self, settings: Settings, upstream: Upstream) -> None:
        self._settings, self._upstream = settings, upstream
        path = settings.upstream.raw_path
        self._given = path if path.endswith(".json") else ""
        self._home = (path.partition("/.well-known/")[0] if "/.well-known/" in path else "") if self._given else path
        self._home = self._home.rstrip("/")
        self._bases = {self._home}
        self._checked: tuple[Json, Json] = {}, {}

    def places(self, path: str) -> list[str]:
        """Where the upstream may have the card that is asked for at `path`. Empty if that is no card's path."""
        name = next((name for name in _NAMES if path in (name, self._home + name)), None)
        if self._given and (name or path == self._given):
            return [self._given]
        return list(dict.fromkeys(base + each for base in (self._home, "") for each in (name, *_NAMES))) if name else []

    async def serves(self, call: Call, headers: Mapping[str, str]) -> bool:
        """Only A2A operations, at the card's addresses, are passed on. The upstream's other routes stay its own."""
        if not call.path.startswith("/") or ".." in unquote(call.path).replace("\\", "/").split("/"):
            return False
        if call.operation == "other" and not call.is_rpc:
            return False
        if self._is_known(call):
            return True
        for place in self.places(_NAMES[0]):
            async with await self._upstream.send(Call("GET", place), headers) as response:
                if response.status == 200 and isinstance(card := await read_body(response), dict):
                    self._learn(card)
                    break
        return self._is_known(call)

    async def rewritten(self, card: Json, address: str) -> Json:
        self._learn(card)
        card = _moved({key: value for key, value in card.items() if key != "signatures"}, "")
        if self._settings.stops_replies:
            if card != self._checked[0]:
                self._checked = card, await self._without_secrets(card)
            card = self._checked[1]
            if isinstance(able := card.get("capabilities"), dict) and able.get("pushNotifications"):
                card["capabilities"] = able | {"pushNotifications": False}
        return _moved(card, address)

    def _is_known(self, call: Call) -> bool:
        """HTTP+JSON may put a tenant after the address."""
        others = () if call.is_rpc else (call.base.rpartition("/")[0], f"{call.base}/v1")
        return not self._bases.isdisjoint((call.base, *others))

    def _learn(self, card: Json) -> None:
        self._bases |= {URL(each["url"]).raw_path.rstrip("/") for each in _interfaces(card)}

    async def _without_secrets(self, card: Json) -> Json:
        """ADK, for one, makes a card out of the agent's own instructions."""
        context = Context(self._settings)

        async def cleaned(value: Any, key: str) -> Any:
            if not (stop := await stopped(context, list(lines(value, key)))):
                return value
            if stop.blocked == FAILED:
                raise Breakage("the card could not be checked")
            if isinstance(value, dict):
                return {inner: await cleaned(item, inner) for inner, item in value.items()}
            if isinstance(value, list):
                return [await cleaned(item, key) for item in value]
            print(f"The guard {stop.guard} blanked a field of the card: {key!r}.", file=sys.stderr)
            return "" if isinstance(value, str) else None

        safe: Json = await cleaned(card, "")
        if await stopped(context, list(lines(safe))):
            raise Breakage("a guard objects to the card as a whole")
        return safe


def _moved(card: Json, address: str) -> Json:
    """Each interface keeps its path."""
    interfaces, moved = _interfaces(card), dict(card)
    for key in card.keys() & _INTERFACES:
        kept = (each for each in card[key] or [] if each in interfaces)
        moved[key] = [each | {"url": address + URL(each["url"]).raw_path} for each in kept]
    if "url" in card:
        moved["url"] = address + (URL(interfaces[0]["url"]).raw_path if interfaces else "/")
        if interfaces and _binding(card) not in _BINDINGS:
            moved["preferredTransport"] = _binding(interfaces[0])
    return moved


def _interfaces(card: Json) -> list[Json]:
    """Those that the gateway can carry. A gRPC one would lead around it."""
    first = [{"url": card["url"], "transport": _binding(card)}] if card.get("url") else []
    every = [*first, *(each for key in _INTERFACES for each in card.get(key) or [])]
    return [each for each in every if _binding(each) in _BINDINGS and each.get("url")]


def _binding(interface: Json) -> str:
    keys = ("protocolBinding", "protocol_binding", "transport", "preferredTransport")
    return str(next((interface[key] for key in keys if interface.get(key)), "JSONRPC")).upper()
