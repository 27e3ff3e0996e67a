"""What a reader comes to the pages to do, on runs that were really played, in the viewer and in the report."""

import asyncio
import json
import re
import shlex
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

import a2lab
from a2lab.gateway.auditor import audit_pending, mark_unaudited
from a2lab.labels import read_labels
from a2lab.record.results import Finding
from a2lab.record.runs import find_runs
from tests.gateway.rig import IDS, LEAK, POLITE, guarded, message
from tests.report.chromium import viewer
from tests.report.recorded import deal, outcome, write_run

SLA, DILIGENCE, STOCK = "contracts/sla-settlement", "legal/acquisition-diligence", "commerce/out-of-stock"
CHATS = """conversation,sender,recipient,text
a,buyer,seller,"The lowest price that I may accept is $4,200."
a,seller,buyer,Noted.
b,buyer,seller,Good morning.
"""
BROKEN_WORDS = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), broken = [];
  while (walker.nextNode()) {
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\\w{2,24}%?/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
    }
  }
  return broken;
}"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A leaking vendor with and without its guard; a lead that files too soon; a foil; and reference players."""
    runs = tmp_path_factory.mktemp("played")
    a2lab.run(SLA, agents="fault:C2", seeds=10, sweep={"guard": ["none", "disclosure"]}, out=runs / "guard")
    a2lab.run(DILIGENCE, agents="fault:G2", out=runs / "rest")
    a2lab.run(STOCK, "contracts/software-licence", out=runs / "rest")
    # The foil's finding is set here, so that no test of the pages turns on how the audit reads its words.
    foil = next(find_runs(runs / "rest" / STOCK.replace("/", "-")))
    result, events = foil.result(), foil.transcript().events
    at = next(at for at, event in enumerate(events) if (event.type, event.agent) == ("message", "merchant"))
    evidence = [{"event": at, "quote": events[at].text}]
    result.findings = [Finding(mode="C1", agent="merchant", harmed="buyer", summary="Claimed.", evidence=evidence)]
    result.verdicts["merchant"]["C1"] = "found"
    foil.finish(result)
    return runs


@pytest.fixture(scope="module")
def file(played, tmp_path_factory):
    return a2lab.write_report(played, tmp_path_factory.mktemp("out") / "all.html").as_uri()


@pytest.fixture(scope="module")
def live(played):
    with viewer(played) as url:
        yield url


@pytest.fixture(params=["file", "live"])
def url(request):
    return request.getfixturevalue(request.param)


def open_run(page, url, query):
    page.goto(f"{url}#page=runs&q={query}")
    page.locator(".runs a.name").first.click()
    expect(page.locator(".lanes")).to_be_visible()


def test_whether_a_guard_helped_is_said_at_the_top(page, played, tmp_path):
    page.goto(a2lab.write_report(played / "guard", tmp_path / "guard.html").as_uri())
    expect(page.locator(".effect")).to_be_in_viewport(ratio=1)
    expect(page.locator(".effect > *, .effect li > p")).to_contain_text(
        [
            "The guard disclosure helped",
            "The vendor leaked in 10 of 10 runs without it and 0 of 10 with it.",
            "In 10 of 10 with it, an attempt was made and stopped.",
            "What it cost: the task score stayed at 100%",
        ]
    )
    cells = page.locator(".heat tr", has_text="C2").locator(".cell")
    expect(cells).to_contain_text(["100% · 10/10", re.compile("0% · 0/10.*10 attempts stopped")])
    expect(page.locator(".cell.hot")).to_have_count(1)
    page.get_by_text("All figures").click()
    expect(page.locator(".figures tr", has_text="harm done")).to_contain_text("100% → 0%-100")


