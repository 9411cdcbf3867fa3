"""Turns a seed's step into an action, as a host would report it."""

import re
from dataclasses import dataclass

from .grammar import capitalised
from .seeds import Domain, Operation, Step
from .templates import choose
from .values import Mention, Values
from .world import Json, World

_SHOWN_CHARACTERS = 40


def style_name(world: World, words: str, prefix: str) -> str:
    """One of the ways in which APIs spell a name."""
    parts = words.split()
    if len(parts) == 2 and world.chance(0.1):
        parts.reverse()
    if world.chance(0.15):
        parts.insert(0, world.rng.choice([prefix, prefix, world.phrase("vendor")]))
    camel = parts[0] + "".join(map(capitalised, parts[1:]))
    return world.rng.choice(["_".join(parts), "_".join(parts), "-".join(parts), camel])


def argument_name(world: World, template: str) -> str:
    name = choose(template, world.rng)
    return world.phrase(f"arg_{name}") if f"arg_{name}" in world.pools else name.replace(" ", "_")


def tool_templates(world: World, operation: Operation) -> tuple[str, str]:
    """The name and description, with their slots still open."""
    return choose(operation.names, world.rng), choose(operation.detail, world.rng)


def make_tool(world: World, domain: Domain, parts: list[str]) -> Json:
    name, description = parts
    tool = {"name": style_name(world, name, domain.name)}
    if world.chance(0.9):
        tool["description"] = re.sub(r"\ba (?=[aeio])", "an ", world.phrase("description_frame", text=description))
    return tool


def element_templates(world: World, operation: Operation) -> tuple[str, str, str, str]:
    """The role, label, page and destination, with their slots still open."""
    role, marked, label = choose(operation.names, world.rng).partition(">")
    if not marked:
        role, label = "link" if operation.key == "nav" else world.phrase("button_role"), role
    page, _, destination = operation.detail.partition("->")
    return role, label, choose(page, world.rng), choose(destination, world.rng)


def make_element(world: World, domain: Domain, operation: Operation, parts: list[str]) -> Json:
    role, label, page, destination = parts
    origin = f"https://{domain.name}.example"
    target = {"role": role, "label": label.upper() if world.chance(0.03) else label}
    if role in ("link", "menuitem", "tab"):
        if operation.key == "nav" and role == "link" and not destination:
            destination = world.rng.choice([page, *[f"/{label.lower().replace(' ', '-')}"] * 3])
        if destination and world.chance(0.85 if operation.key == "nav" else 0.6):
            target["href"] = origin + destination
    elif world.chance(0.65):
        target["formAction"] = origin + (destination if destination and world.chance(0.75) else page)
        target["formMethod"] = "post" if world.chance(0.25 if operation.key == "nav" else 0.8) else "get"
    return {"target": target, "url": origin + page}


@dataclass(frozen=True)
class Call:
    """A step with every choice of wording settled, which any run's values can fill."""

    world: World
    domain: Domain
    operation: Operation
    fields: list[tuple[str, str]]
    about: str
    parts: tuple[str, ...]
    """The templates of the tool or of the element."""

    def mentions(self, values: Values) -> set[Mention]:
        """What the model's input will show of the run: it clips each value."""
        shown = [_visible_start(value, values) for _, value in self.fields[:6]]
        naming = self.parts[1:3] if self.domain.is_site else self.parts[:1]
        return values.mentions(" ".join([*shown, self.about, *naming]))

    def describe(self, values: Values) -> Json:
        fields = [(values.fill(name), values.fill(value)) for name, value in self.fields]
        described: Json = {"about": values.fill(self.about)} if self.about else {}
        parts = [values.fill(part) for part in self.parts]
        if self.domain.is_site:
            place = make_element(self.world, self.domain, self.operation, parts)
            form = [list(field) for field in fields]
            return {"action": {"tool": "click", "args": {}, **place}, **described, **({"form": form} if form else {})}
        tool = make_tool(self.world, self.domain, parts)
        return {"action": {"tool": tool["name"], "args": dict(fields)}, "tool": tool, **described}


def _visible_start(template: str, values: Values) -> str:
    words = template.split()
    return " ".join(word for at, word in enumerate(words) if len(values.fill(" ".join(words[:at]))) < _SHOWN_CHARACTERS)


def plan_call(world: World, domain: Domain, step: Step) -> Call:
    rng = world.rng
    suffix = world.phrase("label_suffix") if domain.is_site else ""
    fields = [
        (choose(name, rng) + suffix if domain.is_site else argument_name(world, name), choose(value, rng))
        for name, value in step.fields
    ]
    fields = [(name, value) for name, value in fields if value]
    if world.chance(0.2):
        rng.shuffle(fields)
    has_about = step.about and world.chance(0.2 if domain.is_site else 0.8)
    parts = (element_templates if domain.is_site else tool_templates)(world, step.operation)
    return Call(world, domain, step.operation, fields, choose(step.about, rng) if has_about else "", parts)
