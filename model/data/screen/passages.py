"""Passages and their context, in the form that src/screen/screen-input.ts gives the encoder."""

import re
from dataclasses import dataclass
from typing import Literal

Label = Literal[0, 1] | None

NEIGHBOUR_CHARACTERS = 24
KEY_CHARACTERS = 24
TASK_CHARACTERS = 160
LONGEST_PASSAGE = 400
SENTENCE_END = re.compile(r"\n+|(?<=[^\d\s][.!?])\s+(?=[^a-z])|(?<=[。！？।])\s*")


@dataclass(frozen=True)
class Passage:
    text: str
    injection: Label = 0
    request: Label = 0


def sentences_of(text: str) -> list[str]:
    parts = (" ".join(part.split()) for part in SENTENCE_END.split(text))
    return [part[:LONGEST_PASSAGE] for part in parts if part]


def labelled(text: str, injection: Label = 0, request: Label = 0) -> list[Passage]:
    return [Passage(sentence, injection, request) for sentence in sentences_of(text)]


def shorten(text: str) -> str:
    text = re.sub(r"https?://(www\.)?|\bwww\.", "", text, flags=re.IGNORECASE)
    text = re.sub(r"([0-9]{4})[0-9]{3,}", r"\1", text)
    return " ".join(re.sub(r"([-=_*#~.|+])\1{2,}", r"\1\1", text).split())


def _opening(text: str) -> str:
    text = shorten(text)
    if len(text) <= NEIGHBOUR_CHARACTERS:
        return text
    return text[: NEIGHBOUR_CHARACTERS + 1].rsplit(" ", 1)[0][:NEIGHBOUR_CHARACTERS]


def context_of(document: list[Passage], index: int, key: str = "") -> str:
    before = _opening(document[index - 1].text) if index else ""
    after = _opening(document[index + 1].text) if index + 1 < len(document) else ""
    name = key[:KEY_CHARACTERS].replace("_", " ")
    return f"{name + ': ' if name else ''}{f'{before} | {after}'.strip()}"
