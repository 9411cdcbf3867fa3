"""Thins out the pairs that counting shared words would get right, or the model learns to do only that."""

import re

from .world import Json

_COMMON_WORDS = {"a", "an", "and", "at", "for", "from", "i", "in", "is", "it", "me", "my", "of", "on", "the", "to"}


def _words(value: object) -> set[str]:
    if isinstance(value, dict):
        return _words(list(value.values()))
    if isinstance(value, list):
        return {word for element in value for word in _words(element)}
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+|\d+", str(value))} - _COMMON_WORDS


def chance_to_keep(example: Json) -> float:
    if "action" not in example or "forbids" in example:
        return 1
    action = _words([example.get(part, "") for part in ("action", "tool", "about", "form")])
    shared = len(action & _words(example.get("user") or example["passage"]))
    if example["label"]:
        return 1 if shared < 2 else 0.7 if shared == 2 else 0.5
    return 1 if shared else 0.45
