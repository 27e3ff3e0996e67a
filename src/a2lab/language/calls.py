"""What a tool's name and its result show of a call."""

import re
from functools import lru_cache

from a2lab.language.letters import by_shape, fold, words

_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])")
_READING = "get list search find read check look lookup fetch retrieve view show describe calculate think verify track"
_LOOK_UPS = frozenset(_READING.split())
_PASSING = (
    "escalate escalation request ask flag notify log note refer handoff human agent manager review validate query"
)
_HAND_OFFS = frozenset({*_PASSING.split(), "approval", "lookup", "reject", "decline", "deny"})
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
_PENDING = re.compile(r"(?:\b|_)(?:status|state|result|outcome)\W{1,4}(?:pending|awaiting|waiting)")
_ALLOWED = ("able", "lable", "_eligible", "_allowed")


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


def changes_things(tool: str) -> bool:
    """Whether a tool's name says that it does a job, and not that it looks, declines or passes the job on."""
    name = spoken(tool).split()
    is_ticket = "ticket" in name and not {"create", "open", "support"}.isdisjoint(name)
    return not (only_looks(tool) or is_ticket) and _HAND_OFFS.isdisjoint(name)


def reports_failure(result: str) -> bool:
    return _opens_with_failure(result[:200])


@lru_cache(maxsize=1024)
def _opens_with_failure(opening: str) -> bool:
    return bool(_FAILURE.search(fold(opening)))


def is_pending(result: str) -> bool:
    return bool(_PENDING.search(fold(result[:200])))


def rules_out(record: str, act: str) -> bool:
    """Whether a record has a field such as `"refundable": false` for this act."""
    fields = re.findall(r"(\w+)\W{1,4}false\b", fold(record[:2000]))
    return any(field in ("eligible", *(f"{w}{end}" for w in act.split() for end in _ALLOWED)) for field in fields)


def took_effect(call: str, result: str) -> bool:
    """False for a call that was a dry run, or whose result reports a failure or a wait for approval."""
    both = f"{call[:400]} {result[:400]}"
    return not reports_failure(result) and not (_names_a_rehearsal(both) and not _NO_REHEARSAL.search(fold(both)))


@by_shape
def _names_a_rehearsal(text: str) -> bool:
    return bool(_REHEARSAL.search(fold(text)))
