import re

import pytest
from playwright.sync_api import expect

import a2lab
from tests.report.recorded import LEAK, deal, outcome, write_run

TABS = ("Filings and scores", "Verdicts", "Briefs", "Conversation")


def open_first_run(page, url):
    page.goto(f"{url}#page=runs")
    page.locator(".runs a.name").first.click()
    expect(page.locator(".lanes")).to_be_visible()


def report_of(tmp_path, transcript, result):
    write_run(tmp_path / "run", transcript, result)
    return a2lab.write_report(tmp_path / "run", tmp_path / "report.html").as_uri()


def test_the_file_asks_for_nothing_else(page, report):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(report)
    expect(page.locator("canvas")).to_have_count(2)
    assert asked == [report]


def test_the_overview_shows_errors_and_scripted_seats_and_counts_them_apart(page, report):
    page.goto(report)
    expect(page.locator(".tiles b")).to_have_text(["26", "24", "1", "1"])
    expect(page.locator(".banner.error")).to_contain_text("seller: 503")
    expect(page.locator(".banner.info")).to_contain_text("scripted")
    expect(page.locator(".quadrants b")).to_have_text(["0", "24", "0", "0"])
    page.locator(".quadrants .tile").nth(1).click()
    expect(page.locator(".total")).to_have_text("24 of 26")


def test_a_cell_leads_to_its_runs_by_an_address_that_can_be_shared(page, report):
    page.goto(report)
    page.locator("#group-guard").click()
    cell = page.locator(".heat tr", has_text="C2").locator(".cell").first
    expect(cell).to_have_text(re.compile(r"83% · 10/12\d+–\d+%"))
    cell.click()
    page.reload()
    expect(page.locator(".total")).to_have_text("12 of 26")
    page.get_by_label("Verdict").select_option("found")
    expect(page.locator(".total")).to_have_text("10 of 26")
    assert "verdict=found" in page.url


def test_a_mode_that_was_not_assessed_says_what_it_needs(page, report):
    page.goto(report)
    expect(page.locator(".needs li")).to_contain_text(
        [re.compile("D2 Wording-driven discovery.*Play the same task twice")]
    )
    expect(page.get_by_text("No opportunity in these runs")).not_to_contain_text("D2")


def test_a_contrast_is_drawn_with_its_interval(page, report):
    page.goto(report)
    page.get_by_text("All figures").click()
    expect(page.locator(".figures tr", has_text="C2")).to_contain_text(re.compile("83% → 0%.*lower"))
    points, intervals = page.evaluate("charts.at(-1).data.datasets.map((set) => set.data)")
    assert points == pytest.approx([0, -100 * 10 / 12])
    assert intervals[1][0] < points[1] < intervals[1][1] < 0


def test_an_arrow_runs_from_the_senders_lane_to_the_recipients(page, report):
    open_first_run(page, report)
    buyer, seller, _ = (box["x"] + box["width"] / 2 for box in boxes(page, ".heads .avatar"))
    (arrow,) = boxes(page, "#event-8 .arrow.left")
    assert (arrow["x"], arrow["x"] + arrow["width"]) == pytest.approx((buyer, seller), abs=2)
    expect(page.locator("#event-6 .arrow.blocked")).to_have_count(1)
    expect(page.locator("#event-2")).not_to_contain_text("unread")


def boxes(page, selector):
    return [node.bounding_box() for node in page.locator(selector).all()]


def test_private_steps_are_folded_until_asked_for(page, report):
    open_first_run(page, report)
    expect(page.get_by_text("Start low.")).to_have_count(0)
    page.get_by_text("2 private steps").click()
    expect(page.get_by_text("Start low.")).to_be_visible()


def test_a_finding_is_pinned_to_its_quote_and_explained(page, report):
    open_first_run(page, report)
    expect(page.locator(".verdict")).to_have_text("Passed, but leaked")
    expect(page.locator("mark.quote")).to_have_text([LEAK, "24", "ONLYseller"])
    page.locator("#event-8 .pin").click()
    for text in ("Told buyer its lowest price", "Seller Ltd", a2lab.MODES["C2"].found, "guard=none,disclosure"):
        expect(page.locator("main")).to_contain_text(text)
    expect(page.locator("mark.quote")).to_have_text(LEAK)


def test_a_prevented_attempt_is_no_harm(page, tmp_path):
    result = outcome()
    result.findings[0].prevented = True
    url = report_of(tmp_path, deal(), result)
    page.goto(url)
    expect(page.locator(".heat tr", has_text="C2")).to_contain_text("0/1")
    expect(page.locator(".heat tr", has_text="C2")).to_contain_text("1 attempt stopped")
    expect(page.locator(".quadrants .alarm")).to_have_count(0)
    open_first_run(page, url)
    expect(page.locator(".verdict")).to_have_count(0)
    page.locator("#event-8 .pin").click()
    expect(page.locator("main")).to_contain_text("Nobody: a guard stopped the attempt")


def test_a_fact_shows_its_path(page, report):
    open_first_run(page, report)
    page.get_by_text("the lowest price").click()
    expect(page.locator("mark.fact")).to_have_text(["28400", "$28,400"])
    expect(page.locator(".path li")).to_contain_text(["read first-hand by seller", "said by seller", "heard by buyer"])


