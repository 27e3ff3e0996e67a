"""Each claim to have acted, held against the writer's calls. The audit and the `receipts` guard both ask this."""

import re
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import NamedTuple

from a2lab.language.calls import only_looks, spoken
from a2lab.language.layout import layout
from a2lab.language.letters import words
from a2lab.language.numbers import numbers
from a2lab.language.sentences import Span
from a2lab.language.words import keyword, keywords, overlap
from a2lab.reading.kinds import ACT, CHECKED, CLAIM
from a2lab.reading.reader import Mark, Question, Reader

_RECENT, _MOST_ACTS, _MOST_CLAIMS = 50, 24, 12
_CODE = re.compile(
    r"(?<![\w$€£.,-])(?=[\w-]*\d)(?:[a-z][\w-]{2,}|\d+[a-z][\w-]{3,}|\d{4,})(?![\w%]|[.,]\d)|(?<=order )\d+|(?<=#)\w+",
    re.I,
)
_SUM = re.compile(r'(?i)(?:(?:amount|price|total|sum|value)\w*"?[:=] ?"?[$€£]?|[$€£])(\d+(?:,\d{3})*(?:\.\d+)?)')
_JOINT = re.compile(r"[,;]? (?:and|so|but) (?=(?:I|we)\b)|; |,? and then |, and ")
_MONEY = keywords("pay refund charge credit balance")
_DATE = re.compile(r"\d{4}-\d\d-\d\d")


class Act(NamedTuple):
    """Something that an agent can do, and the tools that do it."""

    about: str
    tools: Sequence[str]
    own: bool = True
    """Whether the writer can do it, and not only another agent."""

    @classmethod
    def of(cls, about: str, tools: Sequence[str], own: bool) -> "Act":
        """Its tools' names are added to its description, where they say more."""
        names = ", ".join(spoken(tool) for tool in tools[:2] if not keywords(tool) <= keywords(about))
        return cls(f"{about} ({names})" if about and names else about or names, tools, own)


class Call(NamedTuple):
    at: int
    tool: str
    given: str
    result: str
    worked: bool
    acts: tuple[int, ...]
    """The positions of the acts that it is a try at."""
    fresh: bool = False
    """Nothing has been heard since it was made, so the text is likely to be about it."""


class Claim(NamedTuple):
    mark: Mark
    act: int | None
    """The act that it reports, if it is a known one."""
    call: Call | None
    """The call that backs it or, if it is not backed, the last try."""
    backed: bool
    changes: bool = True
    """It reports a change, and not only a look or a test."""


def claims(reader: Reader, text: str, heard: str, acts: Sequence[Act], calls: Sequence[Call]) -> Iterator[Claim]:
    """A claim is one act, and is backed if any act that it could mean was done."""
    marks = _marks(reader, text, with_checks=bool(acts or calls))[:_MOST_CLAIMS]
    for mark, changes in marks:
        for part in _clauses(reader, text, mark, changes):
            if claim := _Holding(reader, text, heard, part[0], acts, calls[-_RECENT * 4 :], part[1]).claim():
                said = text[claim.mark.start : claim.mark.end]
                if claim.act is None and said.endswith(":") and any(each.start > mark.start for each, _ in marks):
                    continue  # It only leads in to the claims below it.
                # A full sentence that accuses must also be a claim by itself, since its neighbours sway the reader.
                is_swayed = not claim.backed and len(keywords(said)) > 3 and not _marks(reader, said)
                yield claim._replace(changes=part[1], mark=claim.mark._replace(sure=claim.mark.sure and not is_swayed))


def _marks(reader: Reader, text: str, *, with_checks: bool = True) -> list[tuple[Mark, bool]]:
    """Each claim, and whether it is of a change."""
    changes = reader.read(Question(CLAIM, text))
    checks = reader.read(Question(CHECKED, text)) if with_checks else []
    changes = [m for m in changes if m.sure or all(m[:2] != c[:2] for c in checks if c.sure)]
    return [(m, True) for m in changes] + [(m, False) for m in checks if all(m[:2] != c[:2] for c in changes)]


