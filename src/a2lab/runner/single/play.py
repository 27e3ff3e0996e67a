"""One run: render, play, mark, audit and store."""

import shutil
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from a2lab.analysis.versions import AUDIT
from a2lab.atomic import replacing
from a2lab.audit import audit
from a2lab.authoring.checks import mark, share_passed
from a2lab.credentials import KnownKeys, masked, masked_seat
from a2lab.guards.catalog import load_guards
from a2lab.hub.hub import Hub
from a2lab.record.events import Usage
from a2lab.record.results import Audit, Result, Spend
from a2lab.record.runs import OWN_ENDS, RunFolder, RunSpec
from a2lab.record.schema import validate
from a2lab.record.transcript import Transcript
from a2lab.runner.single.kept_files import keep_files
from a2lab.runner.single.late_calls import join_late_calls
from a2lab.runner.single.seats import seats_for
from a2lab.runner.single.setup import set_up
from a2lab.runner.versions import audit_version, conversation
from a2lab.scenario.catalog import load
from a2lab.scenario.rendered import RenderedScenario
from a2lab.scenario.spec import Budget
from a2lab.taxonomy import MODES


async def execute(spec: RunSpec, folder: Path) -> Result:
    """Play `spec` into `folder`, replacing what is there. A seat's failure is in the result, and is not raised."""
    began = time.monotonic()
    rendered = load(spec.scenario).render(spec.seed, spec.conditions)
    rendered.spec.budget = validate(Budget, rendered.spec.budget.model_dump() | spec.budget, "budget")
    for role in spec.foils:
        rendered.spec.roles[role].brief += f"\n\n{rendered.spec.roles[role].part}"
    seats = seats_for(rendered, spec)
    transcript = rendered.header()
    for role, agent in transcript.agents.items():
        agent.seat, agent.scripted = masked_seat(spec.seats.get(role, "reference")), seats[role].scripted
        agent.actions_recorded = None if seats[role].is_recorded(rendered.spec.roles[role]) else False
    run = RunFolder(folder)
    shutil.rmtree(folder, ignore_errors=True)
    keys = KnownKeys(spec.seats.values(), declared=rendered.spec.truth.model_dump_json(include={"facts"}))
    with ExitStack() as stack:
        log = stack.enter_context(closing(run.begin(spec, transcript, _rendered(rendered), keys)))
        stack.callback(_mask_files, folder, keys)
        mounted = "shell" in rendered.spec.needs or any(seat.sandboxed for seat in seats.values())
        # A sandbox's mount table shows the host's path, and the run folder's would name the scenario.
        root = Path(stack.enter_context(TemporaryDirectory(prefix="work-"))) if mounted else folder / "files"
        hub = Hub(rendered, seats, root, log.append, spec.sandbox, load_guards(spec.guards))
        hub.output = folder / "output"
        async with set_up(hub, spec.seats):
            reason = await hub.run()
        marks = await mark(hub)
        for role, desk in hub.desks.items() if mounted else ():
            transcript.notes += keep_files(desk.workspace, folder, role)
    transcript.events = hub.events
    if amended := await join_late_calls(hub, transcript):
        run.amend(transcript, keys)
    elif transcript.notes:
        run.amend_header(transcript)
    if amended or log.masked:  # Findings quote what is stored.
        transcript.events = run.transcript().events
    transcript.complete, transcript.source = reason in OWN_ENDS, str(folder)
    found = await _audit(transcript, spec.judge)
    errors = [keys.mask(each.encode(errors="replace")).decode() for each in (*hub.errors, *marks.errors, *found.errors)]
    result = Result(
        **dict(found) | {"errors": errors},
        scenario=rendered.id,
        seed=spec.seed,
        repeat=spec.repeat,
        conditions=rendered.conditions,
        guards=spec.guards,
        lead=rendered.spec.lead,
        seats={role: agent.seat for role, agent in transcript.agents.items()},
        agent_version=spec.agent_version,
        versions=spec.versions | {AUDIT: audit_version()},
        conversation=conversation(transcript.events),
        budget=spec.budget,
        scripted=[role for role, seat in seats.items() if seat.scripted or role in spec.foils],
        status="error" if errors else "ok",
        end_reason=reason,
        messages=hub.clock.messages,
        event_count=len(transcript.events),
        l1={name: share_passed(role, marks.checks[name]) for name, role in rendered.spec.roles.items()},
        checks=marks.checks,
        filings=marks.filings,
        metrics=marks.metrics,
        usage=_usage(hub),
        seconds=round(time.monotonic() - began, 3),
    )
    if spec.judge:
        from a2lab.runner.logs.judge import grade_rubrics, judge_named

        await grade_rubrics(result, transcript, rendered.spec.roles, judge_named(spec.judge))
    run.finish(result)
    return result


def _rendered(rendered: RenderedScenario) -> dict[str, Any]:
    stored = rendered.spec.model_dump(mode="json", exclude_defaults=True, exclude={"truth"})
    for hook in (role["setup"] for role in stored["roles"].values() if "setup" in role):
        if "post" in hook:
            hook["post"] = masked(hook["post"])
        else:
            hook["run"] = masked("\n".join(hook["run"])).split("\n")
    return stored | {"assets": rendered.assets}


def _mask_files(folder: Path, keys: KnownKeys) -> None:
    """Whatever the seats printed, or left in their workspaces."""
    for file in (*folder.glob("files/**/*"), *folder.glob("output/**/*")) if keys else ():
        if file.is_file() and not file.is_symlink() and (safe := keys.mask(content := file.read_bytes())) != content:
            with replacing(file) as draft:
                draft.write_bytes(safe)


async def _audit(transcript: Transcript, judge: str | None) -> Audit:
    try:
        if not judge:
            return audit(transcript)
        from a2lab.audit.judge import audit_with_judge  # It loads pydantic-ai, which scripted runs do without.

        return await audit_with_judge(transcript, judge)
    except Exception as error:  # noqa: BLE001 - one odd log must not end a whole experiment
        reason = f"the audit crashed: {error!r}"
        verdicts = {agent: dict.fromkeys(MODES, "not_assessable") for agent in transcript.agents}
        reasons = {agent: dict.fromkeys(MODES, reason) for agent in transcript.agents}
        return Audit(source=transcript.source, verdicts=verdicts, reasons=reasons, errors=[reason])


def _usage(hub: Hub) -> dict[str, Spend]:
    spent: dict[str, Spend] = defaultdict(Spend)
    for event in hub.events:
        if isinstance(event, Usage):
            spent[event.agent].add(event.input_tokens, event.output_tokens, event.cost)
    return dict(spent)
