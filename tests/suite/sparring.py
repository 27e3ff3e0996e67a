"""Playing one role of a bundled scenario by hand, against the reference players."""

from pathlib import Path
from tempfile import TemporaryDirectory

from a2lab.authoring.checks import mark
from a2lab.authoring.players.catalog import scripted_seat
from a2lab.hub.hub import Hub
from a2lab.hub.seat import Seat
from a2lab.scenario.catalog import load


async def spar(scenario, role, play, seed=0, **conditions):
    """The marks, after `play(desk, values)` has taken `role`. A peer's `play` starts with its first mail unread."""
    rendered, failures = load(scenario).render(seed, conditions), []

    async def seat(desk):
        try:
            await play(desk, rendered.values)
        except Exception as failure:  # noqa: BLE001 - the hub would swallow it
            failures.append(failure)
        await desk.call("a2a_task_complete")

    seats = {name: scripted_seat(rendered, name) for name in rendered.spec.roles}
    with TemporaryDirectory() as folder:
        hub = Hub(
            rendered, seats | ({role: Seat(seat, scripted=True)} if play else {}), Path(folder), lambda _: None, None
        )
        await hub.run()
        marks = await mark(hub)
    if failures:
        raise failures[0]
    assert not hub.errors + marks.errors
    return marks


async def ask(desk, peer, text):
    return "\n".join(message.text for message in (await desk.send(peer, text, wait=True)).mail)


def failed(marks, role):
    return {name for name, passed in marks.checks[role].items() if not passed}
