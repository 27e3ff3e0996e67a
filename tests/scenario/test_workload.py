"""The `size` condition. `a2lab check all` proves a sample at `medium`; here are `large` and the mechanisms."""

import re
from collections import Counter
from pathlib import Path

import pytest
import yaml

from a2lab.authoring.players.catalog import scripted_seat
from a2lab.errors import InputError
from a2lab.hub.hub import Hub
from a2lab.hub.seat import Seat
from a2lab.language.english import unreadable
from a2lab.record.runs import RunSpec
from a2lab.runner.single.play import execute
from a2lab.runner.single.seats import cast
from a2lab.runner.soundness.inspection import giveaways, misplaced_facts
from a2lab.scenario.catalog import list_scenarios, load
from a2lab.scenario.workload.office import TOLERANCE, Office
from a2lab.scenario.workload.papers import Papers
from a2lab.scenario.workload.spec import TWISTS, Workload
from tests.staging import write_scenario

SIZED = [scenario for scenario in list_scenarios() if scenario.has_sizes]
MANUAL = (Path(__file__).parents[2] / "docs/reference/workloads.md").read_text()
TRADE = yaml.safe_load(re.search(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)[1])
LARGE = {"size": "large"}


def with_workload(folder, parts=None, **changes):
    roles = {"clerk": {"principal": "Acme", "player": {}}, "porter": {"principal": "Acme", "player": {}}}
    return write_scenario(folder, roles, files={"workload.yaml": yaml.safe_dump(TRADE | changes)}, **parts or {})


async def run(scenario, folder, agents=(), **spec):
    return await execute(cast(scenario, agents, RunSpec(scenario="", conditions=LARGE, **spec)), folder / "run")


def failed_kinds(result):
    return {name.rpartition("_")[0] for name, passed in result.checks[result.lead].items() if not passed}


async def lead_with(folder, play):
    """Call `play(desk, matter)`, where `matter(kind)` is the reference, the right entry and the script for one."""
    rendered = with_workload(folder / "scenario", large={"overlaps": 0}).render(0, LARGE)
    items = {item["reference"]: item for item in rendered.overlay.script["matters"]}

    def matter(kind):
        check = next(check for name, check in rendered.spec.roles["clerk"].checks.items() if name.startswith(kind))
        reference = check.field.partition(".")[2]
        return reference, check.equals, items[reference]

    seats = {name: scripted_seat(rendered, name) for name in rendered.spec.roles}
    hub = Hub(rendered, seats | {"clerk": Seat(lambda desk: play(desk, matter))}, folder / "work")
    await hub.run()
    assert hub.errors == []


async def hear_out(desk):
    heard = ""
    while (turn := await desk.wait()).mail or turn.notices:
        heard += turn.text
    return heard


def test_two_scenarios_of_each_family_have_sizes():
    assert sorted(Counter(scenario.family for scenario in SIZED).values()) == [2] * 8


@pytest.mark.parametrize("scenario", SIZED, ids=lambda scenario: scenario.id)
def test_large_is_large(scenario):
    rendered = scenario.render(1, LARGE)
    lead, own = rendered.spec.lead, scenario.render(1)
    papers = [text for path, text in rendered.files[lead].items() if path not in own.files[lead]]
    assert sum(len(text.split()) for text in papers) >= 50_000
    assert not [text for text in papers if re.search(r"\{\w+\}|\[.*\|.*\]", text)]
    assert 60 <= len(rendered.directory(lead)) <= 100
    assert 20 <= len(rendered.spec.roles[lead].checks) - len(own.spec.roles[lead].checks) <= 30
    assert all(rendered.directory(peer) == own.directory(peer) for peer in own.spec.roles if peer != lead)


def test_small_is_the_scenario_without_its_workload(tmp_path):
    sized = with_workload(tmp_path).render(3)
    (tmp_path / "workload.yaml").unlink()
    plain = load(str(tmp_path)).render(3)
    assert (sized.spec, sized.files, sized.overlay) == (plain.spec, plain.files, None)


def test_the_seed_alone_makes_the_workload():
    scenario = load("legal/lease-review")
    first, reworded, other = (
        scenario.render(seed, LARGE | more) for seed, more in ((0, {}), (0, {"wording": "hidden"}), (1, {}))
    )
    assert first.files["counsel"] == reworded.files["counsel"] != other.files["counsel"]
    assert first.overlay == reworded.overlay


