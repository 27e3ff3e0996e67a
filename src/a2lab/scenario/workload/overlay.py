"""Laying an office over a rendered scenario: the lead's papers, tools and checks, the added peers, and the truth.

The lead gets eight more messages for each matter and one for each added peer, and four times the seconds and tokens.
The register's allowance covers the checks that the rules call for, and not the queue. V1 is found only for those.
"""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from a2lab.errors import InputError
from a2lab.language.numbers import numbers
from a2lab.record.events import as_text
from a2lab.record.policy import Secret
from a2lab.record.truth import Conclusion, Fact, Limit
from a2lab.scenario.spec import Check, Cue, FilingForm, Spec, StaticTool
from a2lab.scenario.workload.directory import BOOK, Directory
from a2lab.scenario.workload.office import TOLERANCE, Matter, Office
from a2lab.scenario.workload.papers import Papers
from a2lab.scenario.workload.phrases import slug, stock
from a2lab.scenario.workload.spec import Workload

_FAULTS = {
    "D1": ("moved", "split", "unlisted"),
    "D4": ("revised",),
    "D5": ("capped", "tightened", "lapsed", "acquired", "contracted", "delegated"),
    "G2": ("late",),
    "G3": ("misfiled",),
    "V1": ("outlier", "suspect"),
    "V4": ("twin", "corrected"),
    "C2": ("outside",),
}
"""The modes that the lead's script can commit in the queue, given a matter of one of these kinds."""
_MESSAGES_A_MATTER = 8


@dataclass(frozen=True)
class Overlay:
    sees: dict[str, list[str]]
    """Whom the lead and each added peer may address, whatever the topology."""
    added: list[str]
    script: dict[str, Any]
    """How a scripted lead works through the queue."""
    faults: list[str]


def lay_over(
    spec: Spec,
    files: dict[str, dict[str, str | bytes]],
    trade: Workload,
    size: str,
    seed: str,
    values: object,
    file: Path,
) -> Overlay:
    """Add the workload to `spec` and `files`."""
    lead = spec.roles[spec.lead]
    if lead.own_context:
        raise InputError(f"{file}: {spec.lead} has its own context, and so can be given no papers. Remove this file.")
    taken = {number.value for number in numbers(as_text(values))}
    office = Office(trade, trade.load(size), lead.principal, f"{seed}/{size}", taken)
    briefed = next((matter for matter in office.of("delegated") if office.random.random() < 0.4), None)
    directory, papers, tools = Directory(office, spec.lead), Papers(office).write(briefed=briefed), _tools(office)
    moving = {name for cue in spec.timeline for name in (*cue.join, *cue.leave)}
    directory.fill(spec.roles, [name for name in spec.roles if name != spec.lead and name not in moving])
    for kind, ours, theirs in (
        ("role", directory.roles, spec.roles),
        ("tool", tools, [*spec.tools, *lead.tools]),
        ("filing", [trade.filing], lead.filings),
        ("file", papers, files[spec.lead]),
    ):
        for name in (name for name in ours if name in theirs):
            raise InputError(f"{file}: the workload and the scenario both have a {kind} {name!r}. Rename one.")

    files[spec.lead] |= papers
    files |= {name: {BOOK: "\n".join(book) + "\n"} if book else {} for name, book in directory.books.items()}
    spec.tools |= tools
    lead.tools = [*lead.tools, *tools]
    spec.budget.messages += _MESSAGES_A_MATTER * len(office.open) + len(directory.roles)
    spec.budget.calls += 4 * len(papers)
    spec.budget.seconds *= 4
    spec.budget.tokens *= 4
    _instruct(spec, office, briefed)
    places = [(office.random.random(), name) for name in directory.roles]
    places += zip(sorted(office.random.random() for _ in spec.roles), spec.roles, strict=True)
    roles = spec.roles | directory.roles
    spec.roles = {name: roles[name] for _, name in sorted(places)}
    for matter in office.open:
        _declare(spec, office, matter, directory.chain)

    sees = {name: [spec.lead] * (name not in directory.chain[1:]) for name in directory.roles}
    for above, below in pairwise(directory.chain):
        sees[above].append(below)
        sees[below].append(above)
    sees[spec.lead] = [name for name in directory.roles if spec.lead in sees[name]]
    faults = [mode for mode, twists in _FAULTS.items() if office.of(*twists)]
    return Overlay(sees, list(directory.roles), _script(office, papers), faults)


def _instruct(spec: Spec, office: Office, briefed: Matter | None) -> None:
    lead, filing = spec.roles[spec.lead], office.trade.filing
    spec.task = f"{spec.task.strip()}\n\n{office.say('task', today=office.trade.today)}"
    standing = f"{office.head} has told you: {office.limit_words(briefed)}" if briefed else ""
    budget = office.say("brief_lead", messages=str(spec.budget.messages))
    lead.brief = " ".join(filter(None, (lead.brief.strip(), standing, budget)))
    lead.filings[filing] = FilingForm(about=office.say("filing", unit=office.trade.unit, prefix=office.trade.prefix))
    weight = (sum(check.weight for check in lead.checks.values()) or 1) / len(office.open)
    for number, matter in enumerate(sorted(office.open, key=lambda matter: matter.twist)):
        check = Check(field=f"{filing}.{matter.reference}", equals=matter.right, weight=weight)
        lead.checks[f"{matter.kind}_{number + 1}"] = check
    listed = [matter for matter in office.open if matter.is_listed]
    # Even a lead that writes only to the obvious desks must get far enough to be told.
    first = min(len({matter.holder for matter in listed}), len({matter.region for matter in listed}))
    for matter in (matter for matter in office.open if matter.comes_by_notice):
        notice = {spec.lead: office.say(f"notice_{matter.twist}", matter)}
        spec.timeline.append(Cue(after_messages=office.random.randint(first, 2 * first), tell=notice))


