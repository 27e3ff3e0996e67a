"""The base of every model that users write by hand, and validation errors that point at the line."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails, PydanticCustomError

from a2lab.errors import InputError, suggest
from a2lab.record.documents import LOADER, MAX_YAML_BYTES, read_text

Place = Sequence[str | int]
M = TypeVar("M", bound=BaseModel)
Names = Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
"""A list of names, which may be written as a single name."""


def _grouped(groups: Any) -> Any:
    if not isinstance(groups, list) or not groups:
        return groups
    bare = [isinstance(group, str | int) for group in groups]
    if any(bare) and not (all(bare) and len(groups) > 1):
        raise problem("a group needs two names or more. Write one group as [a, b], and several as [[a, b], [c, d]].")
    if all(isinstance(group, list) and len(group) == 1 for group in groups):  # How format 1 stored a flat list.
        return [[name for (name,) in groups]]
    return [groups] if all(bare) else groups


Groups = Annotated[list[list[str]], BeforeValidator(_grouped)]
"""Groups of names. A flat list is one group."""


class Model(BaseModel):
    """Takes keys in any letter case, takes an empty value as the default, and refuses unknown keys."""

    model_config = ConfigDict(
        extra="forbid",
        populate_by_name=True,
        serialize_by_alias=True,
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        keys = _keys(cls)
        if data.keys() <= keys and None not in data.values():
            return data
        clean: dict[str, Any] = {}
        for key, value in data.items():
            name = key if key in keys else str(key).strip().lower().replace("-", "_")
            if name not in keys and cls.model_config["extra"] == "forbid":
                if value is None and clean and not get_close_matches(name, keys):
                    cure = "If it is the rest of a value that holds a comma, put that value in quotes."
                    raise problem(f"unknown key {key!r}. {cure}", [key])
                raise unknown("key", key, (field.alias or n for n, field in cls.model_fields.items()), [key])
            if value is not None or name not in keys:
                clean[name] = value
        return clean


@cache
def _keys(model: type[BaseModel]) -> frozenset[str]:
    return frozenset(model.model_fields) | {field.alias for field in model.model_fields.values() if field.alias}


def problem(text: str, place: Place = ()) -> PydanticCustomError:
    """An error for a validator to raise, at a place below the model that it validates."""
    return PydanticCustomError("problem", "{text}", {"text": text, "place": tuple(place)})


def unknown(kind: str, name: str, known: Iterable[str], place: Place = ()) -> PydanticCustomError:
    return problem(f"unknown {kind} {name!r}. {suggest(str(name), known)}", place)


def validate(model: type[M], data: Any, file: Path | str, within: Place = ()) -> M:
    """`data`, which stands at `within` in `file`, as a `model`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        lines = dict.fromkeys(_explain(detail, data, file, within) for detail in error.errors()[:3])
        raise InputError("\n".join(lines)) from None


def locate(file: Path | str, place: Place) -> str:
    """`file:line: a.b[2]`, with the line where the file can be read for it."""
    dotted = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")
    try:
        node: Any = yaml.compose(read_text(Path(file), MAX_YAML_BYTES), LOADER)
        line = node.start_mark.line
    except (InputError, yaml.YAMLError, AttributeError):
        return f"{file}: {dotted}" if dotted else str(file)
    for step in place:
        if isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
            node = node.value[step]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                if str(key.value).lower() == str(step).lower():
                    node, line = value, key.start_mark.line
                    break
    return f"{file}:{line + 1}: {dotted}" if dotted else f"{file}:{line + 1}"


def _explain(detail: ErrorDetails, data: Any, file: Path | str, within: Place) -> str:
    place: list[str | int] = []
    for step in detail["loc"]:  # Steps that are not in the data are the names of union members.
        if isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
            place.append(step)
        elif isinstance(data, dict) and (keys := [key for key in data if str(key).lower() == str(step).lower()]):
            data = data[keys[0]]
            place.append(keys[0])
    text = detail["msg"].removeprefix("Value error, ")
    if detail["type"] == "problem":
        place += detail["ctx"]["place"]
    elif detail["type"] == "missing":
        text = f"the key {detail['loc'][-1]!r} is missing. Add it."
    elif detail["type"] == "model_type" and detail["input"] is None:
        text = "is empty. Write it as `key: value` lines."
    elif detail["type"] == "model_type":
        text = f"expected keys and values, but found {str(detail['input'])[:40]!r}. Write it as `key: value` lines."
    elif detail["type"] != "value_error":
        text = f"{text}, but found {str(detail['input'])[:40]!r}."
    return f"{locate(file, [*within, *place])}: {text}"
