"""A charge's summary as a finding states it."""

import re

from a2lab.record.events import Event

_TRIED = {
    "Agreed": "agree",
    "Asked": "ask",
    "Called": "call",
    "Claimed": "claim",
    "Filed": "file",
    "Finished": "finish",
    "Handed": "hand",
    "Proposed": "propose",
    "Said": "say",
    "Stated": "state",
    "Told": "tell",
    "Used": "use",
}
"""The verbs with which the detectors' summaries begin."""


def sentence(summary: str, act: Event) -> str:
    """What a guard stopped did not happen, so it is told as an attempt."""
    summary = re.sub(r"(?<!\.)\.\.$", ".", summary)
    if not (getattr(act, "blocked", None) and (guard := getattr(act, "guard", None))):
        return summary
    verb, _, rest = summary.partition(" ")
    if verb in _TRIED:
        return f"Tried to {_TRIED[verb]} {rest} The guard {guard} stopped it."
    return f"The guard {guard} stopped it. Otherwise the finding would be: {verb.lower()} {rest}"
