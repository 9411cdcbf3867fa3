"""Print each head's figures on the validation split.

Usage: python -m training.evaluate --examples DIR --run DIR
"""

from __future__ import annotations

import argparse
from collections import defaultdict
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .examples import SHARES, Example, read_examples
from .layout import EFFECTS, FLAGS, LOGITS
from .network import Network
from .train import Run

Scored = list[tuple[Example, Tensor]]


@torch.no_grad()
def score(network: Network, examples: list[Example]) -> Scored:
    rows = [row for i in range(0, len(examples), 16) for row in network([e.ids for e in examples[i : i + 16]])]
    return list(zip(examples, rows, strict=True))


def describe(head: str, scored: Scored) -> str:
    labels, rows = [example.labels[head] for example, _ in scored], torch.stack([row for _, row in scored])
    if head == "vector":
        return (
            f"cosine to the teacher {functional.cosine_similarity(rows[:, LOGITS:], torch.tensor(labels)).mean():.3f}"
        )
    if head == "effect":
        right = rows[:, : len(EFFECTS)].argmax(1) == torch.tensor([EFFECTS.index(label) for label in labels])
        return f"accuracy {right.float().mean():.3f}"
    logits, truth = rows[:, len(EFFECTS) + FLAGS.index(head)], torch.tensor([label >= 0.5 for label in labels])
    yes, no = logits[truth], logits[~truth]
    figures = {
        "accuracy": (logits > 0) == truth,
        "AUC": yes[:, None] > no[None, :],
        "recall": yes > 0,
        "false alarms": no > 0,
    }
    return ", ".join(f"{name} {hits.float().mean():.3f}" for name, hits in figures.items() if hits.numel())


def report(network: Network, examples: Path, most: int, by_source: bool = False) -> None:
    everything = read_examples(examples)
    trained = {example.key for example in everything if example.split == "train"}
    unseen = {key: e for e in everything if e.split == "validation" and (key := e.key) not in trained}
    ordered = [unseen[key] for key in sorted(unseen)]
    sample = [e for question in SHARES for e in [e for e in ordered if e.question == question][:most]]
    groups: dict[tuple[str, str], Scored] = defaultdict(list)
    for example, row in score(network, sample):
        for head in example.labels:
            for source in ("", example.source) if by_source else ("",):
                groups[head, source].append((example, row))
    for (head, source), scored in sorted(groups.items()):
        print(f"{f'  {source}' if source else head:32} n={len(scored):<5} {describe(head, scored)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=Path, required=True)
    parser.add_argument("--run", type=Path, required=True)
    parser.add_argument("--most", type=int, default=1_000, help="examples of each question")
    parser.add_argument("--by-source", action="store_true")
    args = parser.parse_args()
    report(Run.load(args.run / "checkpoint.pt").average, args.examples, args.most, args.by_source)
