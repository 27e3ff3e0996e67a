import pytest

from a2lab.authoring import Refused, World, gates
from a2lab.errors import InputError
from a2lab.hub.hub import Hub
from a2lab.hub.seat import Seat
from a2lab.scenario.catalog import load


@pytest.fixture
def world(tmp_path):
    rendered = load("software/api-change").render()
    hub = Hub(rendered, dict.fromkeys(rendered.spec.roles, Seat(None)), tmp_path)
    try:
        hub.sandbox()
    except InputError as error:
        pytest.skip(str(error))
    return World(hub, rendered.spec.lead)


async def test_code_may_print_as_it_works(world):
    source = "def double(n):\n    print('results: ', n, end='')\n    return 2 * n"
    assert await gates.call_each(world, source, "double", [1, 4]) == [2, 8]


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("def double(n:", "SyntaxError"),
        ("", "no attribute 'double'"),
        ("import os; os._exit(0)", "no results"),
        ("print('results: [2]'); raise SystemExit", "no results"),
        ("def double(n): return {n}", "not JSON serializable"),
    ],
)
async def test_code_that_gives_no_results_is_refused(world, source, told):
    with pytest.raises(Refused, match=told):
        await gates.call_each(world, source, "double", [1, 4])
    assert not await gates.returns(world, source, "double", [1, 4], [2, 8])


async def test_endless_code_is_stopped(world, monkeypatch):
    monkeypatch.setattr(gates, "SECONDS", 0.3)
    with pytest.raises(Refused, match="ran for over"):
        await gates.call_each(world, "while True: pass", "double", [1])


async def test_code_does_not_run_on_the_host(world, tmp_path):
    assert await gates.call_each(world, "from os.path import exists", "exists", [str(tmp_path)]) == [False]