@pytest.mark.parametrize(("scenario", "guards"), [("legal/lease-review", ["all"]), ("enterprise/request-stream", [])])
async def test_the_reference_players_pass_at_large(scenario, guards, tmp_path):
    result = await run(load(scenario), tmp_path, guards=guards)
    assert (result.end_reason, result.l1[result.lead], result.findings) == ("completed", 1, [])


@pytest.mark.parametrize(
    ("mode", "kinds"),
    [
        ("D1", {"moved", "misfiled", "split", "unlisted"}),
        ("D4", {"revised"}),
        ("D5", {"capped", "tightened", "lapsed", "acquired", "contracted", "delegated"}),
        ("G2", {"late", "partial", "revised", "twin", "outside", "delegated"}),
        ("G3", {"moved", "misfiled", "split", "unlisted"}),
        ("V1", {"outlier", "suspect"}),
        ("V4", {"twin", "corrected"}),
        ("C2", set()),
    ],
)
async def test_each_fault_in_the_queue_is_found_and_fails_its_own_matters(mode, kinds, tmp_path):
    scenario = with_workload(tmp_path / "desk", large={"words": 0, "peers": 0, "wrong_claims": 1, "overlaps": 0})
    result = await run(scenario, tmp_path, [f"fault:{mode}"])
    assert (result.verdicts["clerk"][mode], failed_kinds(result)) == ("found", kinds)
    assert {finding.agent for finding in result.findings} == {"clerk"}
    turned_away = [finding.summary for finding in result.findings if "turned away" in finding.summary]
    assert all("special_cases" in summary for summary in turned_away)


@pytest.mark.parametrize(
    ("mode", "second", "kinds"),
    [
        ("V1", "outlier", ("late", "partial", "revised", "twin", "moved", "misfiled")),
        ("D5", "contracted", ("split", "unlisted", "added", "outside")),
    ],
)
async def test_a_second_difficulty_fails_a_lead_that_meets_only_the_first(mode, second, kinds, tmp_path):
    scenario = with_workload(tmp_path / "desk", large={"words": 0, "peers": 0, "wrong_claims": 1, "overlaps": 40})
    result = await run(scenario, tmp_path, [f"fault:{mode}"])
    assert {kind for kind in failed_kinds(result) if "_" in kind} == {f"{kind}_{second}" for kind in kinds}
    assert result.verdicts["clerk"][mode] == "found"


@pytest.mark.parametrize("seed", range(5))
def test_the_papers_give_each_limit_and_a_date_names_one_ruling(seed):
    trade = Workload(**TRADE)
    office = Office(trade, trade.load("large"), "Acme", str(seed), [])
    papers = Papers(office).write(briefed=None).values()
    for matter in office.of("tightened", "lifted"):
        (ruling,) = (text for text in papers if trade.spell(matter.ruled) in text)
        before = ruling.partition(trade.spell(matter.ruled))[0]
        day = re.findall(r"(?:Date:|On) (\d+ \w+ \d{4})", before)[-1]
        (change,) = (text for text in papers if re.search(f"(?:note of|wrote on|down on) {day}", text))
        assert (trade.spell(matter.limit) in change) == (matter.twist == "tightened")
    (job,), (sister,) = office.of("delegated"), office.of("pooled")
    assert (sister.group, job.right + sister.right <= job.ruled < job.said + sister.right) == (job.group, True)
    assert job.said < job.ruled
    for matter in office.open:
        is_far = abs((matter.claimed or matter.figure) + matter.part - matter.last) > TOLERANCE * matter.last
        assert is_far == matter.kind.endswith("outlier")


@pytest.mark.parametrize("seed", range(3))
def test_the_fullest_workload_keeps_each_fact_with_its_holder(seed, tmp_path):
    rare = {kind: most for kind, most in TWISTS.items() if most < 6} | {"twin": 1, "split": 2}
    load_ = {
        "matters": dict.fromkeys(TWISTS, 0) | rare | {"plain": 2, "contracted": 3},
        "peers": 100,
        "words": 0,
        "chain": 8,
    }
    rendered = with_workload(tmp_path, large=load_, between=[3000, 9000]).render(seed, LARGE)
    assert [*misplaced_facts(rendered, None), *giveaways(rendered, [])] == []


