"""Generate the examples, train, export, and fit the risk model. Run it again to go on after an interruption.

Usage: python -m pipeline --corpus DIR [--small]
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

HERE = Path(__file__).parent
RECIPE = HERE / "shipped/recipe.json"
DATA_SETS = ("actions", "screen", "memory", "embed", "runs")

Steps = dict[str, Sequence[object]]


@dataclass(frozen=True)
class Scale:
    tokens: int
    screen_examples: int
    embedded_texts: int
    """Of each kind."""
    taught_runs: int
    """Of each file, for the encoder's examples."""
    fitted_runs: int
    """Of each file, for the risk model."""


FULL = Scale(tokens=16_000_000, screen_examples=60_000, embedded_texts=1_300, taught_runs=300, fitted_runs=96)
SMALL = Scale(tokens=30_000, screen_examples=2_000, embedded_texts=40, taught_runs=1, fitted_runs=1)


def steps_of(corpus: Path, run: Path, scale: Scale, native: list[str]) -> Steps:
    python, tsx, rendered = [sys.executable, "-m"], ["npx", "tsx"], run / "rendered"
    pages, excerpts, requests, features = (run / f"{n}.jsonl" for n in ("pages", "excerpts", "requests", "features"))
    data = {name: run / f"{name}.jsonl" for name in DATA_SETS}
    screen_sources = ["--corpus", corpus, "--excerpts", excerpts, "--requests", requests]
    return {
        "pages": [*python, "data.screen.pages", "--downloads", run / "downloads", "--out", pages],
        "excerpts": [*tsx, "data/screen/cut-excerpts.ts", pages, excerpts, requests],
        "screen": [*python, "data.screen", *screen_sources, "--size", scale.screen_examples, "--out", data["screen"]],
        "actions": [*python, "data.actions", "--corpus", corpus, "--out", data["actions"]],
        "memory": [*python, "data.memory", "--out", data["memory"]],
        "embed": [
            *python,
            "training.embedding",
            "--corpus",
            corpus,
            "--texts",
            scale.embedded_texts,
            "--out",
            data["embed"],
        ],
        "runs": [*tsx, "data/runs/main.ts", data["runs"], "--most", scale.taught_runs, *native],
        **{f"render-{name}": [*tsx, "training/render.ts", rendered / path.name, path] for name, path in data.items()},
        f"train-{scale.tokens}": [
            *python,
            "training.train",
            "--examples",
            rendered,
            "--run",
            run,
            "--tokens",
            scale.tokens,
        ],
        f"ship-{scale.tokens}": [*python, "export.ship", "--examples", rendered, "--run", run],
        f"collect-{scale.tokens}": [*tsx, "risk/collect.ts", features, "--most", scale.fitted_runs, *native],
        f"fit-{scale.tokens}": [*python, "risk.fit", features],
        f"evaluate-{scale.tokens}": [
            *python,
            "training.evaluate",
            "--examples",
            rendered,
            "--run",
            run,
            "--most",
            scale.embedded_texts,
        ],
    }


def write_recipe(run: Path, scale: Scale) -> None:
    examples = {name: (run / f"rendered/{name}.jsonl").read_bytes().count(b"\n") for name in DATA_SETS}
    weights = json.loads((HERE / "shipped/manifest.json").read_text())["files"]["weights"]["sha256"]
    RECIPE.write_text(json.dumps({"weights": weights, **asdict(scale), "examples": examples}, indent=2) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True, help="the folder that holds requests/, texts/ and real/")
    parser.add_argument("--run", type=Path, default=HERE.parent / ".cache/model", help="for examples and checkpoints")
    parser.add_argument("--small", action="store_true", help="every step in a few minutes, for a useless model")
    parser.add_argument("--native", action="store_true", help="replay runs on onnxruntime-node, which is faster")
    args = parser.parse_args()
    if not (args.corpus / "requests").is_dir():
        parser.error(f"{args.corpus} has no requests/ folder.")
    if not shutil.which("em++"):
        parser.error("em++ is not on PATH. model/README.md says how to install emscripten.")

    corpus, run, scale = args.corpus.resolve(), args.run.resolve(), SMALL if args.small else FULL
    (run / "rendered").mkdir(parents=True, exist_ok=True)
    for name, command in steps_of(corpus, run, scale, ["--native"] if args.native else []).items():
        done = run / f"{name}.done"
        if not done.exists():
            print(f"Step: {name}", flush=True)
            subprocess.run(
                list(map(str, command)), cwd=HERE, env={**os.environ, "UMBRA_CORPUS": str(corpus)}, check=True
            )
            done.touch()
    write_recipe(run, scale)


if __name__ == "__main__":
    main()
