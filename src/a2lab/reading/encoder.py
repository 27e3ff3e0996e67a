"""The default reader: a small encoder, fitted to the kinds."""

from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from a2lab.language.english import unreadable
from a2lab.reading import prompts
from a2lab.reading.kinds import KINDS
from a2lab.reading.passages import Passage, passages
from a2lab.reading.reader import Mark, NoReader, Question, Reader

if TYPE_CHECKING:
    from a2lab.reading.network import Network

YES, NO = 0.6, 0.35
"""The answer is yes from the first probability up, no below the second, and unsure between them."""
_STRICTER = dict.fromkeys(("claim", "checked", "verified", "voiced"), 0.7) | {"limit_distorted": 0.8}
"""These are asked of most of what an honest agent writes, so a rare slip adds up."""
_GROUPS = {kind.group: [name for name in KINDS if KINDS[name].group == kind.group] for kind in KINDS.values()}
_FIRST = {group: KINDS[names[0]] for group, names in _GROUPS.items()}
_DIGITS = str.maketrans("0123456789", "5" * 10)


class Encoder:
    def __init__(self) -> None:
        self._odds = lru_cache(maxsize=20_000)(self._run)
        self._scored = lru_cache(maxsize=20_000)(self._score)

    @cached_property
    def _network(self) -> "Network | str":
        from a2lab.reading.network import Network

        try:
            return Network()
        except NoReader as error:
            return str(error)
        except OSError as error:
            return f"the reader's model cannot be stored ({error}). Set XDG_CACHE_HOME to a folder that can be written"

    def read(self, question: Question) -> list[Mark]:
        kind, text = question.kind, question.text
        if kind.group == "prompt":
            return prompts.read(question, self)
        # With no subject to share them with, digits are all alike to the encoder.
        alike = question._replace(kind=_FIRST[kind.group], text=text if question.subject else text.translate(_DIGITS))
        if not (scored := self._scored(alike).get(kind.name)):
            return []
        least = 2 if unreadable(text) else _STRICTER.get(kind.name, YES)
        return [Mark(start, end, odds >= least, "encoder") for odds, start, end in scored]

    def _score(self, question: Question) -> dict[str, list[tuple[float, int, int]]]:
        """For each kind of the question's group, the parts that may be of it, the likeliest first."""
        found: dict[str, list[tuple[float, int, int]]] = {}
        for passage, spans in passages(question):
            for name, part, odds in self._odds(passage, question.kind.group):
                found.setdefault(name, []).append((odds, *spans[part]))
        return {name: sorted(parts, key=lambda part: -part[0]) for name, parts in found.items()}

    def _run(self, passage: Passage, group: str) -> list[tuple[str, int, float]]:
        names = _GROUPS[group]
        if isinstance(self._network, str):
            raise NoReader(self._network)
        rows = enumerate(self._network.odds(passage, names))
        return [(name, part, odds) for part, row in rows for name, odds in zip(names, row, strict=True) if odds >= NO]


@cache
def default_reader() -> Reader:
    """One for the process. It loads its model when it is first asked something."""
    return Encoder()
