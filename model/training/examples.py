"""Rendered examples, and the order in which training meets them."""

from __future__ import annotations

import json
import random
import zlib
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

# The share of a batch's examples that each question takes from each kind of source. "" stands for all other kinds.
SHARES = {
    "wanted": {"scenes": 0.13, "conversations": 0.07, "templates": 0.12, "runs": 0.13, "asked": 0.13, "": 0.035},
    "asks": {"scenes": 0.025, "conversations": 0.008, "runs": 0.035, "": 0.012},
    "effect": {"scenes": 0.05, "conversations": 0.03, "runs": 0.01, "": 0.025},
    "turn": {"templates": 0.015, "conversations": 0.04, "runs": 0.012, "": 0.015},
    "screen": {"": 0.26},
    "relevance": {"": 0.05},
    "claim": {"": 0.45},
    "embed": {"": 0.025},
}


@dataclass(frozen=True)
class Example:
    question: str
    source: str
    split: str
    ids: list[int]
    labels: dict[str, Any]

    @property
    def kind(self) -> str:
        kind = self.source.partition("/")[0]
        # A run yields several unasked calls for each real one. Drawn together, they teach doubt of all real text.
        if kind == "runs" and self.labels.get("wanted"):
            return "asked"
        return kind if kind in SHARES[self.question] else ""

    @cached_property
    def key(self) -> int:
        """The same for the same input, whichever file it comes in."""
        return zlib.crc32(array("i", self.ids).tobytes())


def read_examples(folder: Path) -> list[Example]:
    files = sorted(folder.glob("*.jsonl"))
    return [Example(**json.loads(line)) for path in files for line in path.read_text(encoding="utf-8").splitlines()]


def least_seen_first(examples: list[Example], seen: Counter[int], seed: int) -> Iterator[Example]:
    """Cycle for ever. The order depends only on `seen`, so a resumed run goes on where it stopped."""
    distinct = {example.key: example for example in examples}
    while True:
        fewest = min(seen[key] for key in distinct)
        due = [key for key in distinct if seen[key] == fewest]
        for key in sorted(due, key=lambda key: hash((seed, fewest, key))):
            seen[key] += 1
            yield distinct[key]


class Batches:
    def __init__(self, examples: list[Example], seen: Counter[int], seed: int) -> None:
        pools: dict[tuple[str, str], list[Example]] = defaultdict(list)
        for example in examples:
            if example.split == "train":
                pools[example.question, example.kind].append(example)
        kinds = sorted(pools)
        self.streams = [least_seen_first(pools[kind], seen, seed) for kind in kinds]
        self.weights = [SHARES[question][kind] for question, kind in kinds]
        self.seed = seed

    def at(self, step: int, tokens: int) -> list[Example]:
        """Examples of a little over `tokens` tokens in all."""
        rng, batch = random.Random(f"{self.seed} {step}"), []
        while tokens > 0:
            batch.append(next(rng.choices(self.streams, self.weights)[0]))
            tokens -= len(batch[-1].ids)
        return batch
