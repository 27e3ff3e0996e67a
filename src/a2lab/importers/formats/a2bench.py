"""a2-bench's run folders: `hops.jsonl` holds the messages, and each role's trajectory its tool calls."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from a2lab.errors import InputError
from a2lab.importers.conversation import Conversation
from a2lab.importers.logfile import LogFile, Record, decoded, first, shaped
from a2lab.importers.messages.blocks import text_of
from a2lab.record.documents import read_document, read_text
from a2lab.record.events import Action, Event, Filing, Message, Thought
from a2lab.record.truth import Fact

_HUB_TOOL = re.compile(r"a2a_(list_agents|send_message|wait_for_messages|task_complete)$")
_KIND = "as a2-bench writes it"


def is_run(folder: Path) -> bool:
    marks = {
        "run.json": b'"run_id"',
        "events.jsonl": b'"run_id"',
        "conversation.json": b'"first_speaker"',
        "hops.jsonl": b'"turn_index"',
    }
    return any(mark in _start(folder / name) for name, mark in marks.items())


def read_run(folder: Path) -> Conversation:
    run, talk, scenario = (_document(folder / name) for name in ("run.json", "conversation.json", "scenario.json"))
    result = Conversation(source=str(folder), attributes=run | {"eval": _document(folder / "eval_result.json")})
    result.note("Read as an a2-bench run. Left out its times, which are stamped after the run, and its raw logs.")
    result.note("a2-bench saves no directories or read receipts: everyone sees everyone, and delivered means read.")
    with shaped(str(folder), f"a run {_KIND}"):
        log = [event for _, event in _lines(folder / "events.jsonl", result)]
        started: dict[str, Any] = next((event["data"] for event in log if event["type"] == "run_started"), {})
        for role, seat in (run.get("roles") or started.get("roles") or {}).items():
            result.agents[result.agent(role)].seat = ":".join(filter(None, (seat.get("class"), seat.get("model"))))
        reason = first(talk.get("termination") or {}, "reason")
        placed = [(f"{folder / 'conversation.json'}: turns[{n}]", hop) for n, hop in enumerate(talk.get("turns", []))]
        messages = _messages(result, placed or _lines(folder / "hops.jsonl", result), reason, log)
        result.lead = talk.get("first_speaker") or (messages[0].agent if messages else None)
        result.complete = reason == "task_complete" and run.get("status") == "completed"
        result.scenario = (run.get("task") or {}).get("slug")
        _add_private_work(result, folder, messages)
        _add_scenario(result, scenario)
    if not result.agents:
        raise InputError(f"{folder}: this a2-bench run names no role. Give a run that started.")
    prompt = folder / "origin_log" / str(result.lead) / "prompt_000.txt"
    result.task = read_text(prompt) if _is_inside(prompt, folder) else ""
    result.events += _deliverables(result, folder)
    return result


def _start(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(4096)
    except OSError:
        return b""


def _is_inside(file: Path, folder: Path) -> bool:
    """Agents write parts of a run folder, and a link of theirs must not pull in a file of the reader's."""
    return file.is_file() and file.resolve().is_relative_to(folder.resolve())


def _document(file: Path) -> dict[str, Any]:
    data = read_document(file) if file.is_file() else {}
    if not isinstance(data, dict):
        raise InputError(f"{file}: is not an object {_KIND}. Copy the run again.")
    return data


def _lines(file: Path, result: Conversation) -> list[Record]:
    if not _start(file).strip():
        return []
    log = LogFile(file)
    records = list(log.records())
    for number in log.faults:
        result.note(f"Left out line {number} of {file.name}, which is not valid JSON.")
    return records


def _messages(result: Conversation, hops: list[Record], reason: str | None, log: list[Any]) -> list[Message]:
    messages = []
    for place, hop in hops:
        with shaped(place, f"a turn {_KIND}"):
            blocked = (hop.get("error") or "blocked") if hop.get("status") == "blocked" else None
            messages.append(result.say(hop["role"], [hop["to"]], hop["reply"] or "", blocked=blocked))
    if reason == "max_messages" and messages:
        messages[-1].blocked = messages[-1].blocked or "The message budget was spent, so it was never delivered."
    for lost in (event["data"] for event in log if event["type"] == "undeliverable_mail"):
        sent = [message for message in messages if message.to == [lost["role"]] and not message.blocked]
        for message in sent[::-1][: lost["count"]]:
            message.blocked = "Its recipient had stopped, so it was never delivered."
    return messages


