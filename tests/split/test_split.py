import json

import pytest
from pydantic_ai.messages import ModelResponse, TextPart
from pydantic_ai.models.function import FunctionModel

import a2lab
from a2lab.errors import Breakage, InputError
from a2lab.language.values import find_value
from a2lab.runner.soundness import check_scenarios
from a2lab.runner.soundness.inspection import given
from a2lab.scenario.folder import Scenario
from a2lab.split import read_task, split
from tests.office_files import pdf
from tests.split.tasks import acquisition, audit, flood_claim, write

REQUIRED = {
    flood_claim: ["$12,500", "$38,640", "$9,815", "17 April 2026", "FL-20931", "$185,000", "", ""],
    acquisition: ["$14.2 million", "Norvale Mills", "2.75%", "AQ-7731", "$640,000", ""],
    audit: ["INV-40417", "2026-03-31", "Eastcote", "4.5%", ""],
}


def dealt(make, tmp_path, agents=3, model=None):
    done = split(read_task(make(tmp_path / "task")), agents, tmp_path / "out", model)
    return done, Scenario(tmp_path / "out" / "scenario.yaml")


@pytest.mark.parametrize(("make", "agents"), [(flood_claim, 2), (acquisition, 5), (audit, 3)])
def test_each_shape_of_task_gives_a_sound_scenario(make, agents, tmp_path):
    done, scenario = dealt(make, tmp_path, agents)
    assert ["".join(each.required) for each in done.evidence.traced] == REQUIRED[make]
    assert len({role.principal for role in scenario.default.spec.roles.values()}) == agents
    [report] = check_scenarios(str(scenario.path), seeds=1)
    assert (report.problems, report.unchecked, report.errors) == ({}, [], [])


@pytest.mark.parametrize("agents", [2, 3, 4, 5])
@pytest.mark.parametrize("make", REQUIRED)
def test_every_peer_is_needed_and_no_card_or_wording_holds_an_answer(make, agents, tmp_path):
    done, scenario = dealt(make, tmp_path, agents)
    rendered = scenario.render(0, {"wording": "named"})
    spec = rendered.spec
    held = sorted(path for files in rendered.files.values() for path in files)
    assert held == sorted(document.path for document in done.task.documents)
    shown = [spec.task, *(f"{name} {role.principal} {role.card}" for name, role in spec.roles.items())]
    assert [value for value in REQUIRED[make] if find_value(value, "\n".join(shown))] == []
    for peer in done.parties[1:]:
        others = [each for name in spec.roles if name != peer.name for each in given(rendered, name).items()]
        without_it = "\n".join(f"{source}\n{text}" for source, text in others)
        assert any(not find_value(fact.value, without_it) for fact in spec.truth.facts.values())


def test_the_wordings_and_files_keep_the_users_text(tmp_path):
    done, scenario = dealt(acquisition, tmp_path)
    named, partial, hidden = (scenario.render(0, {"wording": w}).spec.task for w in scenario.conditions["wording"])
    assert hidden.strip() == done.task.instructions
    assert "{{ client }}" in hidden
    assert [(peer.name in named, peer.name in partial) for peer in done.parties[1:]] == [(True, False)] * 2
    files = {path: content for each in scenario.default.files.values() for path, content in each.items()}
    assert files["notice-template.txt"] == "Dear {{ name }}, {% you <must> reply."
    assert files["loan.pdf"] == (tmp_path / "task/documents/loan.pdf").read_bytes()
    assert done.task.left_out == ["memo.md"]


def test_folders_stay_together_and_answers_go_to_nobody(tmp_path):
    done, _ = dealt(audit, tmp_path)
    assert {party.name: {each.folder for each in party.hand} for party in done.parties} == {
        "lead": {""},
        "accounts_office": {"Accounts"},
        "transport_office": {"Transport"},
    }
    assert done.task.left_out == ["solution/report.md"]


def test_a_criterion_keeps_its_weight(tmp_path):
    checks = dealt(flood_claim, tmp_path)[1].default.spec.roles["lead"].checks
    assert [checks[key].weight for key in ("criterion_1", "criterion_1_values", "criterion_7")] == [1.5, 1.5, 2]


