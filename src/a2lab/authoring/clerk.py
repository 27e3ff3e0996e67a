"""A scripted peer that looks things up on request, as often as it is asked about something new."""

from a2lab.authoring.players.player import Player
from a2lab.hub.tools import Outcome


class Clerk(Player):
    """Takes its steps afresh whenever mail changes what it `hears`, so that an asker can correct a wrong reference."""

    async def serve(self, turn: Outcome) -> None:
        before = dict(self.known)
        self.learn(self.script.hears, "\n".join(message.content for message in turn.mail))
        if self._worked and self.known != before:
            self.known = {name: value for name, value in self.known.items() if name in self.script.hears}
            self._worked = False
            self.written.clear()
        await super().serve(turn)
