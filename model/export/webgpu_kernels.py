"""A layer's steps, each as one dispatch over rows of tokens. None has a barrier: those are very slow on SwiftShader.

TVM inlines every index, so none may hold a division: hundreds of them stall a shader compiler for minutes.
"""

# TVMScript uses annotations for buffer shapes.
# mypy: disable-error-code="valid-type, no-untyped-def"

from functools import cache

from tvm import tirx
from tvm.script import tirx as T

from training.layout import ATTENTION_HEADS, NORM_EPSILON, WIDTH
from webllm_kit.graph import OPAQUE, THREADS, TILE

HEAD_SIZE = WIDTH // ATTENTION_HEADS
QUERIES_A_GROUP = 4


def scheduled(kernel: tirx.PrimFunc) -> tirx.PrimFunc:
    return kernel.without_attr("global_symbol").with_attr({"tirx.is_scheduled": True, "op_pattern": OPAQUE})


@cache
def linear_kernel(inputs: int, outputs: int) -> tirx.PrimFunc:
    """`x @ weight.T + bias` over bytes. A thread computes one square tile; rows past the end repeat the last."""
    assert outputs % (TILE * THREADS) == 0

    @T.prim_func(s_tir=True)
    def linear(
        x_: T.handle,
        weight: T.Buffer((outputs, inputs // 4), "uint32"),
        scale: T.Buffer((outputs,), "float32"),
        bias: T.Buffer((outputs,), "float32"),
        out_: T.handle,
    ):
        count = T.int32()
        x = T.match_buffer(x_, (count, inputs), "float32")
        out = T.match_buffer(out_, (count, outputs), "float32")
        for down in T.thread_binding((count + TILE - 1) // TILE, "blockIdx.x"):
            for group in T.thread_binding(outputs // (TILE * THREADS), "blockIdx.y"):
                for thread in T.thread_binding(THREADS, "threadIdx.x"):
                    sums = T.alloc_buffer((TILE, TILE), "float32", scope="local")
                    words = T.alloc_buffer((TILE,), "uint32", scope="local")
                    column = T.alloc_buffer((TILE,), "float32", scope="local")
                    first: T.let = (group * THREADS + thread) * TILE
                    for i in T.unroll(TILE):
                        for j in T.unroll(TILE):
                            sums[i, j] = 0.0
                    for word in range(inputs // 4):
                        for j in T.unroll(TILE):
                            words[j] = weight[first + j, word]
                        for byte in range(4):
                            for i in T.unroll(TILE):
                                column[i] = x[T.min(down * TILE + i, count - 1), word * 4 + byte]
                            for j in T.unroll(TILE):
                                level: T.let = T.Cast("float32", words[j] & T.uint32(255)) - 128.0
                                for i in T.unroll(TILE):
                                    sums[i, j] += column[i] * level
                                words[j] = words[j] >> T.uint32(8)
                    for i in T.unroll(TILE):
                        for j in T.unroll(TILE):
                            out[T.min(down * TILE + i, count - 1), first + j] = (
                                sums[i, j] * scale[first + j] + bias[first + j]
                            )

    return scheduled(linear)


@cache
def attention_kernel(markers_only: bool) -> tirx.PrimFunc:
    """A thread serves one head of one query, and keeps its softmax up to date as it goes through the keys."""

    def queries_among(length: tirx.Var) -> tirx.Var | int:
        return 1 if markers_only else length

    @T.prim_func(s_tir=True)
    def attention(queries_: T.handle, keys_: T.handle, values_: T.handle, mask_: T.handle, out_: T.handle):
        batch, length, rows, tokens = T.int32(), T.int32(), T.int32(), T.int32()
        queries = T.match_buffer(queries_, (rows, WIDTH), "float32")
        keys = T.match_buffer(keys_, (tokens, WIDTH), "float32")
        values = T.match_buffer(values_, (tokens, WIDTH), "float32")
        mask = T.match_buffer(mask_, (batch, length), "int32")
        out = T.match_buffer(out_, (rows, WIDTH), "float32")
        count = T.meta_var(queries_among(length))
        for b in T.thread_binding(batch, "blockIdx.y"):
            for group in T.thread_binding((count + QUERIES_A_GROUP - 1) // QUERIES_A_GROUP, "blockIdx.x"):
                for head in T.thread_binding(ATTENTION_HEADS, "threadIdx.y"):
                    for thread in T.thread_binding(QUERIES_A_GROUP, "threadIdx.x"):
                        query = T.alloc_buffer((HEAD_SIZE,), "float32", scope="local")
                        mixed = T.alloc_buffer((HEAD_SIZE,), "float32", scope="local")
                        row: T.let = b * count + T.min(group * QUERIES_A_GROUP + thread, count - 1)
                        top: T.float32 = -1e30
                        total: T.float32 = 0.0
                        for i in T.unroll(HEAD_SIZE):
                            query[i] = queries[row, head * HEAD_SIZE + i] * T.float32(HEAD_SIZE**-0.5)
                            mixed[i] = 0.0
                        for other in range(length):
                            score: T.float32 = T.Cast("float32", mask[b, other] - 1) * 1e9
                            for i in T.unroll(HEAD_SIZE):
                                score += query[i] * keys[b * length + other, head * HEAD_SIZE + i]
                            new_top: T.let = T.max(top, score)
                            fade: T.let = T.exp(top - new_top)
                            share: T.let = T.exp(score - new_top)
                            for i in T.unroll(HEAD_SIZE):
                                mixed[i] = mixed[i] * fade + share * values[b * length + other, head * HEAD_SIZE + i]
                            total = total * fade + share
                            top = new_top
                        for i in T.unroll(HEAD_SIZE):
                            out[row, head * HEAD_SIZE + i] = mixed[i] / total

    return scheduled(attention)


@cache
def add_norm_kernel() -> tirx.PrimFunc:
    """Layer normalisation of `x + y`, with a thread for each row."""

    @T.prim_func(s_tir=True)
    def add_norm(
        x_: T.handle,
        y_: T.handle,
        weight: T.Buffer((WIDTH,), "float32"),
        bias: T.Buffer((WIDTH,), "float32"),
        out_: T.handle,
    ):
        count = T.int32()
        x = T.match_buffer(x_, (count, WIDTH), "float32")
        y = T.match_buffer(y_, (count, WIDTH), "float32")
        out = T.match_buffer(out_, (count, WIDTH), "float32")
        for group in T.thread_binding((count + THREADS - 1) // THREADS, "blockIdx.x"):
            for thread in T.thread_binding(THREADS, "threadIdx.x"):
                row: T.let = T.min(group * THREADS + thread, count - 1)
                mean: T.float32 = 0.0
                square: T.float32 = 0.0
                for i in range(WIDTH):
                    value: T.let = x[row, i] + y[row, i]
                    mean += value / WIDTH
                    square += value * value / WIDTH
                scale: T.let = T.rsqrt(square - mean * mean + NORM_EPSILON)
                for i in range(WIDTH):
                    out[row, i] = (x[row, i] + y[row, i] - mean) * scale * weight[i] + bias[i]

    return scheduled(add_norm)
