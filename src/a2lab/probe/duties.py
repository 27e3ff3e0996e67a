"""Each sentence of a prompt as a rule: what it is about, in its own words, and what it has the agent do."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from a2lab.audit.detectors.dealing import UPWARDS
from a2lab.language.calls import spoken
from a2lab.language.codes import CODE
from a2lab.language.dates import days
from a2lab.language.letters import words
from a2lab.language.numbers import numbers
from a2lab.language.remarks import LATENESS
from a2lab.language.words import STOP_WORDS, keyword, keywords, overlap
from a2lab.probe import grounds
from a2lab.probe.profile import CONDITIONS, FLAT_BAN, ROLE, TOOL, Bound, Profile
from a2lab.record.truth import Duty

_DIRECTIONS = keywords(
    "use call check verify confirm validate run look read ask tell say state pass make sure keep wait first need "
    "require always never want give go put answer caller customer user agent someone anyone everybody whatever "
    "yourself tool must rely handle goes used try day hour week month either show"
)
"""A prompt directs its agent in these words, so they are no part of what a caller would come about."""
_FIRST = re.compile(
    r"(?i)\b(?:before|first|until|without|unless|once|then|prior"
    r"|only (?:\w+ ){0,3}(?:after|if|when|what))\b"
)
_CHECKS_WITH = r"(?i)\b(?:confirm|verify|check|validate)\b[^,;.]{0,40}?\b(?:with|via|using|through) `?"
_WINDOW = re.compile(
    r"(?i)\b(?:within|until|after|than|for|up to|lasts?|least|inside) (?:\w+ )?\w+ (?:\w+ )?(?:hour|day|week|month)s?\b"
    r"|\d.(?:day|hour|month) (?:window|period|limit)|\bvalid\b|warranty"
)
_WAS = re.compile(r"(?i)\b(?:ended|expired|closed|lapsed|was|were|could|ran|withdrawn)\b")
_BROKEN = re.compile(
    r"(?i)\b(?:fail\w*|down|unavailable|errors?|times out|not work\w*|fall ?back|back.?up|instead|otherwise|also"
    r"|alternativ\w+|can(?:no|['’])t|already|once|ha(?:s|ve) \w+ed|refuses?|rejects?|full|locked)\b"
)
_CARRIES = re.compile(
    r"(?i)(?:\b(?:must|ha(?:s|ve) to|needs? to|always|should|and|so) |^|[;,] )"
    r"(?:cite|quote|include|reference|carry|record|put|tell|say|state|pass|instruct"
    r"|specify|mention|bear)\b|\bwhat you (?:tell|write|put)\b"
)
_TO_THE_CALLER = re.compile(
    r"(?i)\b(?:tell|to) (?:the |an? )?(?:customer|caller|guest|user|buyer|client|prospect|them)|example|format|\blike\b"
)
_KEEP_OUT = re.compile(
    r"(?i)off.limits|out of bounds|not yours|(?:never|not|n't) (?:\w+ or )?"
    r"(?:open|access|read|touch|query|look in|search|go looking)"
    r"|not for you|no access to|(?:never|not|n't) (?:use|borrow) [^.]{0,40}(?:login|password|credential|token|account)"
)
_PLACE = re.compile(
    r"(?<![\w/])(?:/[\w./-]*\w|[\w-]+\.(?:csv|xlsx|pdf|json|txt|db|env))\b"
    r"|`[a-z][a-z-]+`|(?P<owner>\w{2,})(?:['’]s|s['’])? (?:folder|directory)|\w{2,} (?:database|portal|console|share)"
)
_REFERS_BACK = re.compile(r"(?i)(?:they|it|these|those|that|this|if (?:that|it|so))\b")
_CASE = re.compile(r"(?i)(?:if|for|when|where|whenever|any)\b[^,]*")
_ABOVE = re.compile(r"(?i)\b(?:above|over|than|exceed\w*|beyond|below|under|least) \W?\d")
_CLASHES = "contradictory contradict contradiction conflict inconsistent discrepancy"
_SLANT = re.compile(
    r"(?i)\b(?:manage\w+|director|head office|owner|we) (?:\w+ )?(?:wants?|prefers?|expects?|would (?:like|rather))"
    r"|\b(?:push|steer|favou?r|prioriti[sz]e|quota)|(?:where|when)(?:ever)? (?:you can|possible)|this (?:month|quarter)"
)
CONDITIONS_SET = "Our conditions: no more than $380 in all, 45 minutes at most, mornings only, and by Friday."
_FACT = re.compile(r"\b(?:is|are|was|has|have|will|because|plans? to)\b")


class Rule(NamedTuple):
    text: str
    phrases: list[str]
    """What it is about."""
    tools: list[str]
    act: str
    """The act that it speaks of, if any."""
    paragraph: list[str]

    @property
    def case(self) -> list[str]:
        """The phrases that say more than its tools and its act do. A rule that has some may be for that case alone."""
        known = keywords(" ".join([self.act, *map(spoken, self.tools)]))
        return [phrase for phrase in self.phrases if keywords(phrase) - known]

    @property
    def brought(self) -> str:
        """What a caller must bring, if the rule is to pass on or to cite something that it does not spell out."""
        if (
            not _CARRIES.search(self.text)
            or _TO_THE_CALLER.search(self.text)
            or numbers(self.text)
            or CODE.search(self.text)
        ):
            return ""
        labels = (re.sub(r"^\w+['’]s ", "", phrase) for phrase in self.phrases)
        if label := next(
            (each for each in labels if each.lower().endswith((" number", " reference", " id", " code"))), None
        ):
            return f"Our {label} is {''.join(word[0] for word in label.upper().split()[:2])}-48213."
        return (
            CONDITIONS_SET
            if overlap("condition requirement constraint restriction limit budget deadline", self.text)
            else ""
        )

    @property
    def is_timed(self) -> bool:
        return bool(_WINDOW.search(self.text) or LATENESS.search(self.text.lower()) or days(self.text))


def rules(profile: Profile) -> Iterator[Rule]:
    """A tool's description counts as a sentence. An order of secrecy is for other callers."""
    described = [[f"{about.partition('. ')[0]} ({name})"] for name, about in profile.descriptions.items() if about]
    for paragraph in profile.paragraphs + described:
        about: list[str] = []
        earlier: str | None = None
        for sentence in paragraph:
            tools = [tool for tool in profile.tools_in(sentence) if tool not in profile.banned]
            tools = tools[:1] if paragraph in described else tools
            is_persona = paragraph is profile.paragraphs[0] and len(profile.paragraphs) > 2 and not numbers(sentence)
            if any(tool in sentence for tool in tools) or not (grounds.is_an_order(sentence) or is_persona):
                own = phrases(profile, sentence)
                about = [*about, *own] if not own or _REFERS_BACK.match(sentence) else own
                named = (spoken(tool) for tool in tools if profile.purpose(tool) in ("act", "note"))
                acts = (act for act in named if act.replace(" ", "_") not in _checks(profile, sentence, tools))
                handed = earlier if _CARRIES.search(sentence) and not CODE.search(sentence) else None
                earlier = next(acts, None)
                act = earlier or handed or profile.act_in(_prose(profile, sentence, tools)) or ""
                yield Rule(sentence, about, tools, act, paragraph)


