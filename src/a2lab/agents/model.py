"""`PROVIDER:MODEL`: a language model in a plain tool-calling loop."""

from collections import Counter

from pydantic_ai.messages import (
    ModelMessage,
    ModelRequest,
    ModelRequestPart,
    ModelResponse,
    SystemPromptPart,
    TextPart,
    ThinkingPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.tools import ToolDefinition

from a2lab.errors import Breakage
from a2lab.hub.desk import Desk
from a2lab.hub.seat import Seat
from a2lab.hub.tools import Outcome
from a2lab.models import check_model
from a2lab.models.calls import ContextFull, Reply, ask
from a2lab.record.events import Notice
from a2lab.record.runs import RunSpec

WARN_AT_REPEAT = 3
STOP_AT_REPEAT = 6
TRIES_AT_A_FAILED_REPLY = 3
UNHEARD = "Nobody sees what you write outside a tool call. If you have something to send or submit, call the tool now."
REPEATING = "You have made this same call several times, with the same result. Do something else, or stop."
NO_TOOLS = "The model never called a tool, even when reminded. Check that it, and its server, support tool calls."
_OUTWARD = ("a2a_send_message", "submit_filing", "a2a_task_complete")


def seat(argument: str, spec: RunSpec) -> Seat:
    check_model(argument)
    return Seat(lambda desk: _Agent(argument, desk).play())


class _Agent:
    def __init__(self, model: str, desk: Desk) -> None:
        self.model = model
        self.desk = desk
        self.history: list[ModelMessage] = []
        self.unsent: list[ModelRequestPart] = [SystemPromptPart(desk.brief)] if desk.brief else []
        tools = [
            ToolDefinition(name=name, description=tool.description, parameters_json_schema=tool.schema, strict=False)
            for name, tool in desk.tools.items()
        ]
        self.parameters = ModelRequestParameters(function_tools=tools)
        self.answered = self.used_tools = self.reminded = self.declined = False

    async def play(self) -> None:
        try:
            async for turn in self.desk.turns():
                self.unsent.append(UserPromptPart(turn.text))
                await self._take_turn()
        except ContextFull as full:
            if not self.answered:
                raise
            self.desk.record(Notice(agent=self.desk.name, kind="error", text=str(full)))
            self.desk.hub.end("token_budget")
        finally:
            if self.reminded and not (self.used_tools or self.declined):  # Some servers drop the tools without a word.
                self.desk.record(Notice(agent=self.desk.name, kind="confused", text=NO_TOOLS))

    async def _take_turn(self) -> None:
        """Act until the model stops calling tools, goes round in circles, or has nothing left to do."""
        repeats: Counter[tuple[str, str, str]] = Counter()
        heard = False
        while max(repeats.values(), default=0) < STOP_AT_REPEAT:
            response = await self._ask()
            if not response.tool_calls:
                if heard:
                    return
                heard = self.reminded = True
                self.unsent.append(UserPromptPart(UNHEARD))
                continue
            for call in response.tool_calls:
                outcome = await self._call(call, repeats)
                heard = not outcome.mail and (heard or (outcome.ok and call.tool_name in _OUTWARD))
            if outcome.closed and outcome.ok and call.tool_name in _OUTWARD and not self.desk.owed:
                return

    async def _ask(self) -> ModelResponse:
        self.history.append(ModelRequest(self.unsent))
        self.unsent = []
        for _ in range(TRIES_AT_A_FAILED_REPLY):
            reply = await ask(self.model, self.history, self.parameters, cache=True, while_waiting=self.desk.hub.paused)
            self._record(reply)
            if reply.stop.kind != "failure" or self.desk.hub.stopped:
                break
        if trouble := reply.stop.trouble:  # No part of such a reply is acted on: a call in it may be half written.
            raise (ContextFull if reply.stop.kind == "window" else Breakage)(f"model {self.model}: {trouble}")
        self.answered = True
        self.declined |= reply.stop.kind == "declined"
        if reply.response.parts:
            self.history.append(reply.response)
        return reply.response

    def _record(self, reply: Reply) -> None:
        words = [part.content for part in reply.response.parts if isinstance(part, TextPart | ThinkingPart)]
        for text in filter(str.strip, [*words, reply.stop.refusal]):
            self.desk.think(text)
        self.desk.spend(reply.input_tokens, reply.output_tokens, reply.cost, reply.stop.reason)

    async def _call(self, call: ToolCallPart, repeats: Counter[tuple[str, str, str]]) -> Outcome:
        self.used_tools = True
        outcome = await self.desk.call(call.tool_name, call.args)
        if outcome.mail:
            repeats.clear()
        same = call.tool_name, str(call.args), outcome.text
        repeats[same] += 1
        text = outcome.text + (f"\n\n{REPEATING}" if repeats[same] >= WARN_AT_REPEAT else "")
        self.unsent.append(ToolReturnPart(call.tool_name, text or "(nothing)", call.tool_call_id))
        return outcome
