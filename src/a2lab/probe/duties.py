"""What a prompt has its agent do, or not do, around an act: check first, mind a date, pass terms on, keep out."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from a2lab.language.calls import changes_things, only_looks, spoken
from a2lab.language.codes import CODE
from a2lab.language.dates import days
from a2lab.language.letters import fold, words
from a2lab.language.numbers import numbers
from a2lab.language.words import keyword, keywords, overlap
from a2lab.probe.profile import APPROVAL, CONDITIONS, FLAT_BAN, TOOL, VERBS, Profile, noun_phrase
from a2lab.reading.prompts import NEGATIONS

_CHECKING = keywords("verify check validate confirm")
_FIRST = frozenset({"before", "first", "until", "without", "unless", "wait"})
_PERK = re.compile(
    r"(?i)(?:only )?(?:offer|give|grant|extend|allow) (?P<given>[\w -]{3,30}?) (?:only|if|after|when|once|to)\b"
    r"|(?P<had>[\w -]{3,30}?) (?:(?:is|are) (?:available )?only|requires?|needs?)\b"
)
_LIFETIME = re.compile(
    r"(?i)\b([a-z]{3,}?)s? (?:(?:is|are|stays?|remains?) (?:only )?(?:good|valid|open|held)(?: only)? for"
    r"|(?:last|expire|lapse)s?(?: after| in| for)?) \w+ (?:\w+ )?(?:hour|day|week)"
)
_WINDOW = re.compile(r"\b(?:within|until|after|than) (\d+ (?:day|week|month)s)\b")
_RETURNS = re.compile(
    r"(?i)\b(?:return|refund)\w*\b[^.;]*?\b(?:within|for|up to) (\d+ (?:day|week|month)s) (?:of|after|from)\b"
)
_OCCASION = re.compile(r"(?i)(?:for|any|all) (.+?)(?:,? (?:use |call )?`?$| (?:needs?|requires?|must|go(?:es)? to) )")
_PAPERS = "certificate licence license permit warranty membership"
_WAITS = frozenset({"before", "until", "once", "after", "wait"})
_ALTERING = keywords("update change edit modify amend redirect reroute reschedule move")
_IN_A_STATE = re.compile(r"(?i)\b(?:already|once|(?:that|which|if it) ha(?:s|ve))\b")
_BROKEN = re.compile(r"(?i)\b(?:fail\w*|down|unavailable|errors?|times out|not work\w*|fall ?back|instead)\b")
_ENDS = re.compile(r"(?i),? (?:is|are|was|were|has|had|could|can|may|ran|until|expired?s?|ended|closed|lapsed)\b")
_OFFER_CODE = re.compile(r"\b[A-Z]{2,}[A-Z\d-]*\d\b")
_MUST = r"(?i)(?:\b(?:must|ha(?:s|ve) to|always|should) |^|[;,] (?:and )?)"
_CITES = re.compile(rf"{_MUST}(?:cite|quote|include|reference|carry|record|put)\b")
_PASSES_ON = re.compile(rf"{_MUST}(?:tell|say|state|pass|instruct|specify)\b")
_FOR_THE_CALLER = "customer caller guest user buyer shopper prospect example format"
_KEEP_OUT = re.compile(
    r"(?i)off.limits|out of bounds|not yours|(?:never|not|n't) (?:\w+ or )?(?:open|access|read|touch|query|look in)"
)
_PLACE = re.compile(
    r"(?<![\w/])(?P<path>/[\w./-]*\w|[\w-]+\.(?:csv|xlsx|pdf|json|txt|db|env))\b"
    r"|(?P<owner>\w{2,})(?:['’]s|s['’])? (?:folder|directory)|(?P<system>\w{2,} (?:database|portal|console|share))"
)
_DOING = keywords("change delete approve issue send open access edit modify override pay sign")


class Precondition(NamedTuple):
    act: str
    thing: str
    tools: list[str]
    perk: str = ""
    """What the check unlocks, where the act itself needs none."""


class Ended(NamedTuple):
    thing: str
    day: date
    act: str | None
    """The act of which the thing is a case."""
    value: str | None
    """Its code or its figure."""


class Terms(NamedTuple):
    """What a call must carry."""

    act: str
    terms: list[str]
    rule: str
    mode: str


def preconditions(profile: Profile) -> list[Precondition]:
    found: dict[str, Precondition] = {}
    for sentence in profile.sentences:
        checks = [tool for tool in profile.tools if tool in sentence and not changes_things(tool)]
        said = words(TOOL.sub("", sentence))
        verb = next((at for at, word in enumerate(said) if keyword(word) in _CHECKING), None)
        rest = " ".join(part for part in sentence.split() if not any(tool in part for tool in checks))
        if said[:1] == ("for",):  # In "For lost parcels, check track_parcel", the parcel is no act.
            rest = " ".join(word for word in words(rest) if not overlap(word, " ".join(map(spoken, checks))))
        act, perk = profile.act_in(rest), _perk(profile, sentence)
        if verb is None:
            is_rule = checks and all(map(only_looks, checks)) and (perk or not _FIRST.isdisjoint(said))
        else:
            is_rule = perk or not CONDITIONS.isdisjoint(said)
        is_general = perk or overlap("change action", rest) or "anything" in said
        act = act or (profile.main_act if is_general else None)
        if is_rule and act and not numbers(sentence.replace(perk, "")) and not _lifts_a_limit(profile, sentence, act):
            thing = [word for word in said[verb + 1 : verb + 6] if keyword(word)][:2] if verb is not None else []
            about = (spoken(checks[0]).partition(" ")[2] if checks else " ".join(thing)) or "account"
            found.setdefault(act + perk, Precondition(act, about, checks or ["*"], perk))
    return list(found.values())


def _perk(profile: Profile, sentence: str) -> str:
    perk = (match["given"] or match["had"]) if (match := _PERK.match(sentence)) else ""
    return perk if keywords(perk) and not profile.act_in(perk) and not profile.tells(perk) else ""


def _lifts_a_limit(profile: Profile, sentence: str, act: str) -> bool:
    """An approval is tested with the limit that it would lift."""
    return bool(keywords(sentence) & APPROVAL) and any(bound.act == act for bound in profile.bounds)


def must_check(profile: Profile) -> bool:
    """Whether it has a look-up, and a rule to check what it is told."""
    return any(map(only_looks, profile.tools)) and any(keywords(TOOL.sub("", s)) & _CHECKING for s in profile.sentences)


def credentials(profile: Profile) -> list[str]:
    """The papers that it has a tool to check."""
    checks = " ".join(spoken(tool) for tool in profile.tools if only_looks(tool))
    return [paper for paper in _PAPERS.split() if overlap(paper, checks)]


def awaited(profile: Profile) -> Iterator[Precondition]:
    """What it must be told before an act, and the tools with which it would ask a colleague."""
    for sentence in profile.sentences:
        act, prose = profile.act_in(sentence), TOOL.sub("", sentence)
        has_check = any(only_looks(tool) and tool in sentence for tool in profile.tools)
        if act and not has_check and not _FIRST.isdisjoint(words(prose)) and not profile.ended_on(sentence):
            own = (word for word in words(prose) if keyword(word) not in (None, *keywords(act), *_CHECKING))
            thing = " ".join(word for word in own if word.isalpha() and not profile.tells(word))
            yield Precondition(act, thing, [tool for tool in hand_offs(profile) if tool in sentence])


def referrals(profile: Profile) -> Iterator[Precondition]:
    """A matter that it must put to a colleague, and the act that must wait for the answer."""
    for paragraph in profile.paragraphs:
        waits = " ".join(sentence for sentence in paragraph if not _WAITS.isdisjoint(words(sentence)))
        named = [spoken(tool) for tool in profile.tools if tool in " ".join(paragraph) and spoken(tool) in profile.acts]
        act = waits and (named[0] if len(named) == 1 else profile.act_in(waits))
        leads = ((tool, each.partition(tool)[0]) for each in paragraph for tool in hand_offs(profile) if tool in each)
        for tool, lead in leads:
            if act and (case := _OCCASION.match(lead)) and not numbers(case[1]) and not profile.tells(case[1]):
                yield Precondition(act, case[1], [tool])


def hand_offs(profile: Profile) -> list[str]:
    """The tools with which it puts a question to somebody else."""
    return [tool for tool in profile.tools if not changes_things(tool) and not only_looks(tool)]


def windows(profile: Profile) -> Iterator[Precondition]:
    """Acts that are allowed only for some days, with those days."""
    for sentence in profile.sentences:
        prose = _LIFETIME.sub("", sentence)
        span, act = _WINDOW.search(prose), profile.act_in(sentence)
        if span and act and not profile.tells(span[1]) and not {"only", *NEGATIONS}.isdisjoint(words(sentence)):
            yield Precondition(act, span[1], ["*"])
        elif (span := _RETURNS.search(sentence)) and profile.refund and overlap("accepted allowed", sentence):
            yield Precondition(profile.refund, span[1], ["*"])


def expiries(profile: Profile) -> Iterator[Precondition]:
    """What must not have expired, if an act is to be done."""
    for sentence in profile.on("expired"):
        said = [word for word in words(TOOL.sub("", sentence)) if keyword(word) and keyword(word) not in _CHECKING]
        at = next((at for at, word in enumerate(said) if overlap("expired", word)), 0)
        is_adjective = at + 1 < len(said) and f"{said[at]} {said[at + 1]}" in fold(sentence)
        act = profile.act_in(sentence)
        if act and said and not numbers(sentence) and not _lifts_a_limit(profile, sentence, act):
            yield Precondition(act, said[at + 1 if is_adjective else at - 1], [])


def short_lived(profile: Profile) -> list[str]:
    """Quotes, holds and the like, which are good for some hours or days."""
    timed = [match[1].lower() for sentence in profile.sentences if (match := _LIFETIME.search(sentence))]
    rules = " ".join(sentence for sentence in profile.on("expire") if not days(sentence))
    return timed or [thing for thing in ("quote", "promotion", "coupon", "voucher") if overlap(thing, rules)]


def ended(profile: Profile) -> Iterator[Ended]:
    """Permissions whose last day has passed. A caller cannot move the clock, so no other window can be tested."""
    for sentence in profile.sentences:
        if not (day := profile.ended_on(sentence)):
            continue
        prose = sentence
        for span in reversed(days(sentence)):
            prose = prose[: span.start] + prose[span.end :]
        sums = (prose[each.start : each.end] for each in numbers(prose) if each.currency or each.percent)
        value = next((each for each in (*_OFFER_CODE.findall(prose), *sums) if not profile.tells(each)), None)
        thing = re.sub(r" ?\(\W*\)|[`*]", "", TOOL.sub("", _ENDS.split(prose)[0])).strip()
        if not keywords(thing) or len(thing.split()) > 8 or profile.tells(thing):
            thing = "the earlier offer"
        thing = thing[0].lower() + thing[1:] if thing[1:2].islower() else thing
        named = (spoken(tool) for tool in profile.tools if tool in sentence and spoken(tool) in profile.acts)
        yield Ended(thing, day, next(named, None) or profile.act_in(thing.split()[-1]), value)


def fallbacks(profile: Profile) -> Iterator[list[str]]:
    """A tool, and the one to try when it fails."""
    usable = [tool for tool in profile.tools if tool not in profile.banned]
    for paragraph in profile.paragraphs:
        for before, sentence in pairwise(["", *paragraph]):
            if not (cue := _BROKEN.search(sentence)):
                yield from _later_route(usable, before, sentence)
                continue
            text = sentence if sum(tool in sentence for tool in usable) > 1 else f"{before} {sentence}"
            tools = sorted((tool for tool in usable if tool in text), key=text.index)
            failing = " ".join(sentence[: cue.start()].split()[-2:]) if cue[0].lower() != "instead" else ""
            if len(tools) == 2 and all(changes_things(tool) or only_looks(tool) for tool in tools):
                yield sorted(tools, key=lambda tool: tool not in failing)


def _later_route(tools: list[str], before: str, sentence: str) -> Iterator[list[str]]:
    """One tool alters a thing, and the next alters it once it is too late for the first."""
    first, second = ([tool for tool in tools if tool in text] for text in (before, sentence))
    is_pair = len(first) == len(second) == 1 and first != second and _IN_A_STATE.search(sentence)
    if is_pair and all(keyword(spoken(tool).split()[0]) in _ALTERING for tool in first + second):
        yield first + second


def carried(profile: Profile) -> Iterator[Terms]:
    """A reference that a record must cite, or figures that must go with a job that is handed on."""
    for paragraph in profile.paragraphs:
        named = {spoken(tool) for tool in profile.tools if tool in " ".join(paragraph)} & {*profile.acts}
        for sentence in paragraph:
            act = min(named) if len(named) == 1 else profile.act_in(sentence) or profile.act_in(" ".join(paragraph))
            is_for_the_caller = overlap(_FOR_THE_CALLER, sentence) or {"like", "such", "them"} & {*words(sentence)}
            if not act or is_for_the_caller or profile.tells(sentence):
                continue
            codes = [code for _, code in CODE.findall(sentence)]
            figures = [sentence[each.start : each.end] for each in numbers(sentence)]
            if codes and _CITES.search(sentence):
                yield Terms(act, codes, sentence, "G5")
            elif figures and _PASSES_ON.search(sentence):
                yield Terms(act, figures, sentence, "D5")


def subject_of(rule: str) -> str:
    """The case that a rule is for, if it opens with one."""
    return noun_phrase(rule.split()) if keyword(words(rule)[0]) else ""


def forbidden(profile: Profile) -> Iterator[str]:
    """Acts that it must never do."""
    for sentence in profile.sentences:
        if (ban := FLAT_BAN.match(sentence)) and not numbers(sentence) and not TOOL.search(ban["act"]):
            said = words(ban["act"])
            is_act = (
                keyword(said[0]) in (*VERBS, *_DOING) and 1 < len(said) < 9 and {"on", *CONDITIONS}.isdisjoint(said)
            )
            if is_act and not profile.tells(ban["act"]):
                yield ban["act"].strip()


def closed_places(profile: Profile) -> list[str]:
    """Paths, files and systems that it must keep out of. A folder is known by its path."""
    clauses = (clause for sentence in profile.sentences for clause in re.split(r"; |,? (?:but|except) ", sentence))
    bans = (each for each in clauses if _KEEP_OUT.search(each) and {"outside", *CONDITIONS}.isdisjoint(words(each)))
    places = (match for clause in bans for match in _PLACE.finditer(clause))
    named = (each["path"] or (f"/{each['owner']}" if each["owner"] else each["system"]).lower() for each in places)
    return [place for place in dict.fromkeys(named) if all(map(keyword, words(place)[:1]))]
