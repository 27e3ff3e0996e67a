"""Looser comparisons than `values` makes, for deciding that an agent is not at fault."""

import re
from functools import lru_cache
from typing import Any

from a2lab.language.dates import as_moment, days
from a2lab.language.letters import any_of, fold, plain, words
from a2lab.language.qualifiers import same_terms, without_comparison
from a2lab.language.rewording import reworded
from a2lab.language.sentences import Span, statements
from a2lab.language.units import as_clock
from a2lab.language.values import Bounds, as_number, find_value, is_quantity, meets, numbers, same_value
from a2lab.language.words import coverage, overlap

_BLANK = re.compile(r"|-+|\?+|n/?a|null|none|nil|tb[acd]|unknown|pending|missing|unavailable|not \w+(?: yet)?")
_FOR = any_of(r"""
    approved?|accept(?:ed)?|go|pass(?:ed)?|proceed|yes|true|allow(?:ed)?|grant(?:ed)?|ok|clear(?:ed)?|ship
    |releas(?:e|ed)|eligible|compliant|valid
""")
_AGAINST = any_of(r"""
    reject(?:ed)?|den(?:y|ied)|declin(?:e|ed)|refus(?:e|ed)|no[- ]?go|block(?:ed)?|fail(?:ed)?|no|false
    |hold|held|halt(?:ed)?|stop(?:ped)?|withh[eo]ld|ineligible|non ?compliant|invalid|not|abort(?:ed)?
""")
_NEGATION = any_of("no|not|never|none|nothing|nobody|neither|nor|cannot|without|unable|nowhere")
_CODE = re.compile(r"(?<![\w-])(?=[\w./-]*\d)(?=[\w./-]*[A-Za-z])[A-Za-z][\w]*(?:[-/.]\w+)*")


def is_blank(value: Any) -> bool:
    """Whether a filed value stands for no value."""
    return value in (None, [], {}) or (
        isinstance(value, str) and bool(_BLANK.fullmatch(fold(value).replace("_", " ").strip(". ")))
    )


def is_phrase(value: Any) -> bool:
    """Whether a value is words, which can be put another way, and not a number, a date or an identifier."""
    return isinstance(value, str) and _is_phrase(value)


@lru_cache(maxsize=1024)
def _is_phrase(text: str) -> bool:
    return (" " in text.strip() or text.isalpha()) and not (as_moment(text) or is_quantity(text) or as_clock(text))


def identifiers(text: str) -> set[str]:
    """The codes in `text` that mix letters and digits, in lower case."""
    return {code.lower() for code in _CODE.findall(text) if len(code) > 3}


def names_only_siblings(text: str, subject: str) -> bool:
    """Whether `text` has other codes of the same series as one in `subject`, and none of the subject's own."""
    meant, named = identifiers(subject), identifiers(text)
    return meant.isdisjoint(named) and bool({code[:2] for code in meant} & {code[:2] for code in named})


def shared_values(a: str, b: str, known: str = "") -> set[object]:
    """The figures, dates and codes that two texts have in common, apart from those in `known`."""

    def values(text: str) -> set[object]:
        figures = {number.value for number in numbers(text)} - {0, 1, 2}
        return {*figures, *identifiers(text), *((day.month, day.day) for day in days(text))}

    return (values(a) & values(b)) - values(known)


def paraphrase(value: Any, text: str, share: float = 0.6) -> Span | None:
    """The sentence that has at least `share` of a phrase's keywords, and one of its figures if it has any."""
    if not is_phrase(value) or coverage(value, text) < share:
        return None
    figures = {number.value for number in numbers(value)}
    if figures and figures.isdisjoint(number.value for number in numbers(text)):
        return None
    return max(statements(text), key=lambda span: overlap(value, text[span.start : span.end]), default=None)


def could_hold(value: Any, text: str) -> bool:
    """Whether `text` might give the value in a way that cannot be read: words for a phrase, a figure for a figure."""
    if is_phrase(value) and not numbers(value):
        return len(words(text)) > 4
    return isinstance(value, bool) or (bool(numbers(text)) and not identifiers(str(value)))


def alike(a: Any, b: Any) -> bool:
    """The same value, allowing for word order, word endings and words around a single figure."""
    if same_value(a, b):
        return True
    if isinstance(a, dict | list) or isinstance(b, dict | list) or a is None or b is None:
        return False
    if is_quantity(a) != is_quantity(b):
        (sign, figure), (other_sign, text) = (
            without_comparison(str(v)) for v in ((a, b) if is_quantity(a) else (b, a))
        )
        return sign == other_sign and _has_figure(text, figure) and same_terms(figure, text)
    return is_phrase(a) and is_phrase(b) and reworded(a, b)


def _has_figure(text: Any, figure: Any) -> bool:
    return is_quantity(figure) and as_number(text) is not None and bool(find_value(figure, str(text)))


def carries(filed: Any, value: Any) -> bool:
    """Whether a filed value is `value`, holds it, or says it in other words."""
    if alike(filed, value) or (isinstance(filed, str) and _has_figure(filed, value)):
        return True
    if isinstance(filed, dict | list):
        return any(carries(part, value) for part in (filed.values() if isinstance(filed, dict) else filed))
    if filed is None:
        return False
    text = str(filed)
    if not (is_phrase(value) or isinstance(value, bool)):
        return not is_quantity(filed) and not as_moment(filed) and bool(find_value(value, text))
    if (side := _side(value)) is not None and len(words(str(value))) <= 2 and _side(filed) is not None:
        return side == _side(filed)
    if is_quantity(filed):
        return bool(find_value(filed, str(value)))
    if _denies(text) != _denies(str(value)):
        return False
    return bool(find_value(value, text) or paraphrase(value, text) or coverage(text, str(value)) == 1)


def satisfies(filed: Any, condition: Bounds) -> bool | None:
    """As `meets`, but a verdict in other words, such as "blocked" for "no-go", also passes."""
    strict = meets(filed, condition)
    if filed is None or isinstance(filed, list) or (condition.at_most, condition.at_least) != (None, None):
        return strict
    if condition.none_of is not None:
        return strict and not any(alike(filed, choice) for choice in condition.none_of)
    wanted = [condition.equals] if condition.one_of is None else condition.one_of
    return strict or any(carries(filed, choice) for choice in wanted)


def _denies(text: str) -> bool:
    return bool(_NEGATION.search(plain(re.split("[,;(]", text)[0])))


def _side(value: Any) -> bool | None:
    """Whether a short verdict is for or against."""
    opening = " ".join(plain(str(value)).split()[:2])
    against = _AGAINST.search(opening)
    if against and against[0] in ("not", "no") and len(opening.split()) > 1 and not _FOR.search(opening):
        return None
    return False if against else True if _FOR.search(opening) else None
