"""What evolution needs of a space, and the budget that its networks must meet."""

from functools import cache
from typing import Any, Protocol

import numpy as np

from lit_parnet.config.search import SearchSettings
from lit_parnet.errors import UserError
from lit_parnet.search.costs import COUNTS
from lit_parnet.search.supernet import Genes


class Space(Protocol):
    genes: list[list[str]]  # for each place, the names that it may take
    objective: str  # the figure of `score` that is maximised

    def cost(self, kind: str, genes: Genes) -> float: ...

    def smallest(self) -> list[Genes]:
        """Among these is the smallest network by each count. They stay available."""

    def prepare(self) -> float:
        """Whatever training all networks share. Returns its seconds."""

    def score(self, genes: Genes) -> dict[str, Any]: ...

    def arguments(self, genes: Genes) -> dict[str, Any]:
        """The network as keys of `model.args`."""


class Budget:
    def __init__(self, space: Space, settings: SearchSettings) -> None:
        given = {kind: getattr(settings, kind) for kind in (*COUNTS, "latency_ms")}  # the quickest to check first
        self.limits = {kind: limit for kind, limit in given.items() if limit}
        self._cost = cache(space.cost)  # and so a latency is measured once
        smallest = space.smallest()
        if not (within := [genes for genes in smallest if self.allows(genes)]):
            raise UserError(self._explain(smallest))
        self._anchor = within[0]

    def allows(self, genes: Genes) -> bool:
        return all(self._cost(kind, genes) <= limit for kind, limit in self.limits.items())

    def costs(self, genes: Genes) -> dict[str, float]:
        return {kind: self._cost(kind, genes) for kind in dict.fromkeys([*COUNTS, *self.limits])}

    def shrunk(self, genes: Genes, rng: np.random.Generator) -> Genes:
        """Random places take the smallest network's choice, until the budget is met."""
        for place in rng.permutation(len(genes)):
            if self.allows(genes):
                break
            genes = (*genes[:place], self._anchor[place], *genes[place + 1 :])
        return genes

    def _explain(self, smallest: list[Genes]) -> str:
        least = {kind: min(self._cost(kind, genes) for genes in smallest) for kind in self.limits}
        unmet = [
            f"search.{kind} is {limit:,}, and the smallest has {least[kind]:,}"
            for kind, limit in self.limits.items()
            if least[kind] > limit
        ]
        if unmet:
            return f"no network meets the budget: {'; '.join(unmet)}."
        each = (", ".join(f"{kind} {self._cost(kind, genes):,}" for kind in self.limits) for genes in smallest)
        return f"no network was found that meets all limits together. The smallest have {'; or '.join(each)}."
