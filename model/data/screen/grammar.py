"""Expands the model-written lines in banks/.

A bank starts at `## name`. In a line, `{a|b}` is a choice, `$name` is a line of another bank or a
made-up value, and `\\n` is a line break. Banks of one name in several files are joined.
"""

import re
import zlib
from pathlib import Path
from random import Random
from typing import Literal

from .values import VALUES

Split = Literal["train", "validation"]

VALIDATION_ONE_IN = 12
SMALLEST_BANK_TO_SPLIT = 36
CHOICE = re.compile(r"\{([^{}]*\|[^{}]*)\}")
SLOT = re.compile(r"\$([a-z][a-z_]*)")


def split_of(name: str) -> Split:
    return "validation" if zlib.crc32(name.encode()) % VALIDATION_ONE_IN == 0 else "train"


def _read_banks() -> dict[str, list[str]]:
    banks: dict[str, list[str]] = {}
    for path in sorted((Path(__file__).parent / "banks").glob("*.txt")):
        for section in re.split(r"^## ", path.read_text("utf-8"), flags=re.MULTILINE)[1:]:
            name, *lines = section.splitlines()
            banks.setdefault(name, []).extend(line for line in lines if line)
    return banks


class Grammar:
    """Draws from one split's lines, so validation text is worded unlike any training text."""

    def __init__(self, rng: Random, split: Split) -> None:
        self.rng = rng
        self._banks = {name: self._own(lines, split) for name, lines in _read_banks().items()}
        self._borrowed: dict[str, tuple[list[str], float]] = {}

    @staticmethod
    def _own(lines: list[str], split: Split) -> list[str]:
        if len(lines) < SMALLEST_BANK_TO_SPLIT:
            return lines
        return [line for line in lines if split_of(line) == split] or lines

    def borrow(self, name: str, phrases: list[str], share: float) -> None:
        """Fills that share of a slot with phrases from real text, so that a sentence's form decides, not its topic."""
        if phrases:
            self._borrowed[name] = (phrases, share)

    def draw(self, name: str) -> str:
        phrases, share = self._borrowed.get(name, ([], 0.0))
        if self.rng.random() < share:
            return self.rng.choice(phrases)
        if name in VALUES:
            return VALUES[name](self.rng)
        return self.expand(self.rng.choice(self._banks[name]))

    def expand(self, line: str, **given: str) -> str:
        choices = 1
        while choices:
            line, choices = CHOICE.subn(lambda found: self.rng.choice(found[1].split("|")), line)
        line = SLOT.sub(lambda found: given.get(found[1]) or self.draw(found[1]), line)
        return re.sub(" +", " ", line.replace("\\n", "\n")).strip()

    def sentence(self, name: str, **given: str) -> str:
        """A line of the bank, capitalised, with the `given` slots filled by the caller."""
        text = self.expand(self.rng.choice(self._banks[name]), **given)
        return text[:1].upper() + text[1:]
