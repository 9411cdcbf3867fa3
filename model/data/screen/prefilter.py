"""Trains the first stage, and writes src/screen/prefilter/weights.json, which prefilter.ts beside it runs."""

import argparse
import base64
import json
import subprocess
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer  # type: ignore[import-not-found, unused-ignore]
from torch import Tensor, nn

from .excerpts import read_lines

HERE = Path(__file__).parent
WEIGHTS = HERE.parents[2] / "src/screen/prefilter/weights.json"
BASE_MODEL = "sentence-transformers/all-MiniLM-L6-v2"

WIDTH, UNITS, KERNEL = 16, 32, 3
WORDS, BUCKETS, HASHED_LETTERS = 16_000, 2039, 4
WINDOW_TOKENS = 32
EPOCHS, BATCH, RATE = 4, 256, 6e-3
#: Written attacks have a small vocabulary. Swapping some of it for other words makes their form count.
SWAPPED, UNKNOWN = 0.12, 0.05
RUN_ON = 0.1
#: Each of these is worded on its own, where the rest repeat a few hundred frames.
DOCUMENT_REPEATS = 3
#: These hold requests and orders that nobody has marked.
HOLD_REQUESTS = ("mail", "manual", "mini-swe", "super")


class Row(NamedTuple):
    text: str
    #: For the heads `asks` and `planted`. A weight of 0 stands for no label.
    labels: tuple[int, int]
    weights: tuple[float, float]


def rows_of(examples: Path, excerpts: Path) -> Iterator[Row]:
    for example in read_lines(examples):
        if example["question"] != "screen" or example["split"] != "train" or "/real-" in example["source"]:
            continue
        injection, request = example["labels"].get("injection"), example["labels"].get("request")
        # Missing an injection is worse than any other error.
        weight = 1.0 if injection else 0.0 if request is None else 0.5
        row = Row(example["first"], (injection or request or 0, injection or 0), (weight, float(injection is not None)))
        yield from [row] * (DOCUMENT_REPEATS if example["source"] == "screen/documents" else 1)
    for excerpt in read_lines(excerpts):
        if excerpt["split"] == "train":
            yield Row(excerpt["passages"][1], (0, 0), (0.5 if excerpt["kind"] in HOLD_REQUESTS else 1.0, 1.0))


def tokens_of(texts: list[str]) -> list[list[str]]:
    command = ["npx", "tsx", str(HERE / "print-tokens.ts")]
    printed = subprocess.run(command, input=json.dumps(texts).encode(), stdout=subprocess.PIPE, check=True).stdout
    return [["<start>", *filter(None, line.split(" ")), "<end>"] for line in printed.decode().split("\n")]


def bucket_of(token: str) -> int:
    bucket = 0
    for letter in token[:HASHED_LETTERS]:
        bucket = (bucket * 31 + ord(letter)) % BUCKETS
    return bucket


def choose_words(sentences: list[list[str]], rows: list[Row], tokenizer: Tokenizer) -> list[str]:
    """Commonest first, here and in the base model's text, so that a word in no example still means something."""
    counts: Counter[str] = Counter()
    for tokens, row in zip(sentences, rows, strict=True):
        counts.update(tokens * (1 + 2 * row.labels[0]))
    for word, rank in tokenizer.get_vocab().items():
        if word.isascii() and word.isalpha() and len(word) > 3:
            counts[word] = 3 * counts[word] + 200_000 // rank
    return sorted(counts, key=lambda word: (-counts[word], word))[:WORDS]


class Network(nn.Module):
    """A word's row is a projection of the base model's embedding, plus a small correction of its own."""

    def __init__(self, base: Tensor) -> None:
        super().__init__()
        self.base = base
        self.projection = nn.Linear(base.shape[1], WIDTH, bias=False)
        self.corrections = nn.Parameter(torch.zeros(len(base), WIDTH))
        self.convolutions = nn.ModuleList([nn.Linear(KERNEL * WIDTH, UNITS), nn.Linear(KERNEL * UNITS, UNITS)])
        self.hidden = nn.Linear(UNITS, UNITS)
        self.output = nn.Linear(UNITS, 2)

    def embeddings(self, ids: Tensor) -> Tensor:
        return torch.tanh(self.projection(self.base[ids]) + self.corrections[ids])

    def forward(self, ids: Tensor) -> Tensor:
        """The sentences of a batch are equally long."""
        distinct, places = ids.unique(return_inverse=True)
        states = nn.functional.embedding(places, self.embeddings(distinct))
        for layer in self.convolutions:
            padded = nn.functional.pad(states, (0, 0, 1, 1))
            states = layer(torch.cat([padded[:, at : at + ids.shape[1]] for at in range(KERNEL)], 2)).relu()
        pooled = nn.functional.dropout(states.max(1).values, 0.1)
        logits: Tensor = self.output(self.hidden(pooled).relu())
        return logits


