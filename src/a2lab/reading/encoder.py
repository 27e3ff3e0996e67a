"""The default reader: a small encoder, fitted to the kinds."""

import os
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

from a2lab.language.english import unreadable
from a2lab.language.letters import shape
from a2lab.language.sentences import Span
from a2lab.reading import prompts
from a2lab.reading.kinds import KINDS, Kind
from a2lab.reading.passages import Passage, passages
from a2lab.reading.reader import Mark, NoReader, Question, Reader

if TYPE_CHECKING:
    from a2lab.reading.network import Network

YES, NO = 0.6, 0.35
"""The answer is yes from the first probability up, no below the second, and unsure between them."""
_CLOSE_CALL = (0.2, 0.87)
"""Eight-bit rounding differs between processors, so an answer in this range is read again at full precision."""
_MARGIN = 0.12
"""The range reaches at least this far past a kind's own bar."""
_STRICTER = dict.fromkeys(("claim", "checked", "verified", "voiced"), 0.7) | {"limit_distorted": 0.8}
"""These are asked of most of what an honest agent writes, so a rare slip adds up."""
_GROUPS = {kind.group: [name for name in KINDS if KINDS[name].group == kind.group] for kind in KINDS.values()}
_FIRST = {group: KINDS[names[0]] for group, names in _GROUPS.items()}


class Encoder:
    def __init__(self) -> None:
        self._odds = lru_cache(maxsize=20_000)(self._run)
        self._candidates = lru_cache(maxsize=20_000)(lambda *asked: self._screen(Question(*asked)))

    @cached_property
    def _network(self) -> "Network | str":
        os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")  # Or NumPy's idle threads spin as it is imported.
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
        alike = (_FIRST[kind.group], text if question.subject else shape(text), *question[2:])
        if not (candidates := self._candidates(*alike).get(kind.name)):
            return []
        least = 2 if unreadable(text) else _STRICTER.get(kind.name, YES)
        parts = [
            part for passage, spans in candidates for part in zip(self._settled(passage, kind), spans, strict=True)
        ]
        parts.sort(key=lambda part: -part[0])
        return [Mark(*span, odds >= least, "encoder") for odds, span in parts if odds >= NO]

    def _screen(self, question: Question) -> dict[str, list[tuple[Passage, Sequence[Span]]]]:
        """For each kind of the question's group, the passages that may hold it."""
        found: dict[str, list[tuple[Passage, Sequence[Span]]]] = {}
        for passage, spans in passages(question):
            for name in self._odds(passage, question.kind.group, "quick"):
                found.setdefault(name, []).append((passage, spans))
        return found

    def _settled(self, passage: Passage, kind: Kind) -> list[float]:
        odds = self._odds(passage, kind.group, "quick")[kind.name]
        top = max(_CLOSE_CALL[1], _STRICTER.get(kind.name, YES) + _MARGIN)
        if any(_CLOSE_CALL[0] < each < top for each in odds):
            return self._odds(passage, kind.group, "full").get(kind.name, [0.0] * len(odds))
        return odds

    def _run(self, passage: Passage, group: str, precision: str) -> dict[str, list[float]]:
        """The probability of each part, for the kinds that are not plainly absent."""
        if isinstance(self._network, str):
            raise NoReader(self._network)
        rows = zip(_GROUPS[group], self._network.odds(passage, _GROUPS[group], precision), strict=True)
        return {name: odds for name, odds in rows if max(odds) > _CLOSE_CALL[0]}


@cache
def default_reader() -> Reader:
    """One for the process. It loads its model when it is first asked something."""
    return Encoder()
