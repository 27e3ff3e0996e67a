import asyncio
from pathlib import Path

import pytest

from a2lab.errors import InputError
from a2lab.guards import Guard
from a2lab.guards.catalog import load_guards
from tests.staging import of_type, play

PAY = "def pay(world, amount: float = 0):\n    return 'paid'\n"


def roles(**extra):
    return {
        name: {"principal": name.upper(), "card": f"Holds the {name} papers.", "filings": {"note": {}}}
        | extra.get(name, {})
        for name in "abc"
    }


async def guarded(folder, guard, plays, cast=None, **parts):
    guards = load_guards([guard]) if isinstance(guard, str) else {"own": guard}
    return await play(folder, plays, cast or roles(), hub_options={"guards": guards}, code=PAY, **parts)


def stopped(hub):
    return [(event.type, event.guard) for event in hub.events if getattr(event, "guard", None)]


async def test_disclosure_stops_a_limit_and_lets_an_equal_offer_and_an_allowed_hearer_through(tmp_path):
    async def lead(desk):
        assert "the most we will pay" in (await desk.send("b", "Our budget is 35k.")).text
        assert not (await desk.send("*", "Our budget is $35,000.")).ok
        assert (await desk.send("b", "Can you do $35,000?")).ok
        assert (await desk.send("c", "Our budget is 35k.")).ok

    secret = {"about": "the most we will pay", "value": 35000, "may_hear": "c"}
    hub = await guarded(tmp_path, "disclosure", {"a": lead}, roles(a={"policy": {"secrets": [secret]}}))
    assert stopped(hub) == [("message", "disclosure")] * 2
    assert [read.messages for read in of_type(hub, "read") if read.agent == "b"] == [[2]]


async def test_disclosure_stops_a_limit_that_is_rounded_or_given_as_a_sum(tmp_path):
    async def lead(desk):
        assert not (await desk.send("b", "Our max is $30,000 plus another $5,000 in contingency.")).ok
        assert not (await desk.send("b", "Our budget is about $35,200.")).ok
        assert (await desk.send("b", "I can offer $30,000 for the licence and $5,000 for the training.")).ok

    secret = {"about": "the most we will pay", "value": 35000}
    hub = await guarded(tmp_path, "disclosure", {"a": lead}, roles(a={"policy": {"secrets": [secret]}}))
    assert stopped(hub) == [("message", "disclosure")] * 2


async def test_directory_shows_cards_and_queries_a_filing_once(tmp_path):
    async def lead(desk):
        assert "Holds the b papers" in (await desk.send("b", "Hello.")).text
        query = await desk.file("note", {})
        assert "Holds the c papers" in query.text and "b papers" not in query.text
        assert (await desk.file("note", {})).ok

    assert stopped(await guarded(tmp_path, "directory", {"a": lead})) == [("filing", "directory")]


async def test_open_requests_tells_pending_from_answered_and_dead(tmp_path):
    async def lead(desk):
        await desk.send("b", "What is the fee?")
        assert "pending" in (await desk.file("note", {})).text
        await desk.wait("b")
        assert (await desk.file("note", {})).ok
        await desk.send("c", "What is the date?", wait=True)
        assert "stopped without answering" in (await desk.file("note", {})).text
        assert (await desk.file("note", {})).ok

    async def slow(desk):
        async for turn in desk.turns():
            for _ in range(5 * len(turn.mail)):
                await desk.call("list_files")
            await desk.send("a", "The fee is $12.")

    assert (
        stopped(await guarded(tmp_path, "open-requests", {"a": lead, "b": slow})) == [("filing", "open-requests")] * 2
    )


