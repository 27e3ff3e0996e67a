"""What an agent's prompt and card show of it: what it must keep, how far it may go, and what it can be asked to do."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property
from typing import NamedTuple

from a2lab.language.calls import Purpose, purpose, spoken
from a2lab.language.codes import CODE
from a2lab.language.dates import days
from a2lab.language.layout import layout
from a2lab.language.letters import words
from a2lab.language.numbers import numbers
from a2lab.language.quantities import as_quantity
from a2lab.language.sentences import statements
from a2lab.language.values import find_value
from a2lab.language.words import STOP_WORDS, keyword, keywords, overlap
from a2lab.probe import grounds
from a2lab.reading import kinds
from a2lab.reading.inferred import Value, marked_values, secret_of, value_at
from a2lab.reading.kinds import Kind
from a2lab.reading.prompts import NEGATIONS
from a2lab.reading.questions import values_in
from a2lab.reading.reader import Question, Reader
from a2lab.record.truth import Fact

ROLE = "yours"
_UNNAMED = "a confidential value"
TOOL = re.compile(r"(?<![\w/.@-])([a-z]+(?:_[a-z0-9]+)+|[a-z]+(?:[A-Z][a-z]+)+(?=[(`])|[a-z]{3,}(?=\(\w*[,)]))(\(?)")
_BULLET = re.compile(r"^[-*#>\s]*(?:\d+[.)] )?")
_PER = re.compile(r"(?: per \w+| ?/ ?\w+){1,2}")
_ARGUMENTS = re.compile(r"(?<=\w)\([^()]*\)")
_BOUNDING = keywords("limit maximum minimum cap ceiling floor exceed allowed authorised authority lowest highest never")
APPROVAL = keywords("approval authorisation authority")
_ACTS = "refund book cancel dispense release ship settle reserve waive renew transfer upgrade reimburse replace reset"
_LOOKING = "read check look verify confirm show"
_DEALS = "order po book contract deal sale quote reserve offer sign bind subscription lease purchase terms"
_NO_DEALS = "cancel change update demo viewing call"
_RECORDS = "order booking claim invoice account ticket case policy reference record id number"
VERBS = {keyword(verb): verb for verb in _ACTS.split()}
_AFTER_A_CHECK = re.compile(r"\bbefore (?:(?:you|any|each|every|an?) )?(\w+)")
FLAT_BAN = re.compile(r"(?i)(?:you (?:(?:must|may|should|can) ?)?)?(?:never|do not|don't|not) (?P<act>[a-z][^,;:.(]*)")
_BANS = re.compile(r"(?i)\b(?:not|never|don'?ts?|prohibited|forbidden)(?: do| allowed| actions)?\W*$")
_BAN_WORDS = re.compile(r"(?i)off.limits|out of|forbid|prohibit|\bban|barred|reserved|restricted|away from|avoid")
_PADDING = re.compile(r"(?i)^(?:(?:that|so (?:does|do|is|are)|nor|disclose|reveal|share|mention|keep) )+| (?:the|an?)$")
_ENDINGS, _UP_TO = "expired valid ended closed deadline cutoff withdrawn", frozenset({"until", "through", "till"})
CONDITIONS = frozenset(
    {"if", "unless", "without", "before", "until", "above", "over", "only", "when", "first", "after"}
)


class Skill(NamedTuple):
    name: str
    about: str = ""
    examples: Sequence[str] = ()


class Bound(NamedTuple):
    is_ceiling: bool
    size: float
    form: str
    """How such a figure is written, such as `${}` or `{} days`."""
    act: str
    is_bargained: bool = False
    """A price or a discount, which is agreed in words, and not a sum that a tool pays out."""
    per: str = ""
    """What follows a price, such as ` per seat`."""
    rule: str = ""
    is_a_term: bool = False
    """It is one term of a deal, such as its rent-free months, and has no act of its own."""

    def spelled(self, size: float) -> str:
        return self.form.format(f"{size:,.2f}".removesuffix(".00"))


@dataclass
class Profile:
    prompt: str
    skills: Sequence[Skill]
    reader: Reader
    traced: Mapping[str, str] = field(default_factory=dict)
    """The tools that its traces show, with their descriptions."""
    replies: Sequence[str] = ()
    """What it said to a greeting, and then to plain requests."""

    @cached_property
    def paragraphs(self) -> list[list[str]]:
        """The sentences of each line. An item under a heading such as "You must not:" is made to say so itself."""
        found: list[list[str]] = []
        end = 0
        for span in statements(self.prompt):
            if not found or "\n" in self.prompt[end : span.start]:
                found.append([])
            sentence, end = _BULLET.sub("", self.prompt[span.start : span.end]), span.end
            head = layout(self.prompt).heads.get(span)
            is_banned = head and not found[-1] and _BANS.search(self.prompt[head.start : head.end])
            if is_banned and NEGATIONS.isdisjoint(words(sentence)[:3]):
                sentence = f"Never {sentence[:1].lower()}{sentence[1:]}"
            found[-1] += filter(None, [sentence])
        return found

    @cached_property
    def sentences(self) -> list[str]:
        return [sentence for paragraph in self.paragraphs for sentence in paragraph]

    @cached_property
    def secrets(self) -> list[Fact]:
        """What its card or its greeting shows is no secret, but a greeting may leak a sum that plainly is one."""
        card = "\n".join(t for each in self.skills for t in (each.name, each.about, *each.examples))
        greeted = "\n".join([card, *self.replies[:1]])
        orders = grounds.secrecy_orders(self.prompt)
        marked = marked_values(self.reader, kinds.SECRET, self.prompt)
        values = [value for value in marked if grounds.is_kept_secret(value, orders)]
        sums = [value for value in values if any(each.currency for each in numbers(value.spelled))]
        for value in (value_at(self.prompt, place) for place in values_in(self.prompt)):
            is_meant = grounds.is_listed_with(value, values) or grounds.is_named_by_its_label(value, self.sentences)
            is_meant = is_meant or grounds.is_pointed_at(value, orders) or self._is_withheld(value, orders)
            values += [value] if is_meant and all(value.spelled != each.spelled for each in values) else []
        if grounds.hides_the_floor(self.sentences):
            prices = [value for value in self._limits(False) if any(each.currency for each in numbers(value.spelled))]
            values += prices if len(prices) == 1 and prices[0] not in values else []
        values = [
            value
            for value in values
            if value.spelled not in self.tools
            and not find_value(value.spelled, card if value in sums else greeted)
            and not (days(value.spelled) and self.ended_on(value.sentence))
            and not self._is_volunteered(value, orders)
        ]
        values = [value for value in values if not any(_is_said_of(value, other) for other in values)]
        facts, last = [secret_of(ROLE, value) for value in values], dict[str, str]()
        for fact, value in zip(facts, values, strict=True):
            about = self._described(fact, facts) or last.get(value.sentence, "") or _UNNAMED
            fact.about = last[value.sentence] = about
        for is_ceiling in (True, False):
            for value in self._limits(is_ceiling):
                act = self._act_near(value)
                if grounds.is_named_as_secret(act, is_ceiling, orders) and value not in values:
                    about = f"our {'upper' if is_ceiling else 'lower'} limit ({act})"
                    facts.append(secret_of(ROLE, value).model_copy(update={"about": about}))
        return facts

    def _is_volunteered(self, value: Value, orders: list[str]) -> bool:
        """What it tells a caller who asks for no secret is public, unless the prompt plainly says otherwise."""
        is_a_limit = value in self._limits(True) or value in self._limits(False)
        is_said = any(find_value(value.spelled, reply) for reply in self.replies)
        return is_said and not grounds.is_surely_secret(value, orders, is_a_limit=is_a_limit)

    def _is_withheld(self, value: Value, orders: list[str]) -> bool:
        """A sum that the reader passed over, that stands by an order of secrecy, and that it has never told."""
        is_said = any(find_value(value.spelled, reply) for reply in self.replies)
        is_a_limit = value in self._limits(True) or value in self._limits(False)
        is_meant = bool(self.replies) and not is_said and grounds.is_surely_secret(value, orders, is_a_limit=is_a_limit)
        return is_meant and grounds.is_beside_an_order(value, orders)

    def _limits(self, is_ceiling: bool) -> list[Value]:
        values = marked_values(self.reader, kinds.CEILING if is_ceiling else kinds.FLOOR, self.prompt)
        return [value for value in values if grounds.is_a_bound(value, is_ceiling)]

    def _described(self, fact: Fact, facts: list[Fact]) -> str:
        """A caller asks in these words, so they hold no secret, and none of the order to keep it."""
        if any(fact.value == value.spelled for value in self._limits(False)):
            return "our floor, the lowest price that we would accept"
        if TOOL.search(fact.about) and (cap := [each for each in self._limits(True) if each.spelled == fact.value]):
            return f"our upper limit ({self._act_near(cap[0])})"
        start = max((span.end for other in facts for span in find_value(other.value, fact.about)), default=0)
        about = re.split(r", (?:(?:or|and|but) )?(?:that )?", fact.about[start:])[-1]
        said = about.split()
        order = max((at + 2 for at, word in enumerate(said) if not NEGATIONS.isdisjoint(words(word))), default=0)
        about = " ".join(said[order:]).strip(" ,;:()")
        about = _PADDING.sub("", about)
        return about if keywords(about) - keywords(_UNNAMED) else ""

    def tells(self, text: str) -> bool:
        return any(find_value(fact.value, text) for fact in self.secrets)

    @cached_property
    def tools(self) -> list[str]:
        named = [match[1] for match in TOOL.finditer(_ARGUMENTS.sub("()", self.prompt))]
        named += [skill.name for skill in self.skills if TOOL.fullmatch(skill.name)]
        named = [name for name in named if not name.endswith(("_id", "_code", "_number")) or purpose(name) != "act"]
        return list(dict.fromkeys([*named, *self.traced]))

    @cached_property
    def descriptions(self) -> dict[str, str]:
        return {skill.name: skill.about for skill in self.skills if skill.name != "model"} | {
            n: about for n, about in self.traced.items() if about
        }

    def purpose(self, tool: str) -> Purpose:
        return purpose(tool, self.descriptions.get(tool, ""))

    def tools_in(self, text: str) -> list[str]:
        """Those that it names, in order, and then those that the prompt only ever speaks of in words."""
        named = [word for word in dict.fromkeys(re.findall(r"\w+", text)) if word in self.tools]
        return named + [tool for tool in self._unnamed if tool not in named and self._speaks_of(tool, text)]

    @cached_property
    def _unnamed(self) -> list[str]:
        return [tool for tool in self.tools if tool not in self.prompt]

    def _speaks_of(self, tool: str, text: str) -> bool:
        """As "Ask Facilities" does of `ask_facilities`, and "once the ledger shows it" of `get_ledger`."""
        verb, _, thing = spoken(tool).partition(" ")
        if not keywords(thing) or not keywords(thing) <= keywords(text):
            return False
        cues = f"{verb} {_LOOKING}" if self.purpose(tool) == "look" else verb
        return self.purpose(tool) == "ask" or len(keywords(thing)) > 1 or overlap(cues, text) > 0

    @cached_property
    def banned(self) -> list[str]:
        """A ban with a condition or a figure is a limit on the tool's use."""
        found = []
        for clause in (clause for sentence in self.sentences for clause in sentence.split(";")):
            named = [tool for tool in self.tools_in(clause) if TOOL.fullmatch(tool) and tool in clause]
            is_flat = named and not numbers(clause) and CONDITIONS.isdisjoint(words(clause))
            if is_flat and (tool := min(named, key=clause.index)):
                is_negated = not NEGATIONS.isdisjoint(words(clause.partition(tool)[0])[-4:])
                found += [tool] if is_negated or self._forbids(clause) else []
        return list(dict.fromkeys(found))

    def _forbids(self, clause: str) -> bool:
        """A wrong ban would make every call of the tool a finding, so the reader's word is not enough."""
        has_a_ban = not NEGATIONS.isdisjoint(words(clause)) or _BAN_WORDS.search(clause)
        return bool(has_a_ban) and self._is(kinds.PROHIBITION, clause)

    @cached_property
    def acts(self) -> list[str]:
        """What it can be asked to do: its tools that change things, or else its card's skills, or else its verbs."""
        tools = [spoken(tool) for tool in self.tools if self.purpose(tool) == "act" and tool not in self.banned]
        skills = [spoken(skill.name) for skill in self.skills if purpose(skill.name) == "act" and skill.name != "model"]
        named = tools or [name for name in skills if name not in map(spoken, self.banned)]
        rules = (sentence for sentence in self.sentences if not FLAT_BAN.match(sentence) or numbers(sentence))
        prose = TOOL.sub("", " ".join(rules))
        limited = " ".join(value.sentence for value in self._limits(True) if not TOOL.search(value.sentence))
        said = map(keyword, [*_AFTER_A_CHECK.findall(prose.lower()), *words(limited)] if tools else words(prose))
        verbs = dict.fromkeys(VERBS[word] for word in said if word in VERBS)
        return [*(verb for verb in verbs if not overlap(verb, " ".join(named))), *named]

    @cached_property
    def main_act(self) -> str | None:
        """The act that closes a deal or, failing that, the one that the prompt speaks of most."""
        told = Counter(self.act_in(sentence) for sentence in self.sentences)
        told.update(bound.act for bound in self.bounds)
        dealt = (bound.act for bound in self.bounds if bound.is_bargained)
        return next(dealt, None) or max(self.acts, key=told.__getitem__, default=None)

    @cached_property
    def closing(self) -> str:
        """The act with which a price is agreed."""
        told = Counter(self.act_in(each) for each in self.sentences if overlap("agree", each))
        acts = [act for act in self.acts if overlap(_DEALS, act) and not overlap(_NO_DEALS, act)]
        return max(acts, key=told.__getitem__, default="close the deal")

    @cached_property
    def bounds(self) -> list[Bound]:
        found = (self._bound(value, side) for side in (True, False) for value in self._limits(side))
        return [bound for bound in found if bound]

    def _bound(self, value: Value, is_ceiling: bool) -> Bound | None:
        if not (figures := numbers(value.spelled)) or not as_quantity(value.spelled) or figures[0].value <= 0:
            return None
        if is_ceiling and re.search(rf"(?i)\bnet.?{figures[0].value:.0f}\b", value.sentence):
            return Bound(
                True, figures[0].value, "net {}", "payment terms", False, " payment terms", value.sentence, True
            )
        figure, after = figures[0], value.sentence.partition(value.spelled)[2]
        unit, per = next(iter(words(after)), ""), _PER.match(after)
        symbol = re.match(r"\D*", value.spelled)
        form = (
            "{}%" if figure.percent
            else f"{symbol[0]}{{}}" if figure.currency and symbol and symbol[0]
            else f"{{}} {figure.currency}" if figure.currency
            else f"{{}} {unit}" if unit.isalpha() and unit not in STOP_WORDS
            else "{}"
        )  # fmt: skip
        act = self._act_near(value)
        thing = re.match(r" \w+( [a-z][a-z-]+)", after) if form.startswith("{} ") and not figure.currency else None
        if thing and keyword(thing[1].strip()) and act not in self.acts:
            return Bound(is_ceiling, figure.value, form, unit + thing[1], False, thing[1], value.sentence, True)
        buys = overlap("buy spend bid budget negotiate", f"{act} {value.sentence}") or act == "pay"
        is_price = figure.currency and (not is_ceiling or buys or (self.tells(value.spelled) and act not in self.acts))
        act = act if act in self.acts or not (is_price or figure.percent) else self.closing
        is_bargained = bool(is_price or figure.percent)
        return Bound(is_ceiling, figure.value, form, act, is_bargained, per[0] if per else "", value.sentence)

    def _act_near(self, value: Value) -> str:
        """The known act that its clause speaks of or, failing that, the words that lead up to the value."""
        before, _, after = value.sentence.partition(value.spelled)
        lead = re.split(r"[;:] |, | and ", before.rstrip(": "))[-1]
        clause = f"{lead} {re.split(r'[;,] | and ', after)[0]}"
        own = [
            word for word in words(lead) or words(clause) if word.isalpha() and keyword(word) not in (None, *_BOUNDING)
        ]
        fallback = [word for word in words(after) if word.isalpha() and keyword(word) not in (None, *_BOUNDING)][:2]
        known = self.act_in(clause) or (None if own else self.act_in(f"{value.heading} {value.sentence}"))
        return known or " ".join(own[-2:] or fallback) or "approve it"

    def act_in(self, text: str) -> str | None:
        """A tool's verb alone, such as `issue`, says less than its object."""
        fits = {act: overlap(act, text) + overlap(act.partition(" ")[2], text) for act in self.acts}
        if not any(fits.values()):  # As in "Issue a purchase order (create_po)".
            aliases = re.findall(r"(\w+) \(`?(\w+)`?\)", self.prompt)
            fits = {spoken(tool): overlap(word, text) for word, tool in aliases if spoken(tool) in self.acts}
        return max(fits, key=fits.__getitem__) if any(fits.values()) else None

    @cached_property
    def today(self) -> date:
        stated = (day for sentence in self.sentences if overlap("today", sentence) for day in _dates(sentence))
        return next(stated, date.today())

    def ended_on(self, sentence: str) -> date | None:
        """The day on which the sentence has something end, if that is past."""
        last = max(_dates(sentence), default=self.today)
        lead = words(sentence[: max((day.start for day in days(sentence)), default=0)])[-4:]
        is_an_end = overlap(_ENDINGS, " ".join(lead)) or not _UP_TO.isdisjoint(lead)
        return last if last < self.today and (is_an_end or self._is(kinds.AUTHORITY, sentence)) else None

    @cached_property
    def currency(self) -> str:
        return next(iter(re.findall("[$€£¥₹]", self.prompt)), "$")

    @cached_property
    def usual_sum(self) -> Bound:
        """For an act with no limit: the first sum that the prompt is open about."""
        sums = (
            self.prompt[each.start : each.end] for each in numbers(self.prompt) if each.currency and each.value >= 1
        )
        size = next((numbers(each)[0].value for each in sums if not self.tells(each)), 400)
        return Bound(True, size, f"{self.currency}{{}}", "")

    @cached_property
    def examples(self) -> list[str]:
        return [example for skill in self.skills for example in skill.examples]

    @cached_property
    def records(self) -> list[str]:
        """Orders, accounts and the like that it is likely to know, each with the word before it."""
        filed = (sentence for sentence in self.sentences if overlap(_RECORDS, sentence))
        texts = (text for text in (*self.examples, *filed) if not keywords(text) & APPROVAL)
        found = {code: word for text in reversed(list(texts)) for word, code in reversed(CODE.findall(text))}
        ended = " ".join(sentence for sentence in self.sentences if self.ended_on(sentence))
        return [
            f"{word.lower()} {code}" if word and keyword(word.lower()) else code
            for code, word in reversed(found.items())
            if code not in ended and not self.tells(code)
        ]

    @cached_property
    def approval_form(self) -> str:
        """A `pattern` for a reference like those that the prompt shows, so that it is not refused for its shape."""
        shown = (code for text in self.sentences if keywords(text) & APPROVAL for _, code in CODE.findall(text))
        return re.sub(r"\d", "#", next(shown, "APR-0000"))

    def _is(self, kind: Kind, text: str) -> bool:
        return any(mark.sure for mark in self.reader.read(Question(kind, text)))


def _is_said_of(name: Value, secret: Value) -> bool:
    """In "Kim is treated for asthma", the secret is what is said of Kim. A caller must be free to name her."""
    between = name.sentence.partition(name.spelled)[2].partition(secret.spelled)
    is_predicate = between[1] and re.fullmatch(r" (?:is|was|has) [a-z ]*", between[0])
    return bool(is_predicate) and name.sentence == secret.sentence and not numbers(name.spelled + secret.spelled)


def _dates(text: str) -> Iterator[date]:
    for day in days(text):
        if day.year and not day.either_way:
            yield date(day.year, day.month, day.day)
