"""A round of AutoRep's reduction, as we reconstruct it. docs/search.md lists the choices."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np
from torch import Tensor, nn

from lit_parnet.config.search import ReductionSettings
from lit_parnet.search.supernet import Genes, Supernet, extra_branches, remove_branch
from lit_parnet.search.synflow import synflow

# A round is plain values, for checkpoints and for the other processes. For each layer it has the new probabilities,
# and perhaps a pick with what befalls it: DAMPED, REMOVED, or the name of the branch that it loses.
Round = list[dict[str, Any]]
DAMPED, REMOVED = "damped", "removed"


class Reducer:
    """
    Args:
        inputs: Ones, in the shape of each layer's input.
        protected: Paths whose candidates are never removed whole.
    """

    def __init__(
        self,
        supernet: Supernet,
        settings: ReductionSettings,
        score: Callable[[nn.Module], float],
        inputs: Sequence[Tensor],
        protected: Collection[Genes] = (),
    ) -> None:
        self._supernet, self._settings, self._score = supernet, settings, score
        self._inputs, self._protected = inputs, protected

    def decide(self, is_late: bool, rng: np.random.Generator) -> Round:
        """Leaves the supernet as it is."""
        supernet, settings, decided = self._supernet, self._settings, []
        paths = [supernet.sample(rng) for _ in range(settings.paths)]
        scores = np.array([self._score(supernet.extract(path)) for path in paths])
        merits = (scores - scores.mean()) / max(scores.std(), 1e-9)
        for place, layer in enumerate(supernet.layers):
            used = np.array([[path[place] == name for path in paths] for name in layer.names])
            weights, fate = layer.probabilities * np.exp(used @ merits / len(paths)), None
            if pick := self._weakest(place, is_late):
                fate = self._loss_of(place, pick, paths[scores.argmax()]) if is_late else DAMPED
                weights[layer.names.index(pick)] *= {DAMPED: settings.damping, REMOVED: 0}.get(fate, 1)
            decided.append({"probabilities": with_floor(weights, settings.floor).tolist(), "pick": pick, "fate": fate})
        return decided

    def _weakest(self, place: int, is_late: bool) -> str | None:
        """Among those that have weights, and something left to lose."""
        layer = self._supernet.layers[place]
        left = {name: synflow(layer[name], self._inputs[place]) for name in self._supernet.candidates_left()[place]}
        flows = {name: sum(own.sum().item() for own in scores) for name, scores in left.items() if scores}
        eligible = [
            name for name in flows if not (is_late and self._must_stay(place, name)) or extra_branches(layer[name])
        ]
        return min(eligible, key=flows.__getitem__) if eligible and len(flows) > 1 else None

    def _must_stay(self, place: int, name: str) -> bool:
        return not self._settings.threshold or any(path[place] == name for path in self._protected)

    def _loss_of(self, place: int, pick: str, best: Genes) -> str:
        extras = extra_branches(self._supernet.layers[place][pick])
        if len(extras) < self._settings.threshold and not self._must_stay(place, pick):
            return REMOVED
        path = *best[:place], pick, *best[place + 1 :]
        return max(extras, key=lambda kind: self._score_without(path, place, kind)) if len(extras) > 1 else extras[0]

    def _score_without(self, path: Genes, place: int, kind: str) -> float:
        network, layer = self._supernet.extract(path), self._supernet.layers[place]
        name = next(name for name, module in self._supernet.network.named_modules() if module is layer)
        remove_branch(network.get_submodule(name), kind)
        return self._score(network)


def carry_out(decided: Round, supernet: Supernet) -> list[nn.Parameter]:
    """Returns the weights that no longer train."""
    retired: list[nn.Parameter] = []
    for layer, own in zip(supernet.layers, decided, strict=True):
        layer.probabilities = np.array(own["probabilities"])
        if own["fate"] == REMOVED:
            retired += layer[own["pick"]].parameters()
        elif own["fate"] not in (None, DAMPED):
            retired += remove_branch(layer[own["pick"]], own["fate"])
    return retired


def with_floor(weights: np.ndarray, floor: float) -> np.ndarray:
    """Probabilities in proportion to `weights`, but none between 0 and `floor` times the uniform one."""
    least = floor * (weights > 0) / np.count_nonzero(weights)
    excess = np.maximum(weights / weights.sum() - least, 0)
    return least + (1 - floor) * excess / max(excess.sum(), 1e-300)
