"""Running the encoder, on ONNX Runtime."""

from functools import cache

import numpy as np
import onnxruntime
from safetensors.numpy import load_file

from a2lab.reading.passages import Passage
from a2lab.reading.tokens import Vocabulary
from a2lab.reading.weights import ADAPTER, EMBEDDINGS, TOKENIZER, prepared


class Network:
    def __init__(self) -> None:
        self._vocabulary = Vocabulary(prepared() / TOKENIZER)
        weights = load_file(ADAPTER).items()
        self._heads = {name[5:]: head.astype("float32") for name, head in weights if name.startswith("head.")}
        # Mapped, so that only the rows in use are read, and every process shares them.
        self._embeddings = [np.asarray(np.load(prepared() / f"{table}.npy", "r")) for table in EMBEDDINGS]

    def odds(self, passage: Passage, kinds: list[str], precision: str) -> list[list[float]]:
        """For each kind, the probability of each part, at `quick` or `full` precision.

        Eight-bit rounding is scaled to the whole input, so passages are not batched: one would sway another.
        """
        tokens = self._vocabulary.tokens(passage)
        words, types, positions = self._embeddings
        embedded = words[tokens.ids] + types[tokens.types] + positions[: len(tokens.ids)]
        states = _session(precision).run(None, {"embedded": embedded[None]})[0][0]
        pooled = np.stack([states[a:b].sum(0) / max(1, b - a) for a, b in (*tokens.parts, tokens.subject)])
        features = np.hstack([pooled[:-1], pooled[:-1] * pooled[-1], np.ones((len(tokens.parts), 1))])
        logits = np.einsum("pf,kf->kp", features, np.stack([self._heads[kind] for kind in kinds]))
        odds: list[list[float]] = (0.5 + np.tanh(logits / 2) / 2).tolist()
        return odds


@cache
def _session(precision: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Passages are short, and a process with no threads can be forked.
    path, slower = prepared() / f"{precision}.onnx", ["SkipLayerNormFusion"]
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"], disabled_optimizers=slower)
