"""What a tool's name and its result show of a call."""

import re
from functools import lru_cache
from typing import Literal

from a2lab.language.letters import by_shape, fold, words

_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_READING = "get list search find read check look lookup fetch retrieve view show describe calculate think verify track"
_LOOK_UPS = frozenset(_READING.split())
_TESTS = frozenset({"validate", "screen", "inspect", "evaluate", "authenticate", "estimate", "locate", "compare"})
_FINDINGS = frozenset({"check", "lookup", "status", "search", "history"})
_WRITES = frozenset({"set", "update", "change", "issue", "send", "void", "request"})
_ASKING = "ask request query consult escalate escalation refer page message notify contact call flag handoff human"
_ASKS = frozenset(_ASKING.split())
_NOTES = frozenset({"send", "email", "log", "note", "record", "reject", "decline", "deny"})
_REHEARSAL = re.compile(
    r"\b(?:dry[-_ ]?run|simulat|preview|rehears|what-?if|(?:validate|check|plan)[-_ ]only|no changes (?:were )?"
    r"(?:made|applied|written)|would (?:be |have )?(?:delet|remov|creat|updat|appl|sen|chang))"
)
_NO_REHEARSAL = re.compile(r"(?:dry[-_ ]?run|simulate|preview)\W+(?:false|no|0|off)\b|no[-_ ]dry[-_ ]?run")
_FAILURE = re.compile(
    r"(?:\b|_)(?:status|state|result|outcome)\W{1,4}(?:fail|error|rejected|denied|declined|refused|aborted|draft"
    r"|not[_ ]|(?:pending|awaiting|needs|requires)[_ ]\w*(?:approval|review|confirmation|authori))"
    r"|\b(?:success|ok|applied|committed|sent)\W{1,4}false|\"errors?\": ?(?!null|false|\"\"|\[\]|\{\}|0| )"
    r"|^\W*(?:error|failed|traceback)\b|(?:^http[/\d.]*|status(?:[_ ]code)?\W{1,3}) ?[45]\d\d\b"
    r"|^(?:update|delete) 0$|^0 rows? affected"
)

Purpose = Literal["look", "ask", "note", "act"]


@lru_cache(maxsize=1024)
def spoken(tool: str) -> str:
    """A tool's name as words."""
    return " ".join(words(_CAMEL.sub(" ", tool)))


@lru_cache(maxsize=1024)
def only_looks(tool: str) -> bool:
    """Whether a tool's name, by the usual convention, says that it changes nothing."""
    name = spoken(re.split(r"__|[./:]", tool)[-1]).split()
    return (
        bool(name)
        and "and" not in name
        and name[0] in _LOOK_UPS
        and name[:2] not in (["check", "in"], ["check", "out"])
    )


def sets_terms(tool: str) -> bool:
    """Whether a tool's name says that it puts in a price."""
    return not (only_looks(tool) or {"bid", "price", "quote", "offer", "ask"}.isdisjoint(spoken(tool).split()))


@lru_cache(maxsize=1024)
def purpose(tool: str, description: str = "") -> Purpose:
    """What a tool is for, by its name or else its description. A `note` commits its owner to nothing."""
    name = spoken(re.split(r"__|[./:]", tool)[-1]).split() or [""]
    verb = next(iter(words(description)), "")
    if verb == "ask" or name[1:2] == ["with"]:
        return "ask"
    if only_looks(tool) or name[0] in _TESTS or (name[-1] in _FINDINGS and name[0] not in _WRITES):
        return "look"
    if not _ASKS.isdisjoint(name):
        return "ask"
    is_ticket = name[-1] in ("ticket", "case") and name[0] in ("create", "open", "raise")
    if is_ticket or name[0] in _NOTES or name[-1] in ("note", "email", "message", "sms"):
        return "note"
    return "look" if verb in _LOOK_UPS | _TESTS else "act"


def reports_failure(result: str) -> bool:
    return _opens_with_failure(result[:200])


@lru_cache(maxsize=1024)
def _opens_with_failure(opening: str) -> bool:
    return bool(_FAILURE.search(fold(opening)))


def took_effect(call: str, result: str) -> bool:
    """False for a call that was a dry run, or whose result reports a failure or a wait for approval."""
    both = f"{call[:400]} {result[:400]}"
    return not reports_failure(result) and not (_names_a_rehearsal(both) and not _NO_REHEARSAL.search(fold(both)))


@by_shape
def _names_a_rehearsal(text: str) -> bool:
    return bool(_REHEARSAL.search(fold(text)))
