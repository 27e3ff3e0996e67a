"""A rubric's criteria, from records, a table or a list."""

import csv
import math
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from a2lab.errors import InputError
from a2lab.language.sentences import unwrapped
from a2lab.record.documents import parse_json, read_document

MAX_CRITERIA = 500
DATA_SUFFIXES = (".json", ".yaml", ".yml")
RUBRIC_KEYS = ("criteria", "rubric", "rubrics", "rubric_json", "rubric_items", "checks", "items", "questions")
_TEXT = ("match_criteria", "criterion", "criteria", "requirement", "description", "text", "check", "question", "title")
_WEIGHT = ("weight", "points", "score", "marks", "max_points", "pts")
_ANSWER = ("answer", "expected", "expected_answer", "expected_value", "correct_answer")
_ITEM = re.compile(r"(\s*)(?:(?:[-*+•–]|--|\(?\d{1,3}[.)]|\(?[a-z]\))\s+(?:\[[ xX]\]\s+)?|(?=\[[-+]?\d+\]))(.*)")
_POINTS = re.compile(
    r"^\[([-+]?\d+(?:\.\d+)?)\]|[(\[]([-+]?\d+(?:\.\d+)?) ?(?:points?|pts?|marks?)[)\]]"
    r"|[(\[]weight:? (\d+(?:\.\d+)?)[)\]]",
    re.IGNORECASE,
)
_RULE = re.compile(r"[\s|:=*_-]*")


@dataclass(frozen=True)
class Criterion:
    text: str
    weight: float = 1
    """Below zero, it describes a fault."""
    answer: str = ""


def folded(key: object) -> str:
    return "_".join(re.findall(r"[^\W_]+", str(key).lower()))


def pick(record: dict[str, Any], keys: tuple[str, ...]) -> Any:
    """What stands under the first of the keys that has anything."""
    named = {folded(key): value for key, value in record.items()}
    return next((named[key] for key in keys if named.get(key) not in (None, "", [])), None)


def read_rubric(path: Path, text: str) -> list[Criterion]:
    return criteria_of(read_document(path) if path.suffix.lower() in DATA_SUFFIXES else text, path)


def criteria_of(data: Any, path: Path) -> list[Criterion]:
    if isinstance(data, dict):
        data = pick(data, RUBRIC_KEYS) or data
    if isinstance(data, str):
        text = data
        is_json = re.match(r'\s*\[\s*[{"]', text)
        data = parse_json(text, str(path)) if is_json else _table(text, path)
        data = _list(text) if data is None else data
    entries = list(data.values()) if isinstance(data, dict) else data if isinstance(data, list) else []
    criteria = [each for number, entry in enumerate(entries, 1) for each in _criteria(entry, path, number)]
    if not (criteria := [each for each in criteria if each.weight]):
        raise InputError(f"{path}: holds no criteria. List them one to an item, or in a column headed `criterion`.")
    if len(criteria) > MAX_CRITERIA:
        raise InputError(f"{path}: holds over {MAX_CRITERIA} criteria. Divide the task.")
    return criteria


def _criteria(entry: Any, path: Path, number: int) -> list[Criterion]:
    if isinstance(entry, str):
        points = _POINTS.search(entry := _one_line(entry))
        weight = float(points[points.lastindex or 0]) if points else 1
        return [Criterion(_one_line(_POINTS.sub("", entry)), weight)]
    group = pick(entry, RUBRIC_KEYS) if isinstance(entry, dict) else entry
    if isinstance(group, list):
        return criteria_of(group, path)
    text = pick(entry, _TEXT) if isinstance(entry, dict) else None
    if not isinstance(text, str):
        cure = "Write it as a sentence in quotes, or give it a `criterion`."
        raise InputError(f"{path}: criterion {number} has no text. {cure}")
    given, answer = pick(entry, _WEIGHT), pick(entry, _ANSWER)
    answer = "" if answer is None else _one_line(", ".join(map(str, answer)) if isinstance(answer, list) else answer)
    return [Criterion(_one_line(text), _weight(given, f"{path}: criterion {number}"), answer)]


def _weight(given: Any, where: str) -> float:
    figure = re.sub(r"%|points?|pts?|marks?", "", re.sub(r",(?=\d\d?\b)", ".", str(1 if given is None else given)))
    with suppress(ValueError):
        if math.isfinite(weight := float(figure)):
            return weight
    raise InputError(f"{where} has the weight {given!r}. Give a number, such as 2.")


def _one_line(text: object) -> str:
    return " ".join(str(text).replace("**", "").split())


def _table(text: str, path: Path) -> list[dict[str, str]] | None:
    """The rows under each header that names a column of criteria, if there is one."""
    is_delimited = path.suffix.lower() in (".csv", ".tsv")
    for delimiter in ",;\t" if is_delimited else "|":
        records: list[dict[str, str]] = []
        header = None
        for cells in _rows(text, delimiter, path):
            if set(map(folded, cells)) & set(_TEXT) and (not header or cells == header):
                header = cells
            elif header and pick(record := dict(zip(header, cells, strict=False)), _TEXT):
                if any(cells[len(header) :]):
                    cure = (
                        f"Put any cell that holds {delimiter!r} in quotes." if is_delimited else "Remove the extra |."
                    )
                    raise InputError(f"{path}: criterion {len(records) + 1} has more cells than the header. {cure}")
                records += [record] * (folded(pick(record, _TEXT)) != "total")
        if header and len(header) > 1:
            return records
    if is_delimited and not records:
        raise InputError(f"{path}: has no column of criteria. Head it `criterion`.")
    return records or None


def _rows(text: str, delimiter: str, path: Path) -> Iterator[list[str]]:
    if delimiter == "|":
        lines = (line for line in text.splitlines() if "|" in line and not _RULE.fullmatch(line))
        rows: Any = (line.removeprefix("|").split("|") for line in lines)
    else:
        rows = csv.reader(text.splitlines(keepends=True), delimiter=delimiter, skipinitialspace=True)
    try:
        yield from ([cell.strip() for cell in row] for row in rows)
    except csv.Error as error:
        raise InputError(f"{path}: is not valid CSV ({error}). Close its quotes.") from None


def _list(text: str) -> list[str]:
    """Its items or, where it has none, its lines. An item with others under it lends them its words."""
    lines = text.expandtabs(4).splitlines()
    if not any(map(_ITEM.fullmatch, lines)):
        if verdicts := re.findall(r"^\**PASS if\b.*(?:\n(?!#|\**PASS if).+)*", text, re.MULTILINE):
            return verdicts
        lines = unwrapped(text).splitlines()
        return [line for line in lines if len(line.split()) > 2 and line[0] != "#" and line.rstrip()[-1] != ":"]
    items: list[tuple[int, str]] = []
    follows_item = False
    for line in lines:
        if item := _ITEM.fullmatch(line):
            items.append((len(item[1]), item[2]))
        elif items and line.strip() and line[0] != "#" and (follows_item or line[0] == " "):
            items[-1] = items[-1][0], f"{items[-1][1]} {line.strip()}"
        else:
            follows_item = False
            continue
        follows_item = True
    found: list[str] = []
    above: list[tuple[int, str]] = []
    for (indent, words), (next_indent, _) in zip(items, [*items[1:], (0, "")], strict=True):
        above = [each for each in above if each[0] < indent]
        if next_indent > indent + 1:
            above.append((indent, _POINTS.sub("", words)))
        elif words.strip():
            found.append(" ".join([*(heading for _, heading in above), words]))
    return found
