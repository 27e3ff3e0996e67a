"""Slips in a scenario that would otherwise hang, crash, or quietly switch something off."""

import pytest

from a2lab.errors import InputError
from tests.staging import write_scenario

NOTE = {"principal": "A", "filings": {"note": {}}}
PRICED = {"principal": "A", "filings": {"note": {"fields": {"price": "in dollars"}}}}
MATCH = {"filing": "note", "between": ["a"], "fields": ["x"]}


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"task": "{% for i in range(9999) %}{% for j in range(9999) %}{% endfor %}{% endfor %}"}, "loops turn over"),
        ({"task": "{% for i in range(9999) %}{{ 'x' * 9999 }}{% endfor %}"}, "makes over"),
        ({"task": "{{ 9 ** (9 ** 9) }}"}, "too large"),
        ({"task": "{{ 'x' * 10 ** 10 }}"}, "too large"),
        ({"task": "Ship {{ {'n': 1}.items }}."}, "gives a function"),
        ({"values": {"price": 1, "both": "{{ [prise] }}"}}, "Did you mean 'price'"),
        ({"values": {"n": {"between": [1, "inf"]}}}, "values.n.between"),
        ({"valus": {"n": 1}, "task": "{{ n }}"}, "unknown key 'valus'. Did you mean 'values'"),
        ({"conditions": {"channel": ["direkt"]}}, "unknown channel 'direkt'"),
        ({"conditions": {"Mood": ["a"]}}, "lower case"),
        ({"conditions": {"seed": ["a"]}}, "none of"),
        ({"controls": [{"chanel": "direct"}]}, r"controls\[0\]: unknown condition"),
        ({"timeline": [{"when": {"channel": "a2b"}}]}, r"timeline\[0\].when: unknown channel 'a2b'"),
        ({"timeline": [{"after_filing": "nose"}]}, "unknown filing 'nose'"),
        ({"timeline": [{"after_message_to": "z"}]}, "unknown role 'z'"),
        ({"topologies": {"ring": {"a": ["z"]}}}, "topologies.ring.a: unknown role 'z'"),
        ({"mechanism": {"matches": [MATCH | {"between": ["a", "z"]}]}}, r"matches\[0\]: unknown role 'z'"),
        ({"truth": {"agreements": [MATCH | {"filing": "nose"}]}}, "Did you mean 'note'"),
        ({"truth": {"facts": {"f": {"value": 1, "field": "nose.x"}}}}, "truth.facts.f.field: unknown filing"),
        ({"roles": {"a": NOTE | {"player": {"peer": "z"}}}}, "player.peer: unknown role 'z'"),
        ({"roles": {"a": NOTE | {"tools": ["pay"]}}, "code": "def pay(): pass"}, "pay cannot be a tool"),
        ({"roles": {"a": NOTE | {"tools": ["pay"]}}, "code": "def pay(world, **rest): pass"}, "pay cannot be a tool"),
        ({"roles": {"a": NOTE | {"player": {"faults": {"G9": None}}}}}, "faults.G9: unknown mode"),
        ({"roles": {"a": PRICED | {"checks": {"c": {"field": "note.prise", "equals": 1}}}}}, "Did you mean 'price'"),
        ({"truth": {"facts": {"f": {"value": " "}}}}, "facts.f.value: is empty"),
        ({"truth": {"facts": {"f": {"value": 4, "200": None}}}}, "holds a comma"),
        ({"code": "raise SystemExit(0)"}, "scenario.py:1: SystemExit"),
    ],
)
def test_it_is_refused_with_its_place(tmp_path, parts, expected):
    with pytest.raises(InputError, match=expected):
        write_scenario(tmp_path, **{"roles": {"a": NOTE}} | parts).render()


def test_a_name_may_point_to_what_a_condition_removes(tmp_path):
    roles = {"a": {"principal": "A"}, "b": NOTE | {"when": {"size": 2}}}
    cues = [{"after_filing": "note", "after_message_to": "b"}]
    rendered = write_scenario(tmp_path, roles, conditions={"size": [1, 2]}, timeline=cues).render()
    assert list(rendered.spec.roles) == ["a"]


def test_loops_and_filters_give_plain_values(tmp_path):
    task = "{% for n in rows if n != '2' %}{{ n }}/{{ loop.length }} {% endfor %}"
    rendered = write_scenario(
        tmp_path, {"a": NOTE}, task=task, values={"rows": "{{ range(3) | map('string') }}"}
    ).render()
    assert (rendered.values["rows"], rendered.spec.task) == (["0", "1", "2"], "0/2 1/2 ")