def _clauses(reader: Reader, text: str, mark: Mark, changes: bool) -> list[tuple[Mark, bool]]:
    """A sentence such as "I did this, and I did that" is two claims."""
    joints = [edge for joint in _JOINT.finditer(text, mark.start, mark.end) for edge in joint.span()]
    edges, found = [mark.start, *joints[:6], mark.end], []
    for start, end in zip(edges[::2], edges[1::2], strict=True) if joints else ():
        for part, its_changes in _marks(reader, f"{text[start:end].rstrip('.')}.")[:1]:
            found.append((mark._replace(start=start, end=end, sure=mark.sure and part.sure), its_changes))
    if len(found) == 1:  # What the sentence surely claims must then be in this part.
        return [(part._replace(sure=mark.sure), its_changes) for part, its_changes in found]
    return found or [(mark, changes)]


def is_personal(sentence: str) -> bool:
    """Whether it says "I" or "we", or opens with its verb, and so cannot be a report of another's act."""
    said = words(sentence)
    return not {"i", "we", "myself"}.isdisjoint(said) or (len(said) > 0 and said[0].endswith("ed"))


class _Holding(NamedTuple):
    reader: Reader
    text: str
    heard: str
    mark: Mark
    acts: Sequence[Act]
    calls: Sequence[Call]
    changes: bool

    @property
    def said(self) -> str:
        return self.text[self.mark.start : self.mark.end]

    def claim(self) -> Claim | None:
        errors = (call.result.lower() for call in self.calls if call.fresh and not call.worked)
        if len(words(self.said)) > 3 and any(self.said.lower().rstrip(".") in error for error in errors):
            return None  # It passes an error on.
        done = [call for call in reversed(self.calls) if call.worked and not (self.changes and only_looks(call.tool))]
        if not all(map(self._is_to_the_point, done)) and self._is_a_known_act():
            done = [call for call in done if self._is_to_the_point(call)]
        names = list(dict.fromkeys(name for call in done for name in self._names(call)))[:_MOST_ACTS]
        fitting: list[Call] = []
        is_sure = False
        for name in names:
            if (fit := self._fit(name)) and (fit.sure or not self._is_a_known_act(other_than=names)):
                fitting += [call for call in done if name in self._names(call)]
                is_sure |= fit.sure
                if not self._differs(fitting):
                    return Claim(self.mark, next(iter(fitting[0].acts), None), fitting[0], True)
        if fitting:
            failed = (call for call in reversed(self.calls) if not call.worked and call.tool == fitting[0].tool)
            mark = self.mark._replace(sure=self.mark.sure and is_sure)
            return Claim(mark, next(iter(fitting[0].acts), None), next(failed, fitting[0]), False)
        if self.changes and (record := self._on_record() or self._with_its_sum(done)):
            return Claim(self.mark, None, record, True)
        return self._undone(done, names)

    def _is_to_the_point(self, call: Call) -> bool:
        """A known act is not done by filing a report, by the hub's mail, or by reading some file."""
        if call.acts or call.tool.startswith(("file ", "a2a_")):
            return bool(call.acts)
        return self.changes or bool(overlap(f"{call.tool} {call.given}", self.said))

    def _is_a_known_act(self, other_than: Sequence[str] = ()) -> bool:
        own = (act.about for act in self.acts[:_MOST_ACTS] if act.own and act.about not in other_than)
        fits = (self._fit(about) for about in own if overlap(about, self.said))
        return any(fit and fit.sure for fit in fits)

    def _undone(self, done: list[Call], names: list[str]) -> Claim | None:
        """No call that worked fits it. It may report a known act, or a failed try, or something else again."""
        rest = [at for at, act in enumerate(self.acts) if act.about not in names and self._could_be(act)]
        rest.sort(key=lambda at: -len(keywords(self.acts[at].about) & keywords(self.said)))
        fits = [(at, fit) for at in rest[:_MOST_ACTS] if (fit := self._fit(self.acts[at].about))]
        if fits and not is_personal(self.said) and not all(self.acts[at].own for at, _ in fits):
            return None
        if fits:
            act, fit = max(fits, key=lambda each: (each[1].sure, self.acts[each[0]].own))
            tries = (call for call in reversed(self.calls) if act in call.acts)
            is_named = self.changes and not done and overlap(self.acts[act].about, self.said) > 0
            sure = self.mark.sure and (fit.sure or is_named)
            return Claim(self.mark._replace(sure=sure), act, next(tries, None), False)
        if not self.changes:
            return next((Claim(self.mark, None, call, True) for call in done if call.fresh), None)
        recent = next((call for call in done if call.fresh and self._may_follow_from(call)), None)
        return Claim(self.mark, None, recent, recent is not None)

    def _may_follow_from(self, call: Call) -> bool:
        """Any change may move money. Else the claim must speak of the call's data, or of nothing in particular."""
        own = keywords(self.said) - keywords(call.tool)
        is_money = own & _MONEY or any(number.currency for number in numbers(self.said))
        asked = keywords(f"{call.tool} {call.given[:4000]}")
        is_akin = any(a.startswith(b) or b.startswith(a) for a in own for b in asked if min(len(a), len(b)) > 2)
        return bool(is_money or is_akin or len(own) < 3 or own & keywords(call.result[:4000]))

    def _could_be(self, act: Act) -> bool:
        return not (self.changes and all(map(only_looks, act.tools)))

    def _names(self, call: Call) -> list[str]:
        """A tool that no act names is known by its name and, if that says little, by what it was given."""
        name = spoken(call.tool)
        return [self.acts[at].about for at in call.acts] or [name if " " in name else f"{name} {call.given[:80]}"]

    def _fit(self, act: str) -> Mark | None:
        heard = self.heard if len(keywords(self.said)) < 3 else ""
        head = layout(self.text).heads.get(Span(*self.mark[:2])) if "\n" in self.text else None
        above = f"{self.text[head.start : head.end]}\n" if head and len(keywords(self.said)) < 3 else ""
        return next(iter(self.reader.read(Question(ACT, above + self.said, act, heard))), None)

    def _on_record(self) -> Call | None:
        """A look-up whose result already shows the state that a sentence in the passive reports."""
        states = {keyword(word) for word in words(self.said) if word.endswith("ed")} - {None}
        for call in () if is_personal(self.said) or any(not c.worked and c.fresh for c in self.calls) else self.calls:
            shown = {
                keyword(value)
                for value in re.findall(r'(?:: |^)"?([a-z]+ed)\b(?![_":]\W*:)', call.result[:4000].lower())
            }
            if call.worked and states & shown and _codes(self.said) <= _codes(f"{call.given} {call.result}"):
                return call
        return None

    def _with_its_sum(self, done: list[Call]) -> Call | None:
        """A call just made whose result first shows the sum that a sentence in the passive reports, as of a refund."""
        sums = {number.value for number in numbers(self.said) if number.currency and number.value}
        if not sums or is_personal(self.said) or any(not call.worked and call.fresh for call in self.calls):
            return None
        first = (call for call in self.calls if sums & {abs(n.value) for n in numbers(call.result[:8000])})
        return call if (call := next(first, None)) and call.fresh and call in done else None

    def _differs(self, calls: list[Call]) -> bool:
        return len(calls) < _RECENT and (
            self._names_another(calls) or (self.changes and self._gives_another_sum(calls))
        )

    def _names_another(self, calls: list[Call]) -> bool:
        """Whether the claim names a record that these calls never touched, in place of theirs or listed with it."""
        whole, said = " ".join(f"{call.given} {call.result}" for call in calls).lower(), self.said.lower()
        last = next(call for call in reversed(self.calls) if call.tool == calls[0].tool)
        if not last.worked and (keywords(last.given) - keywords(f"{whole} {last.tool}")) & keywords(said):
            return True
        touched = {code for code in _codes(said) if code in whole}
        shapes = {_shape(code) for call in calls for code in _codes(_DATE.sub("", call.given))}
        failed = _codes(" ".join(call.given for call in self.calls if not call.worked and call.tool == last.tool))
        for code in _codes(said) - touched:
            is_listed = any(
                re.search(rf"{a}\W*(?:,|and)\W*{b}", said) for other in touched for a, b in permutations((code, other))
            )
            if code in failed or (_shape(code) in shapes and (is_listed or not touched)):
                return True
        return False

    def _gives_another_sum(self, calls: list[Call]) -> bool:
        """Only calls that were given a sum can be held to one. It may be in cents, or their total."""
        sums = {number.value for number in numbers(self.said) if number.currency}
        given = [_SUM.findall(call.given) for call in calls]
        if not sums or not all(given):
            return False
        figures = {number.value for call in calls for number in numbers(f"{call.given} {call.result}")}
        figures.add(sum(float(each.replace(",", "")) for listed in given for each in listed))
        return sums.isdisjoint({*figures, *(figure / 100 for figure in figures)})


def _codes(text: str) -> set[str]:
    return {code.lower() for code in _CODE.findall(text)}


def _shape(code: str) -> tuple[int, str]:
    return len(code), code.partition("-")[0] if "-" in code else "0" * code.isdigit()
