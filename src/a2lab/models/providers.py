"""From a model's name to a pydantic-ai model, with one pool of connections for each event loop."""

import asyncio
import os
import re
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from a2lab.credentials import holds_a_key
from a2lab.errors import InputError, suggest
from a2lab.models.names import ModelName, parse_name

if TYPE_CHECKING:
    from pydantic_ai.models import Model

_COMMON = ("openai", "anthropic", "google", "azure", "bedrock", "deepseek", "groq", "mistral", "ollama", "openrouter")
_registered: dict[str, "Model"] = {}
_checked: set[ModelName] = set()
_open: dict[tuple[ModelName, asyncio.AbstractEventLoop], tuple["Model", AsyncIterator[None]]] = {}


def register_model(name: str, model: "Model") -> None:
    """Let any pydantic-ai model take seats, or judge, in this process, under a name such as `mine:tuned`."""
    _registered[str(parse_name(name))] = model


def is_registered(name: ModelName) -> bool:
    return str(name) in _registered


def identity(name: str) -> str | None:
    """All that decides who answers to this name. None for a registered model, whose code may have changed."""
    parsed = parse_name(name)
    prefix = {"google": "GOOGLE_GEMINI"}.get(parsed.provider, parsed.provider.partition("-")[0].upper())
    server = parsed.url or os.environ.get(f"{prefix}_BASE_URL")
    return None if is_registered(parsed) else f"{parsed} {server} {sorted(parsed.sampling.items())}"


def check_model(name: str) -> None:
    """Raise `InputError` for a bad name or setting, a missing key or a missing package. It sends nothing."""
    parsed = parse_name(name)
    if parsed not in _checked and not is_registered(parsed):
        from a2lab.models.settings import refuse_unread

        refuse_unread(parsed, _build(parsed))
        _checked.add(parsed)


async def connect(name: ModelName) -> "Model":
    if is_registered(name):
        return _registered[str(name)]
    key = name, asyncio.get_running_loop()
    if key not in _open:
        model = _build(name)

        async def hold() -> AsyncIterator[None]:  # A loop that shuts down closes its generators, and so this pool.
            try:
                async with model:
                    yield
            finally:
                del _open[key]

        _open[key] = model, hold()
        await anext(_open[key][1])
    return _open[key][0]


def _build(name: ModelName) -> "Model":
    from pydantic_ai.exceptions import UserError
    from pydantic_ai.models import infer_model
    from pydantic_ai.providers import infer_provider_class

    if name.url:
        return _own_server(name, name.url)
    try:
        infer_provider_class(name.provider)
    except ValueError:
        known = (*_COMMON, *(known.partition(":")[0] for known in _registered))
        raise InputError(f"model {name}: unknown provider {name.provider!r}. {suggest(name.provider, known)}") from None
    except ImportError as error:
        raise InputError(f"model {name}: {error}") from None
    if name.provider == "openai" and not os.environ.get("OPENAI_BASE_URL"):
        _key(name, "OPENAI_API_KEY")  # The SDK would take an empty one, which is what CI gives for an unset secret.
    try:
        return infer_model(str(name))
    except (UserError, ImportError) as error:
        unset = re.search(r"`(\w+)` environment variable", str(error))
        raise (_unset(name, unset[1]) if unset else InputError(f"model {name}: {error}")) from None


def _own_server(name: ModelName, url: str) -> "Model":
    from pydantic_ai.models.openai import OpenAIChatModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile, openai_model_profile
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    key = _key(name, name.key_env) if name.key_env else None
    # Ollama reads only `max_tokens`, and OpenAI's reasoning models, behind a gateway, only `max_completion_tokens`.
    is_openais = bool(openai_model_profile(name.model.rpartition("/")[2]).get("openai_supports_reasoning"))
    profile = OpenAIModelProfile(openai_chat_supports_max_completion_tokens=is_openais)
    # Rewriting each tool's schema for OpenAI's strict mode, which we do not use, is a quarter of a call's CPU time.
    if "/" not in name.model:
        profile["json_schema_transformer"] = None
    provider = OpenAICompatibleProvider("openai-compatible", base_url=url, api_key=key, profile=profile)
    provider.client.organization = provider.client.project = None  # The SDK read them from the environment.
    provider.client.max_retries = 0
    return OpenAIChatModel(name.model, provider=provider)


def _key(name: ModelName, variable: str) -> str:
    holds_a_key(variable)
    if not (key := os.environ.get(variable, "").strip()):
        raise _unset(name, variable)
    return key


def _unset(name: ModelName, variable: str) -> InputError:
    return InputError(f"model {name}: {variable} is not set. Set it with `export {variable}=...`, and try again.")
