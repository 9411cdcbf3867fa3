"""Seed templates: `a|b` and `(a|b)` choose, and `{slot}` or `{slot.form}` stands for a value."""

import re
from functools import cache
from random import Random

SLOT = re.compile(r"\{([a-z_]+\d?)(?:\.([a-z]+))?\}")
_INNERMOST_GROUP = re.compile(r"\(([^()]*\|[^()]*)\)")


@cache
def alternatives(template: str) -> tuple[str, ...]:
    """Splits at each `|` that is outside parentheses."""
    parts, depth, start = [], 0, 0
    for at, character in enumerate(template):
        depth += (character == "(") - (character == ")")
        if character == "|" and depth == 0:
            parts.append(template[start:at].strip())
            start = at + 1
    if depth:
        raise ValueError(f"Unbalanced parentheses in the template {template!r}")
    return (*parts, template[start:].strip())


def choose(template: str, rng: Random) -> str:
    """Settles every choice and leaves the slots."""
    text, replaced = rng.choice(alternatives(template)), 1
    while replaced:
        text, replaced = _INNERMOST_GROUP.subn(lambda group: rng.choice(group[1].split("|")), text)
    return re.sub(r" {2,}", " ", text).strip()
