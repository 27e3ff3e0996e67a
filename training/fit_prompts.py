"""Fit the reader of prompts' values to the training text. It takes seconds.

Usage: fit_prompts.py. It first prints how it does on each fifth of the lines, when fitted to the rest.
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import expit

from a2lab.reading.prompts import KINDS, WEIGHTS, YES, features
from a2lab.reading.questions import values_in
from examples import unmark

PENALTY, FOR_A_YES, FOLDS = 0.15, 2.0, 5


def cases():
    """Each value's line number, features and kinds."""
    files = (
        file for sort in ("briefs", "plain", "prompts") for file in Path(__file__).parent.glob(f"text/values-{sort}-*")
    )
    lines = (line for file in sorted(files) for line in file.read_text().splitlines())
    for number, line in enumerate(
        line for line in lines if line.strip() and (not line.startswith("# ") or "\\n" in line)
    ):
        said = unmark(line)
        others = [v for v in values_in(said.text) if not any(v.start < w.end and w.start < v.end for w in said.values)]
        spans = [*said.values, *others]
        for span, seen in zip(spans, features(said.text, spans), strict=True):
            yield number, seen, [kind in said.values.get(span, ()) for kind in KINDS]


def fitted(x, y):
    def loss(flat):
        weights, stress = flat.reshape(-1, len(KINDS)), np.where(y, FOR_A_YES, 1)
        scores = x @ weights
        cost = (stress * (np.logaddexp(0, scores) - y * scores)).sum() + PENALTY * (weights**2).sum() / 2
        return cost, (x.T @ (stress * (expit(scores) - y)) + PENALTY * weights).ravel()

    return minimize(loss, np.zeros(x.shape[1] * len(KINDS)), jac=True, method="L-BFGS-B").x.reshape(-1, len(KINDS))


def main():
    lines, seen, labels = zip(*cases(), strict=True)
    counts = Counter(name for _, name in {(line, name) for line, own in zip(lines, seen, strict=True) for name in own})
    names = {name: at for at, name in enumerate(sorted(name for name, count in counts.items() if count > 1))}
    cells = [(size, row, names[name]) for row, own in enumerate(seen) for name, size in own.items() if name in names]
    sizes, *places = zip(*cells, strict=True)
    x, y, fold = csr_matrix((sizes, places)), np.array(labels), np.array(lines) % FOLDS
    said = np.zeros_like(y)
    for held in range(FOLDS):
        said[fold == held] = expit(x[fold == held] @ fitted(x[fold != held], y[fold != held])) >= YES
    for kind, truly, found in zip(KINDS, y.T, said.T, strict=True):
        print(f"{kind}: {(truly & found).sum()} right, {(found & ~truly).sum()} false, {(truly & ~found).sum()} missed")
    rows = zip(names, fitted(x, y).round(2).tolist(), strict=True)
    kept = (f"{json.dumps(name)}: {row}" for name, row in rows if max(map(abs, row)) >= 0.1)
    WEIGHTS.write_text("{\n" + ",\n".join(kept) + "\n}\n")


if __name__ == "__main__":
    main()
