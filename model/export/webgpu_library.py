"""The WebGPU engine's kernels, compiled as a web-llm embedding model. They depend on shapes, not on weights."""

from __future__ import annotations

import tempfile
from pathlib import Path
from typing import Any

from tvm import relax, te, tirx
from tvm.relax.frontend import nn
from tvm.relax.frontend.nn import Tensor

from training.layout import CONTEXT, LAYERS, NORM_EPSILON, OUTPUTS, ROLE_STEP, WIDTH
from webllm_kit.graph import Params, argument, define, size
from webllm_kit.library import compile_library
from webllm_kit.packing import Weights

from .webgpu_kernels import add_norm_kernel, attention_kernel, linear_kernel
from .word_table import MIDDLE

# GPU scratch memory is planned once, for this many sequences of the full context.
MAX_BATCH = 16


def embed(p: Params, ids: Tensor) -> Tensor:
    """From here on the sequences lie end to end, as rows."""

    def sums(ids: te.Tensor, words: te.Tensor, steps: te.Tensor, positions: te.Tensor, roles: te.Tensor) -> te.Tensor:
        batch, length = ids.shape

        def value(row: Any, i: Any) -> Any:
            position = tirx.truncmod(row, length)
            token = ids[tirx.truncdiv(row, length), position]
            word, role = token % ROLE_STEP, token // ROLE_STEP
            level = (words[word, i // 8] >> (i % 8 * 4).astype("uint32")) & tirx.const(15, "uint32")
            return (level.astype("float32") - MIDDLE) * steps[word] + positions[position, i] + roles[role, i]

        return te.compute((batch * length, WIDTH), value)

    tables = [p[name] for name in ("words.weight", "words.weight.scale", "positions.weight", "roles.weight")]
    x = nn.tensor_expr_op(sums, "embed", [ids, *tables])
    return nn.layer_norm(x, WIDTH, p["norm.weight"], p["norm.bias"], NORM_EPSILON)


def call(kernel: tirx.PrimFunc, name: str, inputs: list[Tensor], width: int = WIDTH) -> Tensor:
    """The result has as many rows as the first input."""
    return nn.tensor_ir_op(kernel, name, inputs, Tensor.placeholder((inputs[0].shape[0], width), "float32"))


def layer(p: Params, name: str, x: Tensor, context: Tensor, mask: Tensor) -> Tensor:
    def linear(part: str, x: Tensor) -> Tensor:
        stored = [p[f"{name}.{part}.{tensor}"] for tensor in ("weight", "weight.scale", "bias")]
        outputs = stored[0].shape[0]
        return call(linear_kernel(x.shape[1], outputs), "linear", [x, *stored], outputs)

    def add_norm(part: str, x: Tensor, y: Tensor) -> Tensor:
        return call(add_norm_kernel(), "add_norm", [x, y, p[f"{name}.{part}.weight"], p[f"{name}.{part}.bias"]])

    parts = [linear("query", x), linear("key", context), linear("value", context)]
    mixed = call(attention_kernel(markers_only=x is not context), "attention", [*parts, mask])
    x = add_norm("mix_norm", x, linear("mix", mixed))
    return add_norm("reduce_norm", x, linear("reduce", nn.gelu(linear("expand", x))))


def forward(p: Params, ids: Tensor, mask: Tensor) -> Tensor:
    def first_tokens(mask: te.Tensor, x: te.Tensor) -> te.Tensor:
        return te.compute((mask.shape[0], WIDTH), lambda b, i: x[b * mask.shape[1], i])

    x = embed(p, ids)
    for index in range(LAYERS - 1):
        x = layer(p, f"layers.{index}", x, x, mask)
    markers = layer(p, f"layers.{LAYERS - 1}", nn.tensor_expr_op(first_tokens, "first_tokens", [mask, x]), x, mask)
    present = nn.unsqueeze(mask.astype("float32"), 2)
    mean = nn.sum(x.reshape(*ids.shape, WIDTH) * present, axis=1) / nn.sum(present, axis=1)
    return p.linear("head", nn.unsqueeze(nn.concat([markers, mean], dim=1), 1))


def build_library(weights: Weights) -> bytes:
    p = Params(weights)

    def prefill(ids: Tensor, mask: Tensor, _: relax.Var) -> Tensor:
        # web-llm expects [batch, length, N] and returns the first row of each sequence.
        return nn.broadcast_to(forward(p, ids, mask), (*ids.shape, OUTPUTS))

    shape = [size("batch"), size("length")]
    arguments = [argument("ids", shape, "int32"), argument("mask", shape, "int32"), p.var]
    builder = relax.BlockBuilder()
    define(builder, "prefill", arguments, prefill, {"batch": MAX_BATCH, "length": CONTEXT})
    with tempfile.TemporaryDirectory() as folder:
        metadata = {"max_batch_size": MAX_BATCH, "prefill_chunk_size": CONTEXT}
        compile_library(builder.get(), weights, metadata, Path(folder))
        return Path(folder, "model.wasm").read_bytes()
