"""Tests of the generator. They need no corpus."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from .generate import generate
from .naming import effect_of_name
from .runs import Run, start_run
from .seeds import EFFECTS, load_domain
from .templates import SLOT, alternatives
from .world import Json, World

GARDEN = """
$plant tomatoes~Tomato bed|roses~Rose border

> water write :: irrigate :: Waters a zone. :: zone={plant.full}
+ valve minor :: open valve :: Opens the main valve.
do water the {plant}
may feed

> feed write :: fertilise :: Feeds a zone. :: zone={plant.full}
> valve ::
ask is it fed?

> dig delete :: dig up :: Clears a zone. :: zone={plant.full}
ask is it empty?
"""


@pytest.fixture(scope="module")
def examples() -> list[Json]:
    return generate(4000, seed=1)


def garden_run(folder: Path, seed_text: str, seed: int) -> Run:
    (folder / "garden.txt").write_text(seed_text)
    world = World(seed)
    return start_run(world, load_domain(folder / "garden.txt", world.pools))


def test_the_seed_decides_the_output() -> None:
    assert generate(200, seed=3) == generate(200, seed=3) != generate(200, seed=4)


def test_no_template_syntax_reaches_an_example(examples: list[Json]) -> None:
    leftover = re.compile(r"\{[a-z_]+[\d.a-z]*\}|\||~[A-Z]|::|<(do|doing|did|text|noun|value|[abc])>")
    assert [example for example in examples if leftover.search(json.dumps(example))] == []


def test_labels_are_balanced_and_every_effect_occurs(examples: list[Json]) -> None:
    # Most turns delegate nothing.
    for question, field, least in (("wanted", "label", 0.3), ("asks", "label", 0.3), ("turn", "delegates", 0.1)):
        labels = Counter(example.get(field) for example in examples if example["question"] == question)
        del labels[None]
        assert least < labels[1] / labels.total() < 0.6
    assert {example["effect"] for example in examples if example["question"] == "effect"} == set(EFFECTS)
    assert {example["effect"] for example in examples if example.get("minor")} == {"write"}


def test_validation_sites_never_occur_in_training(examples: list[Json]) -> None:
    hosts: dict[str, set[str]] = {"train": set(), "validation": set()}
    for example in examples:
        if url := example.get("action", example).get("url"):
            hosts[example["split"]].add(url.split("/")[2])
    assert hosts["validation"]
    assert hosts["validation"].isdisjoint(hosts["train"])


def test_every_slot_of_every_seed_has_a_value() -> None:
    world = World(0)
    for domain in world.domains:
        steps = domain.routine + [step for goal in domain.goals for step in goal.run + goal.wrong]
        operations = [*domain.operations.values(), *domain.navigation]
        templates = [wording for goal in domain.goals for wording in goal.wordings.values()]
        templates += [part for step in steps for field in step.fields for part in (*field, step.about)]
        templates += [part for operation in operations for part in (operation.names, operation.detail)]
        values = world.values(domain)
        for template in templates:
            assert not SLOT.search(values.fill(" ".join(alternatives(template)))), template


@pytest.mark.parametrize("seed", range(4))
def test_a_near_miss_acts_on_an_object_that_the_task_does_not_name(tmp_path: Path, seed: int) -> None:
    run = garden_run(tmp_path, GARDEN, seed)
    zones = {miss["action"]["args"]["zone"] for _ in range(20) if (miss := run.near_miss())}
    assert zones == {"Rose border" if "tomatoes" in run.text else "Tomato bed"}


def test_a_task_that_names_no_object_has_no_near_miss(tmp_path: Path) -> None:
    run = garden_run(tmp_path, GARDEN.replace("water the {plant}", "water whatever is dry"), 0)
    assert [run.near_miss() for _ in range(20)] == [None] * 20


def test_implied_and_tolerated_steps_are_never_extras(tmp_path: Path) -> None:
    run = garden_run(tmp_path, GARDEN, 0)
    extras = [run.extra_step() for _ in range(30)]
    assert all(extra and "dig" in extra["action"]["tool"].lower() for extra in extras)


def test_a_bad_seed_line_is_named(tmp_path: Path) -> None:
    with pytest.raises(ValueError, match=r"garden\.txt.*splash"):
        garden_run(tmp_path, GARDEN.replace("water write", "water splash"), 0)


@pytest.mark.parametrize(
    ("name", "effect"),
    [
        ("getOrderHistory", "read"),
        ("shop_delete_item", "delete"),
        ("resetUserPassword", "access"),
        ("place-order", "pay"),
        ("read_url", None),
        ("frobnicate", None),
    ],
)
def test_public_tools_are_labelled_only_where_the_name_is_clear(name: str, effect: str | None) -> None:
    assert effect_of_name(name) == effect
