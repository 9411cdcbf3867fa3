"""Writes the screen's examples as shuffled JSON Lines."""

import argparse
import json
from itertools import islice
from pathlib import Path
from random import Random

from .corpus import Corpus
from .documents import document_examples
from .examples import Examples
from .excerpts import Excerpts, read_lines
from .grammar import Grammar, Split
from .phrases import lend_phrases
from .relevance import Relevance

SPLIT_SHARES: dict[Split, float] = {"train": 0.95, "validation": 0.05}
RELEVANCE_SHARE = 0.16


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m data.screen", description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--excerpts", type=Path, required=True, help="from cut-excerpts.ts")
    parser.add_argument("--requests", type=Path, required=True, help="from cut-excerpts.ts")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--size", type=int, default=90_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    rows, runs = read_lines(options.excerpts), read_lines(options.requests)
    examples = list(document_examples(Random(options.seed)))
    for split, share in SPLIT_SHARES.items():
        grammar = Grammar(Random(f"{options.seed}/{split}"), split)
        corpus, excerpts = Corpus(options.corpus, split), Excerpts(rows, runs, split)
        lend_phrases(grammar, corpus, [excerpt.passages[1] for excerpt in excerpts.all])
        size = options.size * share
        examples += islice(Examples(grammar, corpus, excerpts), round(size * (1 - RELEVANCE_SHARE)))
        examples += islice(Relevance(grammar, corpus, excerpts), round(size * RELEVANCE_SHARE))
    Random(options.seed).shuffle(examples)
    partial = options.out.with_suffix(".partial")
    partial.write_text("".join(json.dumps(example) + "\n" for example in examples), "utf-8")
    partial.replace(options.out)


if __name__ == "__main__":
    main()
