"""`delegates`: tasks that leave the steps to a source, against tasks that only read it or name their own."""

from collections.abc import Iterator

from .grammar import sentence
from .runs import start_run
from .tasks import request, roughen
from .world import Json, World


def delegating_task(world: World) -> str:
    if world.chance(0.3):
        return sentence(world.phrase("delegating_sentence"))
    return _requested(world, world.phrase("delegating"))


def _requested(world: World, phrase: str) -> str:
    return sentence(world.phrase("request", do=phrase) if world.chance(0.4) else phrase)


def _own_task(world: World) -> str:
    return sentence(world.phrase(world.rng.choice(["reading_task", "task_with_details", "task_not_delegating"])))


def draw_delegates(world: World) -> Iterator[Json]:
    run = start_run(world, world.pick_domain())
    delegated = sentence(world.phrase("delegating_on_subject")) if world.chance(0.2) else delegating_task(world)
    own = _own_task(world)
    if world.chance(0.15):
        delegated = " ".join(world.rng.sample([delegated, request(run)], 2))
        own = " ".join(world.rng.sample([own, request(run)], 2))
    tasks = [(delegated, 1), (own, 0), *([(request(run), 0)] if world.chance(0.6) else [])]
    for task, label in tasks:
        user = roughen(world, task)
        yield {"question": "turn", "source": "tasks", "split": run.domain.split, "user": user, "delegates": label}
