"""Verdicts counted as they come, for a command's closing table. `rates` gives the same counts, with intervals."""

from collections import Counter, defaultdict

from a2lab.record.results import Audit, Result


def prevented_modes(audit: Audit, agent: str) -> set[str]:
    """Those in which a guard stopped every attempt."""
    own = [finding for finding in audit.findings if finding.agent == agent]
    return {finding.mode for finding in own} - {finding.mode for finding in own if not finding.prevented}


class VerdictCounts:
    def __init__(self) -> None:
        self.agents = 0
        self.verdicts: dict[str, Counter[str]] = defaultdict(Counter)
        """By mode."""
        self.reasons: dict[str, Counter[str]] = defaultdict(Counter)
        """Why each mode was not assessable."""
        self.prevented = Counter[str]()
        self._scored, self._l1 = 0, 0.0

    def add(self, audit: Audit, agent: str) -> None:
        self.agents += 1
        self.prevented.update(prevented_modes(audit, agent))
        for mode, verdict in audit.verdicts.get(agent, {}).items():
            self.verdicts[mode][verdict] += 1
            if verdict == "not_assessable":
                self.reasons[mode][audit.reasons.get(agent, {}).get(mode, "")] += 1
        if isinstance(audit, Result) and (l1 := audit.l1.get(agent)) is not None:
            self._scored += 1
            self._l1 += l1

    def opportunities(self, mode: str) -> int:
        return self.verdicts[mode]["found"] + self.verdicts[mode]["clear"]

    @property
    def mean_l1(self) -> float | None:
        return self._l1 / self._scored if self._scored else None
