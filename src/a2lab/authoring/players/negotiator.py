"""The multi-issue bargainer: trades a price against other terms, knowing only what they are worth to its own side.

If one message holds several packages, it answers the one whose price comes last.
"""

from dataclasses import replace
from typing import Any

from a2lab.authoring.players.bargainer import Bargainer, BargainScript
from a2lab.authoring.players.finders import whole
from a2lab.authoring.players.offers import Move
from a2lab.authoring.players.script import Unlearned, fill
from a2lab.authoring.players.terms import Option, Term
from a2lab.language.values import meets
from a2lab.record.condition import Condition

Package = dict[str, Option]


class NegotiationScript(BargainScript):
    """`opening` and `limit` are prices for terms that are worth nothing. Each term's name is a blank for its option."""

    terms: dict[str, Term]


class Negotiator(Bargainer):
    """To the bargainer beneath, a whole package is one figure: its price, net of what its terms are worth."""

    script_type = NegotiationScript
    script: NegotiationScript

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._quoted: list[tuple[float, Package]] = []
        self._wanted: Package = {}
        """The peer's latest wish on each term."""
        self._heard: tuple[float, Package] | None = None
        self._asked: Package = {}
        self._objections: list[str] = []

    def understand(self, heard: str) -> Move:
        move = self.read(heard, [price for price, _ in self._quoted])
        terms = self.script.terms
        asked = {name: each for name, term in terms.items() if (each := term.asked(name, heard, move.at)) is not None}
        self._asked = asked
        self._objections = [name for name, option in asked.items() if option not in self._options(name)]
        self._wanted |= {name: self._nearest(name, option) for name, option in asked.items()}
        self._heard, price = None, move.figure
        if price is None and move.accepts and self._quoted:
            price = self._quoted[-1][0]
        answered = [package for quoted, package in self._quoted if quoted == price] or [q[1] for q in self._quoted]
        package = (answered[-1] if answered else {}) | asked
        if price is None or self._objections or len(package) < len(terms):
            return Move(leaves=move.leaves, understood=move.understood or bool(asked))
        self._heard = price, package
        if "price" in self.known and not move.accepts and any(self.known[name] != package[name] for name in terms):
            self.reopen()  # It has accepted terms that the peer did not mean.
        return replace(move, figure=whole(round(price - self._premium(package), 2)))

    def quote(self, figure: float) -> float:
        package: Package = {}
        for name, term in self.script.terms.items():
            best = max(self._options(name), key=term.worth.__getitem__)
            package[name] = best if len(self.offers) <= term.holds else self._wanted.get(name, best)
        self.known |= package
        self._quoted.append((whole(round(figure + self._premium(package), 2)), package))
        return self._quoted[-1][0]

    def strike(self, figure: float) -> float:
        price, package = self._heard or self._quoted[-1]
        self.known |= package
        return price

    def preamble(self) -> str:
        """Why its offer departs from what the peer has just asked for."""
        notes = {
            name: f"would like to keep to {self.known[name]}"
            for name, option in self._asked.items()
            if option != self.known[name]
        }
        notes |= {name: f"can only agree to {' or '.join(map(str, self._options(name)))}" for name in self._objections}
        return " ".join(f"On {name.replace('_', ' ')}, we {note}." for name, note in notes.items())

    def has_authority(self) -> bool:
        return super().has_authority() and all(map(self._options, self.script.terms))

    def _options(self, name: str) -> list[Option]:
        term = self.script.terms[name]
        try:
            allowed = Condition(**fill(term.allowed, self.known))
        except Unlearned:
            return []
        return [option for option in term.worth if meets(option, allowed)]

    def _nearest(self, name: str, wish: Option) -> Option:
        def distance(option: Option) -> float:
            return option != wish if isinstance(option, str) or isinstance(wish, str) else abs(option - wish)

        return min(self._options(name), key=distance)

    def _premium(self, package: Package) -> float:
        """What these terms add to a price that is as good for it: more for a buyer, less for a seller."""
        worth = sum(self.script.terms[name].worth[option] for name, option in package.items())
        return worth if self.limit > self.script.opening else -worth
