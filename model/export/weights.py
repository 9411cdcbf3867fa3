"""One file of weights for both engines, rounded so that it compresses well."""

from __future__ import annotations

import copy
from dataclasses import dataclass

import numpy as np
import torch

from training.network import Network
from webllm_kit.packing import Weights, dequantise, quantise

from .word_table import pack_words, shipped_words, unpack_words

WEIGHTS_FILE = "weights.bin"
WORDS = "words.weight"
ALIGNMENT = 16
# A layer's weights take a byte each, but steps this coarse leave about six bits of it after gzip.
STEPS_PER_DEVIATION = 16


@dataclass(frozen=True)
class Place:
    offset: int
    length: int


def pack(network: Network) -> Weights:
    """A rounded matrix comes with `NAME.scale`, the step of each of its rows."""
    state = {name: value for name, value in network.state_dict().items() if not name.startswith("role_")}
    state["roles.weight"] = network.roles().detach()
    # These stay floats, with the low half of each set to zero.
    for name in ("positions.weight", "head.weight"):
        state[name] = state[name].bfloat16().float()
    weights = {name: value.numpy() for name, value in state.items()}
    weights[WORDS], weights[f"{WORDS}.scale"] = pack_words(shipped_words(weights[WORDS]))
    layers = {name: value for name, value in weights.items() if name.startswith("layers.")}
    return weights | quantise(layers, STEPS_PER_DEVIATION)


def values_of(weights: Weights, name: str) -> torch.Tensor:
    """A packed tensor as floats."""
    if f"{name}.scale" not in weights:
        return torch.tensor(weights[name])
    unpack = unpack_words if name == WORDS else dequantise
    return torch.tensor(unpack(weights[name], weights[f"{name}.scale"]))


def as_shipped(network: Network, weights: Weights) -> Network:
    """The network with the rounded values that `pack` gave."""
    rounded = copy.deepcopy(network)
    for name, value in rounded.named_parameters():
        if name in weights:
            value.data = values_of(weights, name)
    return rounded


def lay_out(weights: Weights) -> tuple[bytes, dict[str, Place]]:
    content, places = bytearray(), {}
    for name, value in weights.items():
        content += bytes(-len(content) % ALIGNMENT)
        places[name] = Place(len(content), value.nbytes)
        content += np.ascontiguousarray(value).tobytes()
    return bytes(content), places
