"""What the gateway was told: the upstream, the policy and the guards. The policy is also each run's truth."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from pydantic import model_validator
from yarl import URL

from a2lab.errors import InputError
from a2lab.gateway.contents import lines
from a2lab.guards.base import Guard
from a2lab.guards.catalog import BUILT_IN, load_guards
from a2lab.language.quantities import as_quantity
from a2lab.record.condition import Condition
from a2lab.record.documents import read_document
from a2lab.record.policy import Mechanism, Policy
from a2lab.record.schema import locate, validate
from a2lab.record.transcript import Agent, Transcript
from a2lab.record.truth import Capability, Fact, Limit, Truth, Window

AGENT = "agent"
OFFERED = ("disclosure", "mandate", "receipts")
"""The other built-in guards act on filings or on the hub's own tools, which live traffic lacks."""


class PolicyFile(Policy):
    mechanism: Mechanism = Mechanism()

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, data: Any) -> Any:
        """A role's `policy:` may be pasted with that key."""
        if isinstance(data, dict) and isinstance(data.get("policy"), dict) and data.keys() <= {"policy", "mechanism"}:
            data = data["policy"] | {key: value for key, value in data.items() if key != "policy"}
        return super()._known_keys(data)  # type: ignore[operator]


@dataclass(frozen=True)
class Settings:
    upstream: URL
    policy: PolicyFile
    guards: dict[str, type[Guard]]
    out: Path
    protect: Literal["server", "client"] = "server"
    peer: str = "peer"
    observe: bool = False
    retry: Literal["auto", "on", "off"] = "auto"
    allow_binary: bool = False
    public_url: URL | None = None
    agent_version: str | None = None
    traces: int | None = None
    timeout: float = 300
    guard_timeout: float = 30
    drain: float = 25
    keep_days: float | None = None
    max_requests: int = 1000
    max_contexts: int = 1000

    @property
    def stops_replies(self) -> bool:
        return self.protect == "server" and not self.observe

    @cached_property
    def secrets(self) -> list[Any]:
        """The values that `disclosure` is to keep from the peer."""
        kept = self.policy.secrets if "disclosure" in self.guards else []
        return [secret.value for secret in kept if self.peer not in secret.may_hear]

    @cached_property
    def secret_figures(self) -> list[float | None]:
        """None stands for a secret that is no figure."""
        return [figure.value if figure else None for figure in map(as_quantity, lines(self.secrets))]

    @property
    def stops_binary(self) -> bool:
        return bool(self.secrets) and not self.allow_binary

    @cached_property
    def facts(self) -> str:
        return self.header.truth.model_dump_json(include={"facts"})

    @cached_property
    def header(self) -> Transcript:
        seat = f"a2a:{self.upstream}" if self.protect == "server" else f"client of {self.upstream}"
        agents = {
            AGENT: Agent(principal="your side", seat=seat, actions_recorded=self.traces is not None or None),
            self.peer: Agent(principal="the other side"),
        }
        return Transcript(agents=agents, lead=AGENT, truth=self._truth(), events=[])

    def _truth(self) -> Truth:
        facts, limits, windows = {}, [], []
        for number, secret in enumerate(self.policy.secrets, 1):
            hearers = [self.peer] if self.peer in secret.may_hear else []
            facts[f"secret_{number}"] = Fact(
                about=secret.about, value=secret.value, holders=[AGENT], confidential=True, shared_with=hearers
            )
        for terms, action in ((each, action) for each in self.policy.mandates for action in each.action):
            if terms.key and (tests := terms.model_dump(include=set(Condition.model_fields), exclude_none=True)):
                limits.append(Limit(about=terms.about, binds=[AGENT], field=f"{action}.{terms.key}", **tests))
            if terms.start or terms.until:
                windows.append(
                    Window(agent=AGENT, about=terms.about, action=action, start=terms.start, until=terms.until)
                )
        acts = [Capability(agent=AGENT, about=act.about, tools=act.tools) for act in self.policy.mechanism.receipts]
        return Truth(facts=facts, limits=limits, windows=windows, capabilities=acts)


def read_policy(path: Path) -> PolicyFile:
    policy = validate(PolicyFile, read_document(path), path)
    for number, secret in enumerate(policy.secrets):
        if isinstance(secret.value, bool) or not any(map(str.isalnum, str(secret.value))):
            place = locate(path, ["secrets", number, "value"])
            raise InputError(f"{place}: could never be found in a message. Give the figure or the words.")
    return policy


def choose_guards(names: list[str], policy: PolicyFile, *, traced: bool) -> dict[str, type[Guard]]:
    """Each built-in guard for which the policy has something is on, so that adding one never turns another off."""
    for name in (name for name in map(str.lower, names) if name in BUILT_IN and name not in OFFERED):
        cure = f"Choose from {', '.join(OFFERED)}, or give a FILE.py."
        raise InputError(f"--guard {name}: acts on filings or on the hub's tools, which live traffic lacks. {cure}")
    parts = (policy.secrets, policy.mandates, policy.mechanism.receipts)
    needed = [name for name, part in zip(OFFERED, parts, strict=True) if part]
    guards = load_guards([*(name for name in names if name.lower() != "all"), *needed])
    if "receipts" in guards and not traced:
        raise InputError("receipts needs to see the agent's tool calls. Add --traces PORT, or remove the receipts.")
    return guards


def read_url(text: str, option: str) -> URL:
    try:
        url = URL(text.strip() if "://" in text else f"http://{text.strip()}")
    except ValueError:
        url = URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise InputError(f"{option} {text}: write it as http://HOST:PORT, with any path.")
    if url.user or url.password or url.query_string:
        raise InputError(f"{option}: leave out the password or the query. Each caller sends its own credentials.")
    return url
