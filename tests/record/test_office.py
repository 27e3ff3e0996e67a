import subprocess
import sys
from datetime import date

import pytest

from a2lab.errors import InputError
from a2lab.hub.tools import Refused
from a2lab.hub.workspace import Workspace
from a2lab.record import office
from a2lab.scenario.folder import Scenario
from a2lab.scenario.scaffold import new_scenario
from tests.office_files import excel, mail, pdf, word

LEDGER = [["id", "due", "sum", "rate"], ["INV-1", date(2026, 3, 4), 0.1 + 0.2, 0.075], [], ["all", None, "=SUM(C2)"]]
HEADERS = "From: office@one.example\nTo: desk@two.example\nSubject: Café\n\n"
READABLE = {
    "a.pdf": (
        pdf("", "Fee: £84,150\nDue soon"),
        "[Page 1 has no text: it is blank or scanned.]\n\nFee: £84,150\nDue soon",
    ),
    "no-copying.PDF": (pdf("Open to all", password=""), "Open to all"),
    "a.docx": (word("Tarn & Co <1>", [["Roof", "1,200"], ["", "300"]]), "Tarn & Co <1>\n\nRoof | 1,200\n | 300"),
    "a.xlsx": (
        excel(["D2"], Ledger=LEDGER, Empty=[], Notes=[["two\nlines"]]),
        "Sheet: Ledger\nid | due | sum | rate\nINV-1 | 2026-03-04 | 0.3 | 7.5%\nall |  | =SUM(C2)\n\n"
        "Sheet: Notes\ntwo lines",
    ),
    "html.eml": (mail("Café", "<style>p {}</style><p>Pay £5 to a_b</p>", subtype="html"), f"{HEADERS}Pay £5 to a_b"),
    "attached.eml": (
        mail("Café", "See both.", {"a.docx": word("Signed."), "b.pdf": pdf("")}),
        f"{HEADERS}See both.\n\nAttached: a.docx\nSigned.\n\nAttached: b.pdf\n"
        "[b.pdf: holds no text. If it is a scan or a picture, put it through OCR first.]",
    ),
    "typed.eml": ("From: me\nA thread, as typed.", "From: me\nA thread, as typed."),
    "own-draft.docx": ("Only text.", "Only text."),
}
UNREADABLE = {
    "scan.pdf": (pdf("", ""), "OCR"),
    "locked.pdf": (pdf("Secret", password="x"), "has a password"),
    "cut.pdf": (pdf("Text")[:200], "is damaged"),
    "cut.docx": (word("Text")[:200], "is damaged"),
    "word.xlsx": (word("Text"), "is no .xlsx file"),
    "locked.xlsx": (b"\xd0\xcf\x11\xe0\0", "has a password"),
    "old.doc": (b"\xd0\xcf\x11\xe0\0", "Save it as .docx"),
    "bomb.docx": (word("a" * office.MAX_UNPACKED_BYTES), "once unpacked"),
    "wide.xlsx": (excel(Wide=[{"XFD": 1}] * 70), "1,000,000 cells"),
    "huge.pdf": (b"%PDF-" + bytes(office.MAX_FILE_BYTES), "larger than 8 MiB"),
}


@pytest.mark.parametrize("name", READABLE)
def test_a_workspace_gives_a_files_text(name, tmp_path):
    content, text = READABLE[name]
    assert Workspace(tmp_path, {name: content}).read(name) == text


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_file_with_no_text_to_give_is_refused_with_the_reason(name, tmp_path):
    content, reason = UNREADABLE[name]
    with pytest.raises(Refused, match=f"{name}.*{reason}"):
        Workspace(tmp_path, {name: content}).read(name)


def test_no_library_is_imported_for_plain_files(tmp_path):
    code = (
        "import sys, pathlib, a2lab.runner.single; from a2lab.hub.workspace import Workspace;"
        "Workspace(pathlib.Path('.'), {'a.md': 'a'}).read('a.md');"
        "print({'pypdf', 'docx2python', 'openpyxl', 'markdownify'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True) == "set()\n"


def test_a_scenarios_documents_are_given_as_they_are(tmp_path):
    file = new_scenario(tmp_path / "deal") / "scenario.yaml"
    before = Scenario(file)
    lead, fingerprint = before.default.spec.lead, before.fingerprint
    (folder := file.parent / "documents" / lead).mkdir(parents=True)
    (folder / "form.txt").write_text("Dear {{ name }}")
    (folder / "survey.pdf").write_bytes(survey := pdf("Roof"))
    after = Scenario(file)
    assert after.default.workspace(lead).items() >= {"form.txt": "Dear {{ name }}", "survey.pdf": survey}.items()
    assert after.default.texts(lead)["survey.pdf"] == "Roof"
    assert after.fingerprint != fingerprint
    (folder / "survey.pdf").rename(file.parent / "files" / lead / "survey.pdf")
    with pytest.raises(InputError, match="Move it to documents/"):
        Scenario(file).render()