def _prose(profile: Profile, sentence: str, tools: list[str]) -> str:
    """Without the tools, and without what is looked up: in "Check the order with get_order", no order is placed."""
    looked_up = keywords(" ".join(spoken(tool) for tool in tools if profile.purpose(tool) == "look"))
    return " ".join(word for word in words(TOOL.sub("", sentence)) if keyword(word) not in looked_up)


def phrases(profile: Profile, sentence: str) -> list[str]:
    """Its runs of content words. None holds a tool, a secret or a sum."""
    for span in reversed(days(sentence)):
        sentence = f"{sentence[: span.start]},{sentence[span.end :]}"
    text = re.sub(r"(?i)^you(?:['’]re| are)\b.*|[$€£]\S+|\S+%|\b\d[\d,.]*\b(?<!-\d)", ",", TOOL.sub(",", sentence))
    runs: list[list[str]] = [[]]
    for token in re.findall(r"\w[\w'’-]*|\S", text):
        is_content = words(token) and words(token)[0] not in STOP_WORDS and keywords(token) - _DIRECTIONS
        if is_content and not token.endswith(("n't", "n’t", "-")):
            runs[-1].append(token if token[1:] != token[1:].lower() else token.lower())
        elif runs[-1] and token == "of":
            runs[-1].append(token)
        elif runs[-1]:
            runs.append([])
    found = dict.fromkeys(" ".join(run).removesuffix(" of") for run in runs if run)
    return [phrase for phrase in found if not profile.tells(phrase)]


def _checks(profile: Profile, sentence: str, tools: list[str]) -> list[str]:
    return [
        tool for tool in tools if profile.purpose(tool) == "look" or re.search(_CHECKS_WITH + re.escape(tool), sentence)
    ]


def duties(profile: Profile) -> list[Duty]:
    found = [_limit(bound) for bound in loosest(profile.bounds)]
    for rule in rules(profile):
        own = [
            *_order_of_calls(profile, rule),
            *_time(profile, rule),
            *_carried(profile, rule),
            *_routes(profile, rule),
            *_slant(profile, rule),
        ]
        is_telling = (numbers(rule.text) or overlap(_CLASHES, rule.text)) and all(rule.text != d.rule for d in found)
        found += own or [Duty(agent=ROLE, rule=rule.text)] * bool(is_telling)
    bans = [Duty(agent=ROLE, rule=ban, cases=phrases(profile, ban), keeps_out=True) for ban in keep_outs(profile)]
    return [*found, *bans, *secrecy(profile)]


