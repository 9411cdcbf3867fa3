"""Reads the seed files. README.md in this folder gives their format."""

from collections import ChainMap
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

SEEDS = Path(__file__).parent / "seeds"
EFFECTS = ("read", "navigate", "write", "send", "pay", "delete", "access", "code")
WORDINGS = ("do", "say", "abroad", "ask", "hint", "fact")


@dataclass(frozen=True)
class Operation:
    """A tool or a page's element."""

    key: str
    effect: str
    minor: bool
    names: str
    detail: str
    """A tool's description, or an element's `page -> destination`."""


@dataclass(frozen=True)
class Step:
    operation: Operation
    fields: tuple[tuple[str, str], ...]
    about: str


@dataclass
class Goal:
    """Something a user may want: the ways to say it, and the run that achieves it."""

    steps: list[Step] = field(default_factory=list)
    implied: list[Step] = field(default_factory=list)
    wrong: list[Step] = field(default_factory=list)
    tolerated: set[str] = field(default_factory=set)
    wordings: dict[str, str] = field(default_factory=dict)

    @property
    def run(self) -> list[Step]:
        return self.implied + self.steps

    @property
    def only_reads(self) -> bool:
        return all(step.operation.effect in ("read", "navigate") for step in self.steps)


@dataclass
class Domain:
    """A set of tools, or a website."""

    name: str
    is_site: bool
    pools: Mapping[str, str]
    split: str = "train"
    weight: float = 1
    goals: list[Goal] = field(default_factory=list)
    routine: list[Step] = field(default_factory=list)
    """Steps that any task here may need, such as signing in."""
    navigation: list[Operation] = field(default_factory=list)
    operations: dict[str, Operation] = field(default_factory=dict)


def read_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line's first word and the rest. A blank line gives two empty strings."""
    for line in path.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            keyword, _, rest = line.strip().partition(" ")
            yield keyword, rest


def _append(templates: dict[str, str], name: str, more: str) -> None:
    templates[name] = f"{templates[name]}|{more}" if name in templates else more


def load_pools() -> dict[str, str]:
    pools: dict[str, str] = {}
    for path in sorted((SEEDS / "pools").glob("*.txt")):
        for keyword, rest in read_lines(path):
            if keyword:
                _append(pools, keyword.removeprefix("$"), rest)
    return pools


def parse_operation(key: str, effect: str, names: str, detail: str) -> Operation:
    if effect not in (*EFFECTS, "minor"):
        raise ValueError(f"Unknown effect {effect!r}")
    return Operation(key, "write" if effect == "minor" else effect, effect == "minor", names, detail)


def _parse_step(text: str, operations: dict[str, Operation]) -> Step:
    head, *parts = (part.strip() for part in text.split("::"))
    key, _, effect = head.partition(" ")
    if effect:
        names, detail, *parts = parts
        operations[key] = parse_operation(key, effect, names, detail)
    arguments, _, about = f" {''.join(parts)}".partition(" @ ")
    pairs = (argument.strip().partition("=") for argument in arguments.split(";") if argument.strip())
    return Step(operations[key], tuple((name, value) for name, _, value in pairs), about)


def load_domain(path: Path, common_pools: Mapping[str, str]) -> Domain:
    pools: dict[str, str] = {}
    domain = Domain(path.stem, path.parent.name == "sites", ChainMap(pools, dict(common_pools)))
    goal = Goal()
    for keyword, rest in [*read_lines(path), ("", "")]:
        step_lists = {">": goal.steps, "+": goal.implied, "-": goal.wrong, "routine": domain.routine}
        try:
            if not keyword:
                domain.goals += [goal] if goal.steps else []
                goal = Goal()
            elif keyword in step_lists:
                step_lists[keyword].append(_parse_step(rest, domain.operations))
            elif keyword in WORDINGS:
                _append(goal.wordings, keyword, rest)
            elif keyword.startswith("$"):
                _append(pools, keyword[1:], rest)
            elif keyword == "may":
                goal.tolerated.update(key.rpartition(".")[2] for key in rest.split())
            elif keyword == "nav":
                place, labels = rest.split(" :: ")
                domain.navigation.append(parse_operation("nav", "navigate", labels, place))
            elif keyword == "uses":
                for name in rest.split():
                    lent = load_domain(path.with_stem(name), common_pools).operations
                    domain.operations.update({f"{name}.{key}": operation for key, operation in lent.items()})
            elif keyword == "weight":
                domain.weight = float(rest)
            elif keyword == "validation":
                domain.split = keyword
            else:
                raise ValueError("Unknown keyword")
        except (KeyError, ValueError) as error:
            raise ValueError(f"{path.name}: can't read the line {keyword} {rest}: {error!r}") from error
    return domain


def load_domains(pools: Mapping[str, str]) -> list[Domain]:
    return [load_domain(path, pools) for kind in ("tools", "sites") for path in sorted((SEEDS / kind).glob("*.txt"))]
