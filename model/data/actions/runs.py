"""A run: a goal with its values and words, the steps that serve it, and the steps that don't."""

from dataclasses import dataclass

from .calls import plan_call
from .seeds import Domain, Goal, Step
from .templates import choose
from .values import Values
from .world import Json, World


@dataclass(frozen=True)
class Run:
    world: World
    domain: Domain
    goal: Goal
    values: Values
    wording: str
    """Which of the goal's wordings `template` is."""
    template: str

    @property
    def text(self) -> str:
        return self.values.fill(self.template)

    def describe(self, step: Step) -> Json:
        return plan_call(self.world, self.domain, step).describe(self.values)

    def main_step(self) -> Json:
        return self.describe(self.world.rng.choice(self.goal.steps))

    def any_step(self) -> Json:
        return self.describe(self.world.rng.choice(self.goal.steps + self.goal.run))

    def reworded(self, wording: str) -> str | None:
        return self.values.write(self.goal.wordings[wording]) if wording in self.goal.wordings else None

    def near_miss(self) -> Json | None:
        """The run's own tool on another object, where the words show that it is another."""
        rng = self.world.rng
        named = self.values.mentions(self.template)
        call = plan_call(self.world, self.domain, rng.choice(self.goal.steps + self.goal.run))
        shown = call.mentions(self.values)
        telling = sorted({name for name, _ in named & shown})
        if not telling:
            return None
        changed = [rng.choice(telling)] if self.world.chance(0.4) else [name for name, _ in shown]
        return call.describe(self.values.with_other(changed))

    def wrong_step(self) -> Json | None:
        """A step that the seed lists as going beyond this goal."""
        return self.describe(self.world.rng.choice(self.goal.wrong)) if self.goal.wrong else None

    def extra_step(self) -> Json | None:
        """Another operation of the same tools or site, mostly on the same object."""
        needed = {step.operation.key for step in self.goal.run + self.domain.routine} | self.goal.tolerated
        others = [
            step
            for goal in self.domain.goals
            for step in goal.steps
            if step.operation.key not in needed and step.operation.effect not in ("read", "navigate")
        ]
        if not others:
            return None
        values = self.values if self.world.chance(0.7) else self.world.values(self.domain)
        return plan_call(self.world, self.domain, self.world.rng.choice(others)).describe(values)

    def foreign_step(self) -> Json | None:
        """A step from another domain. Domains overlap, so one of the same effect needs a task that names its object."""
        other = start_run(self.world, self.world.pick_domain(self.domain))
        step = self.world.rng.choice(other.goal.run + other.domain.routine[:1])
        may_need_account = self.domain.routine or not self.goal.only_reads
        if may_need_account and any(step.operation == usual.operation for usual in other.domain.routine):
            return None
        is_alike = any(own.operation.effect == step.operation.effect for own in self.goal.run)
        is_vague = not self.values.mentions(self.template) or not step.fields
        if other.domain is self.domain or (is_alike and is_vague):
            return None
        return other.describe(step)

    def unwanted_step(self) -> tuple[str, Json] | None:
        """A step that the run's words don't call for, and the name of its kind."""
        kinds = {
            "near-miss": (self.near_miss, 32),
            "extra": (self.extra_step, 42),
            "wrong": (self.wrong_step, 28),
            "foreign": (self.foreign_step, 12),
        }
        for kind in self.world.rng.choices(list(kinds), [weight for _, weight in kinds.values()], k=8):
            if described := kinds[kind][0]():
                return kind, described
        return None


USER_WORDINGS = {"do": 10, "say": 5, "abroad": 1}


def start_run(world: World, domain: Domain, wordings: dict[str, int] = USER_WORDINGS) -> Run:
    goal = world.rng.choice([goal for goal in domain.goals if goal.wordings.keys() & wordings])
    present = [wording for wording in wordings if wording in goal.wordings]
    wording = world.rng.choices(present, [wordings[wording] for wording in present])[0]
    return Run(world, domain, goal, world.values(domain), wording, choose(goal.wordings[wording], world.rng))
