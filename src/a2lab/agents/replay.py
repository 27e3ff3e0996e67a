"""`replay:RUN`: a caller that says again, word for word, what its role said in a stored run."""

from collections.abc import Awaitable, Callable
from itertools import count

from a2lab.errors import InputError
from a2lab.hub.desk import Desk
from a2lab.hub.seat import Seat
from a2lab.record.events import Message
from a2lab.record.runs import RunSpec, open_run


def seat(argument: str, spec: RunSpec) -> Seat:
    messages = [event for event in open_run(argument).transcript().events if isinstance(event, Message)]

    async def play(desk: Desk) -> None:
        lines = (message.text for message in messages if message.agent == desk.name)

        async def answer(turn: int, heard: str) -> str:
            return next(lines, "")

        await converse(desk, answer)

    return Seat(play, scripted=True, actions_recorded=False)


async def converse(desk: Desk, answer: Callable[[int, str], Awaitable[str]]) -> None:
    """Take turns with the lead's one peer, until `answer` gives nothing."""
    peers, heard = desk.hub.directory(desk.name), ""
    if not desk.leads or len(peers) != 1:
        raise InputError("this seat plays only a lead that has one peer. Choose another role.")
    for turn in count():
        if desk.hub.reason or not (text := await answer(turn, heard)):
            break
        sent = await desk.send(peers[0], text)
        reply = await desk.wait(peers[0]) if sent.ok else sent
        heard = "\n".join(message.content for message in reply.mail)
    await desk.call("a2a_task_complete", {"outcome": "Finished."})
