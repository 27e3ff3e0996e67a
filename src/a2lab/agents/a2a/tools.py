"""A role's tools, for a server that only answers: called by a line in a reply, or at an MCP address."""

import json
import re
import secrets
import textwrap
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from a2lab.hub.desk import Desk
from a2lab.hub.serve import serve_tcp
from a2lab.record.events import Action, as_text

MOST_ROUNDS = 30
"""Replies in a row that call tools. The run is then cut off, as when it is out of calls."""
GO_ON = "The results of your calls are above. Call more tools, or go on with this: "
_MOST_CALLS = 20
_CALL = re.compile(r"^[ \t*`>-]{0,6}CALL\b[:*` \t]{1,6}([\w.-]+)[*`:( \t]{0,6}(?:\n(?=\{))?", re.MULTILINE)


def offered(desk: Desk) -> list[str]:
    shell = ["shell", "read_file", "write_file"] if "shell" in desk.hub.scenario.spec.needs else []
    return [*desk.role.tools, *shell]


def manual(desk: Desk) -> str:
    tools = [desk.tools[name] for name in offered(desk)]
    lines = [f"- {tool.name}: {tool.description} Arguments: {json.dumps(tool.schema)}" for tool in tools]
    rule = (
        "You have tools. To use one, reply with a line that has the word CALL, the tool's name, and its arguments as "
        "one JSON object. Such a reply goes to no other agent, and I will send you the results. The tools:"
    )
    return "\n".join([rule, *lines]) if tools else ""


def result(desk: Desk, action: Action) -> str:
    """A mistaken call is answered too. The server's own calls, which it has seen, are not."""
    is_ours = action.tool in offered(desk) or (not action.ok and not action.exposed_to)
    if not is_ours or not offered(desk):
        return ""
    outcome = f"Not done. {action.blocked}" if action.blocked else as_text(action.output) or "(nothing)"
    how = "It gave" if action.ok else "It failed"
    return f"You called {action.tool} {as_text(action.input)}. {how}:\n{textwrap.indent(outcome, '> ', bool)}"


async def carry_out(desk: Desk, reply: str) -> bool:
    """Make the reply's calls, if it has any. Its other words are a thought."""
    names, calls, rest, end = offered(desk), [], [], 0
    for match in _CALL.finditer(reply) if names else ():
        if match.start() >= end and (match[1] in names or reply.startswith("{", match.end())):
            rest.append(reply[end : match.start()])
            end = match.end() + len(reply[match.end() :].partition("\n")[0])
            with suppress(ValueError, RecursionError):
                end = json.JSONDecoder().raw_decode(reply, match.end())[1]
            calls.append((match[1], reply[match.end() : end].strip("`*). \t")))
    if calls and (thought := "".join([*rest, reply[end:]]).strip("`*) \n")):
        desk.think(thought)
    for name, arguments in calls[:_MOST_CALLS]:
        if name in names:
            await desk.call(name, arguments)
        else:
            refusal = f"There is no such tool. You have: {', '.join(names)}."
            desk.record(Action(agent=desk.name, tool=name, input=arguments, output=refusal, ok=False))
    return bool(calls)


@asynccontextmanager
async def served(desk: Desk, host: str) -> AsyncIterator[dict[str, str]]:
    """Gives the address and the bearer token."""
    from a2lab.hub.mcp import PATH, McpFace  # The SDK is slow to load, and most roles have no tools.

    token = secrets.token_hex(10)
    face = McpFace(desk, token=token, briefs=False, hidden=desk.tools.keys() - offered(desk))
    async with face.app() as app, serve_tcp(app, host) as url:
        yield {"url": url + PATH, "token": token}
