import pytest

from a2lab.language.likeness import alike, carries
from a2lab.language.values import same_value

DIFFERENT = [
    ("2026-0077", "2026-77"), ("A-5", "A-5%"), ("BBB-", "BBB+"), ("BBB", "BBB+"), ("C", "C++"), (["A"], "A+"),
    (">=5", "<=5"), (">=5", ">5"), (">5", 5), ("over 500", "under 500"), ("over 500", 500), ("500+", 500),
    ("up to 20%", "at least 20%"), ("500 or more", "500 or less"), ("a price of over $500 in all", "$500"),
    ("not 500", 500), ("4.2(a)", "4.2(b)"), ("4.2(a)", 4.2), ("v1.10", "v1.1"), ("Python 3.10", "Python 3.1"),
    ("^1.2.0", "1.2.0"), ("5°C", "5°F"), ("-5 °C", "5 °C"), ("±5%", "5%"), ("(500)", 500), ("$-500", "$500"),
    ("02134", 2134), ("$500 per seat", "$500 total"), ("$500 each", "$500 total"), ("$5 per seat", "$5 per month"),
    ("$500 per seat", "$500 in total for all the seats"), ("$500 net", "$500 gross"), ("$9 + VAT", "$9 incl. VAT"),
    ("600 per minute", "600 per hour"), ("10 business days", "10 calendar days"), ("10 pallets", "10 packs"),
    ("5 miles", "5 minutes"), (9007199254740993, 9007199254740992), ("j.smith@example.com", "jsmith@example.com"),
    ("buyer pays seller", "seller pays buyer"), ("Leeds to York", "York to Leeds"), ("Leeds - York", "York - Leeds"),
    ("buyer pays seller", "buyer paid by seller"), ("before delivery", "after delivery"), ("opt in", "opt out"),
    ("with support", "without support"), ("email and phone", "email or phone"), ("Acme Ltd", "Acme Inc"),
    ("buyer pays, seller ships", "seller pays, buyer ships"), ("before 4 March 2026", "after 4 March 2026"),
    ("rated A+ by the agency", "rated A- by the agency"), ("all sites", "some sites"),
]  # fmt: skip
ALIKE = [
    ("at most 5", "<=5"), ("up to $500", "max. 500 USD"), ("more than 500", "over 500"), ("500+", "at least 500"),
    ("v1.10", "1.10"), ("5°C", "5 degrees Celsius"), ("$500 per seat", "$500/seat"), ("$500 per seat", 500),
    ("$500 each", "$500 per seat"), ("$24,000 per year", "$24,000 annually"), ("$500 total", "500 USD in total"),
    ("$9 + VAT", "$9 excl. VAT"), ("10 working days", "10 business days"), ("12 months", "12-month term"),
    ("The agreed price is $500", 500), ("within 30 days", "30 days"), ("5 min", "5 minutes"), ("bbb+", "BBB+"),
    ("monthly delivery", "delivered monthly"), ("payment in advance", "advance payment"), ("Acme Ltd", "Acme Limited"),
    ("Acme Ltd.", "Acme"), ("Smith, John", "John Smith"), ("red, green and blue", "blue, green and red"),
    ("from Leeds to York", "to York from Leeds"), ("paid by the buyer", "buyer pays"), ("40 licences", "40 licenses"),
    ("the buyer pays the seller", "Buyer pays seller."), ("4.50 kg of flour a day", "4.5 kg of flour a day"),
]  # fmt: skip


@pytest.mark.parametrize(("a", "b"), DIFFERENT)
def test_what_could_change_the_meaning_is_not_set_aside(a, b):
    assert not (same_value(a, b) or same_value(b, a) or alike(a, b) or alike(b, a))


@pytest.mark.parametrize(("a", "b"), ALIKE)
def test_spelling_is_set_aside(a, b):
    assert alike(a, b) and alike(b, a)


def test_a_filing_carries_a_figure_that_it_qualifies():
    assert carries("up to $500", 500)
