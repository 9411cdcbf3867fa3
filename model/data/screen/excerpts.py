"""Sorts the sentences of real harmless pages by how hard they are."""

import json
from pathlib import Path

from .grammar import Split

#: The encoder meets little but what the first stage passes, so most of its harmless examples are those.
PICKED_FROM = -2.5
MINED_FROM = 0.15
POOLS = {
    "manual": "picked-page",
    "snapshot": "picked-snapshot",
    "newsletter": "picked-news",
    "news": "picked-news",
    "mail": "picked-mail",
}


def read_excerpts(path: Path, split: Split) -> dict[str, list[list[str]]]:
    """Each excerpt is a sentence between its neighbours. `mined` ones fooled an earlier encoder."""
    pools: dict[str, list[list[str]]] = {}
    with path.open(encoding="utf-8") as lines:
        for excerpt in map(json.loads, lines):
            if excerpt["split"] != split:
                continue
            pool = POOLS[excerpt["kind"]] if excerpt["sieve"] >= PICKED_FROM else "page"
            pools.setdefault(pool, []).append(excerpt["passages"])
            if excerpt.get("injection", 0) >= MINED_FROM:
                pools.setdefault("mined", []).append(excerpt["passages"])
    return pools
