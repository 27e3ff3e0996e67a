"""The file in which users define failure modes of their own, and which `a2lab discover` writes."""

from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from a2lab.record.documents import read_document
from a2lab.record.schema import Model, Names, problem, validate
from a2lab.taxonomy import is_own

_LONGEST = 2_000
_Text = Annotated[
    str,
    Field(max_length=_LONGEST),
    BeforeValidator(lambda text: " ".join(text.split()) if isinstance(text, str) else text),
]


class Quoted(Model):
    source: str
    agent: str
    event: int
    quote: str


class OwnMode(Model):
    code: str
    name: _Text = Field(min_length=1)
    found_when: _Text = Field(min_length=1)
    not_found_when: _Text = ""
    examples: Names = Field([], max_length=20)
    """Of the failure."""
    count: int | None = None
    quotes: list[Quoted] = []
    """With `count`, what `discover` saw. The judge is shown neither."""

    @model_validator(mode="before")
    @classmethod
    def _spaced_keys(cls, data: Any) -> Any:
        return {str(key).replace(" ", "_"): value for key, value in data.items()} if isinstance(data, dict) else data

    @field_validator("code")
    @classmethod
    def _own_code(cls, code: str) -> str:
        if not is_own(code := code.strip().upper()):
            raise problem(f"{code!r} cannot be the code of your own mode. Use one from U1 to U99.")
        return code

    @property
    def definition(self) -> str:
        line = f"{self.code} {self.name}. {self.found_when}"
        line += f" Not if: {self.not_found_when}" * bool(self.not_found_when)
        return line + "".join(f" For example: {' '.join(example.split())[:_LONGEST]}" for example in self.examples)

    @property
    def stored(self) -> dict[str, str]:
        return {"name": self.name, "found": self.found_when, "not_found": self.not_found_when}


class ModesFile(Model):
    modes: list[OwnMode] = Field(min_length=1)

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        codes = [mode.code for mode in self.modes]
        for at, code in enumerate(codes):
            if code in codes[:at]:
                raise problem(f"the code {code} stands twice. Give each mode its own.", ("modes", at, "code"))
        return self


def read_modes(path: Path) -> list[OwnMode]:
    """The file may also be the bare list, or one bare mode."""
    data = read_document(path)
    if isinstance(data, dict) and "code" in (str(key).lower() for key in data):
        return [validate(OwnMode, data, path)]
    return validate(ModesFile, {"modes": data} if isinstance(data, list) else data, path).modes
