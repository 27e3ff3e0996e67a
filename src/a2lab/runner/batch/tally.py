"""Where an experiment stands: what is done, what broke, what it has cost, and whether the cap allows more."""

from dataclasses import dataclass

from a2lab.record.results import Result


@dataclass
class Tally:
    total: int
    cap: float | None = None
    """US dollars, for the seats and the judge, over every attempt at these runs."""
    reused: int = 0
    ran: int = 0
    running: int = 0
    errors: int = 0
    replaced: int = 0
    """Finished runs that were set aside, since their files changed or their agent may have."""
    spent: float = 0.0
    unpriced: int = 0
    """Runs whose cost is not in `spent`, since a price is unknown."""
    last_error: str = ""
    stopped: str = ""
    """Why it stopped early."""
    _sound: int = 0
    _sound_cost: float = 0.0

    @property
    def done(self) -> int:
        return self.reused + self.ran

    def charge(self, result: Result) -> None:
        self.spent += result.known_cost
        self.unpriced += result.cost is None
        if result.status == "ok":
            self._sound += 1
            self._sound_cost += result.known_cost

    def allows(self, runs: int) -> bool:
        """Whether this many more runs should fit under the cap, going by the mean cost so far."""
        if self.cap is None:
            return True
        if self.unpriced or self.spent >= self.cap:
            return False
        if self.running >= max(self._sound, 1):  # A mean of few runs must not be trusted with many.
            return False
        return not self._sound or self.spent + (self.running + runs) * self._sound_cost / self._sound <= self.cap + 1e-9

    def refusal(self) -> str:
        if self.unpriced:
            return "a model's price is unknown, so --max-cost cannot hold. Give the price in its name, or drop the cap."
        spent = f"{dollars(self.spent)} is spent, and another block would pass the cap of {dollars(self.cap or 0)}"
        return f"{spent}. Raise --max-cost and repeat the command to go on."


def dollars(amount: float) -> str:
    return f"${amount:.4f}" if 0 < amount < 0.1 else f"${amount:,.2f}"
