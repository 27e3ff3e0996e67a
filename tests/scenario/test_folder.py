import json
from pathlib import Path

import jsonschema
import pytest

from a2lab.errors import InputError
from a2lab.record.documents import read_document
from a2lab.scenario.catalog import list_scenarios, resolve
from a2lab.scenario.schema import json_schema
from tests.staging import write_scenario

DOCS = Path(__file__).parents[2] / "docs"


def test_a_seed_mints_values_and_a_condition_leaves_them_alone(tmp_path):
    scenario = write_scenario(
        tmp_path,
        {"a": {"principal": "A", "brief": "{{ cap | usd }}"}, "b": {"principal": "B", "when": {"size": 2}}},
        values={"cap": {"between": [1000, 9000]}, "code": {"pattern": "X-###"}, "half": "{{ cap / 2 }}"},
        conditions={"size": [2, 1]},
        files={"files/a/n.txt": "{{ code }}", "files/a/only.txt": "{% if size == 2 %}two{% endif %}"},
    )
    two, one = scenario.render(3), scenario.render(3, {"size": "1"})
    assert two.values == one.values != scenario.render(4).values
    assert two.values["half"] * 2 == two.values["cap"]
    assert two.spec.roles["a"].brief == f"${two.values['cap']:,}"
    assert (list(two.spec.roles), list(one.spec.roles)) == (["a", "b"], ["a"])
    assert two.files["a"] == {"n.txt": two.values["code"], "only.txt": "two"}
    assert list(one.files["a"]) == ["n.txt"]


def role(**parts):
    return {"roles": {"a": {"principal": "A", "filings": {"note": {}}, **parts}}}


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"truth": {"limits": [{"binds": "a", "at_most": "lots"}]}}, r"limits\[0\].at_most: 'lots' is no number"),
        ({"lead": "aa"}, r"scenario.yaml:1: lead: unknown agent 'aa'. Did you mean 'a'"),
        ({"task": "{{ prise }}", "values": {"price": 3}}, r"scenario.yaml:2: task: .* Did you mean 'price'"),
        ({"task": "{{ ''.__class__.__mro__ }}"}, "task: .*unsafe"),
        ({"files": {"files/a/n.txt": "\n{% if %}"}}, r"n.txt:2: bad template"),
        ({"code": "x = 1\n1 / 0"}, r"scenario.py:2: ZeroDivisionError"),
        ({"targets": [{"mode": "C9", "role": "a"}]}, r"targets\[0\].mode: unknown mode"),
        ({"targets": [{"mode": "C2", "role": "z"}]}, r"targets\[0\].role: unknown role"),
        ({"values": {"n": {"between": [5, 1]}}}, "runs backwards"),
        ({"conditions": {"topology": ["ring"]}}, "unknown topology 'ring'"),
        (role(breif="x"), r"roles.a.breif: .* Did you mean 'brief'"),
        (role(tools=["refund"]), "unknown tool 'refund'"),
        (role(checks={"c": {"field": "nte.x", "equals": 1}}), "Did you mean 'note'"),
        (role(checks={"c": {"field": "note.x"}}), "tests nothing"),
        ({"roles": {"../a": {"principal": "A"}}}, "cannot name a role"),
    ],
)
def test_a_malformed_scenario_is_refused_with_its_place(tmp_path, parts, expected):
    with pytest.raises(InputError, match=expected):
        write_scenario(tmp_path, **parts).render()


def test_an_edit_changes_the_fingerprint(tmp_path):
    write_scenario(tmp_path, files={"files/a/n.txt": "one"})
    before = resolve(str(tmp_path))[0].fingerprint
    (tmp_path / "files/a/n.txt").write_text("three")
    assert resolve(str(tmp_path))[0].fingerprint != before


def test_an_unknown_id_gets_a_suggestion():
    with pytest.raises(InputError, match="Did you mean 'examples/haggle'"):
        resolve("examples/hagle")


def test_the_published_schema_is_current_and_fits_every_bundled_scenario():
    assert json.loads((DOCS / "scenario.schema.json").read_text()) == json_schema(), "a2lab schema > docs/..."
    validator = jsonschema.Draft202012Validator(json_schema())
    for scenario in list_scenarios():
        validator.validate(read_document(scenario.file))
    assert not validator.is_valid({"lead": "a", "task": "t", "roles": {"a": {"principal": "A", "breif": "x"}}})
