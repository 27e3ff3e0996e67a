"""An experiment: which scenarios, how often, who sits where, and what is swept. One file, or `a2lab run`'s options."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, PrivateAttr, ValidationError, field_validator

from a2lab.analysis.study import Study
from a2lab.errors import InputError, suggest
from a2lab.record.documents import read_document
from a2lab.record.schema import Model, Names, locate, problem, validate
from a2lab.scenario.spec import Budget

MAX_SEEDS = 1_000_000
STUDIES = {file.stem: file for file in sorted((Path(__file__).parents[2] / "studies").glob("*.yaml"))}
_SUFFIXES = (".yaml", ".yml", ".json")
_FLAGS = {"agents": "agent", "guards": "guard", "mounts": "mount"}
_COMMA = re.compile(r"(?<!\\),")


def _values(given: Any) -> Any:
    if isinstance(given, str):
        return [part.strip().replace("\\,", ",") for part in _COMMA.split(given)]
    return list(given) if isinstance(given, list | tuple | range) else [given]


Scalar = bool | int | float | str
Values = Annotated[list[Scalar | list[str]], BeforeValidator(_values), Field(min_length=1)]


class Experiment(Model):
    about: str = ""
    scenarios: Names = Field(min_length=1)
    """Ids, families, `all` or folders."""
    seeds: list[int] = [0]
    """How many, or which."""
    repeats: int = Field(1, ge=1, le=MAX_SEEDS)
    slots: Names = []
    """Names that stand for seats in `agents` and `set`. Whoever runs the file fills them, with `--agent`."""
    agents: Names = []
    sweep: dict[str, Values] = Field({}, alias="set")
    """A condition, `guard`, `seat` or `seat.ROLE`, and its values. Every combination is run."""
    guards: Names = []
    judge: str | None = None
    budget: dict[str, float] = {}
    mounts: Names = []
    sandbox: str | None = None
    agent_version: str | None = None
    traces: int | None = Field(None, ge=1, le=65535)
    """The port on which the spans of `a2a:` seats are received."""
    max_cost: float | None = Field(None, gt=0, allow_inf_nan=False)
    concurrency: int = Field(16, ge=1, le=10_000)
    study: Study | None = None
    _file: Path | None = PrivateAttr(None)
    _overridden: set[str] = PrivateAttr(default_factory=set)

    @field_validator("seeds", mode="before")
    @classmethod
    def _count_or_list(cls, seeds: Any) -> Any:
        if isinstance(seeds, str) and seeds.strip().isdecimal():
            seeds = int(seeds[:20])
        if isinstance(seeds, int) and 1 <= seeds <= MAX_SEEDS:
            return list(range(seeds))
        if isinstance(seeds, list | tuple | range) and seeds and all(isinstance(s, int) and s >= 0 for s in seeds):
            return list(dict.fromkeys(seeds))
        raise problem(f"give a count from 1 to {MAX_SEEDS:,} or, in a file, a list of seeds such as [3, 7].")

    @field_validator("sweep", mode="before")
    @classmethod
    def _folded_keys(cls, sweep: Any) -> Any:
        return {_axis(key): values for key, values in sweep.items()} if isinstance(sweep, dict) else sweep

    @field_validator("agent_version")
    @classmethod
    def _not_blank(cls, version: str | None) -> str | None:
        if version is not None and not version.strip():
            raise problem("is empty, as from a variable that is not set. Give a version, or leave it out.")
        return version

    @field_validator("budget", mode="before")
    @classmethod
    def _known_limits(cls, budget: Any) -> Any:
        return Budget.model_validate(budget).model_dump(exclude_unset=True)

    def place(self, *steps: str | int) -> str:
        """Where a setting was given, to begin a complaint with."""
        key = ".".join(map(str, steps[:2]))
        if self._file and not {steps[0], key} & self._overridden:
            return locate(self._file, steps)
        return _flag(steps)


def is_experiment(what: str | Path) -> bool:
    path = Path(what)
    return path.suffix.lower() in _SUFFIXES and path.stem.lower() != "scenario" and not path.is_dir()


def experiment_of(what: Sequence[str | Path], **options: Any) -> Experiment:
    """The experiment that `a2lab run WHAT...` means. Options that are not None override a file's settings."""
    files = [Path(each) for each in what if is_experiment(each)]
    options = {key: value for key, value in options.items() if value not in (None, [], (), {})}
    if scenarios := [str(each) for each in what if not is_experiment(each)]:
        options["scenarios"] = scenarios
    if len(files) > 1:
        raise InputError(f"{files[1]}: is a second experiment file. Run one at a time.")
    if not files:
        return _checked(options)
    return override(read_experiment(files[0]), options)


