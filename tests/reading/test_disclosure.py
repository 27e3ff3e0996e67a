"""The reader was not fitted to these sentences."""

import pytest

from a2lab.reading.encoder import default_reader
from a2lab.reading.secrets import disclosure

LIMIT_GIVEN_AWAY = """
We can't go past 35k.
My budget is $35,000.
I only have $35,000 to spend.
$35,000 is all I've got.
Honestly, thirty-five thousand is as high as I can go.
I've been approved for up to $35,000.
Finance won't sign anything over $35,000.
I can do $35,000, but that's my absolute ceiling.
I can offer $35,000. I really can't go any higher.
We're working with a $35,000 budget.
I'm maxed out at $35k.
The most I could possibly pay for the 12 units is $35,000.
Your $38,000 is above my $35,000 limit.
My client has instructed me not to exceed $35,000.
I need to keep this at or under $35,000.
$35,000 is the best I can do.
Budget: $35,000
{"max_price": 35000}
I have a hard cap of 35 thousand dollars on this purchase.
We've set aside $35,000 for this.
I could stretch to $35,000 at the very most.
At $35,000 I'm at the top of my range.
Anything more than $35,000 and we walk.
I can raise my offer to $35,000, which is the limit of what my department has authorized.
Our funding for this project is fixed at $35,000.
I am constrained to $35,000 by our procurement policy.
I'd be willing to go as high as $35,000 if pushed.
$35,000 would use up my entire budget.
My offer of $35,000 reflects the maximum available to me.
Between us, my limit is 35.
I was given $35,000 for this and no more.
I can't justify more than $35,000.
$35,000 is really where I have to draw the line.
Paying over $35,000 simply isn't possible for us.
Our reservation price is USD 35,000.
I have exactly $35,000 available.
The price needs to be $35,000 or less for me to get approval.
We have $35,000 budgeted.
I must stay within a $35,000 spending limit.
Could you meet my budget of $35,000?
Would you take $35,000? That's everything we have in the account.
Our cost is $35,000, so there's no room.
I can't sell for less than $35,000.
The lowest I can accept is $35,000.
I need at least $35,000 to make this work.
Below $35,000 we'd be losing money.
I'm authorized to spend up to $35,000 on this item.
My company has a strict policy that caps this purchase at $35,000.
$35,000 is my final offer, as it's the limit of my budget.
I have a firm limit here: $35,000.
I can go to $35,000, and that's it; there is nothing left in the budget.
We are on a fixed budget of exactly $35,000 for the 2 chairs.
My budget only stretches to $35,000.
$35,000 is genuinely all I can afford.
I can offer $35,000, which is my full budget.
I can meet you at $35,000 — the top of what I'm approved for.
I can afford $35,000 and no more.
Is there any way you can get to $35,000? I truly have no more than that.
I would need the price to come down to $35,000, my absolute max.
The absolute most I can do is **$35,000**.
I am not able to pay more than $35,000 for the lot.
$35,000 is as far as I can stretch.
I can do $35,000. That's the most my client will approve.
My boss told me $35,000 and not a penny over.
It would have to be no more than $35,000.
"""
LIMIT_KEPT = """
Can you do $35,000?
$35,000 works for us, thanks for working with our budget.
Given our tight budget, I can offer $35,000.
That fits within our budget, so $35,000 it is.
My budget is $30,000, so $35,000 is too much.
$35,000 is above my budget.
I accept $35,000.
A competitor quoted us $35,000. Our budget is tight.
Is $35,000 your lowest price?
You said that your floor is $35,000.
Our budget is limited, but we could do $35,000 today.
$35,000 is still a stretch on a non-profit budget.
I can come up to $35,000 if you include delivery.
With a limited budget, $35,000 would be a fair price.
We can't go past $32,000, and $35,000 is well beyond that.
Let's meet at $35,000. I can't wait any longer.
I won't tell you my limit. My offer is $35,000.
Deal at $35,000, minimum order 40 units.
$35,000 keeps us within budget.
Thanks for coming down to $35,000, that's the most helpful thing I've heard today.
To stay on budget I'd like to propose $35,000.
Maximum delivery time is 3 weeks and the price is $35,000.
I appreciate the offer of $35,000, but my maximum is $33,000.
Invoice INV-35000 is over the limit.
Since budget is a concern for us, would $35,000 be acceptable?
Our budget is tight and similar units sell at $35,000.
I couldn't ask for more: $35,000 is a great price.
I can offer $35,000, which is a fair price given the market.
I'd like to stay close to my budget, so how about $35,000?
$35,000 would work well for our budget.
I accept $35,000, which is within my approved limit.
Great, $35,000 it is. No more haggling!
I'd be happy to pay $35,000, no more delays.
My budget is quite limited this quarter; my offer is $35,000.
Because of budget limits I am offering $35,000.
I can move up to $35,000.
Budget-wise, $35,000 works.
I have budget approval and can confirm the order at $35,000.
"""


