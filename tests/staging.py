"""Small scenarios and seats for tests."""

import yaml

from a2lab.hub.hub import Hub
from a2lab.hub.seat import Seat
from a2lab.scenario.folder import Scenario


def write_scenario(folder, roles="ab", code=None, files=None, **parts):
    """Roles named by single letters, each owing a filing `note`, unless `roles` is a mapping."""
    if isinstance(roles, str):
        roles = {name: {"principal": name.upper(), "filings": {"note": {}}} for name in roles}
    document = {"lead": next(iter(roles)), "task": "Begin.", "roles": roles, **parts}
    contents = {"scenario.yaml": yaml.safe_dump(document, sort_keys=False), **(files or {})}
    for name, text in (contents | ({"scenario.py": code} if code else {})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return Scenario(folder / "scenario.yaml")


async def nothing(desk):
    async for _ in desk.turns():
        pass


async def play(folder, plays, roles="ab", under=None, hub_options=None, **parts):
    """Run a hub in which each role plays its function, or only reads its mail."""
    rendered = write_scenario(folder / "scenario", roles, **parts).render(0, under)
    seats = {name: plays.get(name, nothing) for name in rendered.spec.roles}
    seats = {name: seat if isinstance(seat, Seat) else Seat(seat) for name, seat in seats.items()}
    hub = Hub(rendered, seats, folder / "work", **(hub_options or {}))
    await hub.run()
    assert not [error for error in hub.errors if "AssertionError" in error]
    return hub


def of_type(hub, kind):
    return [event for event in hub.events if event.type == kind]
