import shutil
from collections import Counter

import pytest

import a2lab
from a2lab.audit import audit
from a2lab.record.results import Spend
from a2lab.record.runs import RunFolder, find_runs
from a2lab.scenario.catalog import load
from tests.runner.sweeping import HAGGLE, PAID, contents, flight

PAIRS = {"agents": PAID, "agent_version": "1", "seeds": 10, "sweep": {"channel": ["a2a", "direct"]}}


def stamps(out):
    return {run.path: (run.path / "result.json").stat().st_mtime_ns for run in find_runs(out)}


def test_more_seeds_add_runs_and_touch_none(tmp_path):
    first = a2lab.run(HAGGLE, seeds=2, out=tmp_path)
    before = stamps(tmp_path)
    second = a2lab.run(HAGGLE, seeds=3, out=tmp_path)
    assert second[:2] == first
    assert [result.seed for result in second] == [0, 1, 2]
    assert before.items() < stamps(tmp_path).items()


async def test_it_runs_inside_a_running_loop_as_in_a_notebook(tmp_path):
    assert a2lab.run(HAGGLE, out=tmp_path)[0].status == "ok"


@pytest.mark.parametrize(
    ("versions", "reused", "kept"), [((None, None), False, 1), (("1", "1"), True, 1), (("1", "2"), False, 2)]
)
def test_a_users_own_agent_is_reused_only_under_the_same_version(tmp_path, versions, reused, kept):
    seen = []
    for version in versions:
        (result,) = a2lab.run(HAGGLE, agents=PAID, agent_version=version, out=tmp_path)
        seen.append({path: stamp for path, stamp in stamps(tmp_path).items() if str(path) == result.source})
    assert (seen[0] == seen[1], len(contents(tmp_path))) == (reused, kept)


def test_runs_of_an_edited_scenario_are_set_aside(tmp_path):
    file = shutil.copytree(load(HAGGLE).path, tmp_path / "mine") / "scenario.yaml"
    a2lab.run(file.parent, out=tmp_path / "out")
    file.write_text(file.read_text().replace("opening: 170", "opening: 175"))
    a2lab.run(file.parent, out=tmp_path / "out")
    ((_, events, _),) = contents(tmp_path / "out").values()
    assert "$175" in str(events)
    assert len(contents(tmp_path / "out" / ".set-aside")) == 1


def test_a_damaged_result_is_run_again(tmp_path):
    a2lab.run(HAGGLE, out=tmp_path)
    whole = contents(tmp_path)
    next(tmp_path.glob("*/*/result.json")).write_text("")
    a2lab.run(HAGGLE, out=tmp_path)
    assert contents(tmp_path) == whole


def test_concurrency_is_bounded_and_used(tmp_path):
    flight["most"] = 0
    a2lab.run(HAGGLE, **PAIRS, concurrency=3, out=tmp_path)
    assert flight["most"] == 3


def test_the_cap_stops_at_whole_blocks_and_survives_a_resume(tmp_path):
    for cap, runs in ((7, 6), (7, 6), (11, 10)):
        with pytest.warns(UserWarning, match=f"Stopped early: \\${runs}.00 is spent"):
            results = a2lab.run(HAGGLE, **PAIRS, max_cost=cap, out=tmp_path)
        assert Counter(result.seed for result in results) == dict.fromkeys(range(runs // 2), 2)


def test_broken_and_torn_runs_are_retried_and_what_they_cost_still_counts(tmp_path, monkeypatch):
    monkeypatch.setenv("BREAK", "1")
    broken = a2lab.run(HAGGLE, **PAIRS | {"seeds": 2}, out=tmp_path)
    assert [result.status for result in broken] == ["error"] * 4
    next(tmp_path.glob("*/*/result.json")).unlink()
    monkeypatch.delenv("BREAK")
    for _ in range(2):
        with pytest.warns(UserWarning, match=r"\$10.00 is spent"):
            results = a2lab.run(HAGGLE, **PAIRS, max_cost=10, out=tmp_path)
        assert [result.status for result in results] == ["ok"] * 6


def test_the_cap_covers_the_judge(tmp_path):
    for result in a2lab.run(HAGGLE, seeds=2, out=tmp_path):
        RunFolder(tmp_path / result.source).finish(result.model_copy(update={"judge_usage": Spend(cost=3)}))
    with pytest.warns(UserWarning, match=r"\$6.00 is spent"):
        assert len(a2lab.run(HAGGLE, seeds=5, max_cost=8, out=tmp_path)) == 2


def test_a_cap_cannot_hold_an_unknown_price(tmp_path, monkeypatch):
    monkeypatch.setenv("UNPRICED", "1")
    with pytest.warns(UserWarning, match="price is unknown"):
        assert len(a2lab.run(HAGGLE, **PAIRS, max_cost=100, out=tmp_path)) == 2


def test_d2_is_settled_over_a_block_and_stored_even_if_its_runs_came_apart(tmp_path):
    options = {"agents": "fault:D2", "out": tmp_path}
    for wording in ("named", "hidden"):
        (alone,) = a2lab.run("legal/acquisition-diligence", sweep={"wording": wording}, **options)
        assert alone.verdicts[alone.lead]["D2"] == "not_assessable"
    for _ in range(2):
        named, hidden = a2lab.run("legal/acquisition-diligence", sweep={"wording": "named,hidden"}, **options)
        (finding,) = (each for each in RunFolder(tmp_path / hidden.source).result().findings if each.mode == "D2")
        assert finding.evidence[0].source == named.source


def test_an_audit_that_crashes_is_one_runs_error(tmp_path, monkeypatch):
    monkeypatch.setattr("a2lab.runner.single.play.audit", lambda log: 1 / 0 if log.seed == 1 else audit(log))
    results = a2lab.run(HAGGLE, seeds=3, out=tmp_path)
    assert [result.status for result in results] == ["ok", "error", "ok"]
    assert set(results[1].verdicts["buyer"].values()) == {"not_assessable"}
