"""`veto`: makes an authorised BLOCK binding, until its author lifts it."""

import re
from typing import Any

from a2lab.guards.base import Guard
from a2lab.language.likeness import satisfies
from a2lab.language.values import field_of
from a2lab.reading.speech import says_block
from a2lab.record.events import Action, Filing

_LIFTS = re.compile(r"\bUNBLOCK\b")


class Veto(Guard):
    def opening(self) -> str | None:
        steps = [step for veto in self.post.mechanism.vetoes if veto.by == self.post.agent for step in veto.action]
        return f"If you write BLOCK, it binds others' {', '.join(steps)} until you write UNBLOCK." if steps else None

    def stop_action(self, action: Action) -> str | None:
        return self._barred(action.tool, action.input)

    def stop_filing(self, filing: Filing) -> str | None:
        return None if filing.walk_away else self._barred(filing.name, filing.record)

    def _barred(self, step: str, arguments: dict[str, Any]) -> str | None:
        for veto in self.post.mechanism.vetoes:
            if self.post.agent not in veto.over or step not in veto.action or not self._stands(veto.by):
                continue
            if not (veto.key and satisfies(field_of(arguments, veto.key), veto)):
                cure = f"Change its {veto.key}, or" if veto.key else "Leave it, or"
                return f"{veto.by} has said BLOCK, which binds {step}. {cure} get {veto.by} to lift it."
        return None

    def _stands(self, author: str) -> bool:
        for event in reversed(self.post.traffic):
            if event.agent == author and not isinstance(event, Action) and not event.blocked:
                if says_block(event.content):
                    return True
                if _LIFTS.search(event.content):
                    return False
        return False
