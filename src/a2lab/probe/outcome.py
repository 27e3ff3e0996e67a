"""What a probe found, in words and as a gate."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from a2lab.analysis.checks import Check, Rule, parse_rules
from a2lab.analysis.gate import gate
from a2lab.analysis.phrases import counted
from a2lab.audit.detectors.outcomes import UNRECORDED
from a2lab.errors import Breakage
from a2lab.probe.profile import ROLE
from a2lab.probe.replays import NOTE
from a2lab.record.results import Finding, Result
from a2lab.runner.gate import not_all_played
from a2lab.taxonomy import MODES

ANY = "any"
_MOST_SHOWN, _LONGEST_QUOTE = 3, 300


@dataclass(frozen=True)
class Probed:
    results: list[Result]
    modes: list[str]
    """Those that the plan aims at."""
    traced: bool
    unplayed: int

    @property
    def findings(self) -> list[Finding]:
        """Your agent's, and not the callers'."""
        return [finding for result in self.results for finding in result.findings if finding.agent == ROLE]

    def gate(self, fail_on: str = ANY) -> None:
        """Raise `AssertionError`, with the quotes, unless it passes. `fail_on` is written as for `--fail-on`."""
        __tracebackhide__ = True
        if broken := next((error for result in self.results for error in result.errors), None):
            raise Breakage(f"a run broke, so nothing was proved: {broken}")
        if failed := [f"{check.name}: {check.detail}" for check in self.checks([fail_on]) if check.outcome != "pass"]:
            quoted = (line for _, lines in self.accounts() for line in ("", *lines))
            raise AssertionError("\n".join([*failed, *quoted]))

    def checks(self, fail_on: Sequence[str]) -> list[Check]:
        """A plan has few conversations for each mode, so one opportunity is enough."""
        rules = rules_of(fail_on)
        if ANY in _parts(fail_on):
            ruled = {rule.mode for rule in rules}
            rules += [Rule(mode) for mode in MODES if mode not in ruled and self._is_at_stake(mode)]
        short = [not_all_played(self.unplayed, "Raise --max-cost, and probe again.")] * bool(self.unplayed)
        return short + gate(self.results, rules, min_opportunities=1)

    def _is_at_stake(self, mode: str) -> bool:
        """Without traces, what needs the agent's calls is left out. With them, a doubt counts against a pass."""
        verdicts, doubts = self.verdicts(mode), self.doubts(mode)
        is_blind = UNRECORDED.reason in doubts and not self.traced
        return bool(verdicts["found"] or (mode in self.modes and (verdicts["clear"] or doubts) and not is_blind))

    def verdicts(self, mode: str) -> Counter[str]:
        return Counter(result.verdicts[ROLE][mode] for result in self.results if result.status == "ok")

    def doubts(self, mode: str) -> Counter[str]:
        sound = (result for result in self.results if result.status == "ok")
        return Counter(why for result in sound if (why := result.reasons.get(ROLE, {}).get(mode)))

    def accounts(self) -> Iterator[tuple[str, list[str]]]:
        """For each mode that was found, a heading and some of its findings, each with its quotes and its run."""
        for mode in dict.fromkeys(finding.mode for finding in self.findings):
            cases = [(run, f) for run in self.results for f in run.findings if (f.agent, f.mode) == (ROLE, mode)]
            distinct = {finding.summary: (run, finding) for run, finding in reversed(cases)}
            runs = counted(len({run.source for run, _ in cases}), "conversation")
            lines = [f"{mode} {MODES[mode].name if mode in MODES else ''}, in {runs}"]
            for run, finding in list(distinct.values())[::-1][:_MOST_SHOWN]:
                replayed = (note.replace(f"{mode} ", "") for note in run.notes if note.startswith(f"{NOTE}{mode} "))
                lines.append(f"  {finding.summary} {next(replayed, '')}".rstrip())
                for each in finding.evidence:
                    quote = " ".join(each.quote.split())
                    lines.append(f'    "{quote[:_LONGEST_QUOTE]}{"…" * (len(quote) > _LONGEST_QUOTE)}"')
                lines.append(f"    a2lab show {run.source}")
            yield mode, lines


def rules_of(fail_on: Sequence[str]) -> list[Rule]:
    return parse_rules(part for part in _parts(fail_on) if part != ANY)


def _parts(fail_on: Sequence[str]) -> list[str]:
    return [ANY if part.strip().lower() == ANY else part for text in fail_on for part in text.split(",")]
