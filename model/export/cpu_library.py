"""The CPU engine's kernels, compiled to WebAssembly. They depend on shapes, not on weights."""

from __future__ import annotations

import subprocess
import tempfile
from pathlib import Path

from training import layout

SOURCE = Path(__file__).with_name("cpu_kernels.c")
SHAPES = ("CONTEXT", "WIDTH", "INNER", "ATTENTION_HEADS", "NORM_EPSILON")
# Unrolled loops make V8 spill the accumulators to the stack.
COMPILE_FLAGS = ["--target=wasm32", "-msimd128", "-O2", "-fno-unroll-loops", "-ffreestanding", "-nostdlib"]
LINK_FLAGS = ["--no-entry", "--strip-all", "--export=__heap_base"]


def build_kernels() -> bytes:
    shapes = [f"-D{name}={getattr(layout, name)}" for name in SHAPES]
    with tempfile.TemporaryDirectory() as folder:
        compiled, linked = Path(folder, "kernels.o"), Path(folder, "kernels.wasm")
        subprocess.run(["clang", *COMPILE_FLAGS, *shapes, "-c", SOURCE, "-o", compiled], check=True)
        subprocess.run(["wasm-ld", *LINK_FLAGS, compiled, "-o", linked], check=True)
        return linked.read_bytes()
