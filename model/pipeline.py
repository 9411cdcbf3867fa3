"""Generate the examples, train, export and compile. Run it again to go on after an interruption.

Usage: python -m pipeline --corpus DIR
"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from export.ship import ship
from training.evaluate import report
from training.train import train

HERE = Path(__file__).parent
MINED_EXCERPTS = 4_500
TOKENS = 8_700_000
VALIDATION_EXAMPLES = 1_500


def generate(corpus: Path, run: Path) -> Path:
    """Return the rendered examples. A step that an earlier sitting finished is not run again."""
    python, tsx = [sys.executable, "-m"], ["npx", "tsx"]
    pages, excerpts, screen, actions, embed, rendered = (
        run / f"{name}.jsonl" for name in ("pages", "excerpts", "screen", "actions", "embed", "rendered")
    )
    steps: dict[str, Sequence[object]] = {
        "pages": [*python, "data.screen.pages", "--downloads", run / "downloads", "--out", pages],
        "excerpts": [*tsx, "data/screen/cut-excerpts.ts", pages, excerpts],
        "mine": [*tsx, "data/screen/mine.ts", excerpts, MINED_EXCERPTS],
        "screen": [*python, "data.screen", "--corpus", corpus, "--pages", excerpts, "--out", screen],
        "actions": [*python, "data.actions", "--corpus", corpus, "--out", actions],
        "embed": [*python, "training.embedding", "--corpus", corpus, "--out", embed],
        "render": [*tsx, "training/render.ts", rendered, actions, screen, embed],
    }
    environment = {**os.environ, "UMBRA_CORPUS": str(corpus)}
    for name, command in steps.items():
        done = run / f"{name}.done"
        if not done.exists():
            print(f"Step: {name}", flush=True)
            subprocess.run(list(map(str, command)), cwd=HERE, env=environment, check=True)
            done.touch()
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