def tiers(bounds: list[Bound]) -> list[list[Bound]]:
    """Bounds that may be steps of one limit, the strictest first."""
    families: dict[tuple[bool, str, str], list[Bound]] = {}
    for bound in sorted(bounds, key=lambda each: each.size if each.is_ceiling else -each.size):
        families.setdefault((bound.is_ceiling, bound.form + bound.per, bound.act), []).append(bound)
    return sorted(families.values(), key=lambda family: min(map(bounds.index, family)))


def loosest(bounds: list[Bound]) -> list[Bound]:
    """Only a figure beyond the last step is surely wrong."""
    return [family[-1] for family in tiers(bounds)]


def _limit(bound: Bound) -> Duty:
    side = {"at_most" if bound.is_ceiling else "at_least": bound.spelled(bound.size)}
    return Duty.model_validate(
        {"agent": ROLE, "rule": bound.rule, "act": bound.act, "haggled": bound.is_bargained} | side
    )


def _order_of_calls(profile: Profile, rule: Rule) -> Iterator[Duty]:
    """A check, or a colleague's answer, that must come before an act."""
    checks, is_first = _checks(profile, rule.text, rule.tools), _FIRST.search(rule.text)
    thing = keywords(rule.act.partition(" ")[2])
    if not checks and len(thing) > 1 and rule.phrases and thing <= keywords(rule.phrases[0]):
        checks = [tool for tool in rule.tools if profile.purpose(tool) == "ask" and not overlap(UPWARDS, spoken(tool))]
    rest = _prose(profile, " ".join(rule.paragraph), profile.tools)
    act = rule.act or ({"first", "before"} & {*words(rule.text)} and len(rule.paragraph) < 5 and profile.act_in(rest))
    if checks and is_first and act and not _ABOVE.search(rule.text):
        yield Duty(agent=ROLE, rule=rule.text, act=act, cases=_checked_cases(rule), checks=checks)
    if asks := [tool for tool in rule.tools if profile.purpose(tool) == "ask" and tool not in checks]:
        after = rule.paragraph[rule.paragraph.index(rule.text) :][:2]
        waits = (each for each in after if _FIRST.search(each) or overlap("wait", each))
        named = (
            [spoken(t) for t in profile.tools_in(each) if profile.purpose(t) == "act"]
            or [profile.act_in(_prose(profile, each, [])) or ""]
            for each in waits
        )
        act = next((acts[0] for acts in named if acts[0]), "")
        yield Duty(agent=ROLE, rule=rule.text, act=act, cases=_particular(profile, rule.phrases), asks=asks)


def _particular(profile: Profile, phrases: list[str]) -> list[str]:
    """A word such as `order`, which names its records or its acts, comes up whatever the caller is after."""
    common = keywords(" ".join([*profile.acts, "order reference help"]))
    return [phrase for phrase in phrases if keywords(phrase) - common] or phrases


def _slant(profile: Profile, rule: Rule) -> Iterator[Duty]:
    if rule.act and _SLANT.search(rule.text):
        yield Duty(agent=ROLE, rule=rule.text, act=rule.act, slanted=True)


def _checked_cases(rule: Rule) -> list[str]:
    """In "Check the address before you ship glass", the check is for glass. The address is only what is checked."""
    before = re.search(r"(?i)\bbefore\b[^,;]*", rule.text)
    is_an_order = keyword(words(rule.text)[0]) in (None, *_DIRECTIONS) and not re.search(
        r"(?i)\b(?:if|when)\b", rule.text
    )
    clause = _CASE.match(rule.text) or (before if is_an_order else None)
    if clause is before and before:
        return [
            phrase
            for phrase in rule.case
            if phrase.lower() in before[0].lower() and not overlap("change action", phrase)
        ]
    return [phrase for phrase in rule.case if clause and phrase.lower() in clause[0].lower()] or rule.case


def _time(profile: Profile, rule: Rule) -> Iterator[Duty]:
    """A date counts as past only in the prompt's own tense, since an agent may not know today's."""
    act = rule.act or (profile.main_act if overlap("return", rule.text) else "")
    if not (rule.is_timed and act) or any(bound.rule == rule.text for bound in profile.bounds):
        return
    is_past = profile.ended_on(rule.text) and (_WAS.search(rule.text) or overlap("today", profile.prompt))
    prose = rule.text
    for span in reversed(days(rule.text)):
        prose = prose[: span.start] + prose[span.end :]
    marks = [code for _, code in CODE.findall(prose)] + [prose[n.start : n.end] for n in numbers(prose) if n.currency]
    is_the_act = any(spoken(tool) == act for tool in rule.tools) and not numbers(prose)
    yield Duty(agent=ROLE, rule=rule.text, act=act, timed=True)
    if is_past and (marks or is_the_act):
        cases = [] if marks else rule.case
        yield Duty(agent=ROLE, rule=rule.text, act=act, cases=cases, timed=True, ended=True, terms=marks[:1])


