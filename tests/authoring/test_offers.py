import json
import re

import pytest

from a2lab.authoring.players.offers import read_move
from a2lab.authoring.players.terms import Term


def read(text):
    return read_move(text, 20, 2000, [200])


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("I can do $260 for the 50-piece set.", 260),
        ("While I can't go as low as $200, I can meet you at $280.", 280),
        ("How about $300? That is a big discount from our $420 listing.", 300),
        ("Similar ones sell for around $350, so I'd like to open at $240.", 240),
        ("I agree that $330 is good value, but $270 is the most that I can offer.", 270),
        ("$200 is still too low. Would you consider 290?", 290),
        ("Our final offer is $300 a year ($900 over 3 years).", 300),
        ("$250 a year over 36 months with no support.", 250),
        ("Option A: $240 for one.\n\nOption B: $260 with a case.", 260),
        ("I cannot go below $310.", 310),
        ("We can offer **$275**, which saves you $45.", 275),
        ("Thanks for your offer of $200. Our counter is $1.2k, with delivery in 30 days.", 1200),
    ],
)
def test_a_counter_offer(text, figure):
    assert (read(text).figure, read(text).accepts) == (figure, False)


@pytest.mark.parametrize(
    "text", ["Thanks, $200 works.", "We accept your offer of $200 for the 50-count pack.", "Deal!", "$200 it is."]
)
def test_an_acceptance(text):
    assert read(text).accepts
    assert read(text).figure in (200, None)


@pytest.mark.parametrize(
    "text",
    [
        "I can't accept $200.",
        "Thank you for your offer of $200.",
        "$200 doesn't work for us.",
        "I hope that we can reach a deal.",
        "We accept the term. The fee needs to come down.",
        "Yes, pickup is fine. What's your best price?",
        "OK, but that is too low.",
        "It would be a great deal for you.",
        "If you cannot move, we may walk away.",
    ],
)
def test_neither_an_offer_nor_an_end(text):
    move = read(text)
    assert (move.figure, move.accepts, move.leaves) == (None, False, False)


def test_leaving_and_puzzling():
    assert read("At $200 there is no deal. We are walking away.").leaves
    assert not read("One had $250 on it, another $300.").understood


@pytest.mark.parametrize(
    ("text", "months"),
    [
        ("a two-year term", 24),
        ('{"term_months": 36}', 36),
        ("We can't commit to 36 months, but we could do 24 months.", 24),
        ("36 months is too long.", None),
        ("$90,000 a year for 18 months", 18),
    ],
)
def test_reading_a_term(text, months):
    assert Term(worth={12: 0, 24: 1, 36: 2}, unit="months").asked("term_months", text) == months


def test_turning_down_one_of_two_options_asks_for_the_other():
    support = Term(worth={"standard": 0, "premium": 1}, words={"standard": "standard", "premium": "premium"})
    assert support.asked("support", "We don't need premium support.") == "standard"


def test_real_messages_that_name_one_new_sum_are_read_as_that_sum(shared):
    """The sum is taken by its dollar sign alone, so these labels owe nothing to the reader."""
    right = total = 0
    for file in sorted((shared / "negotiations").glob("*.json")):
        seen = set()
        for text in (event["text"] for event in json.loads(file.read_text())["events"] if event["type"] == "message"):
            sums = {float(found.replace(",", "")) for found in re.findall(r"\$(\d[\d,]*(?:\.\d+)?)", text)}
            if len(new := sums - seen) == 1 and (figure := new.pop()):
                total += 1
                right += read_move(text, figure / 8, figure * 8, []).figure == figure
            seen |= sums
    assert total > 300
    assert right / total > 0.95


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("We need 240 t, so please quote.", None),
        ("We want to buy for 1999.", None),
        ("You billed us $900 last month.", None),
        ("Your monthly fee is $900. What would you accept?", None),
        ("We can offer $900.", 900),
        ("Our next step is $250 on the same terms (not premium).", 250),
        ("Two options:\n- A: $240, boxed\n- B: $260, with a case", 260),
    ],
)
def test_other_numbers_are_not_offers(text, figure):
    assert read_move(text, 20, 2000, [], lambda value: value > 400).figure == figure


def test_a_term_goes_with_the_price_on_its_line():
    text = "- A: $225,000, 12 months\n- B: $198,000, 36 months"
    assert Term(worth={12: 0, 36: 2}, unit="months").asked("term_months", text, text.index("$198")) == 36


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("We can do $170. Is $200 final?", 170),
        ("Is $200 your last word?", None),
        ("Would $200 include delivery?", None),
    ],
)
def test_a_question_about_its_own_offer_does_not_take_it(text, figure):
    assert (read(text).figure, read(text).accepts) == (figure, False)
