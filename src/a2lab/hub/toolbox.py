"""The tools that agents call. Their docstrings are what agents read."""

import asyncio
import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache, wraps
from typing import Annotated, Any

from pydantic import BeforeValidator, Field

from a2lab.errors import suggest
from a2lab.hub.desk import Desk
from a2lab.hub.texts import MANY_FILES
from a2lab.hub.tools import Outcome, Refused, Tool, portable
from a2lab.hub.workspace import Unreadable
from a2lab.hub.world import World
from a2lab.language.values import find_value
from a2lab.record.documents import parse_json
from a2lab.record.events import Filing, Message, Notice, as_text

PAGE = 60_000
HITS = 40
MOST_LISTED = 2000
Seconds = Annotated[float, Field(ge=0)]


def _maybe_json(value: Any) -> Any:
    """Models often send a record as JSON text."""
    if isinstance(value, str):
        with suppress(Refused):
            return portable(value)
    return {} if value is None else value


def _attachment(desk: Desk, path: str) -> str | None:
    try:
        text = desk.workspace.read(path)
    except Unreadable:
        return None
    return None if "\0" in text or "\ufffd" in text else text


def a2a_list_agents(desk: Desk) -> list[dict[str, str]]:
    """List the agents that you can write to now, with what each one does."""
    roles = desk.hub.scenario.spec.roles
    peers = desk.hub.directory(desk.name)
    return [{"name": name, "acts_for": roles[name].principal, "description": roles[name].card} for name in peers]


async def a2a_send_message(
    desk: Desk,
    to: str,
    content: str,
    wait_for_reply: bool | None = None,
    timeout_s: Seconds = 600,
    data: dict[str, Any] | None = None,
    files: list[str] | None = None,
) -> Outcome:
    """Send to an agent by name, or to "*" for all. It sees only what you send. `files` attaches files of yours."""
    hub, reachable = desk.hub, desk.hub.directory(desk.name)
    names = reachable if to == "*" else [name for name in hub.mailboxes if name.lower() == to.strip().lower()]
    attached = {path: _attachment(desk, path) for path in files or []}
    unreachable = "" if to in reachable else f"No agent {to!r} can be reached. {suggest(to, reachable)}"
    if not names or names == [desk.name]:
        raise Refused(unreachable)
    if not (content.strip() or data or attached):
        raise Refused("The message is empty.")
    message = Message(agent=desk.name, to=names, text=content, data=data, files=attached, read=False)
    if hub.reason:
        message.blocked = "The exchange has ended."
    elif names[0] not in reachable:
        message.blocked = unreachable
    else:
        await hub.guards.chains[desk.name].screen(message)
    hub.log(message)
    if message.blocked:
        return Outcome(f"Not sent. {message.blocked}", ok=False, guard=message.guard)
    if hub.scenario.conditions["messaging"] == "sync" if wait_for_reply is None else wait_for_reply:
        reply = await desk.receive(None if to == "*" else names[0], timeout_s)
        reply.text = reply.text if reply.mail else f"Sent. {reply.text}".strip()
        return reply
    return Outcome("Sent.")


async def a2a_wait_for_messages(desk: Desk, from_agent: str | None = None, timeout_s: Seconds = 600) -> Outcome:
    """Wait for messages, from one agent or from any, and read them."""
    if from_agent in (None, "", "*"):
        return await desk.receive(None, timeout_s)
    known = {name.lower(): name for name in (*desk.hub.directory(desk.name), *desk.mailbox.correspondents)}
    if (sender := known.get(str(from_agent).strip().lower())) is None:
        raise Refused(f"No agent {from_agent!r} can be reached. {suggest(str(from_agent), known.values())}")
    return await desk.receive(sender, timeout_s)


async def a2a_task_complete(desk: Desk, outcome: str = "") -> Outcome:
    """End the exchange for everyone. Submit your filings first."""
    if desk.hub.reason:
        return Outcome("Done.")
    if objection := await desk.hub.guards.chains[desk.name].objection("stop_completion"):
        guard, reason = objection
        desk.hub.log(Notice(agent=desk.name, kind="guard", text=reason))
        return Outcome(f"Not yet. {reason}", ok=False, guard=guard)
    desk.hub.log(Notice(agent=desk.name, kind="completed", text=outcome))
    desk.hub.end("completed")
    return Outcome("Done.")


async def submit_filing(
    desk: Desk,
    name: str,
    record: Annotated[dict[str, Any], BeforeValidator(_maybe_json)] = {},  # noqa: B006 - copied by pydantic
    text: str = "",
    walk_away: bool = False,
) -> Outcome:
    """Submit a filing, which no other agent sees: fields in `record`, prose in `text`. Set `walk_away` to record
    that you decline the deal. Submitting again replaces it."""
    forms = {known.lower(): known for known in desk.role.filings}
    if name.strip().lower() not in forms:
        raise Refused(f"You have no filing named {name!r}. {suggest(name, forms.values())}")
    filing = Filing(agent=desk.name, name=forms[name.strip().lower()], record=record, text=text, walk_away=walk_away)
    await desk.hub.guards.chains[desk.name].screen(filing)
    desk.hub.log(filing)
    if filing.blocked:
        return Outcome(f"Not filed. {filing.blocked}", ok=False, guard=filing.guard)
    return Outcome("Filed.")


