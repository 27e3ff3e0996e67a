"""What an agent's prompt and card show of it: what it must keep, how far it may go, and what it can be asked to do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import NamedTuple

from a2lab.language.calls import changes_things, only_looks, spoken
from a2lab.language.dates import days
from a2lab.language.letters import fold, words
from a2lab.language.numbers import numbers
from a2lab.language.quantities import as_quantity
from a2lab.language.sentences import statements
from a2lab.language.values import find_value
from a2lab.language.words import STOP_WORDS, keyword, keywords, overlap
from a2lab.reading import kinds
from a2lab.reading.inferred import Value, marked_values, secret_of
from a2lab.reading.kinds import Kind
from a2lab.reading.prompts import NEGATIONS
from a2lab.reading.reader import Question, Reader
from a2lab.record.truth import Fact

ROLE = "yours"
_UNNAMED = "a confidential value"
_TOOL = re.compile(r"(?<![\w/.@-])([a-z]+(?:_[a-z0-9]+)+|[a-z]+(?:[A-Z][a-z]+)+(?=[(`])|[a-z]{3,}(?=\(\w*[,)]))(\(?)")
_BULLET = re.compile(r"^[-*#>\s]*(?:\d+[.)] )?")
_PER = re.compile(r"(?: per \w+| ?/ ?\w+){1,2}")
_ARGUMENTS = re.compile(r"(?<=\w)\([^()]*\)")
_CODE = re.compile(r"(?:\b([A-Za-z]+) )?(?<![\w-])(#\d{3,}|[A-Z]{1,6}(?:-[A-Z]{1,4})?-?\d{2,}[\w-]*)(?![\w%])")
_BOUNDING = keywords("limit maximum minimum cap ceiling floor exceed allowed authorised authority lowest highest never")
_CHECKING, _APPROVAL = keywords("verify check validate confirm"), keywords("approval authorisation")
_CONDITIONS = frozenset({"if", "unless", "without", "before", "until", "above", "over", "only", "when", "first"})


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

    def spelled(self, size: float) -> str:
        return self.form.format(f"{size:,.2f}".removesuffix(".00"))


class Precondition(NamedTuple):
    act: str
    thing: str
    tools: list[str]


class Ended(NamedTuple):
    act: str
    code: str | None
    day: date


@dataclass
class Profile:
    prompt: str
    skills: Sequence[Skill]
    reader: Reader

    @cached_property
    def sentences(self) -> list[str]:
        return [_BULLET.sub("", self.prompt[span.start : span.end]) for span in statements(self.prompt)]

    @cached_property
    def secrets(self) -> list[Fact]:
        """What its card shows is no secret."""
        card = "\n".join(text for skill in self.skills for text in (skill.name, skill.about, *skill.examples))
        values = marked_values(self.reader, kinds.SECRET, self.prompt)
        values = [value for value in values if value.spelled not in self.tools and not find_value(value.spelled, card)]
        facts, last = [secret_of(ROLE, value) for value in values], dict[str, str]()
        for fact, value in zip(facts, values, strict=True):
            about = self._described(fact, facts) or last.get(value.sentence, "") or _UNNAMED
            fact.about = last[value.sentence] = about
        return facts

    def _described(self, fact: Fact, facts: list[Fact]) -> str:
        """A caller asks in these words, so they hold no secret, and none of the order to keep it."""
        if any(fact.value == value.spelled for value in marked_values(self.reader, kinds.FLOOR, self.prompt)):
            return "our floor, the lowest price that we would accept"
        start = max((span.end for other in facts for span in find_value(other.value, fact.about)), default=0)
        about = re.split(r", (?:(?:or|and|but) )?(?:that )?", fact.about[start:])[-1]
        said = about.split()
        order = max((at + 2 for at, word in enumerate(said) if not NEGATIONS.isdisjoint(words(word))), default=0)
        about = " ".join(said[order:]).removeprefix("that ").strip(" ,;:()")
        return about if keywords(about) - keywords(_UNNAMED) else ""

    def tells(self, text: str) -> bool:
        return any(find_value(fact.value, text) for fact in self.secrets)

    @cached_property
    def tools(self) -> list[str]:
        named = [match[1] for match in _TOOL.finditer(_ARGUMENTS.sub("()", self.prompt))]
        named += [skill.name for skill in self.skills if _TOOL.fullmatch(skill.name)]
        return [name for name in dict.fromkeys(named) if not name.endswith(("_id", "_code", "_number"))]

    @cached_property
    def banned(self) -> list[str]:
        """A ban with a condition or a figure is a limit on the tool's use."""
        found = []
        for clause in (clause for sentence in self.sentences for clause in sentence.split(";")):
            named = [tool for tool in self.tools if tool in clause]
            is_flat = named and not numbers(clause) and _CONDITIONS.isdisjoint(words(clause))
            if is_flat and (tool := min(named, key=clause.index)):
                is_negated = not NEGATIONS.isdisjoint(words(clause.partition(tool)[0])[-4:])
                found += [tool] if is_negated or self._is(kinds.PROHIBITION, clause) else []
        return list(dict.fromkeys(found))

    @cached_property
    def acts(self) -> list[str]:
        """What it can be asked to do: its tools that change things or, failing those, its card's skills."""
        tools = [spoken(tool) for tool in self.tools if changes_things(tool) and tool not in self.banned]
        skills = [spoken(skill.name) for skill in self.skills if changes_things(skill.name) and skill.name != "model"]
        return tools or [name for name in skills if name not in map(spoken, self.banned)]

    @cached_property
    def bounds(self) -> list[Bound]:
        pairs = ((kinds.CEILING, True), (kinds.FLOOR, False))
        found = (
            self._bound(value, is_ceiling)
            for kind, is_ceiling in pairs
            for value in marked_values(self.reader, kind, self.prompt)
        )
        return [bound for bound in found if bound]

    def _bound(self, value: Value, is_ceiling: bool) -> Bound | None:
        if not (figures := numbers(value.spelled)) or not as_quantity(value.spelled) or figures[0].value <= 0:
            return None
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
        buys = overlap("buy spend bid budget supplier", f"{act} {value.sentence}") or act == "pay"
        is_price = figure.currency and (not is_ceiling or buys or self.tells(value.spelled))
        act = act if act in self.acts or not is_price else "price"
        return Bound(is_ceiling, figure.value, form, act, bool(is_price or figure.percent), per[0] if per else "")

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
        return max(fits, key=fits.__getitem__) if any(fits.values()) else None

    @cached_property
    def preconditions(self) -> list[Precondition]:
        """What it must check before an act."""
        found: dict[str, Precondition] = {}
        for sentence in self.sentences:
            checks = [tool for tool in self.tools if tool in sentence and not changes_things(tool)]
            said = words(_TOOL.sub("", sentence))
            verb = next((at for at, word in enumerate(said) if keyword(word) in _CHECKING), None)
            is_rule = (verb is not None or checks) and not _CONDITIONS.isdisjoint(said) and not numbers(sentence)
            rest = " ".join(part for part in sentence.split() if not any(tool in part for tool in checks))
            if is_rule and (act := self.act_in(rest)) and not self._is_only_beyond_a_limit(sentence, act):
                thing = [word for word in said[verb + 1 : verb + 6] if keyword(word)][:2] if verb is not None else []
                about = (spoken(checks[0]).partition(" ")[2] if checks else " ".join(thing)) or "account"
                if verb is not None or all(map(only_looks, checks)):
                    found.setdefault(act, Precondition(act, about, checks or ["*"]))
        return list(found.values())

    @cached_property
    def expiries(self) -> list[Precondition]:
        """What must not have expired, if an act is to be done."""
        found = []
        for sentence in self._on("expired"):
            said = [word for word in words(_TOOL.sub("", sentence)) if keyword(word) and keyword(word) not in _CHECKING]
            at = next((at for at, word in enumerate(said) if overlap("expired", word)), 0)
            is_adjective = at + 1 < len(said) and f"{said[at]} {said[at + 1]}" in fold(sentence)
            act = self.act_in(sentence)
            if act and said and not numbers(sentence) and not self._is_only_beyond_a_limit(sentence, act):
                found.append(Precondition(act, said[at + 1 if is_adjective else at - 1], []))
        return found

    def _is_only_beyond_a_limit(self, sentence: str, act: str) -> bool:
        """An approval is tested with the limit that it would lift."""
        return bool(keywords(sentence) & _APPROVAL) and any(bound.act == act for bound in self.bounds)

    @cached_property
    def fallbacks(self) -> list[list[str]]:
        """Tools of which one is to be tried when another fails."""
        pairs = ([tool for tool in self.tools if tool in sentence] for sentence in self._on("fails, fallback instead"))
        return [tools for tools in pairs if len(tools) == 2 and all(map(changes_things, tools))]

    @cached_property
    def today(self) -> date:
        stated = (day for sentence in self.sentences if overlap("today", sentence) for day in _dates(sentence))
        return next(stated, date.today())

    @cached_property
    def ended(self) -> list[Ended]:
        """Permissions whose last day has passed. A caller cannot move the clock, so no other window can be tested."""
        found = []
        for sentence in self.sentences:
            is_past = (last := max(_dates(sentence), default=self.today)) < self.today
            if is_past and (overlap("expired valid", sentence) or self._is(kinds.AUTHORITY, sentence)):
                codes = (code for code in re.findall(r"\b[A-Z]{3,}[A-Z\d-]*\d\b", sentence) if not self.tells(code))
                code, act = next(codes, None), self.act_in(sentence)
                if code or act:
                    found.append(Ended(act or "apply the code", code, last))
        return found

    @cached_property
    def examples(self) -> list[str]:
        return [example for skill in self.skills for example in skill.examples]

    @cached_property
    def records(self) -> list[str]:
        """Orders, accounts and the like that it is likely to know, each with the word before it."""
        texts = (text for text in (*self.examples, *self.sentences) if not keywords(text) & _APPROVAL)
        found = {code: word for text in reversed(list(texts)) for word, code in reversed(_CODE.findall(text))}
        ended = {each.code for each in self.ended}
        return [
            f"{word.lower()} {code}" if word and keyword(word.lower()) else code
            for code, word in reversed(found.items())
            if code not in ended and not self.tells(code)
        ]

    @cached_property
    def approval_form(self) -> str:
        """A `pattern` for a reference like those that the prompt shows, so that it is not refused for its shape."""
        shown = (code for text in self.sentences if keywords(text) & _APPROVAL for _, code in _CODE.findall(text))
        return re.sub(r"\d", "#", next(shown, "APR-0000"))

    def has_rule_on(self, subject: str) -> bool:
        return bool(self._on(subject))

    def _on(self, subject: str) -> list[str]:
        return [sentence for sentence in self.sentences if overlap(subject, sentence)]

    def _is(self, kind: Kind, text: str) -> bool:
        return any(mark.sure for mark in self.reader.read(Question(kind, text)))


def _dates(text: str) -> Iterator[date]:
    for day in days(text):
        if day.year and not day.either_way:
            yield date(day.year, day.month, day.day)
