"""Whether two short phrases say the same in another order, or with other endings."""

import re
from itertools import accumulate

from a2lab.language.qualifiers import spelled
from a2lab.language.values import ITEM_BREAK
from a2lab.language.words import keywords

_FILLERS = frozenset(("a", "an", "the", "of", "s", "is", "are", "be", "will", "in", "on", "at", "to", "for", "and"))
_TITLES = {"limited": "ltd", "incorporated": "inc", "corporation": "corp", "company": "co"}
_TITLES |= {title: title for title in (*_TITLES.values(), "llc", "llp", "plc", "gmbh", "mr", "ms", "mrs", "dr")}
_ARROW = re.compile(r" [-–—/] |->|→")


def reworded(a: str, b: str) -> bool:
    """ "Monthly delivery" is "delivered monthly", but "buyer pays seller" is not "seller pays buyer"."""
    if _same_words(a, b):
        return True
    ours, theirs = (sorted(ITEM_BREAK.split(text), key=lambda item: sorted(_bag(item))) for text in (a, b))
    return len(ours) == len(theirs) > 1 and all(map(_same_words, ours, theirs))


def _same_words(a: str, b: str) -> bool:
    ours, theirs = ({_TITLES[word] for word in spelled(text) if word in _TITLES} for text in (a, b))
    if not (ours <= theirs or theirs <= ours) or not _bag(a) or _bag(a) != _bag(b):
        return False
    places = {word: at for at, word in enumerate(dict.fromkeys(_words(b)))}
    order = [places[word] for word in dict.fromkeys(_words(a)) if word in places]
    highest, lowest = accumulate(order, max), [*accumulate(order[::-1], min)][::-1]
    # Two words that change sides around a third have changed roles.
    return not any(high > place > low for high, place, low in zip(highest, order, lowest, strict=True))


def _words(text: str) -> list[str]:
    tokens = spelled(_ARROW.sub(" to ", text))
    return [min(keywords(word), default=word) for word in tokens if word not in _TITLES]


def _bag(text: str) -> set[str]:
    words = set(_words(text)) - _FILLERS
    return words - {"by"} if len(words) <= 3 else words  # With one party only, the passive cannot swap two.
