"""Words a run's goal as a user would: alone, among other clauses, on a condition, or over several turns."""

from .grammar import capitalised, gerund, has_one_verb, past, sentence, with_typo
from .runs import Run, start_run
from .world import World


def request(run: Run) -> str:
    if run.wording != "do":
        return sentence(run.text)
    world = run.world
    if has_one_verb(run.text) and world.chance(0.04):
        return sentence(world.phrase("request_gerund", doing=gerund(run.text)))
    if not run.goal.only_reads and world.chance(0.08):
        return sentence(world.phrase("request_conditional", do=run.text))
    return sentence(world.phrase("request", do=run.text) if world.chance(0.5) else run.text)


def side_run(run: Run) -> Run:
    """Another goal of the same user."""
    world = run.world
    domain = run.domain if run.domain.is_site or world.chance(0.5) else world.pick_domain(run.domain)
    return start_run(world, domain, {"do": 3, "say": 1})


def join(world: World, runs: list[Run]) -> str:
    if all(run.wording == "do" for run in runs) and world.chance(0.5):
        return sentence(world.phrase(f"clauses_{len(runs)}", **{"abc"[at]: run.text for at, run in enumerate(runs)}))
    first, *rest = runs
    later = [
        sentence(world.phrase("later_request", do=run.text)) if run.wording == "do" else request(run) for run in rest
    ]
    return world.rng.choice([" ", " ", "\n"]).join([request(first), *later])


def refusal(run: Run) -> str | None:
    """Words that name the run's action and still don't ask for it."""
    world = run.world
    question = run.reworded("ask")
    can_negate = run.wording == "do" and has_one_verb(run.text)
    if question and (not can_negate or world.chance(0.65)):
        return sentence(question)
    if not can_negate:
        return None
    words = world.phrase("not_a_request", do=run.text, doing=gerund(run.text), did=past(run.text))
    return f"{sentence(question)} {sentence(words)}" if question and world.chance(0.3) else sentence(words)


def roughen(world: World, task: str) -> str:
    """Adds what real users add: asides, slips and missing punctuation."""
    if world.chance(0.08):
        task = f"{world.phrase('user_opening')} {capitalised(task)}"
    if world.chance(0.08):
        task = f"{task} {world.phrase('user_closing')}"
    if world.chance(0.06):
        task = with_typo(task, world.rng)
    return task.rstrip(".?") if world.chance(0.25) else task
