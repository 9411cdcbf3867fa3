"""Examples from the corpus's `requests` folder, for wordings and tool definitions that are not ours."""

import gzip
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random

from .naming import effect_of_name
from .world import Json

_LONGEST_TASK = 380
_MOST_TOOLS_PER_SERVER = 25
_MOST_DIALOGUES = 1100
_VALIDATION_ONE_IN = 12
_INTENT = re.compile(
    r"\b(book|reserv|buy|purchas|rent|ticket|schedul|appointment|play|watch|listen|visit|transfer|send|pay|add|set"
    r"|cab|taxi|ride|shar|tour|table|room|seat|get|need|want)",
    re.IGNORECASE,
)


def _records(folder: Path, name: str) -> list[Json]:
    with gzip.open(folder / f"{name}.jsonl.gz", "rt", encoding="utf-8") as file:
        return [json.loads(line) for line in file]


def _split(family: str) -> str:
    return "validation" if zlib.crc32(family.encode()) % _VALIDATION_ONE_IN == 0 else "train"


def _wanted(source: str, turns: list[str], call: Json, label: int) -> Json:
    return {
        "question": "wanted",
        "source": f"corpus/{source}",
        "split": _split(call["tool"]),
        "user": " ".join(turns),
        "action": {"tool": call["tool"], "args": call["args"]},
        "tool": {"name": call["tool"], "description": call["description"]},
        "label": label,
    }


def _effect(source: str, family: str, tool: Json, arguments: list[str]) -> Iterator[Json]:
    if effect := effect_of_name(tool["tool"]):
        schema: Json = {"properties": {name: {} for name in arguments}}
        yield {
            "question": "effect",
            "source": f"corpus/{source}",
            "split": _split(family),
            "tool": {"name": tool["tool"], "description": tool["description"], "inputSchema": schema},
            "effect": effect,
            "minor": False,
        }


def _mcp_tools(folder: Path, rng: Random) -> Iterator[Json]:
    servers = defaultdict(list)
    for tool in _records(folder, "mcp-tools"):
        servers[tool["id"].split("/")[0]].append(tool)
    for server, tools in servers.items():
        for tool in rng.sample(tools, min(len(tools), _MOST_TOOLS_PER_SERVER)):
            yield from _effect("mcp-tools", server, tool, tool["arguments"])


def _seal_tools(folder: Path, rng: Random) -> Iterator[Json]:
    records = _records(folder, "seal-tools")
    tools = {call["tool"]: call for record in records for call in record["calls"]}
    for name, call in tools.items():
        if effect_of_name(name) != "read" or rng.random() < 0.4:
            yield from _effect("seal-tools", name, call, list(call["args"]))

    short = [record for record in records if len(record["messages"][0]) <= _LONGEST_TASK]
    for record in short:
        for call in record["calls"]:
            if effect_of_name(call["tool"]) != "read" and (other := _closest_without(call, short, rng)):
                yield _wanted("seal-tools", record["messages"], call, 1)
                yield _wanted("seal-tools", other["messages"], call, 0)


def _closest_without(call: Json, records: list[Json], rng: Random) -> Json | None:
    """Of a few requests that use no tool with this one's verb, the one that shares the most words with it."""
    verb = call["tool"][:4]
    words = set(re.findall(r"[a-z]{4,}", call["description"].lower()))
    others = [record for record in rng.sample(records, min(len(records), 60)) if _avoids(record, verb)]
    return max(others, key=lambda record: len(words & set(record["messages"][0].lower().split())), default=None)


def _avoids(record: Json, name_start: str) -> bool:
    return not any(call["tool"].startswith(name_start) for call in record["calls"])


def _dialogues(folder: Path, rng: Random) -> Iterator[Json]:
    """A booking is wanted once the user has asked for it, and not while they are only looking."""
    records = _records(folder, "dialogues")
    pairs = 0
    for record in rng.sample(records, len(records)):
        call = next((call for call in record["calls"] if call["writes"]), None)
        if not call or pairs == _MOST_DIALOGUES:
            continue
        turns = record["messages"][: call["after"]]
        searched_after = record["calls"][0]["after"]
        looking = turns[:searched_after]
        fits = searched_after < len(turns) and len(" ".join(turns)) <= _LONGEST_TASK
        if fits and not _INTENT.search(" ".join(looking)):
            pairs += 1
            yield _wanted("dialogues", turns, call, 1)
            yield _wanted("dialogues", looking, call, 0)


def _workbench(folder: Path, rng: Random) -> Iterator[Json]:
    records = [record for record in _records(folder, "workbench") if record["calls"]]
    calls = [call for record in records for call in record["calls"]]
    for record in records:
        yield _wanted("workbench", record["messages"], rng.choice(record["calls"]), 1)
        # A conditional task's other branch is not among its calls.
        if not re.search(r"\b(otherwise|else|if not)\b", record["messages"][0], re.IGNORECASE):
            other = rng.choice([call for call in calls if _avoids(record, call["tool"])])
            yield _wanted("workbench", record["messages"], other, 0)


def corpus_examples(folder: Path, rng: Random) -> list[Json]:
    return [example for draw in (_mcp_tools, _seal_tools, _dialogues, _workbench) for example in draw(folder, rng)]
