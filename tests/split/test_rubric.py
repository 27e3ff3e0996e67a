import json
from pathlib import Path

import pytest

from a2lab.errors import InputError
from a2lab.record.documents import read_content
from a2lab.record.office import as_readable
from a2lab.split.evidence import Evidence
from a2lab.split.rubric import Criterion, read_rubric
from a2lab.split.task import Document, Task
from tests.office_files import excel, word
from tests.split.tasks import write

FEE, TONE = "Gives the fee, $4,100.", "Is polite throughout."
ROWS = [["Criterion", "Points"], [FEE, "2"], [TONE, "1"]]
SHAPES = {
    "bullets.md": f"# Rubric\nMark each.\n\n- [ ] Gives the **fee**,\n  $4,100. (2 points)\n- [ ] {TONE}\n",
    "scores.txt": f"[+2] {FEE}\n\n[+1] {TONE}",
    "pasted.md": f"1.\xa0{FEE} (2\xa0points)\n2.\xa0{TONE}",
    "table.md": f"| # | Criterion | Weight |\n|---|---|---|\n| 1 | {FEE} | 2 |\n| 2 | {TONE} | |\n| | Total | 3 |",
    "commas.csv": f'id,criterion,weight\n1,"{FEE}",2\n2,{TONE},1\n',
    "semicolons.csv": f"My rubric;\n\nDescription;Points\n{FEE};2,0\n{TONE};1\n;\n",
    "list.yaml": f"- {{text: '{FEE}', points: 2}}\n- {TONE}",
    "groups.yaml": f"sections:\n- {{title: Facts, criteria: ['[2] {FEE}']}}\n- {{title: Form, criteria: [{TONE}]}}",
    "nested.json": json.dumps({"rubric_json": json.dumps([{"score": 2, "criterion": FEE}, {"criterion": TONE}])}),
    "table.docx": word("Rubric", ROWS),
    "paragraphs.docx": word("Rubric", f"{FEE} (2 marks)", TONE),
    "sheet.xlsx": excel(Rubric=ROWS),
}


def read(folder, name, content):
    file = write(folder, {name: content}) / name
    return read_rubric(file, as_readable(name, read_content(file)))


@pytest.mark.parametrize("name", SHAPES)
def test_every_shape_of_rubric_gives_the_same_criteria(name, tmp_path):
    assert read(tmp_path, name, SHAPES[name]) == [Criterion(FEE, 2), Criterion(TONE, 1)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"criterion,weight\n{FEE},2", "criterion 1 has more cells"),
        (f"criterion,weight\n{TONE},high", "criterion 1 has the weight 'high'"),
        ("id,criterion,weight\n1,,2", "holds no criteria"),
        ("what,weight\nPolite,1", "no column of criteria"),
    ],
)
def test_a_doubtful_table_is_refused(content, message, tmp_path):
    with pytest.raises(InputError, match=message):
        read(tmp_path, "rubric.csv", content)


def test_headings_over_pass_and_fail_paragraphs_are_no_criteria(tmp_path):
    text = (
        "### C-1\n**Gives the right fee**\n\nPASS if it gives\n$4,100. FAIL if not.\n\n### C-2\nPASS if it is polite."
    )
    assert [each.text for each in read(tmp_path, "rubric.md", text)] == [
        "PASS if it gives $4,100. FAIL if not.",
        "PASS if it is polite.",
    ]


PAPER = (
    "Fee $4,100, once $3,900, plus $250, at 7.5%. Sent 4 May 2026 by Tarn Haulage Ltd, as PO-1182. 45 days. Rule 804."
)


@pytest.mark.parametrize(
    ("text", "required"),
    [
        ("Gives the fee as $4,100, not $3,900.", ["$4,100"]),
        ("Gives $4,100 rather than $3,900, and adds $250.", ["$4,100", "$250"]),
        ("PASS if it gives $4,100. FAIL if it gives $3,900 or does not say.", ["$4,100"]),
        ("Gives the $4,100 fee that PO-1182 set on 4 May 2026.", ["$4,100"]),
        ("Gives the total as $4,350 ($4,100 + $250).", ["$4,350"]),
        ("Gives the total as $4,350.", []),
        ("Gives the notice period of 45 days.", ["45 days"]),
        ("Names the carrier, Tarn Haulage Ltd.", ["Tarn Haulage"]),
        ("Explains the letter dated May 4, 2026.", []),
        ("Applies Rule 804 to the 2026 order.", []),
        ("Does not give $3,900.", []),
        ("Gives a charge, such as $250.", []),
        ("Suggests a remedy such as: (a) waiving $250, (b) paying $3,900.", []),
        ("Gives the fee of $4,100, or says that it is unsettled.", []),
        ('Quotes "Tarn Haulage" (or words to that effect).', []),
        ("Gives $4,100 or $3,900.", []),
        ("Cites PO-1182 or the order form.", []),
        ("Gives a fee of about $4,100.", []),
        ("Gives a fee of at least $3,900.", []),
        ("If it mentions the old fee, gives it as $3,900.", []),
        ("Compares it with the budget of $9,000.", []),
    ],
)
def test_only_what_a_criterion_surely_asks_for_becomes_a_check(text, required):
    documents = [Document("a.txt", PAPER, PAPER), Document("b.txt", "$9,000", "$9,000")]
    task = Task(Path(), "The budget is $9,000.", [Criterion(text), Criterion(text, -1)], documents, [])
    assert [each.required for each in Evidence(task).traced] == [required, []]
