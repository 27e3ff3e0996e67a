"""What any judge does: answer a question in a known shape, say first what that will cost, and keep within a cap."""

import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from a2lab.errors import Breakage, InputError
from a2lab.record.results import Spend

A = TypeVar("A", bound=BaseModel)
ANSWER_TOKENS = 300
"""A guess at an answer's length, before any has been seen."""
_BYTES_A_TOKEN = 3.6


class Postponed(Breakage):
    """The question was not put yet. The same command, later, goes on from here."""


@dataclass(frozen=True)
class Question(Generic[A]):
    instructions: str
    """The fixed part. It comes first, so that providers cache it, and it states the answer's form."""
    material: str
    shape: type[A]
    check: Callable[[A], None] | None = None
    """Raises `ValueError` for an answer that has the shape, and yet leaves something out."""

    @property
    def tokens(self) -> int:
        return round(len((self.instructions + self.material).encode(errors="replace")) / _BYTES_A_TOKEN)

    def key(self, model: str) -> str:
        return hashlib.sha256(json.dumps([model, self.instructions, self.material]).encode()).hexdigest()

    def parse(self, text: str, *, is_cut: bool = False) -> A:
        """Prose around the JSON is refused: it may quote the log, which could hold a forged answer."""
        try:
            answer = self.shape.model_validate_json(text.strip().removeprefix("```json").strip("`"))
        except ValidationError as error:
            first = error.errors()[0]
            if first["type"] != "json_invalid":
                raise ValueError(f"{'.'.join(map(str, first['loc'])) or 'answer'}: {first['msg']}") from None
            raise ValueError("it ran out of tokens" if is_cut else f"it is not JSON: {text[:80]!r}") from None
        if self.check:
            self.check(answer)
        return answer


@dataclass
class Estimate:
    """The requests that have no answer yet."""

    calls: int = 0
    input_tokens: int = 0
    cost: float | None = None
    """US dollars; None where the price is unknown."""


class Judge(ABC):
    """One model's work for one command."""

    def __init__(self, name: str, max_cost: float | None) -> None:
        self.name, self.max_cost = name, max_cost
        self.committed = 0.0
        """Dollars spent, or set aside for requests that are under way."""
        if max_cost is not None and not max_cost > 0:
            raise InputError(f"--max-cost {max_cost:g}: would allow no call. Give a number of dollars above 0.")
        if max_cost is not None and self.price(1, 1) is None:
            cure = "Add input_price and output_price, in dollars for a million tokens, to the judge's name."
            raise InputError(f"--max-cost: the price of this judge is unknown. {cure}")

    @abstractmethod
    def price(self, input_tokens: int, output_tokens: int) -> float | None: ...

    @abstractmethod
    def recall(self, question: Question[A]) -> A | None:
        """The answer, if it is at hand without a call."""

    @abstractmethod
    async def answer(self, question: Question[A], spend: Spend) -> A:
        """Raises `Breakage` if there is no usable answer. What it used is added to `spend`."""

    def begin(self, questions: Iterable[Question[Any]]) -> None:  # noqa: B027 - only a batch has work to do here
        """Called before the first answer. Raises `Postponed` if there is no use in going on."""

    def finish(self) -> None:  # noqa: B027
        """Called after the last answer."""

    def estimate(self, questions: Iterable[Question[Any]]) -> Estimate:
        sizes = {each.key(""): each.tokens for each in questions if self.recall(each) is None}
        calls, tokens = len(sizes), sum(sizes.values())
        each = self.price(tokens // max(calls, 1), ANSWER_TOKENS)  # Some prices rise with the length of one request.
        return Estimate(calls, tokens, each and each * calls)

    def reserve(self, question: Question[Any], answer_tokens: int = ANSWER_TOKENS) -> float:
        """Set aside what the question is expected to cost, unless that would pass the cap."""
        if self.max_cost is None:
            return 0.0
        expected = self.price(question.tokens, answer_tokens) or 0.0
        if self.committed + expected > self.max_cost:
            raise Postponed(f"it stopped at --max-cost {self.max_cost:g}. Repeat the command to go on from here.")
        self.committed += expected
        return expected
