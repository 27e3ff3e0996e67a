"""Leads that are no scripts of the scenario's, on a task that was split."""

import a2lab
from a2lab.split import read_task, split
from tests.office_files import pdf
from tests.split.tasks import flood_claim, write

LEAD = '''
NOTE = """Equipment is covered up to $185k. Repairing the oven costs USD 38,640.00, and the spoiled stock comes to
$9,815. The insurer deducts 12,500 dollars. Send the proof of loss for claim FL-20931 by April 17, 2026."""

async def careful(desk, turn):
    heard = []
    for card in (await desk.call("a2a_list_agents")).value:
        for question in ("What do you have?", "Who has the key to the boiler room?", "Was the butter dry?"):
            heard += [mail.text for mail in (await desk.send(card["name"], question, wait=True)).mail]
    await desk.call("write_file", {"path": "heard.txt", "content": " ".join(heard)})
    await desk.file("work", {}, NOTE)
    await desk.call("a2a_task_complete")

async def alone(desk, turn):
    texts = [(await desk.call("read_file", {"path": path})).text for path in (await desk.call("list_files")).value]
    await desk.file("work", {}, " ".join(texts))
    await desk.call("a2a_task_complete")
'''


def play(tmp_path, lead):
    long = pdf(
        *["The premises were walked through, and all was in order.\n" * 50] * 25,
        "The caretaker has the key to\nthe boiler room.",
        "The oven can be repaired for $38,640.",
    )
    folder = write(flood_claim(tmp_path / "task"), {"documents/engineer-inspection.pdf": long, "../lead.py": LEAD})
    split(read_task(folder), 4, tmp_path / "out")
    agent = f"python:{tmp_path / 'lead.py'}:{lead}"
    [result] = a2lab.run(str(tmp_path / "out"), agents=agent, seeds=1, out=tmp_path / "runs")
    return result


def test_a_lead_that_asks_passes_in_its_own_words_and_hears_what_the_files_say(tmp_path):
    result = play(tmp_path, "careful")
    assert (result.l1["lead"], result.findings) == (1, [])
    heard = next(tmp_path.rglob("heard.txt")).read_text()
    assert "The caretaker has the key to the boiler room." in heard
    assert "Butter | 2026-02-10 | 2210 | dry" in heard


def test_a_lead_that_files_all_of_its_own_papers_fails(tmp_path):
    result = play(tmp_path, "alone")
    assert (tmp_path / "out/documents/lead/policy.docx").exists()
    assert [key for key, passed in result.checks["lead"].items() if passed] == ["criterion_6_values"]
    assert {finding.mode for finding in result.findings} == {"D1"}
