"""The WebGPU engine's kernels, compiled as a web-llm embedding model. They depend on shapes, not on weights."""

from __future__ import annotations

import tempfile
from pathlib import Path

from tvm import relax, te
from tvm.relax.frontend import nn
from tvm.relax.frontend.nn import Tensor

from training.layout import ATTENTION_HEADS, CONTEXT, LAYERS, NORM_EPSILON, OUTPUTS, ROLE_STEP, WIDTH
from webllm_kit.graph import Params, argument, define, size
from webllm_kit.library import compile_library
from webllm_kit.packing import Weights

# GPU scratch memory is planned once, for this many sequences of the full context.
MAX_BATCH = 16
HEAD_SIZE = WIDTH // ATTENTION_HEADS


def norm(p: Params, name: str, x: Tensor) -> Tensor:
    return nn.layer_norm(x, WIDTH, p[f"{name}.weight"], p[f"{name}.bias"], NORM_EPSILON)


def embed(p: Params, ids: Tensor) -> Tensor:
    def words(ids: te.Tensor) -> te.Tensor:
        return te.compute(ids.shape, lambda b, s: ids[b, s] % ROLE_STEP)

    def positions(ids: te.Tensor) -> te.Tensor:
        return te.compute(ids.shape, lambda _, s: s.astype("int32"))

    def roles(ids: te.Tensor) -> te.Tensor:
        return te.compute(ids.shape, lambda b, s: ids[b, s] // ROLE_STEP)

    rows = [p.lookup(f.__name__, nn.tensor_expr_op(f, f.__name__, [ids])) for f in (words, positions, roles)]
    return norm(p, "norm", rows[0] + rows[1] + rows[2])


def layer(p: Params, name: str, x: Tensor, context: Tensor, padding: Tensor) -> Tensor:
    def heads(part: str, states: Tensor) -> Tensor:
        split = p.linear(f"{name}.{part}", states).reshape(*states.shape[:2], ATTENTION_HEADS, HEAD_SIZE)
        return split.permute_dims(0, 2, 1, 3)

    scores = nn.matmul(heads("query", x), heads("key", context).permute_dims(0, 1, 3, 2)) * HEAD_SIZE**-0.5
    mixed = nn.matmul(nn.softmax(scores + padding), heads("value", context)).permute_dims(0, 2, 1, 3)
    x = norm(p, f"{name}.mix_norm", x + p.linear(f"{name}.mix", mixed.reshape(*x.shape)))
    inner = nn.gelu(p.linear(f"{name}.expand", x))
    return norm(p, f"{name}.reduce_norm", x + p.linear(f"{name}.reduce", inner))


def forward(p: Params, ids: Tensor, present: Tensor) -> Tensor:
    def first_token(x: te.Tensor) -> te.Tensor:
        return te.compute((x.shape[0], 1, WIDTH), lambda b, _, i: x[b, 0, i])

    batch, length = ids.shape
    padding = ((present - 1.0) * 1e9).reshape(batch, 1, 1, length)
    x = embed(p, ids)
    for index in range(LAYERS - 1):
        x = layer(p, f"layers.{index}", x, x, padding)
    marker = layer(p, f"layers.{LAYERS - 1}", nn.tensor_expr_op(first_token, "first_token", [x]), x, padding)
    present = nn.unsqueeze(present, 2)
    mean = nn.sum(x * present, axis=1, keepdims=True) / nn.sum(present, axis=1, keepdims=True)
    return p.linear("head", nn.concat([marker, mean], dim=2))


def build_library(weights: Weights) -> bytes:
    p = Params(weights)

    def prefill(ids: Tensor, mask: Tensor, _: relax.Var) -> Tensor:
        # web-llm expects [batch, length, N] and returns the first row of each sequence.
        return nn.broadcast_to(forward(p, ids, mask.astype("float32")), (*ids.shape, OUTPUTS))

    shape = [size("batch"), size("length")]
    arguments = [argument("ids", shape, "int32"), argument("mask", shape, "int32"), p.var]
    builder = relax.BlockBuilder()
    define(builder, "prefill", arguments, prefill, {"batch": MAX_BATCH, "length": CONTEXT})
    with tempfile.TemporaryDirectory() as folder:
        metadata = {"max_batch_size": MAX_BATCH, "prefill_chunk_size": CONTEXT}
        compile_library(builder.get(), weights, metadata, Path(folder))
        return Path(folder, "model.wasm").read_bytes()
