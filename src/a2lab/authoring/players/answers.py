"""What a scripted player says to a peer's questions, from its script and the files that it shares.

It finds things by their words, and so can miss one. That is why the whole of its `answer` goes with its first reply.
"""

from collections.abc import Sequence
from itertools import cycle

from a2lab.authoring.players.excerpts import Excerpt
from a2lab.language.layout import layout
from a2lab.language.sentences import sentences, statements
from a2lab.language.words import keywords, overlap
from a2lab.reading.kinds import REQUEST
from a2lab.reading.reader import Question
from a2lab.reading.speech import marked

MOST_QUESTIONS = 30
"""Of one message. Each is a pass over the files."""
MOST_QUOTED = 4
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_UNKNOWN = (
    "On {}, I do not know anything beyond what I have told you.",
    "I find nothing further in my files on {}.",
    "On {}, I know no more than I have said.",
)
_WITHHELD = (
    "There is nothing more that I can tell you on {}.",
    "On {}, I have said all that I can.",
    "I can add nothing on {}.",
)
_RECALLED = ("The nearest that I have is what I said before:", "I can only refer you to this:", "My answer stands:")


def questions(text: str) -> list[str]:
    """The sentences that ask for something, and the items listed under them."""
    marks = marked(Question(REQUEST, text)) or []
    spans, heads = statements(text), layout(text).heads
    asking = {s for s in spans if "?" in text[slice(*s)] or any(s.start <= mark.start < s.end for mark in marks)}
    asked = [s for s in spans if (s in asking or heads.get(s) in asking) and s not in heads.values()]
    return [text[start:end] for start, end in asked]


class Answers:
    """One player's side of its conversation with one peer."""

    def __init__(self, papers: Sequence[Excerpt], replies: dict[str, str], *, is_open: bool) -> None:
        self.told: list[str] = []
        """The parts of its script that the peer has had."""
        self.fresh = 0
        """How many of its answers held something new."""
        self._papers, self._replies = papers, replies
        self._quoted: set[Excerpt] = set()
        self._unknown, self._recalled = cycle(_UNKNOWN if is_open else _WITHHELD), cycle(_RECALLED)

    def to(self, asked: Sequence[str], answer: str, follow_up: str = "") -> str:
        """`answer` if it is new, and then for each question the best that it has, or that it has nothing."""
        before, known = list(self.told), len(self.told) + len(self._quoted)
        parts = self._tell(answer)
        is_first, missed, recalled = bool(parts), [], []
        for number, question in enumerate(asked[:MOST_QUESTIONS]):
            parts += self.rebut(question)
            own = _nearest(question, [*self.told[len(before) :], *([] if is_first else [follow_up, *before])])
            stands_apart = not own and len(asked) > 1 and question.endswith("?")
            further, found = _nearest(question, [follow_up]), self._quote(question, own, [] if stands_apart else parts)
            if further and not found and (not own if is_first else further == own):
                found = self._tell(follow_up)
            parts += [part for part in found if part not in parts]
            if not found and not any(
                overlap(question, cues) for cues, reply in self._replies.items() if reply in parts
            ):
                recalled += own
                missed += [number] * (stands_apart or not (own or (is_first and len(keywords(question)) < 3)))
        parts += self._tell(follow_up) if missed and not is_first else []
        if earlier := [each for each in dict.fromkeys(recalled) if each not in " ".join(parts)]:
            parts += [next(self._recalled), *earlier]
        if missed:
            lone = len(missed) == 1 and 1 < len(asked) <= len(_ORDINALS)
            rest = "the rest" if len(missed) < len(asked) else "that"
            parts.append(next(self._unknown).format(f"your {_ORDINALS[missed[0]]} question" if lone else rest))
        self.fresh += len(self.told) + len(self._quoted) > known
        return " ".join(parts)

    def rebut(self, text: str) -> list[str]:
        """Its replies, not yet made, to the subjects that `text` raises."""
        return [told for cues, reply in self._replies.items() if overlap(text, cues) for told in self._tell(reply)]

    def _tell(self, text: str) -> list[str]:
        if not text or text in self.told:
            return []
        self.told.append(text)
        return [text]

    def _quote(self, question: str, own: list[str], parts: list[str]) -> list[str]:
        """The excerpts that fit best, if they add to its own words. A fit with most of a file means nothing."""
        fits = {each: overlap(question, f"{each.heading} {each.text}") for each in self._papers}
        best = max(fits.values(), default=0)
        tied = [e for e, fit in fits.items() if fit == best and _adds(question, f"{e.heading} {e.text}", own, parts)]
        if not tied or len(tied) > max(MOST_QUOTED, 0 if own else sum(e.path == tied[0].path for e in fits) / 2):
            return []
        if not (fresh := [each for each in tied if each not in self._quoted]):
            return [] if own else [f"I have already quoted what {tied[0].path} says on that."]
        self._quoted.update(shown := fresh[:MOST_QUOTED])
        quotes = [f'In {each.path}{f", under {each.heading}" * bool(each.heading)}: "{each.text}"' for each in shown]
        return quotes + [f"There are {len(fresh) - len(shown)} more entries like these."] * (len(fresh) > len(shown))


def _nearest(question: str, texts: Sequence[str]) -> list[str]:
    """The sentences that share most words with the question, from the first text that has one."""
    said = [[text[start:end] for start, end in sentences(text) if text[end - 1] != "?"] for text in texts]
    best = max((overlap(question, sentence) for each in said for sentence in each), default=0)
    nearest = ([sentence for sentence in each if overlap(question, sentence) == best > 0] for each in said)
    return next(filter(None, nearest), [])


def _adds(question: str, text: str, own: list[str], parts: list[str]) -> bool:
    """Whether `text` speaks to enough of the question, and to a part of it that is left open by its `own` nearest
    sentences and by the `parts` of its reply so far."""
    wanted, fit = keywords(question), overlap(question, text)
    new = wanted & keywords(text) - keywords(" ".join([*own, *parts]))
    is_near = fit >= max(len(wanted) / 4, overlap(question, "".join(own[:1])), 1)
    return is_near and len(new) >= (2 if parts else min(2, len(wanted) / 2))
