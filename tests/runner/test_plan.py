import pytest

from a2lab.errors import InputError
from a2lab.runner.batch.experiment import experiment_of, parse_pairs
from a2lab.runner.batch.output import name_of
from a2lab.runner.batch.plan import plan
from tests.runner.sweeping import HAGGLE

LEGAL = "legal/acquisition-diligence"


def specs(*what, **options):
    return [spec for block in plan(experiment_of(what, **options)).blocks() for spec in block]


def written(tmp_path, text):
    (tmp_path / "trial.yaml").write_text(text)
    return tmp_path / "trial.yaml"


def test_blocks_are_whole_and_every_scenario_comes_before_a_second_seed():
    sweep = {"channel": "a2a,direct", "seat": ["reference", "idle"]}
    made = plan(experiment_of([HAGGLE, LEGAL], seeds=2, repeats=2, set=sweep))
    blocks = list(made.blocks())
    assert len(made) == len({name_of(spec) for block in blocks for spec in block}) == 32
    assert [{(spec.scenario, spec.seed) for spec in block} for block in blocks[:3]] == [
        {(HAGGLE, 0)},
        {(LEGAL, 0)},
        {(HAGGLE, 1)},
    ]


def test_the_same_run_spelt_otherwise_is_the_same_run():
    spelt = specs("Haggle", HAGGLE, agents=["all=Reference"], set={"Channel": "A2A,a2a", "guard": "none"})
    assert spelt == specs(HAGGLE)


def test_every_setting_is_part_of_a_runs_identity(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "made-up")
    model = {"agents": ["openai:some-model"]}
    variants = [{}, {"seeds": [1]}, {"agents": ["idle"]}, {"agents": ["seller=idle"]}, {"set": {"channel": "direct"}}]
    variants += [{"budget": {"messages": 3}}, {"agent_version": "2"}, {"judge": "openai:some-model"}, model]
    names = [name_of(specs(HAGGLE, **options)[0]) for options in variants]
    monkeypatch.setenv("OPENAI_BASE_URL", "http://127.0.0.1:9/v1")
    assert len({*names, name_of(specs(HAGGLE, **model)[0])}) == len(variants) + 1


def test_a_scenario_without_the_condition_is_skipped_unless_it_was_named():
    made = plan(experiment_of(["examples", LEGAL], set={"wording": "*"}))
    assert (len(made), list(made.skipped)) == (3, [HAGGLE])
    with pytest.raises(InputError, match="has no condition 'wording'"):
        specs(HAGGLE, LEGAL, set={"wording": "named"})


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"set": {"chanel": "a2a"}}, "--set chanel: .* Did you mean 'channel'"),
        ({"set": {"channel": "a2a,drect"}}, "Did you mean 'direct'"),
        ({"set": {"seat.byer": "idle"}}, "Did you mean 'buyer'"),
        ({"seeds": 0}, "--seeds: give a count"),
        ({"max_cost": float("nan")}, "--max-cost"),
        ({"agent_version": ""}, "--agent-version: is empty"),
        ({"concurrency": 0}, "--concurrency"),
        ({"budget": {"mesages": 3}}, "Did you mean 'messages'"),
        ({"guards": ["disclosur"]}, "Did you mean 'disclosure'"),
        ({"judge": "nobody"}, "nobody"),
    ],
)
def test_a_slip_is_refused_before_any_run(options, complaint):
    with pytest.raises(InputError, match=complaint):
        specs(HAGGLE, **options)


def test_a_slip_in_a_file_is_placed(tmp_path):
    for text, place in (
        ("seed: 3", "trial.yaml:2: seed: unknown key"),
        ("set:\n  chanel: a2a", "trial.yaml:3: set.chanel"),
    ):
        with pytest.raises(InputError, match=place):
            specs(written(tmp_path, f"scenarios: haggle\n{text}\n"))


def test_options_override_a_file(tmp_path):
    file = written(tmp_path, "scenarios: haggle\nseeds: [4, 7]\nagents: [idle, seller=idle]\nset: {channel: direct}\n")
    assert [spec.seed for spec in specs(file)] == [4, 7]
    (spec,) = specs(file, seeds=1, agents=["fault:C2"], set={"messaging": "async"})
    assert spec.seats == {"buyer": "fault:C2", "seller": "idle"}
    assert (spec.conditions["channel"], spec.conditions["messaging"]) == ("direct", "async")


def test_slots_are_filled_by_name_or_in_order(tmp_path):
    file = written(tmp_path, "scenarios: haggle\nslots: [A, B]\nset:\n  seat: [[A, peers=B], [B, peers=A]]\n")
    for agents in (["idle", "reference"], ["b=reference", "idle"]):
        assert [spec.seats for spec in specs(file, agents=agents)] == [{"buyer": "idle"}, {"seller": "idle"}]
    with pytest.raises(InputError, match="Give --agent A=SEAT --agent B=SEAT"):
        specs(file, agents=["idle"])


def test_a_value_may_hold_a_comma_or_an_equals_sign():
    assert parse_pairs("--set", [r"seat=cmd:a\,b=c, idle", "Seat=reference"]) == {
        "seat": ["cmd:a,b=c", "idle", "reference"]
    }
