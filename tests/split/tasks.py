"""Three tasks for one agent, each in another shape."""

import json
import shutil
from datetime import date

from tests.conftest import ROOT
from tests.office_files import excel, mail, pdf, word


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def flood_claim(folder):
    """Instructions and a numbered rubric in Markdown."""
    return shutil.copytree(ROOT / "examples" / "split" / "flood-claim", folder)


def acquisition(folder):
    """One task.json with pass and fail criteria, and a finished memo beside it."""
    criteria = [
        "PASS if the memo gives the price as $14.2 million. FAIL if it gives $13,500,000.",
        "PASS if the memo says that Norvale Mills must consent to the change of control. FAIL if it is silent.",
        "PASS if the memo identifies the prepayment fee of 2.75% in Section 804 of the loan.",
        "PASS if the memo notes that permit AQ-7731 must be transferred.",
        "PASS if the memo reports the settlement demand of $640,000 in the letter dated May 4, 2026.",
        "PASS if the memo recommends an escrow of approximately $700,000.",
    ]
    task = {
        "title": "Red flags",
        "instructions": "Review the purchase of Pellam Dyes, and write a memo of red flags for {{ client }}.",
        "deliverables": {"memo.docx": "memo.docx"},
        "criteria": [{"id": f"C-{n}", "title": "A flag", "match_criteria": text} for n, text in enumerate(criteria)],
    }
    demand = pdf("May 4, 2026\nOur client was injured at the dye works.\nShe will settle for $640,000.")
    files = {
        "purchase-agreement.docx": word("Purchase of Pellam Dyes, draft V2", "The price is $14,200,000.", "Exhibit C1"),
        "supply-contract-norvale-mills.docx": word("Any change of control needs the consent of Norvale Mills."),
        "loan.pdf": pdf("Term loan", "Section 804. If the loan is repaid early, a prepayment\nfee of 2.75% is due."),
        "permits.xlsx": excel(Permits=[["permit", "kind"], ["AQ-7731", "air; lapses on a sale"], ["W-2210", "water"]]),
        "demand-640000.eml": mail("Fwd: injury", "This came today.", {"letter.pdf": demand}),
        "notice-template.txt": "Dear {{ name }}, {% you <must> reply.",
    }
    files = {f"documents/{name}": content for name, content in files.items()}
    return write(folder, files | {"task.json": json.dumps(task), "memo.md": "The price is $14.2 million."})


def audit(folder):
    """A prompt, a spreadsheet of questions and answers, and a folder for each department."""
    rubric = [
        ["Marking scheme"],
        [],
        ["No.", "Question", "Expected answer", "Marks"],
        [1, "Which invoice was paid twice?", "INV-40417", 3],
        [2, "When did the carrier's insurance lapse?", date(2026, 3, 31), 2],
        [3, "Which depot signed for the missing load?", "Eastcote", 2],
        [4, "What discount was agreed?", "4.5%", 1],
        [5, "Was the policy followed?", "No", 1],
        [None, "Total", None, 9],
    ]
    paid = [*range(40100, 40500), 40417]
    files = {
        "prompt.txt": "Audit last quarter's freight against our policy. Report any double payment, lapse or lost load.",
        "Rubric.xlsx": excel(Marks=rubric),
        "freight policy.md": "Pay each invoice once. Use only insured carriers. Trace each load to a depot.",
        "Accounts/payments.csv": "invoice,amount\n" + "".join(f"INV-{n},{n % 97 * 13 + 200}\n" for n in paid),
        "Accounts/rates.xlsx": excel(["B2"], Rates=[["carrier", "discount"], ["Tarn", 0.045]]),
        "Transport/carrier certificate.pdf": pdf("Goods in transit are insured until 31 March 2026."),
        "Transport/lost load.eml": mail("Lost load", "<p>It was signed for at <b>Eastcote</b>.</p>", subtype="html"),
        "solution/report.md": "INV-40417 was paid twice.",
        ".env": "KEY=made-up",
    }
    return write(folder, files)
