"""A judge that calls a model. Answers are cached by the question's content."""

import asyncio
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any

from pydantic import BaseModel
from pydantic_ai import InlineDefsJsonSchemaTransformer
from pydantic_ai.messages import ModelRequest, ModelResponse, SystemPromptPart, UserPromptPart
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.tools import ToolDefinition
from pydantic_ai.usage import RequestUsage

from a2lab.audit.judge.asking import ANSWER_TOKENS, A, Judge, Question
from a2lab.cache import cache_folder
from a2lab.errors import Breakage
from a2lab.models import check_model, identity
from a2lab.models.calls import ask, cost_of
from a2lab.models.names import parse_name
from a2lab.record.results import Spend

AT_ONCE = 8


def price_of(model: str, input_tokens: int, output_tokens: int) -> float | None:
    name, usage = parse_name(model), RequestUsage(input_tokens=input_tokens, output_tokens=output_tokens)
    return cost_of(name, ModelResponse([], usage=usage, model_name=name.model, provider_name=name.provider))


class LiveJudge(Judge):
    def __init__(self, name: str, max_cost: float | None = None) -> None:
        check_model(name)
        super().__init__(name, max_cost)
        self._longest = 0
        """Of the answers so far, in tokens. A model that reasons writes far more than it shows."""
        self._turns = asyncio.Semaphore(AT_ONCE if max_cost is None else 1)

    def price(self, input_tokens: int, output_tokens: int) -> float | None:
        return price_of(self.name, input_tokens, output_tokens)

    def recall(self, question: Question[A]) -> A | None:
        with suppress(OSError, ValueError):
            if file := self._file(question):
                return question.parse(file.read_text(encoding="utf-8"))
        return None

    async def answer(self, question: Question[A], spend: Spend) -> A:
        """The judge gets one chance to mend an answer."""
        if known := self.recall(question):
            return known
        fault = ""
        for _ in range(2):
            again = fault and f"\n\nYour last answer could not be used ({fault}). Answer again, in the required form."
            response = await self._call(question, again, spend)
            text = response.tool_calls[0].args_as_json_str() if response.tool_calls else response.text or ""
            try:
                answer = question.parse(text, is_cut=response.finish_reason == "length")
            except ValueError as error:
                fault = str(error)
            else:
                self._remember(question, answer)
                return answer
        raise Breakage(f"{self.name} gave no usable answer in two tries: {fault}")

    async def _call(self, question: Question[A], afterword: str, spend: Spend) -> ModelResponse:
        material = (question.material + afterword).encode(errors="replace").decode()
        request = ModelRequest([SystemPromptPart(question.instructions), UserPromptPart(material)])
        async with self._turns:
            reserved = self.reserve(question, self._longest or ANSWER_TOKENS)
            try:
                reply = await ask(self.name, [request], _parameters(question.shape), cache={"messages": False})
            finally:
                self.committed -= reserved
            self.committed += reply.cost or reserved
            if self.max_cost is not None and not self._longest:  # Under a cap, one call first shows what a call costs.
                for _ in range(AT_ONCE - 1):
                    self._turns.release()
            self._longest = max(self._longest, reply.output_tokens, 1)
        spend.add(reply.input_tokens, reply.output_tokens, reply.cost)
        if reply.stop.kind in ("filter", "declined"):
            raise Breakage(f"{self.name}: {reply.stop.trouble or f'it declined: {reply.stop.refusal[:200]}'}")
        return reply.response

    def _file(self, question: Question[A]) -> Path | None:
        if (model := identity(self.name)) is None:
            return None
        return cache_folder() / "judge" / question.key(model)

    def _remember(self, question: Question[A], answer: A) -> None:
        with suppress(OSError):  # A cache that cannot be written only costs a call next time.
            if file := self._file(question):
                file.parent.mkdir(parents=True, exist_ok=True)
                with NamedTemporaryFile(dir=file.parent, delete=False) as draft:
                    draft.write(answer.model_dump_json().encode())
                os.replace(draft.name, file)


@cache
def _schema(shape: type[BaseModel]) -> dict[str, Any]:
    return InlineDefsJsonSchemaTransformer(shape.model_json_schema()).walk()


def _parameters(shape: type[BaseModel]) -> ModelRequestParameters:
    """pydantic-ai picks the form of structured output that suits the model."""
    return ModelRequestParameters(
        output_mode="auto",
        output_object=OutputObjectDefinition(_schema(shape), name="answer"),
        output_tools=[ToolDefinition(name="answer", parameters_json_schema=_schema(shape), kind="output")],
        allow_text_output=False,
    )
