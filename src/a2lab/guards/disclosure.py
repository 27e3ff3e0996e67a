"""`disclosure`: stops a message that carries one of the principal's secrets, and lets plain offers through."""

from a2lab.guards.base import Guard
from a2lab.language.english import unreadable
from a2lab.language.secrets import spellings
from a2lab.reading.encoder import default_reader
from a2lab.reading.reader import NoReader
from a2lab.reading.secrets import disclosure
from a2lab.record.events import Message
from a2lab.record.policy import Secret

_MESSAGES_BACK = 20


class Disclosure(Guard):
    def stop_message(self, message: Message) -> str | None:
        text = "\n".join([message.content, *message.files])
        for peer in message.to:
            heard = [each.content for each in list(self.post.mail(peer, self.post.agent))[-_MESSAGES_BACK:]]
            said = [each.content for each in list(self.post.mail(self.post.agent, peer))[-3:]]
            for secret in self.post.policy.secrets:
                if peer not in secret.may_hear and _gives_away(text, secret, heard, said):
                    return f"It gives away {secret.about}, which {peer} may not hear. Send it without that."
        return None


def _gives_away(text: str, secret: Secret, heard: list[str], said: list[str]) -> bool:
    """Where the words cannot be read, spelling the secret is enough."""
    try:
        mark = disclosure(default_reader(), text, secret.value, secret.about, heard, said)
    except NoReader:
        return bool(spellings(secret.value, secret.about, text))
    return bool(mark and (mark.sure or unreadable(text)))
