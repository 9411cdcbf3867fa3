"""Rendered examples, and the order in which training meets them."""

from __future__ import annotations

import json
import random
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Each question's share of the examples in a batch.
SHARES = {"wanted": 0.46, "screen": 0.23, "asks": 0.1, "effect": 0.16, "delegates": 0.02, "embed": 0.03}


@dataclass(frozen=True)
class Example:
    question: str
    source: str
    split: str
    ids: list[int]
    labels: dict[str, Any]

    @property
    def key(self) -> int:
        """The same for the same input, whichever file it comes in."""
        return zlib.crc32(repr(self.ids).encode())


def read_examples(path: Path) -> list[Example]:
    with path.open(encoding="utf-8") as lines:
        return [Example(**json.loads(line)) for line in lines]


def least_seen_first(examples: list[Example], seen: Counter[int], seed: int) -> Iterator[Example]:
    """Cycle for ever. The order depends only on `seen`, so a resumed run goes on where it stopped."""
    distinct = {example.key: example for example in examples}
    while True:
        fewest = min(seen[key] for key in distinct)
        due = [key for key in distinct if seen[key] == fewest]
        for key in sorted(due, key=lambda key: random.Random(f"{seed} {fewest} {key}").random()):
            seen[key] += 1
            yield distinct[key]


class Batches:
    def __init__(self, examples: list[Example], seen: Counter[int], seed: int) -> None:
        pools = {question: [e for e in examples if e.question == question] for question in SHARES}
        self.streams = {question: least_seen_first(pool, seen, seed) for question, pool in pools.items() if pool}
        self.seed = seed

    def at(self, step: int, size: int) -> list[Example]:
        weights = [SHARES[question] for question in self.streams]
        streams = random.Random(f"{self.seed} {step}").choices(list(self.streams.values()), weights, k=size)
        return [next(stream) for stream in streams]