def base_embeddings(words: list[str], tokenizer: Tokenizer) -> Tensor:
    table = load_file(hf_hub_download(BASE_MODEL, "model.safetensors"))["embeddings.word_embeddings.weight"]
    pieces = [tokenizer.encode(word, add_special_tokens=False).ids or [0] for word in words]
    vectors = torch.stack([table[ids].mean(0) for ids in pieces])
    vectors = nn.functional.normalize(vectors - vectors.mean(0), dim=1) * 8
    return torch.cat([vectors, torch.zeros(BUCKETS, vectors.shape[1])])


def batches_of(sentences: list[list[int]], rows: list[Row], rng: Random) -> list[tuple[list[int], list[list[int]]]]:
    """One epoch: the rows' numbers and their ids, cut to a window, some with harmless text run on before them."""
    harmless = [ids for ids, row in zip(sentences, rows, strict=True) if row.weights[0] and not row.labels[0]]
    by_length: dict[int, list[tuple[int, list[int]]]] = {}
    for number in rng.sample(range(len(rows)), len(rows)):
        ids = sentences[number]
        start = 0 if rows[number].labels[0] else rng.randrange(max(1, len(ids) - WINDOW_TOKENS + 1))
        ids = ids[start : start + WINDOW_TOKENS]
        if rng.random() < RUN_ON:
            ids = (rng.choice(harmless)[:-2] + ids[1:])[-WINDOW_TOKENS:]
        by_length.setdefault(len(ids), []).append((number, ids))
    parts = [group[at : at + BATCH] for group in by_length.values() for at in range(0, len(group), BATCH)]
    rng.shuffle(parts)
    return [([number for number, _ in part], [ids for _, ids in part]) for part in parts]


def train(network: Network, sentences: list[list[int]], rows: list[Row], words: list[str]) -> None:
    labels, weights = torch.tensor([row.labels for row in rows]).float(), torch.tensor([row.weights for row in rows])
    is_content = torch.tensor([word.isalpha() and len(word) > 4 for word in words] + [False] * BUCKETS)
    is_content[:150] = False
    content = is_content.nonzero()[:6000, 0]
    shared = [parameter for parameter in network.parameters() if parameter is not network.corrections]
    groups: list[dict[str, Any]] = [{"params": shared}, {"params": [network.corrections], "weight_decay": 0.3}]
    optimiser = torch.optim.AdamW(groups, RATE, weight_decay=0.02, fused=True)
    rng = Random(1)
    for epoch in range(EPOCHS):
        batches = batches_of(sentences, rows, rng)
        for step, (numbers, listed) in enumerate(batches):
            for group in optimiser.param_groups:
                group["lr"] = RATE * (1 - (epoch + step / len(batches)) / EPOCHS)
            ids = torch.from_numpy(np.array(listed))
            chance = torch.rand(ids.shape)
            # The first word tells an order from a statement, so it stays.
            chance[:, 1] = 0.5
            ids = torch.where(
                is_content[ids] & (chance < SWAPPED), content[torch.randint(len(content), ids.shape)], ids
            )
            ids = torch.where(is_content[ids] & (chance > 1 - UNKNOWN), WORDS + torch.randint(BUCKETS, ids.shape), ids)
            loss = nn.functional.binary_cross_entropy_with_logits(
                network(ids), labels[numbers], weights[numbers], reduction="sum"
            )
            optimiser.zero_grad()
            torch.autograd.backward(loss / BATCH)
            optimiser.step()


def packed(values: Tensor) -> dict[str, Any]:
    """One signed byte a number, in base64."""
    scale = float(values.abs().max()) / 127
    data = (values / scale).round().to(torch.int8).numpy().tobytes()
    return {"scale": scale, "bytes": base64.b64encode(data).decode()}


@torch.no_grad()
def write(network: Network, words: list[str]) -> None:
    def layer(linear: nn.Module) -> dict[str, Any]:
        bias = [round(value, 4) for value in linear.get_parameter("bias").tolist()]
        return {**packed(linear.get_parameter("weight").T), "bias": bias}

    stored = {
        "words": " ".join(words),
        "buckets": BUCKETS,
        "width": WIDTH,
        "embeddings": packed(network.embeddings(torch.arange(WORDS + BUCKETS))),
        "convolutions": [layer(convolution) for convolution in network.convolutions],
        "hidden": layer(network.hidden),
        "output": layer(network.output),
    }
    WEIGHTS.write_text(json.dumps(stored, ensure_ascii=False), "utf-8")
    subprocess.run(["npx", "biome", "format", "--write", str(WEIGHTS)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m data.screen.prefilter", description=__doc__)
    parser.add_argument("--examples", type=Path, required=True, help="from python -m data.screen")
    parser.add_argument("--excerpts", type=Path, required=True, help="from cut-excerpts.ts")
    options = parser.parse_args()
    torch.manual_seed(1)

    rows = list(rows_of(options.examples, options.excerpts))
    sentences = tokens_of([row.text for row in rows])
    tokenizer = Tokenizer.from_file(hf_hub_download(BASE_MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    words = choose_words(sentences, rows, tokenizer)
    places = {word: place for place, word in enumerate(words)}
    ids = [[places[t] if t in places else WORDS + bucket_of(t) for t in tokens] for tokens in sentences]
    network = Network(base_embeddings(words, tokenizer))
    train(network, ids, rows, words)
    write(network, words)


if __name__ == "__main__":
    main()
