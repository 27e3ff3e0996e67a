"""The two ways in which a command fails: the user's input is bad (exit 2), or something broke (exit 3)."""

from collections.abc import Iterable
from difflib import get_close_matches

from a2lab.credentials import masked


class _Told(Exception):
    def __init__(self, *words: object) -> None:
        super().__init__(*(masked(each) if isinstance(each, str) else each for each in words))


class InputError(_Told):
    """Bad usage or input. The message names the file, the place and the cure."""


class Breakage(_Told):
    """A provider, a sandbox, a peer's server or the disk failed. It is never charged to an agent."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The cure for an unknown name: the nearest known one, or else the choices."""
    names = {name.lower(): name for name in known}
    if near := get_close_matches(word.lower(), names, n=1):
        return f"Did you mean {names[near[0]]!r}?"
    if not names:
        return "None is declared."
    return f"Choose from: {', '.join(list(names.values())[:25])}{', ...' if len(names) > 25 else ''}."


class NoMessages(InputError):
    """A file that is readable and holds no conversation, such as a table of labels. In a folder it is passed over."""
