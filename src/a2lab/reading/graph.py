"""The encoder's layers as an ONNX graph, which loads faster and rounds better than a converted copy of the base."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import ModelProto, TensorProto, helper
from onnx.numpy_helper import from_array

Array = NDArray[Any]
_LAYERS, _HEADS, _WIDTH, _EPSILON = 6, 12, 384, 1e-12
_CONTRIBUTED = dict.fromkeys(("MultiHeadAttention", "Gelu", "DynamicQuantizeMatMul"), "com.microsoft")


def encoder_graph(weights: dict[str, Array], *, quick: bool) -> ModelProto:
    """From the sum of a passage's embeddings to its states. If `quick`, products are taken in eight bits."""
    graph = _Graph(weights, quick)
    states = graph.normed("embedded", "embeddings")
    for number in range(_LAYERS):
        states = graph.fed_forward(graph.attended(states, layer := f"encoder.layer.{number}"), layer)
    shape = (1, "tokens", _WIDTH)
    first, last = (helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name in ("embedded", states))
    whole = helper.make_graph(graph.nodes, "encoder", [first], [last], graph.constants)
    versions = [helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(whole, opset_imports=versions, ir_version=8)


class _Graph:
    def __init__(self, weights: dict[str, Array], quick: bool) -> None:
        self._weights, self._quick = weights, quick
        self.nodes: list[Any] = []
        self.constants: list[TensorProto] = []

    def normed(self, states: str, part: str) -> str:
        return self._step("LayerNormalization", states, *self._of(f"{part}.LayerNorm"), epsilon=_EPSILON)

    def attended(self, states: str, layer: str) -> str:
        views = [self._dense(states, *self._of(f"{layer}.attention.self.{v}")) for v in ("query", "key", "value")]
        found = self._step("MultiHeadAttention", *views, num_heads=_HEADS)
        added = self._dense(found, *self._of(f"{layer}.attention.output.dense"))
        return self.normed(self._step("Add", added, states), f"{layer}.attention.output")

    def fed_forward(self, states: str, layer: str) -> str:
        """One scale rounds a whole input, so its outsized channels, and then its outsized tokens, are evened out."""
        gain = np.abs(self._weights[f"{layer}.attention.output.LayerNorm.weight"])
        excess = (gain / np.median(gain)).clip(1)
        up, bias = self._of(f"{layer}.intermediate.dense")
        wide = self._step("Gelu", self._dense(self._step("Mul", states, 1 / excess), up * excess[:, None], bias))
        peaks = self._step("Max", self._step("ReduceMax", wide, axes=[-1]), np.array(0.1, "float32"))
        down, bias = self._of(f"{layer}.output.dense")
        added = self._step("Mul", self._dense(self._step("Div", wide, peaks), down, np.zeros_like(bias)), peaks)
        return self.normed(self._step("Add", self._step("Add", added, bias), states), f"{layer}.output")

    def _of(self, part: str) -> tuple[Array, Array]:
        return self._weights[f"{part}.weight"], self._weights[f"{part}.bias"]

    def _dense(self, states: str, weight: Array, bias: Array) -> str:
        if not self._quick:
            return self._step("Add", self._step("MatMul", states, weight), bias)
        scale = np.abs(weight).max(0) / 64  # Seven bits, since eight overflow on processors without VNNI.
        return self._step("DynamicQuantizeMatMul", states, np.rint(weight / scale).astype("int8"), scale, "", bias)

    def _step(self, operator: str, *inputs: str | Array, **settings: Any) -> str:
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        output = f"step{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, names, [output], domain=_CONTRIBUTED.get(operator), **settings))
        return output

    def _constant(self, value: Array) -> str:
        self.constants.append(from_array(value, name := f"constant{len(self.constants)}"))
        return name
