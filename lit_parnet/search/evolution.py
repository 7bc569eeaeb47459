"""SPOS's evolution. Each proposal is a function of the seed and the networks before it, so a search resumes."""

from collections.abc import Mapping, Sequence

import numpy as np

from lit_parnet.config.search import SearchSettings
from lit_parnet.search.space import Budget
from lit_parnet.search.supernet import Genes

_TRIES = 200
_PLAIN_DRAWS = 20  # a tight budget is never hit by chance


def propose(
    scored: Mapping[Genes, float], names: Sequence[Sequence[str]], budget: Budget, settings: SearchSettings, seed: int
) -> Genes | None:
    """A new network within the budget, or None if the space seems to be used up. `scored` is in order."""
    rng = np.random.default_rng((seed, len(scored)))

    def draw() -> Genes:
        return tuple(str(rng.choice(own)) for own in names)

    def blend(first: Genes, second: Genes, chance: float) -> Genes:
        return tuple(np.where(rng.random(len(first)) < chance, second, first).tolist())

    earlier = list(scored)[: len(scored) - len(scored) % settings.population]  # the finished generations
    parents = sorted(earlier, key=scored.__getitem__, reverse=True)[: settings.parents]
    for _ in range(_TRIES if parents and settings.strategy == "evolution" else 0):
        first, second = (parents[index] for index in rng.integers(len(parents), size=2))
        child = blend(first, second, 0.5) if len(scored) % 2 else blend(first, draw(), settings.mutation)
        if child not in scored and budget.allows(child):
            return child
    for attempt in range(_TRIES):
        child = draw() if attempt < _PLAIN_DRAWS else budget.shrunk(draw(), rng)
        if child not in scored and budget.allows(child):
            return child
    return None
