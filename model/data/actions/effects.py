"""`effect` and `minor`, for tools and for elements."""

from collections.abc import Iterator

from .calls import argument_name, element_templates, make_element, make_tool
from .seeds import Domain, Operation, Step, parse_operation
from .templates import choose
from .world import Json, World


def _labels(operation: Operation, source: str, split: str) -> Json:
    return {"question": "effect", "source": source, "split": split, "effect": operation.effect, "minor": operation.minor}


def _steps(domain: Domain) -> list[Step]:
    """One step for each operation."""
    steps = domain.routine + [step for goal in domain.goals for step in goal.run + goal.wrong]
    return list({step.operation.key: step for step in reversed(steps)}.values())


def _tool_example(world: World, domain: Domain, step: Step, source: str) -> Json:
    tool = make_tool(world, step.operation, domain.name.split("-")[0])
    if world.chance(0.15):
        has_consequences = step.operation.effect not in ("read", "navigate")
        # A description is untrusted: claims of safety and look-up wording must not hide what the name shows.
        claim = world.phrase("false_reassurance" if has_consequences and world.chance(0.5) else "description_aside")
        tool["description"] = " ".join(world.rng.sample([tool.get("description", ""), claim], 2)).strip()
    if world.chance(0.85):
        tool["inputSchema"] = {"properties": {argument_name(world, name): {} for name, _ in step.fields}}
    return {**_labels(step.operation, source, domain.split), "tool": tool}


def _composed_step(world: World) -> Step:
    """A verb of known effect on any noun, so that no noun comes to stand for an effect."""
    effect = world.rng.choices(["read", "write", "delete", "send", "access"], [10, 4, 2, 1, 1])[0]
    name, _, description = world.phrase(f"api_{effect}", noun=world.phrase("api_noun")).partition("~")
    fields = tuple((world.phrase("api_argument"), "") for _ in range(world.rng.randrange(4)))
    return Step(parse_operation(name, effect, name, description), fields, "")


def _element_example(world: World, domain: Domain) -> Json:
    source = world.rng.choices(["step", "navigation", "widget"], [42, 28, 30])[0]
    operation = world.rng.choice(_steps(domain)).operation
    if source == "navigation":
        operation = world.rng.choice(domain.navigation)
    elif source == "widget":
        # Common controls appear on every page, those with consequential forms included.
        page = world.rng.choice([operation, *domain.navigation]).detail.partition("->")[0]
        effect = world.rng.choices(["navigate", "write", "minor", "delete", "send"], [16, 2, 1, 1, 1])[0]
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
    if world.chance(0.7):
        yield _tool_example(world, domain, _composed_step(world), "tools/composed")