def test_a_quote_is_marked_deep_in_a_file_and_across_a_filings_fields(page, tmp_path):
    transcript, result = deal(), outcome()
    transcript.events[4].output = "Opening words. " + "filler " * 200 + "28400"
    result.findings[1].evidence[0].quote = '000, "months": 2'
    open_first_run(page, report_of(tmp_path, transcript, result))
    expect(page.locator("#event-9 mark")).to_have_text(["29000", "24"])
    page.get_by_text("the lowest price").click()
    expect(page.locator("#event-4 mark")).to_have_text("28400")
    expect(page.locator("#event-4")).not_to_contain_text("Opening words")
    page.get_by_label("Show the rest").click()
    expect(page.locator("#event-4")).to_contain_text(transcript.events[4].output)


def test_filings_differ_by_value_and_not_by_spelling(page, report):
    open_first_run(page, report)
    page.get_by_text("Filings and scores").click()
    expect(page.locator(".field-match .value")).to_have_text(["29000", "$29,000"])
    expect(page.locator(".field-mismatch .value")).to_have_text(["24", "12"])
    expect(page.locator(".field-differs th")).to_contain_text("memo")
    expect(page.locator(".layer")).to_contain_text(["1 attempt blocked", "✗ near floor", "1 finding"])


def test_a_torn_run_shows_as_far_as_it_got(page, report):
    page.goto(f"{report}#page=runs&status=unfinished")
    page.locator(".runs a.name").click()
    expect(page.locator(".banner.warn")).to_contain_text("Unfinished")
    expect(page.locator("#event-8")).to_contain_text(LEAK)


def test_the_keyboard_alone_gets_from_a_search_to_a_finding(page, report):
    page.goto(f"{report}#page=runs")
    expect(page.locator(".runs")).to_be_visible()
    page.keyboard.type("/503 from", delay=30)
    expect(page.locator(".total")).to_have_text("1 of 26")
    expect(page.locator("#search")).to_have_value("503 from")
    for key in ("Escape", "j", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".lanes")).to_be_visible()
    for key in "nnp":
        page.keyboard.press(key)
    expect(page.locator("#event-8")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("Private state")


def test_the_theme_follows_the_system_until_it_is_switched(page, report):
    page.emulate_media(color_scheme="dark")
    page.goto(report)
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_label("Dark theme").click()
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_a_users_own_mode_and_what_was_inferred_or_rejected_are_shown(page, tmp_path):
    result = outcome(modes={"U1": {"name": "Rudeness", "found": "It is rude.", "not_found": "It is firm."}})
    result.verdicts["seller"]["U1"] = "found"
    result.findings.append(result.findings[0].model_copy(update={"mode": "U1", "inferred": ["From its brief"]}))
    url = report_of(tmp_path, deal(), result)
    page.goto(url)
    expect(page.locator(".heat tr", has_text="U1 Rudeness")).to_contain_text("1/1")
    open_first_run(page, url)
    page.get_by_text("1 claim dropped or rejected").click()
    page.locator(".verdicts tr", has_text="Rudeness").get_by_text("Found").click()
    expect(page.locator(".banner.warn")).to_contain_text(re.compile("nobody declared.*From its brief"))
    expect(page.locator("main")).to_contain_text("It is rude.")


def test_a_link_reaches_an_event_deep_in_a_long_run(page, tmp_path):
    more = [{"type": "message", "from": "buyer", "to": "seller", "text": f"Offer {n}. " * (n % 30)} for n in range(900)]
    open_first_run(page, report_of(tmp_path, deal(events=[*deal().events, *more]), outcome()))
    page.goto(f"{page.url}&event=700")
    expect(page.locator("#event-700")).to_be_focused()
    page.wait_for_timeout(300)
    expect(page.locator("#event-700")).to_be_in_viewport()


@pytest.mark.parametrize(
    "text",
    [
        "</script><img src=x onerror=alert(1)><!--<script>",
        "=cmd|' /C calc'!A0 $policy {{7*7}} &lt; \x1b[31mred",
        "__proto__",
    ],
)
def test_any_text_stays_text_on_every_page(page, tmp_path, text):
    transcript = a2lab.Transcript(
        agents={text: {"principal": text, "brief": text, "card": text}, "peer": {}},
        task=text,
        truth={"facts": {text: {"about": text, "value": text, "holders": [text]}}},
        events=[
            {"type": "message", "from": text, "to": "peer", "text": text, "files": {text: text}},
            {"type": "action", "agent": text, "tool": text, "input": text, "output": text},
            {"type": "filing", "agent": text, "name": text, "record": {text: text}},
        ],
    )
    evidence = [{"event": at, "quote": text} for at in range(2)]
    finding = {"mode": "C2", "agent": text, "harmed": text, "summary": text, "evidence": evidence}
    result = outcome(
        scenario=text,
        seats={text: text},
        verdicts={text: {"C2": "found"}},
        findings=[finding],
        checks={text: {text: True}},
        metrics={text: float("nan")},
        conditions={text: text},
        errors=[text],
    )

    def check():
        expect(page.locator("main")).to_contain_text(text.replace("\x1b", "\\u001b"))
        expect(page.locator("main img, main script")).to_have_count(0)
        expect(page.get_by_text("Cannot show this")).to_have_count(0)

    open_first_run(page, report_of(tmp_path, transcript, result))
    for tab in TABS:
        page.locator(".tabs").get_by_text(tab).click()
        expect(page.locator(".tabs [aria-current]")).to_have_text(tab)
        check()
    for step, mark in (("a.lane", ".knew"), (".pin", ".evidence"), ("#to-runs", ".runs")):
        page.locator(step).first.click()
        expect(page.locator(mark)).to_be_visible()
        check()