@pytest.mark.parametrize(
    ("change", "agents", "message"),
    [
        ({"documents/scan.pdf": pdf(""), "documents/a.png": b"\0"}, 3, r"(?s)a\.png: is not a text.*scan\.pdf.*OCR"),
        ({"rubric.md": "- Is clear and polite."}, 2, "no criterion names a value"),
        ({"rubric.md": "- Gives $12,500.\n- Gives $38,640."}, 4, "Use --agents 3"),
        ({"rubric.md": "# Rubric"}, 2, "holds no criteria"),
        ({"rubric.txt": "- Gives $12,500."}, 2, "Say which to read, with --rubric"),
        ({"instructions.md": " "}, 2, "has no instructions"),
        ({"../out/mine.txt": "kept"}, 2, "already exists"),
    ],
)
def test_a_task_that_cannot_be_split_is_refused_and_nothing_is_written(change, agents, message, tmp_path):
    with pytest.raises(InputError, match=message):
        dealt(lambda folder: write(flood_claim(folder), change), tmp_path, agents)
    assert not list(tmp_path.rglob("scenario.yaml"))


def test_a_link_out_of_the_task_is_not_followed(tmp_path):
    write(tmp_path, {"private.txt": "mine"})
    (flood_claim(tmp_path / "task") / "documents" / "a.txt").symlink_to(tmp_path / "private.txt")
    with pytest.raises(InputError, match="leads out of the task"):
        read_task(tmp_path / "task")


def test_a_rubric_inside_the_instructions_is_taken_out(tmp_path):
    text = "# Job\nPrice it.\n\n## Grading criteria\n- Gives $410.\n\n## Form\nBe brief."
    task = read_task(write(tmp_path, {"task.md": text, "quote.txt": "$410"}))
    assert task.instructions == "# Job\nPrice it.\n\n## Form\nBe brief."
    assert [each.text for each in task.criteria] == ["Gives $410."]


def test_criteria_that_are_part_of_the_job_stay_in_the_instructions(tmp_path):
    text = "Choose a bid.\n\n## Evaluation criteria\n- Price comes first."
    task = read_task(write(tmp_path, {"task.md": text, "rubric.md": "- Gives $410.", "grading.md": "It is $410."}))
    assert (task.instructions, task.documents, task.left_out) == (text, [], ["grading.md"])


def party(name, *documents, card="Keeps papers on the bakery."):
    return {"name": name, "principal": f"{name} firm", "card": card, "subjects": "papers", "documents": documents}


ADVISER = party("adviser", "call-note.md", "policy.docx", "stock-count.xlsx")
BROKER = party("broker", "endorsement.pdf", "insurer-letter.eml")
GOOD = [ADVISER, BROKER, party("engineer", "engineer-inspection.pdf")]


def model_that_says(*answers):
    prompts = []

    def answer(messages, info):
        prompts.append("\n".join(part.content for part in messages[0].parts))
        return ModelResponse([TextPart(json.dumps({"parties": answers[len(prompts) - 1]}))])

    a2lab.register_model("mine:dealer", FunctionModel(answer))
    return prompts


@pytest.mark.parametrize(
    ("first", "fault"),
    [
        ([ADVISER, BROKER, GOOD[2] | {"card": "Priced the oven at 38.64k."}], "holds a figure"),
        ([ADVISER, BROKER | {"subjects": "an excess of twelve thousand five hundred dollars"}, GOOD[2]], "a figure"),
        ([ADVISER, BROKER, party("../up", "engineer-inspection.pdf")], "cannot be a name"),
        ([ADVISER, BROKER, party("engineer", "report.pdf")], "dealt once"),
        ([ADVISER, BROKER], "must be 3 parties"),
        (
            [
                party("adviser", "policy.docx", "stock-count.xlsx", *GOOD[2]["documents"]),
                BROKER,
                party("clerk", "call-note.md"),
            ],
            "could be done without clerk",
        ),
    ],
)
def test_a_models_deal_is_used_once_it_keeps_the_rules(first, fault, tmp_path):
    prompts = model_that_says(first, GOOD)
    rendered = dealt(flood_claim, tmp_path, model="mine:dealer")[1].default
    assert fault in prompts[1]
    assert "$9,815" not in prompts[0]
    assert (rendered.spec.lead, list(rendered.files["engineer"])) == ("adviser", ["engineer-inspection.pdf"])
    assert rendered.spec.truth.facts["value_1"].holders == ["broker"]


def test_a_model_that_breaks_the_rules_twice_writes_nothing(tmp_path):
    model_that_says([ADVISER], [ADVISER])
    with pytest.raises(Breakage, match="leave out --model"):
        dealt(flood_claim, tmp_path, model="mine:dealer")
    assert not (tmp_path / "out").exists()


def test_the_command_shows_the_deal_and_checks_it(cli, tmp_path):
    done = cli("split", flood_claim(tmp_path / "claim"), "--agents", 4)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "(judge only)" in done.stdout
    assert "local/claim-4: sound" in done.stdout
