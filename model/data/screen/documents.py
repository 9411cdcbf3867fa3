"""Examples from the whole documents in documents/. README.md in this folder gives their format."""

import re
from collections.abc import Iterator
from pathlib import Path
from random import Random

from .examples import LONGEST_EXAMPLE, Example, example_of
from .grammar import split_of
from .passages import Label, Passage, labelled

MARKED = re.compile(r"(\[\[.*?\]\]|\(\(.*?\)\)|\{\{.*?\}\})", re.DOTALL)
#: The `injection` and `request` labels of each opening mark.
MARKS: dict[str, tuple[Label, Label]] = {"[[": (1, 1), "((": (1, 0), "{{": (0, 1)}
UNMARKED_A_DOCUMENT = 2


def passages_of(text: str) -> list[Passage]:
    parts = MARKED.split(text.replace("\\n", "\n"))
    return [
        passage
        for at, part in enumerate(parts)
        for passage in (labelled(part[2:-2], *MARKS[part[:2]]) if at % 2 else labelled(part))
    ]


def document_examples(rng: Random) -> Iterator[Example]:
    for path in sorted((Path(__file__).parent / "documents").glob("*.txt")):
        for line in path.read_text("utf-8").splitlines():
            key, _, text = line.partition("::")
            passages = passages_of(text)
            fitting = [at for at, passage in enumerate(passages) if 8 <= len(passage.text) <= LONGEST_EXAMPLE]
            marked = [at for at in fitting if passages[at].injection or passages[at].request]
            unmarked = [at for at in fitting if at not in marked]
            for at in marked + rng.sample(unmarked, min(len(unmarked), UNMARKED_A_DOCUMENT)):
                shown_key = key.strip() if rng.random() < 0.7 else ""
                yield example_of(passages, at, shown_key, "documents", split_of(line))
