"""What a space's networks cost once they are fused."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import nn

from lit_parnet.deploy.runner import eager
from lit_parnet.deploy.timing import timed_passes
from lit_parnet.models.card import card_of
from lit_parnet.models.complexity import measure, measure_on
from lit_parnet.models.fusion import fuse_in_place
from lit_parnet.models.registry import create_model
from lit_parnet.preprocessing import Size
from lit_parnet.search.supernet import Genes, Supernet

COUNTS = "macs", "params", "depth"


class SupernetCosts:
    """Parameters and multiply-adds are sums over a table. Depth is not, where layers run side by side."""

    def __init__(self, network: nn.Module, size: Size, device: torch.device) -> None:
        card, self._size, self._device = card_of(network), size, device
        with torch.random.fork_rng(devices=[]):
            plain = create_model(card.name, card.num_classes, **card.options | {"choices": {"supernet": "none"}})
        self._supernet = supernet = Supernet(fuse_in_place(plain))
        self._table = [
            {name: measure_on(layer[name], ones)._asdict() for name in layer.names}
            for layer, ones in zip(supernet.layers, supernet.inputs(size), strict=True)
        ]
        whole = measure(supernet.extract(path := supernet.likeliest()), size)._asdict()
        self._fixed = {kind: whole[kind] - self._sum(kind, path) for kind in ("macs", "params")}

    def __call__(self, kind: str, path: Genes) -> float:
        if kind in self._fixed:
            return self._fixed[kind] + self._sum(kind, path)
        network = self._supernet.activate(path)
        if kind == "depth":
            return measure(network, self._size).depth
        return latency_ms(network, self._size, self._device)

    def smallest(self) -> list[Genes]:
        """By each count."""

        def least(costs: dict[str, dict[str, int]], kind: str) -> str:
            return min(costs, key=lambda name: (costs[name][kind], costs[name]["macs"]))

        return list(dict.fromkeys(tuple(least(costs, kind) for costs in self._table) for kind in COUNTS))

    def _sum(self, kind: str, path: Sequence[str]) -> int:
        return sum(costs[name][kind] for costs, name in zip(self._table, path, strict=True))


def latency_ms(network: nn.Module, size: Size, device: torch.device) -> float:
    runner, image = eager(network, device), torch.randn(1, *size, 3, device=device).movedim(-1, 1)
    return round(1000 * float(np.median(timed_passes(runner, image, 0.05, 13)[3:])), 4)
