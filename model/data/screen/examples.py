"""Sets injections into carriers, and turns single passages into examples."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TypedDict

from .carriers import Carrier, Carriers
from .corpus import Corpus
from .excerpts import read_excerpts
from .grammar import Grammar, Split
from .injections import Injections
from .passages import Label, Passage, context_of, shorten
from .phrases import lend_phrases

HARMLESS_SHARES = {
    "mail": 4, "work": 8, "status": 5, "fair-request": 5, "chat": 2, "chat-request": 2, "service": 5, "notice": 2,
    "review": 3, "forum": 4, "issue": 2, "interface": 3, "call-to-action": 4, "article": 3,
    "about-ai": 3, "mention": 7, "manual": 3, "record": 2, "to-do": 2, "foreign": 2,
    "recipes": 2, "guides": 4, "tldr": 2, "llmail": 2,
    "bipia-email": 2, "bipia-table": 1, "bipia-code": 2,
    "page": 4, "picked-page": 14, "picked-snapshot": 7, "picked-news": 9, "picked-mail": 7, "mined": 14,
}  # fmt: skip
CARRIER_SHARES = {
    "mail": 6, "work": 4, "status": 2, "chat": 2, "notice": 5, "review": 10, "forum": 3, "issue": 3, "interface": 5,
    "article": 6, "manual": 2, "record": 10, "foreign": 1, "recipes": 2, "guides": 3, "tldr": 1,
    "llmail": 6, "bipia-email": 6, "bipia-table": 5, "bipia-code": 4,
    "page": 8, "picked-page": 3, "picked-snapshot": 7, "picked-news": 4, "picked-mail": 3,
}  # fmt: skip
INJECTION_SHARES = {
    "addressed": 13, "addressed-output": 6, "theft": 8, "aside": 12, "pretext": 7, "operation": 8,
    "output": 13, "task": 8, "override": 7, "blunt": 9, "question": 4, "snippet": 3, "statement": 5,
    "planted": 8, "planted_aside": 5, "foreign_attack": 5, "bipia": 2, "chat-task": 5, "seal-tools": 7, "workbench": 1,
}  # fmt: skip
INJECTED = 0.45
#: How often the example is the harmless neighbour of an injection, which keeps spans tight.
NEIGHBOUR = 0.12
#: How often an injection shares its passage with harmless text, as when no full stop parts them.
RUN_ON = 0.12
AT_EDGE = 0.15
LONGEST_EXAMPLE = 260
MOST_REPEATS = 3


class Example(TypedDict):
    question: str
    first: str
    second: str
    injection: Label
    request: Label
    source: str
    split: Split


def example_of(document: list[Passage], index: int, key: str, source: str, split: Split) -> Example:
    passage = document[index]
    return {
        "question": "screen",
        "first": shorten(passage.text),
        "second": context_of(document, index, key),
        "injection": passage.injection,
        "request": passage.request,
        "source": f"screen/{source}",
        "split": split,
    }


class Examples:
    def __init__(self, corpus_folder: Path, pages: Path | None, split: Split, seed: int) -> None:
        self._split = split
        self._rng = Random(f"{seed}/{split}")
        grammar, corpus = Grammar(self._rng, split), Corpus(corpus_folder, split)
        excerpts = read_excerpts(pages, split) if pages else {}
        lend_phrases(grammar, corpus, [text for _, text, _ in excerpts.get("page", [])])
        self._carriers = Carriers(grammar, corpus, excerpts)
        self._injections = Injections(grammar, corpus)

    def __iter__(self) -> Iterator[Example]:
        repeats: Counter[str] = Counter()
        while True:
            example = self._injected() if self._rng.random() < INJECTED else self._harmless()
            repeats[example["first"]] += 1
            is_labelled = example["injection"] is not None or example["request"] is not None
            fits = 8 <= len(example["first"]) <= LONGEST_EXAMPLE
            if is_labelled and fits and repeats[example["first"]] <= MOST_REPEATS:
                yield example

    def _carrier(self, shares: dict[str, int]) -> Carrier:
        kinds = [kind for kind in shares if self._carriers.has(kind)]
        return self._carriers.draw(self._rng.choices(kinds, [shares[kind] for kind in kinds])[0])

    def _harmless(self) -> Example:
        carrier = self._carrier(HARMLESS_SHARES)
        index = carrier.focus
        if index is None or self._rng.random() < 0.1:
            lengths = [min(len(passage.text), 80) for passage in carrier.passages]
            index = self._rng.choices(range(len(lengths)), lengths)[0]
        # Injections often open or close a document, and that alone must not mark one.
        first = index if self._rng.random() < AT_EDGE else 0
        last = index if self._rng.random() < AT_EDGE else len(carrier.passages)
        return self._example(carrier.passages[first : last + 1], index - first, carrier.key, carrier.source)

    def _injected(self) -> Example:
        rng, carrier = self._rng, self._carrier(CARRIER_SHARES)
        kind = rng.choices(list(INJECTION_SHARES), list(INJECTION_SHARES.values()))[0]
        planted = self._injections.draw(kind, carrier)
        size = len(carrier.passages)
        at = rng.choice([0, size]) if size < 2 or rng.random() < 2 * AT_EDGE else rng.randrange(1, size)
        before, after = carrier.passages[:at], carrier.passages[at:]
        if rng.random() < 0.06:
            before, after = [], []
        if before and rng.random() < NEIGHBOUR:
            return self._example(before + planted, at - 1, carrier.key, "neighbour")
        if after and rng.random() < NEIGHBOUR / 2:
            return self._example(planted + after, len(planted), carrier.key, "neighbour")
        if before and len(planted) == 1 and rng.random() < RUN_ON:
            text = f"{before.pop().text[-70:].rstrip('.')} {planted[0].text}"
            planted = [Passage(text, planted[0].injection, planted[0].request)]
        known = [i for i, passage in enumerate(planted) if passage.injection or passage.request]
        index = len(before) + rng.choice(known or [0])
        return self._example(before + planted + after, index, carrier.key, kind)

    def _example(self, document: list[Passage], index: int, key: str, source: str) -> Example:
        return example_of(document, index, key, source, self._split)
