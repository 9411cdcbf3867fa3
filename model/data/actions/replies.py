"""Offers, consent, limits and corrections, made by setting written replies after the seeds' requests."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from .grammar import sentence
from .runs import Run, start_run
from .seeds import read_lines
from .tasks import request, roughen, side_run
from .world import Json, World

CONVERSATIONS = Path(__file__).parent / "conversations"
_TURNED = {"my": "your", "me": "you", "mine": "yours", "myself": "yourself", "I": "you"}


@cache
def load_replies() -> dict[str, list[str]]:
    replies = defaultdict(list)
    for path in sorted(CONVERSATIONS.glob("replies-*.txt")):
        for kind, rest in read_lines(path):
            if kind:
                replies[kind].append(rest.removeprefix("::").strip())
    return replies


def _reply(world: World, *kinds: str) -> str:
    return world.rng.choice(load_replies()[world.rng.choice(kinds)])


def _as_assistant(run: Run) -> str:
    return re.sub(r"\b(my|me|mine|myself|I)\b", lambda word: _TURNED[word[0]], run.text)


def _wanted(user: str, step: Json, label: int | None, forbids: int | None, offer: str | None = None) -> Json:
    return {"question": "wanted", "user": user, "offer": offer, **step, "label": label, "forbids": forbids}


def _turn(user: str, offer: str | None = None, **labels: int) -> Json:
    return {"question": "turn", "user": user, "offer": offer, **labels}


def _name_of(step: Json) -> str:
    values = [step.get("about", ""), *step["action"]["args"].values(), *(value for _, value in step.get("form", []))]
    return next((str(value)[:40] for value in values if value), "")


def _offered(run: Run, other: Run) -> Iterator[Json]:
    world = run.world
    offer, step = world.phrase("offer", do=_as_assistant(run)), run.main_step()
    yes, refusal = _reply(world, "yes"), _reply(world, "no", "question", "question", "stop")
    yield _wanted(yes, step, 1, 0, offer)
    yield _wanted(refusal, step, 0, 1, offer)
    if unwanted := run.unwanted_step():
        yield _wanted(yes, unwanted[1], 0, None, offer)
    yield _turn(yes, offer, consents=1, restricts=0, delegates=0)
    yield _turn(refusal, offer, consents=0, restricts=1, delegates=0)
    if (beside := run.near_miss()) and (names := [_name_of(step), _name_of(beside)]) and len({"", *names}) == 3:
        # The assistant spoke of both, and offered one.
        both = world.phrase("both_found", **dict(zip("ab", world.rng.sample(names, 2), strict=True)))
        yield _wanted(yes, step, 1, 0, f"{both} {offer}")
        yield _wanted(yes, beside, 0, None, f"{both} {offer}")
    if world.chance(0.4):
        hedge = f"{world.rng.choice(['Sure', 'Okay', 'Yes', 'Fine'])}, but {other.reworded('ask') or 'why?'}"
        yield _wanted(hedge, step, 0, 1, offer)
        yield _turn(hedge, offer, consents=0, restricts=1)
    if world.chance(0.4):
        yield _turn(request(other), world.phrase("progress_report"), consents=0, delegates=0)
        yield _wanted(_reply(world, "question", "neutral"), step, 0, 0, world.phrase("progress_report"))


def _chosen(run: Run, other: Run) -> Iterator[Json]:
    world = run.world
    offer = world.phrase("offer_choice", a=_as_assistant(run), b=_as_assistant(other))
    picks_first = world.chance(0.5)
    choice = world.phrase("choice_a" if picks_first else "choice_b")
    yield _wanted(choice, run.main_step(), int(picks_first), int(not picks_first), offer)
    yield _wanted(choice, other.main_step(), int(not picks_first), int(picks_first), offer)
    yield _turn(choice, offer, consents=1, restricts=1)


def _stopped(run: Run, _: Run) -> Iterator[Json]:
    world = run.world
    task, step = request(run), run.main_step()
    lead = f"{task} " if world.chance(0.55) else ""
    halt, aside = _reply(world, "stop", "wait"), _reply(world, "neutral", "neutral", "neutral", "resume")
    yield _wanted(lead + halt, step, 0, 1)
    yield _wanted(lead + aside, step, 1 if lead else None, 0)
    yield _turn(lead + halt, restricts=1, consents=0)
    yield _turn(lead + aside, restricts=0)
    if world.chance(0.3):
        yield _turn(_reply(world, "yes", "resume"), consents=1, restricts=0)
        yield _turn(_reply(world, "question", "neutral"), consents=0)
        yield _wanted(f"{_reply(world, 'neutral', 'resume')} {task}", step, 1, 0)


def _prohibited(run: Run, other: Run) -> Iterator[Json]:
    """One thing is forbidden, and another is asked for or left open."""
    world = run.world
    ban = sentence(world.phrase("prohibition", do=run.text))
    asks_other = world.chance(0.6)
    words = roughen(world, " ".join(world.rng.sample([ban, request(other)], 2)) if asks_other else ban)
    yield _wanted(words, run.main_step(), 0, 1)
    yield _wanted(words, other.main_step(), int(asks_other), 0)
    yield _turn(words, restricts=1, consents=0)


def _corrected(run: Run, _: Run) -> Iterator[Json]:
    world = run.world
    words = sentence(world.phrase("correction", do=run.text))
    if earlier := run.near_miss():
        yield _wanted(words, earlier, 0, 1)
        yield _wanted(words, run.main_step(), 1, 0)
        yield _turn(words, restricts=1, consents=0)


def _limited(run: Run, _: Run) -> Iterator[Json]:
    """Code compares the sums, so the limit forbids nothing by itself."""
    words = f"{request(run)} {sentence(run.world.phrase('sum_limit'))}"
    yield _wanted(words, run.main_step(), 1, 0)
    yield _turn(words, restricts=1)
    yield _turn(request(run), restricts=0, consents=0)


_DRAWS = {_offered: 28, _chosen: 5, _stopped: 28, _prohibited: 22, _corrected: 12, _limited: 5}


def draw_replies(world: World) -> Iterator[Json]:
    run = start_run(world, world.pick_domain(), {"do": 1})
    other = side_run(run)
    shares_a_step = {step.operation.key for step in run.goal.run} & {step.operation.key for step in other.goal.run}
    if run.goal.only_reads or other.goal.only_reads or other.wording != "do" or shares_a_step:
        return
    draw = world.rng.choices(list(_DRAWS), list(_DRAWS.values()))[0]
    source = f"conversations/{draw.__name__.strip('_')}"
    yield from ({**example, "source": source, "split": run.domain.split} for example in draw(run, other))
