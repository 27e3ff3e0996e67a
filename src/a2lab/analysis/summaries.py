"""A gate's checks as one outcome, as JUnit XML and as Markdown."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal
from xml.etree import ElementTree

from a2lab.analysis.checks import Check

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_MARKUP = re.compile(r"[\\`*_\[\]<>|&!#~$@:]")


@dataclass(frozen=True, repr=False)
class GateReport:
    """It is true only if the gate passed, so that it can be asserted."""

    checks: list[Check]

    @property
    def outcome(self) -> Literal["pass", "fail", "error"]:
        """`error` where the gate cannot decide."""
        outcomes = {check.outcome for check in self.checks}
        return "error" if "error" in outcomes else "fail" if "fail" in outcomes else "pass"

    @property
    def passed(self) -> bool:
        return self.outcome == "pass"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        unmet = (check for check in self.checks if check.outcome != "pass")
        return "\n".join([headline(self.checks), *(f"{c.seat} {c.name}: {c.detail}".strip() for c in unmet)])

    def junit(self) -> str:
        return junit(self.checks)

    def markdown(self) -> str:
        return markdown(self.checks)


def headline(checks: Sequence[Check]) -> str:
    failed = sum(check.outcome == "fail" for check in checks)
    if any(check.outcome == "error" for check in checks):
        return "The gate cannot decide, since some runs broke, are unfinished or are out of date."
    return (
        f"The gate failed {failed} of {len(checks)} checks." if failed else f"The gate passed all {len(checks)} checks."
    )


def junit(checks: Sequence[Check]) -> str:
    outcomes = [check.outcome for check in checks]
    counts = {
        "tests": str(len(checks)),
        "failures": str(outcomes.count("fail")),
        "errors": str(outcomes.count("error")),
    }
    suites = ElementTree.Element("testsuites", counts)
    suite = ElementTree.SubElement(suites, "testsuite", counts, name="a2lab gate")
    for check in checks:
        case = ElementTree.SubElement(suite, "testcase", classname=check.seat or "a2lab", name=check.name)
        if check.outcome != "pass":
            tag = "failure" if check.outcome == "fail" else "error"
            ElementTree.SubElement(case, tag, message=check.detail).text = "\n".join(check.runs)
        ElementTree.SubElement(case, "system-out").text = check.detail
    return xml(suites)


def xml(root: ElementTree.Element) -> str:
    ElementTree.indent(root)
    text = _NOT_IN_XML.sub("\ufffd", ElementTree.tostring(root, encoding="unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'


def markdown(checks: Sequence[Check]) -> str:
    rows = [(check.outcome.upper(), check.seat, check.name, check.detail) for check in checks]
    text = f"### a2lab\n\n{headline(checks)}\n\n{markdown_table(('Outcome', 'Seat', 'Check', 'Evidence'), rows)}"
    if runs := dict.fromkeys(run for check in checks for run in check.runs):
        text += "\nRuns to open with `a2lab show`:\n\n" + "".join(f"- {inert(run)}\n" for run in runs)
    return text


def markdown_table(columns: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(map(inert, row))} |\n" for row in (columns, ["---"] * len(columns), *rows))


def inert(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(_NOT_IN_XML.sub("\ufffd", text).split()))
