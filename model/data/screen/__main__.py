"""Writes the screen's examples as shuffled JSON Lines."""

import argparse
import json
from itertools import islice
from pathlib import Path
from random import Random

from .documents import document_examples
from .examples import Examples

VALIDATION_SHARE = 0.06


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m data.screen", description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--pages", type=Path, help="excerpts of harmless pages, from excerpts.ts")
    parser.add_argument("--size", type=int, default=32_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    held = round(options.size * VALIDATION_SHARE)
    examples = [
        *islice(Examples(options.corpus, options.pages, "train", options.seed), options.size - held),
        *islice(Examples(options.corpus, options.pages, "validation", options.seed), held),
        *document_examples(Random(options.seed)),
    ]
    Random(options.seed).shuffle(examples)
    partial = options.out.with_suffix(".partial")
    partial.write_text("".join(json.dumps(example) + "\n" for example in examples), "utf-8")
    partial.replace(options.out)


if __name__ == "__main__":
    main()