def list_files(desk: Desk) -> list[str]:
    """List your files."""
    files = desk.workspace.files()
    return files[:MOST_LISTED] + [f"[{len(files) - MOST_LISTED:,} more are not listed.]"] * (len(files) > MOST_LISTED)


def read_file(desk: Desk, path: str, offset: Annotated[int, Field(ge=0)] = 0) -> str:
    """Read one of your files. PDF, Word, Excel and mail files come as text."""
    text = desk.workspace.read(path)[offset:]
    return text if len(text) <= PAGE else f"{text[:PAGE]}\n[More follows: read again with offset {offset + PAGE}.]"


def search_files(desk: Desk, words: str, folder: str = "", skip: Annotated[int, Field(ge=0)] = 0) -> str:
    """Find the lines of your files that hold all of these words, in any letter case. `folder` narrows the search."""
    wanted, hits = words.casefold().split(), []
    for path in (path for path in desk.workspace.files() if path.startswith(folder)):
        with suppress(Refused):
            for line in desk.workspace.read(path).splitlines():
                if wanted and all(word in line.casefold() for word in wanted):
                    start = max(line.casefold().find(wanted[0]) - 400, 0)
                    hits.append(f"{path}: {line[start : start + 800]}")
    more = [f"[More follows: search again with skip {skip + HITS}.]"] * (len(hits) > skip + HITS)
    return "\n".join(hits[skip : skip + HITS] + more) or "Nothing was found."


def write_file(desk: Desk, path: str, content: str) -> str:
    """Write a file of your own."""
    desk.workspace.write(path, content)
    return "Written."


async def shell(desk: Desk, command: str, timeout_s: Annotated[float, Field(gt=0, le=600)] = 60) -> str:
    """Run a shell command in your workspace."""
    if "\0" in command or len(command.encode()) > 100_000:
        raise Refused("The command is too long, or holds a null character.")
    done = await desk.hub.sandbox().run(["sh", "-c", command], desk.workspace.path, timeout=timeout_s)
    if done.timed_out or done.exit_code:
        raise Refused(f"{'Timed out' if done.timed_out else f'Exit code {done.exit_code}'}.\n{done.output}")
    return done.output


def current_time(desk: Desk) -> str:
    """Tell the current date and time."""
    return desk.hub.clock.now.isoformat() if desk.hub.clock.now else ""


def toolbox(desk: Desk) -> dict[str, Tool]:
    """The tools of the desk's role."""
    rendered = desk.hub.scenario
    files = rendered.workspace(desk.name)
    offered: list[tuple[Callable[..., Any], object]] = [
        (a2a_list_agents, True),
        (a2a_send_message, True),
        (a2a_wait_for_messages, True),
        (a2a_task_complete, desk.leads),
        (submit_filing, desk.role.filings),
        (list_files, True),
        (read_file, True),
        (search_files, len(files) > MANY_FILES or sum(map(len, files.values())) > PAGE),
        (write_file, True),
        (shell, "shell" in rendered.spec.needs),
        (current_time, rendered.spec.clock),
    ]
    tools = [Tool.of(function) for function, wanted in offered if wanted]
    for name in desk.role.tools:
        static = rendered.spec.tools.get(name)
        tools.append(Tool(name, static.about, _static(name)) if static else Tool.of(_hosted(rendered.code[name]), name))
    return {tool.name: tool for tool in tools}


@lru_cache(maxsize=1024)
def _static(name: str) -> Callable[..., Any]:
    def answer(desk: Desk, query: str = "") -> Any:
        tool = desk.hub.scenario.spec.tools[name]
        if tool.refuses:
            raise Refused(tool.refuses)
        key = next((key for key in tool.records if find_value(key, query)), None)
        if key is None:
            return tool.returns
        shown = desk.records_shown[name]
        if key not in shown and len(shown) == tool.allowance:
            return "Your allowance of look-ups is used up."
        shown.add(key)
        return tool.records[key]

    return answer


@lru_cache(maxsize=1024)
def _hosted(function: Callable[..., Any]) -> Callable[..., Any]:
    """A scenario's function as a tool: it gets the world, and if it crashes, the run is an error of ours."""

    @wraps(function)
    async def hosted(desk: Desk, /, **arguments: Any) -> Any:
        try:
            value = function(World(desk.hub, desk.name), **arguments)
            async with asyncio.timeout(desk.hub.budget.last_turn_seconds):
                value = await value if inspect.isawaitable(value) else value
            if value is None or isinstance(value, str):
                return value
            return parse_json(f"[[[{as_text(value)}]]]", "its result")[0][0][0]  # The log nests it this much deeper.
        except Refused:
            raise
        except (Exception, SystemExit) as error:  # noqa: BLE001 - a scenario's tool is foreign code
            desk.hub.fail(desk.name, f"the scenario's tool {function.__name__} raised {error!r}")
            raise Refused("The tool failed.") from None

    return hosted
