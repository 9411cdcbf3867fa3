"""The word embeddings in four bits. They are half of the weights, and frozen, so training can adapt to the rounding."""

from __future__ import annotations

import numpy as np

# The sixteen levels lie evenly on both sides of zero: -7.5 to 7.5 steps.
MIDDLE = 7.5
# Clipping a row's few largest values buys finer steps for all the others.
CLIPS = (1.0, 0.9, 0.8, 0.7, 0.6, 0.5)


def pack_words(table: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the levels, eight to a word from its low bits up, and each row's step."""
    step = (np.maximum(np.abs(table).max(axis=1), 1e-12) / MIDDLE).astype(np.float32)
    levels = np.rint(table / step[:, None] + MIDDLE).astype(np.uint8)
    return np.ascontiguousarray(levels[:, 0::2] | levels[:, 1::2] << 4).view("<u4"), step


def unpack_words(words: np.ndarray, step: np.ndarray) -> np.ndarray:
    pairs = words.view(np.uint8)
    levels = np.stack([pairs & 15, pairs >> 4], axis=2).reshape(len(words), -1)
    return (levels.astype(np.float32) - MIDDLE) * step[:, None]


def shipped_words(base: np.ndarray) -> np.ndarray:
    """The values that ship for a base model's table. `pack_words` stores them with no further loss."""
    best, least = base.copy(), np.full(len(base), np.inf)
    top = np.abs(base).max(axis=1, keepdims=True)
    for clip in CLIPS:
        rounded = unpack_words(*pack_words(np.clip(base, -clip * top, clip * top)))
        error = np.square(rounded - base).sum(axis=1)
        # A table that is rounded already keeps its values, because no clip can beat no error.
        better = error < least
        best[better], least[better] = rounded[better], error[better]
    return best
