"""Mixes the questions' examples into one shuffled set without repeats."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path

from .asks import draw_asks
from .corpus import corpus_examples
from .delegates import draw_delegates
from .effects import draw_effect
from .replies import draw_replies
from .shortcuts import chance_to_keep
from .wanted import draw_wanted
from .world import Json, World

Draw = Callable[[World], Iterator[Json]]

_SHARES: dict[Draw, float] = {
    draw_wanted: 0.22,
    draw_replies: 0.5,
    draw_asks: 0.1,
    draw_effect: 0.13,
    draw_delegates: 0.05,
}
_MOST_DRAWS_PER_EXAMPLE = 20


def _distinct(world: World, draw: Draw, count: int) -> list[Json]:
    examples: dict[str, Json] = {}
    for _ in range(count * _MOST_DRAWS_PER_EXAMPLE):
        if len(examples) >= count:
            break
        for example in draw(world):
            if world.chance(chance_to_keep(example)):
                examples.setdefault(json.dumps({**example, "source": "", "split": ""}), example)
    return list(examples.values())[:count]


def generate(count: int, seed: int, corpus: Path | None = None) -> list[Json]:
    """`count` examples from the seeds, and those that the corpus gives."""
    world = World(seed)
    examples = [example for draw, share in _SHARES.items() for example in _distinct(world, draw, round(count * share))]
    if corpus:
        examples += corpus_examples(corpus / "requests", world.rng)
    world.rng.shuffle(examples)
    return examples
