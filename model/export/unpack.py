"""Turn the shipped weights into a checkpoint, so that training can go on from them in a fresh clone.

Usage: python -m export.unpack --run DIR
"""

from __future__ import annotations

import argparse
import json
import math
from pathlib import Path

import numpy as np

from training.layout import MATCHES, QUESTIONS, SIDES, WIDTH
from training.network import Network
from training.train import Run

from .ship import SHIPPED
from .weights import WEIGHTS_FILE, values_of


def shipped_network() -> Network:
    content = (SHIPPED / WEIGHTS_FILE).read_bytes()
    stored = {
        t["name"]: np.frombuffer(content, t["dtype"], math.prod(t["shape"]), t["byteOffset"]).reshape(t["shape"])
        for t in json.loads((SHIPPED / "manifest.json").read_text())["tensors"]
    }
    state = {name: values_of(stored, name) for name in stored if not name.endswith(".scale")}
    # Each row is the sum of three parts, and any parts with the same sums will do.
    roles = state.pop("roles.weight").view(len(QUESTIONS), SIDES, MATCHES, WIDTH)
    state["role_question"] = roles[:, :1, :1]
    state["role_side"] = roles[:1, :, :1] - roles[:1, :1, :1]
    state["role_match"] = roles[:1, :, 1:] - roles[:1, :, :1]
    network = Network()
    network.load_state_dict(state)
    return network


def unpack(run: Path) -> None:
    checkpoint = run / "checkpoint.pt"
    if checkpoint.exists():
        raise SystemExit(f"{checkpoint} exists already. Choose another folder.")
    run.mkdir(parents=True, exist_ok=True)
    Run(shipped_network()).save(checkpoint)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--run", type=Path, required=True)
    unpack(**vars(parser.parse_args()))
