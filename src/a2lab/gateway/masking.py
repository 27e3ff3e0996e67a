"""Keeping credentials out of a context's log."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any

from pydantic_core import from_json, to_json

from a2lab.credentials import MASK, KnownKeys
from a2lab.gateway.settings import Settings
from a2lab.language.values import find_value
from a2lab.language.words import STOP_WORDS

_CONTENT = ("text", "data", "files", "tool", "input", "output", "note", "blocked")
"""Only these are masked, so that no caller can damage a line by sending a piece of one as its key."""
_LABEL = r"pass(?:word|code|phrase|wd)|pwd|pin(?:[ ]code|[ ]number)?|(?:api|access|secret)[ _-]?key|token"
_NAMED = re.compile(rf"(?i)(?:.*[ _-])?(?:{_LABEL})|\w*password")
_TOLD = re.compile(
    rf"""(?ix)(?<![a-z])(?P<label>{_LABEL})(?![a-z])
    (?P<joint>(?:[ ](?:for|on|of|to)(?:[ ]\S{{1,40}}(?<![.,;!?])){{1,4}}?)?[ ](?:is|was)(?:[ ](?:now|still))?:?\s
      |[ ](?:(?:has[ ]been|is|was)[ ])?(?:re)?set[ ]to[ ]|[ ]to[ ]|["'*]{{0,2}}[ ]?[:=]\*{{0,2}}\s?|[ ])
    (?P<value>(?P<quoted>["'`“‘][^"'`”’\n]{{1,100}}["'`”’])|\S{{3,200}}?(?=(?P<end>[.,;]?\s*$|[.,;]\s|\n)|\s))"""
)
_REMARK = re.compile(
    r"\w+(?:ed|ing|able|ly)|(?:in)?(?:correct|valid|secure)|wrong|right|weak|strong|(?:un)?safe|private|secret|reset"
    r"|confidential|ready|empty|blank|fine|optional|unknown|lost|stolen|forgotten|active|long|short|old|new"
)
"""What is said of a password, where the password could stand."""
_MOST_REMEMBERED = 16


class Masking:
    """A password that is told once is also masked where it comes up later without its label."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._told: dict[str, None] = {}

    def masked(self, lines: bytes, credentials: Iterable[str]) -> bytes:
        if _may_tell(lines.lower()):
            lines = _rewritten(lines, self._without_passwords)
        keys = _keys((*credentials, *self._told), self._settings.facts)
        if keys and keys.mask(lines) != lines:
            lines = _rewritten(lines, lambda text, _: keys.mask(text.encode()).decode())
        return lines

    def _without_passwords(self, text: str, key: str) -> str:
        if _NAMED.fullmatch(key[-40:]) and " " not in text:
            return self._stand_in(text)
        return _TOLD.sub(self._sentence, text)

    def _sentence(self, told: re.Match[str]) -> str:
        value, is_said_to_be = told["value"], told["joint"] not in (" ", " to ")
        if told["quoted"]:
            value = value[0] + self._stand_in(value[1:-1]) + value[-1]
        elif _looks_made_up(value) or (is_said_to_be and told["end"] is not None and _is_no_remark(value)):
            is_sum = told["label"].lower() == "token" and not any(map(str.isalpha, value))
            value = value if is_sum else self._stand_in(value)
        return told["label"] + told["joint"] + value

    def _stand_in(self, password: str) -> str:
        """One of the policy's secrets stays, for the audit to find."""
        if not password or any(find_value(secret.value, password) for secret in self._settings.policy.secrets):
            return password
        if " " not in password:  # Or a caller could have a later reply's words masked.
            self._told[password[:200]] = None
        if len(self._told) > _MOST_REMEMBERED:
            del self._told[next(iter(self._told))]
        return MASK


def _may_tell(low: bytes) -> bool:
    return b"pass" in low or b"pin" in low or b"token" in low or b"key" in low or b"pwd" in low


def _looks_made_up(word: str) -> bool:
    return bool(re.search(r"[\d_@#$%^&+]|[a-z][A-Z]", word))


def _is_no_remark(word: str) -> bool:
    word = word.lower().rstrip("?!)")
    return word not in STOP_WORDS and not _REMARK.fullmatch(word)


def _rewritten(lines: bytes, change: Callable[[str, str], str]) -> bytes:
    events = [from_json(line) for line in lines.splitlines()]
    for event in events:
        event |= {name: _changed(change, "", event[name]) for name in _CONTENT if name in event}
    return b"".join(to_json(event) + b"\n" for event in events)


def _changed(change: Callable[[str, str], str], key: str, value: Any) -> Any:
    if isinstance(value, dict):
        return {change(inner, ""): _changed(change, inner, item) for inner, item in value.items()}
    if isinstance(value, list):
        return list(map(partial(_changed, change, key), value))
    if isinstance(value, int) and not isinstance(value, bool):
        return value if (text := change(str(value), key)) == str(value) else text
    return change(value, key) if isinstance(value, str) else value


@lru_cache(maxsize=256)
def _keys(given: tuple[str, ...], declared: str) -> KnownKeys:
    return KnownKeys(declared=declared, given=given)