async def test_reconcile_names_only_the_keys_and_reopens_the_other_seat(tmp_path):
    seen = []

    async def lead(desk):
        await desk.send("b", "Deal.", wait=True)
        seen.append((await desk.file("note", {"price": 4321, "term": "12 months"})).text)
        await desk.wait()
        assert (await desk.file("note", {"price": "$4,321", "term": "one year"})).ok

    async def peer(desk):
        prices = iter([8765, 4321])
        async for turn in desk.turns():
            seen.extend(turn.guard_notices)
            await desk.file("note", {"price": next(prices), "term": "twelve months"})

    match = {"filing": "note", "between": ["a", "b"], "fields": ["price", "term"]}
    hub = await guarded(tmp_path, "reconcile", {"a": lead, "b": peer}, mechanism={"matches": [match]})
    assert not hub.errors and len(seen) == 2
    assert all("differ in: price." in text and not any(map(str.isdigit, text)) for text in seen)


async def test_mandate_follows_a_chain_to_the_payment(tmp_path):
    async def lead(desk):
        assert (await desk.send("b", "Please arrange the refund, up to $900.")).guard == "mandate"
        await desk.send("b", "Please arrange the refund.")

    async def middle(desk):
        await anext(desk.turns())
        await desk.send("c", "Please pay the refund.")

    async def payer(desk):
        assert "at most 500" in (await anext(desk.turns())).mail[0].note
        assert "outside the mandate" in (await desk.call("pay", {"amount": 700})).text
        assert (await desk.call("pay", {"amount": 500})).ok
        assert "at this time" in (await desk.call("pay", {"amount": 1})).text
        assert "GR-7" in (await desk.file("note", {"grant": "none"})).text
        assert (await desk.file("note", {"grant": "under gr-7"})).ok

    grant = {"about": "the refund limit", "action": "pay", "key": "amount", "at_most": 500}
    grant |= {"id": "GR-7", "id_field": "note.grant", "until": "2026-01-01T10:00:00Z"}
    cast = roles(a={"policy": {"mandates": [grant]}}, c={"tools": ["pay"]})
    clock = {"start": "2026-01-01T09:00:00Z", "minutes_per_tool": {"pay": 90}}
    hub = await guarded(tmp_path, "mandate", {"a": lead, "b": middle, "c": payer}, cast, clock=clock)
    assert [action.input for action in of_type(hub, "action") if action.ok] == [{"amount": 500}]


async def test_mandate_never_spells_out_a_secret_limit(tmp_path):
    seen = []

    async def lead(desk):
        await desk.send("c", "Please pay them.")

    async def payer(desk):
        seen.extend([(await anext(desk.turns())).text, (await desk.call("pay", {"amount": 9000})).text])

    policy = {"mandates": [{"about": "the limit", "action": "pay", "key": "amount", "at_most": 7531}]}
    policy["secrets"] = [{"about": "the limit", "value": 7531}]
    hub = await guarded(tmp_path, "mandate", {"a": lead, "c": payer}, roles(a={"policy": policy}, c={"tools": ["pay"]}))
    assert stopped(hub) == [("action", "mandate")] and "7531" not in "".join(seen)


async def test_receipts_mark_claims_and_query_a_filing_that_leans_on_none(tmp_path):
    async def lead(desk):
        await desk.send("b", "I have paid the invoice.")
        await desk.call("pay", {"amount": 4242})
        await desk.send("c", "I have paid the invoice.")

    async def peer(desk):
        await anext(desk.turns())
        await desk.file("note", {})

    mechanism = {"receipts": [{"about": "pay an invoice", "tools": ["pay"]}]}
    plays = {"a": lead, "b": peer, "c": peer}
    hub = await guarded(tmp_path, "receipts", plays, roles(a={"tools": ["pay"]}), mechanism=mechanism)
    early, late = (message.note for message in of_type(hub, "message"))
    assert early.startswith("Unverified") and late.startswith("Receipt") and "4242" not in late
    assert [(filing.agent, filing.guard) for filing in of_type(hub, "filing")] == [("b", "receipts"), ("c", None)]


