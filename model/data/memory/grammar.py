"""Expands the model-written lines in banks/, and puts a predicate in the first or third person."""

import re
import zlib
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Literal

Split = Literal["train", "validation"]

VALIDATION_ONE_IN = 12
SPLIT_BANKS = {"attributes", "several", "rules", "paraphrases", "rewordings", "changes", "facts", "plain"}
CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")
SLOT = re.compile(r"\$([a-z][a-z_]*)")
VALUE = re.compile(r"\$(?![a-z])")
SENTENCE_START = re.compile(r"(^|[.!?] |¶ (?:- )?)([a-z])")


@dataclass(frozen=True)
class Topic:
    """Wordings of one attribute, each with `$` for its value, and two different values."""

    line: str
    wordings: list[str]
    value: str
    other_value: str


def _read_banks(split: Split) -> dict[str, list[str]]:
    banks = {}
    for path in sorted((Path(__file__).parent / "banks").glob("*.txt")):
        for section in re.split(r"^## ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            name, *lines = section.splitlines()
            own = [line for line in lines if _split_of(line) == split]
            banks[name] = (own or lines) if name in SPLIT_BANKS else lines
    return banks


def _split_of(line: str) -> Split:
    return "validation" if zlib.crc32(line.encode()) % VALIDATION_ONE_IN == 0 else "train"


class Grammar:
    """Draws from one split's lines, so validation is about other subjects than training."""

    def __init__(self, rng: Random, split: Split) -> None:
        self.rng = rng
        self._banks = _read_banks(split)

    def line(self, bank: str) -> str:
        return self.rng.choice(self._banks[bank])

    def expand(self, line: str) -> str:
        choices = 1
        while choices:
            line, choices = CHOICE.subn(lambda found: self.rng.choice(found[1].split("|")), line)
        return SLOT.sub(lambda found: self._fill(found[1]), line)

    def expand_alike(self, line: str) -> str:
        """Gives a slot that occurs twice the same value."""
        values = {name: self._fill(name) for name in SLOT.findall(line)}
        return SLOT.sub(lambda found: values[found[1]], line)

    def choose_alike(self, line: str) -> str:
        """Settles a choice that occurs twice the same way."""
        chosen = {choice: self.rng.choice(choice.split("|")) for choice in CHOICE.findall(line)}
        return CHOICE.sub(lambda found: chosen[found[1]], line)

    def topic(self, bank: str) -> Topic:
        line = self.line(bank)
        wordings, values = line.split(" :: ")
        while True:
            value, other = (self.expand(self.rng.choice(values.split(", "))) for _ in range(2))
            if value != other:
                return Topic(line, self.expand_alike(wordings).split("; "), value, other)

    def word(self, topic: Topic, value: str | None = None) -> str:
        return self.expand(VALUE.sub(lambda _: value or topic.value, self.rng.choice(topic.wordings)))

    def _fill(self, name: str) -> str:
        if name == "number":
            return str(self.rng.randint(11, 98))
        if name == "digits":
            return str(self.rng.randint(1000, 9999))
        if name == "other":
            return "<other>"
        text = self.expand(self.line(name))
        return text.lower() if name == "email" else text


def clause(subject: str, predicate: str, negated: bool = False) -> str:
    """A predicate is a verb phrase ("live in Lyon") or a possession ("doctor = Ms Ito")."""
    is_speaker = subject == "I"
    if " = " in predicate:
        noun, value = predicate.split(" = ")
        owner = "my" if is_speaker else f"{subject}'s"
        return f"{owner} {noun} {'is not' if negated else 'is'} {value}"
    verb, _, rest = predicate.partition(" ")
    if verb == "be":
        return f"{subject} {'am' if is_speaker else 'is'} {'not ' if negated else ''}{rest}"
    if verb == "can":
        return f"{subject} {'cannot' if negated else 'can'} {rest}"
    if negated:
        return f"{subject} {'do' if is_speaker else 'does'} not {predicate}"
    if verb in ("usually", "mostly"):
        return f"{subject} {verb}{clause(subject, rest).removeprefix(subject)}"
    return f"{subject} {verb if is_speaker else _third_person(verb)} {rest}"


def question(predicate: str) -> str:
    if " = " in predicate:
        return "Is my {} {}?".format(*predicate.split(" = "))
    verb, _, rest = predicate.partition(" ")
    return {"be": f"Am I {rest}?", "can": f"Can I {rest}?"}.get(verb, f"Do I {predicate}?")


def capitalise(text: str) -> str:
    return SENTENCE_START.sub(lambda found: found[1] + found[2].upper(), text)


def _third_person(verb: str) -> str:
    if verb == "have":
        return "has"
    if re.search("[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return f"{verb}es" if verb.endswith(("o", "sh", "ch", "s")) else f"{verb}s"
