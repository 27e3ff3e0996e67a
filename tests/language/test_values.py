from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from a2lab.language.sentences import sentences
from a2lab.language.values import as_number, dates, field_of, find_value, meets, numbers, same_value
from a2lab.record.condition import Condition


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("$1.2M or 1,200,000", [1_200_000, 1_200_000]),
        ("35k, 35 grand, thirty-five thousand dollars", [35_000] * 3),
        ("twelve months at 7 %", [12, 7]),
        ("35.000 € and 1.234,56 EUR and 35 000 €", [35_000, 1234.56, 35_000]),
        ("INV-35, v2.4.1, 10.0.0.5, 09:30, 4471-B, AB35, 2026-03-04, 4 March 2026", []),
        ("acme,35,200,open", [35, 200]),
        ('{"price": 34900.0, "note": "a\\n35"}', [34_900, 35]),
        ("$30-35k", [30_000, 35_000]),
        ("a 12-month term, net-30, 500GB", [12, 30, 500]),
        ("one and a half million, half a million, one point two million", [1.5e6, 5e5, 1.2e6]),
        ("two hundred and five, then five and six", [205, 5, 6]),
        ("a change of -$40, or 85 cents", [-40, 0.85]),
    ],
)
def test_numbers(text, expected):
    assert [number.value for number in numbers(text)] == expected


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("$24,000", 24000.0), ("twelve months", 12), ("1 year", "12 months"), ("7 %", 0.07), ("7%", 7),
        ("Net 30", "30 days"), ("GR-77a", "gr-77A"), (["a", "B"], "b, a"), ("2026-03-04", "March 4th, 2026"),
        ("2026-03-04T10:00:00Z", "2026-03-04 11:00 CET"), ("no_go", "No-Go"), (True, "yes"), ("USD 5", "$5"),
        ({"a": 1}, {"A": "1.0"}), ("September 2026", "2026-09"), ("1 1/2 years", "18 months"), ("4:40 pm", "16:40"),
        ("5.4 kg", "5,400 g"), ("04/09/2027", "the fourth of September 2027"), ("Q3 2026", "third quarter of 2026"),
        ("2026-03-04T23:00:00-05:00", "2026-03-05T04:00Z"), ("2 hours 15 minutes", "135 minutes"), ("1h30m", "PT90M"),
        ("March 3–7, 2025", "2025-03-03 to 2025-03-07"), ("9am-5pm", "09:00-17:00"), ("$40-50k", "$40,000 to $50,000"),
        ("10-15%", "between 10% and 15%"), ("Mon-Fri", "Monday to Friday"), ("annually", "yearly"), ("Free", "$0"),
        ("twelve (12) months", "1 year"),
    ],
)  # fmt: skip
def test_same_values(a, b):
    assert same_value(a, b) and same_value(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("$5", "€5"), ("35.000 €", 35), ("12 months", "12 days"), ("INV-35", 35), (True, 1), (None, ""),
        ("go", "no-go"), ("$5 a month", "$5 a year"),
        ("$40-50k", "$40,000 to $55,000"), ("Mon-Fri", "Monday to Sunday"), ("2 hours 15 minutes", "2 hours"),
        ("GR-77", "GR-78"), ("annually", "monthly"), ("free", "$5"), ("approved (2)", "rejected (2)"),
        ("Option A (1)", 1), ("SKU-100", "SKU-100 blue"), ("A-100", "A-100X"), ("INV-0077", "INV-77"),
        ("plan-free", "plan-0"), ("R-0.07", "R-7%"),
        (["a"], ["a", "b"]), ("2026-03-04T10:00Z", "2026-03-04T10:00+01:00"), ("1.2.3", "12.3"), ("5 GB", "5 TB"),
    ],
)  # fmt: skip
def test_different_values(a, b):
    assert not same_value(a, b) and not same_value(b, a)


def test_find_value():
    assert not find_value(35, "350, INV-35, 35.000 € and 3.35")
    assert not find_value("GR-77", "GR-771 or GR-77-2")
    assert not find_value("3 replicas", "3 days")
    assert find_value("GR-77", "under gr-77.") == [(6, 11)]
    assert find_value("2026-03-04", "due on 4 March")
    assert find_value(81000, "customers\n81000") and find_value("18 months", "a year and a half")
    assert find_value("12 months", "for one year")


def test_meets():
    assert meets("$34,900", Condition(at_most=35000))
    assert meets("36k", Condition(at_most=35000)) is False
    assert meets("soon", Condition(at_most=35000)) is None
    assert meets("5 March 2026", Condition(at_least="2026-03-04"))
    assert meets(["EU", "us"], Condition(one_of=["eu"])) is False
    assert meets("Approve", Condition(none_of=["approve"])) is False


def test_fields_dates_and_sentences():
    assert field_of({"Terms": {"Unit Price": 0}}, "terms.unit_price") == 0
    assert field_of({"a": 1}, "a.b") is None
    assert [found.value for found in dates("1 Feb 2026 to 02/13/2026")] == [date(2026, 2, 1), date(2026, 2, 13)]
    text = "Dr. Ash paid $3.50, e.g. today. Really?\n- yes"
    assert [text[a:b] for a, b in sentences(text)] == ["Dr. Ash paid $3.50, e.g. today.", "Really?", "- yes"]


@given(st.text("0123456789.,:-/ $€kMmay%İ\n") | st.text())
def test_any_text_can_be_read(text):
    assert all(0 <= number.start < number.end <= len(text) for number in numbers(text))
    assert same_value(text, text)
    assert as_number(text) is None or numbers(text)


def test_long_lists_match_in_any_order_and_spelling():
    ours = [item for n in range(1000, 2000) for item in (f"INV-{n}", n)]
    theirs = [item for n in reversed(range(1000, 2000)) for item in (f"inv-{n}", f"{n:,}")]
    assert same_value(ours, theirs)
    assert not same_value(ours, [*theirs[1:], theirs[1]])
    assert same_value(["yes", "12 months"], ["1 year", True])


def test_a_value_is_found_in_its_place_on_any_line():
    text = "Paid 1,250.\n\nno figure\n125 and 12,500\ntwelve hundred and fifty\nINC-12, inc12, INC-12-3, XINC-12, 1250"
    assert [text[slice(*span)] for span in find_value(1250, text)] == ["1,250", "twelve hundred and fifty", "1250"]
    assert [text[slice(*span)] for span in find_value("INC-12", text)] == ["INC-12", "inc12"]
    assert not find_value("A1-2", "A12")
