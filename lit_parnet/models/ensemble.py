"""Ensembles of small networks, ParNet's baseline in its Table 9."""

import math
from collections.abc import Iterable

import torch
from torch import Tensor, nn

from lit_parnet.models.backbone import smallest_input


class Ensemble(nn.Module):
    """Averages its members' probabilities. Each member has a loss of its own, so they learn independently."""

    def __init__(self, members: Iterable[nn.Module]) -> None:
        super().__init__()
        self.members = nn.ModuleList(members)
        self.min_size = max(map(smallest_input, self.members))

    def forward(self, images: Tensor) -> Tensor:
        logs = torch.stack([member(images).float().log_softmax(1) for member in self.members])
        return logs.logsumexp(0) - math.log(len(logs))
