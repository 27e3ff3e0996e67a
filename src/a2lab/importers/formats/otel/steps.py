"""The spans that matter, as steps: each model call once, each tool call, and the agent that a tool call ran."""

from dataclasses import dataclass, field

from a2lab.importers.formats.otel.content import exchange_of, tool_use_of
from a2lab.importers.formats.otel.spans import Span
from a2lab.importers.formats.otel.tree import folded, is_tool, operation
from a2lab.importers.logfile import shaped
from a2lab.importers.messages.turns import Call, Outcome, Turn
from a2lab.record.events import as_text

_INFERENCE = ("chat", "text_completion", "generate_content", "call_llm")


@dataclass(eq=False)
class ToolStep:
    span: Span
    agent: str
    call: Call
    outcome: Outcome
    callee: str | None = None
    """The agent that this call ran."""

    @property
    def request(self) -> str:
        """The words of the call: its only argument, or else all of them."""
        arguments = self.call.arguments
        is_single = isinstance(arguments, dict) and len(arguments) == 1
        return as_text(next(iter(arguments.values())) if is_single else arguments or None)


@dataclass(eq=False)
class ModelStep:
    span: Span
    agent: str
    inputs: list[Turn]
    outputs: list[Turn]
    invocation: str
    """The same for all the calls of one turn of an agent."""
    above: str | None
    """The agent inside whose span this one runs."""
    caller: ToolStep | None = None

    @property
    def is_inference(self) -> bool:
        return operation(self.span) in _INFERENCE


@dataclass
class Steps:
    models: list[ModelStep] = field(default_factory=list)
    tools: list[ToolStep] = field(default_factory=list)
    blank: list[str] = field(default_factory=list)
    """The agents that have a model call with no content."""
    has_inner_calls: bool = False


def find_steps(spans: list[Span], owner: dict[Span, str]) -> Steps:
    tools: dict[Span, ToolStep] = {}
    contents: dict[Span, tuple[list[Turn], list[Turn]]] = {}
    for span in spans:
        with shaped(span.place, "in the GenAI conventions"):
            if is_tool(span):
                step = ToolStep(span, owner[span], *tool_use_of(span))
                outer = next((tools[above] for above in span.lineage() if above in tools), None)
                if not (outer and (outer.agent, outer.call.tool) == (step.agent, step.call.tool)):
                    tools[span] = step
            elif operation(span) != "embeddings" and any(exchange := exchange_of(span)):
                contents[span] = exchange
    steps = Steps(tools=list(tools.values()))
    wrappers = {above for span in contents for above in _own_ancestors(span, owner) if above not in tools}
    for span in spans:
        mine = _own_ancestors(span, owner)
        if span in contents and any(above in tools for above in mine):
            steps.has_inner_calls = True
        elif span in contents and span not in wrappers and not _is_workflow(span, contents):
            steps.models.append(_model_step(span, owner, *contents[span]))
        elif operation(span) in _INFERENCE and span not in wrappers and contents.keys().isdisjoint(mine):
            steps.blank.append(owner[span])
    _link(steps, tools, spans, owner)
    return steps


def _own_ancestors(span: Span, owner: dict[Span, str]) -> list[Span]:
    """Up to the nearest tool call or other agent. Frameworks and model clients each record the same call."""
    found = []
    for above in list(span.lineage())[1:]:
        if owner.get(above) != owner[span]:
            break
        found.append(above)
        if is_tool(above):
            break
    return found


def _is_workflow(span: Span, contents: dict[Span, tuple[list[Turn], list[Turn]]]) -> bool:
    return operation(span) == "invoke_workflow" and any(span in other.lineage() for other in contents if other != span)


def _model_step(span: Span, owner: dict[Span, str], inputs: list[Turn], outputs: list[Turn]) -> ModelStep:
    invocations = [above for above in span.lineage() if operation(above) == "invoke_agent" and above in owner]
    above = next((owner[outer] for outer in invocations if owner[outer] != owner[span]), None)
    return ModelStep(span, owner[span], inputs, outputs, invocations[0].id if invocations else span.trace, above)


def _link(steps: Steps, tools: dict[Span, ToolStep], spans: list[Span], owner: dict[Span, str]) -> None:
    callers: dict[tuple[str, str], ToolStep | None] = {}
    for model in steps.models:
        turn = model.agent, model.invocation
        if turn not in callers or not (known := callers[turn]) or known.span.end < model.span.start:
            callers[turn] = _caller(model, tools)
        if caller := callers[turn]:
            model.caller, caller.callee = caller, caller.callee or model.agent
    for span in spans:  # A remote agent leaves a client span, with no content of its own.
        if operation(span) == "invoke_agent" and span.parent in tools and owner[span] != tools[span.parent].agent:
            tools[span.parent].callee = tools[span.parent].callee or owner[span]


def _caller(model: ModelStep, tools: dict[Span, ToolStep]) -> ToolStep | None:
    """Some frameworks hang the called agent beside the tool call. Then its time, and its name or input, show it."""
    if outer := next((tools[above] for above in model.span.lineage() if above in tools), None):
        return outer if outer.agent != model.agent else None
    span, asked = model.span, [turn.text for turn in model.inputs if turn.role == "user"]
    during = [
        tool
        for tool in tools.values()
        if tool.span.start <= span.start <= span.end <= tool.span.end
        and tool.agent != model.agent
        and tool.span.trace == span.trace
    ]
    by_words = [tool for tool in during if tool.request in asked]
    by_name = [tool for tool in during if folded(model.agent) in folded(tool.call.tool)]
    return next(iter([tool for tool in by_words if tool in by_name] or by_words or by_name), None)
