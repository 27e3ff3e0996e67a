"""The settings in a model's name, in the form that its server reads. One that would be dropped is refused."""

import warnings
from typing import Any, cast

from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.settings import ModelSettings

from a2lab.errors import InputError
from a2lab.models.names import ModelName


def to_send(name: ModelName) -> dict[str, Any]:
    """pydantic-ai sends `thinking` only to models that it knows, and a server of one's own may hold any."""
    renamed = {"thinking": "openai_reasoning_effort"} if name.url or name.provider == "ollama" else {}
    return {renamed.get(key, key): value for key, value in name.sampling.items()}


def refuse_unread(name: ModelName, model: Model) -> None:
    settings, profile = to_send(name), cast(dict[str, Any], model.profile)
    with warnings.catch_warnings(action="ignore"):
        kept, parameters = model.prepare_request(cast(ModelSettings, dict(settings)), ModelRequestParameters())
    read = {*(kept or ())} - {"thinking", *model.unsupported_settings}
    read -= set(profile.get("openai_unsupported_model_settings", ()))
    if parameters.thinking:
        read.add("thinking")
    reasons = "thinking" in name.sampling or profile.get("thinking_enabled_by_default")
    if profile.get("openai_supports_reasoning") and (reasons or profile.get("thinking_always_enabled")):
        read -= {"temperature", "top_p"}
    if unread := [key for key in settings if key not in read]:
        raise InputError(f"model {name}: would ignore {' and '.join(unread)}. Take that out of its name.")
