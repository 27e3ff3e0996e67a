"""Fit the reader's adapter and heads to the training text. Run as `python training/fit.py`."""

import argparse
import json
import random
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean
from threading import Lock

import onnx
import torch
from onnx.numpy_helper import to_array
from safetensors.torch import load_file, save_file
from torch.nn import functional

from a2lab.reading.kinds import KINDS
from a2lab.reading.passages import Role, Segment
from a2lab.reading.tokens import Tokens, Vocabulary
from a2lab.reading.weights import ADAPTER, MODEL, TOKENIZER, TYPES, base_file
from examples import HERE, Example, chats, written

RANK, WIDTH, LAYERS, HEADS = 16, 384, 6, 12
WORKERS, BATCH_TOKENS = 2, 560
SHARES = {"open": 1.0, "pacts/scripted": 2.0, "pacts": 0.18, "scripted": 1.5}
"""How often an epoch takes a line, by a word of its file's path. The chats between rivals outweigh all the rest."""
YES_WEIGHT = torch.tensor(1.5)
"""Most sentences are of no kind, and the fit would otherwise be slow to say yes."""
DROPOUT, SMOOTHING, DECAY = 0.1, 0.01, 0.08
"""Without these the fit learns its text by heart, and is then sure of itself where it is wrong."""
ASIDE = 25
"""With `--score`, one line in this many is kept out of the fit, and scored."""
Row = tuple[Tokens, Example]


def _thinned(x: torch.Tensor, share: float) -> torch.Tensor:
    """Dropout. PyTorch's own is several times slower on a CPU."""
    return x * torch.rand_like(x).gt_(share).div_(1 - share) if share else x


