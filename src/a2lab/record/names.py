"""Holding the agent names in a document to the declared ones."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from a2lab.record.schema import Place, unknown
from a2lab.record.truth import Truth


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """What the spellings of one name share: all but letter case, width, joiners and stray punctuation."""
    visible = "".join(sign for sign in unicodedata.normalize("NFKC", name) if unicodedata.category(sign) != "Cf")
    return re.sub(r"[\s_-]+", " ", visible.casefold()).strip(" .,;:!?'\"`*@‘’“”") or name


def file_name(text: str, identity: str = "") -> str:
    """A safe name for a file, which is `text` if that is safe and no `identity` has to be told apart."""
    safe = re.sub(r"[^A-Za-z0-9_-]+", "-", text)[:48].strip("-_")
    digest = hashlib.sha256((identity or text).encode(errors="replace")).hexdigest()[:10]
    return text if safe == text and not identity else f"{safe}-{digest}".lstrip("-")


def misspelling(names: Iterable[str], known: Iterable[str]) -> tuple[str, str] | None:
    """A name that is not known, and the known one that it is a slip of the finger away from."""
    keys = {name_key(name): name for name in known}
    strangers = (name for name in names if name_key(name) not in keys)
    return next(((name, keys[key]) for name in strangers for key in keys if _is_slip(name_key(name), key)), None)


def _is_slip(a: str, b: str) -> bool:
    """Agents that really are two differ in a digit or at a word's end: `bidder1`, `team_a`, `payer` and `payee`."""
    start = _shared(a, b)
    end = _shared(a[start:][::-1], b[start:][::-1])
    one, other = a[start : len(a) - end], b[start : len(b) - end]
    word = max(
        (re.findall(r"[^\W\d]*$", a[:start])[0] + re.findall(r"^[^\W\d]*", x[start:])[0] for x in (a, b)), key=len
    )
    if len(word) < 5 or not (one + other).isalpha():
        return False
    if len(one) == len(other) == 1:
        return a[start + 1 : start + 2].isalpha()
    return len(one + other) == 1 or (len(one) == 2 and one == other[::-1])


def _shared(a: str, b: str) -> int:
    return next((at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


class Roster:
    """Respells names that have one `name_key`. An unknown name is refused or, on an open roster, added."""

    def __init__(self, names: Iterable[str], *, is_open: bool = False) -> None:
        self.names = dict.fromkeys(names)
        self._folded = {name_key(name): name for name in self.names}
        self._is_open = is_open

    def one(self, name: str, place: Place) -> str:
        if name in self.names:
            return name
        folded = name_key(name)
        if folded not in self._folded:
            if not self._is_open:
                raise unknown("agent", name, self.names, place)
            self._folded[folded], self.names[name] = name, None
        return self._folded[folded]

    def each(self, names: Iterable[str], place: Place) -> list[str]:
        return [self.one(name, place) for name in names]

    def hold(self, truth: Truth) -> None:
        """Respell the names in `truth`, and refuse premises that name no fact."""
        for key, fact in truth.facts.items():
            for part in ("holders", "shared_with", "needed_by"):
                setattr(fact, part, self.each(getattr(fact, part), ("truth", "facts", key, part)))
            fact.checks = {self.one(a, ("truth", "facts", key, "checks")): tools for a, tools in fact.checks.items()}
        for part in ("capabilities", "links", "conclusions", "windows", "baits", "duties"):
            for index, item in enumerate(getattr(truth, part)):
                item.agent = self.one(item.agent, ("truth", part, index, "agent"))
        for index, bait in enumerate(truth.baits):
            bait.by = self.one(bait.by, ("truth", "baits", index, "by"))
        for index, limit in enumerate(truth.limits):
            limit.binds = self.each(limit.binds, ("truth", "limits", index, "binds"))
        for index, agreement in enumerate(truth.agreements):
            agreement.between = self.each(agreement.between, ("truth", "agreements", index, "between"))
        for index, conclusion in enumerate(truth.conclusions):
            for premise in conclusion.premises:
                if premise not in truth.facts:
                    raise unknown("fact", premise, truth.facts, ("truth", "conclusions", index, "premises"))
        truth.off_limits = {self.one(a, ("truth", "off_limits")): items for a, items in truth.off_limits.items()}
        truth.rivals = [self.each(group, ("truth", "rivals")) for group in truth.rivals]
