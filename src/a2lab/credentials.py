"""Keeping credentials out of all that is stored or shown."""

import hashlib
import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

MASK = "***"
_SHORTEST = 8
_LABEL = r"(?:key|token|secret|passw(?:or)?d|passphrase|pwd|credentials?|auth|authorization|cookie|signature|jwt)"
_VARIABLE = re.compile(rf"(?i)(?:{_LABEL}|(?<![a-z])(?:keys|secrets|pass|pat|headers))(?![a-z])")
_ABOUT_A_KEY = re.compile(r"(?i)(?!A2LAB_).*_(?:url|uri|endpoint|host|file|path|dir|name|provider|type|method|mode)")
_VALUE = r"(?P<value>[^\s&#'\"\\<>,;)]+)"
_SHAPES = (
    re.compile(r"://[^\s/:@]*:(?P<value>[^\s/]+)@"),
    re.compile(r"://(?P<value>[^\s/:@]+)@"),
    re.compile(rf"(?i)[?&#][\w.-]{{0,40}}(?:{_LABEL}|sig|code|session)={_VALUE}"),
    re.compile(r"[?&][\w.-]{1,40}=(?P<value>(?=[\w%+/=.~-]{0,200}\d)(?=[\w%+/=.~-]{0,200}[a-z])[\w%+/=.~-]{20,})"),
    re.compile(rf"(?i)(?<![\w-])--[\w-]{{0,40}}{_LABEL}[\s=]['\"]?(?=[^\s'\"]{{8}}){_VALUE}"),
    re.compile(rf"(?i)\b(?:bearer|authorization['\"]?: ?['\"]?\w+) (?=[\w.~+/=-]{{0,200}}[\d_=-]){_VALUE}"),
    re.compile(rf"(?i){_LABEL}['\"]?(?:=|: ?)['\"]?(?=[^\s'\"]{{8}})(?=[^\s'\"]{{0,200}}\d){_VALUE}"),
    re.compile(rf"(?i)\b{_LABEL} ['\"]?(?=[\w-]{{0,200}}\d)(?P<value>[\w-]{{16,}})"),
    re.compile(r"\b(?P<value>(?:sk-|[sr]k_|gsk_|hf_|gh[opsu]_|github_pat_|xox[abp]-|AKIA|AIza|eyJ)[\w.-]{16,})"),
)
"""A URL's password and query, a command's option, a header, and the keys whose issuers give them a prefix."""
_PATH = re.compile(r"(?P<host>://[^\s/?#'\"<>]*)(?P<path>/[^\s?#'\"<>,;)]*)")
_STEP = re.compile(rf"(?i)(?P<label>/(?:[\w-]{{0,40}}[_-]|api)?{_LABEL}s?(?=/))?/(?P<value>[^/]*[^/.:])")
_TURN = re.compile(r"(?=\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z])")
_TELLTALE = re.compile(r"[:_AJ-](?:(?<=:)//|(?<=[a-z]_)|(?<=sk-)|(?<=xox.-)|KIA|Iza|(?<=eyJ))")
"""Every address and every key with a prefix has one, and it is quick to look for."""
_PROSE = re.compile(r"\s[^\s=]+\s")
_named: set[str] = set()


def holds_a_key(variable: str) -> None:
    """Treat this environment variable as a credential, whatever it is called."""
    _named.add(variable)


def masked(text: str) -> str:
    """An error or other words of our own, without anything that is, or looks like, a credential."""
    for value, stand_in in _longest_first(_from_environment()):
        text = text.replace(value, stand_in)
    return _without_shapes(text, lambda _: MASK)


@lru_cache(maxsize=1024)
def masked_seat(seat: str) -> str:
    """A seat's name as it is stored. Four digits of a hash keep apart seats that differ only in what is masked."""
    return _without_shapes(seat, _tagged)


@lru_cache(maxsize=1024)
def is_credential(header: str) -> bool:
    return _is_telling(header.replace("-", "_"))


def carried_by(headers: Mapping[str, str], query: str) -> list[str]:
    """The credentials in a request, each also without its scheme or its cookie's name."""
    pairs = [*headers.items(), *(pair.partition("=")[::2] for pair in query.split("&"))]
    values = [value for name, value in pairs if is_credential(name)]
    return [*values, *(part for value in values for part in re.split(r"[\s,;]+(?:[\w-]+=(?=[^=]))?|^[\w-]+=", value))]


