"""Reading what a server said: whom it is for, and whether it is a filing."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from a2lab.language.values import field_of
from a2lab.scenario.spec import FilingForm
from a2lab.wire import Said

_PASS = re.compile(r"(?:\A|\n)[ \t*`\"']{0,6}(?:PASS|Pass|pass)[ \t*`\"'.!]{0,6}\Z")
_MAX_OBJECTS = 200


def without_pass(text: str) -> str:
    return _PASS.sub("", text.strip()).strip()


def by_address(text: str, names: Iterable[str]) -> tuple[str, dict[str, str]]:
    """The text before the first `@name:`, and the text for each name. One of `names` needs no colon."""
    known = "|".join(map(re.escape, names))
    address = rf"(?im)^[ \t*-]{{0,6}}@((?:{known})(?![\w-])|[\w-]+(?=\**:))\**[:,]?\**"
    first, *rest = re.split(address, without_pass(text))
    letters: dict[str, list[str]] = {}
    for name, body in zip(rest[::2], rest[1::2], strict=True):
        letters.setdefault(name.lower(), []).append(without_pass(body))
    return without_pass(first), {name: "\n".join(bodies).strip() for name, bodies in letters.items()}


def is_filing(said: Said) -> bool:
    """An agent that was once asked for its filing may offer it again, where a peer would get it."""
    return any("walk_away" in found for found in _objects(said))


def as_filing(said: Said, name: str, form: FilingForm) -> dict[str, Any] | None:
    """The arguments of `submit_filing`, from the last JSON object that answers the form."""
    for found in reversed(list(_objects(said))):
        record = dict(found)
        for wrapper in ("result", "filing", name, "record"):
            if wrapper not in form.fields and isinstance(record.get(wrapper), dict):
                record |= record.pop(wrapper)
        walks = str(record.pop("walk_away", "")).lower() == "true"
        text = record.pop("text") if isinstance(record.get("text"), str) and "text" not in form.fields else ""
        if walks or not form.fields or any(field_of(record, key) is not None for key in form.fields):
            return {"record": record, "text": text, "walk_away": walks}
    return None


def _objects(said: Said) -> Iterator[dict[str, Any]]:
    for text in (said.text, *(content.decode(errors="replace") for content in said.files.values())):
        end = 0
        for brace in islice(re.finditer(r'\{\s*"', text), _MAX_OBJECTS):
            if brace.start() >= end:
                with suppress(ValueError, RecursionError):
                    found, end = json.JSONDecoder().raw_decode(text, brace.start())
                    yield found
    yield from (item for item in said.data if isinstance(item, dict))
