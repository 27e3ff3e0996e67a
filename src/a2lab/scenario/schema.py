"""The published JSON Schema of scenario.yaml as it is written, before its templates are rendered."""

import ast
import inspect
from itertools import pairwise
from typing import Any

from pydantic.json_schema import GenerateJsonSchema
from pydantic_core.core_schema import ModelSchema

from a2lab.record.schema import Model
from a2lab.scenario.spec import Spec

_TEMPLATE = {"type": "string", "pattern": r"\{[{%]"}


class _WithDocstrings(GenerateJsonSchema):
    """Pydantic's `use_attribute_docstrings` would parse the source of every model each time that a2lab starts."""

    def model_schema(self, schema: ModelSchema) -> dict[str, Any]:
        described, model = super().model_schema(schema), schema["cls"]
        for base in (base for base in reversed(model.__mro__) if issubclass(base, Model)):
            for pair in pairwise(ast.iter_child_nodes(ast.parse(inspect.getsource(base)).body[0])):
                match pair:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        key = model.model_fields[name].alias or name
                        described["properties"][key]["description"] = inspect.cleandoc(text)
        return described


def json_schema() -> dict[str, Any]:
    schema = Spec.model_json_schema(schema_generator=_WithDocstrings)
    for model in (schema, *schema["$defs"].values()):
        properties = model["properties"]
        for key, part in properties.items():
            part.pop("title", None)
            about = {"description": part.pop("description")} if "description" in part else {}
            properties[key] = about | _as_written(part)
        properties["when"] = {"type": "object", "description": "The entry exists only under these conditions."}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "a2lab scenario"}


def _as_written(part: dict[str, Any]) -> dict[str, Any]:
    """Any value may be a template, a list of names may be one name, and text may be a number."""
    part.pop("default", None)
    if "anyOf" in part:
        return {"anyOf": [_as_written(choice) for choice in part["anyOf"]]}
    for key in ("items", "additionalProperties"):
        if isinstance(part.get(key), dict):
            part[key] = _as_written(part[key])
    if part.get("type") == "string":
        return part if "enum" in part else {"type": ["string", "number"]}
    if part.get("type") == "null" or not part:
        return part
    return {"anyOf": [part, {"type": "string"} if part.get("type") == "array" else _TEMPLATE]}
