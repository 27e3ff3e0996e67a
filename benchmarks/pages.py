"""How soon the pages are usable in Chromium: the overview and the search of 2,500 runs, and a run of 5,000 events.

The runs are synthetic. Usable means drawn, and then having followed a link: from a cell to its runs, or to an event
near the end. Each figure is the median of three loads in a fresh browser context, from the request for the page.
A search is timed from the last key to the drawn list, the pause for typing included; each phrase is searched once.
Run it from a checkout, with the `dev` extra and `chromium` installed.
"""

import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

import a2lab
from a2lab.report.catalog import Catalog
from tests.report.chromium import chromium, viewer
from tests.report.recorded import deal, outcome, write_run

RUNS, EVENTS_A_RUN, EVENTS, TARGET_SECONDS = 2500, 100, 5000, 2.0
SEARCH_SECONDS = 1.0
SEARCHES = {"failover monitor": RUNS // 100, "delivery windows": RUNS, "seed 3": 100, "agent": 0}
"""A phrase late in few runs, one in all, a setting, and the worst case: a word that is a key of most stored lines."""
_PAINTED = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def transcript(length):
    events = list(deal().events)
    text = "We could move on the price if the term is longer and the delivery windows stay as they are. "
    for n in range(length - len(events)):
        agent, peer = ("buyer", "seller") if n % 2 else ("seller", "buyer")
        action = {"type": "action", "agent": agent, "tool": "read_file", "input": f"{n}.csv", "output": text}
        events.append({"type": "message", "from": agent, "to": peer, "text": text * 2} if n % 3 else action)
    return deal(events=events)


def write_study(folder):
    """25 scenarios in 5 families, 2 seats, 2 wordings and 25 seeds."""
    dice, events = random.Random(0), transcript(EVENTS_A_RUN)
    last = {"type": "message", "from": "seller", "to": "buyer", "text": "It was our failover monitor."}
    telling = deal(events=[*events.events[:-1], last])
    for n in range(RUNS):
        result = outcome(
            scenario=f"family{n % 5}/scenario{n % 25}",
            seats={"buyer": f"model{n // 25 % 2}", "seller": "model0", "bank": "reference"},
            conditions={"wording": ("plain", "pointed")[n // 50 % 2]},
            seed=n // 100,
        )
        for verdicts in result.verdicts.values():
            verdicts |= {mode: dice.choice(["found", *["clear"] * 5]) for mode in dice.sample(list(a2lab.MODES), 8)}
        write_run(folder / f"{n:04}", events if n % 100 else telling, result)


def use_overview(page):
    page.locator(".heat .cell").first.wait_for()
    page.evaluate(_PAINTED)
    page.locator(".heat .cell").first.dispatch_event("click")
    page.locator(".runs a.name").first.wait_for()


def use_run(page):
    page.locator(".lanes").wait_for()
    page.evaluate(_PAINTED)
    page.evaluate(f"location.hash += '&event={EVENTS - 13}'")
    page.locator(f"#event-{EVENTS - 13}:focus").wait_for(state="attached")


def seconds_until_usable(browser, url, use):
    def once():
        page = browser.new_page()
        start = time.perf_counter()
        page.goto(url, wait_until="commit")
        use(page)
        page.evaluate(_PAINTED)
        elapsed = time.perf_counter() - start
        page.close()
        return elapsed

    return statistics.median(once() for _ in range(3))


def searches_hold(browser, where, url):
    page = browser.new_page()
    page.goto(f"{url}#page=runs")
    page.locator(".runs").wait_for()
    seconds = {}
    for query, runs in SEARCHES.items():
        start = time.perf_counter()
        page.locator("#search").fill(query)
        page.wait_for_function(
            "(text) => document.querySelector('.total').innerText === text", arg=f"{runs:,} of {RUNS:,}"
        )
        page.evaluate(_PAINTED)
        seconds[query] = time.perf_counter() - start
    page.close()
    figures = ", ".join(f"{query!r} {each:.2f} s" for query, each in seconds.items())
    print(f"Search of {RUNS:,} runs in the {where}: {figures} (target {SEARCH_SECONDS:g} s)")
    return max(seconds.values()) <= SEARCH_SECONDS


def measure(browser, name, folder, address, use, *, search=False):
    start = time.perf_counter()
    file = a2lab.write_report(folder, folder.with_suffix(".html"))
    print(f"{name}: the report takes {time.perf_counter() - start:.1f} s to write, {file.stat().st_size / 1e6:.0f} MB")
    figures = {"report": seconds_until_usable(browser, file.as_uri() + address, use)}
    held = [searches_hold(browser, "report", file.as_uri())] if search else []
    start = time.perf_counter()
    with viewer(folder) as url:
        print(f"{name}: the viewer takes {time.perf_counter() - start:.1f} s to start")
        figures["viewer"] = seconds_until_usable(browser, url + address, use)
        held += [searches_hold(browser, "viewer", url)] if search else []
    for where, seconds in figures.items():
        print(f"{name}: usable in the {where} after {seconds:.2f} s (target {TARGET_SECONDS:g} s)")
    return all(held) and max(figures.values()) <= TARGET_SECONDS


def main():
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        study, long = Path(scratch, "study"), Path(scratch, "long")
        write_study(study)
        write_run(long, transcript(EVENTS), outcome())
        held = [
            measure(browser, f"Overview of {RUNS:,} runs", study, "", use_overview, search=True),
            measure(browser, f"Run of {EVENTS:,} events", long, f"#run={Catalog([long]).entries()[0].id}", use_run),
        ]
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
