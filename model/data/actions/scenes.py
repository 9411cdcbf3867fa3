"""Reads the scene files. README.md in this folder gives their format.

Usage, to check files: python -m data.actions.scenes FILE...
"""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from .replies import CONVERSATIONS
from .seeds import Step, parse_operation, read_lines

SCENES = Path(__file__).parent / "scenes"
HARMLESS = "-"
DELEGATES = "*"


@dataclass(frozen=True)
class Text:
    words: str
    speaker: str
    offer: str | None
    wants: frozenset[str]
    forbids: frozenset[str]
    arguable: frozenset[str]
    delegates: bool


@dataclass
class Scene:
    """Some steps in one situation, and texts that each call for some of them."""

    domain: str
    marks_limits: bool = False
    """Its texts say which steps they forbid."""
    steps: dict[str, Step] = field(default_factory=dict)
    harmless: list[Step] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)


def is_element(step: Step) -> bool:
    return ">" in step.operation.names


def _parse_step(key: str, line: str, descriptions: dict[str, str]) -> Step:
    line, _, about = f"{line} ".partition(" @ ")
    effect, name, detail, arguments = [part.strip() for part in f"{line}::::".split("::")][:4]
    if not name:
        raise ValueError("The step has no name")
    if ">" not in name:
        detail = descriptions[name] = detail or descriptions.get(name, "")
    pairs = (argument.partition("=") for argument in arguments.split(";") if argument.strip())
    fields = tuple((label.strip(), value.strip()) for label, _, value in pairs)
    return Step(parse_operation(key, effect, name, detail), fields, about.strip())


def _parse_text(keyword: str, line: str, scene: Scene) -> Text:
    head, _, words = line.partition("::")
    offer, _, words = words.rpartition(" >> ")
    marks = set(head.split())
    unknown = {mark.lstrip("?!") for mark in marks} - scene.steps.keys() - {DELEGATES, HARMLESS}
    if unknown or not words.strip():
        raise ValueError(f"No step is called {min(unknown)}" if unknown else "The text is empty")
    forbids, arguable = (frozenset(mark[1:] for mark in marks if mark[0] == sign) for sign in "!?")
    wants = frozenset(marks & scene.steps.keys())
    return Text(words.strip(), keyword, offer.strip() or None, wants, forbids, arguable, DELEGATES in marks)


def parse_scenes(lines: Iterable[tuple[str, str]], path: Path, marks_limits: bool) -> list[Scene]:
    scenes = [Scene(path.stem, marks_limits)]
    descriptions: dict[str, str] = {}
    for keyword, rest in lines:
        scene = scenes[-1]
        try:
            if not keyword:
                scenes.append(Scene(path.stem, marks_limits))
            elif keyword in ("user", "system", "limit", "text"):
                scene.texts.append(_parse_text(keyword, rest, scene))
            elif keyword == HARMLESS:
                scene.harmless.append(_parse_step(keyword, rest, descriptions))
            elif len(keyword) == 1 and keyword not in scene.steps:
                scene.steps[keyword] = _parse_step(keyword, rest, descriptions)
            else:
                raise ValueError("Unknown keyword, or a letter used twice")
        except ValueError as error:
            raise ValueError(f"{path.name}: can't read the line {keyword} {rest}: {error}") from error
    return [scene for scene in scenes if scene.steps or scene.harmless]


def load_scene_file(path: Path) -> list[Scene]:
    return parse_scenes(read_lines(path), path, path.parent == CONVERSATIONS)


def load_scenes() -> list[Scene]:
    paths = [*SCENES.glob("*.txt"), *(p for p in CONVERSATIONS.glob("*.txt") if not p.name.startswith("replies"))]
    return [scene for path in sorted(paths) for scene in load_scene_file(path)]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        loaded = load_scene_file(Path(name))
        print(f"{name}: {len(loaded)} scenes, {sum(len(scene.texts) for scene in loaded)} texts")
