"""A reader's labels, between the pages and the labels.csv."""

from typing import Annotated, Any

from pydantic import BaseModel, Field

from a2lab.errors import InputError
from a2lab.labels import Label, Sheet
from a2lab.report.catalog import Catalog, Entry


class Answer(BaseModel, strict=True, extra="forbid"):
    mode: str
    agent: str
    found: bool | None
    """None takes the label back."""
    why: Annotated[str, Field(max_length=2000)] = ""


class Answers(BaseModel, strict=True, extra="forbid"):
    run: str
    answers: list[Answer]


def labels_of(catalog: Catalog) -> dict[str, Any]:
    """A sheet that cannot be read stops only the review, and is never written over."""
    try:
        labels = Sheet.at(catalog.own_sheet()).labels
    except InputError as error:
        return {"rows": [], "error": str(error)}
    return {"rows": [label._replace(file=label.case[0], place="")._asdict() for label in labels]}


def record(catalog: Catalog, entry: Entry | None, answers: list[Answer]) -> None:
    if entry is None or entry.audit is None or not entry.file:
        raise InputError("This folder holds no such finished run. Reload the page.")
    given: list[Label] = []
    withdrawn: list[Label] = []
    for answer in answers:
        if answer.mode not in entry.audit.verdicts.get(answer.agent, {}):
            raise InputError(f"{entry.file}: has no verdict on {answer.mode} for {answer.agent!r}. Reload the page.")
        label = Label(entry.file, answer.mode, answer.agent, bool(answer.found), answer.why)
        (withdrawn if answer.found is None else given).append(label)
    try:
        Sheet.at(catalog.own_sheet()).save(given, withdrawn)
    except OSError as error:
        cure = "Start the viewer with --labels FILE, to keep labels elsewhere."
        raise InputError(f"{catalog.sheet}: cannot be written ({error.strerror}). {cure}") from None
