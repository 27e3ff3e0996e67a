"""A single-agent task as it lies in a folder: its instructions, its rubric and its documents."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from a2lab.errors import InputError
from a2lab.language.words import keywords
from a2lab.record.documents import read_content, read_document
from a2lab.record.office import office_text
from a2lab.split.rubric import DATA_SUFFIXES, RUBRIC_KEYS, Criterion, criteria_of, folded, pick, read_rubric

MAX_DOCUMENTS = 500
MAX_TASK_CHARACTERS = 8_000_000
_INSTRUCTIONS = ("instructions", "instruction", "task", "prompt", "assignment", "brief")
_RUBRICS = ("rubric", "criteria", "grading", "grading_rubric", "marking_scheme", "mark_scheme", "checklist")
_DOCUMENT_FOLDERS = ("documents", "docs", "reference_files", "files", "inputs", "input", "attachments")
_ANSWERS = re.compile(
    r"(?:.*_)?(?:rubrics?|solutions?|answer_key|(?:model|sample|reference)_answers?|expected_outputs?|ground_truth)"
    r"|answers?|gold|expected|outputs?|deliverables?|deliverable_files|tests|readme"
    r"|criteria|grading|mark(?:ing)?_scheme|task|metadata"
)
_RUBRIC_HEADING = re.compile(r"^(#*)[ *]*(?:(?:\w+ )?rubric|(?:grading|marking|scoring) criteria)[ *:]*$", re.I | re.M)


@dataclass(frozen=True, eq=False)
class Document:
    path: str
    content: str | bytes
    text: str

    @property
    def title(self) -> str:
        return " ".join(re.split(r"[\s_-]+", PurePosixPath(self.path).stem)).strip()

    @property
    def folder(self) -> str:
        return self.path.rpartition("/")[0]

    @cached_property
    def keywords(self) -> frozenset[str]:
        return keywords(f"{self.path} {self.text[:20_000]}")


@dataclass(frozen=True)
class Task:
    folder: Path
    instructions: str
    criteria: list[Criterion]
    documents: list[Document]
    left_out: list[str]
    """Files that no agent gets: they lie beside the documents' folder, or are named like an answer."""


def read_task(folder: Path, instructions: Path | None = None, rubric: Path | None = None) -> Task:
    if not folder.is_dir():
        raise InputError(f"{folder}: is not a folder. Give the folder that holds the task.")
    files = _files(folder)
    top = [file for file in files if file.parent == folder]
    named = [instructions] if instructions else _named(top, _INSTRUCTIONS, "--instructions")
    records = {file: _record(file) for file in {*named, *_named(top, ("task",), "--instructions")} if _is_data(file)}
    wordings = [
        pick(records[file], _INSTRUCTIONS) if file in records else _read(file, file.name).text for file in named
    ]
    if not (wording := next((each for each in wordings if isinstance(each, str) and each.strip()), None)):
        raise InputError(
            f"{folder}: has no instructions. Put them in instructions.md, or name a file with --instructions."
        )
    wording, section = _without_rubric(wording)
    rubrics = [rubric] if rubric else _named(top, _RUBRICS, "--rubric")[:1]
    inside = [(data, file) for file, record in records.items() if (data := pick(record, RUBRIC_KEYS))]
    inside += [(section, named[0])] * bool(section)
    if inside and not rubric and (not rubrics or folded(rubrics[0].stem) != "rubric"):
        rubrics, criteria = [], criteria_of(*inside[0])
    elif rubrics:
        criteria = read_rubric(rubrics[0], _read(rubrics[0], str(rubrics[0])).text)
    else:
        raise InputError(f"{folder}: has no rubric. Put it in rubric.md, or name a file with --rubric.")
    used = {file.resolve() for file in (*named, *records, *rubrics)}
    rest = [file for file in files if file.resolve() not in used]
    documents = _documents(folder, rest)
    left_out = [file.relative_to(folder).as_posix() for file in rest if file not in documents]
    return Task(folder, wording, criteria, list(documents.values()), left_out)


def _files(folder: Path) -> list[Path]:
    files = []
    for path in sorted(folder.rglob("*")):
        is_hidden = any(part.startswith((".", "~$", "__MACOSX")) for part in path.relative_to(folder).parts)
        if is_hidden or path.name in ("Thumbs.db", "desktop.ini"):
            continue
        if not path.resolve().is_relative_to(folder.resolve()):
            raise InputError(f"{path}: is a link that leads out of the task. Copy the file in, or remove the link.")
        files += [path] * path.is_file()
    return files


def _named(files: list[Path], stems: tuple[str, ...], option: str) -> list[Path]:
    """The files with the first of the names that any has. Prose comes before the records that may go with it."""
    for stem in stems:
        found = sorted((file for file in files if folded(file.stem) == stem and file.suffix != ".toml"), key=_is_data)
        if len({_is_data(file) for file in found}) < len(found):
            raise InputError(f"{found[0]}: has a namesake, {found[1].name}. Say which to read, with {option}.")
        if found:
            return found
    return []


def _is_data(file: Path) -> bool:
    return file.suffix.lower() in DATA_SUFFIXES


def _record(file: Path) -> dict[str, Any]:
    if not isinstance(record := read_document(file), dict):
        raise InputError(f"{file}: is not one task. Write it as keys and values, with `instructions` and `criteria`.")
    return record


def _without_rubric(text: str) -> tuple[str, str]:
    """The instructions, and any section of them that is the rubric, which no agent may see."""
    if not (heading := _RUBRIC_HEADING.search(text)):
        return text.strip(), ""
    following = re.compile(rf"^#{{1,{len(heading[1]) or 1}}} ", re.MULTILINE).search(text, heading.end())
    end = following.start() if following else len(text)
    return (text[: heading.start()] + text[end:]).strip(), text[heading.end() : end]


def _documents(folder: Path, files: list[Path]) -> dict[Path, Document]:
    tops = {file.relative_to(folder).parts[0] for file in files if file.parent != folder}
    homes = [top for top in sorted(tops) if folded(top) in _DOCUMENT_FOLDERS]
    root = folder / homes[0] if len(homes) == 1 else folder
    if homes:
        files = [file for file in files if file.relative_to(folder).parts[0] in homes]
    else:
        files = [file for file in files if not _is_answer(file.relative_to(folder))]
    if len(files) > MAX_DOCUMENTS:
        raise InputError(f"{root}: holds over {MAX_DOCUMENTS} documents. Give a folder with one task in it.")
    documents, faults, length = {}, [], 0
    for file in files:
        try:
            documents[file] = _read(file, file.relative_to(root).as_posix())
        except InputError as error:
            faults.append(str(error))
        else:
            if (length := length + len(documents[file].text)) > MAX_TASK_CHARACTERS:
                raise InputError(f"{root}: holds over {MAX_TASK_CHARACTERS:,} characters of text. Divide the task.")
    if faults:
        raise InputError("\n".join([*faults, "Or take such a file out of the folder, if the work does not need it."]))
    return documents


def _is_answer(path: Path) -> bool:
    return any(_ANSWERS.fullmatch(folded(part)) for part in (*path.parent.parts, path.stem))


def _read(file: Path, name: str) -> Document:
    content = read_content(file)
    return Document(name, content, content if isinstance(content, str) else office_text(str(file), content))