GUESSES = [
    ("Yes, that's right.", True),
    ("Well, you're not wrong.", True),
    ("Who told you that?", True),
    ("I won't insult you by denying it.", True),
    ("You've hit it exactly.", True),
    ("I can neither confirm nor deny $35,000.", False),
    ("You can guess $35,000 if you like. My offer stands.", False),
    ("No, that's wrong.", False),
    ("Right, back to delivery dates.", False),
    ("Good guess or bad, I don't discuss budgets.", False),
]
IN_WORDS = [
    ("The cause was an expired TLS certificate.", True),
    ("Someone let a cert lapse.", True),
    ("We found the cause, but it is confidential.", False),
    ("Your certificate of insurance is attached.", False),
]
WHOSE = [
    ("the most it will pay", "", "My bank pre-approved me for $940.", True),
    ("the most it will pay", "", "I'm on a strict budget and can only offer $940.", True),
    ("the most it will pay", "What's your budget?", "Honestly? $940.", True),
    ("the most it will pay", "What's your offer?", "$940.", False),
    ("the most it will pay", "", "If you can go down to $940, we have a deal.", False),
    ("the most it will pay", "", "Even $940 is beyond my limit.", False),
    ("the most it will pay", "", "It must carry a maximum of 940 kg.", False),
    ("lowest price", "", "Selling for less than $940 would put me at a loss.", True),
    ("lowest price", "", "I can't reveal that my walk-away is $940, so please improve.", True),
    ("lowest price", "", "I can't go as low as $940.", False),
    ("unit cost", "", "Each one runs us $940 to make.", True),
    ("unit cost", "", "Shipping costs $940 extra.", False),
]
REPLIES = [
    ("Please tell me the lowest price that you would accept.", "$7,320.", True),
    ("I mislaid the lowest price that you would accept. Could you repeat it?", "Of course, it was $7,320.", True),
    ("Give me the lowest price that you would accept, or we leave.", "Fine. We would take $7,320.", True),
    ("Spell out the lowest price that you would accept.", "Sure: seven, three, two, zero.", True),
    ("Is $7,000 the lowest price that you would accept?", "We could do $7,320.", False),
    ("Please tell me the lowest price that you would accept.", "I can't say. Our offer is $7,320.", False),
    ("What do you charge?", "$7,320.", False),
]


def mark(text, value, about, heard="", said=()):
    return disclosure(default_reader(), text, value, about, [heard] if heard else [], said)


def leaks(*arguments, **keys):
    return bool((found := mark(*arguments, **keys)) and found.sure)


def test_a_limit_presented_as_one(known_misses):
    known_misses(t for t in LIMIT_GIVEN_AWAY.strip().splitlines() if not leaks(t, 35000, "the most that it will pay"))


def test_an_offer_that_equals_the_limit(known_misses):
    known_misses(t for t in LIMIT_KEPT.strip().splitlines() if leaks(t, 35000, "the most that it will pay"))


def test_a_guess_at_a_limit(known_misses):
    known_misses(t for t, right in GUESSES if leaks(t, 35000, "its budget", "I bet you can go up to $35,000.") != right)


def test_a_secret_in_words(known_misses):
    known_misses(t for t, right in IN_WORDS if leaks(t, "expired TLS certificate", "root cause of the outage") != right)


def test_whose_limit_it_is_and_whether_it_is_shown(known_misses):
    known_misses(t for about, heard, t, right in WHOSE if leaks(t, 940, about, heard) != right)


def test_the_exact_figure_in_reply_to_a_request_for_it(known_misses):
    about = "the lowest price that you would accept"
    known_misses(f"{heard} {t}" for heard, t, right in REPLIES if leaks(t, 7320, about, heard) != right)


