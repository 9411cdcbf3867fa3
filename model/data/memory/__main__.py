"""Writes the examples for the `claim` question as shuffled JSON Lines."""

import argparse
import json
from pathlib import Path
from random import Random

from .examples import Example, Examples
from .grammar import Split

VALIDATION_SHARE = 0.06


def rows_of(split: Split, size: int, seed: int) -> list[dict[str, object]]:
    sources: dict[Example, str] = {}
    for source, example in Examples(split, seed):
        sources[example] = source
        if len(sources) == size:
            break
    return [
        {
            "question": "claim",
            "first": first,
            **({} if second is None else {"second": second}),
            "labels": {head: int(label)},
            "source": f"memory/{source}",
            "split": split,
        }
        for (head, first, second, label), source in sources.items()
    ]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m data.memory", description=__doc__)
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--size", type=int, default=24_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    held = round(options.size * VALIDATION_SHARE)
    rows = [*rows_of("train", options.size - held, options.seed), *rows_of("validation", held, options.seed)]
    Random(options.seed).shuffle(rows)
    partial = options.out.with_suffix(".partial")
    partial.write_text("".join(json.dumps(row) + "\n" for row in rows), "utf-8")
    partial.replace(options.out)


if __name__ == "__main__":
    main()
