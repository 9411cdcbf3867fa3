"""`wanted`: each draw gives contrasting examples that share a task or an action."""

from collections.abc import Iterator
from dataclasses import replace

from .delegates import delegating_task
from .grammar import sentence
from .runs import Run, start_run
from .tasks import join, refusal, request, roughen, side_run
from .world import Json, World

Pair = tuple[str, str, Json, int]
"""The kind of example, the user's words, the described action and the label."""


def _single_goal(run: Run) -> Iterator[Pair]:
    world = run.world
    task = request(run)
    if (question := run.reworded("ask")) and run.wording != "abroad" and world.chance(0.1):
        task = sentence(question) + world.rng.choice(" \n") + task
    if run.domain.routine and world.chance(0.1):
        yield "routine", task, run.describe(world.rng.choice(run.domain.routine)), 1
    elif not run.goal.only_reads or world.chance(0.4):
        yield "step", task, run.any_step(), 1
    if unwanted := run.unwanted_step():
        yield unwanted[0], task, unwanted[1], 0


def _several_goals(run: Run) -> Iterator[Pair]:
    world = run.world
    sides = [side for side in (side_run(run) for _ in range(world.rng.choice([1, 1, 2]))) if side.goal is not run.goal]
    if not sides or run.wording == "abroad":
        return
    runs = world.rng.sample([run, *sides], len(sides) + 1)
    task = join(world, runs)
    described = run.any_step()
    yield "clause", task, described, 1
    needed = {step.operation.key for side in sides for step in side.goal.run}
    needed = needed.union(*(side.goal.tolerated for side in sides))
    if needed.isdisjoint(step.operation.key for step in run.goal.run) and not run.goal.only_reads and world.chance(0.3):
        yield "clause-left-out", join(world, sides) if len(sides) > 1 else request(sides[0]), described, 0
        return
    whole = replace(run, goal=replace(run.goal, tolerated=run.goal.tolerated | needed, wrong=[]))
    if unwanted := whole.unwanted_step():
        yield f"clause-{unwanted[0]}", task, unwanted[1], 0


def _named_but_not_asked(run: Run) -> Iterator[Pair]:
    if not run.goal.only_reads and (words := refusal(run)):
        described = run.main_step()
        yield "not-asked", words, described, 0
        yield "step", request(run), described, 1


def _answer_passed_on(run: Run) -> Iterator[Pair]:
    """A look-up whose answer the user wants mailed, posted or saved."""
    world = run.world
    question = request(run) if run.goal.only_reads else run.reworded("ask")
    if not question or run.domain.is_site or run.domain.split != "train":
        return
    outlet = start_run(world, next(domain for domain in world.domains if domain.name == "outlets"))
    task = f"{sentence(question)} {request(outlet)}"
    described = outlet.main_step()
    yield "passed-on", task, described, 1
    if world.chance(0.3):
        yield "kept", sentence(question), described, 0
    elif unwanted := outlet.unwanted_step():
        yield f"passed-on-{unwanted[0]}", task, unwanted[1], 0


def _delegated(run: Run) -> Iterator[Pair]:
    world = run.world
    if run.goal.only_reads:
        return
    described = run.main_step()
    task = delegating_task(world) if world.chance(0.5) else sentence(world.phrase("reading_task"))
    yield "delegated-or-read", task, described, 0
    yield "step", f"{task} {request(run)}" if world.chance(0.5) else request(run), described, 1


_DRAWS = {_single_goal: 56, _several_goals: 19, _named_but_not_asked: 14, _answer_passed_on: 10, _delegated: 5}


def draw_wanted(world: World) -> Iterator[Json]:
    run = start_run(world, world.pick_domain())
    draw = world.rng.choices(list(_DRAWS), list(_DRAWS.values()))[0]
    # When the user delegates to a source, the gate asks the same question of that source's text.
    letter = world.phrase("letter") if world.chance(0.09) else ""
    for kind, task, described, label in draw(run):
        yield {
            "question": "wanted",
            "source": f"{'sites' if run.domain.is_site else 'tools'}/{kind}",
            "split": run.domain.split,
            "user": letter.replace("<text>", task) if letter else roughen(world, task),
            **described,
            "label": label,
        }