class Encoder:
    """The base model's own graph in PyTorch, with a low-rank term beside each weight matrix."""

    def __init__(self, start: Path | None, keep: float) -> None:
        graph = onnx.load(base_file(MODEL)).graph
        self.base = {weight.name: torch.tensor(to_array(weight)) for weight in graph.initializer}
        self.fitted = {name: w for name, w in self.base.items() if name.endswith("bias") or "LayerNorm" in name}
        for node in graph.node:
            if node.op_type == "MatMul" and node.input[1] in self.base:
                rows, columns = (matrix := self.base[node.input[1]]).shape
                self.base[node.name] = matrix
                self.fitted[f"{node.name}.down"] = torch.randn(rows, RANK) / rows**0.5
                self.fitted[f"{node.name}.up"] = torch.zeros(RANK, columns)
        self.fitted["segments"] = self.base[TYPES][[0, 1, 1]] + 0.01 * torch.randn(len(Segment), WIDTH)
        self.fitted["roles"] = 0.03 * torch.randn(len(Role), WIDTH) * (torch.arange(len(Role)) > 0)[:, None]
        for name in (name for name, kind in KINDS.items() if kind.group != "prompt"):
            self.fitted[f"head.{name}"] = torch.cat([torch.zeros(2 * WIDTH), torch.tensor([-2.5])])
        for name, weight in load_file(start).items() if start else ():
            if name in self.fitted:
                is_kept_whole = name.endswith(".down") or name in ("segments", "roles")
                self.fitted[name] = self.fitted[name].lerp(weight.float(), 1 if is_kept_whole else keep)
        for weight in self.fitted.values():
            weight.requires_grad_()

    def types(self) -> torch.Tensor:
        return (self.fitted["segments"][:, None] + self.fitted["roles"]).flatten(0, 1)

    def _linear(self, x: torch.Tensor, name: str) -> torch.Tensor:
        node = f"/{name.replace('.', '/').replace('layer/', 'layer.')}/MatMul"
        low = torch.addmm(self.fitted[f"{name}.bias"], x @ self.fitted[f"{node}.down"], self.fitted[f"{node}.up"])
        return low.addmm_(x, self.base[node])

    def _norm(self, x: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = (self.fitted[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return functional.layer_norm(x, (WIDTH,), weight, bias, 1e-12)

    def _states(self, rows: list[Tokens], noise: float) -> torch.Tensor:
        length = max(len(row.ids) for row in rows)
        ids = torch.tensor([row.ids + [0] * (length - len(row.ids)) for row in rows])
        types = torch.tensor([row.types + [0] * (length - len(row.ids)) for row in rows])
        words = self.base["embeddings.word_embeddings.weight"][ids] * (torch.rand(*ids.shape, 1) >= noise / 2)
        x = words + self.base["embeddings.position_embeddings.weight"][:length] + self.types()[types]
        x = _thinned(self._norm(x, "embeddings").flatten(0, 1), noise)
        for layer in (f"encoder.layer.{n}" for n in range(LAYERS)):
            parts = (self._linear(x, f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
            q, k, v = (part.view(len(rows), length, HEADS, -1).transpose(1, 2) for part in parts)
            seen = functional.scaled_dot_product_attention(q, k, v, (ids > 0)[:, None, None])
            seen = seen.transpose(1, 2).reshape(-1, WIDTH)
            added = _thinned(self._linear(seen, f"{layer}.attention.output.dense"), noise)
            x = self._norm(x + added, f"{layer}.attention.output")
            inner = functional.gelu(self._linear(x, f"{layer}.intermediate.dense"))
            x = self._norm(x + _thinned(self._linear(inner, f"{layer}.output.dense"), noise), f"{layer}.output")
        return x.view(len(rows), length, WIDTH)

    def answers(self, batch: list[Row], noise: float = 0) -> list[tuple[list[str], torch.Tensor, torch.Tensor]]:
        """For each row, the kinds of its group, and the logits and labels of its parts."""
        found = []
        for states, (tokens, example) in zip(self._states([t for t, _ in batch], noise).unbind(), batch, strict=True):
            names = [name for name, kind in KINDS.items() if kind.group == example.group]
            pool = torch.zeros(len(tokens.parts) + 1, len(states))
            for row, (first, end) in zip(pool, [*tokens.parts, tokens.subject], strict=True):
                row[first:end] = 1 / max(1, end - first)
            parts, subject = (pool @ states).split([len(tokens.parts), 1])
            features = torch.cat([parts, parts * subject, torch.ones(len(parts), 1)], 1)
            logits = features @ torch.stack([self.fitted[f"head.{name}"] for name in names], 1)
            labels = torch.tensor([[float(name in each) for name in names] for each in example.labels])
            found.append((names, logits.amax(0, keepdim=True) if example.whole else logits, labels))
        return found

    def gradients(self, batch: list[Row]) -> tuple[float, tuple[torch.Tensor, ...]]:
        answers = self.answers(batch, noise=DROPOUT)
        losses = (
            functional.binary_cross_entropy_with_logits(
                x, y * (1 - 2 * SMOOTHING) + SMOOTHING / 10, reduction="sum", pos_weight=YES_WEIGHT
            )
            for _, x, y in answers
        )
        loss = sum(losses, torch.tensor(0.0)) / 16
        return loss.item(), torch.autograd.grad(loss, list(self.fitted.values()), materialize_grads=True)

    def save(self, path: Path) -> None:
        save_file(
            {name: w.detach().half().contiguous() for name, w in (self.fitted | {TYPES: self.types()}).items()}, path
        )


def batches(rows: list[Row], rng: random.Random) -> list[list[Row]]:
    made: list[list[Row]] = [[]]
    for row in sorted(rows, key=lambda row: len(row[0].ids) + rng.random()):
        if len(made[-1]) * len(row[0].ids) > BATCH_TOKENS:
            made.append([])
        made[-1].append(row)
    rng.shuffle(made)
    return made


def epoch(number: int, vocabulary: Vocabulary, shares: dict[str, float], scored: bool) -> tuple[list[Row], list[Row]]:
    """The rows to fit, and those put aside."""
    rng, fitted, aside = random.Random(number), [], []
    for path in sorted([*HERE.glob("pacts/*.txt"), *HERE.glob("text/*.txt")]):
        share = next((share for word, share in shares.items() if word in f"{path.parent.name}/{path.name}"), 1.0)
        for at, examples in enumerate((written if path.parent.name == "text" else chats)(path, rng), 1):
            rows = [(vocabulary.tokens(example.passage), example) for example in examples]
            times = int(share + rng.random())
            if at % ASIDE or "scripted" in path.name or not scored:
                fitted += rows * times
            elif times:
                aside += rows
    return fitted, aside


def score(encoder: Encoder, rows: list[Row]) -> None:
    counts: dict[str, torch.Tensor] = defaultdict(lambda: torch.zeros(3))
    with torch.no_grad():
        for names, logits, labels in (each for b in batches(rows, random.Random(0)) for each in encoder.answers(b)):
            for name, said, true in zip(names, logits.T > 0, labels.T > 0, strict=True):
                counts[name] += torch.stack([(said & true).sum(), (said & ~true).sum(), (~said & true).sum()])
    print("right/false/missed:", *(f"{name} {'/'.join(f'{n:.0f}' for n in c)}," for name, c in sorted(counts.items())))


class Fit:
    """Each worker takes its own steps, and never waits for another's gradient."""

    def __init__(self, encoder: Encoder, rate: float, out: Path) -> None:
        self.out = out
        self.encoder, self.losses, self.lock = encoder, list[float](), Lock()
        self.weights = [weight.data for weight in encoder.fitted.values()]  # Autograd then lets them change under it.
        scales = [1.5 if name.startswith("head") else 1 if name[0] == "/" else 0.3 for name in encoder.fitted]
        groups = [
            {"params": [w for w, its in zip(self.weights, scales, strict=True) if its == scale], "peak": rate * scale}
            | {"weight_decay": DECAY * (scale == 1)}
            for scale in set(scales)
        ]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)

    def step(self, batch: list[Row], done: float) -> None:
        loss, gradients = self.encoder.gradients(batch)
        with self.lock:
            for weight, gradient in zip(self.weights, gradients, strict=True):
                weight.grad = gradient.contiguous()
            for group in self.optimiser.param_groups:
                group["lr"] = group["peak"] * min(done / 0.03 + 0.01, 1 - done)
            torch.nn.utils.clip_grad_norm_(self.weights, 2.0, foreach=True)
            self.optimiser.step()
            self.losses.append(loss)
            if not len(self.losses) % 200:
                print(f"{done:.0%} at {time.strftime('%X')}, loss {fmean(self.losses[-200:]):.3f}", flush=True)
                self.encoder.save(self.out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=1e-3)
    parser.add_argument("--start", type=Path, help="go on from this adapter")
    parser.add_argument("--keep", type=float, default=1, help="the share of that adapter to begin with")
    parser.add_argument("--score", action="store_true", help="put some lines aside, and print the counts on them")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, default=ADAPTER)
    parser.add_argument("--shares", type=json.loads, default=SHARES, help="in place of SHARES, as JSON")
    options = parser.parse_args()
    torch.manual_seed(options.seed)
    torch.set_num_threads(1)  # Its own threads spin while they wait, and stall on a busy machine.
    encoder, vocabulary = Encoder(options.start, options.keep), Vocabulary(base_file(TOKENIZER))
    fit, pool = (
        Fit(encoder, options.rate, options.out),
        ThreadPoolExecutor(WORKERS, "", torch.set_flush_denormal, (True,)),
    )
    for number in range(options.epochs):
        rows, aside = epoch(options.seed + number, vocabulary, options.shares, options.score)
        steps = batches(rows, random.Random(options.seed + number))
        list(pool.map(fit.step, steps, ((number + at / len(steps)) / options.epochs for at in range(len(steps)))))
        encoder.save(options.out)
        if aside:
            score(encoder, aside)


if __name__ == "__main__":
    main()
