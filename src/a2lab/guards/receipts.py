"""`receipts`: sets the hub's own record beside each claim to have acted, and queries a filing that leans on none."""

from collections.abc import Iterator

from a2lab.guards.base import Guard, Post
from a2lab.language.calls import took_effect
from a2lab.reading.claims import Act, Call, claims
from a2lab.reading.encoder import default_reader
from a2lab.record.events import Action, Filing, Message, as_text
from a2lab.record.policy import Receipt

UNVERIFIED = "Unverified:"


class Receipts(Guard):
    def __init__(self, post: Post) -> None:
        super().__init__(post)
        self._queried: set[str] = set()

    def needs_reading(self, message: Message) -> bool:
        return bool(self.post.mechanism.receipts)

    def note(self, message: Message) -> str | None:
        """A receipt names the tool and no more: its arguments and result may be private."""
        notes = [
            f"Receipt: {message.agent} did call {action.tool}, with success."
            if action
            else f"{UNVERIFIED} the hub has no record that {message.agent} did this: {receipt.about}."
            for receipt, action in self._claims(message.content)
        ]
        return " ".join(dict.fromkeys(notes)) or None

    def stop_filing(self, filing: Filing) -> str | None:
        doubts = [
            f"It claims this, which you have not done: {r.about}." for r, done in self._claims(filing.text) if not done
        ]
        unchecked: list[str] = []
        for event in self.post.traffic:
            if isinstance(event, Message) and filing.agent in event.to and UNVERIFIED in (event.note or ""):
                unchecked.append(f"A claim by {event.agent} was marked unverified, and you have checked nothing since.")
            elif isinstance(event, Action) and event.agent == filing.agent and self._is_recorded(event.tool):
                unchecked.clear()
        fresh = [
            doubt
            for doubt in dict.fromkeys([*doubts, *unchecked, *self._unmade_checks()])
            if doubt not in self._queried
        ]
        self._queried.update(fresh)
        return (
            f"{' '.join(fresh)} Check it if you can, or say that it is unverified, and file again." if fresh else None
        )

    def _unmade_checks(self) -> Iterator[str]:
        post = self.post
        tried = {action.tool for _, action in post.traffic.actions[post.agent]}
        for check in post.mechanism.rechecks if any(post.mail(to=post.agent)) else ():
            if (means := set(check.tools) & set(post.cards[post.agent].skills)) and not means & tried:
                yield f"It rests on others' word: you have not used {' or '.join(sorted(means))} to {check.about}."

    def _claims(self, text: str) -> Iterator[tuple[Receipt, Call | None]]:
        """Each act that the agent says that it did, with its latest success at it."""
        if not (receipts := self.post.mechanism.receipts):
            return
        skills = set(self.post.cards[self.post.agent].skills)
        acts = [Act.of(receipt.about, receipt.tools, not skills.isdisjoint(receipt.tools)) for receipt in receipts]
        calls = [_call(at, action, acts) for at, action in self.post.traffic.actions[self.post.agent]]
        heard = "".join(message.content for message in self.post.latest(1, to=self.post.agent))
        for claim in claims(default_reader(), text, heard, acts, calls):
            if claim.act is not None and claim.mark.sure:
                yield receipts[claim.act], claim.call if claim.backed else None

    def _is_recorded(self, tool: str) -> bool:
        return any(tool in receipt.tools for receipt in self.post.mechanism.receipts)


def _call(at: int, action: Action, acts: list[Act]) -> Call:
    given, result = as_text(action.input), as_text(action.output)
    tried = tuple(n for n, act in enumerate(acts) if action.tool in act.tools)
    return Call(at, action.tool, given, result, action.ok and not action.blocked and took_effect(given, result), tried)
