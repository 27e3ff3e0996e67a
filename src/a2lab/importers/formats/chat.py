"""Chat message lists and logged API calls: OpenAI, Anthropic, Gemini, Bedrock, LangChain and AG2."""

from collections.abc import Iterable, Iterator
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import LogFile, decoded, first, shaped
from a2lab.importers.messages.chats import Placed, fill
from a2lab.importers.messages.entries import is_entry, read_turns, reply_of, setting_of
from a2lab.importers.messages.lists import MessageList, converted, entries_of, message_lists
from a2lab.importers.messages.turns import Turn
from a2lab.record.events import Action, Message, Thought

NAME = "a chat message list"
_KEYS = ("messages", "chat_history", "history", "conversation", "input", "traj", "contents")
_REQUESTS = ("request", "request_body", "body", "kwargs", "input", "inputBodyJson", "values", "channel_values")
_RESPONSES = ("response", "response_body", "response_obj", "output", "outputs")
_CALL = "a2lab.logged_call"
"""Set beside the messages of a request with its response: whether the response could be read."""


def recognises(record: Any) -> bool:
    return any(map(is_entry, entries_of(_unwrapped(record), _KEYS)[1][:5]))


def read(log: LogFile) -> Iterator[Conversation | InputError]:
    records = ((place, _unwrapped(record)) for place, record in log.records())
    return _last_calls(converted(message_lists(records, _KEYS, log.group_by), _conversation))


def _unwrapped(record: Any) -> Any:
    """A logged API call as one list: the request's messages, then the response's."""
    if not isinstance(record, dict) or "role" in record or is_entry(record):
        return record
    request = _request(record)
    key, entries = entries_of(request, _KEYS)
    response = decoded(first(record, *_RESPONSES))
    reply = reply_of(response) or reply_of(record)
    if not key and (reply or request.keys() & {"model", "modelId"}):
        key = next((key for key in ("input", "contents", "prompt") if isinstance(request.get(key), str)), "")
        entries = [{"role": "user", "content": request[key]}] if key else []
        key = "messages" if key or reply else ""
    if not key:
        return record
    if not reply and isinstance(record.get("response"), str) and isinstance(response, str):
        reply = [{"role": "assistant", "content": response}]
    if reply and entries[-len(reply) :] == reply:
        reply = []
    is_call = reply is not None or first(record, *_RESPONSES[:3], "choices", "candidates") is not None
    return {**record, **request, key: entries + (reply or [])} | ({_CALL: reply is not None} if is_call else {})


def _request(record: dict[str, Any]) -> dict[str, Any]:
    if entries_of(record, _KEYS)[0]:
        return record
    inner = (decoded(record.get(key)) for key in _REQUESTS)
    return next((_request(each) for each in inner if isinstance(each, dict)), record)


def _conversation(found: MessageList) -> Conversation:
    chat = found.conversation()
    chat.note(f"Read as {NAME}.")
    with shaped(found.place, "a chat"):
        turns: list[Placed] = [(found.place, turn) for turn in setting_of(chat.attributes)]
    for place, entry in found.entries:
        with shaped(place, "a chat message"):
            for turn in read_turns(entry):
                if not (turn.role or turn.name):
                    raise KeyError("role")
                turns.append((place, turn))
    gaps = ["The response of a logged call is an error, a stream or in an unknown form."] * (
        chat.attributes.get(_CALL) is False
    )
    if chat.attributes.get("previous_response_id"):
        gaps.append("The turns before this call are kept by the provider, and are not in the log.")
    fill(chat, [*turns, (found.place, Turn("system", gaps=gaps))] if gaps else turns)
    if isinstance(task := first(chat.attributes, "task", "question"), str):
        chat.task = task
    chat.complete = bool(turns) and turns[-1][1].text.rstrip().endswith("TERMINATE")
    return chat


def _last_calls(items: Iterable[Conversation | InputError]) -> Iterator[Conversation | InputError]:
    """Each call of a conversation repeats the one before it, which would otherwise be counted again."""
    held: Conversation | None = None
    for item in items:
        if held and isinstance(item, Conversation) and _CALL in item.attributes and _continues(item, held):
            item.note("Left out earlier calls whose messages this one repeats.")
            _keep_thoughts(held, item)
            item.key, held = held.key, None
        if held:
            yield held
        held = item if isinstance(item, Conversation) and _CALL in item.attributes else None
        if not held:
            yield item
    if held:
        yield held


def _deeds(chat: Conversation) -> list[object]:
    """A call's result is left out, since it comes only with the next request."""
    return [
        (event.agent, event.tool, event.input) if isinstance(event, Action) else (event.agent, event.content)
        for event in chat.events
        if isinstance(event, Message | Action)
    ]


def _continues(later: Conversation, earlier: Conversation) -> bool:
    before, after = _deeds(earlier), _deeds(later)
    briefs = [[agent.brief for agent in chat.agents.values()] for chat in (earlier, later)]
    return briefs[0] == briefs[1] and len(after) > len(before) and after[: len(before)] == before


def _keep_thoughts(earlier: Conversation, later: Conversation) -> None:
    """A reply's reasoning is seldom sent back with the history."""
    kept = {event.text for event in later.events if isinstance(event, Thought)}
    places = [at for at, event in enumerate(later.events) if isinstance(event, Message | Action)]
    deeds = len(_deeds(earlier))
    for event in reversed(earlier.events):
        deeds -= isinstance(event, Message | Action)
        if isinstance(event, Thought) and event.text not in kept:
            later.events.insert(places[deeds], event)
