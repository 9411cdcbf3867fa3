"""Write a run's model into model/shipped.

Usage: python -m export.ship --run DIR [--examples FILE]
"""

from __future__ import annotations

import argparse
import hashlib
import json
from pathlib import Path
from typing import Any

from training.embedding import fit_embedding_head
from training.examples import read_examples
from training.layout import LAYERS, LOGITS, ROLE_STEP
from training.network import Network
from training.train import Run

from .cpu_library import build_kernels
from .onnx_graph import build_graph
from .reference import reference_cases
from .webgpu_library import MAX_BATCH, build_library
from .weights import WEIGHTS_FILE, as_shipped, lay_out, pack

ROOT = Path(__file__).parents[2]
SHIPPED = ROOT / "model/shipped"
REFERENCE = ROOT / "test/engines/fixtures/reference.json"


def replace_all(files: dict[Path, bytes]) -> None:
    """Write everything before renaming anything, so that a failure leaves the old set whole."""
    for path, content in files.items():
        path.with_name(f"{path.name}.partial").write_bytes(content)
    for path in files:
        path.with_name(f"{path.name}.partial").replace(path)


def compact(value: Any) -> bytes:
    return (json.dumps(value, separators=(",", ":"), ensure_ascii=False) + "\n").encode()


def ship(run: Path, examples: Path | None, compile_library: bool = True) -> Network:
    """Return the network exactly as it was written."""
    network = Run.load(run / "checkpoint.pt").average
    if examples:
        sentences = [e for e in read_examples(examples) if (e.question, e.split) == ("embed", "train")]
        fit_embedding_head(network, sentences)
    weights = pack(network)
    rounded = as_shipped(network, weights)
    content, places = lay_out(weights)
    files = {
        "weights": content,
        "vocabulary": (SHIPPED / "vocabulary.txt").read_bytes(),
        "kernels": build_kernels(),
        "library": build_library(weights) if compile_library else (SHIPPED / "library.wasm").read_bytes(),
    }
    cases = reference_cases(rounded)
    manifest = {
        "files": {name: {"bytes": len(b), "sha256": hashlib.sha256(b).hexdigest()} for name, b in files.items()},
        "layers": LAYERS,
        "roleStep": ROLE_STEP,
        "maxBatch": MAX_BATCH,
        "check": {"ids": cases[0]["ids"], "logits": cases[0]["outputs"][:LOGITS]},
        "tensors": [
            {"name": name, "shape": value.shape, "dtype": str(value.dtype), "byteOffset": places[name].offset}
            for name, value in weights.items()
        ],
    }
    replace_all(
        {
            SHIPPED / WEIGHTS_FILE: content,
            SHIPPED / "graph.onnx": build_graph(weights, places),
            SHIPPED / "kernels.wasm": files["kernels"],
            SHIPPED / "library.wasm": files["library"],
            SHIPPED / "manifest.json": compact(manifest),
            REFERENCE: compact(cases),
        }
    )
    return rounded


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", type=Path, required=True)
    parser.add_argument("--examples", type=Path, help="refit the embedding head on these first")
    parser.add_argument(
        "--compile-library", action=argparse.BooleanOptionalAction, default=True, help="needed when a shape has changed"
    )
    ship(**vars(parser.parse_args()))
