"""Jinja with limits, so that a slip in a template is refused, and neither hangs nor fills the memory."""

from collections.abc import Iterable, Iterator, Mapping, MutableMapping, Sized
from itertools import count
from typing import Any

from jinja2 import StrictUndefined, Template, Undefined, nodes, pass_context
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

MAX_TURNS = 1_000_000
MAX_CHARACTERS = 8 * 2**20
_MAX_BITS = 10_000
_DICT_ATTRIBUTES = frozenset(dir(dict))
_SCALARS = frozenset({str, int, float, bool})


class Sandboxed(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self) -> None:
        super().__init__(
            undefined=StrictUndefined, finalize=data, keep_trailing_newline=True, trim_blocks=True, lstrip_blocks=True
        )
        self.filters["_counted"] = _counted

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Jinja's own is a chain of mappings, which every render would have to flatten."""
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> Any:
        """Jinja would come to a row's key only by way of an exception."""
        if type(obj) is dict and attribute in obj and attribute not in _DICT_ATTRIBUTES:
            return obj[attribute]
        return super().getattr(obj, attribute)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "*" and type(left) is type(right) is int:
            return left * right
        if operator == "**":
            huge = isinstance(left, int) and isinstance(right, int) and (left.bit_length() - 1) * right > _MAX_BITS
        else:
            pairs = (left, right), (right, left)
            huge = any(isinstance(a, Sized) and isinstance(b, int) and len(a) * b > MAX_CHARACTERS for a, b in pairs)
        if huge:
            raise OverflowError(f"the result of {operator} is too large")
        return super().call_binop(context, operator, left, right)

    def template(self, text: str) -> Template:
        """One whose loops count their turns. Render it with `fill`."""
        tree = self.parse(text)
        for loop in list(tree.find_all(nodes.For)):
            loop.iter = nodes.Filter(loop.iter, "_counted", [], [], None, None, lineno=loop.lineno)
        return self.from_string(tree)


def fill(template: Template, names: Mapping[str, Any]) -> str:
    parts, size = [], 0
    for part in template.generate(names, _turns=count()):
        if (size := size + len(part)) > MAX_CHARACTERS:
            raise OverflowError(f"it makes over {MAX_CHARACTERS:,} characters")
        parts.append(part)
    return "".join(parts)


def data(value: Any) -> Any:
    """An expression's value, with no undefined name, uncalled method or lazy sequence left in it."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Undefined):
        return str(value)
    if callable(value):
        raise TypeError("it gives a function, not a value. Call it with (), or write a key as row['items']")
    if isinstance(value, dict):
        return {key: data(item) for key, item in value.items()}
    return [data(item) for item in value] if isinstance(value, list | range | Iterator) else value


@pass_context
def _counted(context: Context, items: Iterable[Any]) -> Iterator[Any]:
    for item in items:
        if next(context["_turns"]) >= MAX_TURNS:
            raise OverflowError(f"its loops turn over {MAX_TURNS:,} times")
        yield item
