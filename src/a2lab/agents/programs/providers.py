"""The providers behind the model proxy: their model routes, their keys, and what may not be asked of them."""

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from a2lab.errors import InputError

PLACEHOLDER = "supplied-by-the-gateway"
"""What a sandbox gets in place of a key."""
_OWN_TOOLS = re.compile(r"function|custom|namespace|local_shell|apply_patch|(tool_search|bash_|text_editor_|memory_).*")
_WEB_TOOLS = re.compile(r"web_(search|fetch).*|google_?search.*|url_?context", re.IGNORECASE)


@dataclass(frozen=True)
class Provider:
    name: str
    url: str
    url_variable: str
    key_variables: tuple[str, ...]
    key_header: str
    routes: dict[str, str | None]
    """Each path that takes a POST, and how `genai_prices` reads its usage; None for one that is free."""

    def upstream(self) -> "Upstream | None":
        """As the host's environment sets it up. A server of the user's own may need no key."""
        key = next(filter(None, (os.environ.get(name, "").strip() for name in self.key_variables)), "")
        url = os.environ.get(self.url_variable, "").strip().rstrip("/")
        if url and not re.match("https?://[^/]", url):
            raise InputError(f"{self.url_variable} is not a URL. Set it to one such as {self.url}, or unset it.")
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"{self.key_variables[0]} holds a character that no key has. Set it again.")
        return Upstream(self, url or self.url, key) if key or url else None


@dataclass(frozen=True)
class Upstream:
    provider: Provider
    url: str
    key: str = field(repr=False)

    @property
    def credentials(self) -> dict[str, str]:
        header = self.provider.key_header
        return {header: f"Bearer {self.key}" if header == "authorization" else self.key} if self.key else {}

    @property
    def forbidden(self) -> bool:
        local_only = os.environ.get("A2LAB_LOCAL_MODELS_ONLY", "") not in ("", "0")
        return local_only and urlsplit(self.url).hostname not in ("127.0.0.1", "::1", "localhost")


ANTHROPIC = Provider(
    "anthropic",
    "https://api.anthropic.com",
    "ANTHROPIC_BASE_URL",
    ("ANTHROPIC_API_KEY",),
    "x-api-key",
    {"/v1/messages": "default", "/v1/messages/count_tokens": None},
)
OPENAI = Provider(
    "openai",
    "https://api.openai.com/v1",
    "OPENAI_BASE_URL",
    ("OPENAI_API_KEY",),
    "authorization",
    {"/responses": "responses", "/responses/compact": "responses", "/chat/completions": "chat"},
)
GOOGLE = Provider(
    "google",
    "https://generativelanguage.googleapis.com",
    "GOOGLE_GEMINI_BASE_URL",
    ("GOOGLE_API_KEY", "GEMINI_API_KEY"),
    "x-goog-api-key",
    {
        r"/v1(beta)?/models/\w[\w.-]*:(generateContent|streamGenerateContent)": "default",
        r"/v1(beta)?/models/\w[\w.-]*:countTokens": None,
    },
)
PROVIDERS = (ANTHROPIC, OPENAI, GOOGLE)


def outside_work(request: dict[str, Any], *, web: bool) -> list[str]:
    """What a request asks the provider to do on its own machines, and so outside the sandbox."""
    asked = [key for key in ("mcp_servers", "container", "background") if request.get(key)]
    asked += ["web_search"] * ("web_search_options" in request)
    items = request.get("input")
    for holder in [request, *(items if isinstance(items, list) else [])]:
        asked += [kind for kind in _tool_kinds(holder) if not _OWN_TOOLS.fullmatch(kind)]
    return [kind for kind in asked if not (web and _WEB_TOOLS.fullmatch(kind))]


def _tool_kinds(holder: Any) -> Iterator[str]:
    tools = holder.get("tools") if isinstance(holder, dict) else None
    for tool in tools if isinstance(tools, list) else [tools]:
        if not isinstance(tool, dict):
            continue
        if "type" in tool or "name" in tool:
            yield str(tool.get("type") or "custom")
            yield from _tool_kinds(tool)
        else:  # Google names a tool's kind by its key.
            yield from (key for key in tool if key not in ("functionDeclarations", "function_declarations"))
