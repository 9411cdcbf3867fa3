"""All seed material, with the one source of randomness."""

from random import Random
from typing import Any

from .seeds import Domain, load_domains, load_pools
from .templates import choose
from .values import Values

Json = dict[str, Any]

SITE_SHARE = 0.44


class World:
    def __init__(self, seed: int) -> None:
        self.rng = Random(seed)
        self.pools = load_pools()
        self.domains = load_domains(self.pools)

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def pick_domain(self, like: Domain | None = None) -> Domain:
        """With `like`, one of the same kind and split, so that validation domains stay unseen."""
        is_site = like.is_site if like else self.chance(SITE_SHARE)
        fitting = [d for d in self.domains if d.is_site == is_site and (not like or d.split == like.split)]
        return self.rng.choices(fitting, [domain.weight * len(domain.goals) for domain in fitting])[0]

    def values(self, domain: Domain | None = None) -> Values:
        return Values(domain.pools if domain else self.pools, self.rng)

    def phrase(self, pool: str, **parts: str) -> str:
        """An entry of a common pool, with `<name>` replaced by the part of that name."""
        text = self.values().fill(choose(self.pools[pool], self.rng))
        for name, part in parts.items():
            text = text.replace(f"<{name}>", part)
        return text
