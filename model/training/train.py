"""Fine-tune the guard model, or go on from the checkpoint in the run's folder.

Usage: python -m training.train --examples DIR --run DIR --tokens N
"""

from __future__ import annotations

import argparse
import copy
import random
import signal
import threading
import time
from collections import Counter
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from .embedding import TARGET_LENGTH, fit_embedding_head
from .examples import Batches, Example, read_examples
from .layout import EFFECTS, FLAGS, LAYERS, LOGITS
from .network import Network, start_from

BASE = "sentence-transformers/all-MiniLM-L6-v2"
BATCH_TOKENS = 1_400
# The CPU builds a matrix kernel for each shape, so batches are padded to few sizes.
PADDED_TO = 32
RATE = 1.7e-4
NEW_PART_RATE = 1e-3
RATE_PER_LAYER_DOWN = 0.85
WARM_UP_STEPS = 60
DECAY_SHARE = 0.4
AVERAGE_STEPS = 150
SMOOTHING = 0.01
EMBEDDING_WEIGHT = 3.0
HEAD_FIT_EXAMPLES = 3_000
CHECKPOINT_EVERY = 200


def loss_of(outputs: Tensor, example: Example) -> Tensor:
    losses = [outputs[0] * 0]
    for name, label in example.labels.items():
        if name == "effect":
            target = torch.tensor(EFFECTS.index(label))
            losses.append(functional.cross_entropy(outputs[: len(EFFECTS)], target, label_smoothing=SMOOTHING))
        elif name == "vector":
            losses.append(EMBEDDING_WEIGHT * (outputs[LOGITS:] / TARGET_LENGTH - torch.tensor(label)).square().sum())
        else:
            target = torch.tensor(float(label) * (1 - SMOOTHING) + SMOOTHING / 2)
            logit = outputs[len(EFFECTS) + FLAGS.index(name)]
            losses.append(functional.binary_cross_entropy_with_logits(logit, target))
    return torch.stack(losses).sum()


def peak_rate(name: str) -> float:
    if name.startswith("role_"):
        return NEW_PART_RATE
    if name.startswith("head."):
        return 2 * RATE
    depth = int(name.split(".")[1]) if name.startswith("layers.") else -1
    return RATE * RATE_PER_LAYER_DOWN ** (LAYERS - 1 - depth)


class Run:
    """All that a checkpoint holds. `average` trails the weights, and is what ships."""

    def __init__(self, network: Network) -> None:
        self.network, self.average = network, copy.deepcopy(network)
        self.trained = {name: value for name, value in network.named_parameters() if value.requires_grad}
        groups = [{"params": [value]} for value in self.trained.values()]
        self.optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0, fused=True)
        self.steps = self.tokens = 0
        self.seen: Counter[int] = Counter()

    def step(self, batch: list[Example], budget: int) -> float:
        pace = min((self.steps + 1) / WARM_UP_STEPS, 1, max(0.05, (1 - self.tokens / budget) / DECAY_SHARE))
        for name, group in zip(self.trained, self.optimiser.param_groups, strict=True):
            group["lr"] = peak_rate(name) * pace
        sequences = [example.ids for example in batch]
        filler = [0] * (PADDED_TO - sum(map(len, sequences)) % PADDED_TO)
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            outputs = self.network([*sequences, filler])
        loss = torch.stack(list(map(loss_of, outputs, batch))).mean()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.trained.values(), 1.0)
        self.optimiser.step()
        self.optimiser.zero_grad()
        self.steps += 1
        self.tokens += sum(len(example.ids) for example in batch)
        with torch.no_grad():
            for name, value in self.trained.items():
                self.average.get_parameter(name).lerp_(value, max(1 / AVERAGE_STEPS, 9 / (self.steps + 8)))
        return float(loss.detach())

    def save(self, path: Path) -> None:
        state = {name: getattr(self, name).state_dict() for name in ("network", "average", "optimiser")}
        counts = {"steps": self.steps, "tokens": self.tokens, "seen": dict(self.seen)}
        partial = path.with_suffix(".partial")
        torch.save({**state, **counts}, partial)
        partial.replace(path)

    @staticmethod
    def load(path: Path) -> Run:
        state: dict[str, Any] = torch.load(path)
        run = Run(Network())
        for name in ("network", "average", "optimiser"):
            getattr(run, name).load_state_dict(state[name])
        run.steps, run.tokens, run.seen = state["steps"], state["tokens"], Counter(state["seen"])
        return run


def begin(examples: list[Example], seed: int) -> Run:
    network = start_from(BASE)
    sentences = [example for example in examples if (example.question, example.split) == ("embed", "train")]
    if sentences:
        fit_embedding_head(network, random.Random(seed).sample(sentences, min(HEAD_FIT_EXAMPLES, len(sentences))))
    return Run(network)


def train(examples: Path, run: Path, tokens: int, seed: int = 0) -> None:
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    training = read_examples(examples)
    checkpoint = run / "checkpoint.pt"
    run.mkdir(parents=True, exist_ok=True)
    state = Run.load(checkpoint) if checkpoint.exists() else begin(training, seed)
    batches = Batches(training, state.seen, seed)

    stopped = threading.Event()
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda *_: stopped.set())
    losses = []
    while state.tokens < tokens and not stopped.is_set():
        losses.append(state.step(batches.at(state.steps, BATCH_TOKENS), tokens))
        if state.steps % CHECKPOINT_EVERY == 0:
            state.save(checkpoint)
            progress = f"step {state.steps}, {state.tokens:,} of {tokens:,} tokens"
            print(f"{time.strftime('%X')} {progress}, loss {sum(losses) / len(losses):.3f}", flush=True)
            losses.clear()
    state.save(checkpoint)
    if stopped.is_set():
        raise SystemExit(f"Stopped at step {state.steps}. The same command goes on from there.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=Path, required=True, help="a folder of what render.ts wrote")
    parser.add_argument("--run", type=Path, required=True, help="the folder for the checkpoint")
    parser.add_argument("--tokens", type=int, required=True, help="the budget, earlier sittings included")
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
