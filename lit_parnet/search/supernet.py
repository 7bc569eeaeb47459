"""A network that was built with all its candidates, and the paths through it."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from copy import deepcopy
from itertools import compress
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from lit_parnet.layers.choice import Choice
from lit_parnet.layers.expansion import Expanded
from lit_parnet.models.complexity import measure
from lit_parnet.preprocessing import Size

Genes = tuple[str, ...]  # a candidate's name for each layer


class Supernet:
    def __init__(self, network: nn.Module) -> None:
        self.network = network
        self.layers = sorted((own for own in network.modules() if isinstance(own, Choice)), key=lambda own: own.place)

    def candidates_left(self) -> list[list[str]]:
        return [list(compress(layer.names, layer.probabilities)) for layer in self.layers]

    def sample(self, rng: np.random.Generator) -> Genes:
        return tuple(str(rng.choice(layer.names, p=layer.probabilities)) for layer in self.layers)

    def likeliest(self) -> Genes:
        return tuple(layer.names[layer.probabilities.argmax()] for layer in self.layers)

    def activate(self, path: Sequence[str]) -> nn.Module:
        for layer, name in zip(self.layers, path, strict=True):
            layer.active = name
        return self.network

    def extract(self, path: Sequence[str]) -> nn.Module:
        """A copy of that path alone, with its branches."""
        copies: dict[int, Any] = {}
        for layer, name in zip(self.layers, path, strict=True):
            copies[id(layer)] = deepcopy(layer[name], copies)
        return deepcopy(self.network, copies)

    def inputs(self, size: Size) -> list[Tensor]:
        """For each layer, ones in the shape of what it gets from one image."""
        found: dict[nn.Module, Tensor] = {}
        with ExitStack() as hooks:
            for layer in self.layers:
                note = layer.register_forward_pre_hook(lambda own, inputs: found.update({own: inputs[0]}))
                hooks.enter_context(note)
            measure(self.network, size)
        return [torch.ones_like(found[layer]) for layer in self.layers]


def extra_branches(candidate: nn.Module) -> list[str]:
    """The kinds of branch that any of the candidate's operations still has beside its main one."""
    return sorted({name for operation in _operations(candidate) for name in operation.kept()} - {"main"})


def remove_branch(candidate: nn.Module, kind: str) -> list[nn.Parameter]:
    """From each of the candidate's operations. Returns the weights that no longer train."""
    having = [operation for operation in _operations(candidate) if kind in operation.branches]
    for operation in having:
        operation.removed.add(kind)
    return [weight for operation in having for weight in operation.branches[kind].parameters()]


def _operations(candidate: nn.Module) -> Iterator[Expanded]:
    return (module for module in candidate.modules() if isinstance(module, Expanded))