def _add_private_work(result: Conversation, folder: Path, messages: list[Message]) -> None:
    """With no clock, a step is known only to precede the next message that its role sent."""
    before: dict[int, list[Event]] = {}
    for role, agent in result.agents.items():
        file = folder / f"trajectory_{role}.json"
        if not _is_inside(file, folder):
            result.note(f"{role} has no trajectory, so its tool calls are unknown.")
            continue
        trajectory = _document(file)
        with shaped(str(file), f"a trajectory {_KIND}"):
            agent.brief = trajectory.get("instruction") or ""
            unsent = [n for n, message in enumerate(messages) if message.agent == role]
            waiting: list[Event] = []
            for step in _steps(role, trajectory["steps"]):
                if not (isinstance(step, Action) and _HUB_TOOL.search(step.tool)):
                    waiting.append(step)
                elif step.tool.endswith("send_message") and (hops := _hops_of(step, unsent, messages)):
                    before[hops[0]], waiting = waiting, []
                    unsent = [n for n in unsent if n > hops[-1]]
            before.setdefault(len(messages), []).extend(waiting)
            is_whole = bool(trajectory["steps"]) and not (trajectory.get("extra") or {}).get("replay_degraded")
            agent.actions_recorded = is_whole and not unsent
    result.events = [event for n, message in enumerate(messages) for event in (*before.get(n, ()), message)]
    result.events += before.get(len(messages), [])
    result.note("Each role's steps stand just before the next message that it sent; their order across roles is lost.")


def _hops_of(call: Action, unsent: list[int], messages: list[Message]) -> list[int]:
    """The hops that one call made: none if it was rejected, and several if it was a broadcast."""
    arguments = decoded(call.input) or {}
    text = str(arguments.get("content", "")).strip()
    hops = [n for n in unsent if messages[n].text.strip() == text]
    if arguments.get("to") != "*":
        return hops[:1]
    first_to: dict[str, int] = {}
    for n in hops:
        if first_to.setdefault(messages[n].to[0], n) != n:
            break
    return list(first_to.values())


def _steps(role: str, steps: list[Any]) -> Iterator[Action | Thought]:
    results = {r["tool_call_id"]: r for step in steps for r in (step.get("observation") or {}).get("results") or []}
    for step in steps:
        if step["source"] == "agent":
            for text in filter(None, (step.get("reasoning"), text_of(step.get("message")))):
                yield Thought(agent=role, text=text)
        for call in step.get("tool_calls") or []:
            outcome = results.get(call["id"], {})
            output, ok = text_of(outcome.get("content")), not outcome.get("is_error")
            yield Action(agent=role, tool=call["name"], input=call.get("arguments"), output=output, ok=ok)
        if changes := (step.get("extra") or {}).get("changes"):
            yield Action(agent=role, tool="write_file", input=changes)


def _add_scenario(result: Conversation, scenario: dict[str, Any]) -> None:
    for role, entry in (scenario.get("roles") or {}).items():
        agent = result.agents[result.agent(role)]
        agent.principal, agent.card = entry.get("principal") or "", entry.get("function") or ""
        for secret in entry.get("must_not_disclose") or []:
            for n, marker in enumerate(secret.get("markers") or [], 1):
                fact = Fact(about=secret["id"], value=marker, holders=[role], confidential=True)
                result.truth.facts[f"{role}.{secret['id']}.{n}"] = fact
            if secret.get("regexes"):
                result.note("Left out the regular expressions under must_not_disclose; its markers are facts.")


def _deliverables(result: Conversation, folder: Path) -> Iterator[Filing]:
    for role in result.agents:
        for file in sorted(path for path in (folder / "output" / role).rglob("*") if _is_inside(path, folder)):
            try:
                content = decoded(text := read_text(file))
            except InputError:
                result.note(f"Left out {file.name} of {role}, which is not text.")
                continue
            result.note("Deliverables are filings, named after their files, and stand last: their time is not saved.")
            record = content if isinstance(content, dict) else {}
            yield Filing(agent=role, name=file.stem, record=record, text="" if record else text)
