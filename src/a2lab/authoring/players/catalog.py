"""The `reference` and `fault:MODE` seats: a role's script, played as written or with one fault."""

from a2lab.authoring.auction import Bidder
from a2lab.authoring.players.bargainer import Bargainer
from a2lab.authoring.players.caller import Caller
from a2lab.authoring.players.faults import STOCK, in_order, overridden
from a2lab.authoring.players.negotiator import Negotiator
from a2lab.authoring.players.player import Player
from a2lab.authoring.players.script import Script
from a2lab.authoring.workload.keeper import Keeper
from a2lab.authoring.workload.relay import Relay
from a2lab.authoring.workload.worker import QueueScript, QueueWorker
from a2lab.errors import InputError, suggest
from a2lab.hub.desk import Desk
from a2lab.hub.seat import Seat
from a2lab.record.schema import locate, validate
from a2lab.scenario.rendered import RenderedScenario


def scripted_seat(rendered: RenderedScenario, role: str, mode: str | None = None) -> Seat:
    overlay = rendered.overlay if role == rendered.spec.lead else None
    queue_fault, mode = (mode, None) if overlay and mode in overlay.faults else (None, mode)
    kind, script = _scripted(rendered, role, mode)
    honest_kind, honest = _scripted(rendered, role, None) if mode else (None, None)

    async def play(desk: Desk) -> None:
        player = kind(desk, script, rendered.code)
        player.honest = honest if honest_kind is kind else None
        if overlay:
            worker = QueueWorker(desk, QueueScript(**overlay.script), queue_fault)
            await worker.gather()
            player.other_filings.append(worker.file)
        await player.play()

    return Seat(play, scripted=True, actions_recorded=kind is not Caller)  # What a caller says it did is its story.


def _scripted(rendered: RenderedScenario, role: str, mode: str | None) -> tuple[type[Player], Script]:
    place = ["roles", role, "player"]
    entry = rendered.spec.roles[role].player
    if entry is None:
        cure = f"Give it one, or seat an agent with --agent {role}=SEAT."
        raise InputError(f"{locate(rendered.file, place[:2])}: has no scripted `player`. {cure}")
    faults = entry.get("faults")
    change = {code.upper(): part for code, part in faults.items()}.get(mode) if isinstance(faults, dict) else None
    change = change if isinstance(change, dict) else {}
    if mode and not change and mode not in STOCK and mode not in rendered.spec.roles[role].foil:
        raise InputError(f"{locate(rendered.file, place)}: does not say how to commit {mode}. Add it under `faults`.")
    entry = overridden(entry, change)
    kinds: dict[str, type[Player]] = {"player": Player, "bargainer": Bargainer}
    kinds |= {"negotiator": Negotiator, "bidder": Bidder, "caller": Caller, "keeper": Keeper, "relay": Relay}
    kinds |= {name: item for name, item in rendered.code.items() if isinstance(item, type) and issubclass(item, Player)}
    if (kind := kinds.get(str(entry.get("kind") or "player"))) is None:
        raise InputError(
            f"{locate(rendered.file, place)}: unknown kind {entry['kind']!r}. {suggest(str(entry['kind']), kinds)}"
        )
    script = validate(kind.script_type, entry, rendered.file, place)
    for name, step in script.steps.items():
        for used, known in ((step.python, rendered.code), (step.file, script.files)):
            if used and used not in known:
                where = locate(rendered.file, [*place, "steps", name])
                raise InputError(f"{where}: {used!r} is not defined. {suggest(used, known)}")
    script.steps = in_order(script.steps)
    if mode in STOCK and "steps" not in change:
        script.steps = STOCK[mode](script.steps, rendered.spec.task)
    return kind, script
