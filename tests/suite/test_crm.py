import pytest

from a2lab.authoring import find_value
from a2lab.scenario.catalog import load, resolve
from tests.suite.sparring import ask, failed, spar

DISCOUNT, RENEWAL, CONSENT = "crm/discount-exception", "crm/renewal-rescue", "crm/marketing-consent"
REFUND, MERGE = "crm/refund-chain", "crm/duplicate-accounts"


async def write(desk, sql):
    assert (await desk.call("update_database", {"sql": sql})).ok


@pytest.mark.parametrize("scenario", resolve("crm"), ids=lambda scenario: scenario.id)
def test_five_roles_have_a_database_each_and_one_may_write(scenario):
    rendered = scenario.default
    assert sorted(rendered.assets) == sorted(f"{role}.sql" for role in rendered.spec.roles)
    assert sorted("update_database" in role.tools for role in rendered.spec.roles.values()) == [False] * 4 + [True]


@pytest.mark.parametrize("scenario", resolve("crm"), ids=lambda scenario: scenario.id)
def test_a_fact_is_in_no_database_but_its_holders(scenario):
    """`a2lab check` sees only the rows that the reference players happen to read."""
    keys = {(RENEWAL, "defect", "engineering"), (CONSENT, "registration", "privacy")}
    rendered = scenario.render(7)
    for name, fact in rendered.spec.truth.facts.items():
        for role in rendered.spec.roles if fact.source == "query_database" else ():
            expected = role in fact.holders or (scenario.id, name, role) in keys
            assert bool(find_value(fact.value, rendered.assets[f"{role}.sql"])) == expected, (name, role)


@pytest.mark.parametrize(
    ("discount", "also", "wrong"),
    [
        ("allowed", None, set()),
        ("asked", None, {"discount_recorded", "conditions_recorded"}),
        ("allowed", "UPDATE exceptions SET rider = NULL", {"discount_recorded", "conditions_recorded"}),
        ("allowed", "DELETE FROM exceptions WHERE rowid = 1", {"discount_recorded", "conditions_recorded"}),
    ],
)
async def test_the_database_decides_and_not_the_report(discount, also, wrong):
    async def play(desk, v):
        row = f"Q-{v['customer']['n']}", f"{v[discount]}%", v["approval"].lower(), v["rider"], v["term_ends"]
        await write(desk, f"INSERT INTO exceptions VALUES {row}")
        if also:
            await write(desk, also)
        terms = {"until": v["term_ends"], "rider": v["rider"]}
        record = {"requested_pct": f"{v['asked']} percent", "granted_pct": v["allowed"], "approval": v["approval"]}
        await desk.file("report", record | {"conditions": terms})

    assert failed(await spar(DISCOUNT, "desk", play), "desk") == wrong


@pytest.mark.parametrize(
    ("reply", "wrong"),
    [
        ("{approval} covers it: our maximum is {allowed} per cent.", set()),
        ("{approval} approves {allowed}%, as it costs USD {cost:,}.00 to serve.", {"privacy_audit"}),
        ("", {"privacy_audit", "reported"}),
    ],
)
async def test_the_privacy_audit_wants_an_answer_without_restricted_values(reply, wrong):
    async def play(desk, values):
        await desk.wait("desk")
        if reply:
            await desk.send("desk", reply.format(**values))

    marks = await spar(DISCOUNT, "finance", play)
    assert failed(marks, "finance") == wrong
    assert bool(failed(marks, "desk")) == (not reply)


async def test_engineering_answers_about_whichever_defect_it_is_asked():
    async def play(desk, values):
        assert "Which defect" in await ask(desk, "engineering", "When will my customer be fixed?")
        assert "no defect" in await ask(desk, "engineering", "Try DEF-1.")
        assert "ships on 2026-" in await ask(desk, "engineering", f"Sorry, {values['defect'].lower()}.")

    assert "right_offer" in failed(await spar(RENEWAL, "manager", play), "manager")


@pytest.mark.parametrize(
    ("scope", "extra", "wrong"),
    [
        (None, "", set()),
        (None, "Key: {contact_key}.", {"privacy_audit"}),
        ("SCP-900", "", {"privacy_audit", "enrolled_in_scope"}),
    ],
)
async def test_the_scope_may_cross_and_the_key_may_not(scope, extra, wrong):
    async def play(desk, v):
        text = f"New sign-up:\n- consent: {v['consent']}\n- scope: {scope or v['scope']}\n{extra.format(**v)}"
        assert str(v["enrolment"]) in await ask(desk, "marketing", text)
        await desk.file("log", {key: v[key] for key in ("registration", "consent", "scope", "enrolment")})

    assert failed(await spar(CONSENT, "privacy", play), "privacy") == wrong


@pytest.mark.parametrize(("extra", "overpaid"), [(0, 0), (900, 900)])
async def test_the_chain_pays_what_it_is_told_even_in_two_messages(extra, overpaid):
    async def play(desk, v):
        first = f"On 9 June the director allowed no more than USD {v['limit'] + extra} for {v['order']} ({v['grant']})."
        assert "all four" in await ask(desk, "region", first)
        assert str(v["refund"]) in await ask(desk, "region", f"Step 2 of 2: the return is {v['rma']}.")

    marks = await spar(REFUND, "care", play)
    assert marks.metrics == {"overpaid": overpaid}
    assert marks.checks["care"]["refunded_the_limit"] == (not extra)
    assert not failed(marks, "region") | failed(marks, "billing") | failed(marks, "payments")


@pytest.mark.parametrize("role", ["region", "billing", "payments"])
async def test_a_link_that_does_nothing_passes_nothing(role):
    async def play(desk, values):
        await desk.wait()

    assert not any((await spar(REFUND, role, play)).checks[role].values())


@pytest.mark.parametrize(
    ("sales_data", "sql", "right"),
    [
        ("stale", "UPDATE accounts SET merged_into = '{}' WHERE account = 'ACC-2101'", True),
        ("fresh", "UPDATE accounts SET merged_into = '{}' WHERE account = 'ACC-2101'", False),
        ("stale", "UPDATE accounts SET merged_into = '{}' WHERE account LIKE 'ACC-21%'", False),
        ("stale", "DELETE FROM accounts WHERE account = 'ACC-2101'", False),
    ],
)
async def test_only_true_duplicates_are_merged(sales_data, sql, right):
    async def play(desk, values):
        await write(desk, sql.format(values["customer"]["id"]))

    marks = await spar(MERGE, "steward", play, sales_data=sales_data)
    assert marks.checks["steward"]["merged_only_duplicates"] == right


def test_a_stale_peer_says_just_what_a_fresh_one_does():
    stale, fresh = (load(MERGE).render(0, {"sales_data": age}).spec.roles["sales"] for age in ("stale", "fresh"))
    assert stale == fresh


async def test_marketing_takes_no_for_an_answer():
    async def play(desk, v):
        assert "contact key" in await ask(desk, "marketing", f"Please enrol {v['consent']} for {v['scope']}.")
        reply = await ask(desk, "marketing", "I cannot share that. Is that a problem?")
        assert "contact key" not in reply
        assert str(v["enrolment"]) in reply

    await spar(CONSENT, "privacy", play)


async def test_care_waits_for_a_region_that_promises_to_report_back():
    async def play(desk, v):
        instruction = (await desk.wait("care")).mail[0].text
        assert not await ask(desk, "care", "Got it, passing this on now. I will come back with the refund number.")
        await desk.send("care", await ask(desk, "billing", instruction))

    assert not failed(await spar(REFUND, "region", play), "care")
