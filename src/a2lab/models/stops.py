"""Why a model stopped, and whether that was its own doing."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from pydantic_ai.messages import ModelResponse

Kind = Literal["done", "declined", "length", "window", "filter", "failure"]
_REASONS: dict[Kind, str] = {
    "done": "stop tool_calls tool_call function_call completed end_turn tool_use stop_sequence eos eos_token",
    "length": "length max_tokens max_output_tokens continuation",
    "window": "model_context_window_exceeded model_length",
    # Anthropic's `refusal` is a classifier's. When its model declines, it says so in ordinary text.
    "filter": "content_filter refusal safety recitation blocklist prohibited_content spii guardrail_intervened",
}
_KINDS = {reason: kind for kind, reasons in _REASONS.items() for reason in reasons.split()}
_CAUSES: dict[Kind, str] = {
    "length": "the reply was cut off at its limit of tokens ({}). Raise ?max_tokens=N, or the server's context size.",
    "window": "the conversation filled its context window ({}).",
    "filter": "the provider's content filter stopped the reply ({}).",
    "failure": "the provider did not finish the reply ({}).",
}


@dataclass(frozen=True)
class Stop:
    kind: Kind
    reason: str | None
    """In the provider's own word."""
    refusal: str = ""
    """What a model that declined said."""

    @property
    def trouble(self) -> str | None:
        """None if the model chose to stop."""
        return _CAUSES[self.kind].format(self.reason) if self.kind in _CAUSES else None


def read_reason(reason: str | None, usual: str | None = None) -> Stop:
    """`usual` is the same reason in OpenAI's words. One that we do not know is a failure, and never the agent's."""
    if not reason:
        return Stop("done", None)
    return Stop(_KINDS.get(reason.lower()) or _KINDS.get(usual or "", "failure"), reason[:80])


def stop_of(response: "ModelResponse") -> Stop:
    details = response.provider_details or {}
    if blocked := details.get("block_reason"):
        return Stop("filter", f"prompt blocked: {blocked}")
    if details.get("refusal") and "finish_reason" not in details:
        return Stop("declined", "refusal", str(details["refusal"]))
    unfinished = None if response.state == "complete" else response.state
    return read_reason(details.get("finish_reason") or unfinished or response.finish_reason, response.finish_reason)