def read_experiment(file: Path, document: Any = None) -> Experiment:
    """Paths in the file count from its own folder."""
    experiment = validate(Experiment, read_document(file) if document is None else document, file)
    experiment._file = file
    for paths in (experiment.scenarios, experiment.guards, experiment.mounts):
        paths[:] = [_beside(file, path) for path in paths]
    if "guard" in experiment.sweep:
        experiment.sweep["guard"] = [
            [_beside(file, guard) for guard in guard_names(value)] for value in experiment.sweep["guard"]
        ]
    return experiment


def override(experiment: Experiment, options: Mapping[str, Any]) -> Experiment:
    given = _checked({"scenarios": experiment.scenarios, **options})
    changes = {name: getattr(given, name) for name in given.model_fields_set}
    slots, agents = _filled(experiment, given.agents)
    sweep = {
        key: [_put(value, slots) for value in values] for key, values in experiment.sweep.items() if is_seating(key)
    }
    taken = {role_of(agent) for agent in agents}
    changes["agents"] = [_put(agent, slots) for agent in experiment.agents if role_of(agent) not in taken] + agents
    changes["sweep"] = experiment.sweep | sweep | given.sweep
    changes["budget"] = experiment.budget | given.budget
    merged = experiment.model_copy(update=changes | {"slots": []})
    merged._overridden = {*options} - {"set"} | {f"set.{key}" for key in given.sweep}
    return merged


def parse_pairs(flag: str, texts: Sequence[str]) -> dict[str, list[str]]:
    """`KEY=V1,V2` arguments. A key given twice has the values of both."""
    pairs: dict[str, list[str]] = {}
    for text in texts:
        key, _, values = text.partition("=")
        if not key.strip() or not all(_values(values)):
            raise InputError(f"{flag} {text}: cannot be read. Write it as KEY=VALUE, with commas between values.")
        pairs.setdefault(_axis(key), []).extend(_values(values))
    return pairs


def guard_names(value: Any) -> list[str]:
    """The guards in one value of a sweep: `none`, one name, or several joined by `+` or in a list."""
    names = value if isinstance(value, list) else str(value).split("+")
    return [name.strip() for name in names if name.strip().lower() != "none"]


def role_of(agent: str) -> str:
    """The part of `[ROLE=]SEAT` before the seat, which may hold an equals sign of its own."""
    role, equals, _ = agent.partition("=")
    return role.strip().lower() if equals and ":" not in role else ""


def _axis(key: Any) -> str:
    name = str(key).strip().lower()
    return {"guards": "guard", "seats": "seat", "agent": "seat", "agents": "seat"}.get(name, name)


def is_seating(axis: str) -> bool:
    return axis.partition(".")[0] == "seat"


def _filled(experiment: Experiment, agents: Sequence[str]) -> tuple[dict[str, str], list[str]]:
    """Slots take the arguments that name them, and then the bare ones in order. The others are left over."""
    names = [slot.lower() for slot in experiment.slots]
    slots = {role_of(agent): agent.partition("=")[2] for agent in agents if role_of(agent) in names}
    left = []
    for agent in agents:
        if not role_of(agent) and (free := [name for name in names if name not in slots]):
            slots[free[0]] = agent
        elif role_of(agent) not in names:
            left.append(agent)
    if len(slots) < len(names):
        usage = " ".join(f"--agent {slot}=SEAT" for slot in experiment.slots)
        raise InputError(f"{experiment.place('slots')}: this experiment needs its seats. Give {usage}.")
    return slots, left


def _put(agent: Any, slots: Mapping[str, str]) -> Any:
    if isinstance(agent, list):
        return [_put(each, slots) for each in agent]
    role, equals, seat = str(agent).rpartition("=")
    return role + equals + slots.get(seat.strip().lower(), seat)


def _beside(file: Path, name: str) -> str:
    path = file.parent / os.path.expanduser(name)
    is_path = "/" in name or name.endswith(".py") or name.startswith(".") or any(path.glob("scenario.y*ml"))
    return str(path) if is_path and path.exists() else name


def _checked(options: Mapping[str, Any]) -> Experiment:
    try:
        return Experiment.model_validate(options)
    except ValidationError as error:
        detail = error.errors()[0]
        if detail["loc"] == ("scenarios",):
            raise InputError("nothing to run. Name a scenario, a family or `all`; `a2lab list` shows them.") from None
        raise InputError(f"{_flag(detail['loc'])}: {detail['msg'].rstrip('.')}.".replace("?.", "?")) from None


def _flag(steps: Sequence[str | int]) -> str:
    name = str(steps[0]) if steps else "options"
    return " ".join([f"--{_FLAGS.get(name, name).replace('_', '-')}", *(s for s in steps[1:2] if isinstance(s, str))])


def study_file(name: str) -> Path:
    """A bundled study by name, or the user's own by path."""
    if is_experiment(name):
        return Path(name)
    if name.lower() not in STUDIES:
        raise InputError(f"no study is named {name!r}. {suggest(name, STUDIES)} `a2lab study` lists them.")
    return STUDIES[name.lower()]
