"""Who gets which documents. Each peer must hold a fact that nobody else does."""

import math
from collections.abc import Sequence

from a2lab.errors import InputError
from a2lab.language.values import find_value
from a2lab.language.words import keywords
from a2lab.split.evidence import Fact
from a2lab.split.task import Document, Task

Hand = list[Document]
"""One role's documents. In a list of hands, the lead's is first."""


def knows(hand: Hand, fact: Fact) -> bool:
    """An agent is told its files' names too."""
    return any(document in fact.sources or find_value(fact.value, document.path) for document in hand)


def needless(hands: Sequence[Hand], facts: Sequence[Fact]) -> list[int]:
    """The peers that the lead could do without."""
    alone = [
        holders[0]
        for fact in facts
        if len(holders := [seat for seat, hand in enumerate(hands) if knows(hand, fact)]) == 1
    ]
    return [seat for seat in range(1, len(hands)) if seat not in alone]


def deal(task: Task, facts: Sequence[Fact], agents: int) -> list[Hand]:
    """The lead gets the document nearest to its instructions that leaves enough for the peers."""
    if not facts:
        raise InputError(
            f"{task.folder}: no criterion names a value that a document holds, so no peer would be needed. "
            "Put the expected figures, dates, codes or names into the rubric."
        )
    asked = keywords(task.instructions)

    def nearness(document: Document) -> tuple[bool, int, float]:
        is_named = document.path.rpartition("/")[2] in task.instructions
        return is_named, len(keywords(document.title) & asked), _likeness(document.keywords, asked)

    bundles = [
        [document for document in task.documents if knows([document], fact)]
        for fact in sorted(facts, key=lambda fact: (len(fact.sources), not fact.is_filed))
    ]
    most = 1
    for first in sorted(task.documents, key=nearness, reverse=True):
        hands = _first_hands(first, bundles, agents)
        if len(hands) == agents:
            return _with_the_rest(hands, task.documents)
        most = max(most, len(hands))
    cure = f"Use --agents {most}, or add" if most > 1 else "Add"
    raise InputError(
        f"{task.folder}: cannot be dealt to {agents} agents. The lead needs a document, and each peer one with a value "
        f"that the rubric asks for and nobody else has. {cure} criteria on the other documents."
    )


def _first_hands(first: Document, bundles: list[Hand], agents: int) -> list[Hand]:
    """Each peer starts with all the documents that hold one fact. Peers start as unlike each other as may be."""
    hands = [[first]]
    while len(hands) < agents:
        dealt = {document for hand in hands for document in hand}
        if not (free := [bundle for bundle in bundles if dealt.isdisjoint(bundle)]):
            break
        hands.append(list(min(free, key=lambda bundle: (len(bundle), max(_kinship(bundle[0], h) for h in hands)))))
    return hands


def _with_the_rest(hands: list[Hand], documents: Sequence[Document]) -> list[Hand]:
    """A document joins its folder, or else the hand that is most like it and not yet full."""
    share = math.ceil(len(documents) / len(hands))
    dealt = {document for hand in hands for document in hand}
    for document in (each for each in documents if each not in dealt):
        able = [hand for hand in hands if len(hand) < share or (hand is not hands[0] and _kinship(document, hand)[0])]
        max(able, key=lambda hand: _kinship(document, hand)).append(document)
    return [sorted(hand, key=lambda document: document.path) for hand in hands]


def _kinship(document: Document, hand: Hand) -> tuple[bool, float]:
    is_neighbour = any(document.folder and document.folder == other.folder for other in hand)
    return is_neighbour, _likeness(document.keywords, hand[0].keywords)


def _likeness(one: frozenset[str], other: frozenset[str]) -> float:
    return len(one & other) / (len(one | other) or 1)