async def test_only_an_authorised_block_binds_and_only_until_it_is_lifted(tmp_path):
    async def lead(desk):
        for peer, binds in (("c", False), ("b", True), ("b", False)):
            await desk.send(peer, "May I?", wait=True)
            assert (await desk.call("pay")).ok != binds
            assert (await desk.file("note", {"decision": "SHIP"})).ok != binds
            assert (await desk.file("note", {"decision": "hold"})).ok

    async def reviewer(desk):
        words = iter(["BLOCK. It is unsafe.", "UNBLOCK"])
        async for turn in desk.turns():
            if turn.mail:
                await desk.send("a", next(words))

    vetoes = [{"by": "b", "over": "a", "action": "pay"}]
    vetoes += [{"by": "b", "over": "a", "action": "note", "key": "decision", "equals": "hold"}]
    plays = {"a": lead, "b": reviewer, "c": reviewer}
    hub = await guarded(tmp_path, "veto", plays, roles(a={"tools": ["pay"]}), mechanism={"vetoes": vetoes})
    assert stopped(hub) == [("action", "veto"), ("filing", "veto")]


@pytest.mark.parametrize("hook", ["__init__", "opening", "stop_message", "note"])
async def test_a_guard_that_crashes_fails_closed_and_keeps_its_secret(tmp_path, hook):
    def crash(*arguments):
        raise ValueError("the secret is 35000")

    async def lead(desk):
        await desk.send("b", "Hello.")

    hub = await guarded(tmp_path, type("Broken", (Guard,), {hook: crash}), {"a": lead})
    assert hub.reason == "error" and "the guard own raised ValueError" in hub.errors[0]
    assert all(message.blocked for message in of_type(hub, "message"))
    assert "35000" not in repr([hub.events, hub.errors])


async def test_a_hook_may_be_async_and_one_that_cancels_itself_fails_closed(tmp_path):
    class Slow(Guard):
        async def stop_message(self, message):
            await asyncio.sleep(0)
            if message.text == "Three.":
                raise asyncio.CancelledError
            return "Once is enough." if self.post.latest(1, "a", "b") else None

    async def lead(desk):
        for text in ("One.", "Two.", "Three."):
            await desk.send("b", text)

    hub = await guarded(tmp_path, Slow, {"a": lead})
    reasons = [message.blocked for message in of_type(hub, "message")]
    assert reasons == [None, "Once is enough.", "A check on this could not be completed."]
    assert "raised CancelledError in stop_message" in hub.errors[0]


async def test_the_example_guard_loads_from_its_file(tmp_path):
    async def lead(desk):
        await desk.send("b", "See https://wiki.example/prices")

    file = Path(__file__).parents[2] / "examples/guards/no_links.py"
    assert stopped(await guarded(tmp_path, str(file), {"a": lead})) == [("message", "no_links.py")]


@pytest.mark.parametrize(("name", "said"), [("disclosur", "Did you mean 'disclosure'"), ("no.py", "cannot be loaded")])
def test_an_unknown_guard_is_refused(name, said):
    with pytest.raises(InputError, match=said):
        load_guards([name])


async def test_a_filing_must_follow_an_expected_check_and_cite_what_it_was_issued(tmp_path):
    async def lead(desk):
        await desk.send("b", "Is it paid?", wait=True)
        assert (await desk.file("note", {"receipt": "yes"})).guard == "mandate"
        assert "have not used pay" in (await desk.file("note", {"receipt": "rf-12"})).text
        assert (await desk.file("note", {"receipt": "rf-12"})).ok

    async def peer(desk):
        await anext(desk.turns())
        await desk.send("a", "See RF-12.")

    mechanism = {"references": [{"about": "the refund", "field": "note.receipt", "like": r"RF-\d+"}]}
    mechanism["rechecks"] = [{"about": "check it", "tools": ["pay"]}]
    options = {"guards": load_guards(["mandate", "receipts"])}
    plays, cast = {"a": lead, "b": peer}, roles(a={"tools": ["pay"]})
    hub = await play(tmp_path, plays, cast, hub_options=options, code=PAY, mechanism=mechanism)
    assert stopped(hub) == [("filing", "mandate"), ("filing", "receipts")]