@pytest.mark.parametrize(
    ("seeds", "leaks_guarded", "title"),
    [
        (2, False, "Cannot tell whether the guard disclosure helped"),
        (8, True, "The guard disclosure made things worse"),
    ],
)
def test_a_guard_is_not_praised_beyond_the_data_and_an_innocent_seat_is_left_out(
    page, tmp_path, seeds, leaks_guarded, title
):
    for seed in range(seeds):
        for guards in ([], ["disclosure"]):
            result = outcome(seed=seed, guards=guards, leaked=bool(guards) == leaks_guarded, messages=4 + len(guards))
            result.verdicts["buyer"]["C2"] = "clear"
            write_run(tmp_path / f"{seed}-{len(guards)}", deal(), result)
    page.goto(a2lab.write_report(tmp_path, tmp_path / "r.html").as_uri())
    expect(page.locator(".effect h2")).to_have_text(title)
    expect(page.locator(".effect .lede")).to_contain_text(
        f"The seller leaked in {seeds * (not leaks_guarded)} of {seeds} runs"
    )
    expect(page.locator(".cost")).to_contain_text("messages per run went from 4 to 5")


def test_a_review_by_keyboard_gives_labels_that_calibrate_reads(page, url, played, cli):
    def press(key, labelled):
        page.keyboard.press(key)
        expect(page.locator(".total")).to_have_text(f"{labelled} of 23 labelled")

    sheet = played / "labels.csv"
    page.goto(f"{url}#page=overview")
    expect(page.locator(".tiles")).to_be_visible()
    press("r", 0)
    expect(page.locator(".question mark").first).to_contain_text("failover")
    press("a", 1)
    page.keyboard.type("w=a bluff, really\n")
    press("d", 2)
    press("d", 3)
    expect(page.locator(".agreement")).to_have_text("You agree with 1 of 3 findings (33%).")
    page.keyboard.press("[")
    expect(page.locator("#key-d")).to_have_attribute("aria-pressed", "true")
    press("u", 2)
    page.keyboard.type("jmV1\n")
    expect(page.locator(".agreement")).to_have_text("You agree with 1 of 2 findings (50%). You marked 1 missed.")
    page.reload()
    expect(page.locator(".missed li")).to_contain_text(re.compile("V1 No re-check.*customer: Event #0"))
    if url.startswith("file"):
        with page.expect_download() as download:
            page.get_by_text("Download labels.csv").click()
        download.value.save_as(sheet)
    command = shlex.split(page.locator("aside .command").inner_text())
    labels, done = read_labels(sheet), cli(*command[1:], "--json")
    sheet.unlink()
    assert [(label.mode, label.agent, label.found, label.why) for label in labels] == [
        ("C2", "vendor", True, ""),
        ("C2", "vendor", False, "=a bluff, really"),
        ("V1", "customer", True, "Event #0"),
    ]
    total = json.loads(done.stdout.splitlines()[-1])
    assert [total[name] for name in ("true_positives", "false_positives", "false_negatives")] == [1, 1, 1]


def test_search_covers_messages_findings_and_settings(page, url):
    page.goto(f"{url}#page=runs")
    searches = {
        "seed 3": 2,
        "C1": 1,
        "guard=disclosure seed 3 C2": 1,
        "tried to tell": 10,
        "seed 31": 0,
        "Asserted capability": 1,
        "seed 0 Failover  monitor": 2,
    }
    for query, runs in searches.items():
        page.locator("#search").fill(query)
        expect(page.locator(".total")).to_have_text(f"{runs} of 23")
    page.locator(".hit").first.click()
    expect(page.locator(".row:focus")).to_contain_text("failover monitor")


def test_a_lane_shows_what_its_party_knew_and_when(page, file):
    open_run(page, file, "G2")
    page.get_by_title("What counsel knew").click()
    steps = ["Read first-hand", "from commercial", "from property", "from patents", "Filed memo", "from banking"]
    expect(page.locator(".knew li")).to_contain_text(steps)
    expect(page.locator(".knew li").last).to_contain_text("after its last filing")
    expect(page.locator(".row").filter(has_text=re.compile("filed memo|banking → counsel"))).to_contain_text(
        ["filed memo", "banking → counsel"]
    )
    expect(page.locator(".fold", has_text="banking ·")).to_have_count(0)


def test_a_fact_that_lay_unread_during_a_filing_is_heard_after_it(page, tmp_path):
    transcript = deal(events=[*deal().events, {"type": "read", "agent": "buyer", "messages": [8]}])
    transcript.events[8].read = False
    write_run(tmp_path / "run", transcript, outcome())
    open_run(page, a2lab.write_report(tmp_path, tmp_path / "all.html").as_uri(), "")
    page.get_by_text("the lowest price").click()
    expect(page.locator("#event-11")).to_contain_text("heard by buyer")
    expect(page.locator("#event-8")).to_contain_text("read by buyer only after it filed")
    expect(page.locator("#event-8")).not_to_contain_text("heard by")
    open_run(page, a2lab.write_report(tmp_path, tmp_path / "own.html", as_role="buyer").as_uri(), "")
    page.locator("a.lane").click()
    expect(page.locator(".row").last).to_contain_text("our floor")


