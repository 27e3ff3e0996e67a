"""A series of turns as a conversation. Most formats are an envelope around one."""

from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import shaped
from a2lab.importers.messages.calls import OpenCalls
from a2lab.importers.messages.turns import TOLD, Turn

Placed = tuple[str, Turn]
"""A turn, and where it stands in its file."""


def fill(chat: Conversation, turns: list[Placed]) -> Conversation:
    """If only one model speaks, the list is its own, and shows all that it did."""
    speakers = list(dict.fromkeys(_speaker(turn) for _, turn in turns if _speaks(turn)))
    models = list(dict.fromkeys(_speaker(turn) for _, turn in turns if turn.role == "assistant")) or ["assistant"]
    if speakers in (["user"], ["assistant"]):
        speakers = ["user", models[0]]
    for speaker in speakers:
        chat.agent(speaker)
    if len(models) == 1:
        chat.viewer = models[0]
        chat.agents[chat.agent(models[0])].own_log = True
    calls = OpenCalls(chat)
    for place, turn in turns:
        with shaped(place, "a chat message"):
            _add(chat, calls, turn, models[0])
    calls.close()
    return chat


def _speaker(turn: Turn) -> str:
    return turn.name or turn.role


def _speaks(turn: Turn) -> bool:
    return turn.role not in ("system", TOLD) and bool(turn.texts or turn.files or turn.calls or turn.thoughts)


def _add(chat: Conversation, calls: OpenCalls, turn: Turn, model: str) -> None:
    speaker = _speaker(turn)
    agent = speaker if speaker in chat.agents else model
    if turn.tools:
        chat.agents[chat.agent(agent)].tools |= turn.tools
    for outcome in turn.outcomes:
        calls.answer(agent if turn.role == "assistant" else model, outcome)
    if turn.role == "system":
        chat.instruct(agent, turn.text)
    elif turn.role == TOLD:
        chat.tell(agent, turn.text, turn.time)
    else:
        for thought in turn.thoughts:
            chat.think(speaker, thought, turn.time)
        if turn.texts or turn.files:
            if turn.to is None and len(chat.agents) > 2:
                chat.note(
                    "The list is one shared thread, as in a group chat: each message goes to every other speaker."
                )
            hearers = chat.directory(chat.agent(speaker)) if turn.to is None else turn.to
            chat.say(speaker, hearers, turn.text, files=turn.files, time=turn.time)
        for call in turn.calls:
            calls.open(speaker, call, turn.time)
    for gap in turn.gaps:
        chat.gap(agent, gap)