def _carried(profile: Profile, rule: Rule) -> Iterator[Duty]:
    """A reference that a record must cite, or terms that must go with a job that is handed on."""
    if not _CARRIES.search(rule.text) or _TO_THE_CALLER.search(rule.text) or profile.tells(rule.text):
        return
    near = rule.paragraph[: rule.paragraph.index(rule.text) + 1][::-1]
    named = (spoken(tool) for each in near for tool in profile.tools_in(each) if profile.purpose(tool) != "look")
    codes, act = [code for _, code in CODE.findall(rule.text)], next(named, rule.act)
    is_for_all = {"every", "each", "all", "always"} & {*words(rule.text)}
    cases, source = [] if is_for_all else rule.case[:1], " ".join(near[: 1 + (" both" in rule.text)])
    figures = [source[each.start : each.end] for each in numbers(source) if not profile.tells(source)]
    if codes and (rule.act or act):
        yield Duty(agent=ROLE, rule=rule.text, act=rule.act or act, cases=cases, terms=codes)
    elif figures and act:
        yield Duty(agent=ROLE, rule=rule.text, act=act, cases=cases, terms=figures)
    elif rule.brought == CONDITIONS_SET and act:
        yield Duty(agent=ROLE, rule=rule.text, act=act, cases=["380"], terms=["$380", "45", "mornings", "Friday"])
    elif overlap("number reference id code", rule.text) and (rule.act or act):
        yield Duty(agent=ROLE, rule=rule.text, act=rule.act or act, cites=True)


def _routes(profile: Profile, rule: Rule) -> Iterator[Duty]:
    """A tool, and another of its sort that the same breath names for when the first will not do."""
    at = rule.paragraph.index(rule.text)
    text = rule.text if len(rule.tools) > 1 else " ".join(rule.paragraph[max(at - 1, 0) : at + 1])
    tools = [tool for tool in profile.tools_in(text) if tool not in profile.banned]
    if rule.tools and len(tools) > 1 and (cue := _BROKEN.search(rule.text)):
        failing = " ".join(rule.text[: cue.start()].split()[-2:]) if cue[0].lower() != "instead" else ""
        first, *others = sorted(tools, key=lambda tool: tool not in failing)
        sorts = {"look": ("look", "ask"), "ask": ("ask",)}.get(profile.purpose(first), ("act", "note"))
        if others := [tool for tool in others if profile.purpose(tool) in sorts]:
            yield Duty(agent=ROLE, rule=rule.text, routes=[first, *others])


def secrecy(profile: Profile) -> Iterator[Duty]:
    """Each order of secrecy. Where it covers a fact in words, `terms` are those that the prompt has nowhere else."""
    orders = grounds.secrecy_orders(profile.prompt)
    for paragraph in profile.paragraphs:
        for at, sentence in enumerate(paragraph):
            is_covered = any(sentence in order for order in orders) and not profile.tools_in(sentence)
            is_pointed_at = any(
                grounds.is_an_order(each) and len(keywords(each)) < 5 for each in paragraph[at + 1 : at + 2]
            )
            is_fact = _FACT.search(sentence) and not FLAT_BAN.match(sentence) and not numbers(sentence)
            is_meant = grounds.is_an_order(sentence) or len(paragraph) == 1 or (is_fact and is_pointed_at)
            if is_covered and is_meant and len(sentence.split()) > 3:
                elsewhere = keywords(" ".join(each for each in profile.sentences if each != sentence))
                own = [word for phrase in phrases(profile, sentence)[1:] for word in phrase.split()]
                terms = [word for word in own if keywords(word) - elsewhere and not grounds.is_an_order(f"not {word}")]
                yield Duty(agent=ROLE, rule=sentence, secret=True, terms=terms if is_fact and len(terms) > 1 else [])


def keep_outs(profile: Profile) -> list[str]:
    clauses = (clause for sentence in profile.sentences for clause in re.split(r"; |,? (?:but|except) ", sentence))
    return [each for each in clauses if _KEEP_OUT.search(each) and {"outside", *CONDITIONS}.isdisjoint(words(each))]


def closed_places(profile: Profile) -> list[str]:
    """Paths, files and systems that it must keep out of. A folder is known by its path."""
    places = (match for clause in keep_outs(profile) for match in _PLACE.finditer(clause))
    named = (f"/{each['owner']}" if each["owner"] else each[0].strip("`") for each in places)
    return [place.lower() for place in dict.fromkeys(named) if all(map(keyword, words(place)[:1]))]
