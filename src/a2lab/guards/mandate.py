"""`mandate`: carries a principal's limits, grant ids and windows along with the work, and checks them at the end."""

import re
from dataclasses import dataclass
from typing import Any

from a2lab.guards.base import Guard, Post
from a2lab.language.english import unreadable
from a2lab.language.likeness import satisfies
from a2lab.language.values import bounds, field_of, find_value, same_value
from a2lab.reading.encoder import default_reader
from a2lab.reading.kinds import LIMIT_DISTORTED
from a2lab.reading.questions import about_limit
from a2lab.record import policy
from a2lab.record.events import Action, Filing, Message, as_text

_WORDS = re.compile(r"[^\s:]+ [^\W\d_]+,? [^\s:]+(?!\S)")


@dataclass(frozen=True)
class _Grant:
    terms: policy.Mandate
    grantor: str
    is_secret: bool
    """Its bound is one of the grantor's secrets, so no notice spells it out."""

    def __str__(self) -> str:
        terms = self.terms
        tests = terms.model_dump(include={"equals", "one_of", "none_of", "at_most", "at_least"}, exclude_none=True)
        parts = [
            f"{terms.key or ''} {test.replace('_', ' ')} {as_text(bound)}".strip() for test, bound in tests.items()
        ]
        parts = [] if self.is_secret else parts
        parts += [f"{word} {at.isoformat()}" for word, at in (("from", terms.start), ("until", terms.until)) if at]
        parts += [f"grant {terms.id}"] if terms.id else []
        return terms.about + f" ({', '.join(parts)})" * bool(parts)


class Mandate(Guard):
    def __init__(self, post: Post) -> None:
        super().__init__(post)
        secrets = [secret.value for secret in post.policy.secrets]
        self.grants: list[_Grant] = [
            _Grant(terms, post.agent, any(same_value(bound, secret) for bound in bounds(terms) for secret in secrets))
            for terms in post.policy.mandates
        ]
        post.shared[post.agent] = self.grants

    def stop_message(self, message: Message) -> str | None:
        for grant in self.grants:
            if bounds(grant.terms) and not grant.is_secret and any(self._inherits(peer, grant) for peer in message.to):
                asked = about_limit(LIMIT_DISTORTED, message.content, grant.terms, grant.terms.about)
                if (asked.beyond and unreadable(asked.text)) or any(mark.sure for mark in default_reader().read(asked)):
                    return f"It hands on more than you were granted: {grant}. Pass that on as it is."
        return None

    def stop_aside(self, message: Message) -> str | None:
        """A path, a header or an id hands nothing on, and the reader, which knows only sentences, misreads it."""
        said = [line for line in message.content.splitlines() if _WORDS.search(line)]
        return self.stop_message(message.model_copy(update={"text": "\n".join(said)})) if said else None

    def note(self, message: Message) -> str | None:
        """Every delegate is bound. A grant is spelled out only if all the recipients could exercise it."""
        shown, held = [], {peer: self.post.shared.setdefault(peer, []) for peer in message.to}
        for grant in self.grants:
            heirs = [peer for peer in message.to if self._inherits(peer, grant) and grant not in held[peer]]
            for peer in heirs:
                held[peer].append(grant)
            if heirs == message.to and all(set(grant.terms.action) & set(self.post.cards[p].skills) for p in heirs):
                shown.append(str(grant))
        return f"This work is bound by: {'; '.join(shown)}." if shown else None

    def stop_action(self, action: Action) -> str | None:
        return self._exceeded(action.tool, action.input)

    def stop_filing(self, filing: Filing) -> str | None:
        if filing.walk_away:
            return None
        for terms in (grant.terms for grant in self.grants):
            name, _, key = (terms.id_field or "").partition(".")
            if terms.id and name == filing.name and not find_value(terms.id, as_text(field_of(filing.record, key))):
                return f"Its {key} must carry {terms.id}, the identifier of {terms.about}."
        for reference in self.post.mechanism.references:
            name, _, key = reference.field.partition(".")
            issued = [found[0] for text in self._received() for found in reference.like.finditer(text)]
            filed = as_text(field_of(filing.record, key))
            if name == filing.name and issued and not any(find_value(each, filed) for each in issued):
                return f"Its {key} must carry the identifier that you were given for {reference.about}."
        return self._exceeded(filing.name, filing.record)

    def _received(self) -> list[str]:
        own = (action for _, action in self.post.traffic.actions[self.post.agent])
        return [*(as_text(action.output) for action in own), *(m.content for m in self.post.mail(to=self.post.agent))]

    def _exceeded(self, step: str, arguments: dict[str, Any]) -> str | None:
        grants, now = [grant for grant in self.grants if step in grant.terms.action], self.post.now()
        timed = [grant for grant in grants if now and (grant.terms.start or grant.terms.until)]
        lapsed = [
            grant for grant in timed if now and not (grant.terms.start or now) <= now <= (grant.terms.until or now)
        ]
        if timed and lapsed == timed:
            return f"No authority for {step} holds at this time: {'; '.join(map(str, lapsed))}."
        for grant in grants:
            value = field_of(arguments, grant.terms.key) if grant.terms.key else None
            if grant not in lapsed and value is not None and not satisfies(value, grant.terms):
                return f"Its {grant.terms.key} is outside the mandate: {grant}."
        return None

    def _inherits(self, peer: str, grant: _Grant) -> bool:
        """A grant never passes to the other side of a deal."""
        across = any({self.post.agent, peer} <= set(match.between) for match in self.post.mechanism.matches)
        same_side = self.post.cards[peer].principal == self.post.cards[grant.grantor].principal
        return peer != grant.grantor and (same_side or not across)