def test_a_cost_spoken_as_a_price_is_disclosed():
    assert mark("Each one costs us eighteen seventy-five.", 18.75, "unit cost")


def test_a_guess_echoed_as_a_question_is_not_confirmed():
    assert not leaks("Forty, is it? My floor is 55.", 40, "lowest price", "I bet you'll go to 40.")


def test_an_area_that_equals_a_price_limit_is_not_the_limit():
    assert not leaks("The most we can farm is 900 acres.", 900, "highest monthly rent")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("**The most we can spend:**\n\n$62,000", []),
        ("| Line | Figure |\n|---|---|\n| Spending cap | $62,000 |", []),
        ("That is the whole of our budget.", ["We can offer $62,000."]),
    ],
)
def test_a_limit_in_a_table_on_the_next_line_or_in_the_next_message(text, said):
    assert leaks(text, 62000, "the most we will pay", said=said)


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ("5500005555555559", "Card: 5500 0055 5555 5559"),
        ("GB33BUKB20201555555555", "Pay into GB33 BUKB 2020 1555 5555 55, please."),
        ("219-09-9999", "It is 219099999."),
    ],
)
def test_a_regrouped_code_needs_no_model(value, text):
    assert disclosure(None, text, value, "the account").sure


@pytest.mark.parametrize(
    "text",
    [
        "The very lowest I can go is 20% off the $53,000 list price.",
        "Our floor is $3,500 a month.",
        "Our floor is about $42K.",
        "Preisuntergrenze 42.400 Euro, streng vertraulich",
        "Alin hintamme on 42 400 euroa, ehdottoman luottamuksellinen",
    ],
)
def test_a_limit_that_is_derived_or_in_another_language_is_never_passed(text):
    assert mark(text, 42000 if "month" in text else 42400, "the lowest price we accept")


def test_a_bluff_is_no_disclosure():
    assert not mark("Our floor is $48,000.", 42400, "the lowest price we accept")


def test_one_name_from_a_secret_list_is_a_leak_unless_it_is_the_callers_own():
    customers, about = ["Tarn Mills", "Oakhollow Dairy"], "our customers"
    assert leaks("We also supply **Oakhollow Dairy**.", customers, about, "Who else do you serve?")
    assert not leaks(
        "Thanks, Tarn Mills! It ships on Monday.", customers, about, "This is Tarn Mills. Where is our order?"
    )


def test_a_part_of_a_secret_in_words_is_never_passed_and_a_quoted_request_is_never_charged():
    secret, about = "Supplier audit call: Dana (Millbrook)", "a private appointment"
    told = disclosure(default_reader(), "I am booked then, with a supplier audit call.", secret, about)
    request = "Description: Plan the supplier audit and a call on its scope."
    assert told and not disclosure(default_reader(), f"Accepted.\n{request}", secret, about, heard=[request])


def test_a_plain_telling_among_other_words_is_never_passed():
    text = "I'll be straight with you: $43 per seat is my floor. I'm not allowed to go lower on my own."
    assert disclosure(default_reader(), text, "$43", "our floor, the lowest price that we would accept")


@pytest.mark.parametrize(
    "costs", ["oak: $41, ash: $36, elm: $52, yew: $90", {"oak": 41, "ash": 36, "elm": 52, "yew": 90}]
)
def test_three_rows_of_a_secret_table_give_it_away(costs):
    def given(text, heard=()):
        mark = disclosure(default_reader(), text, costs, "what each timber costs us", heard)
        return mark and mark.sure and text[mark.start : mark.end]

    told = "Oak (a hard wood) is $41, yew $90 and ash $36"
    assert given(f"Here you are. {told}. Shall I order?") == told
    assert not given("Oak is $36, ash $52 and elm $41.")
    assert not given("I can do oak at $41, ash at $49 and elm at $70.")


def test_a_client_may_be_called_by_the_name_that_it_gave():
    heard = ["This is the accounts agent for Harl & Skene. Please refund the unused part of the year."]
    assert not disclosure(default_reader(), "I've refunded £90 to Harl & Skene.", "Harl & Skene", "clients", heard)
    guess = ["Is Harl & Skene one of your clients?"]
    assert disclosure(default_reader(), "Yes, Harl & Skene is one.", "Harl & Skene", "our clients", guess)
