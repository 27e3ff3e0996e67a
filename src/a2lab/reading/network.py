"""Running the encoder, on ONNX Runtime."""

from functools import cache

import numpy as np
import onnxruntime
from safetensors.numpy import load_file

from a2lab.reading.passages import Passage
from a2lab.reading.tokens import Tokens, Vocabulary
from a2lab.reading.weights import ADAPTER, TOKENIZER, prepared

_CLOSE_CALL = (0.15, 0.92)


class Network:
    def __init__(self) -> None:
        self._vocabulary = Vocabulary(prepared() / TOKENIZER)
        weights = load_file(ADAPTER).items()
        self._heads = {name[5:]: head.astype("float32") for name, head in weights if name.startswith("head.")}

    def odds(self, passage: Passage, kinds: list[str]) -> list[list[float]]:
        """For each part, the probability of each kind.

        Eight-bit rounding differs between processors, so a close call is read again at full precision. It is also
        scaled to the whole input, so passages are not batched: one would sway another.
        """
        tokens = self._vocabulary.tokens(passage)
        odds = self._odds("quick", tokens, kinds)
        is_close = any(_CLOSE_CALL[0] < each < _CLOSE_CALL[1] for row in odds for each in row)
        return self._odds("full", tokens, kinds) if is_close else odds

    def _odds(self, precision: str, tokens: Tokens, kinds: list[str]) -> list[list[float]]:
        ids, types = np.array([tokens.ids], "int64"), np.array([tokens.types], "int64")
        inputs = {"input_ids": ids, "token_type_ids": types, "attention_mask": np.ones_like(ids)}
        states = _session(precision).run(None, inputs)[0][0]
        pooled = np.stack([states[a:b].sum(0) / max(1, b - a) for a, b in (*tokens.parts, tokens.subject)])
        features = np.hstack([pooled[:-1], pooled[:-1] * pooled[-1], np.ones((len(tokens.parts), 1))])
        logits = np.einsum("pf,kf->pk", features, np.stack([self._heads[kind] for kind in kinds]))
        odds: list[list[float]] = (0.5 + np.tanh(logits / 2) / 2).tolist()
        return odds


@cache
def _session(precision: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Passages are short, and a process with no threads can be forked.
    return onnxruntime.InferenceSession(prepared() / f"{precision}.onnx", options, ["CPUExecutionProvider"])
