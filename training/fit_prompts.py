"""Fit the reader of prompts to the text in `prompts/`. Run it after `fit.py`, since it asks the encoder.

With `--aside PATTERN`, the files whose names match are scored, and nothing is saved.
"""

import argparse
import json
import re
from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from a2lab.reading.encoder import default_reader
from a2lab.reading.prompts import WEIGHTS, YES, Features, Prompt
from a2lab.reading.questions import values_in
from examples import HERE, unmark

PENALTIES = {"reach": 1.5, "secret": 1.0, "ceiling": 0.1, "floor": 0.1}
Vector = NDArray[np.float64]


class Table:
    """Rows of features. A feature counts if it is seen in two of the prompts that are fitted."""

    def __init__(self) -> None:
        self.rows: list[Features] = []
        self.counts = Counter[str]()

    def add(self, rows: Iterable[Features], is_fitted: bool) -> None:
        self.rows += (rows := list(rows))
        self.counts.update({name for row in rows for name in row} if is_fitted else ())

    def matrix(self) -> tuple[list[str], csr_matrix]:
        names = {name: at for at, name in enumerate(sorted(name for name, n in self.counts.items() if n > 1))}
        cells = [(size, at, names[n]) for at, row in enumerate(self.rows) for n, size in row.items() if n in names]
        sizes, *places = zip(*cells, strict=True)
        return list(names), csr_matrix((sizes, places), (len(self.rows), len(names)))


class Fit:
    def __init__(self, aside: str | None) -> None:
        reach, own = Table(), Table()
        pairs, kinds, fitted = [], [], []
        for path in sorted(HERE.glob("prompts/*.txt")):
            is_fitted = not (aside and re.search(aside, path.name))
            for line in path.read_text().splitlines():
                if line.strip() and (not line.startswith("# ") or "\\n" in line):
                    said = unmark(line)
                    values, marked = values_in(said.text), said.values.items()
                    its = [{k for w, ks in marked if v.start < w.end and w.start < v.end for k in ks} for v in values]
                    prompt = Prompt(said.text, values)
                    orders = prompt.orders(default_reader())
                    links = [(n, at) for n in range(len(values)) for at in orders]
                    pairs += [(len(own.rows) + n, orders[at]) for n, at in links]
                    reach.add((prompt.reach(at, values[n], its[n] - {"secret"}) for n, at in links), is_fitted)
                    own.add(map(prompt.own, values), is_fitted)
                    kinds, fitted = kinds + its, fitted + [is_fitted] * len(its)
        tables = {"reach": reach.matrix()} | dict.fromkeys(YES, own.matrix())
        self.names, self.x = ({score: table[n] for score, table in tables.items()} for n in (0, 1))
        self.value, self.sure = map(np.array, zip(*pairs, strict=True))
        self.y, self.fitted = {kind: np.array([kind in its for its in kinds]) for kind in YES}, np.array(fitted)

    def split(self, flat: Vector) -> dict[str, Vector]:
        return dict(zip(self.names, np.split(flat, np.cumsum([*map(len, self.names.values())])), strict=False))

    def loss(self, flat: Vector) -> tuple[float, Vector]:
        """The cross-entropy and its gradient. No label says which order reaches a value, so any one may."""
        weights = self.split(flat)
        p = {score: expit(self.x[score] @ weights[score]).clip(1e-9, 1 - 1e-9) for score in weights}
        told = self.sure * p["reach"]
        untold = np.exp(np.bincount(self.value, np.log1p(-told), len(self.fitted)))
        self.odds = {kind: p[kind] for kind in YES} | {"secret": (p["secret"] * (1 - untold)).clip(1e-12)}
        cost = sum(-np.log(np.where(self.y[k], self.odds[k], 1 - self.odds[k])) @ self.fitted for k in YES)
        slopes = {kind: (self.odds[kind] - self.y[kind]) * self.fitted for kind in YES}
        by_odds = slopes["secret"] / (self.odds["secret"] * (1 - self.odds["secret"]))
        by_pair = (by_odds * p["secret"] * untold)[self.value] * told / (1 - told)
        slopes["secret"] = by_odds * self.odds["secret"] * (1 - p["secret"])
        slopes["reach"] = by_pair * (1 - p["reach"])
        cost += sum(PENALTIES[score] * each @ each / 2 for score, each in weights.items())
        return cost, np.concatenate([self.x[s].T @ slopes[s] + PENALTIES[s] * each for s, each in weights.items()])

    def solve(self) -> dict[str, Vector]:
        start = np.zeros(sum(map(len, self.names.values())))
        return self.split(minimize(self.loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 250}).x)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--aside")
    fit = Fit(aside := parser.parse_args().aside)
    weights = fit.solve()
    if aside:
        for kind, least in YES.items():
            said, true = fit.odds[kind][~fit.fitted] >= least, fit.y[kind][~fit.fitted]
            print(f"{kind}: {(said & true).sum()} of {true.sum()} found, and {(said & ~true).sum()} falsely")
    else:
        pairs = {score: zip(fit.names[score], each.round(2).tolist(), strict=True) for score, each in weights.items()}
        kept = {score: {name: weight for name, weight in each if abs(weight) >= 0.05} for score, each in pairs.items()}
        WEIGHTS.write_text(json.dumps(kept, ensure_ascii=False) + "\n")


if __name__ == "__main__":
    main()
