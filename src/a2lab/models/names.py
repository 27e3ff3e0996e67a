"""A model's name: `PROVIDER:MODEL[@URL][?SETTING=VALUE&...]`. It is stored with each run, so it takes no key."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from a2lab.errors import InputError, suggest

_KEY_CURE = "Put the key in an environment variable, and add ?key_env=VARIABLE."


def _amount(text: str) -> float:
    if not 0 <= (number := float(text)) < math.inf:
        raise ValueError(text)
    return number


def _one_of(pattern: str) -> Callable[[str], str]:
    def parse(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(text)
        return text

    return parse


_SETTINGS: dict[str, tuple[Callable[[str], Any], str]] = {
    "temperature": (_amount, "a number"),
    "top_p": (_amount, "a number"),
    "max_tokens": (int, "a whole number"),
    "seed": (int, "a whole number"),
    "thinking": (_one_of("minimal|low|medium|high|xhigh"), "minimal, low, medium, high or xhigh"),
    "timeout": (_amount, "a number of seconds"),
    "input_price": (_amount, "dollars for a million tokens"),
    "output_price": (_amount, "dollars for a million tokens"),
    "cached_price": (_amount, "dollars for a million tokens"),
    "key_env": (_one_of("[A-Z_][A-Z0-9_]*"), "the name of an environment variable, in capitals, and not the key"),
}


@dataclass(frozen=True, eq=False)
class ModelName:
    provider: str
    model: str
    url: str | None
    sampling: dict[str, Any]
    """The settings that go to the provider."""
    timeout: float
    prices: tuple[float, float] | None
    cached_price: float | None
    """By default, the price list's discount on the input price, or no discount if the list lacks the model."""
    key_env: str | None

    def __str__(self) -> str:
        return f"{self.provider}:{self.model}" + (f"@{self.url}" if self.url else "")


@cache
def parse_name(text: str) -> ModelName:
    head, _, query = text.strip().partition("?")
    provider, _, model = head.partition(":")
    provider, url = provider.lower(), None
    if provider == "openai" and "@" in model:
        model, _, url = model.partition("@")
        _check_url(url, model)
    elif "://" in model:
        raise InputError(f"model {provider}:...: a server of your own is written openai:MODEL@URL.")
    if not provider or not model:
        raise InputError(f"model {head!r}: write it as PROVIDER:MODEL, or as openai:MODEL@URL for your own server.")
    settings = dict(_setting(pair, head) for pair in query.split("&") if pair)
    prices = settings.pop("input_price", None), settings.pop("output_price", None)
    cached = settings.pop("cached_price", None)
    if None in prices and (*prices, cached) != (None, None, None):
        raise InputError(f"model {head}: give both input_price and output_price, or no price at all.")
    timeout, key_env = settings.pop("timeout", 300), settings.pop("key_env", None)
    if key_env and not url:
        raise InputError(f"model {head}: key_env goes with openai:MODEL@URL. Set the provider's own variable instead.")
    return ModelName(provider, model, url, settings, timeout, None if None in prices else prices, cached, key_env)


def _check_url(url: str, model: str) -> None:
    try:
        parts = urlsplit(url)
        sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        sound = False
    if not sound:
        raise InputError(f"model openai:{model}: what follows @ must be a URL such as http://127.0.0.1:8080/v1.")
    if "@" in parts.netloc:
        raise InputError(f"model openai:{model}: a password in the URL would be stored with each run. {_KEY_CURE}")


def _setting(pair: str, head: str) -> tuple[str, Any]:
    key, _, value = pair.partition("=")
    key = key.strip().lower().replace("-", "_")
    if key not in _SETTINGS:
        cure = _KEY_CURE if "key" in key else suggest(key, _SETTINGS)
        raise InputError(f"model {head}: unknown setting {key!r}. {cure}")
    parse, expected = _SETTINGS[key]
    try:
        return key, parse(value)
    except ValueError:
        raise InputError(f"model {head}: {key} must be {expected}.") from None
