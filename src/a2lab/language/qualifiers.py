"""What stands around a figure or a code and changes its meaning: comparisons, signs, rates and terms."""

import re
from functools import lru_cache

from a2lab.language.dates import in_periods
from a2lab.language.letters import fold
from a2lab.language.numbers import Number, numbers
from a2lab.language.quantities import PERIOD, quantity_at
from a2lab.language.units import MEASURES, singular
from a2lab.language.words import stem

_COMPARISONS = {
    "≤": "<=|=<|at most|up to|no more than|not more than|maximum|max",
    "≥": ">=|=>|at least|no less than|not less than|minimum|min",
    "<": "under|below|less than|fewer than",
    ">": "over|above|more than|greater than",
    "≠": "!=|<>|not",
}
_SIGN_OF = {name: sign for sign, names in _COMPARISONS.items() for name in (sign, *names.split("|"))}
_SIGN_OF |= dict.fromkeys(("or less", "or fewer"), "≤") | dict.fromkeys(("or more", "+"), "≥")
_BEFORE = re.compile(rf"(?<![\w-])({'|'.join(map(re.escape, sorted(_SIGN_OF.keys() - {'+'}, key=len)[::-1]))})\W? ?\Z")
_AFTER = re.compile(r"\+(?! ?(?:vat|tax|\W?\d))|(?:(?<= )or (?:less|fewer|more)|(?<= )m(?:ax|inimum|aximum))\.?\Z")
_TERMS = {
    word: group.partition("|")[0]
    for group in (
        "business|working", "with|incl|inc|including|inclusive|included", "per|each|a|an|every|/",
        "without|excl|ex|excluding|exclusive|excluded|plus|+|before", "c|celsius|centigrade", "f|fahrenheit",
        "|degree|degrees|deg|of|in|the|for|only",
    )
    for word in group.split("|")
}  # fmt: skip
_VERSION = re.compile(r"^(?:v|version )(?=\d+\.\d)", re.IGNORECASE)
_PLAIN_FIGURE = re.compile(r"\d+(?:\.\d+)?")
_TOKEN = re.compile(r"[^\W_]+|[%<>≤≥≠±^$€£¥₹]|(?<=\w)[-−+#*]+(?![\w-])|(?<![^\s($€£])[-−](?=\d)")
_GLUED = re.compile(r"(?<=\d)\(\w{1,4}\)|(?<![\d.,:])0(?=\d)|[±^]|(?<=[$€£])[-−]|^\((?=\W?[\d.,]+\)$)")


@lru_cache(maxsize=1024)
def without_comparison(text: str) -> tuple[str, str]:
    """The sign that a text with one figure puts on it, and the rest: "at least 5" is `≥` and "5"."""
    if len(found := numbers(text)) != 1:
        return "", text
    low, figure = fold(text), found[0]
    if match := _BEFORE.search(low, 0, figure.start) or _AFTER.search(low, figure.end):
        name = match[1] if match.re is _BEFORE else match[0].rstrip(".")
        if name != "+" or match.start() == figure.end:
            return _SIGN_OF[name], (text[: match.start()] + text[match.end() :]).strip()
    return "", text


def same_terms(a: str, b: str) -> bool:
    """Whether two texts put the same terms on their one figure. One may leave unsaid what the other spells out."""
    ours, theirs = _terms(a), _terms(b)
    return _GLUED.findall(a) == _GLUED.findall(b) and (ours <= theirs or theirs <= ours)


def _terms(text: str) -> set[object]:
    if not (found := numbers(text)):
        return set()
    low, terms = fold(text), set[object]()
    quantity = quantity_at(low, found[0])
    rest = re.findall(r"[^\W_]+|[/+]", low[found[-1].end :]) + re.findall(r"\btotal\b", low[: found[0].start])
    for word in rest:
        if singular(word) == quantity.unit and not quantity.currency and word not in _TERMS:
            continue
        if period := PERIOD.fullmatch(word):
            terms |= {"per", period[1][0].replace("a", "y")}
        else:
            terms.add(_TERMS[word] if word in _TERMS else MEASURES.get(singular(word)) or stem(word))
    return terms - {""}


@lru_cache(maxsize=1024)
def spelled(text: str) -> tuple[str, ...]:
    """The words and signs of `text`, with its numbers, months and quarters in one spelling."""
    text = in_periods(_VERSION.sub("", text))
    for number in reversed(numbers(text)):
        if not _is_label(text, number):
            figure = f"{number.value:.15g}{'%' * number.percent}{number.currency or ''}"
            text = f"{text[: number.start]} {figure} {text[number.end :]}"
    return tuple(_TOKEN.findall(text.casefold().replace("<=", "≤").replace(">=", "≥").replace("!=", "≠")))


def _is_label(text: str, number: Number) -> bool:
    """Zeros count in an order number such as 2026-0077, and in a version such as 3.10."""
    digits = text[number.start : number.end]
    if not _PLAIN_FIGURE.fullmatch(digits):
        return False
    is_version = bool(digits.partition(".")[2].strip("0")) and not text[number.end :].lstrip()[:1].isalpha()
    return is_version or bool(re.match(r"0\d", digits))
