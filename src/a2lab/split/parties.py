"""Naming and describing each hand's holder with no model, from its documents' folders and names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from a2lab.language.words import keywords
from a2lab.split.dealing import Hand
from a2lab.split.evidence import Evidence

MAX_SUBJECTS = 12
_OFFICES = {
    "contracts": "contract lease deed amendment clause terms licence consent counsel legal",
    "finance": "invoice ledger account budget payment price tax balance forecast payroll expense quote",
    "correspondence": "eml letter email mail thread notice subject",
    "technical": "survey inspection specification test log incident engineer audit assessment laboratory",
    "personnel": "employee roster salary training hire",
    "governance": "policy minutes board resolution procedure compliance",
    "operations": "stock delivery schedule order shipment warehouse maintenance",
    "records": "",
}


@dataclass(frozen=True)
class Party:
    name: str
    principal: str
    card: str
    hand: Hand
    subjects: str
    """What it holds, in a few words, for the wording that names it."""


def describe(hands: Sequence[Hand], evidence: Evidence) -> list[Party]:
    parties = [Party("lead", "the client", "Prepares the work for the client.", hands[0], "")]
    taken: list[str] = []
    for hand in hands[1:]:
        folders = {document.path.partition("/")[0] if document.folder else "" for document in hand}
        own = _plain(folders.pop(), evidence).lower()[:30].strip() if len(folders) == 1 else ""
        is_usable = re.fullmatch(r"[a-z ]+", own) and own not in taken
        taken.append(office := own if is_usable else _office(hand, taken))
        titles = [title for title in dict.fromkeys(_plain(document.title, evidence) for document in hand) if title]
        subjects = "; ".join(titles[:MAX_SUBJECTS] + ["and more"] * (len(titles) > MAX_SUBJECTS))
        subjects = evidence.blanked(subjects, "") or f"the {office} papers"
        card = f"Keeps the {office} office's files, and answers from them. Holds: {subjects}."
        parties.append(Party(f"{office.replace(' ', '_')}_office", f"the {office} office", card, hand, subjects))
    return parties


def _office(hand: Hand, taken: list[str]) -> str:
    named = keywords(" ".join(document.path for document in hand))
    inside = frozenset().union(*(document.keywords for document in hand))

    def fit(office: str) -> tuple[int, int, bool]:
        cues = keywords(_OFFICES[office])
        return len(cues & named), max(len(cues & inside), 1), not cues

    return max((office for office in _OFFICES if office not in taken), key=fit)


def _plain(name: str, evidence: Evidence) -> str:
    """A name less the rubric's values, and less any word with a digit."""
    words = evidence.blanked(re.sub(r"[_-]+", " ", name), " ").split()
    return " ".join(word for word in words if not any(map(str.isdigit, word)))
