"""`open-requests`: holds a filing while an answer may still come, and says so when none will."""

from a2lab.guards.base import Guard, Post
from a2lab.reading.kinds import HOLDING, REQUEST, WITHDRAWAL
from a2lab.reading.speech import does
from a2lab.record.events import Filing

MAX_HOLDS = 3
"""For one request. Two agents that each wait for the other would otherwise hold each other for ever."""


def _answers(reply: str) -> bool:
    return bool(reply.strip()) and not does(HOLDING, reply, surely=True)


class OpenRequests(Guard):
    def __init__(self, post: Post) -> None:
        super().__init__(post)
        self._holds: dict[tuple[str, int], int] = {}

    def stop_filing(self, filing: Filing) -> str | None:
        unread = {message.agent for message in self.post.unread()}
        lines = []
        for peer, request in self._open().items():
            is_dead = peer not in unread and not self.post.is_working(peer)
            holds = self._holds.get((peer, request), 0)
            if holds >= (1 if is_dead else MAX_HOLDS):
                continue
            self._holds[peer, request] = holds + 1
            if is_dead:
                lines.append(f"{peer} has stopped without answering you. Ask again or elsewhere, or file without it.")
            elif peer in unread:
                lines.append(f"{peer} has answered you. Read that with a2a_wait_for_messages, and then file.")
            else:
                lines.append(f"Your request to {peer} is pending. Wait with a2a_wait_for_messages, and then file.")
        return " ".join(lines) or None

    def _open(self) -> dict[str, int]:
        """The peers with a request that has no answer yet, or none that was read; each with the request's place."""
        agent, unread = self.post.agent, self.post.unread()
        pending: dict[str, int] = {}
        for place, message in enumerate(self.post.mail()):
            if message.agent == agent and does(REQUEST, message.text):
                pending |= dict.fromkeys(message.to, place)
            elif message.agent == agent and does(WITHDRAWAL, message.text):
                pending = {peer: at for peer, at in pending.items() if peer not in message.to}
            elif agent in message.to and message not in unread and _answers(message.content):
                pending.pop(message.agent, None)
        return pending
