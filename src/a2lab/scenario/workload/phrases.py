"""Wording, picked by the seed from the lists in phrases.yaml."""

import re
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from a2lab.record.documents import read_document

_CHOICE = re.compile(r"\[([^\[\]|]*\|[^\[\]]*)\]")
_BLANK = re.compile(r"\{(\w+)\}")


@cache
def stock() -> dict[str, Any]:
    phrases: dict[str, Any] = read_document(Path(__file__).with_name("phrases.yaml"))
    return phrases


def word(template: str, random: Random, names: Mapping[str, object]) -> str:
    """`template` with one side of each `[a|b]`, and each `{name}` that `names` has."""
    chosen = _CHOICE.sub(lambda choice: random.choice(choice[1].split("|")), template)
    return _BLANK.sub(lambda blank: str(names.get(blank[1], blank[0])), chosen)


def slug(words: str) -> str:
    return "_".join(re.findall(r"[a-z0-9]+", words.lower()))


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
