"""Writes the examples as JSON Lines."""

import argparse
import json
from pathlib import Path

from .generate import generate
from .scene_examples import scene_examples
from .world import World


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m data.actions", description=__doc__)
    parser.add_argument("--corpus", type=Path, help="the corpus folder; without it, only seeds and scenes are used")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--count", type=int, default=32_000, help="how many examples to draw from the seeds")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    examples = [*generate(options.count, options.seed, options.corpus), *scene_examples(World(options.seed))]
    unfinished = options.out.with_name(f"{options.out.name}.part")
    with unfinished.open("w", encoding="utf-8") as file:
        file.writelines(json.dumps(example, ensure_ascii=False) + "\n" for example in examples)
    unfinished.replace(options.out)
    print(f"Wrote {len(examples)} examples to {options.out}")


if __name__ == "__main__":
    main()
