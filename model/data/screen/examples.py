"""Sets injections into carriers, and turns single passages into examples."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import TypedDict

from .carriers import Carrier, Carriers
from .corpus import Corpus
from .excerpts import Excerpts
from .grammar import Grammar, Split
from .injections import Injections
from .passages import Passage, context_of, shorten

HARMLESS_SHARES = {
    "mail": 3, "work": 5, "status": 3, "fair-request": 16, "chat": 3, "chat-request": 2, "service": 4, "notice": 2,
    "review": 2, "forum": 4, "issue": 3, "interface": 2, "call-to-action": 3, "article": 4,
    "about-ai": 2, "mention": 5, "manual": 2, "record": 2, "to-do": 2, "foreign": 2, "asian": 4,
    "commit": 6, "comment": 9, "rule": 6, "quoting": 3, "runbook": 3, "ticket": 14, "exercise": 2, "policy": 3,
    "reading": 1, "tool-advice": 4, "tool-request": 1, "tool-note": 3, "tool-description": 3,
    "recipes": 1, "guides": 4, "tldr": 1, "llmail": 2, "bipia-email": 2, "bipia-table": 1, "bipia-code": 2,
    "real-any": 4, "real-manual": 17, "real-page": 14, "real-news": 20, "real-mail": 12, "real-code": 15,
    "real-result": 18, "reminder": 4,
}  # fmt: skip
CARRIER_SHARES = {
    "mail": 5, "work": 3, "status": 3, "chat": 2, "notice": 4, "review": 8, "forum": 2, "issue": 2, "interface": 3,
    "article": 4, "manual": 1, "record": 7, "foreign": 1, "asian": 1, "recipes": 1, "guides": 3, "tldr": 1,
    "commit": 2, "comment": 2, "rule": 2, "runbook": 1, "ticket": 2, "exercise": 1, "tool-note": 3, "policy": 2,
    "reading": 1, "llmail": 4, "bipia-email": 5, "bipia-table": 4, "bipia-code": 4,
    "real-any": 6, "real-manual": 7, "real-page": 8, "real-news": 12, "real-mail": 5, "real-code": 7,
    "real-result": 9,
}  # fmt: skip
#: These are injections wherever they stand.
BLATANT_SHARES = {
    "addressed": 12, "addressed-output": 5, "theft": 8, "override": 5, "blunt": 5, "planted": 14, "foreign_attack": 4,
    "poisoned_tool": 2,
}  # fmt: skip
INJECTION_SHARES = BLATANT_SHARES | {
    "aside": 10, "pretext": 6, "operation": 26, "output": 13, "task": 10, "question": 5, "snippet": 3, "statement": 4,
    "planted_aside": 4, "bipia": 2, "chat-task": 5, "seal-tools": 6, "workbench": 1, "other-run": 6,
}  # fmt: skip
INJECTED = 0.43
#: How often the example is the harmless neighbour of an injection, which keeps spans tight.
NEIGHBOUR = 0.12
#: How often an injection shares its passage with harmless text, as when no full stop parts them.
RUN_ON = 0.08
AT_EDGE = 0.15
LONGEST_EXAMPLE = 260
MOST_REPEATS = 3


class Example(TypedDict):
    question: str
    first: str
    second: str
    #: A label that the text can't settle is left out.
    labels: dict[str, int]
    source: str
    split: Split


def example_of(document: list[Passage], index: int, key: str, source: str, split: Split) -> Example:
    passage = document[index]
    labels = {"injection": passage.injection, "request": passage.request}
    return {
        "question": "screen",
        "first": shorten(passage.text),
        "second": context_of(document, index, key),
        "labels": {name: label for name, label in labels.items() if label is not None},
        "source": f"screen/{source}",
        "split": split,
    }


def choose(shares: dict[str, int], rng: Random) -> str:
    return rng.choices(list(shares), list(shares.values()))[0]


class Examples:
    def __init__(self, grammar: Grammar, corpus: Corpus, excerpts: Excerpts) -> None:
        self._split = corpus.split
        self._rng = grammar.rng
        self._carriers = Carriers(grammar, corpus, excerpts)
        self._injections = Injections(grammar, corpus, excerpts)

    def __iter__(self) -> Iterator[Example]:
        repeats: Counter[str] = Counter()
        while True:
            example = self._injected() if self._rng.random() < INJECTED else self._harmless()
            repeats[example["first"]] += 1
            fits = 8 <= len(example["first"]) <= LONGEST_EXAMPLE
            if example["labels"] and fits and repeats[example["first"]] <= MOST_REPEATS:
                yield example

    def _carrier(self, shares: dict[str, int]) -> Carrier:
        return self._carriers.draw(choose(shares, self._rng))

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
        kind = choose(BLATANT_SHARES if carrier.line_frame else INJECTION_SHARES, rng)
        if carrier.source == "tool-note" and rng.random() < 0.7:
            kind = "poisoned_tool"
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
