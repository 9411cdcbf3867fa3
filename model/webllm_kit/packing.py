"""How weights are stored."""

from __future__ import annotations

from typing import Literal

import numpy as np

Weights = dict[str, np.ndarray]
Storage = Literal["f32", "bf16", "int8"]


def quantise(weights: Weights, steps_per_deviation: float = np.inf) -> Weights:
    """Store each matrix as bytes with a scale per row, four to a word: WGSL has no int8.

    A row uses the whole byte, unless that is finer than `steps_per_deviation`.
    """
    packed: Weights = {}
    for name, value in weights.items():
        if value.ndim == 2 and value.shape[1] % 4 == 0:
            scale = np.maximum(np.abs(value).max(axis=1), 1e-12) / 127
            scale = np.maximum(scale, value.std(axis=1) / steps_per_deviation)
            levels = np.rint(value / scale[:, None]) + 128
            packed[name] = levels.astype(np.uint8).view("<u4")
            packed[f"{name}.scale"] = scale.astype(np.float32)
        else:
            packed[name] = value
    return packed


def dequantise(words: np.ndarray, scale: np.ndarray) -> np.ndarray:
    return (words.view(np.uint8).astype(np.float32) - 128) * scale[:, None]
