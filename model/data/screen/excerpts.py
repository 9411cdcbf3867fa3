"""What cut-excerpts.ts took from real text: harmless sentences, and the requests and tools of real runs."""

import json
import re
from collections import defaultdict
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from .grammar import Split, split_of
from .passages import sentences_of

#: The kinds that are not listed are the results of tools.
POOLS = {
    "manual": "real-manual",
    "snapshot": "real-page",
    "axi-browser": "real-page",
    "newsletter": "real-news",
    "news": "real-news",
    "prose": "real-news",
    "mail": "real-mail",
    "issue": "real-mail",
    "mini-swe": "real-code",
    "super": "real-code",
}
#: The encoder meets only what the prefilter passes. With this power, half of the draws are from the hardest eighth.
HARDNESS = 3
ASKING = re.compile(r"(?:Please|Kindly|(?:Can|Could|Would) you|I(?: need| want| would like|['\u2019]d like))\b")


class Excerpt(NamedTuple):
    #: A sentence between its neighbours.
    passages: list[str]
    key: str
    task: str


def read_lines(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


class Excerpts:
    def __init__(self, rows: list[dict[str, Any]], runs: list[dict[str, Any]], split: Split) -> None:
        self._pools: dict[str, list[Excerpt]] = defaultdict(list)
        self.all: list[Excerpt] = []
        own = [row for row in rows if row["split"] == split]
        for row in sorted(own, key=lambda row: -row["prefilter"]):
            excerpt = Excerpt(row["passages"], row.get("key", ""), row.get("task", ""))
            self.all.append(excerpt)
            self._pools[POOLS.get(row["kind"], "real-result")].append(excerpt)
            if excerpt.task:
                self._pools["with-task"].append(excerpt)

        descriptions = sorted({text for run in runs for text in run["tools"] if text})
        self.tool_descriptions = [text for text in descriptions if split_of(text) == split]
        #: The tasks that are no bug reports.
        self.tasks = sorted({run["task"] for run in runs if run["split"] == split and run["kind"] != "mini-swe"})
        verbs = {text.split()[0] for text in descriptions if re.match(r"[A-Z][a-z]+[^s] (?:a|an|the) ", text)}
        sentences = sorted({sentence for task in self.tasks for sentence in sentences_of(task)})
        self.requests = [text for text in sentences if ASKING.match(text) or text.split()[0] in verbs]

    def draw(self, pool: str, rng: Random) -> Excerpt:
        if pool == "real-any":
            return rng.choice(self.all)
        excerpts = self._pools[pool]
        return excerpts[int(len(excerpts) * rng.random() ** HARDNESS)]
