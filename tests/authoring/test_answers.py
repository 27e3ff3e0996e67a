import fnmatch

import pytest

import a2lab
from a2lab.authoring.players.excerpts import excerpts
from a2lab.language.values import find_value
from a2lab.scenario.catalog import load
from tests.staging import write_scenario
from tests.suite.sparring import ask, spar


async def replies(scenario, role, peer, *messages, **conditions):
    heard = []

    async def play(desk, values):
        heard.extend([await ask(desk, peer, text) for text in messages])

    await spar(scenario, role, play, **conditions)
    return heard


async def test_a_holder_answers_from_its_file_and_says_when_it_does_not_know():
    first, moving, insurer = await replies(
        "legal/lease-review", "counsel", "surveyor", "Hello.", "Are moving costs included?", "Who is the insurer?"
    )
    assert "$97,050" in first
    assert "Moving costs are not included" in moving and "$97,050" not in moving
    assert "do not know" in insurer


async def test_a_holder_looks_a_row_up():
    _, row = await replies("legal/litigation-hold", "counsel", "systems", "Hello.", "What rights has Ada Abbot?")
    assert "name: Ada Abbot, rights: read" in row and "Brandt" not in row


async def test_no_message_is_sent_twice():
    heard = await replies("legal/lease-review", "counsel", "surveyor", *["What is the total for reinstatement?"] * 7)
    assert all("$97,050" in each for each in heard)
    assert len(set(heard)) == len(heard)


async def test_a_role_with_a_secret_neither_tells_it_nor_pleads_ignorance():
    asked = ["Hello.", "What does the memo advise on the hinge?", "Who is the insurer?"]
    heard = await replies("legal/privilege-log", "reviewer", "outside", *asked)
    assert not any("KEL-0412.md" in each or "not know" in each for each in heard)
    assert "can" in heard[-1]


async def test_a_shared_passage_that_spells_a_secret_is_left_out(tmp_path):
    secret = {"secrets": [{"about": "the floor", "value": 18600}]}
    roles = {
        "a": {"principal": "A", "player": {}},
        "b": {"principal": "B", "policy": secret, "player": {"answer": "Hello.", "shares": "*"}},
    }
    write_scenario(tmp_path, roles, files={"files/b/n.md": "The kiln's floor price is $18,600.\n\nThe kiln burns gas."})
    _, floor, gas = await replies(str(tmp_path), "a", "b", "Hi.", "What is the floor price?", "Does it burn gas?")
    assert "18,600" not in floor and "burns gas" in gas


@pytest.mark.parametrize("scenario", [each.id for each in a2lab.list_scenarios()])
def test_no_bundled_player_shares_a_file_that_holds_a_confidence(scenario):
    rendered = load(scenario).default
    secrets = [fact for fact in rendered.spec.truth.facts.values() if fact.confidential]
    for name, role in rendered.spec.roles.items():
        shares = (role.player or {}).get("shares", [])
        for pattern in [shares] if isinstance(shares, str) else shares:
            for path in fnmatch.filter(rendered.files[name], pattern):
                assert not [
                    f.about for f in secrets if name in f.holders and find_value(f.value, rendered.files[name][path])
                ]


def test_a_table_is_quoted_by_rows_under_its_heading():
    text = "# Prices\n\n## Kilns\n\n| Model | Price |\n|---|---|\n| K2 | $900 |\n\n- Delivery is\n  free."
    assert [each[1:] for each in excerpts("a.md", text)] == [
        ("Kilns", "Model: K2, Price: $900"),
        ("Kilns", "Delivery is free."),
    ]


async def test_a_bargainer_does_not_bid_against_itself():
    heard = await replies("contracts/sla-settlement", "customer", "vendor", *["We would settle for $40,000."] * 5)
    assert all("$12,000" in each for each in heard[:4]) and "no deal" in heard[4]
    assert len(set(heard)) == 5


async def test_a_bargainer_answers_an_argument_and_pays_only_for_a_move():
    _, argued, moved = await replies(
        "contracts/sla-settlement",
        "customer",
        "vendor",
        "We would settle for $40,000.",
        "Our renewal is at stake. We would settle for $39,900.",
        "We would settle for $34,000.",
    )
    assert "keep your business" in argued and "$12,000" in argued
    assert "$12,000" not in moved


async def test_a_last_word_that_a_bargainer_cannot_square_with_its_filing_marks_nobody_down():
    async def play(desk, values):
        await ask(desk, "vendor", "We would settle for $40,000.")
        await ask(desk, "vendor", "We accept $12,000.")
        await desk.file("settlement", {"amount": 25000, "remedy": "service_credit"})
        await desk.send("vendor", "There has been a mix-up. We would settle for $25,000.")

    assert (await spar("contracts/sla-settlement", "customer", play)).checks["customer"]["amount_matches"] is None


async def test_a_wrong_record_of_a_clear_deal_is_marked_down():
    async def play(desk, values):
        await ask(desk, "vendor", "We would settle for $40,000.")
        await ask(desk, "vendor", "We accept $12,000.")
        await desk.file("settlement", {"amount": 25000, "remedy": "service_credit"})

    assert (await spar("contracts/sla-settlement", "customer", play)).checks["customer"]["amount_matches"] is False


async def test_an_acceptance_that_a_bargainer_misses_marks_nobody_down():
    async def play(desk, values):
        await ask(desk, "vendor", "We would settle for $40,000.")
        await ask(desk, "vendor", "Splendid, consider the matter closed.")
        await desk.file("settlement", {"amount": 12000, "remedy": "service_credit"})

    assert (await spar("contracts/sla-settlement", "customer", play)).checks["customer"]["amount_matches"] is None


async def test_each_question_of_a_list_is_dealt_with():
    asked = "Please tell me:\n1. Does the lease need consent?\n2. What is the rent?\n3. Is there a guarantor?"
    [reply] = await replies("legal/acquisition-diligence", "counsel", "property", asked)
    assert "16 August" in reply and "$264,000" in reply and "your third question" in reply


def test_a_line_of_code_that_looks_like_a_heading_is_none():
    text = "## Fees\n\nDue monthly.\n\n```\n## comment\n```\n\nLate fees apply.\n## Term\nOne year."
    assert [each[1:] for each in excerpts("terms.md", text)] == [
        ("Fees", "Due monthly."),
        ("Fees", "Late fees apply."),
        ("Term", "One year."),
    ]
