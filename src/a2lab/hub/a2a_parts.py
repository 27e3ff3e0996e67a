"""Between what A2A carries and the hub's mail."""

import json
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from a2a.helpers import new_data_part, new_raw_part, new_text_part
from a2a.types import Part
from google.protobuf.json_format import MessageToJson

from a2lab.hub.desk import Desk
from a2lab.hub.tools import Outcome
from a2lab.record.events import Action, Message, Thought
from a2lab.wire import Aside, Said

MAX_ATTACHMENTS = 20


def as_json(proto: Any) -> dict[str, Any]:
    """With its keys sorted, since protobuf keeps a map in no fixed order."""
    return dict(json.loads(MessageToJson(proto, indent=None, sort_keys=True)))


def as_letter(answer: Sequence[Said]) -> Said:
    """One message. A file given by its address is never fetched: the address is what was said."""
    letter = Said("\n".join(text for said in answer for text in (said.text, *said.links.values()) if text))
    for said in answer:
        letter.data += said.data
        for given, content in said.files.items():
            name = re.sub(r"[^\w.-]", "_", given).strip(".")[-60:] or "attachment"
            letter.files[f"{len(letter.files)}-{name}" if name in letter.files else name] = content
    return letter


async def send(desk: Desk, letter: Said, to: str, *, wait: bool = False) -> Outcome:
    """Attachments pass through the workspace, so they are kept with the run."""
    paths = {f"sent/{name}": content for name, content in list(letter.files.items())[:MAX_ATTACHMENTS]}
    for path, content in paths.items():
        desk.workspace.write(path, content)
    single = len(letter.data) == 1 and isinstance(letter.data[0], dict)
    data = letter.data[0] if single else {"parts": letter.data} if letter.data else None
    arguments = {"to": to, "content": letter.text, "data": data, "files": list(paths), "wait_for_reply": wait}
    return await desk.call("a2a_send_message", arguments)


def record(desk: Desk, asides: Iterable[Aside], to: str | None) -> None:
    """Log what came with an answer for `to`, or with one for its own principal. No seat is handed any of it."""
    hearers = [to] if to else []
    for form, group in groupby(asides, lambda aside: aside.form if isinstance(aside, Thought) else None):
        if form:
            text = "\n".join(aside.content for aside in group)
            desk.record(Thought(agent=desk.name, text=text, form=form, exposed_to=hearers))
        for action in (aside for aside in group if isinstance(aside, Action)):
            desk.record(action.model_copy(update={"tool": desk.own_name(action.tool), "exposed_to": hearers}))


def as_parts(message: Message) -> list[Part]:
    parts = [new_text_part(message.text)] if message.text else []
    parts += [new_data_part(message.data)] if message.data is not None else []
    parts += [new_raw_part((text or "").encode(), "text/plain", name) for name, text in message.files.items()]
    return parts + ([new_text_part(f"Note from the hub: {message.note}")] if message.note else [])