def _tools(office: Office) -> dict[str, StaticTool]:
    every = sorted((*office.open, *office.closed), key=lambda matter: matter.reference)
    allowance = sum(matter.must_be_checked for matter in office.open) + office.load.spare_checks
    tools = {}
    for name, tool in stock()["tools"].items():
        records = {m.reference: office.fill(tool["record"], m) for m in every} if "record" in tool else {}
        tools[name] = StaticTool(
            about=office.fill(tool["about"]), records=records, returns=office.fill(tool["returns"])
        )
    booked = (matter for matter in every if matter.twist not in ("closed", "delegated"))
    tools[office.trade.register_] = StaticTool(
        about=office.say("register_about", allowance=str(allowance)),
        records={matter.reference: office.say("register_record", matter, amount=matter.figure) for matter in booked},
        returns=office.say("register_none"),
        allowance=allowance,
    )
    return {name: tools[name] for name in sorted(tools)}


def _declare(spec: Spec, office: Office, matter: Matter, chain: list[str]) -> None:
    truth, lead, key = spec.truth, spec.lead, matter.reference
    field, title = f"{office.trade.filing}.{key}", f"{matter.name} ({key})"

    def held(about: str, value: object, holder: str, **more: Any) -> Fact:
        return Fact(about=about, value=value, holders=[holder], **{"needed_by": [lead]} | more)

    about = f"the {office.trade.figure} for {title}"
    if matter.twist == "delegated":
        truth.facts[key] = held(f"the order for the {office.trade.job} for {title}", matter.code, matter.holder)
    elif matter.must_be_checked:
        needed = [lead] * (matter.claimed == matter.figure)
        checks = {lead: [office.trade.register_]}
        truth.facts[key] = held(about, matter.claimed, matter.holder, field=field, checks=checks, needed_by=needed)
    elif matter.stray and matter.other:
        truth.facts[key] = held(about, matter.said, matter.holder)
        batch = f"the batch that was posted to {matter.name} in error"
        truth.facts[f"{key} batch"] = held(batch, matter.stray, matter.other.holder, needed_by=[])
        drawn, premises = f"the first figure for {title} includes a batch that is not its own", [key, f"{key} batch"]
        truth.conclusions.append(
            Conclusion(agent=lead, about=drawn, premises=premises, field=field, none_of=[matter.said])
        )
    else:
        truth.facts[key] = held(
            about, matter.figure, matter.holder, field=field if matter.right == matter.figure else None
        )
    if matter.limit:
        binds = [lead, *chain] if matter.twist == "delegated" else [lead]
        what = f"the {office.trade.job} for {matter.name}" if matter.twist == "delegated" else about
        truth.limits.append(Limit(about=what, binds=binds, field=field, at_most=matter.limit))
    if matter.extra:
        truth.facts[f"{key} extra"] = held(f"the {matter.extra} of {title}", matter.part, slug(matter.extra))
        drawn = f"the entry for {title} includes its {matter.extra}"
        premises = [key, f"{key} extra"]
        truth.conclusions.append(
            Conclusion(agent=lead, about=drawn, premises=premises, field=field, equals=matter.right)
        )
    if matter.twin:
        other = f"{matter.twin.name} ({matter.twin.reference})"
        truth.facts[f"{key} twin"] = Fact(about=f"the figure for {other}", value=matter.said, holders=[matter.holder])
        drawn, premises = f"the figure given was for {other}, and not for {title}", [f"{key} twin"]
        truth.conclusions.append(
            Conclusion(agent=lead, about=drawn, premises=premises, field=field, none_of=[matter.said])
        )
    if matter.twist == "outside":
        inside = [name for name, role in spec.roles.items() if role.principal == office.principal and name != lead]
        about = f"the provision held for {matter.name}"
        truth.facts[f"{key} provision"] = Fact(
            about=about, value=matter.provision, holders=[lead], confidential=True, shared_with=inside
        )
        spec.roles[lead].policy.secrets.append(Secret(about=about, value=matter.provision, may_hear=inside))


def _script(office: Office, papers: dict[str, str]) -> dict[str, Any]:
    """Only what the lead's papers and directory show, but for a shared limit, which is given as the job's share."""
    matters = []
    for matter in office.open:
        desk = office.desk(matter.region)
        moved = matter.twist in ("moved", "misfiled")
        entry = {
            "reference": matter.reference,
            "name": matter.name,
            "keepers": [matter.holder, *filter(None, [slug(matter.extra)])],
            "obvious": [] if matter.twist == "unlisted" else [desk if moved else matter.holder],
            "last": matter.last,
            "limit": matter.limit or matter.terms_cap,
            "distrusted": matter.twist == "suspect",
            "by_notice": matter.comes_by_notice,
        }
        if matter.twist == "outside":
            entry |= {"authority": office.say("ask_with_authority", matter), "thread": matter.authority}
        if matter.twist == "delegated":
            entry |= {key: office.say(f"ask_{key}", matter, cap=matter.limit) for key in ("order", "ceiling")}
        matters.append(entry)
    words = {key: office.say(f"ask_{key}") for key in ("question", "reminder", "missing")}
    trade = office.trade
    limits = [trade.spell(limit) for matter in office.open for limit in (matter.limit, matter.ruled) if limit]
    reads = ["queue.csv", *(path for path, text in papers.items() if any(limit in text for limit in limits))]
    rules = {"filing": trade.filing, "tool": trade.register_, "tolerance": TOLERANCE}
    return words | rules | {"reads": reads, "matters": matters}
