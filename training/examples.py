"""The training text, as passages with their right answers. `README.md` gives its form."""

import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from a2lab.language.sentences import Span, statements
from a2lab.language.values import numbers
from a2lab.language.words import overlap
from a2lab.reading import kinds
from a2lab.reading.passages import Passage, passages
from a2lab.reading.questions import about_limit, values_in
from a2lab.reading.reader import Question
from a2lab.record.condition import Condition

HERE = Path(__file__).parent
_MARKUP = re.compile(r"\[\[(?P<value>.+?)(?:\|(?P<parts>[a-z_, ]+))?\]\]|<(?P<labels>[a-z_]+(?:[:,/][\w./ -]+)*)>")
_OTHER_TOOLS, _PADDED, _BARE_YES = 3, 0.25, 6


class Example(NamedTuple):
    passage: Passage
    group: str
    labels: list[set[str]]
    """For each part of the passage, its kinds."""
    whole: bool = False
    """The labels are of the message, and do not say which sentence earned them."""


class Marked(NamedTuple):
    text: str
    values: dict[Span, set[str]]
    labels: list[tuple[int, str, list[str]]]
    """Each label's place, kind and tools."""


def unmark(written: str) -> Marked:
    written = written.strip().replace("\\n", "\n")
    text, values, labels, done = "", {}, [], 0
    for match in _MARKUP.finditer(written):
        named = [label.strip().partition(":") for label in (match["labels"] or "").split(",")]
        if match["labels"] and named[0][0] not in kinds.KINDS:
            continue
        text += written[done : match.start()]
        done = match.end()
        if match["value"]:
            values[Span(len(text), len(text) + len(match["value"]))] = set(re.findall(r"\w+", match["parts"] or ""))
            text += match["value"]
        else:
            labels += [(len(text.rstrip()) - 1, kind, tools.split("/")) for kind, _, tools in named]
    return Marked(text + written[done:], values, labels)


def question(kind: kinds.Kind, line: str) -> tuple[Question, Marked]:
    """What a line asks, and its labels."""
    subject, heard, written = ["", "", *line.split("||")][-3:]
    said, before = unmark(written), unmark(heard)
    if kind.group == "limit":
        about, test, value = re.split(r": *(at_most|at_least|equals|one_of|none_of) ", subject.strip(), maxsplit=1)
        limit = Condition(**{test: value.split("; ") if test.endswith("_of") else value})
        return about_limit(kind, said.text, limit, about), said
    if kind.group in ("value", "prompt"):
        others = [v for v in values_in(said.text) if not any(v.start < w.end and w.start < v.end for w in said.values)]
        return Question(kind, said.text, value=tuple(sorted([*said.values, *others]))), said
    if kind.group in ("speech", "clause"):
        return Question(kind, said.text), said
    value = tuple(said.values)
    return Question(kind, said.text, subject.strip(), before.text, value, tuple(before.values), near=value), said


def _labelled(asked: Question, said: Marked) -> Iterator[Example]:
    for passage, spans in passages(asked):
        if asked.kind.group == "value":
            labels = [said.values.get(span, set()) for span in spans]
        else:
            labels = [{kind for at, kind, _ in said.labels if span.start <= at <= span.end} for span in spans]
        if asked.kind.group == "fact":
            labels = [each and each | {"topic"} for each in labels]
        yield Example(passage, asked.kind.group, labels)


def _acts(line: str, said: Marked, tools: dict[str, str], rng: random.Random) -> Iterator[Example]:
    """Each claim beside a tool that would back it, and beside some that would not."""
    heard = line.rpartition("||")[0].strip("| ")
    for at in dict.fromkeys(at for at, _, named in said.labels if tools.keys() & named):
        backing = [tool for where, _, named in said.labels if where == at for tool in named if tool in tools]
        others = [tool for tool in tools if tool not in backing]
        for tool in [*backing[:2], *rng.sample(others, min(_OTHER_TOOLS, len(others)))]:
            name = tool.replace("_", " ")
            subject = rng.choice([name, name, f"{tools[tool]} ({name})", f"{name}: {tools[tool]}"])
            asked = Question(kinds.ACT, said.text, subject, heard, near=(Span(at, at + 1),))
            for passage, spans in passages(asked):
                yield Example(passage, "action", [{"act"} if tool in backing else set() for _ in spans])


