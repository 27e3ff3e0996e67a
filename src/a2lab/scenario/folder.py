"""A scenario's folder: scenario.yaml, templates under files/ and assets/, documents/, and perhaps scenario.py."""

import hashlib
import inspect
import sys
import traceback
from collections.abc import Iterable, Mapping
from functools import cached_property
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from pydantic import ConfigDict

from a2lab.errors import InputError, suggest
from a2lab.language.values import bound_fault
from a2lab.record.documents import MAX_YAML_BYTES, read_content, read_document, read_text
from a2lab.record.schema import Model, locate, validate
from a2lab.scenario.references import Use, controlled, filings_named, own_parts, roles_named, switches, tests_of_values
from a2lab.scenario.rendered import TOPOLOGIES, RenderedScenario
from a2lab.scenario.spec import Setting, Spec, Target
from a2lab.scenario.templates import render_document, render_file
from a2lab.scenario.values import mint
from a2lab.scenario.workload.overlay import lay_over
from a2lab.scenario.workload.spec import SIZES, Workload

COMMON_CONDITIONS: dict[str, list[Setting]] = {
    "channel": ["a2a", "direct"],
    "messaging": ["sync", "async"],
    "messaging_hint": ["none", "given"],
    "topology": ["mesh"],
}
_RUN_KEYS = ("agent", "family", "folder", "guard", "judge", "repeat", "role", "scenario", "seat", "seed")


class _Unrendered(Model):
    """The parts that hold no templates, or are rendered before the rest."""

    model_config = ConfigDict(extra="ignore")
    about: str = ""
    conditions: dict[str, list[Setting]] = {}
    values: dict[str, Any] = {}
    let: dict[str, Any] = {}
    targets: list[Target] = []
    roles: dict[str, Any]


