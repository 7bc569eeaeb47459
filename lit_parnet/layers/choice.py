"""Layers with several candidates. One constructor builds both a supernet and any one of its networks."""

import re
from collections.abc import Callable, Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn

from lit_parnet.errors import UserError, unknown
from lit_parnet.layers.expansion import EXPANSIONS, expand

# A name for each layer; or {"supernet": EXPANSION}; or None, for each layer's first candidate.
Choices = Sequence[str] | Mapping[str, str] | None


class Choice(nn.Module):
    """Runs its active candidate. A removed one has a probability of 0, and keeps its weights."""

    def __init__(self, candidates: Mapping[str, nn.Module], place: int) -> None:
        super().__init__()
        self.names, self.candidates = list(candidates), nn.ModuleList(candidates.values())
        self.place = place  # among the chooser's layers
        self.probabilities = np.full(len(candidates), 1 / len(candidates))
        self.active = self.names[0]

    def __getitem__(self, name: str) -> nn.Module:
        return self.candidates[self.names.index(name)]

    def forward(self, x: Tensor) -> Tensor:
        return self[self.active](x)

    def get_extra_state(self) -> Tensor:
        return torch.tensor(self.probabilities, device="cpu")

    def set_extra_state(self, state: Tensor) -> None:
        self.probabilities = np.array(state.tolist())
        self.active = self.names[self.probabilities.argmax()]


class Chooser:
    """Call it once for each layer, with a maker of each candidate by name. Then call `finish`."""

    def __init__(self, choices: Choices) -> None:
        if isinstance(choices, str) or (isinstance(choices, Mapping) and list(choices) != ["supernet"]):
            raise UserError(f"choices should be a list of one name for each layer, not {choices}.")
        if isinstance(choices, Mapping) and choices["supernet"] not in EXPANSIONS:
            raise unknown("expansion", choices["supernet"], EXPANSIONS)
        self._choices, self._layers = choices, 0

    def __call__(self, makers: Mapping[str, Callable[[], nn.Module]]) -> nn.Module:
        if not (makers and all(re.fullmatch(r"\w[\w.]*", name) for name in makers)):
            raise UserError(f"a layer needs candidates named with letters, digits, _ and ., not {list(makers)}.")
        place, self._layers = self._layers, self._layers + 1
        if isinstance(self._choices, Mapping):
            return Choice({name: expand(make(), self._choices["supernet"]) for name, make in makers.items()}, place)
        name = self._choices[place] if self._choices and place < len(self._choices) else next(iter(makers))
        if name not in makers:
            raise UserError(f"choice {place + 1} is '{name}', and should be one of {', '.join(makers)}.")
        return makers[name]()

    def finish(self) -> None:
        """Layers that are made later, as for a side branch, take their first candidate."""
        if isinstance(self._choices, Sequence) and len(self._choices) != self._layers:
            raise UserError(f"choices has {len(self._choices)} names, and the network {self._layers} layers.")
        self._choices = None