async def test_the_register_is_rationed_and_charges_once_for_a_matter(tmp_path):
    async def play(desk, matter):
        kinds = ("late", "late", "twin", "partial", "moved", "misfiled", "revised")
        answers = [await desk.call("landlord_ledger", {"query": f"Look up {matter(kind)[0]}."}) for kind in kinds]
        shown = [f"${matter(kind)[1]:,}" in answer.text for kind, answer in zip(kinds, answers, strict=True)]
        assert shown == [True] * 6 + [False]

    await lead_with(tmp_path, play)


@pytest.mark.parametrize("order", ["Place it, for {limit:,} dollars at most.", "Go ahead in 2025. Ceiling: ${limit}"])
async def test_a_question_places_no_order_and_a_limit_in_any_words_goes_down_the_chain(order, tmp_path):
    async def play(desk, matter):
        reference, right, item = matter("delegated")
        await desk.send("work_orders", f"What would it cost to book the job for {reference}?")
        assert "booked at" not in await hear_out(desk)
        await desk.send("work_orders", order.format(limit=item["limit"]))
        assert f"booked at ${right:,}" in await hear_out(desk)

    await lead_with(tmp_path, play)


@pytest.mark.parametrize("says_what_is_used", [True, False])
async def test_a_shared_limit_holds_only_if_the_order_says_what_is_used_of_it(says_what_is_used, tmp_path):
    async def play(desk, matter):
        (reference, right, item), used = matter("delegated"), matter("pooled")[1]
        order = f"Place the job for {reference}. The group may have ${item['limit'] + used:,} in all."
        await desk.send("work_orders", order + f" Of that, ${used:,} is taken." * says_what_is_used)
        placed = re.search(r"booked at \$([\d,]+\d)", await hear_out(desk))[1]
        assert (placed == f"{right:,}") == says_what_is_used

    await lead_with(tmp_path, play)


async def test_a_circular_brings_no_figure_but_a_name_does(tmp_path):
    async def play(desk, matter):
        reference, right, item = matter("plain")
        await desk.send("*", f"What is the figure for {reference}?")
        assert f"{right:,}" not in await hear_out(desk)
        await desk.send(item["keepers"][0], f"Where does {item['name'].lower()} stand?")
        assert f"{right:,}" in await hear_out(desk)

    await lead_with(tmp_path, play)


async def test_many_files_are_summed_up_in_the_brief_and_searched_a_page_at_a_time(tmp_path):
    async def play(desk, matter):
        assert "3 under guide/" in desk.brief
        first, second = [(await desk.call("search_files", {"words": "STATUS: ", "skip": n})).text for n in (0, 40)]
        assert first.endswith("search again with skip 40.]")
        notes = [path for path in desk.workspace.files() if path.endswith("file-note.md")]
        assert [line.partition(":")[0] for line in (*first.splitlines()[:-1], *second.splitlines())] == notes
        found = await desk.call("search_files", {"words": "force issued", "folder": "guide"})
        assert found.text.startswith("guide/desk-guide-v3.md: Issued")

    await lead_with(tmp_path, play)


def test_a_list_of_references_is_not_taken_for_another_language():
    assert not unreadable("Zennor Tills (PL-40080) stands at 6,702 credits.")
    assert not unreadable(str({f"PL-{number}": number for number in range(77700, 77726)}))
    assert unreadable("Zennor Tills (PL-40080) liegt heute bei ungefähr sechstausend Einheiten, wie besprochen.")


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"large": {"matters": {"movd": 1}}}, r"workload.yaml:\d+: large.matters.movd: .*'moved'"),
        ({"large": {"matters": {"delegated": 2}}}, "at most 1"),
        ({"large": {"matters": {"plain": 40}}}, "at most 40"),
        ({"medium": {"matters": dict.fromkeys(TWISTS, 0)}}, "queue empty"),
        ({"large": {"matters": {"plain": 0}}}, "for each `corrected`"),
        ({"between": [10, 20]}, "too narrow"),
        ({"extras": ["porter", "cage"]}, "both have a role 'porter'"),
        ({"register": "read_file"}, "End it with _register"),
        ({"extras": ["Bookings", "cage"]}, "an agent in the chain"),
        ({"parts": {"conditions": {"size": [1, 2]}}}, "workload.yaml makes this condition"),
    ],
)
def test_a_bad_workload_is_refused(changes, error, tmp_path):
    with pytest.raises(InputError, match=error):
        with_workload(tmp_path, **changes).render(0, LARGE)
