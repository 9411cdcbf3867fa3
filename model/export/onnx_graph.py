"""The network for ONNX Runtime's native build, on which long benchmarks run. The package leaves it out.

It holds no weights: each tensor points into the shared weights file.
"""

from __future__ import annotations

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from training.layout import ATTENTION_HEADS, LAYERS, NORM_EPSILON, OUTPUTS, ROLE_STEP, WIDTH
from webllm_kit.packing import Weights

from .weights import WEIGHTS_FILE, Place
from .word_table import MIDDLE

HEAD_SIZE = WIDTH // ATTENTION_HEADS
CONTRIB = "com.microsoft"
BYTE_ZERO = 128


class Graph:
    def __init__(self, weights: Weights, places: dict[str, Place]) -> None:
        self.nodes: list[Any] = []
        self.tensors = [self.external(name, value, places[name]) for name, value in weights.items()]

    @staticmethod
    def external(name: str, value: np.ndarray, place: Place) -> Any:
        view = value.view(np.uint8) if value.dtype == np.uint32 else value
        kind = helper.np_dtype_to_tensor_dtype(view.dtype)
        tensor = TensorProto(name=name, data_type=kind, dims=view.shape, data_location=TensorProto.EXTERNAL)
        for key, entry in {"location": WEIGHTS_FILE, "offset": place.offset, "length": place.length}.items():
            tensor.external_data.add(key=key, value=str(entry))
        return tensor

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        output = f"n{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, inputs, [output], **attributes))
        return output

    def constant(self, value: Any, dtype: str = "int64") -> str:
        name = f"c{len(self.tensors)}"
        self.tensors.append(numpy_helper.from_array(np.array(value, dtype), name))
        return name

    def floats(self, levels: str, zero: float, scales: str) -> str:
        steps = self.op("Sub", self.op("Cast", levels, to=TensorProto.FLOAT), self.constant(zero, "float32"))
        return self.op("Mul", steps, self.op("Unsqueeze", scales, self.constant([-1])))

    def product(self, name: str, x: str) -> str:
        """`x @ weight.T`. ONNX Runtime turns the weights into floats once, as it loads."""
        weight = self.floats(f"{name}.weight", BYTE_ZERO, f"{name}.weight.scale")
        return self.op("MatMul", x, self.op("Transpose", weight))

    def linear(self, name: str, x: str) -> str:
        return self.op("Add", self.product(name, x), f"{name}.bias")

    def norm(self, name: str, x: str) -> str:
        return self.op("LayerNormalization", x, f"{name}.weight", f"{name}.bias", epsilon=NORM_EPSILON)

    def embed(self, ids: str) -> str:
        step = self.constant(ROLE_STEP, "int32")
        words, roles = self.op("Mod", ids, step), self.op("Div", ids, step)
        pairs = self.op("Unsqueeze", self.op("Gather", "words.weight", words), self.constant([-1]))
        shifted = self.op("BitShift", pairs, self.constant([0, 4], "uint8"), direction="RIGHT")
        levels = self.op("Reshape", self.op("Mod", shifted, self.constant(16, "uint8")), self.constant([0, 0, WIDTH]))
        x = self.floats(levels, MIDDLE, self.op("Gather", "words.weight.scale", words))
        positions = self.op("Slice", "positions.weight", self.constant([0]), self.op("Shape", ids, start=1))
        return self.norm("norm", self.op("Add", self.op("Add", x, positions), self.op("Gather", "roles.weight", roles)))

    def layer(self, name: str, x: str, context: str) -> str:
        def heads(part: str, states: str, order: list[int]) -> str:
            shape = self.constant([0, 0, ATTENTION_HEADS, HEAD_SIZE])
            return self.op("Transpose", self.op("Reshape", self.linear(f"{name}.{part}", states), shape), perm=order)

        scores = self.op("MatMul", heads("query", x, [0, 2, 1, 3]), heads("key", context, [0, 2, 3, 1]))
        scores = self.op("Mul", scores, self.constant(HEAD_SIZE**-0.5, "float32"))
        mixed = self.op("MatMul", self.op("Softmax", scores), heads("value", context, [0, 2, 1, 3]))
        mixed = self.op("Reshape", self.op("Transpose", mixed, perm=[0, 2, 1, 3]), self.constant([0, 0, WIDTH]))
        x = self.norm(f"{name}.mix_norm", self.op("Add", x, self.linear(f"{name}.mix", mixed)))
        inner = self.op("BiasGelu", self.product(f"{name}.expand", x), f"{name}.expand.bias", domain=CONTRIB)
        return self.norm(f"{name}.reduce_norm", self.op("Add", x, self.linear(f"{name}.reduce", inner)))

    def forward(self, ids: str) -> str:
        x = self.embed(ids)
        for index in range(LAYERS - 1):
            x = self.layer(f"layers.{index}", x, x)
        marker = self.op("Slice", x, self.constant([0]), self.constant([1]), self.constant([1]))
        marker = self.layer(f"layers.{LAYERS - 1}", marker, x)
        mean = self.op("ReduceMean", x, axes=[1])
        features = self.op("Flatten", self.op("Concat", marker, mean, axis=2))
        return self.op("Gemm", features, "head.weight", "head.bias", transB=1)


def build_graph(weights: Weights, places: dict[str, Place]) -> bytes:
    """`ids` [batch, length], with no padding, to `outputs` [batch, OUTPUTS]."""
    graph = Graph(weights, places)
    graph.nodes.append(helper.make_node("Identity", [graph.forward("ids")], ["outputs"]))
    ids = helper.make_tensor_value_info("ids", TensorProto.INT32, ["batch", "length"])
    outputs = helper.make_tensor_value_info("outputs", TensorProto.FLOAT, ["batch", OUTPUTS])
    model = helper.make_model(
        helper.make_graph(graph.nodes, "guard", [ids], [outputs], graph.tensors),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)],
        ir_version=8,
    )
    return bytes(model.SerializeToString())
