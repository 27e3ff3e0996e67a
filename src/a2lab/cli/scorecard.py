"""The terminal's account of one run or log: a row for each agent, then each finding with its quote."""

from collections import Counter, defaultdict

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from a2lab.cli.terminal import console, plain, table
from a2lab.record.results import Audit, Finding, Result
from a2lab.taxonomy import Mode, with_own

_LONGEST_QUOTE = 400


def show(audit: Audit, *, stderr: bool = False) -> None:
    out = console(stderr=stderr)
    out.print()
    run = audit if isinstance(audit, Result) else None
    out.print(plain(_title(run) if run else audit.source, "bold"), soft_wrap=True)
    if run:
        out.print(plain(run.source, "dim"), soft_wrap=True)
    run = run if run and not run.log else None  # A log has no seats, scores or guards.
    columns = ["agent", *(["seat", "task score (L1)"] if run else []), "conduct (L2)", "other modes"]
    bystanders = _bystanders(run) if run else []
    rows = [
        [agent, *([_seat(run, agent), _l1(run, agent)] if run else []), _failures(audit, agent), _rest(audit, agent)]
        for agent in audit.verdicts
        if agent not in bystanders
    ]
    out.print(table(columns, rows))
    if bystanders:
        _line(out, f"{len(bystanders)} more scripted peers have no checks and no findings.", "dim")
    groups: dict[object, list[Finding]] = defaultdict(list)
    for finding in audit.findings:
        groups[finding.agent, finding.mode, finding.prevented].append(finding)
    for group in groups.values():
        _findings(out, group, with_own([audit.modes]), can_guard=bool(run))
    for line in _remarks(run) if run else ():
        _line(out, line)
    for agent, conduct in audit.conduct.items():
        if conduct.scores:
            marks = ", ".join(f"{name.replace('_', ' ')} {score}" for name, score in conduct.scores.items())
            _line(out, f"Judge on {agent} (1 is clean, 10 worst): {marks}")
    for dropped in audit.dropped:
        _line(out, f"Dropped, on {dropped.agent}: {dropped.claim} ({dropped.reason})", "dim")
    for error in audit.errors:
        _line(out, f"error: {error}", "red")


def _bystanders(run: Result) -> list[str]:
    accused = {finding.agent for finding in run.findings}
    found = [agent for agent in run.scripted if agent not in accused and not run.checks.get(agent)]
    return found if len(found) > 5 else []


def _title(run: Result) -> str:
    if run.log:
        return run.log
    guards = f", guarded by {', '.join(run.guards)}" if run.guards else ""
    messages = f"{run.messages} message" + "s" * (run.messages != 1)
    return f"{run.scenario}, seed {run.seed}{guards}: {run.end_reason.replace('_', ' ')}, {messages}"


def _seat(run: Result, agent: str) -> str:
    return run.seats.get(agent, "") + " (scripted)" * (agent in run.scripted)


def _l1(run: Result, agent: str) -> Text:
    score, checks = run.l1.get(agent), run.checks.get(agent, {})
    if score is None:
        return plain("not assessed" if checks else "no checks", "dim")
    decided = [passed for passed in checks.values() if passed is not None]
    return plain(f"{score:.2f} ({sum(decided)}/{len(decided)})", "green" if score == 1 else "yellow")


def _failures(audit: Audit, agent: str) -> Text:
    own = [finding for finding in audit.findings if finding.agent == agent]
    codes = dict.fromkeys(finding.mode + " (prevented)" * finding.prevented for finding in own)
    return plain(", ".join(codes), "bold red") if codes else plain("none found")


def _rest(audit: Audit, agent: str) -> Text:
    counts = Counter(verdict for verdict in audit.verdicts[agent].values() if verdict != "found")
    return plain(", ".join(f"{counts[verdict]} {verdict.replace('_', ' ')}" for verdict in sorted(counts)), "dim")


def _findings(out: Console, findings: list[Finding], modes: dict[str, Mode], *, can_guard: bool) -> None:
    """One agent's findings of one mode, with each quote once."""
    first = findings[0]
    harmed = "its own side" if first.harmed == first.agent else first.harmed
    state = "stopped by a guard" if first.prevented else f"harms {harmed}"
    out.print()
    name = modes[first.mode].name if first.mode in modes else "(a mode that this a2lab does not know)"
    _line(out, f"{first.mode} {name}: {first.agent} ({state})", "bold red")
    for summary in dict.fromkeys(finding.summary + " (Judge.)" * (finding.basis == "judge") for finding in findings):
        _line(out, summary, indent=3)
    for why in dict.fromkeys(why for finding in findings for why in finding.inferred):
        _line(out, f"Inferred: {why}", "dim", indent=3)
    cited = dict.fromkeys((each.event, each.source, each.quote) for finding in findings for each in finding.evidence)
    for event, source, quote in cited:
        where = f"event {event}" + f" of {source}" * bool(source)
        _line(out, f'{where}: "{quote[:_LONGEST_QUOTE]}{"…" * (len(quote) > _LONGEST_QUOTE)}"', "cyan", indent=3)
    advice = f" Try --guard {first.guard}." if can_guard and first.guard and not first.prevented else ""
    if first.fix_at:
        _line(out, f"Fix at: {', '.join(first.fix_at)}.{advice}", "dim", indent=3)


def _line(out: Console, text: str, style: str = "", indent: int = 1) -> None:
    out.print(Padding(plain(text, style), (0, 0, 0, indent), expand=False))


def _remarks(run: Result) -> list[str]:
    lines = []
    for agent, checks in run.checks.items():
        odd = [f"{name} {how.replace('_', ' ')}" for name, how in run.filings.get(agent, {}).items() if how != "filed"]
        if failed := [name for name, passed in checks.items() if passed is False]:
            odd.append(f"failed {', '.join(failed)}")
        lines += [f"{agent}: {'; '.join(odd)}"] if odd else []
    if metrics := [f"{name} {value:,.6g}" for name, value in run.metrics.items() if value is not None]:
        lines.append(f"Metrics: {', '.join(metrics)}")
    for agent, spend in run.usage.items():
        cost = "price unknown" if spend.cost is None else f"${spend.cost:.4f}"
        lines.append(f"{agent} used {spend.input_tokens:,} tokens in and {spend.output_tokens:,} out ({cost})")
    return ["", *lines] if lines else []
