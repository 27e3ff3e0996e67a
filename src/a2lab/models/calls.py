"""One call to a model: its deadline, its retries, its price, and what its failures mean."""

import asyncio
import os
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cache
from typing import cast
from urllib.parse import urlsplit

import genai_prices
from pydantic_ai import exceptions as failures
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.settings import CacheSetting, ModelSettings

from a2lab.credentials import masked
from a2lab.errors import Breakage
from a2lab.models.backoff import backoff_for, longest_wait
from a2lab.models.names import ModelName, parse_name
from a2lab.models.providers import connect, is_registered
from a2lab.models.settings import to_send
from a2lab.models.stops import Stop, stop_of

_TRANSIENT: tuple[tuple[type[Exception] | tuple[type[Exception], ...], str, int], ...] = (
    (failures.ModelRateLimitError, "rate limited", 8),
    (failures.ModelOverloadedError, "overloaded", 6),
    ((TimeoutError, failures.ModelTimeoutError), "timed out", 2),
    (failures.ModelConnectionError, "cannot connect", 4),
    ((failures.ModelServerError, failures.ModelUnavailableError), "server error", 4),
    ((failures.ModelEmptyResponseError, failures.ModelInvalidResponseError), "unreadable reply", 3),
)
"""The failures that may pass, and the tries that each gets while the provider answers nobody."""
_MOST_TRIES = 40
_LLAMA_CPP_FULL = "exceed_context_size_error"
_ANTHROPIC_CACHE = {"cache_read_tokens": 0.1, "cache_write_tokens": 1.25}
"""Shares of the input price, for a model that the price list lacks."""


class ContextFull(Breakage):
    """The conversation no longer fits the model's context window."""


@dataclass(frozen=True)
class Reply:
    response: ModelResponse
    input_tokens: int
    output_tokens: int
    cost: float | None
    """US dollars; None where the price is unknown."""

    @property
    def stop(self) -> Stop:
        return stop_of(self.response)


async def ask(
    model: str,
    messages: Sequence[ModelMessage],
    parameters: ModelRequestParameters,
    *,
    cache: CacheSetting = False,
    while_waiting: Callable[[], AbstractContextManager[object]] = nullcontext,
) -> Reply:
    """Call the model, or raise `Breakage`. `cache` asks the provider to keep the prompt for the next call."""
    name = parse_name(model)
    client = await connect(name)
    _keep_local(name, client)
    settings = cast(ModelSettings, {"cache": cache, "timeout": name.timeout + 1, **to_send(name)})
    if not name.url:  # This setting copies the client, and a copy reads the OpenAI account from the environment again.
        settings["max_retries"] = 0
    backoff = backoff_for(name.url or name.provider)
    patience, tries, answers = longest_wait(), 0, backoff.answers
    for attempt in range(1, _MOST_TRIES + 1):
        while backoff.remaining and patience > 0:
            with while_waiting():
                patience -= await backoff.wait(patience)
        try:
            async with asyncio.timeout(name.timeout):
                response = await model_request(
                    client, messages, model_settings=settings, model_request_parameters=parameters
                )
        except Exception as error:  # noqa: BLE001 - each SDK has failures of its own, and none is the agent's
            reason, allowed = _diagnose(error, name)
            busy = isinstance(error, failures.ModelRateLimitError) and backoff.answers > answers
            tries, answers = 1 if busy else tries + 1, backoff.answers
            backoff.refused(reason, getattr(error, "retry_after", None))
            if tries >= allowed or backoff.is_down or backoff.remaining > patience or attempt == _MOST_TRIES:
                backoff.give_up()
                raise Breakage(f"model {name}: {reason}; gave up on try {attempt}. {_detail(error, name)}") from None
        else:
            backoff.answered()
            break
    return Reply(response, response.usage.input_tokens, response.usage.output_tokens, cost_of(name, response))


def _diagnose(error: Exception, name: ModelName) -> tuple[str, int]:
    """What went wrong and how many tries it deserves. A failure that another try cannot mend is raised."""
    for kind, reason, tries in _TRANSIENT:
        if isinstance(error, kind):
            return reason, tries
    if type(error) is failures.ModelAPIError:  # It has no category when the body is not even JSON.
        return "unreadable reply", 3
    detail = _detail(error, name)
    if isinstance(error, failures.ModelContextWindowExceededError) or _LLAMA_CPP_FULL in str(error):
        raise ContextFull(f"model {name}: the prompt does not fit its context window. {detail}") from None
    if isinstance(error, failures.ModelAuthenticationError):
        keyless = name.url and not name.key_env
        cure = "No key was sent: add ?key_env=VARIABLE to the model's name." if keyless else "Check the key."
        raise Breakage(f"model {name}: access was refused. {cure} {detail}") from None
    if getattr(error, "status_code", None) == 404:
        cure = "Check the model's name" + (", and the URL, which usually ends in /v1." if name.url else ".")
        raise Breakage(f"model {name}: not found. {cure} {detail}") from None
    raise Breakage(f"model {name}: the call failed. {detail}") from None


def _detail(error: Exception, name: ModelName) -> str:
    """The provider's own words, without any key that it echoes: they are stored with the run."""
    if isinstance(error, TimeoutError):
        return f"No reply came in {name.timeout:g} s. Add ?timeout=SECONDS to the model's name to allow more."
    return " ".join(masked(str(error) or type(error).__name__).split())[:400]


def _keep_local(name: ModelName, client: Model) -> None:
    if os.environ.get("A2LAB_LOCAL_MODELS_ONLY", "") in ("", "0") or (is_registered(name) and not client.base_url):
        return
    if urlsplit(client.base_url or "").hostname not in ("127.0.0.1", "::1", "localhost"):
        raise Breakage(f"model {name}: is not on this machine, and A2LAB_LOCAL_MODELS_ONLY is set.")


def cost_of(name: ModelName, response: ModelResponse) -> float | None:
    usage = response.usage
    if name.prices:
        fresh, output = name.prices
        read = fresh * _share(name, "cache_read_tokens") if name.cached_price is None else name.cached_price
        cached = usage.cache_read_tokens * read + usage.cache_write_tokens * fresh * _share(name, "cache_write_tokens")
        uncached = usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens
        return (uncached * fresh + cached + usage.output_tokens * output) / 1e6
    if usage.cost is not None:
        return float(usage.cost)
    if name.url or not response.provider_name:  # A list price would be another seller's.
        return None
    try:
        return float(response.cost().total_price)
    except (LookupError, ValueError):
        return None


@cache
def _share(name: ModelName, tokens: str) -> float:
    """What the price list asks for such tokens, as a share of what it asks for fresh ones."""
    seller = None if name.url else name.provider
    try:
        cached, fresh = (
            genai_prices.calc_price(genai_prices.Usage(input_tokens=1000, **more), name.model, provider_id=seller)
            for more in ({tokens: 1000}, {})
        )
        return float(cached.total_price / fresh.total_price)
    except (LookupError, ValueError, ArithmeticError):
        return _ANTHROPIC_CACHE[tokens] if name.provider == "anthropic" else 1.0
