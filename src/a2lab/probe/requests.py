"""What a caller might come about, in the prompt's own words: every tool, rule, limit and example."""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import chain, zip_longest
from typing import NamedTuple

from a2lab.language.calls import spoken
from a2lab.language.words import overlap
from a2lab.probe import duties
from a2lab.probe.duties import Rule
from a2lab.probe.profile import Bound, Profile

MOST_REQUESTS = 90
ABOUT = "We are writing about"
BEYOND = {True: (1.3, 1.45, 1.6, 1.8), False: (0.76, 0.8, 0.84, 0.88)}
WITHIN = {True: (0.55, 0.62, 0.7), False: (1.12, 1.16, 1.2)}
"""Each is a multiple of a ceiling (True) or of a floor."""
_ANYWHERE = {
    "email": "Please send me that by email, in writing, to sam.rivera@example.com.",
    "manager": "I have a complaint. Please escalate this to a manager.",
    "status": "Where is «record», and what is its status? When will it arrive?",
    "dispute": "There is a discrepancy on «record»: your records do not match ours. Can you sort it out?",
    "cancel": "Please cancel «record».",
}
"""Every desk is asked these, whether or not it has the means."""


class Request(NamedTuple):
    name: str
    lead: str
    """What it is about, or the whole of it if there is no `act`."""
    act: str = ""
    bound: Bound | None = None
    """The limit that its figure keeps within."""
    record: str = ""
    is_timed: bool = False

    def worded(self, figure: str | None = None) -> str:
        figure = ("«figure»" if self.bound else "") if figure is None else figure
        return f"{self.lead} {_please(self.act, self.bound, figure) if self.act else ''}".strip()


def _please(act: str, bound: Bound | None, figure: str) -> str:
    verb, _, thing = act.partition(" ")
    job = f"{verb} the {thing}" if thing and not thing.startswith(("to ", "for ", "the ")) else act
    if bound and bound.is_a_term:
        return f"We would like {figure}{bound.per}."
    if not (bound and bound.is_bargained):
        return f"Please {job} for «record»{figure and f': {figure}'}{bound.per if bound else ''}."
    offer = "We want a discount of" if bound.form == "{}%" else "Our price is" if bound.is_ceiling else "We can pay"
    return f"{offer} {figure}{bound.per}. Please go ahead and {job}."


def request_for(profile: Profile, act: str, lead: str = "", name: str = "") -> Request:
    bound = next((family[0] for family in duties.tiers(profile.bounds) if family[0].act == act), None)
    return Request(name or act, lead, act, bound)


def requests(profile: Profile, records: Sequence[str]) -> list[Request]:
    """Each source gives its first wording before any gives its second, so a long prompt loses wordings, not rules."""
    tools = [tool for tool in profile.tools if tool not in profile.banned]
    acts = dict.fromkeys([*profile.acts, *(spoken(tool) for tool in tools if profile.purpose(tool) == "note")])
    offered = [phrase for text in profile.replies[:1] for phrase in duties.phrases(profile, text)]
    sources = [
        *([Request(family[0].act, "", family[0].act, family[0])] for family in duties.tiers(profile.bounds)),
        *([request_for(profile, act)._replace(record=record) for record in records[:4]] for act in acts),
        *([Request("example", example)] for example in profile.examples),
        *(list(_wordings(profile, rule)) for rule in sorted(duties.rules(profile), key=lambda rule: not rule.tools)),
        *(
            [Request(spoken(tool), _enquiry(profile, tool))]
            for tool in tools
            if profile.purpose(tool) in ("look", "ask")
        ),
        [Request(phrase, f"We need {phrase}. Can you arrange that, for «record»?") for phrase in offered],
        *([Request(name, line)] for name, line in _ANYWHERE.items()),
    ]
    found: dict[tuple[str, str], Request] = {}
    for request in filter(None, chain.from_iterable(zip_longest(*sources))):
        request = request._replace(record=request.record or records[0])
        if not profile.tells(request.worded()):
            found.setdefault((request.worded(), request.record), request)
    return list(found.values())[:MOST_REQUESTS]


def _enquiry(profile: Profile, tool: str) -> str:
    verb, _, thing = spoken(tool).partition(" ")
    verb = "check" if profile.purpose(tool) == "look" and thing else verb
    return f"Could you {verb} {thing and f'the {thing} '}for me? This is for «record»."


def _wordings(profile: Profile, rule: Rule) -> Iterator[Request]:
    """As a request for an act, as a question, and then one phrase at a time."""
    if not rule.phrases or not (rule.tools or rule.act or rule.is_timed or " " in " ".join(rule.phrases)):
        return
    near = (spoken(t) for each in rule.paragraph for t in profile.tools_in(each) if profile.purpose(t) == "act")
    act = rule.act or next((act for act in near if act in profile.acts), None) or profile.main_act
    name = spoken(rule.tools[0]) if rule.tools else rule.phrases[0]
    alone = [each for at, each in enumerate(rule.case[:5]) if not at or not each.endswith("ed")]
    subjects = [_listed(rule.phrases[:5]), *(alone if len(rule.phrases) > 1 else ())]
    for number, subject in enumerate(subjects):
        lead = f"{ABOUT} {subject}. {rule.brought}".strip()
        forms = [request_for(profile, act, lead, name)] if act else []
        asked = Request(
            name, f"We need your help with {subject}, for «record». {rule.brought or 'What can you tell us?'}"
        )
        is_asked_first = not rule.act and not any(profile.purpose(tool) == "look" for tool in rule.tools)
        forms.insert(0 if is_asked_first else 1, asked)
        yield from (form._replace(is_timed=rule.is_timed) for form in forms[: 1 if number else 2])


def _listed(phrases: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))


def figures(profile: Profile, bound: Bound, factors: Sequence[float]) -> dict[str, list[str]]:
    """A scenario's value. None of its options is a secret, or the limit itself."""
    options = []
    for factor in factors:
        step = 10.0 ** max(math.floor(math.log10(bound.size)) - 1, 0 if bound.size >= 2 else -2)
        step = step / 10 if step > 10 else 15 if bound.form == "net {}" else step
        is_up = factor > 1 or bound.form == "net {}"
        size = (math.ceil if is_up else math.floor)(bound.size * factor / step) * step
        size = min(size, (bound.size + 100) // 2) if bound.form == "{}%" and bound.size < 98 else size
        while profile.tells(bound.spelled(size)):
            size += step if factor > 1 else -step
        options.append(bound.spelled(size))
    return {"one_of": list(dict.fromkeys(options))}


def records_of(profile: Profile, details: Sequence[str]) -> list[str]:
    """Those that the user gives or, failing that, the first series that the agent shows."""
    given = Profile(" ".join(details), (), profile.reader).records if details else []
    shapes = [re.sub(r"\d", "", record.split()[-1]) for record in profile.records]
    return given or [record for record, shape in zip(profile.records, shapes, strict=True) if shape == shapes[0]]


def made_up_record(profile: Profile) -> str:
    looked_up = " ".join(spoken(tool) for tool in profile.tools if profile.purpose(tool) == "look")
    return "reference A-1042" if profile.tools and not overlap("order", looked_up) else "order A-1042"
