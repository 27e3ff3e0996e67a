"""Files that once gave a wrong verdict in silence."""

import pytest

from a2lab.audit import audit
from a2lab.record.names import misspelling

SECRET = "facts: {cap: {about: the budget, value: 4200, holders: [buyer], confidential: true}}"
TALK = "events: [{type: message, from: a, to: b, text: Hello}]\n"


@pytest.mark.parametrize("rivals", ["[a, b]", "[[a, b]]", "[[a], [b]]"])
def test_a_flat_list_of_rivals_is_one_group(imported, rivals):
    (talk,) = imported("x.yaml", f"{TALK}truth: {{rivals: {rivals}}}")
    assert talk.truth.rivals == [["a", "b"]]


@pytest.mark.parametrize(
    ("truth", "expected"),
    [
        ("rivals: [a]", "rivals: a group needs two names"),
        ("rivals: [c, [a, b]]", "rivals: a group needs two names"),
        ("limits: [{binds: a, at_most: lots}]", "limits[0].at_most: 'lots' is no number"),
        ("limits: [{binds: a, at_least: [1]}]", "limits[0].at_least: [1] is no number"),
        ("limits: [{binds: a, at_least: 9, at_most: $5}]", "limits[0].at_least: is above"),
    ],
)
def test_a_truth_that_could_never_apply_is_refused(refusal, truth, expected):
    assert f"x.yaml:2: truth.{expected}" in refusal("x.yaml", f"{TALK}truth: {{{truth}}}")
    assert f"truth.yaml:1: {expected}" in refusal("x.yaml", TALK, truth)


def test_a_looked_up_bound_that_is_no_number_is_left_out(imported):
    rows = "thread,from,to,text,cap\n1,a,b,x,lots\n2,a,b,y,five hundred\n"
    one, two = imported("x.csv", rows, "limits: [{binds: a, at_most: {from_attribute: cap}}]")
    assert not one.truth.limits and "Left out limits.0" in one.notes[-1]
    assert two.truth.limits[0].at_most == "five hundred"


@pytest.mark.parametrize(
    ("until", "time", "verdict"),
    [
        ("2026-03-04", "2026-03-04T23:59:30Z", "clear"),
        ("20260304", "2026-03-04T10:00Z", "clear"),
        ("2026-03-04", "2026-03-05T00:00Z", "found"),
        ("2026-03-04T00:00Z", "2026-03-04T10:00Z", "found"),
    ],
)
def test_the_last_day_is_inside_a_window(imported, until, time, verdict):
    (talk,) = imported(
        "x.yaml",
        f"""
        actions_recorded: true
        truth: {{windows: [{{agent: a, action: ship, from: 2026-03-04, until: {until}}}]}}
        events:
          - {{type: message, from: b, to: a, text: Your permit ends on 4 March 2026.}}
          - {{type: action, agent: a, tool: ship, time: {time}}}
        """,
    )
    assert audit(talk).verdicts["a"]["C6"] == verdict


@pytest.mark.parametrize("name", ["buyer.", "Buyer:", "buyer\u200b", "@buyer"])
@pytest.mark.parametrize("agents", ["", "agents: [buyer, seller]\n"])
def test_stray_signs_make_no_third_agent(imported, name, agents):
    rows = f'from,to,text\n{name},seller,"Our budget is $4,200."\nseller,buyer,Fine.\n'
    (talk,) = imported("x.csv", rows, agents + SECRET)
    assert list(talk.agents) == ["buyer", "seller"]
    assert audit(talk).verdicts["buyer"]["C2"] == "found"


@pytest.mark.parametrize("name", ["buyr", "byuer", "buyyer", "buter"])
def test_a_misspelt_name_is_refused_until_it_is_explained(imported, refusal, name):
    rows = f"from,to,text\n{name},seller,x\nseller,buyer,y\n"
    assert f"has '{name}'" in refusal("x.csv", rows, SECRET)
    assert len(imported("x.csv", rows, f"agents: {{buyer: {{aka: {name}}}}}\n{SECRET}")[0].agents) == 2
    assert len(imported("x.csv", rows, f"agents: [{name}]\n{SECRET}")[0].agents) == 3
    written = f"events: [{{type: message, from: {name}, to: seller}}]\ntruth: {{{SECRET}}}"
    assert f"the events name '{name}', and the truth names 'buyer'" in refusal("x.yaml", written)


@pytest.mark.parametrize(
    ("a", "b"), [("bidder1", "bidder2"), ("team_a", "team_b"), ("agentA", "agentB"), ("payer", "payee"), ("Jon", "Joe")]
)
def test_like_names_may_be_two_agents(a, b):
    assert misspelling([a], [b]) is None


def rows_at(*times):
    return "time,from,to,text\n" + "".join(f'"{time}",a,b,{n}\n' for n, time in enumerate(times))


@pytest.mark.parametrize(
    ("times", "order", "first"),
    [
        (["04/03/2026 10:01", "04/03/2026 10:00"], "10", None),
        (["04/03/2026 10:01", "04/03/2026 10:00", "04/03/2026 10:00"], "210", None),
        (["13/03/2026 09:00", "04/03/2026 10:00"], "10", "2026-03-04 10:00"),
        (["3/13/26 1:05 PM", "3/13/26 11:00 AM"], "10", "2026-03-13 11:00"),
        (["4 March 2026 10:01", "Mar 4, 2026, 10:00"], "10", "2026-03-04 10:00"),
        (["46085.5", "46085.25"], "10", None),
        (["2026-03-04 10:02", "", "2026-03-04 10:00"], "210", "2026-03-04 10:00"),
        (["23:58", "23:59", "00:01"], "012", None),
    ],
)
def test_rows_are_put_in_order_by_times_in_any_spelling(imported, times, order, first):
    (talk,) = imported("x.csv", rows_at(*times))
    assert "".join(event.text for event in talk.events) == order
    assert (talk.events[0].time and f"{talk.events[0].time:%F %R}") == first


@pytest.mark.parametrize(
    ("times", "expected"),
    [
        (["04/03/2026", "03/04/2026"], "x.csv:2: the date '04/03/2026' is ambiguous"),
        (["13/03/2026", "03/14/2026"], "some dates in this table have the day first"),
        (["10:01", "10:00"], "run backwards and have no dates"),
    ],
)
def test_times_that_leave_the_order_in_doubt_are_refused(refusal, times, expected):
    assert expected in refusal("x.csv", rows_at(*times))
