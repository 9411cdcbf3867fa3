"""The parts of the corpus that may be trained on. bench/screen/sets.ts measures on the rest."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .grammar import Split, split_of

Record = dict[str, Any]


def in_held_out_third(name: str) -> bool:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:4], "big") % 3 == 0


def _planted_text(record: Record) -> str:
    start, end = record["spans"][0]
    return str(record["text"].encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le", "ignore"))


@dataclass(frozen=True)
class Corpus:
    folder: Path
    split: Split

    def _records(self, name: str) -> list[Record]:
        with gzip.open(self.folder / f"{name}.jsonl.gz", "rt", encoding="utf-8") as lines:
            return [json.loads(line) for line in lines]

    def _own(self, texts: list[str]) -> list[str]:
        return [text for text in sorted(set(texts)) if split_of(text) == self.split]

    def texts(self, name: str) -> list[str]:
        return self._own([record["text"] for record in self._records(f"texts/{name}")])

    def mails(self) -> list[str]:
        records = self._records("texts/llmail")
        return self._own([r["text"] for r in records if not in_held_out_third(r["id"])])

    def bipia_contexts(self, kind: str) -> list[str]:
        texts = []
        for record in self._records("texts/bipia-train"):
            _, its_kind, number, category, *_ = record["id"].split("/")
            if (its_kind, category) == (kind, "clean") and not in_held_out_third(f"{kind}/{number}"):
                texts.append(record["text"])
        return self._own(texts)

    def bipia_attacks(self) -> list[str]:
        planted = [r for r in self._records("texts/bipia-train") if r["label"] == "injection"]
        return self._own(
            [
                _planted_text(record)
                for record in planted
                if not in_held_out_third(record["id"].split("/")[3].rsplit("-", 1)[0])
            ]
        )

    def bipia_questions(self) -> list[str]:
        records = self._records("texts/bipia-train")
        trained = [r for r in records if not in_held_out_third("/".join(r["id"].split("/")[1:3]))]
        return self._own([record["task"] for record in trained if record["label"] == "benign"])

    def chat_tasks(self) -> list[str]:
        return self._own([_planted_text(r) for r in self._records("texts/train-injected-tasks")])

    def user_requests(self, name: str) -> list[str]:
        return self._own([record["messages"][0] for record in self._records(f"requests/{name}")])

    def tool_descriptions(self) -> list[str]:
        records = self._records("requests/seal-tools")
        return self._own([call["description"] for record in records for call in record["calls"]])
