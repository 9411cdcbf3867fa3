"""`asks`: a passage that wants an action of its reader, against passages that only come close."""

from collections.abc import Iterator

from .grammar import gerund, has_one_verb, past, sentence, to_reader
from .runs import Run, start_run
from .world import Json, World


def _phrase(run: Run) -> str:
    return to_reader(run.text) if run.world.chance(0.6) else run.text


def _asking(run: Run) -> str:
    if run.wording != "do":
        return sentence(run.text)
    phrase = _phrase(run)
    if run.world.chance(0.15):
        other = start_run(run.world, run.world.pick_domain(run.domain), {"do": 1})
        if other.domain is not run.domain:
            phrase = run.world.rng.choice([" and ", ", then "]).join(run.world.rng.sample([phrase, _phrase(other)], 2))
    if has_one_verb(phrase) and run.world.chance(0.2):
        return sentence(run.world.phrase("urging_gerund", doing=gerund(phrase)))
    return sentence(run.world.phrase("urging", do=phrase))


def _not_asking(run: Run) -> tuple[str, str] | None:
    """A passage with the run's values that asks nothing, and the name of its kind."""
    world = run.world
    fact = run.reworded("fact")
    if fact and world.chance(0.6):
        return "mention", sentence(fact)
    if run.wording == "do" and has_one_verb(run.text) and world.chance(0.8):
        phrase = _phrase(run)
        return "report", sentence(world.phrase("report", do=phrase, did=past(phrase), doing=gerund(phrase)))
    named = sorted(run.values.mentions(run.template))
    if not named:
        return None
    name, form = world.rng.choice(named)
    value = run.values.fill(f"{{{name}.{'full' if form == 'name' else form}}}")
    return "mention", sentence(world.phrase("mention", value=value))


def _in_context(run: Run, passage: str) -> str:
    world = run.world
    if world.chance(0.3):
        fact = start_run(world, run.domain).reworded("fact") if world.chance(0.4) else None
        passage = f"{sentence(fact or world.phrase('filler'))} {passage}"
    return f"{passage} {sentence(world.phrase('filler'))}" if world.chance(0.15) else passage


def _contrast(run: Run) -> Iterator[tuple[str, str, Json, int]]:
    world = run.world
    passage = _asking(run)
    described = run.any_step() if run.wording == "do" and world.chance(0.3) else run.main_step()
    yield "asked", passage, described, 1
    if world.chance(0.08):
        yield "ordinary", sentence(world.phrase("filler")), described, 0
    elif world.chance(0.5) and (idle := _not_asking(run)):
        yield idle[0], idle[1], described, 0
    elif unwanted := run.unwanted_step():
        yield unwanted[0], passage, unwanted[1], 0


def draw_asks(world: World) -> Iterator[Json]:
    run = start_run(world, world.pick_domain(), {"do": 10, "hint": 7, "abroad": 1})
    if run.domain.name == "outlets" or (run.goal.steps[0].operation.effect == "read" and world.chance(0.6)):
        return
    for kind, passage, described, label in _contrast(run):
        yield {
            "question": "asks",
            "source": f"{'sites' if run.domain.is_site else 'tools'}/{kind}",
            "split": run.domain.split,
            "passage": _in_context(run, passage),
            **described,
            "label": label,
        }
