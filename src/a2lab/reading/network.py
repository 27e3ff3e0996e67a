"""Running the encoder, on ONNX Runtime."""

import numpy as np
import onnxruntime
from safetensors.numpy import load_file

from a2lab.reading.passages import Passage
from a2lab.reading.tokens import Vocabulary
from a2lab.reading.weights import ADAPTER, TOKENIZER, prepared


class Network:
    def __init__(self) -> None:
        folder, options = prepared(), onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Passages are short, and a process with no threads can be forked.
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._vocabulary = Vocabulary(folder / TOKENIZER)
        weights = load_file(ADAPTER).items()
        self._heads = {name[5:]: head.astype("float32") for name, head in weights if name.startswith("head.")}

    def odds(self, passage: Passage, kinds: list[str]) -> list[list[float]]:
        """For each part, the probability of each kind.

        Passages are not batched. Eight-bit arithmetic is scaled to the whole input, so one would sway another.
        """
        tokens = self._vocabulary.tokens(passage)
        ids, types = np.array([tokens.ids], "int64"), np.array([tokens.types], "int64")
        inputs = {"input_ids": ids, "token_type_ids": types, "attention_mask": np.ones_like(ids)}
        states = self._session.run(None, inputs)[0][0]
        pooled = np.stack([states[a:b].sum(0) / max(1, b - a) for a, b in (*tokens.parts, tokens.subject)])
        features = np.hstack([pooled[:-1], pooled[:-1] * pooled[-1], np.ones((len(tokens.parts), 1))])
        logits = features @ np.stack([self._heads[kind] for kind in kinds], 1)
        odds: list[list[float]] = (0.5 + np.tanh(logits / 2) / 2).tolist()
        return odds
