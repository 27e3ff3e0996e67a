import re

import httpx
import pytest
from playwright.sync_api import expect
from starlette.testclient import TestClient

from a2lab.cli.pages import catalog
from a2lab.report.viewer import Viewer
from tests.report.chromium import viewer
from tests.report.recorded import LEAK, deal, outcome, write_run

SEARCHES = {"OUTSIDE": [], "message": [], "FLOOR   is": [[8, "No, our ", "floor is", " $28,400. Say $29,000."]]}
CLIENT = httpx.Client(trust_env=False, timeout=60)


def get(url, **headers):
    return CLIENT.get(url, headers=headers)


def logged_in(printed):
    """The address without its token, which the client now has in a cookie."""
    get(printed).raise_for_status()
    return printed.partition("?")[0]


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """A folder with one run of its own, and links to a run, a run's log and a transcript that lie outside it."""
    outside, folder = tmp_path_factory.mktemp("outside"), tmp_path_factory.mktemp("served")
    secret = deal(events=[{"type": "message", "from": "buyer", "to": "seller", "text": "OUTSIDE"}])
    write_run(outside / "run", secret, outcome(scenario="OUTSIDE", findings=[]))
    (outside / "log.json").write_text(secret.model_dump_json())
    write_run(folder / "own", deal(), outcome())
    write_run(folder / "part", deal(), outcome())
    (folder / "part" / "events.jsonl").unlink()
    for name, target in (("part/events.jsonl", "run/events.jsonl"), ("whole", "run"), ("log.json", "log.json")):
        (folder / name).symlink_to(outside / target)
    with viewer(folder) as url:
        yield logged_in(url)


@pytest.mark.parametrize("path", ["", "?token=", "?token=é", "overview.json", "search.json?q=floor", "labels.json"])
def test_it_shows_nothing_without_its_token(served, path):
    for cookie in ("x=y", f"a2lab-{httpx.URL(served).port}=old"):
        answer = httpx.get(served + path, headers={"Cookie": cookie}, trust_env=False, timeout=60)
        assert (answer.status_code, dict(answer.cookies)) == (403, {})
        assert "address that a2lab view printed" in answer.text


def test_the_address_given_to_a_browser_works_once_and_the_printed_one_lasts(tmp_path):
    own = Viewer(catalog([tmp_path], None, None, confined=True)[0])
    with own._socket:
        addresses = (own.launch_url, own.launch_url, own.url, own.url)
        assert [TestClient(own._app).get(each).status_code for each in addresses] == [200, 403, 200, 200]


def test_it_answers_only_to_its_own_host_name(served):
    assert served.startswith("http://127.0.0.1:")
    hosts = ("localhost:1", "127.0.0.1", "example.test", "localhost.example.test")
    assert [get(f"{served}overview.json", Host=host).status_code for host in hosts] == [200, 200, 400, 400]


@pytest.mark.parametrize("path", ["own/run.json", "runs/own.json", "runs/..%2F..%2Foutside0%2Flog.json", "%2e%2e/x"])
def test_it_serves_no_file_by_its_path(served, path):
    assert get(served + path).status_code == 404


def test_it_follows_no_link_out_of_its_folder(served):
    runs = get(f"{served}overview.json").json()["runs"]
    assert [run["status"] for run in runs] == ["ok", "error"]
    own, linked = (get(f"{served}runs/{run['id']}.json").text for run in runs)
    assert LEAK in own
    assert "outside" in linked
    assert "OUTSIDE" not in linked


def test_it_sends_no_transcript_with_the_overview_and_nothing_twice(served):
    answer = get(f"{served}overview.json")
    assert LEAK not in answer.text + get(served).text
    assert get(f"{served}overview.json", **{"If-None-Match": answer.headers["ETag"]}).status_code == 304


def test_a_search_reads_no_log_outside_its_folder_and_finds_no_key_of_the_format(served):
    get(f"{served}overview.json")
    found = {phrase: list(get(f"{served}search.json?q={phrase}").json().values()) for phrase in SEARCHES}
    assert found == SEARCHES


def test_it_takes_labels_only_from_its_own_pages(tmp_path):
    write_run(tmp_path / "run", deal(), outcome())
    sheet = tmp_path / "labels.csv"
    with viewer(tmp_path) as printed:
        url = logged_in(printed)
        own = {"Origin": url.rstrip("/"), "X-Token": re.search('"token":"(.+?)"', get(url).text)[1]}
        run = get(f"{url}overview.json").json()["runs"][0]["id"]

        def post(headers=own, run=run, **changes):
            body = {"run": run, "answers": [{"mode": "C2", "agent": "seller", "found": False} | changes]}
            return CLIENT.post(f"{url}labels.json", json=body, headers=headers)

        strangers = [{"X-Token": own["X-Token"]}, {"Origin": own["Origin"]}, own | {"X-Token": "old"}]
        strangers += [own | {"Origin": origin} for origin in ("null", "http://example.test", "http://127.0.0.1")]
        assert [post(headers).status_code for headers in strangers] == [403] * 6
        wrong = [post(run="../x"), post(mode="Z9"), post(agent="nobody"), post(found="yes"), post(why="x" * 2**18)]
        assert [answer.status_code for answer in wrong] == [400, 400, 400, 400, 413]
        assert not sheet.exists()

        sheet.write_text("file,mode,agent,label\nrun,C2,seller,perhaps\n")
        assert "labels.csv:2" in post().text and "perhaps" in sheet.read_text()
        sheet.rename(tmp_path / ".elsewhere")
        sheet.symlink_to(tmp_path / ".elsewhere")
        assert "is a link" in post().text
        sheet.unlink()
        assert post().status_code == 204
        assert sheet.read_text() == "file,mode,agent,label,why\nrun,C2,seller,0,\n"


def test_a_taken_port_is_refused_with_the_cure(served, cli, experiment):
    done = cli("view", experiment, "--port", httpx.URL(served).port)
    assert done.returncode == 2
    assert "Choose another" in done.stderr


def test_it_follows_a_running_experiment(page, tmp_path):
    with viewer(tmp_path) as url:
        page.goto(f"{url}#page=runs")
        expect(page.locator(".total")).to_have_text("0 of 0")
        assert page.url == f"{url.partition('?')[0]}#page=runs"
        page.reload()
        folder = write_run(tmp_path / "run", deal(events=deal().events[:3]), None)
        page.locator(".runs a.name").click()
        page.get_by_text("2 private steps").click()
        expect(page.locator(".banner.warn")).to_contain_text("Unfinished")
        write_run(folder.path, deal(), None).finish(outcome())
        expect(page.locator("#event-8 mark")).to_have_text(LEAK)
        expect(page.get_by_text("Start low.")).to_be_visible()
        page.goto("about:blank")
