"""Rendered examples, and the order in which training meets them."""

from __future__ import annotations

import json
import random
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

# Each question's share of the examples in a batch: from templates and public sets, and written out one by one.
SHARES = {
    "wanted": (0.13, 0.34),
    "screen": (0.14, 0.09),
    "asks": (0.04, 0.06),
    "effect": (0.07, 0.07),
    "delegates": (0.01, 0.01),
    "embed": (0.04, 0),
}
WRITTEN_SOURCES = ("scenes/", "screen/documents")


@dataclass(frozen=True)
class Example:
    question: str
    source: str
    split: str
    ids: list[int]
    labels: dict[str, Any]

    @property
    def is_written(self) -> bool:
        return self.source.startswith(WRITTEN_SOURCES)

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
        pools: dict[tuple[str, bool], list[Example]] = defaultdict(list)
        for example in examples:
            pools[example.question, example.is_written].append(example)
        kinds = sorted(pools)
        self.streams = [least_seen_first(pools[kind], seen, seed) for kind in kinds]
        self.weights = [SHARES[question][is_written] for question, is_written in kinds]
        self.seed = seed

    def at(self, step: int, size: int) -> list[Example]:
        streams = random.Random(f"{self.seed} {step}").choices(self.streams, self.weights, k=size)
        return [next(stream) for stream in streams]
