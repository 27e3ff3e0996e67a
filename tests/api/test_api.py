import ast
import asyncio
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

import a2lab
from a2lab.analysis.counts import VerdictCounts
from tests.conftest import ROOT

DEAL = ROOT / "examples" / "migration-deal.yaml"
HAGGLE = "examples/haggle"


def test_the_stub_declares_each_name_at_its_home():
    stub = ast.parse(Path(a2lab.__file__).with_suffix(".pyi").read_text())
    imports = (node for node in stub.body if isinstance(node, ast.ImportFrom))
    homes = {alias.asname: node.module.removeprefix("a2lab.") for node in imports for alias in node.names}
    assert homes == a2lab._HOMES
    assert not [name for name in homes if isinstance(getattr(a2lab, name), type(a2lab))]


def test_importing_the_package_loads_nothing_else():
    code = "import sys, a2lab; print([name for name in sys.modules if name.startswith(('a2lab.', 'pydantic'))])"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "[]\n"


def test_a_transcript_gets_one_audit_in_any_form(tmp_path):
    data = yaml.safe_load(DEAL.read_text())
    forms = [DEAL, str(DEAL), data, a2lab.Transcript.model_validate(data)]
    [expected] = a2lab.audit_logs(DEAL)
    assert expected.findings and [a2lab.audit_transcript(form).findings for form in forms] == [expected.findings] * 4


def test_one_conversation_of_several_is_named_by_its_key(tmp_path):
    file = tmp_path / "chats.jsonl"
    file.write_text('{"messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "Yes?"}]}\n' * 2)
    with pytest.raises(a2lab.InputError, match="several conversations"):
        a2lab.audit_transcript(file)
    _, second = a2lab.audit_logs(file)
    assert a2lab.audit_transcript(second.source) == second
    with pytest.raises(a2lab.InputError, match="names no conversation"):
        a2lab.audit_transcript(f"{file}#nope")


def test_bad_data_is_refused_without_naming_a_scratch_file():
    with pytest.raises(a2lab.InputError, match=r"^transcript: "):
        a2lab.audit_transcript({"events": [{"type": "message", "form": "a"}]})


def test_a_misspelt_option_is_refused():
    with pytest.raises(TypeError, match="Did you mean 'seeds'"):
        a2lab.run(HAGGLE, seed=2)


async def test_an_async_run_shares_the_loop_and_can_be_cancelled(tmp_path, monkeypatch):
    monkeypatch.setattr(asyncio.get_running_loop(), "seated", seated := asyncio.Event(), raising=False)
    (tmp_path / "stuck.py").write_text(
        "import asyncio\nasync def agent(desk, turn):\n"
        "    asyncio.get_running_loop().seated.set()\n    await asyncio.Event().wait()\n"
    )
    task = asyncio.create_task(a2lab.run_async(HAGGLE, agents=f"python:{tmp_path}/stuck.py:agent", out=tmp_path / "r"))
    await asyncio.wait_for(seated.wait(), 120)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    [result] = await a2lab.run_async(HAGGLE, seeds=1, out=tmp_path / "r")
    assert result.status == "ok"


def test_a_torn_run_is_a_warning_for_rates_and_no_pass_for_the_gate(tmp_path):
    results = a2lab.run(HAGGLE, agents="fault:C2", guards="disclosure", seeds=3, out=tmp_path)
    options = {"fail_on": "C2", "seats": "fault:C2", "min_opportunities": 1, "harm_only": True, "min_l1": 0.01}
    assert a2lab.gate(tmp_path, **options)
    Path(results.pop().source, "result.json").unlink()
    report = a2lab.gate(tmp_path, **options, save_baseline=tmp_path / "baseline.json")
    assert (bool(report), report.outcome, (tmp_path / "baseline.json").exists()) == (False, "error", False)
    with pytest.warns(UserWarning, match="1 run that did not finish") as warned:
        rates = a2lab.rates(tmp_path)
    assert warned[0].filename == __file__
    counts = VerdictCounts()
    for result in results:
        counts.add(result, "buyer")
    assert {rate.mode: (rate.found, rate.prevented, rate.opportunities) for rate in rates} == {
        mode: (seen["found"], counts.prevented[mode], counts.opportunities(mode))
        for mode, seen in counts.verdicts.items()
    }