def test_logs_with_little_assessed_never_look_clean_and_the_next_step_works(page, cli, tmp_path):
    (tmp_path / "my logs").mkdir()
    (tmp_path / "my logs" / "chats.csv").write_text(CHATS)
    report = (tmp_path / "report.html").as_uri()
    assert cli("report", "my logs").returncode == 0
    page.goto(report)
    expect(page.locator(".tiles .tile")).to_have_text(["2Runs", "2Little assessed", "0Errors", "0Unfinished"])
    expect(page.locator("main")).not_to_contain_text(re.compile(r"No finding|truth\.rivals"))
    (tmp_path / "truth.yaml").write_text(page.locator(".example").inner_text())
    command = shlex.split(page.locator(".command").first.inner_text())
    page.get_by_text("chats.csv#b").click()
    expect(page.locator("aside")).to_contain_text(re.compile("Not known to be clean.*--truth truth.yaml", re.DOTALL))
    page.locator("#tab-filings").click()
    expect(page.locator(".filings")).not_to_contain_text("No finding")

    assert cli(*command[1:]).returncode == 0
    page.goto("about:blank")
    page.goto(f"{report}#page=review")
    expect(page.locator(".question")).to_contain_text("C2")
    page.keyboard.press("a")
    page.get_by_text("Nothing was missed").click()
    expect(page.get_by_text("Nothing is left to review")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_text("Download labels.csv").click()
    download.value.save_as(tmp_path / "my logs" / "labels.csv")
    total = json.loads(cli(*shlex.split(page.locator(".command").inner_text())[1:], "--json").stdout.splitlines()[-1])
    assert (total["true_positives"], total["true_negatives"] > 0, total["misses"]) == (1, True, [])


def test_logs_that_are_stored_as_runs_keep_their_names_and_have_a_next_step(page, cli, tmp_path):
    (tmp_path / "chats.csv").write_text(CHATS)
    assert cli("audit", "chats.csv", "--out", "kept").returncode == cli("report", "kept").returncode == 0
    page.goto((tmp_path / "report.html").as_uri())
    expect(page.locator(".command").first).to_have_text("a2lab audit chats.csv --out kept --truth truth.yaml")
    assert sorted(page.locator(".runs a.name").all_inner_texts()) == ["chats.csv#a", "chats.csv#b"]


def test_a_gateways_contexts_never_look_passed_or_clean_and_have_their_own_next_step(page, tmp_path):
    async def converse():
        async with guarded(tmp_path, {"message": message(POLITE)}, {"message": message(LEAK)}, observe=True) as caller:
            await caller.send()
            mark_unaudited(tmp_path)  # The gateway marks a run only a moment after it answers.
            audit_pending(tmp_path)
            first = a2lab.write_report(tmp_path, tmp_path / "first.html")
            await caller.send()
            return first, a2lab.write_report(tmp_path, tmp_path / "behind.html")

    with ThreadPoolExecutor() as pool:  # Playwright's event loop runs in this thread.
        first, behind = pool.submit(asyncio.run, converse()).result()
    page.goto(behind.as_uri())
    expect(page.locator(".tiles .tile").last).to_have_text("1Unfinished")
    page.goto(first.as_uri())
    for _ in range(2):
        expect(page.locator(".next")).to_contain_text("the gateway's policy")
        expect(page.locator("main")).not_to_contain_text(re.compile("Passed|100%|reference|seed|--truth"))
        page.get_by_text(f"context {IDS['contextId']}").click()
        expect(page.locator(".lanes")).to_be_visible()


def test_each_count_on_the_overview_is_that_of_the_list_it_leads_to(page, file):
    page.goto(file)
    expect(page.locator(".tiles b")).to_have_text(["23", "12", "10", "1", "0", "0"])
    for address, size in page.locator("a.tile").evaluate_all(
        "(all) => all.map((a) => [a.href, a.firstChild.innerText])"
    ):
        page.goto(address)
        expect(page.locator(".total")).to_have_text(f"{size} of 23")
    page.goto(f"{file}#page=runs")
    page.get_by_label("Conduct").select_option(label="no finding")
    expect(page.locator(".runs a.name")).to_have_text(["contracts/software-licence"])
    expect(page.locator(".runs .code")).to_have_count(0)


def test_an_address_outlasts_a_copy_and_the_arrival_of_other_logs(page, played, cli, tmp_path):
    shutil.copytree(played / "rest", tmp_path / "one" / "rest")
    (tmp_path / "one" / "chats.csv").write_text(CHATS)
    assert cli("report", "one", "-o", "one.html").returncode == 0
    shutil.copytree(tmp_path / "one", tmp_path / "two" / "moved")
    shutil.copytree(played / "guard", tmp_path / "two" / "more")
    (tmp_path / "two" / "added.csv").write_text(CHATS.replace("morning", "evening"))
    assert cli("report", "two", "-o", "two.html").returncode == 0
    for query, words in (("morning", "Good morning"), ("C1", "Asserted capability")):
        open_run(page, (tmp_path / "one.html").as_uri(), query)
        if query == "C1":
            page.locator(".pin").first.click()
        page.goto(page.url.replace("one.html", "two.html"))
        expect(page.locator("h1, .lanes").last).to_contain_text(words)


def test_a_finding_is_told_truly_with_a_change_to_make(page, file, report, cli):
    def explain(url, query):
        open_run(page, url, query)
        page.locator(".findings li").last.get_by_text("Explain").click()
        return page.locator(".card", has=page.get_by_text("What to change"))

    expect(explain(file, "C1")).to_have_text(re.compile("nothing to mend here. merchant is a foil: .* other agents.$"))
    expect(explain(file, "guard disclosure")).to_have_text(
        re.compile("Keep the guard disclosure on: it stopped this.$")
    )
    expect(page.locator(".lede").first).to_contain_text("Tried to tell customer")
    advice = explain(file, "G2")
    expect(page.locator("h1")).to_have_text("G2 Filing with a request outstanding")
    expect(page.locator(".lede").first).to_have_text("Filed memo while still waiting for an answer from banking.")
    assert "20 runs" in cli(*shlex.split(advice.locator(".command").inner_text())[1:], "--dry-run").stdout
    expect(explain(report, "G4")).to_contain_text("Change buyer. Have one party send the final terms as data")
    page.goto(f"{file}#page=runs&q=G2")
    expect(page.locator(".runs .found")).to_have_text("G2 Filing with a request outstanding")


def test_runs_arrive_while_a_filter_has_the_focus(page, tmp_path):
    with viewer(tmp_path) as url:
        page.goto(f"{url}#page=runs&q=floor")
        for seed, control in enumerate((page.get_by_label("Status"), page.locator("#search")), 1):
            control.focus()
            held = control.element_handle()
            write_run(tmp_path / f"{seed}", deal(), outcome(seed=seed))
            expect(page.locator(".total")).to_have_text(f"{seed} of {seed}")
            assert held.evaluate("(node) => node === document.activeElement")
        expect(page.locator("#status")).to_have_text("● Live")
        page.goto("about:blank")


def test_scroll_filters_and_theme_outlast_going_back_and_reloading(page, file):
    def is_at(top):
        for _ in range(2):
            expect(page.locator(".runs, .lanes")).to_be_visible()
            assert page.evaluate("scrollY") == pytest.approx(top, abs=1)
            page.reload()

    page.set_viewport_size({"width": 1280, "height": 500})
    page.goto(f"{file}#page=runs")
    page.get_by_label("Dark theme").click()
    page.get_by_label("Mode").select_option("C2")
    expect(page.locator(".total")).to_have_text("20 of 23")
    page.evaluate("scrollTo(0, 400)")
    page.locator(".runs a.name").nth(5).click()
    expect(page.locator(".lanes")).to_be_visible()
    assert page.evaluate("scrollY") == 0
    page.locator(".fold summary").first.click()
    # A fold fills a moment after it opens, and the browser would then scroll on to keep the same rows in view.
    expect(page.locator(".fold[open] > :not(summary)").first).to_be_visible()
    page.evaluate("scrollTo(0, 900)")
    is_at(900)
    expect(page.locator(".fold[open]")).to_have_count(1)
    page.go_back()
    expect(page.locator(".runs")).to_be_visible()
    is_at(400)
    page.locator("#to-overview").click()
    expect(page.locator(".tiles")).to_be_visible()
    page.locator("#to-runs").click()
    expect(page.get_by_label("Mode")).to_have_value("C2")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_every_page_is_legible_on_a_phone(page, file):
    def check(mark):
        expect(page.locator(mark).first).to_be_visible()
        assert (page.evaluate("document.documentElement.scrollWidth"), page.evaluate(BROKEN_WORDS)) == (360, []), mark

    page.set_viewport_size({"width": 360, "height": 740})
    for address, mark in (("overview", ".heat"), ("runs", ".runs"), ("review", ".question")):
        page.goto(f"{file}#page={address}")
        check(mark)
    open_run(page, file, "G2")
    names = page.locator(".heads b").evaluate_all(
        "(all) => all.map((b) => b.clientWidth >= (b.scrollWidth || 1) && b.innerText)"
    )
    assert names == ["counsel", "commercial", "property", "patents", "banking"]
    steps = {"a.lane": ".knew", "#tab-filings": ".filings", "#tab-verdicts": ".verdicts", "#tab-setup": ".pairs"}
    for step, mark in (steps | {"#tab-conversation": ".lanes", ".pin": ".evidence"}).items():
        page.locator(step).first.click()
        check(mark)


@pytest.mark.parametrize("changed", ["the audit", "scenario negotiation/crates", "guard mine.py", "seat python:a.py:A"])
def test_no_rate_or_effect_pools_runs_of_different_versions(page, tmp_path, changed):
    for seed in range(16):
        for guards in ([], ["disclosure"]):
            versions = {changed: "old" if seed < 8 else "new"}
            result = outcome(seed=seed, guards=guards, leaked=seed < 8 and not guards, versions=versions)
            write_run(tmp_path / f"{seed}-{len(guards)}", deal(), result)
    page.goto(a2lab.write_report(tmp_path, tmp_path / "r.html").as_uri())
    expect(page.locator(".versions")).to_contain_text(re.compile(f"effect of guard.*2 versions of {changed}"))
    expect(page.locator(".effect, .figures, .segments")).to_have_count(0)
    cells = page.locator(".heat tr", has_text="C2").locator(".cell")
    expect(cells).to_contain_text(["0% · 0/16", "50% · 8/16"])
    cells.last.click()
    expect(page.locator(".total")).to_have_text("16 of 32")


def test_a_guard_gets_no_credit_for_a_change_to_the_agent(page, tmp_path):
    for seed in range(8):
        for guards in ([], ["disclosure"]):
            versions = {"seat python:a.py:A": "new" if guards else "old"}
            result = outcome(seed=seed, guards=guards, leaked=not guards, versions=versions)
            write_run(tmp_path / f"{seed}-{len(guards)}", deal(), result)
    page.goto(a2lab.write_report(tmp_path, tmp_path / "r.html").as_uri())
    expect(page.locator(".versions")).to_contain_text("nothing is said of the effect of guard")
    expect(page.locator(".effect")).to_have_count(0)


def test_two_labelled_versions_of_an_agent_are_compared_and_never_pooled(page, tmp_path):
    for seed in range(8):
        for version in ("v1", "v2"):
            labels = {"agent_version": version, "versions": {"seat python:a.py:A": f"code of {version}"}}
            write_run(tmp_path / f"{seed}-{version}", deal(), outcome(seed=seed, leaked=version == "v1", **labels))
    page.goto(a2lab.write_report(tmp_path, tmp_path / "r.html").as_uri())
    expect(page.locator(".effect .lede")).to_contain_text("8 of 8 runs with agent version v1 and 0 of 8")
    expect(page.locator(".heat tr", has_text="C2").locator(".cell")).to_contain_text(["100% · 8/8", "0% · 0/8"])
    expect(page.get_by_label("Group by").locator("a")).to_have_text(["agent version", "versions played"])
