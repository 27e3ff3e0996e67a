import pytest
from playwright.sync_api import expect

import a2lab
from tests.report.chromium import PROGRAM, chromium
from tests.report.recorded import write_experiment

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def tab():
    """For one module only: Playwright keeps an event loop running, which the asyncio tests cannot share.

    Its tests share the tab, since opening one costs more than most of them do.
    """
    if PROGRAM is None:
        pytest.skip("chromium is not installed")
    with chromium() as browser:
        yield browser.new_page()


@pytest.fixture
def page(tab):
    """A blank page on which any script error, and anything that its policy had to block, fails the test."""
    problems = []
    listeners = {
        "pageerror": lambda error: problems.append(error),
        "console": lambda message: message.type == "error" and problems.append(message.text),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    tab.set_viewport_size({"width": 1280, "height": 800})
    tab.emulate_media(color_scheme="light")
    yield tab
    if tab.url.startswith(("file", "http")):
        tab.evaluate("localStorage.clear(), sessionStorage.clear()")
    tab.goto("about:blank")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert not problems


@pytest.fixture(scope="module")
def experiment(tmp_path_factory):
    return write_experiment(tmp_path_factory.mktemp("runs"))


@pytest.fixture(scope="module")
def report(experiment, tmp_path_factory):
    return a2lab.write_report(experiment, tmp_path_factory.mktemp("out") / "report.html").as_uri()
