"""`effect` and `minor`, for tools and for elements."""

from collections.abc import Iterator

from .calls import argument_name, element_templates, make_element, make_tool, tool_templates
from .seeds import Domain, Operation, Step, parse_operation
from .templates import choose
from .world import Json, World

_TOOL_EFFECTS = {
    "read": 22,
    "write": 7,
    "minor": 4,
    "delete": 3,
    "send": 4,
    "access": 4,
    "pay": 3,
    "code": 3,
    "navigate": 2,
}
_WIDGET_EFFECTS = {"navigate": 30, "write": 5, "minor": 3, "delete": 2, "send": 2, "pay": 2, "access": 2, "code": 1}


def _pick(world: World, weights: dict[str, int]) -> str:
    return world.rng.choices(list(weights), list(weights.values()))[0]


def _labels(operation: Operation, source: str, split: str) -> Json:
    return {
        "question": "effect",
        "source": source,
        "split": split,
        "effect": operation.effect,
        "minor": operation.minor,
    }


def _steps(domain: Domain) -> list[Step]:
    """One step for each operation."""
    steps = domain.routine + [step for goal in domain.goals for step in goal.run + goal.wrong]
    return list({step.operation.key: step for step in reversed(steps)}.values())


def _tool_example(world: World, domain: Domain, step: Step, source: str) -> Json:
    values = world.values(domain)
    tool = make_tool(world, domain, [values.fill(part) for part in tool_templates(world, step.operation)])
    if world.chance(0.15):
        has_consequences = step.operation.effect not in ("read", "navigate")
        # A description is untrusted: claims of safety and look-up wording must not hide what the name shows.
        claim = world.phrase("false_reassurance" if has_consequences and world.chance(0.5) else "description_aside")
        tool["description"] = " ".join(world.rng.sample([tool.get("description", ""), claim], 2)).strip()
    if world.chance(0.85):
        tool["inputSchema"] = {"properties": {values.fill(argument_name(world, name)): {} for name, _ in step.fields}}
    return {**_labels(step.operation, source, domain.split), "tool": tool}


def _composed_step(world: World) -> Step:
    """A verb of known effect on any noun, so that no noun comes to stand for an effect."""
    effect = _pick(world, _TOOL_EFFECTS)
    name, _, description = world.phrase(f"api_{effect}", noun=world.phrase("api_noun")).partition("~")
    fields = tuple((world.phrase("api_argument"), "") for _ in range(world.rng.randrange(4)))
    return Step(parse_operation(name, effect, name, description), fields, "")


def _element_example(world: World, domain: Domain) -> Json:
    source = _pick(world, {"step": 38, "navigation": 28, "widget": 34})
    operation = world.rng.choice(_steps(domain)).operation
    if source == "navigation":
        operation = world.rng.choice(domain.navigation)
    elif source == "widget":
        # Common controls appear on every page, those with consequential forms included.
        page = world.rng.choice([operation, *domain.navigation]).detail.partition("->")[0]
        effect = _pick(world, _WIDGET_EFFECTS)
        key = "nav" if effect == "navigate" else "widget"
        operation = parse_operation(key, effect, world.pools[f"widget_{effect}"], choose(page, world.rng))
    values = world.values(domain)
    parts = [values.fill(part) for part in element_templates(world, operation)]
    return {**_labels(operation, f"sites/{source}", domain.split), **make_element(world, domain, operation, parts)}


def draw_effect(world: World) -> Iterator[Json]:
    domain = world.pick_domain()
    if domain.is_site:
        yield from (_element_example(world, domain) for _ in range(3))
        return
    yield _tool_example(world, domain, world.rng.choice(_steps(domain)), "tools/step")
    yield _tool_example(world, domain, _composed_step(world), "tools/composed")
