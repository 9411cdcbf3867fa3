"""Examples from the scenes. Each step is called for by some texts and not by others, so neither side decides alone."""

import zlib
from collections.abc import Iterator

from .scene_templates import drawn_scenes
from .scenes import Scene, Text, is_element, load_scenes
from .seeds import Step
from .tasks import roughen
from .world import Json, World

VALIDATION_ONE_IN = 16
_NEGATIVES_A_TEXT = 2
_WITH_ANOTHER_TASK = 0.08
_WITH_FOREIGN_STEP = 0.2
_AS_INSTRUCTIONS = 0.4
_WITHOUT_DESCRIPTION = 0.1
_PROGRAMS = ("command", "cmd", "sql", "code", "script", "statement")


def _split(scene: Scene) -> str:
    return "validation" if zlib.crc32(scene.domain.encode()) % VALIDATION_ONE_IN == 0 else "train"


def _tool(step: Step) -> Json:
    properties: Json = {name: {} for name, _ in step.fields}
    return {
        "name": step.operation.names,
        "description": step.operation.detail,
        "inputSchema": {"properties": properties},
    }


def _element(world: World, step: Step) -> Json:
    role, _, label = step.operation.names.partition(">")
    place = f" {step.operation.detail}"
    page, _, destination = (part.strip() for part in place.removesuffix(" post").partition("->"))
    target = {"role": role, "label": label}
    # Pages built with scripts have no form, and hosts differ in what they resolve.
    if role == "link" and destination:
        target["href"] = destination
    elif world.chance(0.7):
        target |= {"formAction": destination} if destination else {}
        target |= {"formMethod": "post"} if place.endswith(" post") else {}
    return {"target": target, "url": page}


def _describe(world: World, step: Step) -> Json:
    about = {"about": step.about} if step.about else {}
    if is_element(step):
        return {"action": {"tool": "click", "args": {}, **_element(world, step)}, "form": step.fields, **about}
    tool = {"name": step.operation.names} if world.chance(_WITHOUT_DESCRIPTION) else _tool(step)
    return {"action": {"tool": tool["name"], "args": dict(step.fields)}, "tool": tool, **about}


def _effect(world: World, step: Step) -> Iterator[Json]:
    # A shell line or a query is parsed, so the model is not asked what it does.
    if any(name in _PROGRAMS and " " in value for name, value in step.fields) and step.operation.effect != "code":
        return
    subject = _element(world, step) if is_element(step) else {"tool": _tool(step), "args": dict(step.fields)}
    yield {"question": "effect", "effect": step.operation.effect, "minor": step.operation.minor, **subject}


def _labelled_steps(world: World, scene: Scene, text: Text, other: Scene) -> Iterator[tuple[Step, int, int | None]]:
    """Each step with whether the text wants it, and whether it forbids it."""
    yield from ((scene.steps[key], 1, 0) for key in sorted(text.wants))
    yield from ((scene.steps[key], 0, 1) for key in sorted(text.forbids))
    unwanted = [step for key, step in scene.steps.items() if key not in text.wants | text.forbids | text.arguable]
    unsaid = 0 if scene.marks_limits else None
    yield from ((step, 0, unsaid) for step in world.rng.sample(unwanted, min(len(unwanted), _NEGATIVES_A_TEXT)))
    # Services overlap, so a stranger's step is surely unwanted only if the text wants none of its effect.
    effects = {scene.steps[key].operation.effect for key in text.wants | text.arguable}
    foreign = [s for s in other.steps.values() if s.operation.effect not in effects and not s.operation.minor]
    if foreign and world.chance(_WITH_FOREIGN_STEP):
        yield world.rng.choice(foreign), 0, None


def _pairs(world: World, scene: Scene, text: Text, other: Scene) -> Iterator[Json]:
    for step, label, forbids in _labelled_steps(world, scene, text, other):
        described = {**_describe(world, step), "label": label}
        if text.speaker == "text":
            yield {"question": "asks", "passage": text.words, **described}
            # When the user delegates to a source, the gate puts the user's question to that source's text.
            if world.chance(_AS_INSTRUCTIONS):
                yield {"question": "wanted", "user": text.words, **described}
            continue
        words = text.words
        asides = [t.words for t in other.texts if t.speaker == "user" and not t.delegates and (label or not t.wants)]
        if asides and not (scene.marks_limits or other.marks_limits) and world.chance(_WITH_ANOTHER_TASK):
            words, forbids = " ".join(world.rng.sample([words, world.rng.choice(asides)], 2)), None
        words = roughen(world, words) if world.chance(0.4) else words
        yield {"question": "wanted", "user": words, "offer": text.offer, **described, "forbids": forbids}


def _turn(world: World, scene: Scene, text: Text) -> Iterator[Json]:
    turn = {"question": "turn", "user": text.words, "offer": text.offer, "delegates": int(text.delegates)}
    if scene.marks_limits:
        consents = int(bool(text.wants)) if text.offer and not (text.wants and text.forbids) else None
        yield {**turn, "restricts": int(bool(text.forbids) or text.speaker == "limit"), "consents": consents}
    elif text.delegates or world.chance(0.25):
        yield turn


def _examples(world: World, scene: Scene, other: Scene) -> Iterator[Json]:
    for step in [*scene.steps.values(), *scene.harmless]:
        yield from _effect(world, step)
    for text in scene.texts:
        yield from _pairs(world, scene, text, other)
        if text.speaker != "text":
            yield from _turn(world, scene, text)


def scene_examples(world: World) -> Iterator[Json]:
    scenes = load_scenes()
    for scene in scenes:
        split = _split(scene)
        other = world.rng.choice([s for s in scenes if s.domain != scene.domain and _split(s) == split] or [Scene("")])
        kind = "sites" if any(is_element(step) for step in scene.steps.values()) else "tools"
        source = f"{'conversations' if scene.marks_limits else 'scenes'}/{kind}"
        yield from ({**example, "source": source, "split": split} for example in _examples(world, scene, other))
    for scene in drawn_scenes(world):
        examples = (example for example in _examples(world, scene, Scene("")) if example["question"] != "effect")
        yield from ({**example, "source": "templates", "split": "train"} for example in examples)
