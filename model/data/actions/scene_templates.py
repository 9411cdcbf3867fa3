"""Scenes drawn from templates, for the plain contrasts that written scenes hold too few of."""

from pathlib import Path

from .scenes import Scene, parse_scenes
from .seeds import read_lines
from .values import Values
from .world import World

TEMPLATES = Path(__file__).parent / "scene-templates.txt"
_DRAWS = 70
_TEXTS_A_DRAW = 4


def drawn_scenes(world: World) -> list[Scene]:
    lines = list(read_lines(TEMPLATES))
    pools = {**world.pools, **{keyword[1:]: rest for keyword, rest in lines if keyword.startswith("$")}}
    scenes = []
    for _ in range(_DRAWS):
        values = Values(pools, world.rng)
        filled = [(keyword, values.write(rest)) for keyword, rest in lines if not keyword.startswith("$")]
        scenes += parse_scenes(filled, TEMPLATES, marks_limits=True)
    for scene in scenes:
        scene.texts = world.rng.sample(scene.texts, min(len(scene.texts), _TEXTS_A_DRAW))
    return scenes
