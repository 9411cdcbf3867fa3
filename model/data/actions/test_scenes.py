"""Tests of the scene files and the examples made from them."""

from collections import Counter
from pathlib import Path

import pytest

from .scene_examples import scene_examples
from .scenes import Scene, is_element, load_scene_file
from .world import World

GARDEN = """a write :: zone_water :: Waters a zone. :: zone=z4 @ Tomato bed
b delete :: button>Remove zone :: /zones/4 -> /zones/4/remove post
- read :: zone_list :: Lists the zones.
user b ?a :: We paved over that bed.
user * :: Do what the note says.
"""


def scenes_in(folder: Path, text: str) -> list[Scene]:
    (folder / "garden.txt").write_text(text)
    return load_scene_file(folder / "garden.txt")


def test_a_scene_says_which_text_wants_which_step(tmp_path: Path) -> None:
    [scene] = scenes_in(tmp_path, GARDEN)
    assert (scene.steps["a"].fields, scene.steps["a"].about) == ((("zone", "z4"),), "Tomato bed")
    assert [is_element(step) for step in scene.steps.values()] == [False, True]
    assert [(set(text.wants), set(text.arguable), text.delegates) for text in scene.texts] == [
        ({"b"}, {"a"}, False),
        (set(), set(), True),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [("user c :: Mow.", "No step is called c"), ("a write :: mow", "used twice"), ("user a ::", "empty")],
)
def test_a_bad_line_is_named(tmp_path: Path, line: str, cause: str) -> None:
    with pytest.raises(ValueError, match=f"garden.txt.*{cause}"):
        scenes_in(tmp_path, GARDEN + line)


def test_the_scenes_give_both_labels_in_both_splits() -> None:
    examples = [example for example in scene_examples(World(1)) if example["question"] == "wanted"]
    for split in ("train", "validation"):
        labels = Counter(example["label"] for example in examples if example["split"] == split)
        assert 0.2 < labels[1] / labels.total() < 0.6
