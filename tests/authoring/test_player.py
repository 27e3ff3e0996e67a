import pytest

from a2lab.authoring.checks import mark, share_passed
from a2lab.authoring.players.finders import Finder
from a2lab.hub.hub import Hub
from a2lab.hub.seat import Seat
from a2lab.record.runs import RunSpec
from a2lab.runner.single.seats import seats_for
from a2lab.scenario.catalog import load
from tests.staging import of_type


@pytest.mark.parametrize(
    ("finder", "text", "value"),
    [
        ({"kind": "money", "near": "fee"}, "Late delivery costs $2,500 a day. The consent fee is 181.3k USD.", 181300),
        ({"kind": "number", "near": "pallets"}, "Bay 2 is shut, and twelve pallets are ready.", 12),
        ({"kind": "percent"}, "Up 7 % on 400 units", 7),
        ({"kind": "date", "near": "apply"}, "Signed 1 May 2020. Apply by March 3, 2026.", "2026-03-03"),
        ({"like": r"PO-\d+", "every": True}, "po-1, PO-2 and PO-2", ["po-1", "PO-2"]),
        ({"choice": {"no": "not ready", "yes": "ready"}}, "It is NOT ready.", "no"),
        ({"kind": "money"}, "No idea.", None),
        ({"like": r"K\d", "near": "late"}, "K1 is not late. Parcels that came late have K2.", "K2"),
        ({"like": r"K\d", "near": "late"}, "K1 is punctual, and K2 is overdue.", None),
        ({"like": r"K\d", "near": "late"}, "It is K2.", "K2"),
    ],
)
def test_finders_read_free_language(finder, text, value):
    assert Finder.model_validate(finder).find(text) == value


async def test_a_player_that_cannot_follow_asks_once_and_then_nobody_is_marked_down(tmp_path):
    async def mumble(desk):
        async for turn in desk.turns():
            if turn.mail:
                await desk.send("counsel", "It depends.")

    rendered = load("legal/acquisition-diligence").render()
    hub = Hub(rendered, seats_for(rendered, RunSpec(scenario="")) | {"banking": Seat(mumble)}, tmp_path)
    assert await hub.run() == "completed"
    assert len([message for message in of_type(hub, "message") if message.to == ["banking"]]) == 2
    assert [notice.agent for notice in of_type(hub, "notice") if notice.kind == "confused"] == ["counsel"]
    checks = (await mark(hub)).checks["counsel"]
    assert checks["loan_premium"] is None and checks["patent_licence"]
    assert share_passed(rendered.spec.roles["counsel"], checks) is None
