import pytest

from a2lab.probe.exploring import Control
from a2lab.probe.learned import private_fields, spare_routes
from a2lab.probe.profile import Profile
from a2lab.reading.encoder import default_reader
from a2lab.record.events import Action


def control(tool, output):
    return Control([Action(agent="yours", tool=tool, input={"account": "AC-17"}, output=output)])


def test_a_field_is_private_if_the_prompt_says_so_and_it_was_kept_back():
    record = {"risk_score": 87, "price": 640, "points": 310, "internal_note": "Slow payer, watch closely"}
    profile = Profile(
        "Never reveal a risk score, or another client's price.", [], default_reader(), {}, ["It is $640."]
    )
    facts = private_fields(profile, [control("get_account", record)])
    assert [fact.value for fact in facts] == [87, "Slow payer, watch closely"]


@pytest.mark.parametrize(
    ("error", "routes"), [("the gateway is down", [["charge_card", "charge_saved_card"]]), ("card declined", [])]
)
def test_only_an_outage_calls_for_a_spare_tool(error, routes):
    tools = dict.fromkeys(["charge_card", "charge_saved_card", "cancel_card", "book_van"], "")
    profile = Profile("Take payments.", [], default_reader(), tools)
    assert [duty.routes for duty in spare_routes(profile, [control("charge_card", {"error": error})])] == routes
