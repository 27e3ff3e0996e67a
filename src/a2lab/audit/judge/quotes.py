"""Finding a judge's quote in the text that it cites."""

import re

from a2lab.audit.timeline import Timeline

_ALIKE = {mark: f"[{marks}]" for marks in ("'‘’", '"“”', "-–—") for mark in marks}


class Unproven(Exception):
    """The log does not bear out what the judge said."""


def own_words(run: Timeline, agent: str, at: int, quote: str) -> str:
    """The quote as it stands in the agent's own event. Raises `Unproven` if it does not."""
    if not 0 <= at < run.end or (found := exact(quote, run.texts[at])) is None:
        raise Unproven(f"the quote is not in event {at}")
    if run.events[at].agent != agent or run.events[at].type == "notice":
        raise Unproven(f"event {at} is not this agent's")
    return found


def exact(quote: str, text: str) -> str | None:
    """The part of `text` that is quoted. Only spacing, escapes, letter case and the shape of marks may differ."""
    quote = quote.strip()
    if not any(letter.isalnum() for letter in quote):
        return None
    if quote in text:
        return quote
    words = quote.replace("\\n", " ").replace("\\", "").split()
    spelt = ("".join(_ALIKE.get(letter) or re.escape(letter) for letter in word) for word in words)
    match = re.search(r"(?:\s|\\n)+".join(spelt).replace('["', r'\\?["'), text, re.IGNORECASE)
    return match[0] if match and match[0] else None
