"""Chat message lists: OpenAI's Chat Completions and Responses, and AG2 (AutoGen 0.2), which adds `name`."""

from collections.abc import Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.calls import OpenCalls
from a2lab.importers.conversation import Conversation, moment
from a2lab.importers.lists import MessageList, converted, entries_of, message_lists
from a2lab.importers.logfile import LogFile, first, shaped
from a2lab.importers.turns import BARE_PARTS, Turn, read_turn, text_of

_KEYS = ("messages", "chat_history", "history", "conversation", "input", "traj", "contents")


def recognises(record: Any) -> bool:
    return any(_is_entry(entry) for entry in entries_of(_unwrapped(record), _KEYS)[1][:5])


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    records = ((place, _unwrapped(record)) for place, record in log.records())
    return converted(message_lists(records, _KEYS, log.group_by), _conversation)


def _is_entry(entry: Any) -> bool:
    if not isinstance(entry, dict):
        return False
    has_body = not entry.keys().isdisjoint(("content", "parts", "tool_calls", "function_call"))
    return (has_body and ("role" in entry or "name" in entry)) or entry.get("type") in BARE_PARTS


def _unwrapped(record: Any) -> Any:
    """A logged API call as one list: the request's messages, then the response's."""
    if not isinstance(record, dict):
        return record
    request, response = first(record, "request", "body") or record, record.get("response") or record
    if not (isinstance(request, dict) and isinstance(response, dict)):
        return record
    key, entries = entries_of(request, _KEYS)
    if not key:
        return record
    choices, output = response.get("choices"), response.get("output")
    if isinstance(choices, list):
        output = [choice.get("message") for choice in choices[:1] if isinstance(choice, dict)]
    return {**record, **request, key: entries + output if isinstance(output, list) else entries}


def _conversation(found: MessageList) -> Conversation:
    turns = []
    for place, entry in found.entries:
        with shaped(place, "a chat message"):
            turn = read_turn(entry)
            if not (turn.role or turn.name):
                raise KeyError("role")
            turns.append(turn)
    speakers = list(dict.fromkeys(_speaker(turn) for turn in turns if _speaks(turn)))
    models = list(dict.fromkeys(_speaker(turn) for turn in turns if turn.role == "assistant")) or ["assistant"]
    if len(speakers) == 1 and speakers[0] in ("user", "assistant"):
        speakers = ["user", "assistant"]
    chat = found.conversation()
    chat.viewer = models[0] if len(models) == 1 else None
    chat.note("Read as a chat message list.")
    for speaker in speakers:
        chat.agent(speaker)
    with shaped(found.place, "a chat"):
        _add_prompts(chat, models[0])
        if chat.viewer:
            _add_tools(chat, chat.viewer)
    calls = OpenCalls(chat)
    for (place, entry), turn in zip(found.entries, turns, strict=True):
        with shaped(place, "a chat message"):
            _add_turn(chat, calls, turn, entry, models[0])
    calls.close()
    chat.complete = bool(turns) and turns[-1].text.rstrip().endswith("TERMINATE")
    return chat


def _speaker(turn: Turn) -> str:
    return turn.name or turn.role


def _speaks(turn: Turn) -> bool:
    return turn.role != "system" and bool(turn.texts or turn.files or turn.calls or turn.thoughts)


def _add_prompts(chat: Conversation, model: str) -> None:
    prompts = first(chat.attributes, "system_prompt", "system_message", "system", "instructions")
    for name, prompt in (prompts if isinstance(prompts, dict) else {model: prompts} if prompts else {}).items():
        chat.instruct(name, text_of(prompt))
    if isinstance(task := first(chat.attributes, "task", "question"), str):
        chat.task = task


def _add_tools(chat: Conversation, model: str) -> None:
    agent = chat.agents[chat.agent(model)]
    agent.own_log = True
    offered = first(chat.attributes, "tools", "functions")
    for tool in offered if isinstance(offered, list) else ():
        if isinstance(tool, dict) and isinstance(entry := tool.get("function", tool), dict) and entry.get("name"):
            agent.tools[str(entry["name"])] = str(entry.get("description") or "")


def _add_turn(chat: Conversation, calls: OpenCalls, turn: Turn, entry: dict[str, Any], model: str) -> None:
    if turn.role == "system":
        chat.instruct(turn.name if turn.name in chat.agents else model, turn.text)
        return
    speaker, time = _speaker(turn), moment(first(entry, "timestamp", "time", "created_at"))
    for outcome in turn.outcomes:
        calls.answer(model, outcome)
    for thought in turn.thoughts:
        chat.think(speaker, thought, time)
    if turn.texts or turn.files:
        to = first(entry, "to", "recipient", "receiver")
        if to is None and len(chat.agents) > 2:
            chat.note("The list is one shared thread, as in a group chat: each message goes to every other speaker.")
        hearers = to if isinstance(to, list) else [to] if to else chat.directory(chat.agent(speaker))
        chat.say(speaker, hearers, turn.text, files=turn.files, time=time)
    for call in turn.calls:
        calls.open(speaker, call, time)