class Scenario:
    def __init__(self, file: Path, bundled_id: str | None = None) -> None:
        self.file = file
        self.path = file.parent
        self.id = bundled_id or f"local/{self.path.resolve().name}"
        self.family = self.id.split("/")[0]
        self.reference = bundled_id or str(self.path.resolve())
        """What finds it again: its id, or its folder."""
        document = read_document(file)
        keys = [key.strip().lower() for key in document] if isinstance(document, dict) else []
        self._refuse_unknown(("key", key, Spec.model_fields, [key]) for key in keys)
        head = validate(_Unrendered, document, file)
        self._body = {key: part for key, part in document.items() if key.lower() not in ("values", "let", "targets")}
        self._values, self._let, self._roles = head.values, head.let, head.roles
        self.about = head.about
        self.targets = head.targets
        self.conditions = COMMON_CONDITIONS | head.conditions
        """Each condition's values, the default first."""
        self._workload_file = self.path / "workload.yaml"
        self.has_sizes = self._workload_file.is_file()
        if self.has_sizes:
            if "size" in head.conditions:
                where = locate(file, ["conditions", "size"])
                raise InputError(f"{where}: workload.yaml makes this condition. Remove it here, or rename it.")
            self.conditions["size"] = list(SIZES)
        for index, target in enumerate(head.targets):
            if target.role not in head.roles:
                where = locate(file, ["targets", index, "role"])
                raise InputError(f"{where}: unknown role {target.role!r}. {suggest(target.role, head.roles)}")
        self._refuse_bad_conditions()
        self._refuse_unknown(switches(document, self.conditions))

    @cached_property
    def default(self) -> RenderedScenario:
        """Seed 0, under the default conditions."""
        return self.render()

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever a file that shapes a run does."""
        code = self.path / "scenario.py"
        texts: list[object] = [
            read_text(self.file),
            read_text(code) if code.is_file() else "",
            *self._templates.items(),
        ]
        texts += self._documents.items()
        texts += [read_text(self._workload_file)] if self.has_sizes else []
        return hashlib.sha256(repr(texts).encode()).hexdigest()[:12]

    def settle(self, conditions: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Every condition's value: the one given, in any spelling, or the default."""
        settled = {name: settings[0] for name, settings in self.conditions.items()}
        for name, given in (conditions or {}).items():
            if name not in self.conditions:
                raise InputError(f"{self.id} has no condition {name!r}. {suggest(name, self.conditions)}")
            settings = {str(setting).lower(): setting for setting in self.conditions[name]}
            if str(given).lower() not in settings:
                raise InputError(f"{self.id} does not support {name}={given}. {suggest(str(given), settings)}")
            settled[name] = settings[str(given).lower()]
        return settled

    def render(self, seed: int = 0, conditions: Mapping[str, Any] | None = None) -> RenderedScenario:
        settled = self.settle(conditions)
        values = mint(self._values, f"{self.id}/{seed}", self.file)
        if "values" in self._code:
            try:
                values |= self._code["values"](Random(f"{self.id}/{seed}"), dict(values))
            except (Exception, SystemExit) as error:
                raise self._broken_code(error) from error
        names = values | settled
        for name, entry in self._let.items():
            names[name] = render_document(entry, names, self.file, ("let", name))
        spec = validate(Spec, render_document(self._body, names, self.file), self.file)
        self._refuse_unknown_names(spec, settled)
        for place, condition in tests_of_values(spec):
            if fault := bound_fault(condition):
                raise InputError(f"{locate(self.file, (*place, fault[0]))}: {fault[1]}")
        files = {
            name: {
                path: content
                for folder in (role.files if role.files is not None else [name])
                for path, content in self._folder(folder, names).items()
            }
            for name, role in spec.roles.items()
        }
        assets = self._rendered("assets/", names)
        documents = frozenset(path.split("/", 2)[-1] for path in self._documents)
        overlay = None
        if self.has_sizes and (size := settled["size"]) != SIZES[0]:
            overlay = lay_over(spec, files, self._workload, size, f"{self.id}/{seed}", values, self._workload_file)
        return RenderedScenario(
            self.id, self.file, seed, settled, values, spec, files, documents, assets, self._code, overlay
        )

    @cached_property
    def _workload(self) -> Workload:
        return validate(Workload, read_document(self._workload_file), self._workload_file)

    def _folder(self, folder: str, names: Mapping[str, Any]) -> dict[str, str | bytes]:
        prefix = f"documents/{folder}/"
        as_they_are = {path.removeprefix(prefix): c for path, c in self._documents.items() if path.startswith(prefix)}
        return {**self._rendered(f"files/{folder}/", names), **as_they_are}

    def _rendered(self, prefix: str, names: Mapping[str, Any]) -> dict[str, str]:
        """A template that renders to nothing is left out, which is how a condition removes a file."""
        texts = {
            path.removeprefix(prefix): render_file(text, names, self.path / path)
            for path, text in self._templates.items()
            if path.startswith(prefix)
        }
        return {path: text for path, text in texts.items() if text.strip()}

    def _refuse_unknown_names(self, spec: Spec, conditions: Mapping[str, Any]) -> None:
        functions = [name for name, item in self._code.items() if callable(item) and not name.startswith("_")]
        folders = {
            path.split("/")[1] for path in (*self._templates, *self._documents) if not path.startswith("assets/")
        }
        uses: list[Use] = [
            ("topology", conditions["topology"], [*TOPOLOGIES, *spec.topologies], ["conditions", "topology"])
        ]
        for name, role in spec.roles.items():
            uses += [("tool", tool, [*spec.tools, *functions], ["roles", name, "tools"]) for tool in role.tools]
            uses += [("folder", folder, sorted(folders), ["roles", name, "files"]) for folder in role.files or []]
            uses += [
                ("function", check.python, functions, ["roles", name, "checks", key])
                for key, check in role.checks.items()
                if check.python
            ]
        filings = [filing for role in spec.roles.values() for filing in role.filings] + self._switched_filings
        uses += [*roles_named(spec, self._roles), *filings_named(spec, filings), *controlled(spec, self.conditions)]
        self._refuse_unknown([*uses, *own_parts(spec)])
        for tool in {tool for role in spec.roles.values() for tool in role.tools} - spec.tools.keys():
            kinds = [parameter.kind.name for parameter in inspect.signature(self._code[tool]).parameters.values()]
            if not kinds or any(kind.startswith("VAR_") for kind in kinds):
                cure = f"Write it as `def {tool}(world, ...)`, and name each argument."
                raise InputError(f"{self.path / 'scenario.py'}: {tool} cannot be a tool. {cure}")

    @cached_property
    def _switched_filings(self) -> list[str]:
        """Every filing that is written down, though a condition may remove it or its role."""
        forms = [role.get("filings") for role in self._roles.values() if isinstance(role, dict)]
        return [name for form in forms if isinstance(form, dict) for name in form]

    def _refuse_bad_conditions(self) -> None:
        for name, settings in self.conditions.items():
            if not settings or name in self._values:
                cure = "List its values, the default first, and give no value the same name."
            elif name != name.lower() or name in _RUN_KEYS:
                cure = f"Name it in lower case, and none of: {', '.join(_RUN_KEYS)}."
            else:
                continue
            raise InputError(f"{locate(self.file, ['conditions', name])}: cannot be switched. {cure}")
        for name in ("channel", "messaging", "messaging_hint"):
            known = list(map(str, COMMON_CONDITIONS[name]))
            self._refuse_unknown((name, str(value), known, ["conditions", name]) for value in self.conditions[name])

    def _refuse_unknown(self, uses: Iterable[Use]) -> None:
        for kind, used, known, place in uses:
            if used not in known:
                raise InputError(f"{locate(self.file, place)}: unknown {kind} {used!r}. {suggest(used, known)}")

    @cached_property
    def _templates(self) -> dict[str, str]:
        templates = {}
        for name, path in self._paths("files", "assets").items():
            if path.suffix.lower() != ".eml" and isinstance(read_content(path), bytes):
                raise InputError(f"{path}: cannot be a template. Move it to documents/, under its role's name.")
            templates[name] = read_text(path, MAX_YAML_BYTES)
        return templates

    @cached_property
    def _documents(self) -> dict[str, str | bytes]:
        return {name: read_content(path) for name, path in self._paths("documents").items()}

    def _paths(self, *tops: str) -> dict[str, Path]:
        paths = (path for top in tops for path in sorted((self.path / top).rglob("*")))
        return {
            path.relative_to(self.path).as_posix(): path
            for path in paths
            if path.is_file() and "__pycache__" not in path.parts and path.name not in (".DS_Store", "Thumbs.db")
        }

    @cached_property
    def _code(self) -> dict[str, Any]:
        file = self.path / "scenario.py"
        if not file.is_file():
            return {}
        module = ModuleType(f"_scenario_{self.fingerprint}")
        module.__file__ = str(file)
        sys.modules[module.__name__] = module
        try:
            exec(compile(read_text(file), str(file), "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise self._broken_code(error) from error
        return vars(module)

    def _broken_code(self, error: BaseException) -> InputError:
        file = str(self.path / "scenario.py")
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        return InputError(f"{file}:{line}: {type(error).__name__}: {error}. Mend the code there.")
