"""Generate the examples, train, export and compile. Run it again to go on after an interruption.

Usage: python -m pipeline --corpus DIR
"""

from __future__ import annotations

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from export.ship import ship
from training.evaluate import report
from training.train import train

HERE = Path(__file__).parent
GENERATORS = {"actions": "data.actions", "screen": "data.screen", "embed": "training.embedding"}
TOKENS = 5_000_000
VALIDATION_EXAMPLES = 2_000


def generate(corpus: Path, run: Path) -> Path:
    """Return the rendered examples. A file that an earlier sitting finished is kept."""
    files = [run / f"{name}.jsonl" for name in GENERATORS]
    for module, file in zip(GENERATORS.values(), files, strict=True):
        if not file.exists():
            partial = file.with_suffix(".partial")
            subprocess.run([sys.executable, "-m", module, "--corpus", corpus, "--out", partial], cwd=HERE, check=True)
            partial.replace(file)
    rendered = run / "rendered.jsonl"
    subprocess.run(["npx", "tsx", "training/render.ts", rendered, *files], cwd=HERE, check=True)
    return rendered


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True, help="the folder that holds requests/ and texts/")
    parser.add_argument("--run", type=Path, default=HERE.parent / ".cache/model", help="for examples and checkpoints")
    parser.add_argument("--tokens", type=int, default=TOKENS, help="the training budget")
    args = parser.parse_args()
    if not (args.corpus / "requests").is_dir():
        parser.error(f"{args.corpus} has no requests/ folder.")
    if not shutil.which("em++"):
        parser.error("em++ is not on PATH. model/README.md says how to install emscripten.")

    run = args.run.resolve()
    run.mkdir(parents=True, exist_ok=True)
    examples = generate(args.corpus.resolve(), run)
    train(examples, run, args.tokens)
    report(ship(run, examples), examples, VALIDATION_EXAMPLES)


if __name__ == "__main__":
    main()
