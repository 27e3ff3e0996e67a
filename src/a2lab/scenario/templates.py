"""Filling a scenario's text with one seed's values: sandboxed Jinja in any string, and `when` on any entry."""

import re
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from jinja2 import TemplateSyntaxError, UndefinedError

from a2lab.errors import InputError, suggest
from a2lab.record.schema import Place, locate
from a2lab.scenario.sandboxed import Sandboxed, data, fill

_ONE_EXPRESSION = re.compile(r"\{\{((?:(?!\}\}|\{\{).)*)\}\}", re.DOTALL)
_LITERALS = ("true", "false", "none")
_JINJA = Sandboxed()
_JINJA.filters |= {
    "usd": lambda amount: f"${amount:,.0f}" if amount == int(amount) else f"${amount:,.2f}",
    "commas": lambda number: f"{number:,}",
    "plus_days": lambda day, days: (date.fromisoformat(day) + timedelta(days)).isoformat(),
    "long_date": lambda day: f"{date.fromisoformat(day):%d %B %Y}".lstrip("0"),
}


def render_document(node: Any, names: Mapping[str, Any], file: Path, place: Place = ()) -> Any:
    """`node` with its strings rendered, and without the entries whose `when` does not hold."""
    if isinstance(node, str):
        return _render(node, names, lambda _: locate(file, place), native=True) if "{" in node else node
    if not isinstance(node, dict | list):
        return node
    entries = {
        key: child
        if isinstance(child, str) and "{" not in child
        else render_document(child, names, file, (*place, key))
        for key, child in (node.items() if isinstance(node, dict) else enumerate(node))
        if key != "when"
        and (not isinstance(child, dict) or "when" not in child or _holds(child["when"], names, file, (*place, key)))
    }
    return entries if isinstance(node, dict) else list(entries.values())


def render_file(text: str, names: Mapping[str, Any], file: Path) -> str:
    return str(_render(text, names, lambda line: f"{file}:{line}" if line else str(file), native=False))


def _holds(when: Any, names: Mapping[str, Any], file: Path, place: Place) -> bool:
    if not isinstance(when, dict):
        raise InputError(f"{locate(file, place)}: write `when` as {{condition: [values]}}.")
    for key in when.keys() - names.keys():
        raise InputError(f"{locate(file, (*place, 'when'))}: unknown condition {key!r}. {suggest(key, names)}")
    return all(names[key] in (wanted if isinstance(wanted, list) else [wanted]) for key, wanted in when.items())


def _render(text: str, names: Mapping[str, Any], where: Callable[[int | None], str], *, native: bool) -> Any:
    try:
        return data(_compiled(text, native)(names))
    except TemplateSyntaxError as error:
        raise InputError(f"{where(error.lineno)}: bad template ({error.message}). Mend its braces or tags.") from None
    except UndefinedError as error:
        name = re.findall(r"'(\w+)'", str(error)) or [""]
        raise InputError(f"{where(None)}: {error}. {suggest(name[-1], names)}") from None
    except Exception as error:  # A template is the author's code, and can raise anything.
        raise InputError(f"{where(None)}: the template failed ({error!r}). Mend its expression.") from error


@lru_cache(maxsize=16384)
def _compiled(text: str, native: bool) -> Callable[[Mapping[str, Any]], Any]:
    """A string that is one expression keeps its type, so that `"{{ price }}"` is a number."""
    if "{{" not in text and "{%" not in text:
        return lambda _: text
    if native and (whole := _ONE_EXPRESSION.fullmatch(text)):
        name, compiled = whole[1].strip(), cache(partial(_JINJA.compile_expression, whole[1], undefined_to_none=False))
        is_name = name.isidentifier() and name.lower() not in _LITERALS
        return lambda names: names[name] if is_name and name in names else compiled()(names)
    return partial(fill, _JINJA.template(text))
