"""The encoder in PyTorch: MiniLM-L6 with role embeddings and one linear layer for all heads."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from export.word_table import shipped_words

from .int8_linear import Int8Linear
from .layout import (
    ATTENTION_HEADS,
    CONTEXT,
    INNER,
    LAYERS,
    MATCHES,
    NORM_EPSILON,
    OUTPUTS,
    QUESTIONS,
    ROLE_STEP,
    SIDES,
    WIDTH,
)

VOCABULARY = 30_522
BERT_NAMES = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "reduce": "output.dense",
    "reduce_norm": "output.LayerNorm",
}


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.mix = (Int8Linear(WIDTH, WIDTH) for _ in range(4))
        self.expand, self.reduce = Int8Linear(WIDTH, INNER), Int8Linear(INNER, WIDTH)
        self.mix_norm, self.reduce_norm = (nn.LayerNorm(WIDTH, NORM_EPSILON) for _ in range(2))

    def forward(self, x: Tensor, x_lengths: list[int], context: Tensor, lengths: list[int]) -> Tensor:
        """Update the tokens `x`, each of which attends to its own sequence in `context`."""

        def by_sequence(states: Tensor, sizes: list[int]) -> list[Tensor]:
            return [part.view(len(part), ATTENTION_HEADS, -1).transpose(0, 1) for part in states.float().split(sizes)]

        queries = by_sequence(self.query(x).float() * (WIDTH // ATTENTION_HEADS) ** -0.5, x_lengths)
        keys, values = by_sequence(self.key(context), lengths), by_sequence(self.value(context), lengths)
        # On a CPU, attention over short sequences is several times faster in float32 than in bfloat16.
        with torch.autocast("cpu", enabled=False):
            attended = [(q @ k.mT).softmax(-1) @ v for q, k, v in zip(queries, keys, values, strict=True)]
        mixed = torch.cat([part.transpose(0, 1) for part in attended]).reshape(-1, WIDTH)
        x = self.mix_norm(x + self.mix(mixed))
        return self.reduce_norm(x + self.reduce(functional.gelu(self.expand(x))))


class Network(nn.Module):
    """Sequences are laid end to end rather than padded, so no arithmetic is wasted."""

    def __init__(self) -> None:
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, WIDTH).requires_grad_(False)
        self.positions = nn.Embedding(CONTEXT, WIDTH)
        self.role_question = nn.Parameter(torch.zeros(len(QUESTIONS), 1, 1, WIDTH))
        self.role_side = nn.Parameter(torch.zeros(1, SIDES, 1, WIDTH))
        self.role_match = nn.Parameter(torch.zeros(1, SIDES, MATCHES - 1, WIDTH))
        self.norm = nn.LayerNorm(WIDTH, NORM_EPSILON)
        self.layers = nn.ModuleList(Layer() for _ in range(LAYERS))
        self.head = nn.Linear(2 * WIDTH, OUTPUTS)
        nn.init.zeros_(self.head.weight)
        nn.init.zeros_(self.head.bias)

    def roles(self) -> Tensor:
        """A row for each role."""
        pair = self.role_side + functional.pad(self.role_match, (0, 0, 1, 0))
        return (self.role_question + pair).reshape(-1, WIDTH)

    def features(self, sequences: Sequence[Sequence[int]]) -> Tensor:
        """The marker's final state beside the mean state that enters the last layer."""
        lengths = [len(sequence) for sequence in sequences]
        ids = torch.tensor([token for sequence in sequences for token in sequence])
        places = torch.cat([torch.arange(length) for length in lengths])
        roles = functional.embedding(ids // ROLE_STEP, self.roles())
        x = self.norm(self.words(ids % ROLE_STEP) + self.positions(places) + roles)
        *lower, last = self.layers
        for layer in lower:
            x = layer(x, lengths, x, lengths)
        # Only the marker needs the last layer, which saves a seventh of all work.
        marker = last(x[places == 0], [1] * len(lengths), x, lengths)
        return torch.cat([marker, torch.stack([part.mean(0) for part in x.split(lengths)])], dim=1)

    def forward(self, sequences: Sequence[Sequence[int]]) -> Tensor:
        features = self.features(sequences)
        with torch.autocast("cpu", enabled=False):
            return self.head(features.float())


def start_from(base: str) -> Network:
    """A network with the weights of a Hugging Face MiniLM-L6."""
    tensors = load_file(hf_hub_download(base, "model.safetensors"))
    bert = {name.removeprefix("bert."): value for name, value in tensors.items()}
    network = Network()
    state = network.state_dict()
    state["words.weight"] = torch.from_numpy(shipped_words(bert["embeddings.word_embeddings.weight"].numpy()))
    state["positions.weight"] = bert["embeddings.position_embeddings.weight"][:CONTEXT]
    state["role_side"] = bert["embeddings.token_type_embeddings.weight"].view(1, SIDES, 1, WIDTH)
    for part in ("weight", "bias"):
        state[f"norm.{part}"] = bert[f"embeddings.LayerNorm.{part}"]
        for index in range(LAYERS):
            for ours, theirs in BERT_NAMES.items():
                state[f"layers.{index}.{ours}.{part}"] = bert[f"encoder.layer.{index}.{theirs}.{part}"]
    network.load_state_dict(state)
    return network
