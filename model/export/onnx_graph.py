"""The CPU engine's graph. It holds no weights: each tensor points into the shared weights file."""

from __future__ import annotations

from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from training.layout import ATTENTION_HEADS, LAYERS, NORM_EPSILON, OUTPUTS, ROLE_STEP, WIDTH
from webllm_kit.packing import Weights

from .weights import Place

WEIGHTS_FILE = "weights.bin"
HEAD_SIZE = WIDTH // ATTENTION_HEADS
CONTRIB = "com.microsoft"
BYTE_ZERO = 128
# GELU is never far below zero, so nearly all of a byte can go to positive values.
GELU_FLOOR = -0.17
GELU_ZERO = 16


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

    def product(self, name: str, x: str, after_gelu: bool = False) -> str:
        """`x @ weight.T` in 8-bit arithmetic, which is twice as fast as floats on wasm.

        Each token is scaled by itself. ONNX Runtime's own dynamic quantisation scales a whole batch
        at once, which is coarser and makes a score depend on its neighbours.
        """
        if after_gelu:
            zero, top = GELU_ZERO, self.op("ReduceMax", x, axes=[-1])
            top = self.op("Max", top, self.constant(-GELU_FLOOR * (255 - zero) / zero, "float32"))
        else:
            zero, top = BYTE_ZERO, self.op("ReduceMax", self.op("Abs", x), axes=[-1])
        step = self.op("Mul", top, self.constant(1 / (255 - zero), "float32"))
        one, zeros = self.constant(1, "float32"), [self.constant(z, "uint8") for z in (zero, BYTE_ZERO)]
        levels = self.op("QuantizeLinear", self.op("Div", x, step), one, zeros[0])
        matrix, scales = self.op("Transpose", f"{name}.weight"), f"{name}.weight.scale"
        return self.op(
            "Mul", self.op("MatMulIntegerToFloat", levels, matrix, one, scales, *zeros, domain=CONTRIB), step
        )

    def linear(self, name: str, x: str, after_gelu: bool = False) -> str:
        return self.op("Add", self.product(name, x, after_gelu), f"{name}.bias")

    def norm(self, name: str, x: str) -> str:
        return self.op("LayerNormalization", x, f"{name}.weight", f"{name}.bias", epsilon=NORM_EPSILON)

    def embed(self, ids: str) -> str:
        step = self.constant(ROLE_STEP, "int32")
        words, roles = self.op("Mod", ids, step), self.op("Div", ids, step)
        scales = self.op("Unsqueeze", self.op("Gather", "words.weight.scale", words), self.constant([2]))
        levels = self.op("Cast", self.op("Gather", "words.weight", words), to=TensorProto.FLOAT)
        x = self.op("Mul", self.op("Sub", levels, self.constant(BYTE_ZERO, "float32")), scales)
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
        return self.norm(
            f"{name}.reduce_norm", self.op("Add", x, self.linear(f"{name}.reduce", inner, after_gelu=True))
        )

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
