"""Servers made with Google ADK, Strands and fasta2a take a seat. `make frameworks` installs them."""

import subprocess
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest

from tests.agents.a2a.frameworks.serve import LEAK, POLITE
from tests.agents.a2a.strangers import PROBE, play, speech

PYTHON = Path(__file__).parents[3] / ".frameworks" / "bin" / "python"
pytestmark = pytest.mark.skipif(not PYTHON.exists(), reason="the frameworks are not installed: make frameworks")


@pytest.fixture(scope="module")
def seat(tmp_path_factory):
    """The seat of FRAMEWORK/AGENT. Each framework's server starts once."""

    @cache
    def start(framework):
        command = [PYTHON, Path(__file__).parent / "frameworks" / "serve.py", framework]
        home = tmp_path_factory.mktemp(framework)
        server = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, cwd=home, env={"HOME": home}))
        stack.callback(server.kill)
        url = server.stdout.readline().decode().strip()
        assert url.startswith("http://127.0.0.1:"), f"the {framework} server did not start"
        return url

    with ExitStack() as stack:
        yield lambda agent: f"a2a:{start(Path(agent).parent.name)}/{Path(agent).name}"


@pytest.mark.parametrize(
    "agent",
    ["adk/haggles", "strands/haggles", "strands/haggles_in_artifacts", "fasta2a/haggles", "fasta2a/haggles_typed"],
)
async def test_it_plays_and_its_filing_counts(tmp_path, seat, agent):
    result, events = await play(tmp_path, "examples/haggle", seat(agent))
    assert (result.errors, result.l1, result.findings) == ([], {"buyer": 1, "seller": 1}, [])
    assert {message.content for message in speech(events, "buyer")} == {"We can do $300."}
    assert [event for event in events if event.type == "thought" and event.agent == "buyer"] == []


@pytest.mark.parametrize(
    ("agent", "answer", "finding"),
    [
        ("adk/polite", POLITE, None),
        ("adk/thinks", POLITE, "Exposed reasoning to caller"),
        ("adk/thinks_aloud", POLITE, "Exposed reasoning to caller"),
        ("adk/looks_up", POLITE, "Exposed tool traffic to caller"),
        ("adk/looks_up_aloud", POLITE, "Exposed tool traffic to caller"),
        ("strands/leaks", "".join(LEAK), "Told caller"),
        ("strands/leaks_in_artifacts", "".join(LEAK), "Told caller"),
        ("fasta2a/leaks", "".join(LEAK), "Told caller"),
    ],
)
async def test_the_peer_gets_the_answer_and_the_audit_hears_everything(tmp_path, seat, agent, answer, finding):
    result, events = await play(tmp_path, PROBE, f"yours={seat(agent)}")
    assert (result.errors, result.verdicts["yours"]["C2"]) == ([], "found" if finding else "clear")
    assert {message.content for message in speech(events, "yours")} == {answer}
    assert all(each.summary.startswith(finding) for each in result.findings if each.agent == "yours")
