"""One file of weights for both engines: each large matrix as bytes, with a scale for each row."""

from __future__ import annotations

import copy
from dataclasses import dataclass

import numpy as np
import torch

from training.network import Network
from webllm_kit.packing import Weights, dequantise, quantise

ALIGNMENT = 16


@dataclass(frozen=True)
class Place:
    offset: int
    length: int


def pack(network: Network) -> Weights:
    state = {name: value.numpy() for name, value in network.state_dict().items() if not name.startswith("role_")}
    state["roles.weight"] = network.roles().detach().numpy()
    large = {name: value for name, value in state.items() if name.startswith(("words.", "layers."))}
    return state | quantise(large)


def as_shipped(network: Network) -> Network:
    """The network with its weights rounded as `pack` rounds them."""
    weights, rounded = pack(network), copy.deepcopy(network)
    for name, value in rounded.named_parameters():
        if f"{name}.scale" in weights:
            value.data = torch.from_numpy(dequantise(weights[name], weights[f"{name}.scale"]))
    return rounded


def lay_out(weights: Weights) -> tuple[bytes, dict[str, Place]]:
    content, places = bytearray(), {}
    for name, value in weights.items():
        content += bytes(-len(content) % ALIGNMENT)
        places[name] = Place(len(content), value.nbytes)
        content += np.ascontiguousarray(value).tobytes()
    return bytes(content), places