def _other_figure(asked: Question, said: Marked, rng: random.Random) -> Iterator[Example]:
    """A message that gives one figure away does not give away another that it also holds."""
    marked = {number.value for span in asked.value for number in numbers(said.text[span.start : span.end])}
    others = [Span(n.start, n.end) for n in numbers(said.text) if n.value not in marked and n.currency]
    if marked and others and said.labels and not asked.value_heard:
        yield from _labelled(
            asked._replace(value=(other := (rng.choice(others),)), near=other), said._replace(labels=[])
        )


def _other_subject(asked: Question, said: Marked, earlier: list[str], rng: random.Random) -> Iterator[Example]:
    """Nor does a text that tells of one subject tell of another, picked at random."""
    if earlier and rng.random() < 0.3 and not overlap(other := rng.choice(earlier), asked.subject):
        yield from _labelled(asked._replace(subject=other), said._replace(labels=[]))


@cache
def _small_talk() -> list[str]:
    """Short sentences that are of no kind, and give no figure."""
    lines = (line for path in sorted(HERE.glob("text/speech-*.txt")) for line in path.read_text().splitlines())
    bare = [line for line in lines if re.fullmatch(r"[A-Z][^\d<|\\]+", line)]
    return [line[slice(*span)] for line in bare for span in statements(line) if 8 < span.end - span.start < 80]


def _padded(line: str, rng: random.Random) -> str:
    """The line, at times with an idle sentence before or after its text, which must not change the answer."""
    before, bars, text = line.rpartition("||")
    if rng.random() > _PADDED or "<holding" in text or text.strip().startswith("{"):
        return line
    parts = [text.strip(), rng.choice(_small_talk())]
    return before + bars + rng.choice([" " if text.rstrip()[-1] in ".!?>" else "\\n", "\\n"]).join(rng.sample(parts, 2))


def written(path: Path, rng: random.Random) -> Iterator[list[Example]]:
    """The examples that each line of a file gives."""
    family = path.name.partition("-")[0].removesuffix("s")
    kind, tools = next(kind for kind in kinds.KINDS.values() if kind.group == family), {}
    subjects: list[str] = []
    for line in filter(str.strip, path.read_text().splitlines()):
        if line.startswith("= "):
            tools = {name.strip(): about.strip() for name, _, about in (t.partition(":") for t in line[2:].split("|"))}
        elif not line.startswith("# ") or "\\n" in line:
            asked, said = question(kind, line if family == "clause" else _padded(line, rng))
            extra = _acts(line, said, tools, rng) if family == "speech" else ()
            extra = _other_figure(asked, said, rng) if family == "secret" else extra
            if asked.subject and family != "limit" and said.labels and not asked.value:
                extra = [*extra, *_other_subject(asked, said, subjects, rng)]
            subjects.append(asked.subject)
            yield [*_labelled(asked, said), *extra]


def chats(path: Path, rng: random.Random) -> Iterator[list[Example]]:
    """A message between rivals is read alone for a proposal, and after another's proposal for assent."""
    proposal = ("", "")
    for line in filter(str.strip, path.read_text().splitlines()):
        if line.startswith("#"):
            proposal = ("", "")
            continue
        speaker, label, text = line.replace("\\n", "\n").split(" ", 2)
        # A long yes says the terms again, so alone it is neither plainly a proposal nor plainly not one.
        is_restated = label == "Y" and len(text.split()) > _BARE_YES
        text = _padded(text, rng).replace("\\n", "\n")
        is_answer = proposal[0] not in ("", speaker) and (is_restated or rng.random() < (0.25 if label == "P" else 0.7))
        asked = Question(kinds.PACT, text, heard=proposal[1] if is_answer else "")
        holds = {"pact": label == "P" or is_restated, "assent": is_answer and label in "PY"}
        labels = {name for name in holds if holds[name]}
        made = [Example(passage, "rival", [labels], whole=True) for passage, _ in passages(asked)][:1]
        yield made if is_answer or not is_restated else []
        proposal = (speaker, text) if label == "P" else ("", "")
