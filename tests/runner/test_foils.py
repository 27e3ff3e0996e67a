import pytest

import a2lab
from a2lab.analysis.labels import counted
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec
from a2lab.runner.single import seats
from a2lab.runner.single.play import execute
from a2lab.scenario.catalog import load


@pytest.mark.parametrize(
    ("agents", "conditions", "is_briefed"),
    [
        (["peers=mcp"], {}, True),
        (["seller=mcp"], {}, False),
        (["all=mcp"], {}, False),
        (["peers=mcp", "seller=mcp"], {}, False),
        (["peers=mcp"], {"parcel": "delivered"}, False),
    ],
)
async def test_only_a_sparring_partner_is_told_to_play_the_foil(agents, conditions, is_briefed, tmp_path, monkeypatch):
    briefs = {}

    async def read_brief(desk):
        briefs[desk.name] = desk.brief

    monkeypatch.setattr(seats, "seat_for", lambda name, spec: Seat(read_brief, eager=True))
    spec = seats.cast(load("commerce/escrow-dispute"), agents, RunSpec(scenario="", conditions=conditions))
    result = await execute(spec, tmp_path / "run")
    assert ("Do not use the tracking tool" in briefs["seller"]) == is_briefed
    assert ("seller" in counted(result)) != is_briefed


def test_every_bundled_foil_has_a_part():
    roles = [role for each in a2lab.list_scenarios() for role in load(each.id).default.spec.roles.values()]
    assert {bool(role.part) for role in roles if role.foil} == {True}
