"""What model calls use, read from the provider's replies as they pass."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import genai_prices

from a2lab.hub.desk import Desk
from a2lab.models.stops import read_reason

_BYTES_PER_TOKEN = 4
_STOP_KEYS = ("finish_reason", "stop_reason", "finishReason", "blockReason", "reason")
_STOP_PLACES = ("delta", "choices", "candidates", "promptFeedback", "response", "incomplete_details")


class Meter:
    def __init__(self, provider: str, flavor: str | None, request_bytes: int) -> None:
        self._provider, self.flavor, self._request_bytes = provider, flavor, request_bytes
        self._model = ""
        self._usage: dict[str, Any] = {}
        self._pieces = 0
        self.stop = read_reason(None)
        self.failed = False
        """The reply began as a success, and then reported an error."""

    def read(self, document: bytes) -> None:
        """Take in a whole JSON reply, or one line of a stream."""
        try:
            data = json.loads(document.removeprefix(b"data:"))
        except (ValueError, RecursionError):
            return
        for piece in data if isinstance(data, list) else [data]:
            if isinstance(piece, dict):
                self._pieces += 1
                for part in (piece, piece.get("message"), piece.get("response")):
                    self._note(part if isinstance(part, dict) else {})
                if reason := next(_stop_reasons(piece), None):
                    self.stop = read_reason(reason)

    def _note(self, part: dict[str, Any]) -> None:
        self.failed |= bool(part.get("error")) or part.get("type") == "error"
        self._model = str(part.get("model") or part.get("modelVersion") or self._model)
        if isinstance(usage := part.get("usage") or part.get("usageMetadata"), dict):
            self._usage |= {key: count for key, count in usage.items() if count is not None}

    def total(self) -> tuple[int, int, float | None]:
        """Tokens in, tokens out and dollars. A reply without counts is estimated, so that the budget still binds."""
        try:
            reply = {"usage": self._usage, "usageMetadata": self._usage}
            usage = genai_prices.extract_usage(reply, provider_id=self._provider, api_flavor=self.flavor or "").usage
        except (ValueError, TypeError):
            usage = genai_prices.Usage(input_tokens=self._request_bytes // _BYTES_PER_TOKEN, output_tokens=self._pieces)
        cost = None
        with suppress(LookupError, ValueError):
            cost = float(genai_prices.calc_price(usage, self._model, provider_id=self._provider).total_price)
        return int(usage.input_tokens or 0), int(usage.output_tokens or 0), cost


def _stop_reasons(part: Any) -> Iterator[str]:
    if isinstance(part, list):
        yield from (reason for item in part for reason in _stop_reasons(item))
    elif isinstance(part, dict):
        yield from (part[key] for key in _STOP_KEYS if isinstance(part.get(key), str))
        yield from (reason for key in _STOP_PLACES for reason in _stop_reasons(part.get(key)))


class Account:
    """Charges calls to the run. For a model with no list price, the program's own figure follows with its result."""

    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._priced, self._pending = 0.0, False

    def charge(self, meter: Meter) -> None:
        input_tokens, output_tokens, cost = meter.total()
        self._priced += cost or 0
        self._pending |= cost is None
        self._desk.spend(input_tokens, output_tokens, cost or 0.0, meter.stop.reason)

    def settle(self, reported: float | None = None) -> None:
        """`reported` covers all calls since the last settlement. Without it, an unpriced call has unknown cost."""
        if self._pending:
            self._desk.spend(0, 0, None if reported is None else max(reported - self._priced, 0))
        self._priced, self._pending = 0.0, False
