"""Keeps the `embed` question useful, by distilling all-MiniLM-L6-v2's sentence vectors into it.

Usage: python -m training.embedding --corpus DIR --out FILE
"""

from __future__ import annotations

import argparse
import gzip
import json
import random
import re
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from .examples import Example
from .layout import EMBEDDING, LOGITS
from .network import Network

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
VALIDATION_EVERY = 25
RIDGE = 3.0
# Long targets need large weights, beside which the optimiser's steps are small.
TARGET_LENGTH = 8


def gather_texts(corpus: Path, vocabulary: list[str], count: int, rng: random.Random) -> list[str]:
    def records(name: str) -> list[Any]:
        with gzip.open(corpus / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    # The corpus covers few topics. Random words keep the directions that all the others need.
    words = [word for word in vocabulary[2_000:20_000] if word.isalpha() and word.isascii()]
    sources = [
        [message for record in records("requests/dialogues") for message in record["messages"]],
        [message for record in records("requests/seal-tools") for message in record["messages"]],
        [record["text"] for record in records("texts/train-guides") + records("texts/train-recipes")],
        [call["description"] for record in records("requests/seal-tools") for call in record["calls"]],
        *([" ".join(rng.sample(words, size)) for _ in range(count)] for size in (1, 2, 4)),
    ]
    texts = []
    for source in sources:
        sentences = sorted({s for text in source for s in re.split(r"(?<=[.?!])\s+|\n", text) if 3 < len(s) < 110})
        texts += rng.sample(sentences, min(count, len(sentences)))
    return sorted(texts, key=len)


@torch.no_grad()
def write_examples(corpus: Path, count: int, out: Path) -> None:
    tokenizer, teacher = AutoTokenizer.from_pretrained(TEACHER), AutoModel.from_pretrained(TEACHER)
    texts = gather_texts(corpus, tokenizer.convert_ids_to_tokens(range(len(tokenizer))), count, random.Random(0))
    sums = []
    for start in range(0, len(texts), 64):
        batch = tokenizer(texts[start : start + 64], padding=True, return_tensors="pt")
        sums.append((teacher(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1))
    vectors = functional.normalize(torch.cat(sums))
    vectors -= vectors.mean(0)
    directions = torch.linalg.svd(vectors, full_matrices=False).Vh[:EMBEDDING]
    targets = functional.normalize(vectors @ directions.T).tolist()
    with out.open("w", encoding="utf-8") as file:
        for index, (text, target) in enumerate(zip(texts, targets, strict=True)):
            split = "train" if index % VALIDATION_EVERY else "validation"
            labels = {"vector": [round(component, 4) for component in target]}
            example = {"question": "embed", "source": "distilled", "split": split, "first": text, "labels": labels}
            print(json.dumps(example), file=file)


@torch.no_grad()
def fit_embedding_head(network: Network, examples: list[Example]) -> None:
    """Least squares gets at once what gradient descent would spend much of the budget on."""
    features = torch.cat([network.features([e.ids for e in examples[i : i + 64]]) for i in range(0, len(examples), 64)])
    targets = TARGET_LENGTH * torch.tensor([example.labels["vector"] for example in examples])
    centred = features - features.mean(0)
    gram = centred.T @ centred + RIDGE * torch.eye(features.shape[1])
    weight: Tensor = torch.linalg.solve(gram, centred.T @ targets).T
    network.head.weight[LOGITS:] = weight
    network.head.bias[LOGITS:] = targets.mean(0) - weight @ features.mean(0)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--corpus", type=Path, required=True)
    parser.add_argument("--texts", dest="count", type=int, default=1_300, help="of each kind")
    parser.add_argument("--out", type=Path, required=True)
    write_examples(**vars(parser.parse_args()))