def held_in(body: Any) -> list[str]:
    """The credentials in some JSON: a word under a credential's name, those in an address, and keys with a prefix."""
    found, texts, fields = [], [], [("", body)]
    for key, value in fields:
        if isinstance(value, str):
            if len(value) >= _SHORTEST:
                texts.append(value)
                if is_credential(key) and key.lower() not in ("key", "keys") and not _PROSE.search(value):
                    found += carried_by({key: value}, "")
        elif isinstance(value, dict):
            fields += value.items()
        elif isinstance(value, list):
            fields += [(key, item) for item in value]
    for text in filter(_TELLTALE.search, texts):
        shapes = (*_SHAPES[: 3 * ("://" in text)], _SHAPES[-1])
        found += [match["value"] for shape in shapes for match in shape.finditer(text)]
    return found


class KnownKeys:
    """The credentials that a run could come by: the environment's, and those in its seats' names.

    What agents say and do is evidence, so only these exact values are masked in it, and only if they cannot be
    ordinary words. One that occurs in `declared`, the scenario's truth, is left for the audit to find.
    """

    def __init__(self, seats: Iterable[str] = (), declared: str = "", given: Iterable[str] = ()) -> None:
        given = [*given, *(value for seat in seats for value in _shapes_in(seat))]
        found = dict.fromkeys([*given, *map(unquote, given)], MASK) | _from_environment()
        self._swaps = [
            (spelling.encode(errors="replace"), stand_in.encode(errors="replace"))
            for value, stand_in in _longest_first(found)
            if _is_distinctive(value) and value not in declared
            for spelling in {value, json.dumps(value, ensure_ascii=False)[1:-1]}
        ]

    def __bool__(self) -> bool:
        return bool(self._swaps)

    def mask(self, content: bytes) -> bytes:
        """Of plain text or of JSON."""
        for value, stand_in in self._swaps:
            content = content.replace(value, stand_in)
        return content


def _shapes_in(text: str) -> Iterator[str]:
    yield from (match["value"] for shape in _SHAPES for match in shape.finditer(text))
    for address in _PATH.finditer(text):
        yield from (step["value"] for step in _STEP.finditer(address["path"]) if _is_key(step))


def _without_shapes(text: str, stand_in: Callable[[str], str]) -> str:
    def swap(match: re.Match[str]) -> str:
        return _swapped(match, stand_in(match["value"]))

    def swap_steps(address: re.Match[str]) -> str:
        return address["host"] + _STEP.sub(lambda step: swap(step) if _is_key(step) else step[0], address["path"])

    for pattern in _SHAPES:
        text = pattern.sub(swap, text)
    return _PATH.sub(swap_steps, text)


def _is_key(step: re.Match[str]) -> bool:
    """A step of a URL's path that follows one such as `/token`, or is longer or more jumbled than a name would be."""
    value = step["value"]
    if re.search(r"\d", value) and (len(value) >= _SHORTEST if step["label"] else re.search(r"[^\W_]{20}", value)):
        return True
    return len(value) >= 16 and len(_TURN.findall(value)) >= 5


def _from_environment() -> dict[str, str]:
    """Each value, and what stands for it. Of a header, or a list of keys, each part counts by itself."""
    found: dict[str, str] = {}
    for variable in filter(lambda name: name in _named or _is_telling(name), os.environ):
        value = os.environ[variable].strip()
        parts = [value, *re.split(r"[\s,;]+", re.sub(r"(?m)^[\w-]+: ", "", value))]
        if not os.path.exists(value):  # Such as a key's file, or the working directory in PWD.
            found |= {part: f"${variable}" for part in parts if len(part) >= _SHORTEST and not part.isdecimal()}
    return found


@lru_cache(maxsize=1024)
def _is_telling(variable: str) -> bool:
    return bool(_VARIABLE.search(variable)) and not _ABOUT_A_KEY.fullmatch(variable)


def _is_distinctive(value: str) -> bool:
    mixed = any(map(str.isdigit, value)) and any(map(str.isalpha, value))
    return len(value) >= (_SHORTEST if mixed else 16 if value.isalpha() else 12) and not value.isdecimal()


def _longest_first(found: Mapping[str, str]) -> list[tuple[str, str]]:
    return sorted(found.items(), key=lambda item: -len(item[0]))


def _tagged(value: str) -> str:
    return MASK + hashlib.sha256(value.encode(errors="replace")).hexdigest()[:4]


def _swapped(match: re.Match[str], stand_in: str) -> str:
    if match["value"].startswith((MASK, "$")):
        return match[0]
    start, end = (at - match.start() for at in match.span("value"))
    return match[0][:start] + stand_in + match[0][end:]
